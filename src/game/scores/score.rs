//! What a finished game counts as. It is stored beside the game, and totals are made from it alone.

use serde::{Deserialize, Serialize};

use super::difficulty::Difficulty;
use super::rating::Rated;
use super::result::GameResult;
use super::skill::Skill;
use crate::game::places::calendar::Day;
use crate::game::rules::modes::Mode;

/// A variant for each thing that a game can count towards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Score {
    Points {
        mode: Mode,
        is_win: bool,
        /// What it adds to the mode's average. `None` keeps it out of that and of the statistics,
        /// as for a game that began with clues.
        cost: Option<u32>,
        points: u32,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        is_hard: bool,
    },
    /// The day's table, Skill and streaks.
    Daily(Day, DailyResult),
    /// The record of duels, and the rating.
    Duel(GameResult, Option<Rated>),
    BotDuel(Level, GameResult),
    /// One of `rounds` games.
    Contest {
        number: u32,
        rounds: u32,
        is_win: bool,
        cost: u32,
        skill: Skill,
        was_guessed_in: bool,
    },
    /// The puzzle rating.
    Puzzle {
        difficulty: Difficulty,
        is_win: bool,
    },
    /// The results of a hidden code. `None` if it was not found.
    Hidden {
        guesses: Option<u32>,
    },
    /// In the statistics of each who guessed.
    SharedWin {
        guesses: u32,
    },
}

impl Score {
    pub(crate) fn result(self) -> GameResult {
        let is_win = match self {
            Self::Duel(result, _) | Self::BotDuel(_, result) => return result,
            Self::Daily(_, DailyResult::Void) => return GameResult::Void,
            Self::Daily(_, result) => result.on_its_day().is_some(),
            Self::Points { is_win, .. }
            | Self::Contest { is_win, .. }
            | Self::Puzzle { is_win, .. } => is_win,
            Self::Hidden { guesses } => guesses.is_some(),
            Self::SharedWin { .. } => true,
        };
        if is_win {
            GameResult::Won
        } else {
            GameResult::Lost
        }
    }

    pub(crate) fn is_rated(self) -> bool {
        matches!(self, Self::Duel(_, Some(_)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DailyResult {
    /// One that is late keeps a streak, but is unsolved in the tables.
    Solved {
        guesses: u32,
        skill: Skill,
        is_late: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        predates_freezes: bool,
    },
    Unsolved,
    /// Its day is over and it is not. It is unsolved in the tables meanwhile, or walking away would
    /// beat giving up. It can still keep a streak.
    Overdue,
    Void,
}

impl DailyResult {
    /// Its guesses and Skill, if it was solved on its own day.
    pub(crate) fn on_its_day(self) -> Option<(u32, Skill)> {
        if let Self::Solved {
            guesses,
            skill,
            is_late: false,
            ..
        } = self
        {
            Some((guesses, skill))
        } else {
            None
        }
    }
}

/// How well the bot plays in a duel.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantNames,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Level {
    Easy,
    Fair,
    Perfect,
}
