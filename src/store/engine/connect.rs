//! Connections to each engine.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use sqlx::ConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, timeout};

use super::advice::{explain, is_busy};
use super::connection::{Connection, Pool};
use super::location::Location;
use super::postgres_pool;
use crate::fault::{check_folder, check_writable};
use crate::paths::{beside, folder_of, followed};

/// On macOS a flush reaches the disk only with `fullfsync`.
const SQLITE_WRITER: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
    PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 16777216";
pub(super) const BUSY_TIME: Duration = Duration::from_secs(10);

/// SQLite's one writer, which also creates the file, or one connection to PostgreSQL.
pub(in crate::store) async fn to_write(location: &Location) -> Result<Connection> {
    let mut connection = connect(location, |sqlite| sqlite.create_if_missing(true)).await?;
    let set_up = if location.is_postgres() {
        postgres_pool::SESSION
    } else {
        SQLITE_WRITER
    };
    // Of two processes that turn a file's log on at once, SQLite refuses one instead of making it
    // wait.
    let began = Instant::now();
    while let Err(error) = connection.execute(set_up).await {
        if !is_busy(&error, location) || began.elapsed() > BUSY_TIME {
            return Err(explain(error, location));
        }
        sleep(Duration::from_millis(20)).await;
    }
    Ok(connection)
}

/// Leaves a SQLite database as it finds it. A read-only connection would leave a new log file
/// behind, and any other would fold an existing one in.
pub(in crate::store) async fn to_read(location: &Location) -> Result<Connection> {
    connect(location, |sqlite| match location {
        Location::File(path) if beside(&followed(path), "-wal").exists() => sqlite.read_only(true),
        // Even reading needs a log, unless SQLite is told that nobody can be writing.
        Location::File(path)
            if check_folder(folder_of(path))
                .and(check_writable(path))
                .is_err() =>
        {
            sqlite.read_only(true).immutable(true)
        }
        _ => sqlite,
    })
    .await
}

/// For a new SQLite file that is thrown away unless it is finished, and so needs no journal.
pub(in crate::store) async fn to_fill(path: &Path) -> Result<Connection> {
    let unguarded = |sqlite: SqliteConnectOptions| {
        sqlite
            .pragma("journal_mode", "OFF")
            .pragma("synchronous", "OFF")
    };
    connect(&Location::File(path.into()), unguarded).await
}

/// SQLite's readers, or all of PostgreSQL's connections. `first` is one that is open already.
pub(in crate::store) async fn pool(location: &Location, first: &mut Connection) -> Result<Pool> {
    if let Location::Postgres(url) = location {
        let pool = postgres_pool::open(url, first).await;
        return pool
            .map(Pool::Postgres)
            .map_err(|error| explain(error, location));
    }
    let reader =
        async || match connect(location, |sqlite| sqlite.pragma("query_only", "ON")).await? {
            Connection::Sqlite(connection) => anyhow::Ok(Mutex::new(Some(connection))),
            Connection::Postgres(_) => Ok(Mutex::new(None)),
        };
    Ok(Pool::Sqlite(Arc::new([reader().await?, reader().await?])))
}

async fn connect(
    location: &Location,
    adjust: impl FnOnce(SqliteConnectOptions) -> SqliteConnectOptions,
) -> Result<Connection> {
    let sqlite = SqliteConnectOptions::new()
        .busy_timeout(BUSY_TIME)
        .disable_statement_logging();
    let connecting = async {
        let sqlite = match location {
            Location::Postgres(url) => {
                return url.options.connect().await.map(Connection::Postgres);
            }
            // Unlike `:memory:`, this can be shared between connections.
            Location::Memory(number) => sqlite
                .filename(format!("/{number}"))
                .vfs("memdb")
                .create_if_missing(true),
            // Absolute, so that SQLite cannot read a name as a `file:` URL.
            Location::File(path) => sqlite.filename(std::path::absolute(path)?),
        };
        adjust(sqlite).connect().await.map(Connection::Sqlite)
    };
    let connected = timeout(postgres_pool::CONNECT_TIME, connecting).await;
    let connected = connected.unwrap_or_else(|late| Err(std::io::Error::from(late).into()));
    connected.map_err(|error| explain(error.into(), location))
}
