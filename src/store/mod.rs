//! Rows to and from `game`'s types. One set of queries, in `tables/`, serves SQLite and PostgreSQL.

mod access;
mod copies;
mod engine;
mod finishes;
mod health;
mod open;
mod tables;
#[cfg(test)]
pub(crate) mod tests;
mod upgrade;
mod upkeep;

pub(crate) use access::{Reader, Store, Tx};
pub(crate) use copies::backup::{back_up, back_up_over};
pub(crate) use copies::restore::{Gap, Restore};
pub(crate) use copies::room::{check_room, check_room_for};
pub(crate) use copies::storage::{BackupDir, DEFAULT_FILE, OwnCopy, Storage};
pub(crate) use copies::transfer::transfer;
pub(crate) use engine::error::{Error, Result};
pub(crate) use engine::file::refuse_if_mounted_alone;
pub(crate) use engine::inspect::{Summary, inspect};
pub(crate) use engine::location::Location;
pub(crate) use tables::situation::Situation;
pub(crate) use tables::uptime::WellNote;
pub(crate) use tables::verdicts::Unjudged;
