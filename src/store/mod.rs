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

pub(crate) use access::{Reader, Store, Tx};
pub(crate) use copies::backup::{back_up, daily_backup_name, is_daily_backup, refuse_if_lost};
pub(crate) use copies::restore::restore;
pub(crate) use copies::transfer::transfer;
pub(crate) use engine::error::{Error, Result};
pub(crate) use engine::file::{is_in_use, refuse_if_mounted_alone};
pub(crate) use engine::inspect::inspect;
pub(crate) use engine::location::Location;
pub(crate) use tables::situation::Situation;
pub(crate) use tables::verdicts::Unjudged;
