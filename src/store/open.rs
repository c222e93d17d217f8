//! Opening a database: checks, an upgrade if it needs one, and connections.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::{Result, bail};
use sqlx::migrate::Migrator;

use super::access::{Store, Writer};
use super::copies::storage::Storage;
use super::engine::connection::Pool;
use super::engine::file::{OpenFiles, refuse_if_mounted_alone};
use super::engine::inspect::{check_server, format_of};
use super::engine::location::Location;
use super::engine::migrations::{MIGRATOR, latest};
use super::engine::sql::sql;
use super::engine::use_lock::{Use, lock_file, lock_session};
use super::engine::{connect, postgres, sqlite};
use super::upgrade::upgrade;
use crate::fault::check_writable;

impl Store {
    /// Creates the database if it is missing, and upgrades it if it is older.
    pub(crate) async fn open(storage: &Storage) -> Result<Self> {
        Self::open_with(storage, &MIGRATOR).await
    }

    /// For a subcommand that runs beside a bot, and so must neither create the database nor change
    /// its format.
    pub(crate) async fn open_existing(storage: &Storage) -> Result<Self> {
        let database = &storage.database;
        match format_of(database, &MIGRATOR).await? {
            None => bail!(
                "there is no database at {database}. Check DATABASE_URL and the working folder."
            ),
            Some(format) if format < latest(&MIGRATOR) => {
                bail!(
                    "{database} is from an older Bullpen. Start this version's bot once, which \
                     upgrades it."
                )
            }
            Some(_) => Self::open(storage).await,
        }
    }

    pub(super) async fn open_with(storage: &Storage, migrator: &Migrator) -> Result<Self> {
        let location = &storage.database;
        let in_use = match location {
            Location::File(path) => {
                refuse_if_mounted_alone(path)?;
                Some((path, lock_file(path, Use::Shared)?))
            }
            _ => None,
        };
        let format = format_of(location, migrator).await?;
        check_server(location).await?;
        if let Location::File(path) = location {
            check_writable(path)?;
        }
        storage.hide_from_others();

        let mut connection = connect::to_write(location).await?;
        lock_session(&mut connection, location, Use::Shared).await?;
        upgrade(&mut connection, storage, format, migrator).await?;
        let origin = rand::random::<i64>();
        connection
            .all(sql!(
                "INSERT INTO origin (one, id) VALUES (1, $1) ON CONFLICT DO NOTHING",
                origin
            ))
            .await?;
        // A kill may have come between an erasure and its wiping.
        let has_erased = AtomicBool::new(
            !connection
                .all(sql!("SELECT 1 FROM erasures LIMIT 1"))
                .await?
                .is_empty(),
        );
        let readers = connect::pool(location, &mut connection).await?;
        let writer = match &readers {
            Pool::Postgres(pool) => {
                connection.close().await?;
                Writer::Postgres(postgres::Writer::new(pool.clone()))
            }
            Pool::Sqlite(_) => Writer::Sqlite(sqlite::Writer::new(connection)),
        };
        let files = in_use.map(|(path, lock)| Arc::new((OpenFiles::at(path), lock)));
        Ok(Self {
            readers,
            writer,
            files,
            is_suspect: Arc::default(),
            has_erased: has_erased.into(),
            finishes: Arc::default(),
        })
    }
}
