//! What every kind of game shares: finding the right one, ending it, and drawing its board.

mod board;
pub(super) mod duels;
mod guesses;
mod seat;

pub(super) use board::streak;
pub(super) use guesses::{guess_lines, legend};
pub(super) use seat::{Seat, UNOPENED_DUEL, new_game, own_game, switch_to};
