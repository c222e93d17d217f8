//! The record of what moderators did, which also decides which games count.

use jiff::Timestamp;

use crate::game::{Change, LogEntry, ModeratorAction, PlayerId, RequestId, Whom};
use crate::store::access::{Reader, Tx};
use crate::store::engine::error::{Error, Result};
use crate::store::engine::sql::{Row, sql};

macro_rules! select_actions {
    ($rest:literal) => {
        concat!(
            "SELECT id, kind, actor, target, detail, at FROM actions WHERE place = $1 ",
            $rest
        )
    };
}

impl Reader {
    /// Newest first.
    pub(crate) async fn latest_actions(&mut self, most: u32) -> Result<Vec<LogEntry>> {
        self.all(
            sql!(
                select_actions!("ORDER BY at DESC LIMIT $2"),
                self.place,
                most
            ),
            read,
        )
        .await
    }

    /// The next few actions by or about a player, newest first.
    pub(crate) async fn actions_before(
        &mut self,
        player: PlayerId,
        before: RequestId,
        most: u32,
    ) -> Result<Vec<LogEntry>> {
        let query =
            select_actions!("AND $2 IN (actor, target) AND id < $3 ORDER BY id DESC LIMIT $4");
        self.all(sql!(query, self.place, player, before, most), read)
            .await
    }

    /// The latest score reset that is still in force, or the latest that covers this player.
    pub(crate) async fn latest_reset(
        &mut self,
        player: Option<PlayerId>,
    ) -> Result<Option<LogEntry>> {
        let query = select_actions!(
            "AND undone = 0 AND (kind = 'reset_all_scores' OR kind = 'reset_scores' AND target = COALESCE($2, target))
             ORDER BY at DESC LIMIT 1"
        );
        self.first(sql!(query, self.place, player), read).await
    }

    /// Only scores from after this time count for the player, and none while they are blocked.
    pub(super) async fn counted_since(&mut self, player: PlayerId) -> Result<Timestamp> {
        if self.is_blocked(player).await? {
            return Ok(Timestamp::MAX);
        }
        Ok(self
            .latest_reset(Some(player))
            .await?
            .map_or(Timestamp::UNIX_EPOCH, |reset| reset.at))
    }
}

impl Tx {
    pub(crate) fn add_action(
        &mut self,
        LogEntry {
            id,
            actor,
            action,
            at,
        }: LogEntry,
    ) {
        let changes = if let ModeratorAction::Settings(changes) = &action {
            &changes[..]
        } else {
            &[]
        };
        let detail = changes
            .iter()
            .map(store_change)
            .collect::<Vec<_>>()
            .join(", ");
        let insert = "INSERT INTO actions (id, place, actor, kind, target, detail, at)
                      VALUES ($1, $2, $3, $4, $5, $6, $7)";
        self.queue(sql!(
            insert,
            id,
            self.place,
            actor,
            action.name(),
            action.target(),
            detail,
            at
        ));
    }

    pub(crate) fn mark_undone(&mut self, reset: &LogEntry) {
        self.queue(sql!(
            "UPDATE actions SET undone = 1 WHERE id = $1",
            reset.id
        ));
    }
}

fn read(row: Row) -> Result<LogEntry> {
    let kind: String = row.get("kind")?;
    let detail: String = row.get("detail")?;
    let changes = detail
        .split_terminator(", ")
        .map(load_change)
        .collect::<Option<_>>();
    let about = |whom| {
        [
            ModeratorAction::ResetGames,
            ModeratorAction::ResetScores,
            ModeratorAction::UndoScores,
            ModeratorAction::Strike,
            ModeratorAction::Restore,
            ModeratorAction::Block,
            ModeratorAction::Unblock,
        ]
        .map(|action| action(whom))
    };
    let target = row.maybe("target")?.map_or(Whom::Erased, Whom::Player);
    let others = [
        ModeratorAction::EndTeamGame,
        ModeratorAction::StartContest,
        ModeratorAction::EndContest,
        ModeratorAction::Settings(changes.ok_or(Error::Damaged("detail"))?),
    ];
    let action = about(target)
        .into_iter()
        .chain(about(Whom::Everyone))
        .chain(others)
        .find(|action| action.name() == kind);
    Ok(LogEntry {
        id: row.get("id")?,
        actor: row.maybe("actor")?,
        action: action.ok_or(Error::Damaged("kind"))?,
        at: row.get("at")?,
    })
}

fn store_change(change: &Change) -> String {
    match change {
        Change::Mode(mode) => format!("mode {mode}"),
        Change::Zone(zone) => format!("zone {zone}"),
        Change::Other(setting, is_on) => format!(
            "{} {}",
            <&str>::from(setting),
            if *is_on { "on" } else { "off" }
        ),
    }
}

fn load_change(stored: &str) -> Option<Change> {
    match stored.split_once(' ')? {
        ("mode", mode) => Some(Change::Mode(mode.parse().ok()?)),
        ("zone", zone) => Some(Change::Zone(zone.into())),
        (setting, "on") => Some(Change::Other(setting.parse().ok()?, true)),
        (setting, "off") => Some(Change::Other(setting.parse().ok()?, false)),
        _ => None,
    }
}
