//! What the solver is asked to play.

use std::fmt;

use crate::game::{Board, Rules};

/// The most codes that the exact search takes on.
pub(super) const MOST_PROVED: usize = 10_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("these rules have {codes} codes, and an exact search takes at most {MOST_PROVED}")]
pub(crate) struct TooLarge {
    pub(super) codes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Variant {
    pub(crate) rules: Rules,
    /// Only a code that fits every clue may be guessed.
    pub(crate) is_hard: bool,
}

impl Variant {
    pub(super) fn check_provable(self) -> Result<(), TooLarge> {
        match self.rules.count() {
            ..=MOST_PROVED => Ok(()),
            codes => Err(TooLarge { codes }),
        }
    }
}

impl From<Rules> for Variant {
    fn from(rules: Rules) -> Self {
        Self {
            rules,
            is_hard: false,
        }
    }
}

impl From<&Board> for Variant {
    fn from(board: &Board) -> Self {
        Self {
            rules: board.rules(),
            is_hard: board.is_hard(),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hard = if self.is_hard { "-hard" } else { "" };
        write!(f, "{}{hard}", self.rules)
    }
}
