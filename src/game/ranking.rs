//! The leaderboards: what each ranks, over which days, and in what order.

use std::ops::RangeInclusive;

use jiff::Timestamp;

use super::calendar::{Calendar, Day, Period};
use super::ids::PlayerId;
use super::rules::Mode;

/// An average is ranked from this many games.
pub(crate) const GAMES_FOR_AVERAGE: i64 = 5;

/// The leaderboards that a player can ask for.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum By {
    #[default]
    Points,
    Average,
    Daily,
    Streak,
    Duels,
    Rating,
}

impl By {
    pub(crate) fn has_modes(self) -> bool {
        self == Self::Average
    }

    pub(crate) fn has_periods(self) -> bool {
        !matches!(self, Self::Daily | Self::Streak | Self::Rating)
    }

    pub(crate) fn track(self, mode: Mode) -> Track {
        match self {
            Self::Points => Track::Points,
            Self::Average => Track::average(mode),
            Self::Daily => Track::Daily,
            Self::Streak => Track::Streak,
            Self::Duels => Track::Duels,
            Self::Rating => Track::Rating,
        }
    }
}

/// What is being totalled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Track {
    Points,
    Classic,
    Plusminus,
    Mastermind,
    Daily,
    Streak,
    BestStreak,
    Duels,
    Rating,
}

impl Track {
    /// The guesses behind this mode's average.
    pub(super) fn average(mode: Mode) -> Self {
        match mode {
            Mode::Classic => Self::Classic,
            Mode::Plusminus => Self::Plusminus,
            Mode::Mastermind => Self::Mastermind,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ranking {
    pub(crate) track: Track,
    pub(crate) period: Period,
}

impl Ranking {
    /// Dailies, streaks and ratings have one period each, whichever is asked for.
    pub(crate) fn new(track: Track, period: Period) -> Self {
        let period = match track {
            Track::Daily => Period::Today,
            Track::Streak | Track::BestStreak | Track::Rating => Period::All,
            _ => period,
        };
        Self { track, period }
    }

    /// The days that a total may be dated, to be listed now.
    pub(crate) fn current(self, calendar: &Calendar, now: Timestamp) -> RangeInclusive<Day> {
        let (daily, start) = (calendar.daily(now), calendar.start(self.period, now));
        match self.track {
            Track::Daily => daily..=daily,
            Track::Streak => calendar.streak_reach(daily)..=daily,
            _ => start..=start,
        }
    }
}

/// One player's row of a ranking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub(crate) player: PlayerId,
    pub(crate) name: String,
    pub(crate) games: i64,
    pub(crate) total: i64,
    /// Ties share one. `None` for a row that is not listed, such as an average of too few games.
    pub(crate) rank: Option<i64>,
}
