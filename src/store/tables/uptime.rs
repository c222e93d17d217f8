//! When each shard was last well, and what an outage changes in a place.

use std::ops::RangeInclusive;

use jiff::Timestamp;

use super::places::read_place;
use crate::game::{Day, Outage, Place};
use crate::store::access::{Store, Tx};
use crate::store::engine::error::Result;
use crate::store::engine::sql::{Row, sql};

/// That one shard, of this many, had a gateway session and could write.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WellNote {
    pub(crate) shard: u32,
    pub(crate) shards: u32,
    pub(crate) at: Timestamp,
}

impl Store {
    pub(crate) async fn well_notes(&self) -> Result<Vec<WellNote>> {
        let read = |row: Row| {
            Ok(WellNote {
                shard: row.get("shard")?,
                shards: row.get("shards")?,
                at: row.get("at")?,
            })
        };
        self.read_everywhere()
            .all(sql!("SELECT shard, shards, at FROM uptime"), read)
            .await
    }

    pub(crate) async fn save_well_notes(&self, notes: &[WellNote]) -> Result<()> {
        let insert = "INSERT INTO uptime (shard, shards, at) VALUES ($1, $2, $3)
                      ON CONFLICT (shards, shard) DO UPDATE SET at = excluded.at";
        let mut tx = self.write_nowhere().await?;
        for &WellNote { shard, shards, at } in notes {
            tx.queue(sql!(insert, shard, shards, at));
        }
        tx.commit().await
    }

    /// Those with a duel under way, or in which a daily has ever been opened.
    pub(crate) async fn places_hurt_by_outages(&self) -> Result<Vec<Place>> {
        let query = "SELECT id, kind FROM places WHERE EXISTS (SELECT 1 FROM dailies
                     WHERE place = places.id)
                     OR id IN (SELECT place FROM games WHERE due IS NOT NULL
                     AND pair IS NOT NULL)";
        self.read_everywhere()
            .all(sql!(query), |row| read_place(&row))
            .await
    }
}

impl Tx {
    /// Gives every duel that was under way the time that the outage took.
    pub(crate) fn extend_duels(&mut self, outage: Outage) {
        let update = "UPDATE games SET due = due + $3 WHERE place = $1 AND due > $2
                      AND pair + 0 IS NOT NULL";
        self.queue(sql!(
            update,
            self.place,
            outage.began,
            outage.length().as_micros() as i64
        ));
    }

    /// For days that turn out to break no streak, and so to spend no freeze.
    pub(crate) fn mark_stale_if_hurt_by(&mut self, days: RangeInclusive<Day>) {
        let update = "UPDATE players SET stale = 1 WHERE place = $1 AND player IN
                      (SELECT player FROM games WHERE place = $1 AND day BETWEEN $2 AND $3
                      AND result = 'lost'
                       UNION SELECT player FROM totals WHERE place = $1 AND track = 'streak'
                       AND start >= $2)";
        self.queue(sql!(update, self.place, *days.start(), *days.end()));
    }
}
