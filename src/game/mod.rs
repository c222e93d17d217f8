//! The rules, with no I/O, clock or randomness of their own.

mod code;
mod points;
mod puzzle;
mod rules;
#[cfg(test)]
mod tests;
mod typing;

pub(crate) use code::{COLOURS, Code};
pub(crate) use points::{LOSS_COST, POINTS, full_points};
pub(crate) use puzzle::{AlreadyTried, GUESS_LIMIT, Puzzle};
pub(crate) use rules::{Clue, Feedback, Mode, Rules};
pub(crate) use typing::{BadCode, MAX_TYPED};
