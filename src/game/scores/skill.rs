//! The coach's verdict on a solved daily or contest game, which breaks ties.

use serde::{Deserialize, Serialize};

/// It is worked out after the game is saved, and away from the lock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Skill {
    #[default]
    Pending,
    TooShort,
    /// From 0 to 100.
    Of(u8),
}

impl Skill {
    /// What every ranking gives a game that was not solved.
    pub(crate) const UNSOLVED: Self = Self::Of(0);

    pub(crate) fn mark(self) -> Option<u8> {
        if let Self::Of(mark) = self {
            Some(mark)
        } else {
            None
        }
    }
}
