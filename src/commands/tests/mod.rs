//! Conversations through the command layer, read as Discord would show them.

mod buttons;
mod coach;
mod daily;
mod duel;
#[allow(dead_code, reason = "shared with the end-to-end tests, which use the rest")]
#[path = "../../../tests/support/limits.rs"]
mod limits;
mod model;
mod moderation;
mod privacy;
mod released;
mod scores;
mod solo;
mod team;
mod world;

use futures_util::future::join_all;
use insta::assert_snapshot;
use world::{Member, Seen, World};

use super::*;
