//! Copying a SQLite database out, and putting a copy back.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;
use sqlx::Connection;

use super::connect::connect_to_read;
use super::in_use::use_file;
use super::location::beside;
use super::{Location, inspect};
use crate::fault::{Fatal, unwritable};

const DAILY_NAME: &str = "bullpen-%Y-%m-%d.db";

/// Writes a consistent copy, which appears whole or not at all and never replaces a file.
pub(crate) async fn back_up(database: &Location, to: &Path) -> Result<()> {
    let from = sqlite_file(database, "back it up with `pg_dump`")?;
    ensure!(from.is_file(), "there is no database at {database}. Check DATABASE_URL and the working folder.");
    ensure!(!to.exists(), "{} already exists. Choose another name.", to.display());
    let folder = to.parent().unwrap_or(to);
    let partial = beside(to, ".partial");
    // SQLite writes into an empty file, so this also clears what a crash left.
    let created = fs::create_dir_all(folder).and_then(|()| File::create(&partial));
    let file = created.map_err(|error| unwritable(folder, &error))?;
    let copied = async {
        let mut connection = connect_to_read(database).await?;
        // Absolute, so that SQLite cannot read a name as a `file:` URL.
        let target = std::path::absolute(&partial)?;
        sqlx::query("VACUUM INTO $1").bind(target.to_string_lossy().as_ref()).execute(&mut connection).await?;
        connection.close().await?;
        file.sync_all()?;
        drop(file);
        anyhow::Ok(fs::rename(&partial, to)?)
    };
    let copied = copied.await.inspect_err(|_| drop(fs::remove_file(&partial)));
    copied.with_context(|| format!("could not copy {database} to {}", to.display()))
}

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

pub(crate) fn daily_backup_name(now: Timestamp) -> String {
    now.strftime(DAILY_NAME).to_string()
}

pub(crate) fn is_daily_backup(name: &str) -> bool {
    jiff::civil::Date::strptime(DAILY_NAME, name).is_ok()
}

/// The time, for a file's name.
pub(super) fn stamp() -> String {
    Timestamp::now().strftime("%Y%m%d-%H%M%S%.3f").to_string()
}

fn sqlite_file<'a>(database: &'a Location, on_postgres: &str) -> Result<&'a Path, Fatal> {
    match database {
        Location::File(path) => Ok(path),
        Location::Memory => Err(Fatal("DATABASE_URL names a database in memory, which has no file.".into())),
        Location::Postgres(_) => Err(Fatal(format!(
            "{database} is PostgreSQL: {on_postgres}. `bullpen transfer` copies to and from a SQLite file."
        ))),
    }
}
