//! Strategies, the exact search, and the coach's judgement of a game. No I/O, clock or randomness
//! of its own.
//!
//! `search` is the heart, and the place to start reading. docs/solver.md and docs/coach.md give the
//! overview.

mod authoring;
mod best;
mod books;
mod bounds;
mod cache;
mod duelling;
mod greedy;
mod kernel;
mod levels;
mod lookahead;
mod memo;
mod openings;
mod panel;
mod playouts;
mod position;
mod review;
mod search;
mod split;
mod strategy;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;
mod tree;
mod variant;

pub(crate) use authoring::write_book;
pub(crate) use books::{Book, best_distribution, is_proved};
pub(crate) use bounds::Objective;
pub(crate) use levels::bots_guess;
pub(crate) use position::{Hint, hint};
pub(crate) use review::{Review, Step, Verdict, is_quick_to_review, missed_code, review_board};
pub(crate) use search::prove;
pub(crate) use split::Split;
pub(crate) use strategy::{Player, Strategy, par};
pub(crate) use symmetry::any_relabelling;
pub(crate) use variant::Variant;
