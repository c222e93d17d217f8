//! Where a database's copies go, what they are called, and which files are the bot's own.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::Offset;
use strum::IntoEnumIterator;

use crate::paths::{beside, folder_of, followed, hide_from_others};
use crate::store::engine::location::Location;

pub(crate) const DEFAULT_FILE: &str = "bullpen.db";
const DEFAULT_STEM: &str = "bullpen";
const DEFAULT_FOLDER: &str = "backups";
const DAY_STAMP: &str = "%Y-%m-%d.db";
/// Fine enough to tell apart processes that start together.
const TIME_STAMP: &str = "%Y%m%d-%H%M%S%.f";
/// What SQLite keeps beside a database, and what a copy is called until it is whole.
pub(super) const COMPANIONS: [&str; 5] = ["-wal", "-shm", "-journal", ".lock", ".partial"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum BackupDir {
    Default,
    At(PathBuf),
    Off,
}

/// A database, and the place for its copies.
#[derive(Clone)]
pub(crate) struct Storage {
    pub(crate) database: Location,
    backups: BackupDir,
}

/// Why a copy other than the daily one was made.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Occasion {
    BeforeUpgrade,
    BeforeRestore,
    /// The database vanished under a running bot.
    Rescued,
    /// A backup that is being readied to take the database's place.
    Restoring,
}

/// A file that the bot made, known by its name.
#[derive(Clone, Debug)]
pub(crate) struct OwnCopy {
    pub(crate) path: PathBuf,
    /// `None` for a daily backup.
    pub(crate) occasion: Option<Occasion>,
    /// For a daily backup, the start of its day.
    pub(crate) made: Timestamp,
    /// False for a copy's log, and for what a crash left.
    pub(crate) is_whole: bool,
}

impl Storage {
    pub(crate) fn new(database: Location, backups: BackupDir) -> Self {
        Self { database, backups }
    }

    /// The folder for daily backups, unless there are none.
    pub(crate) fn backup_dir(&self) -> Option<PathBuf> {
        match (&self.backups, &self.database) {
            (BackupDir::Off, _) | (_, Location::Memory(_)) => None,
            (BackupDir::At(folder), _) => Some(folder.clone()),
            (BackupDir::Default, _) => Some(self.default_dir()),
        }
    }

    pub(crate) fn daily_backup(&self, now: Timestamp) -> Option<PathBuf> {
        Some(
            self.backup_dir()?
                .join(format!("{}-{}", self.daily_stem(), now.strftime(DAY_STAMP))),
        )
    }

    /// Every file with one of the bot's own names, the newest first.
    pub(crate) fn own_copies(&self) -> Vec<OwnCopy> {
        let files = self
            .folders()
            .into_iter()
            .flat_map(|folder| files_in(&folder));
        let mut copies: Vec<_> = files.filter_map(|path| self.recognise(path)).collect();
        copies.sort_by_key(|copy| std::cmp::Reverse(copy.made));
        copies
    }

    /// The SQLite file. For PostgreSQL, whose copies are named as if it had one, it is the default.
    pub(super) fn file(&self) -> &Path {
        match &self.database {
            Location::File(path) => path,
            Location::Memory(_) | Location::Postgres(_) => Path::new(DEFAULT_FILE),
        }
    }

    pub(super) fn default_dir(&self) -> PathBuf {
        self.file().with_file_name(DEFAULT_FOLDER)
    }

    pub(in crate::store) fn copy_name(&self, occasion: Occasion, now: Timestamp) -> String {
        format!(
            "{}.{occasion}-{}",
            self.file_name(),
            now.strftime("%Y%m%d-%H%M%S%.6f")
        )
    }

    /// Where the copy before an upgrade stays until that has succeeded. There is none of PostgreSQL
    /// with backups off.
    pub(in crate::store) fn pending_upgrade_copy(&self) -> Option<PathBuf> {
        let beside_file =
            matches!(self.database, Location::File(_)).then(|| folder_of(self.file()).into());
        let name = format!("{}.{}-pending", self.file_name(), Occasion::BeforeUpgrade);
        Some(self.backup_dir().or(beside_file)?.join(name))
    }

