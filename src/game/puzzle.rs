//! One secret and the attempts at it.

use std::fmt;

use super::{Clue, Code, LOSS_COST, Rules};

/// A game is lost after this many guesses.
pub(crate) const GUESS_LIMIT: usize = 50;

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub(crate) rules: Rules,
    pub(crate) secret: Code,
    pub(crate) guesses: Vec<Code>,
    /// Bit n is set if a hint was paid for after n guesses.
    pub(crate) hints: u64,
}

/// The code was already guess `number`.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct AlreadyTried {
    pub(crate) number: usize,
    pub(crate) clue: Clue,
}

impl Puzzle {
    pub(crate) fn new(rules: Rules, secret: Code) -> Self {
        Self { rules, secret, guesses: Vec::new(), hints: 0 }
    }

    pub(crate) fn guess(&mut self, code: Code) -> Result<(), AlreadyTried> {
        if let Some(at) = self.guesses.iter().position(|&tried| tried == code) {
            return Err(AlreadyTried { number: at + 1, clue: self.rules.clue(self.secret, code) });
        }
        self.guesses.push(code);
        Ok(())
    }

    pub(crate) fn clues(&self) -> Vec<Clue> {
        self.guesses.iter().map(|&guess| self.rules.clue(self.secret, guess)).collect()
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.guesses.last() == Some(&self.secret)
    }

    pub(crate) fn is_out_of_guesses(&self) -> bool {
        self.guesses.len() >= GUESS_LIMIT
    }

    /// A hint is free before the first guess, and where one has been paid for.
    pub(crate) fn hint_is_free(&self) -> bool {
        self.guesses.is_empty() || self.hints & (1 << self.guesses.len()) != 0
    }

    pub(crate) fn take_hint(&mut self) {
        if !self.hint_is_free() {
            self.hints |= 1 << self.guesses.len();
        }
    }

    pub(crate) fn paid_hints(&self) -> usize {
        self.hints.count_ones() as usize
    }

    /// What the game adds to an average if it ends now.
    pub(crate) fn cost(&self) -> u32 {
        if self.is_solved() { (self.steps() as u32).min(LOSS_COST) } else { LOSS_COST }
    }

    /// What the win pays, or what a win on the next guess would.
    pub(crate) fn prize(&self) -> u32 {
        self.rules.mode().points(self.steps() + usize::from(!self.is_solved()))
    }

    fn steps(&self) -> usize {
        self.guesses.len() + self.paid_hints()
    }
}

// By hand, so that a stray `{:?}` cannot put a live secret in a log.
impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzle").field("rules", &self.rules).finish_non_exhaustive()
    }
}
