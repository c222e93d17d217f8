//! Copying every row from one database to another, of either engine.

use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::{Result, ensure};
use futures_util::TryStreamExt;
use sqlx::any::{AnyRow, AnyTypeInfoKind};
use sqlx::{Any, AnyConnection, AssertSqlSafe, Column, Connection, Database, Row};

use super::inspect::connect_to_current;
use super::{Location, Store};

/// Every table with lasting data, each after those that it refers to.
pub(super) const TABLES: [&str; 10] =
    ["guilds", "players", "games", "teammates", "challenges", "dailies", "daily_marks", "totals", "actions", "seen"];
const ROWS_A_STATEMENT: usize = 200;

#[derive(Hash)]
enum Value {
    Number(Option<i64>),
    Text(Option<String>),
}

/// A row count and a checksum, neither of which depends on the rows' order.
#[derive(Default, PartialEq, Eq)]
struct Digest {
    rows: u64,
    sum: u64,
}

impl Digest {
    fn add(&mut self, row: &AnyRow) -> Result<Vec<Value>> {
        let value = |column: &<Any as Database>::Column| match column.type_info().kind() {
            AnyTypeInfoKind::Text => row.try_get(column.ordinal()).map(Value::Text),
            _ => row.try_get(column.ordinal()).map(Value::Number),
        };
        let values = row.columns().iter().map(value).collect::<sqlx::Result<Vec<_>>>()?;
        let mut hasher = DefaultHasher::new();
        values.hash(&mut hasher);
        self.rows += 1;
        self.sum = self.sum.wrapping_add(hasher.finish());
        Ok(values)
    }
}

/// Copies one snapshot in one transaction, which commits only if every table reads back the same.
/// Returns each table's row count.
pub(crate) async fn transfer(from: &Location, to: &Location) -> Result<Vec<(&'static str, u64)>> {
    let (mut source, target) = (connect_to_current(from).await?, Store::open(to, None).await?);
    let snapshot = if from.is_postgres() { "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" } else { "BEGIN" };
    let mut reading = source.begin_with(snapshot).await?;
    let mut writing = target.writers.begin().await?;
    for (location, connection) in [(from, &mut *reading), (to, &mut *writing)] {
        if location.is_postgres() {
            // Each side waits on the other for as long as a large table takes.
            sqlx::query("SET LOCAL idle_in_transaction_session_timeout = 0").execute(connection).await?;
        }
    }
    let occupied = sqlx::query("SELECT 1 FROM guilds LIMIT 1").fetch_optional(&mut *writing).await?.is_some();
    ensure!(!occupied, "the database at {to} is not empty, so nothing was copied. Transfer into a new one.");
    sqlx::query("DELETE FROM seen").execute(&mut *writing).await?;

    let mut counts = Vec::new();
    for table in TABLES {
        let sent = copy(table, &mut reading, &mut writing).await?;
        let mut arrived = Digest::default();
        let mut rows = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(&mut *writing);
        while let Some(row) = rows.try_next().await? {
            arrived.add(&row)?;
        }
        ensure!(sent == arrived, "{table} did not read back as it was written, so nothing was copied.");
        counts.push((table, sent.rows));
    }
    writing.commit().await?;
    drop(reading);
    source.close().await?;
    target.close().await;
    Ok(counts)
}

async fn copy(table: &str, from: &mut AnyConnection, to: &mut AnyConnection) -> Result<Digest> {
    let mut digest = Digest::default();
    let mut batches =
        sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(from).try_chunks(ROWS_A_STATEMENT);
    while let Some(rows) = batches.try_next().await.map_err(|failed| failed.1)? {
        let columns: Vec<_> = rows[0].columns().iter().map(Column::name).collect();
        let placeholders: Vec<_> = (1..=rows.len() * columns.len()).map(|number| format!("${number}")).collect();
        let tuples: Vec<_> = placeholders.chunks(columns.len()).map(|tuple| tuple.join(", ")).collect();
        let sql = format!("INSERT INTO {table} ({}) VALUES ({})", columns.join(", "), tuples.join("), ("));
        let mut insert = sqlx::query(AssertSqlSafe(sql));
        for row in &rows {
            for value in digest.add(row)? {
                insert = match value {
                    Value::Number(number) => insert.bind(number),
                    Value::Text(text) => insert.bind(text),
                };
            }
        }
        insert.execute(&mut *to).await?;
    }
    Ok(digest)
}
