//! Putting a backup in a SQLite database's place.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::backup::{back_up, sqlite_file, stamp};
use crate::store::engine::file::{refuse_if_mounted_alone, use_file};
use crate::store::engine::inspect::inspect;
use crate::store::engine::location::{Location, beside};

/// Puts a verified backup in the database's place. Returns where the one that it replaces is kept.
pub(crate) async fn restore(database: &Location, from: &Path) -> Result<Option<PathBuf>> {
    let path = sqlite_file(database, "restore a `pg_dump` with `pg_restore`")?;
    ensure!(from.is_file(), "there is no file at {}.", from.display());
    let backup = Location::File(from.into());
    // Its own advice, to restore a backup, would be no help here.
    let sound = inspect(&backup).await.map_err(|error| error.to_string().split(". ").take(1).collect::<String>());
    match sound {
        Ok(true) => {}
        Ok(false) => bail!("nothing was restored: {backup} is empty."),
        Err(cause) => bail!("nothing was restored: {cause}."),
    }
    refuse_if_mounted_alone(path)?;
    let _sole_use = use_file(path, File::try_lock)?;

    let staged = beside(path, &format!(".restoring-{}", stamp()));
    back_up(&backup, &staged).await?;
    let kept = path.exists().then(|| beside(path, &format!(".before-restore-{}", stamp())));
    // The log goes with the old file: it may hold its last commits, and would corrupt the new one.
    for suffix in ["", "-wal", "-shm"] {
        let old = beside(path, suffix);
        match &kept {
            _ if !old.exists() => {}
            Some(kept) => fs::rename(old, beside(kept, suffix))?,
            None => fs::remove_file(old)?,
        }
    }
    fs::rename(staged, path)?;
    Ok(kept)
}
