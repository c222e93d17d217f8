//! A connection or a pool of either engine.

use std::sync::Arc;

use sqlx::{Connection as _, PgConnection, PgPool, SqliteConnection};
use tokio::sync::Mutex;

use super::advice::is_busy;
use super::error::{Error, Result};
use super::location::Location;
use super::sql::{Column, Row, Sink, Statement};

/// For a transaction on PostgreSQL that takes as long as a large table does, whatever limits its
/// user has.
pub(in crate::store) const UNHURRIED: &str = "SET LOCAL statement_timeout = 0;
    SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0";
/// A key in two parts can be no place's.
const ALONE: &str = "SELECT pg_advisory_xact_lock(1651862636, 2)";

pub(in crate::store) enum Connection {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

#[derive(Clone)]
pub(in crate::store) enum Pool {
    /// Not sqlx's pool, which wakes a connection's thread once more after every query. Each is
    /// `None` once closed.
    Sqlite(Arc<[Mutex<Option<SqliteConnection>>; 2]>),
    Postgres(PgPool),
}

impl Connection {
    /// One statement or several, with no values.
    pub(in crate::store) async fn execute(&mut self, script: &'static str) -> Result<()> {
        match self {
            Self::Sqlite(connection) => _ = sqlx::raw_sql(script).execute(connection).await?,
            Self::Postgres(connection) => _ = sqlx::raw_sql(script).execute(connection).await?,
        }
        Ok(())
    }

    /// See [`Statement::run`].
    pub(in crate::store) async fn run(
        &mut self,
        statement: Statement,
        sink: Sink<'_>,
    ) -> std::result::Result<(), (Error, usize)> {
        match self {
            Self::Sqlite(connection) => statement.run(connection, sink).await,
            Self::Postgres(connection) => statement.run(connection, sink).await,
        }
    }

    pub(in crate::store) async fn all(&mut self, statement: Statement) -> Result<Vec<Row>> {
        let mut rows = Vec::new();
        self.run(statement, &mut |row| rows.push(row))
            .await
            .map_err(|(error, _)| error)?;
        Ok(rows)
    }

    /// One column of every row.
    pub(in crate::store) async fn column<T: Column>(
        &mut self,
        query: Statement,
        name: &'static str,
    ) -> Result<Vec<T>> {
        self.all(query)
            .await?
            .iter()
            .map(|row| row.get(name))
            .collect()
    }

    /// Begins a transaction that changes the schema, once no other process is in one.
    pub(in crate::store) async fn begin_alone(&mut self, location: &Location) -> Result<()> {
        if location.is_postgres() {
            self.execute("BEGIN").await?;
            self.execute(UNHURRIED).await?;
            return self.execute(ALONE).await;
        }
        loop {
            match self.execute("BEGIN IMMEDIATE").await {
                Err(error) if is_busy(&error, location) => {
                    tracing::info!("waiting for another user of {location}")
                }
                begun => return begun,
            }
        }
    }

    pub(in crate::store) async fn close(self) -> Result<()> {
        Ok(match self {
            Self::Sqlite(connection) => connection.close().await,
            Self::Postgres(connection) => connection.close().await,
        }?)
    }
}

impl Pool {
    pub(in crate::store) async fn run(&self, statement: Statement, sink: Sink<'_>) -> Result<()> {
        let ran = match self {
            Self::Sqlite(pair) => {
                let mut free =
                    tokio::select! { biased; it = pair[0].lock() => it, it = pair[1].lock() => it };
                statement
                    .run(free.as_mut().ok_or(Error::CutOff)?, sink)
                    .await
            }
            Self::Postgres(pool) => statement.run(pool, sink).await,
        };
        ran.map_err(|(error, _)| error)
    }

    pub(in crate::store) async fn close(&self) {
        match self {
            Self::Sqlite(pair) => {
                for reader in pair.iter() {
                    if let Some(connection) = reader.lock().await.take() {
                        let _ = connection.close().await;
                    }
                }
            }
            Self::Postgres(pool) => pool.close().await,
        }
    }
}