    /// Earlier versions left these readable by everyone on the host.
    pub(in crate::store) fn hide_from_others(&self) {
        if matches!(self.database, Location::Memory(_)) {
            return;
        }
        let real = followed(self.file());
        let database = [""]
            .into_iter()
            .chain(COMPANIONS)
            .map(|suffix| beside(&real, suffix));
        for file in database.chain(self.own_copies().into_iter().map(|copy| copy.path)) {
            if let Err(error) = hide_from_others(&file) {
                tracing::warn!(
                    "other users of this host can read {}, and that cannot be changed: {error}",
                    file.display()
                );
            }
        }
    }

    fn file_name(&self) -> String {
        self.file()
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into()
    }

    /// Databases in one folder share its `backups`, so there each goes by its own name.
    fn daily_stem(&self) -> String {
        match self.backups {
            BackupDir::At(_) => DEFAULT_STEM.into(),
            BackupDir::Default | BackupDir::Off => self
                .file()
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
        }
    }

    fn folders(&self) -> Vec<PathBuf> {
        let real = followed(self.file());
        let backups = self.backup_dir().unwrap_or_else(|| self.default_dir());
        let mut folders: Vec<PathBuf> = Vec::new();
        for folder in [&backups, folder_of(self.file()), folder_of(&real)] {
            let is_listed = folders.iter().any(|listed| is_same(listed, folder));
            if !is_listed {
                folders.push(folder.into());
            }
        }
        folders
    }

    fn recognise(&self, path: PathBuf) -> Option<OwnCopy> {
        let full_name = path.file_name()?.to_str()?;
        let mut name = full_name;
        while let Some(shorter) = COMPANIONS
            .iter()
            .find_map(|suffix| name.strip_suffix(suffix))
        {
            name = shorter;
        }
        let (occasion, made) = match self.read_daily_name(name) {
            // Elsewhere, such a file is one that the owner put there.
            Some(day)
                if is_same(
                    folder_of(&path),
                    &self.backup_dir().unwrap_or_else(|| self.default_dir()),
                ) =>
            {
                (None, day.into())
            }
            _ => self
                .read_copy_name(name)
                .map(|(occasion, made)| (Some(occasion), made))?,
        };
        let is_whole = name == full_name && occasion != Some(Occasion::Restoring);
        Some(OwnCopy {
            made: Offset::UTC.to_timestamp(made).ok()?,
            occasion,
            is_whole,
            path,
        })
    }

    fn read_daily_name(&self, name: &str) -> Option<Date> {
        // The default name is this database's too, unless one beside it is so called.
        let is_default_free = !self.file().with_file_name(DEFAULT_FILE).exists();
        let under_default = || name.strip_prefix(DEFAULT_STEM).filter(|_| is_default_free);
        let stamp = name
            .strip_prefix(&self.daily_stem())
            .or_else(under_default)?
            .strip_prefix('-')?;
        Date::strptime(DAY_STAMP, stamp)
            .ok()
            .filter(|day| day.strftime(DAY_STAMP).to_string() == stamp)
    }

    fn read_copy_name(&self, name: &str) -> Option<(Occasion, DateTime)> {
        let rest = name.strip_prefix(&self.file_name())?;
        Occasion::iter().find_map(|occasion| {
            let stamp = rest.strip_prefix(&format!(".{occasion}-"))?;
            Some((occasion, DateTime::strptime(TIME_STAMP, stamp).ok()?))
        })
    }
}

pub(super) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .map(|entry| entry.path())
        .filter(|path| path.is_file())
        .collect()
}

pub(super) fn is_same(one: &Path, other: &Path) -> bool {
    one == other
        || one
            .canonicalize()
            .is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}
