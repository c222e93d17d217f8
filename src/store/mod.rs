//! All SQL, a file per subject. One set of queries serves SQLite and PostgreSQL.

mod actions;
mod backup;
mod calendar;
mod challenges;
mod columns;
mod dailies;
mod erasure;
mod games;
mod guilds;
mod location;
mod once;
mod open;
mod players;
mod ranking;
mod tally;
mod teams;
#[cfg(test)]
pub(crate) mod tests;
mod totals;
mod transfer;

use std::fs::File;
use std::sync::Arc;

use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, Transaction};

pub(crate) use actions::{Action, ActionKind};
pub(crate) use backup::{back_up, restore};
pub(crate) use calendar::{Calendar, Day, Period};
pub(crate) use challenges::Challenge;
pub(crate) use columns::{ChannelId, GameId, GuildId, PlayerId, RoleId};
pub(crate) use games::{DuelResult, Game, Kind, State};
pub(crate) use guilds::Guild;
pub(crate) use location::Location;
pub(crate) use open::inspect;
pub(crate) use ranking::{Record, Standing};
pub(crate) use tally::{Board, GAMES_FOR_AVERAGE, Track};
pub(crate) use transfer::transfer;

pub(crate) type Result<T> = sqlx::Result<T>;

/// An open, migrated database. Clones share its connections.
#[derive(Clone)]
pub(crate) struct Store {
    readers: AnyPool,
    writers: AnyPool,
    is_postgres: bool,
    /// Tells `restore` that the file is in use.
    _in_use: Option<Arc<File>>,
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

    pub(crate) async fn ping(&self) -> Result<()> {
        sqlx::query("SELECT 1 FROM guilds LIMIT 1").execute(&self.readers).await.map(drop)
    }

    /// The last connection to close folds SQLite's log into the database file.
    pub(crate) async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

/// Access to one server's rows. It holds at most one connection, so sessions cannot deadlock on the
/// pools, and dropping it undoes whatever was not committed.
pub(crate) struct Session {
    store: Store,
    guild: GuildId,
    link: Link,
}

enum Link {
    Idle,
    Reading(PoolConnection<Any>),
    Writing(Transaction<'static, Any>),
}

impl Session {
    /// Begins a transaction that excludes every other writer to this server, in any process.
    pub(crate) async fn lock(&mut self) -> Result<()> {
        if self.is_locked() {
            return Ok(());
        }
        self.link = Link::Idle;
        self.link = Link::Writing(if self.store.is_postgres {
            let mut transaction = self.store.writers.begin().await?;
            sqlx::query("SELECT 1 FROM pg_advisory_xact_lock($1)").bind(self.guild).execute(&mut *transaction).await?;
            transaction
        } else {
            self.store.writers.begin_with("BEGIN IMMEDIATE").await?
        });
        Ok(())
    }

    pub(crate) fn is_locked(&self) -> bool {
        matches!(self.link, Link::Writing(_))
    }

    /// Makes any changes durable, and lets go of the lock and the connection.
    pub(crate) async fn commit(&mut self) -> Result<()> {
        match std::mem::replace(&mut self.link, Link::Idle) {
            Link::Writing(transaction) => transaction.commit().await,
            _ => Ok(()),
        }
    }

    async fn reader(&mut self) -> Result<&mut AnyConnection> {
        if matches!(self.link, Link::Idle) {
            self.link = Link::Reading(self.store.readers.acquire().await?);
        }
        match &mut self.link {
            Link::Reading(connection) => Ok(connection),
            Link::Writing(transaction) => Ok(transaction),
            Link::Idle => Err(sqlx::Error::PoolClosed),
        }
    }

    fn writer(&mut self) -> Result<&mut AnyConnection> {
        match &mut self.link {
            Link::Writing(transaction) => Ok(transaction),
            _ => Err(sqlx::Error::InvalidArgument("a write without the server's lock".into())),
        }
    }
}
