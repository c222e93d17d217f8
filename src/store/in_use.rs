//! The lock file that says a SQLite database is in use.

use std::fs::{File, TryLockError};
use std::path::Path;

use anyhow::{Result, bail};

use super::Location;
use super::location::beside;
use crate::fault::{check_folder, unwritable};

/// Takes the lock beside a SQLite file: shared by those who use it, and sole for `restore`.
pub(super) fn use_file(path: &Path, lock: fn(&File) -> Result<(), TryLockError>) -> Result<File> {
    let folder = path.parent().unwrap_or(path);
    check_folder(folder)?;
    std::fs::create_dir_all(folder).map_err(|error| unwritable(folder, &error))?;
    // One that another user made can still be locked, by opening it to read.
    let name = beside(path, ".lock");
    let file = File::create(&name).or_else(|_| File::open(&name)).map_err(|error| unwritable(&name, &error))?;
    match lock(&file) {
        Err(TryLockError::WouldBlock) => bail!("{} is in use by another Bullpen. Stop that one first.", path.display()),
        // Some network file systems have no locks, and the bot can do without this one.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

/// Whether a Bullpen has this SQLite file open.
pub(crate) fn is_in_use(location: &Location) -> bool {
    let Location::File(path) = location else { return false };
    File::open(beside(path, ".lock")).is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
}
