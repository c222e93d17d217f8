//! Everything that most requests need, in one query.

use jiff::Timestamp;

use super::game_row::{self, game_columns};
use super::places::{read_retention, read_settings};
use crate::game::{ChannelId, Hand, PlayerId, RequestId, Retention, Settings};
use crate::store::access::Reader;
use crate::store::engine::error::{Error, Result};
use crate::store::engine::sql::{Row, sql};

macro_rules! place_and_game {
    () => {
        concat!(
            "SELECT zone, grace_days, places.private AS all_private, moderator_role, is_member, removed, played,
             (SELECT name FROM players WHERE player = $2 AND place = $1) AS name,
             (SELECT id FROM seen WHERE id = $4) AS seen,
             (SELECT MIN(due) FROM games WHERE place = $1 AND due IS NOT NULL) AS next_due, ",
            game_columns!()
        )
    };
}

/// A row for each game in the player's hand, or one with no game, and a row for the channel's game.
pub(in crate::store) const SITUATION: &str = concat!(
    place_and_game!(),
    " FROM places LEFT JOIN games ON place = $1 AND player = $2 AND in_hand = 1 WHERE places.id = $1 UNION ALL ",
    place_and_game!(),
    " FROM games JOIN places ON places.id = place WHERE place = $1 AND channel = $3"
);

/// A place as one player finds it.
pub(crate) struct Situation {
    pub(crate) settings: Settings,
    /// `None` for a place where nobody has played.
    pub(crate) retention: Option<Retention>,
    /// `None` for a player who is not stored.
    pub(crate) name: Option<String>,
    /// Whether the request has been acted on before.
    pub(crate) is_repeat: bool,
    pub(crate) next_due: Option<Timestamp>,
    /// A damaged game fails only the requests that need it.
    pub(crate) hand: Result<Hand>,
}

impl Reader {
    pub(crate) async fn situation(
        &mut self,
        player: PlayerId,
        channel: ChannelId,
        request: RequestId,
    ) -> Result<Situation> {
        let rows = self.all(sql!(SITUATION, self.place, player, channel, request), Ok).await?;
        let has_game = |row: &&Row| matches!(row.maybe::<i64>("id"), Ok(Some(_)));
        let games = match rows.iter().filter(has_game).map(game_row::read).collect() {
            Ok(games) => self.with_company(games).await,
            damaged => damaged,
        };
        let hand = match games {
            Ok(_) | Err(Error::Damaged(_)) => games.map(|games| Hand::new(player, games)),
            Err(error) => return Err(error),
        };
        let Some(row) = rows.first() else {
            let settings = Settings::default();
            return Ok(Situation { settings, retention: None, name: None, is_repeat: false, next_due: None, hand });
        };
        Ok(Situation {
            settings: read_settings(row)?,
            retention: Some(read_retention(row)?),
            name: row.maybe("name")?,
            is_repeat: row.maybe::<RequestId>("seen")?.is_some(),
            next_due: row.maybe("next_due")?,
            hand,
        })
    }
}
