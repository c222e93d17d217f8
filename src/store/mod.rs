//! All SQL, a file per subject. One set of queries serves SQLite and PostgreSQL.

mod actions;
mod backup;
mod batch;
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
mod session;
mod tally;
mod teams;
#[cfg(test)]
pub(crate) mod tests;
mod totals;
mod transfer;

use std::fs::File;
use std::sync::Arc;

use sqlx::AnyPool;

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
pub(crate) use session::Session;
pub(crate) use tally::{Board, GAMES_FOR_AVERAGE, Track};
pub(crate) use transfer::transfer;

pub(crate) type Result<T> = sqlx::Result<T>;

/// An open, migrated database. Clones share its connections.
#[derive(Clone)]
pub(crate) struct Store {
    readers: AnyPool,
    writers: AnyPool,
    queue: batch::Queue,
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
