//! The formats that a database has had, and bringing one up to date.

use std::sync::LazyLock;

use anyhow::{Result, anyhow};
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{Connection as _, SqlSafeStr};

use super::connect::explain;
use super::connection::Connection;
use super::error::is_from_pooler;
use super::location::Location;

/// Listed here because `sqlx::migrate!` would have sqlx and SQLite compiled a second time, for the macro.
const MIGRATIONS: [(&str, &str); 2] = [
    ("schema", include_str!("../../../migrations/0001_schema.sql")),
    ("places and kinds", include_str!("../../../migrations/0002_places_and_kinds.sql")),
];

pub(in crate::store) static MIGRATOR: LazyLock<Migrator> = LazyLock::new(|| up_to(i64::MAX));

pub(in crate::store) fn latest(migrator: &Migrator) -> i64 {
    migrator.iter().map(|migration| migration.version).max().unwrap_or_default()
}

/// The migrations that make this format.
pub(in crate::store) fn up_to(version: i64) -> Migrator {
    let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations((1..=version).zip(MIGRATIONS).map(migration).collect())
}

/// Each migration is one transaction, so a kill leaves the format before it or the one after.
pub(in crate::store) async fn migrate(
    connection: &mut Connection,
    location: &Location,
    migrator: &Migrator,
) -> Result<()> {
    let migrated = async {
        match connection {
            Connection::Postgres(connection) => migrator.run(connection).await,
            // sqlx makes processes that start together take turns only on PostgreSQL.
            Connection::Sqlite(connection) => {
                let mut turn = connection.begin_with("BEGIN IMMEDIATE").await?;
                migrator.run(&mut *turn).await?;
                Ok(turn.commit().await?)
            }
        }
    };
    migrated.await.map_err(|error| match error {
        MigrateError::Execute(error) if is_from_pooler(&error) => explain(error.into(), location),
        error => anyhow!("could not migrate the database at {location}: {error}"),
    })
}
