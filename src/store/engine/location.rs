//! Where a database is.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use reqwest::Url;
use secrecy::{ExposeSecret, SecretString};

#[derive(Clone, Debug)]
pub(crate) enum Location {
    /// The number tells one such database from another.
    Memory(u64),
    File(PathBuf),
    /// A URL, which may hold a password.
    Postgres(SecretString),
}

/// Never holds the text that it refuses, which may hold a password.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadLocation {
    #[error("it must look like sqlite://bullpen.db or postgres://user:password@host/database")]
    Scheme,
    #[error("it names no file after sqlite://")]
    NoFile,
    #[error("it is not a valid URL; in a password, write # as %23, / as %2F, ? as %3F and @ as %40")]
    Url,
}

impl FromStr for Location {
    type Err = BadLocation;

    fn from_str(url: &str) -> Result<Self, BadLocation> {
        match url.split_once(':') {
            Some(("sqlite", rest)) => {
                // Options such as `?mode=rwc` are common in other programs' URLs. Bullpen sets its own.
                match rest.strip_prefix("//").unwrap_or(rest).split('?').next().unwrap_or_default() {
                    "" => Err(BadLocation::NoFile),
                    ":memory:" => Ok(Self::memory()),
                    path => Ok(Self::File(path.into())),
                }
            }
            Some(("postgres" | "postgresql", _)) => {
                let parsed = Url::parse(url).map_err(|_| BadLocation::Url)?;
                // An unescaped password can spill into these parts, from where it would be shown.
                let spilled = parsed.path().contains('@') || parsed.fragment().is_some();
                let spilled = spilled || parsed.query_pairs().any(|(key, _)| key.contains('@'));
                if spilled { Err(BadLocation::Url) } else { Ok(Self::Postgres(url.into())) }
            }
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
}

/// Safe to log.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Memory(_) => f.write_str("memory"),
            Self::File(path) => std::path::absolute(path).as_ref().unwrap_or(path).display().fmt(f),
            Self::Postgres(url) => {
                let url = Url::parse(url.expose_secret()).map_err(|_| fmt::Error)?;
                write!(
                    f,
                    "postgres://{}:{}{}",
                    url.host_str().unwrap_or_default(),
                    url.port().unwrap_or(5432),
                    url.path()
                )
            }
        }
    }
}

/// The file beside `path` whose name has this added.
pub(in crate::store) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
