//! Connections to each engine, and what an owner can do when one fails.

use std::time::Duration;

use anyhow::{Result, anyhow};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::{AnyConnection, AnyPool, ConnectOptions, Connection};

use super::location::beside;
use super::{Location, within};
use crate::fault::{Fatal, check_folder, check_writable, unwritable};

const SQLITE_WRITER: &str = "PRAGMA busy_timeout = 10000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 16777216";
const SQLITE_READER: &str = "PRAGMA busy_timeout = 10000; PRAGMA query_only = ON";
/// A process that freezes must not keep a server's lock for ever.
const POSTGRES: &str = "SET idle_in_transaction_session_timeout = '30s'; SET client_min_messages = warning";
const CONNECT_TIME: Duration = Duration::from_secs(5);

pub(super) async fn writers(location: &Location) -> Result<AnyPool> {
    if !location.is_postgres() {
        return pool(sqlite(1), location, SQLITE_WRITER).await;
    }
    // sqlx would wait for ever to take back a connection that has gone silent, as in a failover.
    let postgres = AnyPoolOptions::new().after_release(|connection, _| {
        Box::pin(async { within(CONNECT_TIME, connection.ping()).await.map(|()| true) })
    });
    pool(postgres.max_connections(10).acquire_timeout(CONNECT_TIME), location, POSTGRES).await
}

/// Only a SQLite file has readers apart from its writer.
pub(super) async fn readers(location: &Location, writers: &AnyPool) -> Result<AnyPool> {
    match location {
        Location::File(_) => pool(sqlite(2), location, SQLITE_READER).await,
        _ => Ok(writers.clone()),
    }
}

/// Connections are kept for good, because a database in memory dies with its own.
fn sqlite(connections: u32) -> AnyPoolOptions {
    AnyPoolOptions::new().max_connections(connections).test_before_acquire(false).idle_timeout(None).max_lifetime(None)
}

async fn pool(pool: AnyPoolOptions, location: &Location, set_up: &'static str) -> Result<AnyPool> {
    let pool = pool.after_connect(move |connection, _| {
        Box::pin(async move { sqlx::raw_sql(set_up).execute(connection).await.map(drop) })
    });
    pool.connect_with(options(location, "rwc")?).await.map_err(|error| explain(error, location))
}

/// Leaves a SQLite database as it finds it. A read-only connection would leave a new log file behind,
/// and any other would fold an existing one in.
pub(super) async fn connect_to_read(location: &Location) -> Result<AnyConnection> {
    let mode = match location {
        Location::File(path) if beside(path, "-wal").exists() => "ro",
        // Even reading needs a log, unless SQLite is told that nobody can be writing.
        Location::File(path) if check_folder(path.parent().unwrap_or(path)).and(check_writable(path)).is_err() => {
            "ro&immutable=1"
        }
        _ => "rw",
    };
    within(CONNECT_TIME, options(location, mode)?.connect()).await.map_err(|error| explain(error, location))
}

fn options(location: &Location, mode: &str) -> Result<AnyConnectOptions> {
    sqlx::any::install_default_drivers();
    let options: AnyConnectOptions = location.url(mode).parse().map_err(|error| explain(error, location))?;
    Ok(options.disable_statement_logging())
}

pub(super) fn damaged(location: &Location) -> Fatal {
    Fatal(format!(
        "{location} is damaged or is not a SQLite database, and was left untouched. \
         `bullpen restore FILE` puts a backup in its place."
    ))
}

/// Says what an owner can do about a failure to connect.
pub(super) fn explain(error: sqlx::Error, location: &Location) -> anyhow::Error {
    let code = error.as_database_error().and_then(|error| error.code()).unwrap_or_default();
    if let Location::File(path) = location {
        const READ_ONLY: u32 = 8;
        const CORRUPT: u32 = 11;
        const CANNOT_OPEN: u32 = 14;
        const NOT_A_DATABASE: u32 = 26;
        return match code.parse::<u32>().unwrap_or_default() & 0xff {
            CORRUPT | NOT_A_DATABASE => damaged(location).into(),
            READ_ONLY | CANNOT_OPEN => unwritable(path, &error).into(),
            _ => anyhow!("could not open {location}: {error}. Check that the disk has room."),
        };
    }
    if error.to_string().contains("certificate") {
        return Fatal(format!("could not trust {location}: {error}. Name its authority's certificate in sslrootcert."))
            .into();
    }
    // Class 28 is a refused login, and 3D a missing database.
    let is_setting = matches!(error, sqlx::Error::Configuration(_) | sqlx::Error::Tls(_));
    if is_setting || code.starts_with("28") || code.starts_with("3D") {
        Fatal(format!("could not use {location}: {error}. Check the user, password, database and sslmode.")).into()
    } else {
        anyhow!("could not reach {location}: {error}. Check that PostgreSQL is running there.")
    }
}
