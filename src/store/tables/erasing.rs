//! Erasing a player, a place, and rows that have outlived their use.

use std::sync::atomic::Ordering::Relaxed;

use jiff::{SignedDuration, Timestamp};

use super::erasures;
use crate::game::{Challenge, Day, PlayerId};
use crate::store::access::{Store, Tx};
use crate::store::engine::error::Result;
use crate::store::engine::sql::sql;

/// Well past the 15 minutes for which an interaction or a `Confirm` is good.
const SEEN_LIFE: SignedDuration = SignedDuration::from_hours(1);

impl Tx {
    /// Leaves only rows that others share, made anonymous, and marks of what deleting must not give
    /// them afresh.
    pub(crate) async fn erase_player(
        &mut self,
        player: PlayerId,
        today: Day,
        now: Timestamp,
    ) -> Result<()> {
        self.has_erased.store(true, Relaxed);
        self.leave_marks(player, today, now).await?;
        self.close_hidden_codes(Some(player), now).await?;
        for erase in [
            "UPDATE hidden_codes SET setter = NULL, to_beat = NULL WHERE place = $1 AND setter = $2",
            "UPDATE games SET player = NULL WHERE place = $1 AND player = $2 AND is_communal = 1",
            // The bot's side of their duels, which holds the secret that they chose.
            "DELETE FROM games WHERE player IS NULL AND pair IN
             (SELECT pair FROM games WHERE place = $1 AND player = $2 AND pair IS NOT NULL)",
            "UPDATE actions SET actor = NULL WHERE place = $1 AND actor = $2",
            "UPDATE actions SET target = NULL WHERE place = $1 AND target = $2",
            "DELETE FROM players WHERE place = $1 AND player = $2",
        ] {
            self.queue(sql!(erase, self.place, player));
        }
        Ok(())
    }

    /// Erases a few of the place's players, or once they are gone the place itself.
    pub(crate) async fn erase_some_of_place(&mut self) -> Result<()> {
        self.has_erased.store(true, Relaxed);
        let players = "DELETE FROM players WHERE place = $1
                       AND player IN (SELECT player FROM players WHERE place = $1 LIMIT 10)
                       RETURNING player";
        let players = sql!(players, self.place);
        if !self.exists(players).await? {
            self.queue(sql!("DELETE FROM places WHERE id = $1", self.place));
        }
        Ok(())
    }
}

impl Store {
    pub(crate) async fn erase_expired(&self, now: Timestamp) -> Result<()> {
        for (table, key, life) in [
            ("seen", "id", SEEN_LIFE),
            ("challenges", "id", Challenge::LIFE),
            ("marks", "at", SignedDuration::ZERO),
            ("erasures", "at", erasures::KEPT_FOR),
            ("pings", "at", Challenge::TIME_BETWEEN_PINGS),
        ] {
            let expired = format!("SELECT {key} FROM {table} WHERE at <= $1");
            // A little in each transaction, so that no player waits for it.
            while self
                .read_everywhere()
                .exists(sql!(format!("{expired} LIMIT 1"), now - life))
                .await?
            {
                let mut tx = self.write_nowhere().await?;
                tx.queue(sql!(
                    format!("DELETE FROM {table} WHERE {key} IN ({expired} LIMIT 2000)"),
                    now - life
                ));
                tx.commit().await?;
            }
        }
        Ok(())
    }
}
