//! Opening a database: checks, a backup if it is to change, and migrations.

use std::fs::File;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use sqlx::migrate::{MigrateError, Migrator};

use super::in_use::use_file;
use super::inspect::{latest, refuse_if_lost, version};
use super::location::beside;
use super::{Location, Store, backup, connect};
use crate::fault::{Fatal, check_writable};

pub(super) static MIGRATOR: Migrator = sqlx::migrate!();

impl Store {
    /// Creates the database if it is missing, and migrates it, after a backup, if it is older.
    pub(crate) async fn open(location: &Location, backup_dir: Option<&Path>) -> Result<Self> {
        Self::open_with(location, backup_dir, &MIGRATOR).await
    }

    pub(super) async fn open_with(location: &Location, backup_dir: Option<&Path>, migrator: &Migrator) -> Result<Self> {
        let in_use = match location {
            Location::File(path) => Some(Arc::new(use_file(path, File::try_lock_shared)?)),
            _ => None,
        };
        let version = version(location, migrator).await?;
        if let Location::File(path) = location {
            check_writable(path)?;
        }
        if version.is_none() {
            refuse_if_lost(location, backup_dir)?;
        }
        if let (Location::File(path), Some(version)) = (location, version)
            && version < latest(migrator)
        {
            let name = beside(path, &format!(".before-upgrade-{}", backup::stamp()));
            let copy = backup_dir.zip(name.file_name()).map_or(name.clone(), |(dir, file)| dir.join(file));
            backup::back_up(location, &copy).await.context("could not back up the database before migrating it")?;
            tracing::info!("migrating the database; the old one is kept as {}", copy.display());
        }

        let writers = connect::writers(location).await?;
        let migrated = async {
            if location.is_postgres() {
                return migrator.run(&writers).await;
            }
            // sqlx makes processes that start together take turns only on PostgreSQL.
            let mut turn = writers.begin_with("BEGIN IMMEDIATE").await?;
            migrator.run(&mut *turn).await?;
            Ok(turn.commit().await?)
        };
        migrated.await.map_err(|error| match error {
            MigrateError::VersionMismatch(_) => {
                anyhow!(Fatal(format!("{location} was made by a Bullpen whose migrations differ from this one's.")))
            }
            error => anyhow!("could not migrate the database at {location}: {error}"),
        })?;
        let readers = connect::readers(location, &writers).await?;
        Ok(Self {
            readers,
            writers,
            queue: Default::default(),
            lanes: Default::default(),
            is_postgres: location.is_postgres(),
            _in_use: in_use,
        })
    }
}
