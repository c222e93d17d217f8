//! Things that can be used only once: a request, a ticket, and a turn to identify.

use jiff::{SignedDuration, Timestamp};

use crate::game::{RequestId, Ticket};
use crate::store::access::{Reader, Store, Tx};
use crate::store::engine::error::Result;
use crate::store::engine::sql::sql;

impl Reader {
    pub(crate) async fn is_claimed(&mut self, request: RequestId) -> Result<bool> {
        self.exists(sql!("SELECT 1 FROM seen WHERE id = $1", request))
            .await
    }
}

impl Tx {
    /// Notes that the request has been acted on.
    pub(crate) fn claim(&mut self, request: RequestId, now: Timestamp) {
        self.queue(sql!(
            "INSERT INTO seen (id, at) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            request,
            now
        ));
    }

    /// Uses the ticket up, and says whether it had been used before.
    pub(crate) async fn spend(&mut self, ticket: Ticket, now: Timestamp) -> Result<bool> {
        // Negative, to share a table with the requests' ids.
        let id = RequestId(-ticket.issued.as_microsecond());
        let was_used = self.is_claimed(id).await?;
        self.claim(id, now);
        Ok(was_used)
    }
}

impl Store {
    /// False if any process has used this identify bucket within `gap`. The time is read under the
    /// lock.
    pub(crate) async fn claim_identify(
        &self,
        bucket: u32,
        now: impl Fn() -> Timestamp,
        gap: SignedDuration,
    ) -> Result<bool> {
        let mut tx = self.write_nowhere().await?;
        // ABS, so that a clock which was set back cannot block a start for hours.
        let claim = "INSERT INTO identifies (bucket, at) VALUES ($1, $2) ON CONFLICT (bucket)
                     DO UPDATE SET at = excluded.at WHERE ABS(excluded.at - identifies.at) >= $3
                     RETURNING bucket";
        let won = tx
            .exists(sql!(claim, bucket, now(), gap.as_micros() as i64))
            .await?;
        tx.commit().await.map(|()| won)
    }
}
