//! The record of what moderators did, which also decides which games count.

use jiff::Timestamp;
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::columns::Columns;
use super::{PlayerId, Result, Session};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum ActionKind {
    ResetGames,
    ResetAllGames,
    ResetScores,
    ResetAllScores,
    UndoScores,
    UndoAllScores,
    EndTeamGame,
    Settings,
}

#[derive(Clone, Debug)]
pub(crate) struct Action {
    pub(crate) id: i64,
    pub(crate) kind: ActionKind,
    /// `None` once they have deleted their data, as is `target`.
    pub(crate) actor: Option<PlayerId>,
    pub(crate) target: Option<PlayerId>,
    pub(crate) detail: String,
    pub(crate) at: Timestamp,
}

impl FromRow<'_, AnyRow> for Action {
    fn from_row(row: &AnyRow) -> Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            kind: row.parsed("kind")?,
            actor: row.try_get("actor")?,
            target: row.try_get("target")?,
            detail: row.try_get("detail")?,
            at: row.time("at")?,
        })
    }
}

impl Session {
    pub(crate) async fn record(&mut self, action: &Action) -> Result<()> {
        sqlx::query(
            "INSERT INTO actions (id, guild, actor, kind, target, detail, at) VALUES ($1, $2, $3, $4, $5, $6, $7)",
        )
        .bind(action.id)
        .bind(self.guild)
        .bind(action.actor)
        .bind(<&str>::from(action.kind))
        .bind(action.target)
        .bind(action.detail.as_str())
        .bind(action.at.as_microsecond())
        .execute(self.writer()?)
        .await
        .map(drop)
    }

    /// Newest first: the server's, or those by or about one player.
    pub(crate) async fn actions(&mut self, involving: Option<PlayerId>, most: i64) -> Result<Vec<Action>> {
        let query = sqlx::query_as(
            "SELECT id, kind, actor, target, detail, at FROM actions
             WHERE guild = $1 AND ($2 IS NULL OR $2 IN (actor, target)) ORDER BY at DESC LIMIT $3",
        );
        query.bind(self.guild).bind(involving).bind(most).fetch_all(self.reader().await?).await
    }

    /// The latest score reset that is still in force, or the latest that covers this player.
    pub(crate) async fn latest_reset(&mut self, player: Option<PlayerId>) -> Result<Option<Action>> {
        let query = sqlx::query_as(
            "SELECT id, kind, actor, target, detail, at FROM actions WHERE guild = $1 AND undone = 0
             AND (kind = 'reset_all_scores' OR kind = 'reset_scores' AND target = COALESCE($2, target))
             ORDER BY at DESC LIMIT 1",
        );
        query.bind(self.guild).bind(player).fetch_optional(self.reader().await?).await
    }

    pub(crate) async fn undo(&mut self, reset: &Action) -> Result<()> {
        sqlx::query("UPDATE actions SET undone = 1 WHERE id = $1")
            .bind(reset.id)
            .execute(self.writer()?)
            .await
            .map(drop)
    }

    /// Only games that ended after this time count for the player.
    pub(super) async fn counted_since(&mut self, player: PlayerId) -> Result<i64> {
        Ok(self.latest_reset(Some(player)).await?.map_or(0, |reset| reset.at.as_microsecond()))
    }
}
