//! A SQLite database as files: where it may be, whether it is in use, and whether it is still there.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::location::{Location, beside};
use crate::fault::{Fatal, check_folder, unwritable};

/// Takes the lock beside a SQLite file: shared by those who use it, and sole for `restore`.
pub(in crate::store) fn use_file(path: &Path, lock: fn(&File) -> Result<(), TryLockError>) -> Result<File> {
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

/// Docker makes a folder when it is told to mount a file that does not exist.
pub(super) fn check_place(path: &Path) -> Result<(), Fatal> {
    if path.is_dir() {
        return Err(Fatal(format!(
            "{} is a folder, where the database's file should be. Remove it, or name a file inside it. \
             Under Docker, mount the folder that holds the database and not the file.",
            path.display()
        )));
    }
    Ok(())
}

/// The newest commits are in a log beside the file, which would vanish with the container.
pub(crate) fn refuse_if_mounted_alone(path: &Path) -> Result<(), Fatal> {
    #[cfg(target_os = "linux")]
    let is_mounted = {
        use rustix::fs::{AtFlags, CWD, StatxAttributes, StatxFlags, statx};
        let status = statx(CWD, path, AtFlags::empty(), StatxFlags::empty());
        status.is_ok_and(|status| status.stx_attributes.contains(StatxAttributes::MOUNT_ROOT))
    };
    #[cfg(not(target_os = "linux"))]
    let is_mounted = false;
    if is_mounted && path.is_file() {
        return Err(Fatal(format!(
            "{} is mounted as a single file, so the newest games, which SQLite keeps in a log beside it, would be \
             lost with the container. Put the file in a folder and mount that, like -v ./data:/data.",
            path.display()
        )));
    }
    Ok(())
}

/// The files that an open database writes to. Writes to one that was deleted succeed, and are then lost.
pub(in crate::store) struct OpenFiles {
    pub(in crate::store) path: PathBuf,
    identities: [Option<(u64, u64)>; 2],
}

impl OpenFiles {
    pub(in crate::store) fn at(path: &Path) -> Self {
        // SQLite keeps its log beside the file that a link leads to.
        let real = path.canonicalize().unwrap_or_else(|_| path.into());
        Self { path: path.into(), identities: [identity(&real), identity(&beside(&real, "-wal"))] }
    }

    pub(in crate::store) fn are_in_place(&self) -> bool {
        let found = Self::at(&self.path).identities;
        self.identities.iter().zip(found).all(|(opened, found)| opened.is_none() || *opened == found)
    }
}

#[cfg(unix)]
fn identity(path: &Path) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().ok().map(|file| (file.dev(), file.ino()))
}

/// Windows lets nobody delete a file that is open.
#[cfg(not(unix))]
fn identity(_: &Path) -> Option<(u64, u64)> {
    None
}
