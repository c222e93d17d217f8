//! Everything that most requests need, in one query.

use jiff::Timestamp;

use super::game_row::{self, game_columns};
use super::places::{read_retention, read_settings, settings_columns};
use super::players::{read_keypads, read_person};
use crate::game::{ChannelId, GameId, Hand, Person, PlayerId, RequestId, Retention, Settings};
use crate::keypad::Keypads;
use crate::store::access::Reader;
use crate::store::engine::error::Result;
use crate::store::engine::sql::sql;

macro_rules! place_and_game {
    () => {
        concat!(
            "SELECT ",
            settings_columns!(),
            ", is_member, removed, played, name, username, digit_keypad, colour_keypad,
             has_had_board, guide,
             (SELECT player FROM blocks WHERE place = $1 AND player = $2) AS blocked,
             (SELECT id FROM seen WHERE id = $4) AS seen,
             (SELECT MIN(due) FROM games WHERE place = $1 AND due IS NOT NULL) AS next_due, ",
            game_columns!(),
            " FROM places LEFT JOIN players ON players.player = $2 AND players.place = $1"
        )
    };
}

/// A row for each game in the player's hand, or one with no game, and a row for the channel's game.
pub(in crate::store) const SITUATION: &str = concat!(
    place_and_game!(),
    " LEFT JOIN games ON games.place = $1 AND games.player = $2 AND in_hand = 1 WHERE places.id = $1
     UNION ALL ",
    place_and_game!(),
    " JOIN games ON games.place = $1 AND channel = $3 WHERE places.id = $1"
);

/// A place as one player finds it.
pub(crate) struct Situation {
    pub(crate) settings: Settings,
    /// `None` for a place where nobody has played.
    pub(crate) retention: Option<Retention>,
    /// `None` for a player who is not stored.
    pub(crate) person: Option<Person>,
    pub(crate) keypads: Keypads,
    pub(crate) has_had_board: bool,
    pub(crate) wants_guide: Option<bool>,
    pub(crate) is_blocked: bool,
    /// Whether the request has been acted on before.
    pub(crate) is_repeat: bool,
    pub(crate) next_due: Option<Timestamp>,
    pub(crate) hand: Hand,
    /// What would be in the hand if it could be read.
    pub(crate) damaged: Vec<GameId>,
}

impl Reader {
    pub(crate) async fn situation(
        &mut self,
        player: PlayerId,
        channel: ChannelId,
        request: RequestId,
    ) -> Result<Situation> {
        let rows = self
            .all(sql!(SITUATION, self.place, player, channel, request), Ok)
            .await?;
        let mut games = Vec::new();
        let mut damaged = Vec::new();
        let mut has_lost_own = false;
        for row in &rows {
            let Some(id) = row.maybe("id")? else { continue };
            match game_row::read_unless_damaged(row) {
                Some(game) => games.push(game),
                None => {
                    damaged.push(id);
                    has_lost_own |= row.maybe("player").is_ok_and(|own| own == Some(player));
                }
            }
        }
        let hand = Hand::new(player, self.with_company(games).await?).missing_one(has_lost_own);
        let Some(row) = rows.first() else {
            return Ok(Situation {
                settings: Settings::default(),
                retention: None,
                person: None,
                keypads: Keypads::default(),
                has_had_board: false,
                wants_guide: None,
                is_blocked: false,
                is_repeat: false,
                next_due: None,
                hand,
                damaged,
            });
        };
        Ok(Situation {
            settings: read_settings(row)?,
            retention: Some(read_retention(row)?),
            person: read_person(player, row)?,
            keypads: read_keypads(row)?,
            has_had_board: row.maybe("has_had_board")? == Some(true),
            wants_guide: row.maybe("guide")?,
            is_blocked: row.maybe::<PlayerId>("blocked")?.is_some(),
            is_repeat: row.maybe::<RequestId>("seen")?.is_some(),
            next_due: row.maybe("next_due")?,
            hand,
            damaged,
        })
    }
}
