//! Claims that only one caller can win: on an interaction, and on a turn to identify.

use jiff::{SignedDuration, Timestamp};

use super::{GuildId, Result, Session, Store};

impl Session {
    /// False if this id has been acted on before.
    pub(crate) async fn claim(&mut self, id: i64, now: Timestamp) -> Result<bool> {
        let query = sqlx::query("INSERT INTO seen (id, at) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        Ok(query.bind(id).bind(now.as_microsecond()).execute(self.writer()?).await?.rows_affected() == 1)
    }
}

impl Store {
    /// False if any process has used this identify bucket within `gap`. The time is read under the lock.
    pub(crate) async fn claim_identify(
        &self,
        bucket: u32,
        now: impl Fn() -> Timestamp,
        gap: SignedDuration,
    ) -> Result<bool> {
        let mut session = self.write(GuildId::NONE).await?;
        // ABS, so that a clock which was set back cannot block a start for hours.
        let query = sqlx::query(
            "INSERT INTO identifies (bucket, at) VALUES ($1, $2)
             ON CONFLICT (bucket) DO UPDATE SET at = excluded.at WHERE ABS(excluded.at - identifies.at) >= $3",
        );
        let query = query.bind(i64::from(bucket)).bind(now().as_microsecond()).bind(gap.as_micros() as i64);
        let won = query.execute(session.writer()?).await?.rows_affected() == 1;
        session.commit().await?;
        Ok(won)
    }
}
