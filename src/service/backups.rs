//! The daily backup.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use jiff::Timestamp;

use crate::fault::check_folder;
use crate::store::{Location, back_up, daily_backup_name, is_daily_backup};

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

/// Old backups go only after a new one has been made.
pub(super) async fn back_up_daily(database: &Location, dir: &Path, now: Timestamp) -> Result<()> {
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
    use jiff::SignedDuration;

    use super::*;
    use crate::store::Store;

    const DAY: SignedDuration = SignedDuration::from_hours(24);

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
