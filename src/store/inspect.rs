//! Judging a database before anything is written to it.

use std::path::Path;

use anyhow::{Result, bail};
use sqlx::migrate::Migrator;
use sqlx::{AnyConnection, Connection};

use super::connect::{connect_to_read, damaged, explain};
use super::open::MIGRATOR;
use super::{Location, backup};
use crate::fault::Fatal;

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
pub(super) async fn version(location: &Location, migrator: &Migrator) -> Result<Option<i64>> {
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

pub(super) fn latest(migrator: &Migrator) -> i64 {
    migrator.iter().map(|migration| migration.version).max().unwrap_or_default()
}
