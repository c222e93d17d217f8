//! The real binary, end to end. Discord is the stand-in in `support`, never the real one.

mod durability;
mod gateway;
mod operating;
mod playing;
mod replies;
mod scaling;
#[path = "../support/mod.rs"]
mod support;
mod terminal;

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use support::*;
