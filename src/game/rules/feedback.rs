//! What a guess is told.

use super::code::Code;

/// Bulls and cows, or pluses and minuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Feedback {
    pub(crate) exact: u8,
    pub(crate) near: u8,
}

impl Feedback {
    /// As pluses and minuses: `+---`.
    pub(crate) fn marks(self) -> String {
        "+".repeat(self.exact.into()) + &"-".repeat(self.near.into())
    }

    /// The same with a mark for every place, so that it fills a column: `+-··`.
    pub(crate) fn padded_marks(self, length: u8) -> String {
        format!("{:·<1$}", self.marks(), length.into())
    }
}

/// A guess and the feedback that it got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    pub(crate) guess: Code,
    pub(crate) feedback: Feedback,
}
