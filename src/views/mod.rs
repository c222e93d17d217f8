//! What each reply shows, a file for each feature, with the buttons that the feature puts on it.
//!
//! A view chooses messages from `locales/` and lays them out. It never writes a word itself.

pub(crate) mod archive;
pub(crate) mod board;
pub(crate) mod botguess;
mod chart;
mod common;
pub(crate) mod contest;
pub(crate) mod daily;
pub(crate) mod duel;
pub(crate) mod explanation;
mod formats;
pub(crate) mod giveup;
pub(crate) mod guess;
pub(crate) mod help;
pub(crate) mod hidden;
pub(crate) mod hint;
pub(crate) mod inspect;
pub(crate) mod keypad;
pub(crate) mod leaderboard;
mod log;
pub(crate) mod look;
pub(crate) mod morning;
pub(crate) mod newgame;
mod parts;
pub(crate) mod privacy;
pub(crate) mod puzzle;
mod race;
pub(crate) mod refusal;
pub(crate) mod resetgame;
pub(crate) mod resetscores;
pub(crate) mod review;
pub(crate) mod settings;
mod standings;
pub(crate) mod stats;
mod steps;
pub(crate) mod team;
#[cfg(test)]
mod tests;
pub(crate) mod turns;

pub(crate) use chart::BestPlay;
pub(crate) use common::choice_name;
pub(crate) use formats::look_of;
pub(crate) use parts::button::{Button, Control, Tone};
pub(crate) use parts::message::{
    Attachment, Brief, Chart, Earlier, Form, Message, Spread, TrendLine,
};
pub(crate) use parts::text::{
    Arg, GuessRow, Icon, Line, Phrase, Span, Unloaded, fitted, say, spans, user,
};
pub(crate) use steps::narrator::Narrator;
