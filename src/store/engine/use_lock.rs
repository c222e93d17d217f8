//! The lock that bots share, and that `restore` and `transfer` must hold alone.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use tokio::time::sleep;

use super::advice::explain;
use super::connection::Connection;
use super::location::Location;
use super::postgres_pool::IN_USE;
use super::sql::sql;
use crate::fault::{check_folder, unwritable};
use crate::paths::{beside, copy_owner, create_folder, folder_of, followed, nearest_existing};

/// A bot of any version, with the lock or not, asks about its places every few seconds.
const POLLING: &str =
    "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()
    AND query ~ '(FROM|JOIN) places (WHERE|ON)' AND state_change > now() - INTERVAL '30 seconds'";

#[derive(Clone, Copy, PartialEq)]
pub(in crate::store) enum Use {
    Shared,
    Sole,
}

/// Locks the file beside a SQLite database, for as long as the result is kept.
pub(in crate::store) fn lock_file(database: &Path, wanted: Use) -> Result<File> {
    let real = followed(database);
    let folder = folder_of(&real);
    check_folder(folder)?;
    create_folder(folder).map_err(|error| unwritable(folder, &error))?;
    let name = beside(&real, ".lock");
    // One that another user made can still be locked, by opening it to read.
    let file = File::create_new(&name).inspect(|_| copy_owner(&nearest_existing(&real), &name));
    let file = file
        .or_else(|_| File::options().write(true).open(&name))
        .or_else(|_| File::open(&name));
    let file = file.map_err(|error| unwritable(&name, &error))?;
    lock(file, database, wanted)
}

/// For a database that is only read, and may be where nothing can be written. No bot has used one
/// without the file.
pub(in crate::store) fn lock_file_if_any(database: &Path) -> Result<Option<File>> {
    let file = File::open(beside(&followed(database), ".lock")).ok();
    file.map(|file| lock(file, database, Use::Sole)).transpose()
}

fn lock(file: File, database: &Path, wanted: Use) -> Result<File> {
    let locked = if wanted == Use::Sole {
        file.try_lock()
    } else {
        file.try_lock_shared()
    };
    // Some network file systems have no locks, and the bot can do without this one.
    let is_free = !matches!(locked, Err(TryLockError::WouldBlock));
    check(is_free, &Location::File(database.into()))?;
    Ok(file)
}

/// Locks a PostgreSQL database until this connection closes. On SQLite it does nothing.
pub(in crate::store) async fn lock_session(
    connection: &mut Connection,
    database: &Location,
    wanted: Use,
) -> Result<()> {
    if !database.is_postgres() {
        return Ok(());
    }
    let query = match wanted {
        Use::Shared => format!("SELECT 1 WHERE pg_try_advisory_lock_shared({IN_USE})"),
        Use::Sole => {
            format!("SELECT 1 WHERE NOT EXISTS ({POLLING}) AND pg_try_advisory_lock({IN_USE})")
        }
    };
    // A connection that has just closed takes a moment to leave the server.
    for _ in 0..10 {
        if !connection
            .all(sql!(query.clone()))
            .await
            .map_err(|error| explain(error, database))?
            .is_empty()
        {
            return Ok(());
        }
        sleep(Duration::from_millis(100)).await;
    }
    check(false, database)
}

fn check(is_free: bool, database: &Location) -> Result<()> {
    ensure!(
        is_free,
        "{database} is in use by another Bullpen. Stop that one first."
    );
    Ok(())
}
