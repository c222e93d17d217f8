//! Bringing a database up to date, after a copy of it.

use std::fs;
use std::path::Path;

use anyhow::Result;
use jiff::Timestamp;
use sqlx::migrate::Migrator;

use super::copies::backup::back_up;
use super::copies::storage::{Occasion, Storage};
use super::engine::connection::Connection;
use super::engine::error::Error;
use super::engine::location::Location;
use super::engine::migrations::{failure, latest, migrate};
use super::engine::sql::sql;
use crate::fault::Fatal;

/// One transaction, so a kill or a failure leaves the format as it was. Processes that start
/// together take turns.
pub(super) async fn upgrade(
    connection: &mut Connection,
    storage: &Storage,
    found: Option<i64>,
    migrator: &Migrator,
) -> Result<()> {
    let location = &storage.database;
    if found != Some(latest(migrator)) {
        connection
            .begin_alone(location)
            .await
            .map_err(|error| failure(error, location))?;
        if found.is_some() && is_older(connection, migrator).await? {
            if let Some(copy) = storage.pending_upgrade_copy() {
                copy_first(location, &copy).await?;
            }
            tracing::info!("migrating the database");
        }
        migrate(connection, location, migrator).await?;
        connection
            .execute("COMMIT")
            .await
            .map_err(|error| failure(error, location))?;
    }
    // Here and not above, since a kill may have come between the two.
    if let Some(pending) = storage.pending_upgrade_copy() {
        let kept =
            pending.with_file_name(storage.copy_name(Occasion::BeforeUpgrade, Timestamp::now()));
        if fs::rename(pending, &kept).is_ok() {
            tracing::info!(
                "the database from before the upgrade is kept as {}",
                kept.display()
            );
        }
    }
    Ok(())
}

/// Another process may have upgraded it while this one waited.
async fn is_older(connection: &mut Connection, migrator: &Migrator) -> Result<bool> {
    let newest = sql!(
        "SELECT 1 FROM _sqlx_migrations WHERE version = $1",
        latest(migrator)
    );
    Ok(connection.all(newest).await?.is_empty())
}

/// Each attempt replaces the last one's copy, which holds nothing that the database does not.
async fn copy_first(database: &Location, copy: &Path) -> Result<()> {
    tracing::info!("copying the database before its upgrade");
    let _ = fs::remove_file(copy);
    back_up(database, copy).await.map_err(|error| {
        if error
            .downcast_ref::<Error>()
            .is_some_and(Error::is_lost_connection)
        {
            return error;
        }
        let without = if database.is_postgres() {
            ", or to off if you keep copies of your own"
        } else {
            ""
        };
        Fatal(format!(
            "the database was not upgraded, since it could not be copied first: {error:#} \
             You can set BACKUP_DIR to another folder{without}."
        ))
        .into()
    })
}
