//! Explains what follows from some clues, in steps that a person can check, and sets puzzles.
//!
//! The solver counts the codes that fit, which proves a thing but tells a person nothing. This
//! reasons from facts instead. `sums` says what the clues and the rules are to it, and `deduction`
//! is the place to start reading. No I/O, clock, words or randomness of its own.

mod clash;
mod deduction;
mod explanation;
mod fact;
mod knowledge;
mod setter;
mod step;
mod sum;
mod sums;
mod supposing;
mod term;
#[cfg(test)]
mod tests;
mod trimming;

pub(crate) use clash::smallest_clash;
pub(crate) use explanation::{Explanation, explain, next_steps};
pub(crate) use fact::Fact;
pub(crate) use setter::set_puzzle;
pub(crate) use step::{Bound, Count, Premise, Reason, Step, grounds_of};
