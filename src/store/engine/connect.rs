//! Connections to each engine, and what an owner can do when one fails.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use secrecy::{ExposeSecret, SecretString};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection as _};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, timeout};

use super::connection::{Connection, Pool};
use super::error::{Error, is_from_pooler};
use super::location::{Location, beside};
use crate::fault::{Fatal, check_folder, check_writable, unwritable};

const SQLITE_WRITER: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 16777216";
const BUSY_TIME: Duration = Duration::from_secs(10);
/// A process that freezes must not keep a server's lock for ever.
const POSTGRES: &str = "SET idle_in_transaction_session_timeout = '30s'; SET client_min_messages = warning";
const CONNECT_TIME: Duration = Duration::from_secs(5);

// SQLite's result codes.
const BUSY: u32 = 5;
const READ_ONLY: u32 = 8;
const CORRUPT: u32 = 11;
const CANNOT_OPEN: u32 = 14;
const NOT_A_DATABASE: u32 = 26;

/// SQLite's one writer, which also creates the file, or a connection to migrate PostgreSQL with.
pub(in crate::store) async fn to_write(location: &Location) -> Result<Connection> {
    let mut connection = connect(location, |sqlite| sqlite.create_if_missing(true)).await?;
    let set_up = if location.is_postgres() { POSTGRES } else { SQLITE_WRITER };
    // Of two processes that turn a file's log on at once, SQLite refuses one instead of making it wait.
    let began = Instant::now();
    while let Err(error) = connection.execute(set_up).await {
        if location.is_postgres() || sqlite_code(&error) != BUSY || began.elapsed() > BUSY_TIME {
            return Err(explain(error, location));
        }
        sleep(Duration::from_millis(20)).await;
    }
    Ok(connection)
}

/// Leaves a SQLite database as it finds it. A read-only connection would leave a new log file behind,
/// and any other would fold an existing one in.
pub(in crate::store) async fn to_read(location: &Location) -> Result<Connection> {
    connect(location, |sqlite| match location {
        Location::File(path) if beside(path, "-wal").exists() => sqlite.read_only(true),
        // Even reading needs a log, unless SQLite is told that nobody can be writing.
        Location::File(path) if check_folder(path.parent().unwrap_or(path)).and(check_writable(path)).is_err() => {
            sqlite.read_only(true).immutable(true)
        }
        _ => sqlite,
    })
    .await
}

/// SQLite's readers, or all of PostgreSQL's connections.
pub(in crate::store) async fn pool(location: &Location) -> Result<Pool> {
    let connecting = async {
        Ok(match options(location)? {
            Options::Postgres(options) => Pool::Postgres(
                PgPoolOptions::new()
                    .max_connections(10)
                    .acquire_timeout(CONNECT_TIME)
                    .after_connect(|it, _| Box::pin(async move { sqlx::raw_sql(POSTGRES).execute(it).await.map(drop) }))
                    // sqlx would wait for ever to take back a connection that has gone silent, as in a failover.
                    .after_release(|it, _| Box::pin(async { promptly(it.ping()).await.map(|()| true) }))
                    .connect_with(options)
                    .await?,
            ),
            Options::Sqlite(options) => {
                let options = options.pragma("query_only", "ON");
                Pool::Sqlite(Arc::new([options.connect().await?, options.connect().await?].map(Some).map(Mutex::new)))
            }
        })
    };
    connecting.await.map_err(|error: sqlx::Error| explain(error.into(), location))
}

enum Options {
    Sqlite(SqliteConnectOptions),
    Postgres(PgConnectOptions),
}

fn options(location: &Location) -> sqlx::Result<Options> {
    let sqlite = SqliteConnectOptions::new().busy_timeout(BUSY_TIME).disable_statement_logging();
    Ok(match location {
        // Unlike `:memory:`, this can be shared between connections.
        Location::Memory(number) => {
            Options::Sqlite(sqlite.filename(format!("/{number}")).vfs("memdb").create_if_missing(true))
        }
        // Absolute, so that SQLite cannot read a name as a `file:` URL.
        Location::File(path) => Options::Sqlite(sqlite.filename(std::path::absolute(path)?)),
        Location::Postgres(url) => Options::Postgres(postgres_options(url)?),
    })
}

fn postgres_options(url: &SecretString) -> sqlx::Result<PgConnectOptions> {
    // A stock PgBouncer refuses a client that asks for `extra_float_digits`, and no float is stored.
    Ok(url.expose_secret().parse::<PgConnectOptions>()?.extra_float_digits(None).disable_statement_logging())
}

async fn connect(
    location: &Location,
    adjust: impl FnOnce(SqliteConnectOptions) -> SqliteConnectOptions,
) -> Result<Connection> {
    let connecting = async {
        Ok(match options(location)? {
            Options::Sqlite(options) => Connection::Sqlite(adjust(options).connect().await?),
            Options::Postgres(options) => Connection::Postgres(options.connect().await?),
        })
    };
    promptly(connecting).await.map_err(|error| explain(error.into(), location))
}

async fn promptly<T>(work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    timeout(CONNECT_TIME, work).await.map_err(std::io::Error::from)?
}

pub(in crate::store) fn damaged(location: &Location) -> Fatal {
    Fatal(format!(
        "{location} is damaged or is not a SQLite database, and was left untouched. \
         `bullpen restore FILE` puts a backup in its place."
    ))
}

fn sqlite_code(error: &Error) -> u32 {
    error.code().parse::<u32>().unwrap_or_default() & 0xff
}

/// Says what an owner can do about a failure to connect.
pub(in crate::store) fn explain(error: Error, location: &Location) -> anyhow::Error {
    let Error::Database(cause) = &error else { return anyhow!("could not read {location}: {error}") };
    let code = error.code();
    if let Location::File(path) = location {
        return match sqlite_code(&error) {
            CORRUPT | NOT_A_DATABASE => damaged(location).into(),
            READ_ONLY | CANNOT_OPEN => unwritable(path, &error).into(),
            _ => anyhow!("could not open {location}: {error}. Check that the disk has room."),
        };
    }
    if is_from_pooler(cause) {
        return Fatal(format!("could not use {location}: {error}")).into();
    }
    if error.to_string().contains("certificate") {
        return Fatal(format!("could not trust {location}: {error}. Name its authority's certificate in sslrootcert."))
            .into();
    }
    // Class 28 is a refused login, and 3D a missing database.
    let is_setting = matches!(**cause, sqlx::Error::Configuration(_) | sqlx::Error::Tls(_));
    if is_setting || code.starts_with("28") || code.starts_with("3D") {
        Fatal(format!("could not use {location}: {error}. Check the user, password, database and sslmode.")).into()
    } else {
        anyhow!("could not reach {location}: {error}. Check that PostgreSQL is running there.")
    }
}
