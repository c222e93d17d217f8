//! What is said of a game or a player afterwards: the coach's Skill, and a moderator's block.

use super::game_row::{self, game_columns};
use super::places::place_of;
use crate::game::{Game, GameId, Place, PlayerId};
use crate::store::access::{Reader, Store, Tx};
use crate::store::engine::error::Result;
use crate::store::engine::sql::{Row, sql};

pub(in crate::store) const UNJUDGED: &str = concat!(
    "SELECT place, (SELECT kind FROM places WHERE id = place) AS place_kind, ",
    game_columns!(),
    " FROM games WHERE is_unjudged = 1 ORDER BY ended DESC LIMIT $1"
);

pub(in crate::store) const HAS_UNJUDGED: &str =
    "SELECT 1 FROM games WHERE place = $1 AND is_unjudged = 1 LIMIT 1";

/// A solved game that awaits its Skill.
pub(crate) struct Unjudged {
    pub(crate) place: Place,
    pub(crate) id: GameId,
    /// `None` if it is damaged.
    pub(crate) game: Option<Game>,
}

impl Store {
    /// Newest first.
    pub(crate) async fn unjudged(&self, most: u32) -> Result<Vec<Unjudged>> {
        let read = |row: Row| {
            let place = place_of(&row.get::<String>("place_kind")?, row.get("place")?)?;
            Ok(Unjudged {
                place,
                id: row.get("id")?,
                game: game_row::read_unless_damaged(&row),
            })
        };
        self.read_everywhere().all(sql!(UNJUDGED, most), read).await
    }
}

impl Reader {
    pub(crate) async fn has_unjudged(&mut self) -> Result<bool> {
        self.exists(sql!(HAS_UNJUDGED, self.place)).await
    }

    pub(crate) async fn is_blocked(&mut self, player: PlayerId) -> Result<bool> {
        self.exists(sql!(
            "SELECT 1 FROM blocks WHERE place = $1 AND player = $2",
            self.place,
            player
        ))
        .await
    }
}

impl Tx {
    /// For a game that cannot be given one, so that it is not found again for ever.
    pub(crate) fn stop_awaiting_skill(&mut self, game: GameId) {
        self.queue(sql!("UPDATE games SET is_unjudged = 0 WHERE id = $1", game));
    }

    pub(crate) fn save_blocked(&mut self, player: PlayerId, is_blocked: bool) {
        let write = match is_blocked {
            true => "INSERT INTO blocks (place, player) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            false => "DELETE FROM blocks WHERE place = $1 AND player = $2",
        };
        self.queue(sql!(write, self.place, player));
    }
}
