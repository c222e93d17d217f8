//! Duels that wait for an opponent.

use jiff::{SignedDuration, Timestamp};
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::columns::Columns;
use super::{GameId, PlayerId, Result, Session};
use crate::game::Mode;

#[derive(Clone, Debug)]
pub(crate) struct Challenge {
    /// Becomes the id of the challenger's board, and the round of both.
    pub(crate) id: GameId,
    pub(crate) challenger: PlayerId,
    /// Nobody in particular, if anyone may accept.
    pub(crate) invited: Option<PlayerId>,
    pub(crate) mode: Mode,
    pub(crate) at: Timestamp,
}

impl Challenge {
    pub(super) const LIFE: SignedDuration = SignedDuration::from_hours(1);

    pub(crate) fn has_lapsed(&self, now: Timestamp) -> bool {
        now.duration_since(self.at) >= Self::LIFE
    }
}

impl FromRow<'_, AnyRow> for Challenge {
    fn from_row(row: &AnyRow) -> Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            challenger: row.try_get("challenger")?,
            invited: row.try_get("invited")?,
            mode: row.parsed("mode")?,
            at: row.time("at")?,
        })
    }
}

impl Session {
    pub(crate) async fn challenge_by(&mut self, challenger: PlayerId) -> Result<Option<Challenge>> {
        let query = sqlx::query_as(
            "SELECT id, challenger, invited, mode, at FROM challenges WHERE guild = $1 AND challenger = $2",
        );
        query.bind(self.guild).bind(challenger).fetch_optional(self.reader().await?).await
    }

    pub(crate) async fn challenge(&mut self, id: GameId) -> Result<Option<Challenge>> {
        let query =
            sqlx::query_as("SELECT id, challenger, invited, mode, at FROM challenges WHERE guild = $1 AND id = $2");
        query.bind(self.guild).bind(id).fetch_optional(self.reader().await?).await
    }

    /// Replaces any earlier challenge by the same player.
    pub(crate) async fn add_challenge(&mut self, challenge: &Challenge) -> Result<()> {
        self.withdraw_challenges(Some(challenge.challenger)).await?;
        sqlx::query("INSERT INTO challenges (id, guild, challenger, invited, mode, at) VALUES ($1, $2, $3, $4, $5, $6)")
            .bind(challenge.id)
            .bind(self.guild)
            .bind(challenge.challenger)
            .bind(challenge.invited)
            .bind(<&str>::from(challenge.mode))
            .bind(challenge.at.as_microsecond())
            .execute(self.writer()?)
            .await
            .map(drop)
    }

    /// Removes one player's challenge, or everyone's. Returns how many there were.
    pub(crate) async fn withdraw_challenges(&mut self, challenger: Option<PlayerId>) -> Result<u64> {
        let query = sqlx::query("DELETE FROM challenges WHERE guild = $1 AND challenger = COALESCE($2, challenger)");
        Ok(query.bind(self.guild).bind(challenger).execute(self.writer()?).await?.rows_affected())
    }
}
