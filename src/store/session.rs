//! One caller's hold on the database.

use std::sync::Arc;

use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, Transaction};
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::batch::Turn;
use super::{GuildId, Result, Store};

/// Access to one server's rows. It holds at most one connection, so sessions cannot deadlock on the
/// pools, and dropping it undoes whatever was not committed.
pub(crate) struct Session {
    pub(super) guild: GuildId,
    store: Store,
    link: Link,
}

enum Link {
    Idle,
    Reading(PoolConnection<Any>),
    Postgres { transaction: Transaction<'static, Any>, _lane: OwnedMutexGuard<()> },
    Sqlite(Turn),
}

/// Where a server's writers wait for PostgreSQL before they take a connection, so that one busy server
/// cannot hold the whole pool.
#[derive(Clone)]
pub(super) struct Lanes(Arc<[Arc<Mutex<()>>]>);

impl Default for Lanes {
    fn default() -> Self {
        // A prime, so that the servers of one shard do not share a few lanes.
        Self((0..251).map(|_| Arc::default()).collect())
    }
}

impl Store {
    /// A session that can read until it is locked.
    pub(crate) fn session(&self, guild: GuildId) -> Session {
        Session { store: self.clone(), guild, link: Link::Idle }
    }

    /// A session that holds the server's write lock.
    pub(crate) async fn write(&self, guild: GuildId) -> Result<Session> {
        let mut session = self.session(guild);
        session.lock().await?;
        Ok(session)
    }
}

impl Session {
    /// Begins a transaction that excludes every other writer to this server, in any process.
    pub(crate) async fn lock(&mut self) -> Result<()> {
        if self.is_locked() {
            return Ok(());
        }
        self.link = Link::Idle;
        self.link = if self.store.is_postgres {
            let lanes = &self.store.lanes.0;
            let _lane = lanes[self.guild.0 as usize % lanes.len()].clone().lock_owned().await;
            let mut transaction = self.store.writers.begin().await?;
            sqlx::query("SELECT 1 FROM pg_advisory_xact_lock($1)").bind(self.guild).execute(&mut *transaction).await?;
            Link::Postgres { transaction, _lane }
        } else {
            Link::Sqlite(self.store.queue.turn(&self.store.writers).await?)
        };
        Ok(())
    }

    pub(crate) fn is_locked(&self) -> bool {
        matches!(self.link, Link::Postgres { .. } | Link::Sqlite(_))
    }

    /// Makes any changes durable, and lets go of the lock and the connection.
    pub(crate) async fn commit(&mut self) -> Result<()> {
        match std::mem::replace(&mut self.link, Link::Idle) {
            Link::Postgres { transaction, _lane } => transaction.commit().await,
            Link::Sqlite(turn) => turn.commit().await,
            Link::Idle | Link::Reading(_) => Ok(()),
        }
    }

    pub(super) async fn reader(&mut self) -> Result<&mut AnyConnection> {
        if matches!(self.link, Link::Idle) {
            self.link = Link::Reading(self.store.readers.acquire().await?);
        }
        match self.link {
            Link::Reading(ref mut connection) => Ok(connection),
            _ => self.writer(),
        }
    }

    pub(super) fn writer(&mut self) -> Result<&mut AnyConnection> {
        match &mut self.link {
            Link::Postgres { transaction, .. } => Ok(transaction),
            Link::Sqlite(turn) => Ok(turn.connection()),
            Link::Idle | Link::Reading(_) => {
                Err(sqlx::Error::InvalidArgument("a write without the server's lock".into()))
            }
        }
    }
}
