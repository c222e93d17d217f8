//! The leaderboards: what each ranks, and over which days.

use std::ops::RangeInclusive;

use jiff::Timestamp;

use super::period::{Period, Slot, contest_day};
use super::rating::{DAYS_LISTED, Rating};
use crate::game::ids::PlayerId;
use crate::game::places::calendar::{Calendar, Day};
use crate::game::places::people::Person;
use crate::game::rules::modes::Mode;

/// An average is ranked from this many games.
pub(crate) const GAMES_FOR_AVERAGE: i64 = 5;
pub(crate) const DAILIES_FOR_SKILL: i64 = 3;
pub(crate) const PUZZLES_FOR_RATING: i64 = 5;
/// So a streak can be safe for this many days ahead.
pub(crate) const MOST_FREEZES: i64 = 2;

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
    Skill,
    Streak,
    Duels,
    Rating,
    Puzzles,
}

impl By {
    pub(crate) fn has_modes(self) -> bool {
        self == Self::Average
    }

    pub(crate) fn has_periods(self) -> bool {
        !matches!(self, Self::Streak | Self::Rating | Self::Puzzles)
    }

    /// For when none is given.
    pub(crate) fn usual_period(self) -> Period {
        if self == Self::Daily {
            Period::Today
        } else {
            Period::All
        }
    }

    pub(crate) fn track(self, mode: Mode) -> Track {
        match self {
            Self::Points => Track::Points,
            Self::Average => Track::Average(mode),
            Self::Daily => Track::Daily,
            Self::Skill => Track::Skill,
            Self::Streak => Track::Streak,
            Self::Duels => Track::Duels,
            Self::Rating => Track::Rating,
            Self::Puzzles => Track::Puzzles,
        }
    }
}

/// What is being totalled.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Track {
    Points,
    /// The guesses behind a mode's average.
    #[strum(disabled)]
    Average(Mode),
    Daily,
    Skill,
    Streak,
    BestStreak,
    Duels,
    Rating,
    Contest,
    Puzzles,
}

impl Track {
    /// As it is stored. An average goes by its mode's name.
    pub(crate) fn name(self) -> &'static str {
        if let Self::Average(mode) = self {
            mode.name()
        } else {
            self.into()
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        name.parse()
            .ok()
            .or_else(|| name.parse().ok().map(Self::Average))
    }

    /// Streaks and ratings have no periods, whichever is asked for.
    pub(crate) fn scope(self, period: Period, calendar: &Calendar, now: Timestamp) -> Scope {
        match self {
            Self::Streak => {
                let today = calendar.daily(now);
                let days =
                    calendar.streak_reach(today)..=calendar.streak_days_after(today, MOST_FREEZES);
                Scope {
                    ranking: Ranking {
                        track: self,
                        slot: Slot::All,
                    },
                    days,
                }
            }
            Self::Rating => {
                let today = calendar.day(now);
                Scope {
                    ranking: Ranking {
                        track: self,
                        slot: Slot::All,
                    },
                    days: today.plus(-DAYS_LISTED)..=today,
                }
            }
            Self::BestStreak | Self::Puzzles => Scope::of(self, Period::All, Day::EPOCH),
            Self::Daily | Self::Skill => Scope::of(self, period, calendar.daily(now)),
            _ => Scope::of(self, period, calendar.day(now)),
        }
    }
}

/// Which of a player's totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ranking {
    pub(crate) track: Track,
    pub(crate) slot: Slot,
}

/// The totals that one leaderboard lists.
pub(crate) struct Scope {
    pub(crate) ranking: Ranking,
    /// What their `start` may be.
    pub(crate) days: RangeInclusive<Day>,
}

impl Scope {
    fn of(track: Track, period: Period, today: Day) -> Self {
        let start = period.start(today);
        Self {
            ranking: Ranking {
                track,
                slot: period.slot(start),
            },
            days: start..=start,
        }
    }

    pub(crate) fn of_contest(number: u32) -> Self {
        Self::of(Track::Contest, Period::Today, contest_day(number))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Total {
    /// The period's first day. For a rating, that of its last duel. `streak.rs` has a streak's.
    pub(crate) start: Day,
    pub(crate) games: i64,
    /// Of points, guesses, wins or days, by the track. For dailies, the guesses of those solved.
    pub(crate) total: i64,
    /// Dailies, on their own days. In a contest, the games that were guessed in.
    pub(crate) solved: i64,
    /// The sum of Skill over `judged` games.
    pub(crate) skill: i64,
    pub(crate) judged: i64,
    /// On the two tracks that have one, where `total` is its points.
    pub(crate) rating: Option<Rating>,
}

/// One player's row of a ranking.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Standing {
    pub(crate) player: PlayerId,
    pub(crate) name: String,
    pub(crate) start: Day,
    pub(crate) games: i64,
    pub(crate) total: i64,
    pub(crate) solved: i64,
    pub(crate) skill: i64,
    pub(crate) judged: i64,
    /// Ties share one. `None` for a row that is not listed, such as an average of too few games.
    pub(crate) rank: Option<i64>,
}

impl Standing {
    /// Ranks one game each, without names. `None` is unsolved, and comes last. Ties keep their
    /// order.
    pub(crate) fn by_fewest_guesses(mut results: Vec<(PlayerId, Option<u32>)>) -> Vec<Self> {
        let cost = |&(_, guesses): &(PlayerId, Option<u32>)| guesses.unwrap_or(u32::MAX);
        results.sort_by_key(cost);
        let row = |result: &(PlayerId, Option<u32>)| Self {
            player: result.0,
            games: 1,
            total: result.1.unwrap_or_default().into(),
            solved: result.1.is_some().into(),
            rank: Some(results.partition_point(|other| cost(other) < cost(result)) as i64 + 1),
            ..Self::default()
        };
        results.iter().map(row).collect()
    }

    /// In a week's table of dailies. Nobody is champion of a week in which none was solved.
    pub(crate) fn is_champion(&self) -> bool {
        self.rank == Some(1) && self.solved > 0
    }

    pub(crate) fn mean_skill(&self) -> Option<f64> {
        (self.judged > 0).then(|| self.skill as f64 / self.judged as f64)
    }
}

/// A few rows of a leaderboard.
#[derive(Default)]
pub(crate) struct LeaderboardRows {
    pub(crate) rows: Vec<Standing>,
    pub(crate) viewer: Option<PlayerId>,
    /// The viewer's row, if it is not among the others.
    pub(crate) own: Option<Standing>,
    /// Those of them who share their name.
    pub(crate) namesakes: Vec<Person>,
}

/// How everyone else has done in one daily.
#[derive(Clone, Copy)]
pub(crate) struct OtherPlayers {
    pub(crate) players: i64,
    pub(crate) solved: i64,
    pub(crate) guesses: i64,
    /// Those who did not solve it, or took more guesses than the one who asks.
    pub(crate) behind: i64,
}
