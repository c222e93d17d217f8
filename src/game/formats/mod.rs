//! A type for each kind of game, and [`Game`] for any of them.

mod any;
mod contest_game;
mod daily;
mod duel;
mod moves;
mod solo;
mod team;

pub(crate) use any::Game;
pub(crate) use contest_game::ContestGame;
pub(crate) use daily::Daily;
pub(crate) use duel::{Audience, Duel, Fate, Side, Stage, Stakes, Style, Unrated, Urgency};
pub(crate) use solo::Solo;
pub(crate) use team::{Team, Teammate};
