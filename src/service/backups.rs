//! The daily backup, and the end of old copies.

use std::path::{Path, PathBuf};

use anyhow::Result;
use jiff::Timestamp;

use crate::store::{Location, OwnCopy, Storage, Summary, back_up_over, inspect};

pub(super) struct Backups {
    storage: Storage,
    /// The newest daily backup that this process has made or verified.
    newest: Option<Verified>,
}

struct Verified {
    path: PathBuf,
    /// The start of its day.
    day: Timestamp,
    written: Timestamp,
    summary: Summary,
}

impl Backups {
    pub(super) fn new(storage: Storage) -> Self {
        Self {
            storage,
            newest: None,
        }
    }

    pub(super) fn newest_time(&self) -> Option<Timestamp> {
        self.newest.as_ref().map(|newest| newest.written)
    }

    /// Makes today's unless it is there and sound. One from before the first game is made again
    /// after it.
    pub(super) async fn back_up(&mut self, now: Timestamp) -> Result<()> {
        let Some(today) = self.storage.daily_backup(now) else {
            return Ok(());
        };
        if !self
            .newest
            .as_ref()
            .is_some_and(|newest| newest.path.exists())
        {
            self.newest = self.find_newest(now).await;
        }
        let database = &self.storage.database;
        if let Some(newest) = self.newest.as_ref().filter(|newest| newest.path == today)
            && (newest.summary.has_games() || !Summary::of(database).await?.has_games())
        {
            return Ok(());
        }
        back_up_over(database, &today).await?;
        tracing::info!("backed up to {}", today.display());
        let made = self.dailies().find(|copy| copy.path == today);
        self.newest = if let Some(made) = made {
            Verified::of(made).await
        } else {
            None
        };
        Ok(())
    }

    /// `now` must be sure. Nothing goes unless today's backup is verified.
    pub(super) async fn expire(&self, now: Timestamp) -> Result<()> {
        let today = self.storage.daily_backup(now);
        let Some(newest) = self
            .newest
            .as_ref()
            .filter(|newest| Some(&newest.path) == today.as_ref())
        else {
            return Ok(());
        };
        if newest.summary.has_games() || !self.holds_games_to_restore(newest.summary).await {
            self.storage.expire_copies(newest.day, now)?;
        }
        Ok(())
    }

    /// Whether a copy has another database's games, as when an owner has just brought it to a new
    /// host.
    async fn holds_games_to_restore(&self, own: Summary) -> bool {
        for copy in self
            .storage
            .own_copies()
            .into_iter()
            .filter(|copy| copy.is_whole)
        {
            if Summary::of_file(&copy.path)
                .await
                .is_ok_and(|it| it.has_games() && !it.shares_origin_with(own))
            {
                return true;
            }
        }
        false
    }

    async fn find_newest(&self, now: Timestamp) -> Option<Verified> {
        for copy in self.dailies().filter(|copy| copy.made <= now) {
            if inspect(&Location::File(copy.path.clone()))
                .await
                .is_ok_and(|is_ours| is_ours)
            {
                return Verified::of(copy).await;
            }
            tracing::warn!("the backup {} is damaged", copy.path.display());
        }
        None
    }

    fn dailies(&self) -> impl Iterator<Item = OwnCopy> {
        self.storage
            .own_copies()
            .into_iter()
            .filter(|copy| copy.is_whole && copy.occasion.is_none())
    }
}

impl Verified {
    async fn of(OwnCopy { path, made, .. }: OwnCopy) -> Option<Self> {
        let summary = Summary::of_file(&path).await.ok()?;
        Some(Self {
            written: written(&path).unwrap_or(made),
            day: made,
            summary,
            path,
        })
    }
}

fn written(file: &Path) -> Option<Timestamp> {
    file.metadata().ok()?.modified().ok()?.try_into().ok()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use jiff::SignedDuration;

    use super::*;
    use crate::store::BackupDir;
    use crate::store::tests::TestStore;

    const DAY: SignedDuration = SignedDuration::from_hours(24);

    fn start() -> Timestamp {
        "2026-03-01T00:00Z".parse().unwrap()
    }

    fn backups_of(test: &TestStore, folder: &Path) -> Backups {
        Backups::new(Storage::new(
            test.location.clone(),
            BackupDir::At(folder.into()),
        ))
    }

    #[tokio::test]
    async fn seven_days_are_kept_and_none_goes_without_a_newer_one() {
        let test = TestStore::of_format(2, "").await;
        let folder = tempfile::tempdir().unwrap();
        let mut backups = backups_of(&test, folder.path());
        for now in (0..18).map(|half_day| start() + DAY / 2 * half_day) {
            backups.back_up(now).await.unwrap();
            backups.expire(now).await.unwrap();
        }
        backups.expire(start() + DAY * 100).await.unwrap();
        let days: Vec<_> = backups
            .dailies()
            .map(|copy| copy.made.duration_since(start()).as_hours() / 24)
            .collect();
        assert_eq!(days, [8, 7, 6, 5, 4, 3, 2]);
    }

    #[tokio::test]
    async fn a_new_database_with_no_games_ends_no_backup_that_has_some() {
        let folder = tempfile::tempdir().unwrap();
        backups_of(&TestStore::of_format(2, "").await, folder.path())
            .back_up(start())
            .await
            .unwrap();
        let new = TestStore::new().await;
        let mut backups = backups_of(&new, folder.path());
        backups.back_up(start() + DAY * 40).await.unwrap();
        backups.expire(start() + DAY * 40).await.unwrap();
        assert_eq!(backups.dailies().count(), 2);
    }

    #[tokio::test]
    async fn todays_is_made_again_if_it_is_damaged_or_from_before_the_first_game() {
        let folder = tempfile::tempdir().unwrap();
        let today = folder.path().join("bullpen-2026-03-01.db");
        backups_of(&TestStore::new().await, folder.path())
            .back_up(start())
            .await
            .unwrap();
        let played = TestStore::of_format(2, "").await;
        for _ in 0..2 {
            backups_of(&played, folder.path())
                .back_up(start())
                .await
                .unwrap();
            assert!(Summary::of_file(&today).await.unwrap().has_games());
            fs::write(&today, "damaged since it was made, by a failing disk").unwrap();
        }
    }
}
