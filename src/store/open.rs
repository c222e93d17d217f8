//! Opening a database: checks, a backup if it is to change, and migrations.

use std::fs::File;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use sqlx::migrate::Migrator;

use super::access::{Store, Writer};
use super::copies::backup::{back_up, refuse_if_lost, stamp};
use super::engine::connection::Pool;
use super::engine::file::{OpenFiles, refuse_if_mounted_alone, use_file};
use super::engine::inspect::version;
use super::engine::location::{Location, beside};
use super::engine::migrations::{MIGRATOR, latest, migrate};
use super::engine::{connect, postgres, sqlite};
use crate::fault::check_writable;

impl Store {
    /// Creates the database if it is missing, and migrates it, after a backup, if it is older.
    pub(crate) async fn open(location: &Location, backup_dir: Option<&Path>) -> Result<Self> {
        Self::open_with(location, backup_dir, &MIGRATOR).await
    }

    pub(super) async fn open_with(location: &Location, backup_dir: Option<&Path>, migrator: &Migrator) -> Result<Self> {
        let in_use = match location {
            Location::File(path) => {
                refuse_if_mounted_alone(path)?;
                Some((path, use_file(path, File::try_lock_shared)?))
            }
            _ => None,
        };
        let version = version(location, migrator).await?;
        if let Location::File(path) = location {
            check_writable(path)?;
        }
        if version.is_none() {
            refuse_if_lost(location, backup_dir)?;
        }
        let is_older = version.is_some_and(|version| version < latest(migrator));
        if let (Location::File(path), true) = (location, is_older) {
            let name = beside(path, &format!(".before-upgrade-{}", stamp()));
            let copy = backup_dir.zip(name.file_name()).map_or(name.clone(), |(dir, file)| dir.join(file));
            back_up(location, &copy).await.context("could not back up the database before migrating it")?;
            tracing::info!("migrating the database; the old one is kept as {}", copy.display());
        } else if is_older {
            tracing::info!("migrating the database");
        }

        let mut connection = connect::to_write(location).await?;
        migrate(&mut connection, location, migrator).await?;
        let readers = connect::pool(location).await?;
        let writer = match &readers {
            Pool::Postgres(pool) => {
                connection.close().await.map(|()| Writer::Postgres(postgres::Writer::new(pool.clone())))?
            }
            Pool::Sqlite(_) => Writer::Sqlite(sqlite::Writer::new(connection)),
        };
        let files = in_use.map(|(path, lock)| Arc::new((OpenFiles::at(path), lock)));
        Ok(Self { readers, writer, files, is_suspect: Arc::default(), finishes: Arc::default() })
    }
}
