//! What a finished game counts as.

use super::duel_result::DuelResult;
use super::rating::Rated;
use super::skill::Skill;
use crate::game::places::calendar::Day;
use crate::game::rules::modes::Mode;

/// In the order that a board offers them.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumIter,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Kind {
    Solo,
    Daily,
    Duel,
    Contest,
    Team,
}

impl Kind {
    /// Whether a win is given a [`Skill`].
    pub(crate) fn is_judged(self) -> bool {
        match self {
            Self::Daily | Self::Contest => true,
            Self::Solo | Self::Duel | Self::Team => false,
        }
    }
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
    /// One of `rounds` games.
    Contest {
        number: u32,
        rounds: u32,
        cost: u32,
        skill: Skill,
        was_guessed_in: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DailyResult {
    /// One that is late keeps a streak, but is unsolved in the tables.
    Solved {
        guesses: u32,
        skill: Skill,
        is_late: bool,
    },
    Unsolved,
    Void,
}

impl DailyResult {
    /// Its guesses and Skill, if it was solved on its own day.
    pub(crate) fn on_its_day(self) -> Option<(u32, Skill)> {
        if let Self::Solved { guesses, skill, is_late: false } = self { Some((guesses, skill)) } else { None }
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
