//! The one background task: backups, erasure, and recounts that were interrupted.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use jiff::{SignedDuration, Timestamp};
use tokio::time::{Instant, sleep, timeout_at};

use crate::discord::{Fleet, Metrics};
use crate::fault::check_folder;
use crate::store::{Location, Store, back_up, bounded, daily_backup_name, is_daily_backup};

const ROUND: Duration = Duration::from_secs(600);
const KEPT_AFTER_REMOVAL: SignedDuration = SignedDuration::from_hours(30 * 24);
const BACKUPS_KEPT: usize = 7;

/// The folder for daily backups, if they apply to this database.
pub(super) fn usable_backup_dir(dir: Option<PathBuf>, database: &Location) -> Result<Option<PathBuf>> {
    match (dir, database) {
        (Some(dir), Location::File(_)) => Ok(check_folder(&dir).map(|()| Some(dir))?),
        (Some(_), _) => {
            tracing::warn!("BACKUP_DIR does not apply to {database}; back PostgreSQL up with pg_dump");
            Ok(None)
        }
        (None, _) => Ok(None),
    }
}

pub(super) async fn run(store: Store, fleet: Arc<Fleet>, metrics: Arc<Metrics>, backups: Option<(Location, PathBuf)>) {
    let report =
        |task: &str, done: Result<()>| done.unwrap_or_else(|error| tracing::error!("{task} failed: {error:#}"));
    loop {
        report("a recount", finish_recounts(&store, &fleet).await);
        report("tidying", bounded(store.erase_expired(Timestamp::now())).await.map_err(Into::into));
        if let Some((database, dir)) = &backups {
            let done = back_up_daily(database, dir, Timestamp::now()).await;
            metrics.backup_failing(done.is_err());
            report("the daily backup", done);
        }
        let next_round = Instant::now() + ROUND;
        while Instant::now() < next_round {
            report("noting which servers the bot is in", track_removals(&store, &fleet, Timestamp::now()).await);
            // Shards and servers arrive in bursts, and one pass serves them all.
            sleep(Duration::from_millis(250)).await;
            let _ = timeout_at(next_round, fleet.changed.notified()).await;
        }
    }
}

async fn finish_recounts(store: &Store, fleet: &Fleet) -> Result<()> {
    for guild in bounded(store.stale_guilds()).await?.into_iter().filter(|&guild| fleet.shards.serves(guild)) {
        store.recount(guild).await?;
    }
    Ok(())
}

/// Brings the database into line with what the shards know, so no removal is missed while it is down.
async fn track_removals(store: &Store, fleet: &Fleet, now: Timestamp) -> Result<()> {
    let cutoff = now - KEPT_AFTER_REMOVAL;
    for (guild, left) in bounded(store.guilds()).await? {
        match (fleet.is_in(guild), left) {
            (Some(true), Some(_)) => bounded(store.set_left(guild, None)).await?,
            (Some(false), None) => {
                tracing::info!(guild = guild.0, "removed from a server; its data will be erased in 30 days");
                bounded(store.set_left(guild, Some(now))).await?;
            }
            (Some(false), Some(left)) if left <= cutoff => {
                bounded(store.erase_guild(guild, cutoff)).await?;
                tracing::info!(guild = guild.0, "erased a server's data");
            }
            _ => {}
        }
    }
    Ok(())
}

/// Old backups go only after a new one has been made.
async fn back_up_daily(database: &Location, dir: &Path, now: Timestamp) -> Result<()> {
    let today = dir.join(daily_backup_name(now));
    if today.exists() {
        return Ok(());
    }
    back_up(database, &today).await?;
    tracing::info!("backed up to {}", today.display());

    let mut names: Vec<_> = fs::read_dir(dir)?
        .flatten()
        .flat_map(|entry| entry.file_name().into_string())
        .filter(|name| is_daily_backup(name))
        .collect();
    names.sort();
    names.iter().rev().skip(BACKUPS_KEPT).try_for_each(|old| Ok(fs::remove_file(dir.join(old))?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::tests::TestStore;
    use crate::store::{GuildId, PlayerId};

    const DAY: SignedDuration = SignedDuration::from_hours(24);

    #[tokio::test]
    async fn a_server_is_erased_thirty_days_after_removal_and_only_by_its_own_shard() {
        let test = TestStore::new().await;
        let [kept, removed, invited_again, elsewhere] = [2, 4, 6, 7].map(|number| GuildId(number << 22));
        for guild in [kept, removed, invited_again, elsewhere, GuildId::TERMINAL] {
            let mut session = test.store.write(guild).await.unwrap();
            session.remember(PlayerId(1), "Ada").await.unwrap();
            session.commit().await.unwrap();
        }
        let (fleet, start) = (Fleet::new("0/2".parse().unwrap()), Timestamp::now());
        let remaining_after = async |days: i32| {
            track_removals(&test.store, &fleet, start + DAY * days).await.unwrap();
            test.store.guilds_of(PlayerId(1)).await.unwrap().into_iter().map(|(guild, _)| guild).collect::<Vec<_>>()
        };

        assert_eq!(remaining_after(-40).await.len(), 5, "a shard that is down knows nothing");
        fleet.came_up(0, Some([kept].into()));
        assert_eq!(remaining_after(0).await.len(), 5);
        assert_eq!(remaining_after(29).await.len(), 5);
        fleet.came_up(0, Some([kept, invited_again].into()));
        assert_eq!(remaining_after(30).await, [GuildId::TERMINAL, kept, invited_again, elsewhere]);
        fleet.came_up(0, Some([kept].into()));
        assert_eq!(remaining_after(31).await.len(), 4, "the second removal starts a new countdown");
    }

    #[tokio::test]
    async fn seven_daily_backups_are_kept_and_other_files_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let (database, dir) = (Location::File(folder.path().join("bullpen.db")), folder.path().join("backups"));
        Store::open(&database, None).await.unwrap();
        fs::create_dir(&dir).unwrap();
        fs::write(dir.join("bullpen-2020-01-01.db.mine"), "").unwrap();
        let start: Timestamp = "2026-03-01T00:00Z".parse().unwrap();
        for half_day in 0..18 {
            back_up_daily(&database, &dir, start + DAY / 2 * half_day).await.unwrap();
        }
        let mut names: Vec<_> = fs::read_dir(&dir).unwrap().map(|entry| entry.unwrap().file_name()).collect();
        names.sort();
        assert_eq!(names.len(), 8);
        assert_eq!(
            [&names[0], &names[1], &names[7]],
            ["bullpen-2020-01-01.db.mine", "bullpen-2026-03-03.db", "bullpen-2026-03-09.db"]
        );
    }
}
