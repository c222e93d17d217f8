//! What a finished game counts as.

use super::calendar::Day;
use super::duel_result::DuelResult;
use super::rating::Rated;
use super::rules::Mode;

/// In the order that a board offers them.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Kind {
    Solo,
    Daily,
    Duel,
    Team,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    /// `cost` is what it adds to an average.
    Solo {
        mode: Mode,
        is_win: bool,
        cost: u32,
        points: u32,
    },
    Daily(Day, DailyResult),
    Duel(DuelResult, Option<Rated>),
    BotDuel(Level, DuelResult),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DailyResult {
    Solved { guesses: u32 },
    Unsolved,
    Void,
}

impl DailyResult {
    /// Ranks an unsolved daily after every solved one.
    pub(crate) const UNSOLVED_COST: u32 = 51;

    /// Where it ranks in its day's table, lowest first.
    pub(crate) fn cost(self) -> Option<u32> {
        match self {
            Self::Solved { guesses } => Some(guesses),
            Self::Unsolved => Some(Self::UNSOLVED_COST),
            Self::Void => None,
        }
    }
}

/// How well the bot plays in a duel.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::EnumString, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Level {
    Easy,
    Fair,
    Perfect,
}
