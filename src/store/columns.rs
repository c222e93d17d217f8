//! Typed ids, and reading the other values that are stored as BIGINT or TEXT.

use std::str::FromStr;
use std::{fmt, num};

use jiff::Timestamp;
use sqlx::Row;
use sqlx::any::AnyRow;

use super::Result;

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, sqlx::Type)]
        #[sqlx(transparent, no_pg_array)]
        pub(crate) struct $name(pub(crate) i64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = num::ParseIntError;

            fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    )*};
}

ids!(GuildId, ChannelId, PlayerId, RoleId, GameId);

impl GuildId {
    /// Where `bullpen play` keeps its games. No Discord id is this small.
    pub(crate) const TERMINAL: Self = Self(1);
    /// The lock for rows that belong to no server.
    pub(super) const NONE: Self = Self(0);
}

/// The error leaves the value out, because it may be a secret.
pub(super) fn unreadable(column: &str) -> sqlx::Error {
    sqlx::Error::ColumnDecode { index: column.into(), source: "not a value that Bullpen writes".into() }
}

pub(super) trait Columns {
    fn parsed<T: FromStr>(&self, column: &str) -> Result<T>;
    fn parsed_or_null<T: FromStr>(&self, column: &str) -> Result<Option<T>>;
    fn time(&self, column: &str) -> Result<Timestamp>;
    fn flag(&self, column: &str) -> Result<bool>;
}

impl Columns for AnyRow {
    fn parsed<T: FromStr>(&self, column: &str) -> Result<T> {
        self.parsed_or_null(column)?.ok_or_else(|| unreadable(column))
    }

    fn parsed_or_null<T: FromStr>(&self, column: &str) -> Result<Option<T>> {
        let text: Option<&str> = self.try_get(column)?;
        text.map(|text| text.parse().map_err(|_| unreadable(column))).transpose()
    }

    fn time(&self, column: &str) -> Result<Timestamp> {
        Timestamp::from_microsecond(self.try_get(column)?).map_err(|_| unreadable(column))
    }

    fn flag(&self, column: &str) -> Result<bool> {
        Ok(self.try_get::<i64, _>(column)? != 0)
    }
}
