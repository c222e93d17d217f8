//! What the solver is asked to play.

use std::fmt;

use crate::game::{Board, Rules};

/// The most codes that a table can number. A test holds the modes to it.
pub(super) const MAX_CODES: usize = 1 << 15;
/// With more codes than this, rules are *large*.
const MOST_IF_NOT_LARGE: usize = 10_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("these rules have {codes} codes, and an exact search takes at most {most}")]
pub(crate) struct TooLarge {
    pub(super) codes: usize,
    pub(super) most: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Variant {
    pub(crate) rules: Rules,
    /// Only a code that fits every clue may be guessed.
    pub(crate) is_hard: bool,
}

impl Variant {
    /// A large variant has no book for points or duels, and its openings are estimates.
    pub(super) fn is_large(self) -> bool {
        self.check_not_large().is_err()
    }

    pub(super) fn check_not_large(self) -> Result<(), TooLarge> {
        self.check_size(MOST_IF_NOT_LARGE)
    }

    /// Hard mode leaves so few guesses to try that even a large variant can be proved.
    pub(super) fn check_provable(self) -> Result<(), TooLarge> {
        if self.is_hard {
            self.check_size(MAX_CODES)
        } else {
            self.check_not_large()
        }
    }

    fn check_size(self, most: usize) -> Result<(), TooLarge> {
        let codes = self.rules.count();
        if codes > most {
            Err(TooLarge { codes, most })
        } else {
            Ok(())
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
