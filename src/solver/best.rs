//! The best play in a position, from a book or a search.

use super::symmetry::Relabelling;
use crate::game::{Clue, Code, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Best {
    pub(super) guess: Code,
    /// The guesses still to make, over all the secrets that fit.
    pub(super) total: u32,
    pub(super) exact: bool,
}

impl Best {
    /// Carries a book's advice over to a game whose clues are the book's under other names, if they
    /// are.
    pub(super) fn relabelled(self, rules: Rules, booked: &[Clue], played: &[Clue]) -> Option<Self> {
        if !booked
            .iter()
            .map(|clue| clue.feedback)
            .eq(played.iter().map(|clue| clue.feedback))
        {
            return None;
        }
        let pairs: Vec<_> = booked
            .iter()
            .zip(played)
            .map(|(from, to)| (from.guess, to.guess))
            .collect();
        Some(Self {
            guess: Relabelling::between(rules, &pairs)?.apply(self.guess),
            ..self
        })
    }
}
