//! Glicko-2, with each duel or puzzle as a rating period of its own.

use std::fmt;
use std::str::FromStr;

use jiff::SignedDuration;
use serde_with::{DeserializeFromStr, SerializeDisplay};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::difficulty::Difficulty;
use super::result::GameResult;
use crate::game::ids::GameId;

/// A player is listed from this many rated duels, against this many opponents.
pub(crate) const DUELS_FOR_RATING: i64 = 5;
pub(crate) const RIVALS_FOR_RATING: usize = 3;
/// And for this long after their last.
pub(crate) const DAYS_LISTED: i32 = 90;
/// Between the same two players, in any [`Meetings::DAY`].
const RATED_A_DAY: u32 = 3;
/// Figures are kept as whole numbers of this many parts, so that a recount starts each step from
/// what was stored.
const PARTS: f64 = 1e6;

/// One player's, in one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rating {
    value: i64,
    deviation: i64,
    volatility: i64,
    /// In points, by the latest game.
    pub(crate) change: i64,
    /// Their first few opponents, each as in [`Meetings::first`].
    rivals: [Option<GameId>; RIVALS_FOR_RATING],
}

/// What one side of a rated duel keeps. It needs nothing of the opponent's, which may be reset or
/// deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub(crate) struct Rated {
    rival: GameId,
    rivals_value: i64,
    rivals_deviation: i64,
    /// What the result showed.
    pub(crate) points: i64,
    pub(crate) change: i64,
}

/// The duels between two players.
pub(crate) struct Meetings {
    /// The id of the first, which tells an opponent from others without naming them.
    pub(crate) first: GameId,
    pub(crate) rated_lately: u32,
    /// They would pass for a new opponent, with no duels today.
    pub(crate) is_one_back_from_deletion: bool,
}

impl Meetings {
    /// Not the calendar's, which a change of zone could start afresh.
    pub(crate) const DAY: SignedDuration = SignedDuration::from_hours(24);
    /// After deleting one's data with a rated duel this recent.
    pub(crate) const TIME_UNRATED: SignedDuration = Self::DAY;

    pub(in crate::game) fn allow_a_rated_duel(&self) -> bool {
        self.rated_lately < RATED_A_DAY && !self.is_one_back_from_deletion
    }
}

impl Default for Rating {
    fn default() -> Self {
        Self::of(Glicko2Rating::new())
    }
}

impl Rating {
    pub(crate) fn points(self) -> i64 {
        (self.value as f64 / PARTS).round() as i64
    }

    pub(in crate::game) fn has_enough_rivals(self) -> bool {
        self.rivals.iter().all(Option::is_some)
    }

    pub(in crate::game) fn against(
        self,
        rival: Self,
        result: GameResult,
        first_meeting: GameId,
    ) -> Rated {
        let facing = Rated {
            rival: first_meeting,
            rivals_value: rival.value,
            rivals_deviation: rival.deviation,
            points: 0,
            change: 0,
        };
        let after = self.after(result, facing);
        Rated {
            points: after.points(),
            change: after.change,
            ..facing
        }
    }

    pub(in crate::game) fn after_puzzle(self, difficulty: Difficulty, is_win: bool) -> Self {
        /// Puzzles of one difficulty are not all alike.
        const DEVIATION: f64 = 100.0;
        let puzzle = Glicko2Rating {
            rating: difficulty.rating() as f64,
            deviation: DEVIATION,
            ..Glicko2Rating::new()
        };
        let outcome = if is_win {
            Outcomes::WIN
        } else {
            Outcomes::LOSS
        };
        self.moved(puzzle, outcome)
    }

    pub(in crate::game) fn after(self, result: GameResult, rated: Rated) -> Self {
        let outcome = match result {
            GameResult::Won => Outcomes::WIN,
            GameResult::Lost => Outcomes::LOSS,
            GameResult::Draw | GameResult::Void => Outcomes::DRAW,
        };
        let rival = Self {
            value: rated.rivals_value,
            deviation: rated.rivals_deviation,
            ..Self::default()
        };
        let mut rivals = self.rivals;
        if let Some(place) = rivals
            .iter_mut()
            .find(|place| place.is_none_or(|known| known == rated.rival))
        {
            *place = Some(rated.rival);
        }
        Self {
            rivals,
            ..self.moved(rival.glicko(), outcome)
        }
    }

    fn moved(self, rival: Glicko2Rating, outcome: Outcomes) -> Self {
        let (after, _) = glicko2(&self.glicko(), &rival, &outcome, &Glicko2Config::new());
        let after = Self::of(after);
        Self {
            change: after.points() - self.points(),
            ..after
        }
    }

    fn of(it: Glicko2Rating) -> Self {
        let [value, deviation, volatility] =
            [it.rating, it.deviation, it.volatility].map(|it| (it * PARTS).round() as i64);
        Self {
            value,
            deviation,
            volatility,
            change: 0,
            rivals: Default::default(),
        }
    }

    fn glicko(self) -> Glicko2Rating {
        let [rating, deviation, volatility] =
            [self.value, self.deviation, self.volatility].map(|it| it as f64 / PARTS);
        Glicko2Rating {
            rating,
            deviation,
            volatility,
        }
    }
}

// Each is stored as its numbers, with spaces between.

const MALFORMED: &str = "these are not the numbers of a rating";

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} {} {} {}",
            self.value, self.deviation, self.volatility, self.change
        )?;
        self.rivals
            .iter()
            .flatten()
            .try_for_each(|rival| write!(f, " {rival}"))
    }
}

impl FromStr for Rating {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let [
            value,
            deviation @ (1..),
            volatility @ (1..),
            change,
            ref rivals @ ..,
        ] = numbers(text)?[..]
        else {
            return Err(MALFORMED);
        };
        Ok(Self {
            value,
            deviation,
            volatility,
            change,
            rivals: std::array::from_fn(|at| rivals.get(at).copied().map(GameId)),
        })
    }
}

impl fmt::Display for Rated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} {} {} {} {}",
            self.rival, self.rivals_value, self.rivals_deviation, self.points, self.change
        )
    }
}

impl FromStr for Rated {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let [rival, rivals_value, rivals_deviation, points, change] = numbers(text)?[..] else {
            return Err(MALFORMED);
        };
        Ok(Self {
            rival: GameId(rival),
            rivals_value,
            rivals_deviation,
            points,
            change,
        })
    }
}

fn numbers(text: &str) -> Result<Vec<i64>, &'static str> {
    text.split(' ')
        .map(|number| number.parse().or(Err(MALFORMED)))
        .collect()
}
