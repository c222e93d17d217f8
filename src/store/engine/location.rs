//! Where a database is.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use super::postgres_url::{BadUrl, PostgresUrl};
use crate::paths::{folder_of, with_home};

#[derive(Clone, Debug)]
pub(crate) enum Location {
    /// The number tells one such database from another.
    Memory(u64),
    File(PathBuf),
    Postgres(Arc<PostgresUrl>),
}

/// Never holds a URL that it refuses, which may hold a password.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadLocation {
    #[error("it must look like sqlite://bullpen.db or postgres://user:password@host/database")]
    Scheme,
    #[error("it names no file after sqlite://")]
    NoFile,
    #[error(
        "~ means your home folder, but this database is at {}, in a folder named ~. \
         Move it to {}, with the files beside it whose names begin the same",
        .found.display(),
        folder_of(.meant).display()
    )]
    InFolderNamedHome { found: PathBuf, meant: PathBuf },
    #[error(transparent)]
    Url(#[from] BadUrl),
}

impl FromStr for Location {
    type Err = BadLocation;

    fn from_str(url: &str) -> Result<Self, BadLocation> {
        match url.split_once(':') {
            Some(("sqlite", rest)) => {
                // Options such as `?mode=rwc` are common in other programs' URLs. Bullpen sets its
                // own.
                match rest
                    .strip_prefix("//")
                    .unwrap_or(rest)
                    .split('?')
                    .next()
                    .unwrap_or_default()
                {
                    "" => Err(BadLocation::NoFile),
                    ":memory:" => Ok(Self::memory()),
                    path => Self::file(Path::new(path)),
                }
            }
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(Arc::new(url.parse()?))),
            _ => Err(BadLocation::Scheme),
        }
    }
}

impl Location {
    /// A new database that lasts as long as its connections.
    pub(crate) fn memory() -> Self {
        Self::Memory(rand::random())
    }

    pub(crate) fn is_postgres(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }

    /// Advice on each part of the URL that has no effect.
    pub(crate) fn warnings(&self) -> Vec<String> {
        let Self::Postgres(url) = self else {
            return Vec::new();
        };
        let warning =
            |name| format!("`{name}` in the URL of {url} is ignored: only libpq supports it");
        url.ignored.iter().map(warning).collect()
    }

    fn file(written: &Path) -> Result<Self, BadLocation> {
        let meant = with_home(written);
        if meant != written && written.exists() {
            let found = std::path::absolute(written).unwrap_or_else(|_| written.into());
            return Err(BadLocation::InFolderNamedHome { found, meant });
        }
        Ok(Self::File(meant))
    }
}

/// Safe to log.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Memory(_) => f.write_str("memory"),
            Self::File(path) => std::path::absolute(path)
                .as_ref()
                .unwrap_or(path)
                .display()
                .fmt(f),
            Self::Postgres(url) => url.fmt(f),
        }
    }
}
