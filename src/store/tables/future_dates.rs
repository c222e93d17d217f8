//! Mending what version 0.1 dated by a host clock that was ahead.

use jiff::{SignedDuration, Timestamp};

use super::places::read_place;
use crate::game::RequestId;
use crate::store::access::Store;
use crate::store::engine::error::Result;
use crate::store::engine::sql::sql;

const PLACES: &str = "SELECT id, kind FROM places WHERE kind <> 'terminal' AND id IN
                      (SELECT place FROM games WHERE ended > $1 UNION SELECT place FROM actions WHERE at > $1)";
/// For each table, how to find its rows and how to date one.
const MENDS: [(&str, &str); 2] = [
    (
        "SELECT id FROM games WHERE place = $1 AND ended > $2",
        "UPDATE games SET started = $2, ended = $2, decided = CASE WHEN decided IS NOT NULL THEN $2 END WHERE id = $1",
    ),
    ("SELECT id FROM actions WHERE place = $1 AND at > $2", "UPDATE actions SET at = $2 WHERE id = $1"),
];

impl Store {
    /// Dates by its id each game and action that is still in the future, and leaves its place to be recounted.
    /// A score reset there would hide every win until its day came.
    pub(crate) async fn mend_future_dates(&self, now: Timestamp) -> Result<()> {
        let future = now + SignedDuration::from_hours(1);
        for place in self.read_everywhere().all(sql!(PLACES, future), |row| read_place(&row)).await? {
            let mut tx = self.write(place).await?;
            for (select, update) in MENDS {
                let ids: Vec<RequestId> = tx.all(sql!(select, place.id(), future), |row| row.get("id")).await?;
                ids.into_iter().for_each(|id| tx.queue(sql!(update, id, id.time())));
            }
            tx.mark_stale(None);
            tx.commit().await?;
        }
        Ok(())
    }
}
