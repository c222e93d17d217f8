//! A strict stand-in for Discord on loopback, the real binary, and members who use it.

#![allow(dead_code, unused_imports, reason = "the tests and the benchmark each use a part")]

mod bot;
mod discord;
mod gateway;
pub(crate) mod limits;
mod member;
mod rest;
mod solver;

use std::time::Duration;

pub(crate) use bot::{Bot, Site, until};
pub(crate) use discord::{Discord, Failure, TOKEN};
pub(crate) use member::{Member, Reply};
pub(crate) use solver::Solver;

/// With two shards, the first is on shard 0 and the second on shard 1.
pub(crate) const GUILDS: [u64; 2] = [1000 << 22, 1001 << 22];

/// How long anything may take before a test gives up on it. It measures nothing.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);
