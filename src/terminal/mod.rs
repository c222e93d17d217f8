//! The terminal front end: lines become requests, and replies become text.

mod console;
mod parse;
mod render;
mod sitting;

pub(crate) use console::is_interactive;
#[cfg(test)]
pub(crate) use parse::{command, person};
pub(crate) use sitting::{Sitting, print};
