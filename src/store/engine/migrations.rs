//! The formats that a database has had, and bringing one up to date.

use std::sync::LazyLock;

use anyhow::{Result, anyhow};
use sqlx::SqlSafeStr;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};

use super::connection::Connection;
use super::error::Error;
use super::location::Location;
use crate::fault::Fatal;

/// Listed here because `sqlx::migrate!` would have sqlx and SQLite compiled a second time, for the
/// macro.
const MIGRATIONS: [(&str, &str); 3] = [
    (
        "schema",
        include_str!("../../../migrations/0001_schema.sql"),
    ),
    (
        "places and kinds",
        include_str!("../../../migrations/0002_places_and_kinds.sql"),
    ),
    (
        "formats and scores",
        include_str!("../../../migrations/0003_formats_and_scores.sql"),
    ),
];

pub(in crate::store) static MIGRATOR: LazyLock<Migrator> = LazyLock::new(|| up_to(i64::MAX));

pub(in crate::store) fn latest(migrator: &Migrator) -> i64 {
    migrator
        .iter()
        .map(|migration| migration.version)
        .max()
        .unwrap_or_default()
}

/// The migrations that make this format.
pub(in crate::store) fn up_to(format: i64) -> Migrator {
    let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
        Migration::new(
            version,
            name.into(),
            MigrationType::Simple,
            sql.into_sql_str(),
            true,
        )
    };
    Migrator::with_migrations((1..=format).zip(MIGRATIONS).map(migration).collect())
}

/// They have no transactions of their own. After [`Connection::begin_alone`], they all stand or
/// fall together.
pub(in crate::store) async fn migrate(
    connection: &mut Connection,
    location: &Location,
    migrator: &Migrator,
) -> Result<()> {
    let migrated = match connection {
        Connection::Postgres(connection) => migrator.run(connection).await,
        Connection::Sqlite(connection) => migrator.run(connection).await,
    };
    migrated.map_err(|error| match error {
        MigrateError::Execute(cause) | MigrateError::ExecuteMigration(cause, _) => {
            failure(cause.into(), location)
        }
        error => Fatal(format!(
            "could not migrate the database at {location}: {error}"
        ))
        .into(),
    })
}

/// Only a lost connection is worth a restart. Anything else would fail the same way again.
pub(in crate::store) fn failure(error: Error, location: &Location) -> anyhow::Error {
    if error.is_lost_connection() {
        return anyhow!("lost the connection to {location} while migrating it: {error}");
    }
    let advice = "It was left as it was, so the earlier version still runs on it.";
    Fatal(format!(
        "could not migrate the database at {location}: {error}. {advice}"
    ))
    .into()
}
