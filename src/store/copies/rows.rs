//! Copying every row from one connection to another, of either engine, a few at a time.

use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::{Result, ensure};
use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryStreamExt};
use sqlx::AssertSqlSafe;

use super::catalogue::{Table, tables};
use crate::store::engine::connection::{Connection, UNHURRIED};
use crate::store::engine::error;
use crate::store::engine::sql::{Row, Statement, Value};

const ROWS_A_STATEMENT: usize = 200;

/// A row count and a checksum, neither of which depends on the rows' order.
#[derive(Default, PartialEq, Eq)]
struct Digest {
    rows: u64,
    sum: u64,
}

impl Digest {
    fn add(&mut self, row: &[Value]) {
        let mut hasher = DefaultHasher::new();
        row.hash(&mut hasher);
        self.rows += 1;
        self.sum = self.sum.wrapping_add(hasher.finish());
    }
}

/// From here on, the connection sees the database as it is now.
pub(super) async fn begin_snapshot(source: &mut Connection) -> error::Result<()> {
    match source {
        Connection::Sqlite(_) => source.execute("BEGIN").await,
        Connection::Postgres(_) => {
            source
                .execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
                .await?;
            source.execute(UNHURRIED).await
        }
    }
}

/// Both must be of this format, and in a transaction. It fails unless every table reads back the
/// same, or as soon as `may_go_on` does. Returns each table's row count.
pub(super) async fn copy_rows(
    source: &mut Connection,
    target: &mut Connection,
    format: i64,
    may_go_on: impl Fn() -> Result<()>,
) -> Result<Vec<(String, u64)>> {
    let mut counts = Vec::new();
    for table in tables(format).await?.into_iter().filter(Table::is_lasting) {
        let mut sent = Digest::default();
        let mut batches = rows_of(source, &table).try_chunks(ROWS_A_STATEMENT);
        while let Some(rows) = batches.try_next().await.map_err(|failed| failed.1)? {
            may_go_on()?;
            rows.iter().for_each(|row| sent.add(row));
            target.all(insert(target, &table, rows)).await?;
        }

        let mut arrived = Digest::default();
        let mut rows = rows_of(target, &table);
        while let Some(row) = rows.try_next().await? {
            arrived.add(&row);
        }
        ensure!(
            sent == arrived,
            "{} did not read back as it was written, so nothing was copied.",
            table.name
        );
        counts.push((table.name.clone(), sent.rows));
    }
    Ok(counts)
}

fn column_list(table: &Table) -> String {
    table
        .columns
        .iter()
        .map(|column| column.name.as_str())
        .collect::<Vec<_>>()
        .join(", ")
}

fn rows_of<'a>(
    connection: &'a mut Connection,
    table: &'a Table,
) -> BoxStream<'a, error::Result<Vec<Value>>> {
    let query = AssertSqlSafe(format!("SELECT {} FROM {}", column_list(table), table.name));
    let rows = match connection {
        Connection::Sqlite(connection) => sqlx::query(query)
            .fetch(connection)
            .map_ok(Row::from)
            .boxed(),
        Connection::Postgres(connection) => sqlx::query(query)
            .fetch(connection)
            .map_ok(Row::from)
            .boxed(),
    };
    // A NULL keeps its column's type, since PostgreSQL holds a statement to the types that it first
    // had.
    let values = |row: Row| {
        table
            .columns
            .iter()
            .enumerate()
            .map(|(at, it)| row.value_like(at, &it.null))
            .collect()
    };
    rows.map(move |row| values(row?)).boxed()
}

fn insert(target: &Connection, table: &Table, rows: Vec<Vec<Value>>) -> Statement {
    let placeholder = |number: usize| match target {
        // SQLite looks up each numbered one among all the others.
        Connection::Sqlite(_) => "?".to_owned(),
        Connection::Postgres(_) => format!("${number}"),
    };
    let placeholders: Vec<_> = (1..=rows.len() * table.columns.len())
        .map(placeholder)
        .collect();
    let tuples: Vec<_> = placeholders
        .chunks(table.columns.len())
        .map(|row| format!("({})", row.join(", ")))
        .collect();
    let text = format!(
        "INSERT INTO {} ({}) VALUES {}",
        table.name,
        column_list(table),
        tuples.join(", ")
    );
    Statement {
        text: text.into(),
        values: rows.into_iter().flatten().collect(),
    }
}
