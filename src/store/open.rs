//! Checking, connecting to and migrating a database.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{AnyConnection, ConnectOptions, Connection};
use tokio::time::timeout;

use super::location::beside;
use super::{Location, Store, backup};
use crate::fault::{Fatal, check_folder, check_writable, unwritable};

pub(super) static MIGRATOR: Migrator = sqlx::migrate!();

const SQLITE_WRITER: &str = "PRAGMA busy_timeout = 10000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 16777216";
const SQLITE_READER: &str = "PRAGMA busy_timeout = 10000; PRAGMA query_only = ON";
/// A process that freezes must not keep a server's lock for ever.
const POSTGRES: &str = "SET idle_in_transaction_session_timeout = '30s'; SET client_min_messages = warning";
const CONNECT_TIME: Duration = Duration::from_secs(5);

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

        let options = options(location, "rwc")?;
        let connect = async |pool: AnyPoolOptions, set_up: &'static str| {
            let pool = pool.after_connect(move |connection, _| {
                Box::pin(async move { sqlx::raw_sql(set_up).execute(connection).await.map(drop) })
            });
            pool.connect_with(options.clone()).await.map_err(|error| explain(error, location))
        };
        // Kept for good, because a database in memory dies with its connection.
        let sqlite = AnyPoolOptions::new().test_before_acquire(false).idle_timeout(None).max_lifetime(None);
        let writers = if location.is_postgres() {
            // sqlx would wait for ever to take back a connection that has gone silent, as in a failover.
            let pool = AnyPoolOptions::new().after_release(|connection, _| {
                Box::pin(async {
                    timeout(CONNECT_TIME, connection.ping())
                        .await
                        .unwrap_or(Err(sqlx::Error::PoolTimedOut))
                        .map(|()| true)
                })
            });
            connect(pool.max_connections(10).acquire_timeout(CONNECT_TIME), POSTGRES).await?
        } else {
            connect(sqlite.clone().max_connections(1), SQLITE_WRITER).await?
        };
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
        let readers = match location {
            Location::File(_) => connect(sqlite.max_connections(2), SQLITE_READER).await?,
            _ => writers.clone(),
        };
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

/// Checks a database without changing it. False if there is none yet.
pub(crate) async fn inspect(location: &Location) -> Result<bool> {
    Ok(version(location, &MIGRATOR).await?.is_some())
}

/// A new database beside old backups most likely means a lost one, and in a week it would replace them all.
pub(crate) fn refuse_if_lost(location: &Location, backup_dir: Option<&Path>) -> Result<(), Fatal> {
    let Some(dir) = backup_dir.filter(|_| !location.is_postgres()) else { return Ok(()) };
    let is_backup = |file: std::fs::DirEntry| backup::is_daily_backup(&file.file_name().to_string_lossy());
    if !std::fs::read_dir(dir).into_iter().flatten().flatten().any(is_backup) {
        return Ok(());
    }
    Err(Fatal(format!(
        "{location} is missing or empty, but {} holds backups. \
         Put one back with `bullpen restore FILE`, or move them away to start afresh.",
        dir.display()
    )))
}

/// Whether a Bullpen has this SQLite file open.
pub(crate) fn is_in_use(location: &Location) -> bool {
    let Location::File(path) = location else { return false };
    File::open(beside(path, ".lock")).is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
}

/// Connects to read a database of exactly this version's format.
pub(super) async fn connect_to_current(location: &Location) -> Result<AnyConnection> {
    match version(location, &MIGRATOR).await? {
        None => bail!("there is no Bullpen database at {location}."),
        Some(version) if version < latest(&MIGRATOR) => {
            bail!("{location} is from an older Bullpen. Serve from it once, to upgrade it.")
        }
        Some(_) => connect_to_read(location).await,
    }
}

/// The last migration applied to a database that is sound and that this version can use.
async fn version(location: &Location, migrator: &Migrator) -> Result<Option<i64>> {
    if matches!(location, Location::File(path) if !path.exists()) {
        return Ok(None);
    }
    let mut connection = connect_to_read(location).await?;
    let mut column = async |sql: &'static str| {
        let rows = sqlx::query_scalar::<_, String>(sql).fetch_all(&mut connection).await;
        rows.map_err(|error| explain(error, location))
    };
    let tables = if location.is_postgres() {
        column("SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()").await?
    } else if column("PRAGMA quick_check(1)").await? == ["ok"] {
        column("SELECT name FROM sqlite_schema WHERE type = 'table'").await?
    } else {
        bail!(damaged(location));
    };
    let has = |table: &str| tables.iter().any(|name| name == table);
    let version = if has("_sqlx_migrations") && has("guilds") {
        column("SELECT CAST(COALESCE(MAX(version), 0) AS TEXT) FROM _sqlx_migrations").await?.concat().parse().ok()
    } else if tables.iter().all(|name| name == "_sqlx_migrations") {
        let may_create = "SELECT 'no' WHERE NOT COALESCE(has_schema_privilege(current_schema(), 'CREATE'), false)";
        if location.is_postgres() && !column(may_create).await?.is_empty() {
            bail!(Fatal(format!("this user may not create tables in {location}. Make it the database's owner.")));
        }
        None
    } else {
        bail!(Fatal(format!("{location} is another program's database. Give Bullpen one of its own.")));
    };
    connection.close().await?;
    if version > Some(latest(migrator)) {
        bail!(Fatal(format!(
            "the database at {location} is from a newer Bullpen, and was left untouched. \
             Run that version, or restore the backup that it made before upgrading."
        )));
    }
    Ok(version)
}

fn latest(migrator: &Migrator) -> i64 {
    migrator.iter().map(|migration| migration.version).max().unwrap_or_default()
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
    let options = options(location, mode)?;
    let connected = timeout(CONNECT_TIME, options.connect()).await;
    connected.unwrap_or(Err(sqlx::Error::PoolTimedOut)).map_err(|error| explain(error, location))
}

fn options(location: &Location, mode: &str) -> Result<AnyConnectOptions> {
    sqlx::any::install_default_drivers();
    let options: AnyConnectOptions = location.url(mode).parse().map_err(|error| explain(error, location))?;
    Ok(options.disable_statement_logging())
}

/// Takes the lock beside a SQLite file: shared by those who use it, and sole for `restore`.
pub(super) fn use_file(path: &Path, lock: fn(&File) -> Result<(), TryLockError>) -> Result<File> {
    let folder = path.parent().unwrap_or(path);
    check_folder(folder)?;
    std::fs::create_dir_all(folder).map_err(|error| unwritable(folder, &error))?;
    // One that another user made can still be locked, by opening it to read.
    let name = beside(path, ".lock");
    let file = File::create(&name).or_else(|_| File::open(&name)).map_err(|error| unwritable(&name, &error))?;
    match lock(&file) {
        Err(TryLockError::WouldBlock) => bail!("{} is in use by another Bullpen. Stop that one first.", path.display()),
        // Some network file systems have no locks, and the bot can do without this one.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

fn damaged(location: &Location) -> Fatal {
    Fatal(format!(
        "{location} is damaged or is not a SQLite database, and was left untouched. \
         `bullpen restore FILE` puts a backup in its place."
    ))
}

/// Says what an owner can do about a failure to connect.
fn explain(error: sqlx::Error, location: &Location) -> anyhow::Error {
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
