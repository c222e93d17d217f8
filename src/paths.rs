//! Files as owners name them: `~`, symbolic links, and who may read what is made.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Reads a leading `~` as a shell does.
pub(crate) fn with_home(path: impl AsRef<Path>) -> PathBuf {
    let path = path.as_ref();
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

/// The file beside `path` whose name has this added.
pub(crate) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(crate) fn folder_of(file: &Path) -> &Path {
    file.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// Where a symbolic link leads, whether or not a file is there.
pub(crate) fn followed(path: &Path) -> PathBuf {
    let mut path = path.to_path_buf();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        path = folder_of(&path).join(target);
    }
    path
}

pub(crate) fn nearest_existing(path: &Path) -> PathBuf {
    let path = Path::new(".").join(path);
    path.ancestors()
        .find(|ancestor| ancestor.exists())
        .unwrap_or(&path)
        .into()
}

/// Makes a folder and its parents. Under `sudo`, each still goes to whoever owns the one above it.
pub(crate) fn create_folder(folder: &Path) -> io::Result<()> {
    let above = nearest_existing(folder);
    let missing: Vec<_> = folder
        .ancestors()
        .take_while(|ancestor| !ancestor.exists())
        .collect();
    fs::create_dir_all(folder)?;
    for made in missing {
        copy_owner(&above, made);
    }
    Ok(())
}

/// Gives `file` to the owner of `model`. Only root can, and only root needs to.
pub(crate) fn copy_owner(model: &Path, file: &Path) {
    #[cfg(unix)]
    if let Ok(model) = model.metadata() {
        use std::os::unix::fs::{MetadataExt, lchown};
        let _ = lchown(file, Some(model.uid()), Some(model.gid()));
    }
    #[cfg(not(unix))]
    let _ = (model, file);
}

/// From now on, whatever this process makes is for its own user alone. That covers SQLite's files
/// too.
pub(crate) fn make_new_files_private() {
    #[cfg(unix)]
    rustix::process::umask(rustix::fs::Mode::RWXG | rustix::fs::Mode::RWXO);
}

/// Takes away the access of "others". The group keeps its own, which an owner may have given on
/// purpose.
pub(crate) fn hide_from_others(file: &Path) -> io::Result<()> {
    #[cfg(unix)]
    if let Ok(found) = file.metadata() {
        use std::os::unix::fs::PermissionsExt;
        const OTHERS: u32 = 0o007;
        let mode = found.permissions().mode();
        if mode & OTHERS != 0 {
            fs::set_permissions(file, fs::Permissions::from_mode(mode & !OTHERS))?;
        }
    }
    #[cfg(not(unix))]
    let _ = file;
    Ok(())
}

/// Renames a file, and waits until both it and its new name are on disk.
pub(crate) fn move_durably(from: &Path, to: &Path) -> io::Result<()> {
    fs::File::options().write(true).open(from)?.sync_all()?;
    fs::rename(from, to)?;
    // Windows, and some network file systems, cannot flush a folder.
    let _ = fs::File::open(folder_of(to)).and_then(|folder| folder.sync_all());
    Ok(())
}
