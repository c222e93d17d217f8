//! Copying every row from one database to another, of either engine.

use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::{Context, Result, ensure};
use futures_util::{StreamExt, TryStreamExt};
use sqlx::AssertSqlSafe;

use crate::store::engine::connect;
use crate::store::engine::connection::Connection;
use crate::store::engine::file::use_file;
use crate::store::engine::inspect::version;
use crate::store::engine::location::Location;
use crate::store::engine::migrations::{MIGRATOR, migrate, up_to};
use crate::store::engine::sql::{Row, Statement, Value, sql};

/// Every table with lasting data, each after those that it refers to.
pub(in crate::store) const TABLES: [&str; 17] = [
    "places",
    "players",
    "games",
    "teammates",
    "challenges",
    "dailies",
    "daily_marks",
    "totals",
    "actions",
    "seen",
    "pings",
    "marks",
    "contests",
    "blocks",
    "outbox",
    "failures",
    "role_holders",
];
/// Format 1 has the first this many, and calls the very first `guilds`.
const TABLES_IN_FORMAT_1: usize = 10;
const ROWS_A_STATEMENT: usize = 200;
// For PostgreSQL. Each side waits on the other for as long as a large table takes.
const UNHURRIED: &str = "BEGIN; SET LOCAL idle_in_transaction_session_timeout = 0";
const SNAPSHOT: &str =
    "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL idle_in_transaction_session_timeout = 0";

/// A row count and a checksum, neither of which depends on the rows' order.
#[derive(Default, PartialEq, Eq)]
struct Digest {
    rows: u64,
    sum: u64,
}

impl Digest {
    fn add(&mut self, row: &Row) -> Result<Vec<Value>> {
        let (values, mut hasher) = (row.values()?, DefaultHasher::new());
        values.hash(&mut hasher);
        self.rows += 1;
        self.sum = self.sum.wrapping_add(hasher.finish());
        Ok(values)
    }
}

/// Copies one snapshot in one transaction, which commits only if every table reads back the same.
/// An older database is copied in its own format, and the copy is then migrated. Returns each table's row count.
pub(crate) async fn transfer(from: &Location, to: &Location) -> Result<Vec<(&'static str, u64)>> {
    let format = version(from, &MIGRATOR).await?.with_context(|| format!("there is no Bullpen database at {from}."))?;
    let _in_use = if let Location::File(path) = to { Some(use_file(path, File::try_lock_shared)?) } else { None };
    ensure!(
        version(to, &MIGRATOR).await? <= Some(format),
        "the database at {to} is not empty, or is of a newer format, so nothing was copied. Transfer into a new one."
    );
    let (mut source, mut target) = (connect::to_read(from).await?, connect::to_write(to).await?);
    migrate(&mut target, to, &up_to(format)).await?;
    let tables = if format == 1 { [&["guilds"], &TABLES[1..TABLES_IN_FORMAT_1]].concat() } else { TABLES.to_vec() };

    for (location, connection, begin) in [(from, &mut source, SNAPSHOT), (to, &mut target, UNHURRIED)] {
        connection.execute(if location.is_postgres() { begin } else { "BEGIN" }).await?;
    }
    let is_empty = target.all(sql!(format!("SELECT 1 FROM {} LIMIT 1", tables[0]))).await?.is_empty();
    ensure!(is_empty, "the database at {to} is not empty, so nothing was copied. Transfer into a new one.");
    // A bot that was only started on it may have left these, with no place.
    target.execute("DELETE FROM seen").await?;

    let mut counts = Vec::new();
    for table in tables {
        let (mut sent, mut arrived) = (Digest::default(), Digest::default());
        source
            .in_batches(table, async |rows| Ok(target.all(insert(table, &rows, &mut sent)?).await.map(drop)?))
            .await?;
        target.in_batches(table, async |rows| rows.iter().try_for_each(|row| arrived.add(row).map(drop))).await?;
        ensure!(sent == arrived, "{table} did not read back as it was written, so nothing was copied.");
        counts.push((table, sent.rows));
    }
    target.execute("COMMIT").await?;
    source.close().await?;
    migrate(&mut target, to, &MIGRATOR).await?;
    target.close().await?;
    Ok(counts)
}

fn insert(table: &str, rows: &[Row], digest: &mut Digest) -> Result<Statement> {
    let columns = rows.first().map(Row::columns).unwrap_or_default().join(", ");
    let mut insert = sql!(format!("INSERT INTO {table} ({columns}) VALUES "));
    for (number, row) in rows.iter().enumerate() {
        for (column, value) in digest.add(row)?.into_iter().enumerate() {
            let joint = match (number, column) {
                (0, 0) => "(",
                (_, 0) => "), (",
                _ => ", ",
            };
            insert.append(joint, Statement { text: "$1".into(), values: vec![value] });
        }
    }
    insert.append(")", sql!(""));
    Ok(insert)
}

impl Connection {
    async fn in_batches(&mut self, table: &str, mut take: impl AsyncFnMut(Vec<Row>) -> Result<()>) -> Result<()> {
        let all = || AssertSqlSafe(format!("SELECT * FROM {table}"));
        let rows = match self {
            Self::Sqlite(connection) => sqlx::query(all()).fetch(connection).map_ok(Row::from).boxed(),
            Self::Postgres(connection) => sqlx::query(all()).fetch(connection).map_ok(Row::from).boxed(),
        };
        let mut batches = rows.try_chunks(ROWS_A_STATEMENT);
        while let Some(batch) = batches.try_next().await.map_err(|failed| failed.1)? {
            take(batch).await?;
        }
        Ok(())
    }
}
