//! A SQLite database as files: where it may be, and whether it is still there.

use std::path::{Path, PathBuf};

use crate::fault::Fatal;
use crate::paths::{beside, followed};

/// Docker makes a folder when it is told to mount a file that does not exist.
pub(super) fn check_place(path: &Path) -> Result<(), Fatal> {
    if path.is_dir() {
        return Err(Fatal(format!(
            "{} is a folder, where the database's file should be. Remove it, or name a file inside \
             it. Under Docker, mount the folder that holds the database and not the file.",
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
            "{} is mounted as a single file, so the newest games, which SQLite keeps in a log \
             beside it, would be lost with the container. Put the file in a folder and mount that, \
             like -v ./data:/data.",
            path.display()
        )));
    }
    Ok(())
}

/// The files that an open database writes to. Writes to one that was deleted succeed, and are then
/// lost.
pub(in crate::store) struct OpenFiles {
    path: PathBuf,
    identities: [Option<(u64, u64)>; 2],
}

impl OpenFiles {
    pub(in crate::store) fn at(path: &Path) -> Self {
        // SQLite keeps its log beside the file that a link leads to.
        let real = followed(path);
        Self {
            path: path.into(),
            identities: [identity(&real), identity(&beside(&real, "-wal"))],
        }
    }

    pub(in crate::store) fn size(&self) -> u64 {
        self.path.metadata().map_or(0, |file| file.len())
    }

    /// Whether the log holds anything, from this process or another.
    pub(in crate::store) fn has_log(&self) -> bool {
        beside(&followed(&self.path), "-wal")
            .metadata()
            .is_ok_and(|log| log.len() > 0)
    }

    pub(in crate::store) fn are_in_place(&self) -> bool {
        let found = Self::at(&self.path).identities;
        self.identities
            .iter()
            .zip(found)
            .all(|(opened, found)| opened.is_none() || *opened == found)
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
