//! A strict stand-in for Discord on loopback, the real binary, and members who use it.

#![allow(
    dead_code,
    unused_imports,
    reason = "the tests and the benchmark each use a part"
)]

mod bot;
mod discord;
mod gateway;
mod guild;
pub(crate) mod limits;
mod member;
mod rest;
mod solver;
mod stored;
mod tls;

use std::time::Duration;

pub(crate) use bot::{Bot, Site, get, until};
pub(crate) use discord::{Discord, Failure, TOKEN, bot_user};
pub(crate) use guild::{OTHER_CHANNEL, PLAIN_ROLE};
pub(crate) use member::{CHANNEL, Member, Pending, Reply};
pub(crate) use solver::Solver;
pub(crate) use stored::{StoredGame, old_wins, stored_games};
pub(crate) use tls::Certificate;

/// With two shards, the first is on shard 0 and the second on shard 1.
pub(crate) const GUILDS: [u64; 2] = [1000 << 22, 1001 << 22];

/// SQL that counts `i` from 0, for a statement that makes many rows.
pub(crate) fn counting_to(end: u64) -> String {
    format!(
        "WITH RECURSIVE n(i) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT i + 1 FROM n
         WHERE i + 1 < {end})"
    )
}

/// How long anything may take before a test gives up on it. It measures nothing.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);
