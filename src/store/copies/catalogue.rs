//! The tables of each format, as its migrations make them.

use anyhow::Result;

use crate::store::engine::connect;
use crate::store::engine::location::Location;
use crate::store::engine::migrations::{migrate, up_to};
use crate::store::engine::sql::{Value, sql};

/// Their rows are about the running bots, and no copy needs them.
const PASSING: [&str; 3] = ["_sqlx_migrations", "health", "identifies"];

pub(in crate::store) struct Table {
    pub(in crate::store) name: String,
    pub(super) columns: Vec<Column>,
}

pub(super) struct Column {
    pub(super) name: String,
    /// NULL of its type.
    pub(super) null: Value,
}

impl Table {
    pub(in crate::store) fn is_lasting(&self) -> bool {
        !PASSING.contains(&self.name.as_str())
    }
}

/// Each comes after those that it refers to. They are read from a database made for the purpose, so
/// a table that an owner or an extension added to theirs is never among them.
pub(in crate::store) async fn tables(format: i64) -> Result<Vec<Table>> {
    let location = Location::memory();
    let mut model = connect::to_write(&location).await?;
    migrate(&mut model, &location, &up_to(format)).await?;
    let mut left: Vec<(Table, Vec<String>)> = Vec::new();
    for name in model
        .column::<String>(
            sql!("SELECT name FROM sqlite_schema WHERE type = 'table'"),
            "name",
        )
        .await?
    {
        let mut columns = Vec::new();
        for row in model
            .all(sql!("SELECT name, type FROM pragma_table_info($1)", name))
            .await?
        {
            let null = if row.get::<String>("type")? == "TEXT" {
                Value::Text(None)
            } else {
                Value::Number(None)
            };
            columns.push(Column {
                name: row.get("name")?,
                null,
            });
        }
        let parents = model
            .column(
                sql!(r#"SELECT "table" FROM pragma_foreign_key_list($1)"#, name),
                "table",
            )
            .await?;
        left.push((Table { name, columns }, parents));
    }
    model.close().await?;

    let mut ordered: Vec<Table> = Vec::new();
    while let Some(next) = left
        .iter()
        .position(|(_, parents)| parents.iter().all(|it| is_among(it, &ordered)))
    {
        ordered.push(left.remove(next).0);
    }
    anyhow::ensure!(
        left.is_empty(),
        "the tables of format {format} refer to each other in a circle"
    );
    Ok(ordered)
}

fn is_among(name: &str, tables: &[Table]) -> bool {
    tables.iter().any(|table| table.name == name)
}
