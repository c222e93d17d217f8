//! All SQL, a file per subject. One set of queries serves SQLite and PostgreSQL.

mod actions;
mod backup;
mod batch;
mod calendar;
mod challenges;
mod columns;
mod connect;
mod dailies;
mod erasure;
mod games;
mod guilds;
mod in_use;
mod inspect;
mod location;
mod once;
mod open;
mod players;
mod ranking;
mod session;
mod tally;
mod teams;
#[cfg(test)]
pub(crate) mod tests;
mod totals;
mod transfer;

use std::fs::File;
use std::sync::Arc;
use std::time::Duration;

use sqlx::AnyPool;

pub(crate) use actions::{Action, ActionKind};
pub(crate) use backup::{back_up, daily_backup_name, is_daily_backup, restore};
pub(crate) use calendar::{Calendar, Day, Period};
pub(crate) use challenges::Challenge;
pub(crate) use columns::{ChannelId, GameId, GuildId, PlayerId, RoleId};
pub(crate) use games::{DuelResult, Game, Kind, State};
pub(crate) use guilds::Guild;
pub(crate) use in_use::is_in_use;
pub(crate) use inspect::{inspect, refuse_if_lost};
pub(crate) use location::Location;
pub(crate) use ranking::{Record, Standing};
pub(crate) use session::Session;
pub(crate) use tally::{Board, GAMES_FOR_AVERAGE, Track};
pub(crate) use transfer::transfer;

pub(crate) type Result<T> = sqlx::Result<T>;

/// Gives up on background work whose database has gone silent, so that it lets go of its lock.
pub(crate) async fn bounded<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    within(Duration::from_secs(60), work).await
}

async fn within<T>(limit: Duration, work: impl Future<Output = Result<T>>) -> Result<T> {
    let timed_out = |_| Err(std::io::Error::from(std::io::ErrorKind::TimedOut).into());
    tokio::time::timeout(limit, work).await.unwrap_or_else(timed_out)
}

/// An open, migrated database. Clones share its connections.
#[derive(Clone)]
pub(crate) struct Store {
    readers: AnyPool,
    writers: AnyPool,
    queue: batch::Queue,
    lanes: session::Lanes,
    is_postgres: bool,
    /// Tells `restore` that the file is in use.
    _in_use: Option<Arc<File>>,
}

impl Store {
    pub(crate) async fn ping(&self) -> Result<()> {
        sqlx::query("SELECT 1 FROM guilds LIMIT 1").execute(&self.readers).await.map(drop)
    }

    /// The last connection to close folds SQLite's log into the database file.
    pub(crate) async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}
