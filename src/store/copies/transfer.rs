//! Moving to another database, of either engine.

use anyhow::{Context, Result, ensure};

use super::catalogue::{Table, tables};
use super::rows::{begin_snapshot, copy_rows};
use crate::store::engine::connect;
use crate::store::engine::connection::Connection;
use crate::store::engine::inspect::{check_server, format_of};
use crate::store::engine::location::Location;
use crate::store::engine::migrations::{MIGRATOR, migrate, up_to};
use crate::store::engine::sql::sql;
use crate::store::engine::use_lock::{Use, lock_file, lock_file_if_any, lock_session};

/// Copies one snapshot in one transaction, which commits only if every table reads back the same.
/// Neither database may be in use. Returns each table's row count.
pub(crate) async fn transfer(from: &Location, to: &Location) -> Result<Vec<(String, u64)>> {
    let format = format_of(from, &MIGRATOR).await?;
    let format = format.with_context(|| format!("there is no Bullpen database at {from}."))?;
    let _source_file = if let Location::File(path) = from {
        lock_file_if_any(path)?
    } else {
        None
    };
    let mut source = connect::to_read(from).await?;
    lock_session(&mut source, from, Use::Sole).await?;

    let _target_file = if let Location::File(path) = to {
        Some(lock_file(path, Use::Sole)?)
    } else {
        None
    };
    let old_format = format_of(to, &MIGRATOR).await?;
    check_server(to).await?;
    let mut target = connect::to_write(to).await?;
    lock_session(&mut target, to, Use::Sole).await?;
    if let Some(old_format) = old_format {
        let places = if old_format == 1 { "guilds" } else { "places" };
        let is_empty = target
            .all(sql!(format!("SELECT 1 FROM {places} LIMIT 1")))
            .await?
            .is_empty();
        ensure!(
            is_empty,
            "the database at {to} is not empty, so nothing was copied. Transfer into a new one."
        );
    }

    let counts = replace_contents((&mut source, format), (&mut target, old_format), to).await?;
    source.close().await?;
    target.close().await?;
    Ok(counts)
}

/// Puts the source's rows in place of all that the target holds, in one transaction, and upgrades
/// them there. Each connection comes with its database's format.
pub(super) async fn replace_contents(
    (source, format): (&mut Connection, i64),
    (target, old_format): (&mut Connection, Option<i64>),
    location: &Location,
) -> Result<Vec<(String, u64)>> {
    begin_snapshot(source).await?;
    target.begin_alone(location).await?;
    if let Some(old_format) = old_format {
        let old = tables(old_format).await?;
        if old_format == format && location.is_postgres() {
            // The tables stay, and with them any grants and views that the owner has made.
            let names: Vec<_> = old
                .iter()
                .filter(|table| table.is_lasting())
                .map(|it| it.name.as_str())
                .collect();
            target
                .all(sql!(format!("TRUNCATE {}", names.join(", "))))
                .await?;
        } else {
            for Table { name, .. } in old.iter().rev() {
                target.all(sql!(format!("DROP TABLE {name}"))).await?;
            }
        }
    }
    migrate(target, location, &up_to(format)).await?;
    let counts = copy_rows(source, target, format, || Ok(())).await?;
    migrate(target, location, &MIGRATOR).await?;
    target.execute("COMMIT").await?;
    Ok(counts)
}
