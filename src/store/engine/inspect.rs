//! Judging a database before anything is written to it.

use anyhow::{Result, bail};
use sqlx::migrate::Migrator;

use super::connect::{self, damaged, explain};
use super::file::check_place;
use super::location::Location;
use super::migrations::{MIGRATOR, latest};
use super::sql::sql;
use crate::fault::Fatal;

/// Checks a database without changing it. False if there is none yet.
pub(crate) async fn inspect(location: &Location) -> Result<bool> {
    if location.is_postgres() {
        // A pooler in transaction mode shows itself only to a second client.
        version(location, &MIGRATOR).await?;
    }
    Ok(version(location, &MIGRATOR).await?.is_some())
}

/// The last migration applied to a database that is sound and that this version can use.
pub(in crate::store) async fn version(location: &Location, migrator: &Migrator) -> Result<Option<i64>> {
    if let Location::File(path) = location {
        check_place(path)?;
        if !path.exists() {
            return Ok(None);
        }
    }
    let mut connection = connect::to_read(location).await?;
    let mut found = async |query: &'static str| {
        let rows = connection.all(sql!(query)).await;
        let column = rows.and_then(|rows| rows.iter().map(|row| row.get("found")).collect());
        column.map_err(|error| explain(error, location))
    };
    let tables: Vec<String> = if location.is_postgres() {
        found("SELECT CAST(tablename AS TEXT) AS found FROM pg_tables WHERE schemaname = current_schema()").await?
    } else if found("SELECT quick_check AS found FROM pragma_quick_check LIMIT 1").await? == ["ok"] {
        found("SELECT name AS found FROM sqlite_schema WHERE type = 'table'").await?
    } else {
        bail!(damaged(location));
    };
    let has = |table: &str| tables.iter().any(|name| name == table);
    let checksums = if has("_sqlx_migrations") && has("guilds") {
        found(match location.is_postgres() {
            true => "SELECT encode(checksum, 'hex') AS found FROM _sqlx_migrations ORDER BY version",
            false => "SELECT lower(hex(checksum)) AS found FROM _sqlx_migrations ORDER BY version",
        })
        .await?
    } else if tables.iter().all(|name| name == "_sqlx_migrations") {
        let may_create =
            "SELECT 'no' AS found WHERE NOT COALESCE(has_schema_privilege(current_schema(), 'CREATE'), false)";
        if location.is_postgres() && !found(may_create).await?.is_empty() {
            bail!(Fatal(format!("this user may not create tables in {location}. Make it the database's owner.")));
        }
        Vec::new()
    } else {
        bail!(Fatal(format!("{location} is another program's database. Give Bullpen one of its own.")));
    };
    connection.close().await?;
    let version = checksums.len() as i64;
    if version > latest(migrator) {
        bail!(Fatal(format!(
            "the database at {location} is from a newer Bullpen, and was left untouched. \
             Run that version, or restore the backup that it made before upgrading."
        )));
    }
    if let Some((edited, _)) = migrator.iter().zip(&checksums).find(|(ours, stored)| hex(&ours.checksum) != **stored) {
        bail!(Fatal(format!(
            "{location} was made by a Bullpen whose migration {} differs from this one's. \
             Build with that file as it was, including its line endings, and make changes in a new one.",
            edited.version
        )));
    }
    Ok((version > 0).then_some(version))
}

pub(in crate::store) fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
