//! The fold from finished games to totals. Live updates and recounts both use it.

use std::collections::BTreeMap;

use jiff::Timestamp;
use strum::VariantArray;

use super::{Calendar, Day, DuelResult, Game, Kind, Period};
use crate::game::{GUESS_LIMIT, Mode};

/// An average is ranked from this many games.
pub(crate) const GAMES_FOR_AVERAGE: i64 = 5;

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
}

impl Track {
    /// The guesses behind this mode's average.
    pub(crate) fn average(mode: Mode) -> Self {
        match mode {
            Mode::Classic => Self::Classic,
            Mode::Plusminus => Self::Plusminus,
            Mode::Mastermind => Self::Mastermind,
        }
    }
}

/// One ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Board {
    pub(super) track: Track,
    pub(super) period: Period,
}

impl Board {
    /// Dailies and streaks have one period each, whichever is asked for.
    pub(crate) fn new(track: Track, period: Period) -> Self {
        let period = match track {
            Track::Daily => Period::Today,
            Track::Streak | Track::BestStreak => Period::All,
            _ => period,
        };
        Self { track, period }
    }

    /// Rows that start before this day are out of date.
    pub(super) fn since(self, calendar: &Calendar, now: Timestamp) -> Day {
        match self.track {
            Track::Daily => calendar.daily(now),
            Track::Streak => calendar.streak_reach(calendar.daily(now)),
            _ => calendar.start(self.period, now),
        }
    }
}

/// What the fold needs of a game.
pub(super) struct Finished {
    pub(super) kind: Kind,
    pub(super) mode: Mode,
    pub(super) day: Day,
    pub(super) result: Option<DuelResult>,
    pub(super) cost: Option<i64>,
    pub(super) points: i64,
    pub(super) ended: Timestamp,
}

impl Finished {
    pub(super) fn of(game: &Game, ended: Timestamp) -> Self {
        let (kind, mode, result) = (game.kind, game.puzzle.rules.mode(), game.result);
        Self { kind, mode, day: game.day(), result, cost: game.cost(), points: game.points().into(), ended }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Total {
    /// The period's first day. For a streak, its last.
    pub(super) start: Day,
    pub(super) games: i64,
    pub(super) total: i64,
}

impl Total {
    /// The sort key of a ranking, lowest first, or `None` for a row that is not listed.
    pub(super) fn score(self, track: Track) -> Option<i64> {
        match track {
            Track::Points | Track::Duels => Some(-self.total),
            Track::Streak | Track::BestStreak => (self.total > 0).then_some(-self.total),
            Track::Daily => Some(self.total),
            // Scaled to stay an integer, so that both databases agree on ties.
            Track::Classic | Track::Plusminus | Track::Mastermind => {
                (self.games >= GAMES_FOR_AVERAGE).then(|| self.total * 1_000_000_000 / self.games)
            }
        }
    }
}

/// One player's totals.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally(pub(super) BTreeMap<Board, Total>);

impl Tally {
    /// Games must be added in the order that they ended.
    pub(super) fn add(&mut self, game: &Finished, calendar: &Calendar) {
        let mut count_in_periods = |track, amount| {
            for &period in Period::VARIANTS {
                self.count(Board { track, period }, calendar.start(period, game.ended), amount);
            }
        };
        match (game.kind, game.cost, game.result) {
            (Kind::Solo, Some(cost), _) => {
                count_in_periods(Track::Points, game.points);
                count_in_periods(Track::average(game.mode), cost);
            }
            (Kind::Duel, _, Some(result)) if result != DuelResult::Void => {
                count_in_periods(Track::Duels, (result == DuelResult::Won).into());
            }
            (Kind::Daily, Some(cost), _) => {
                self.count(Board::new(Track::Daily, Period::Today), game.day, cost);
                self.extend_streak(game.day, cost <= GUESS_LIMIT as i64, calendar);
            }
            // A daily that a moderator voided is no loss, so the streak passes over its day.
            (Kind::Daily, None, _) => {
                let streak = self.0.get_mut(&Board::new(Track::Streak, Period::All));
                if let Some(streak) = streak.filter(|streak| streak.start >= calendar.streak_reach(game.day)) {
                    streak.start = game.day;
                }
            }
            _ => {}
        }
    }

    fn count(&mut self, board: Board, start: Day, amount: i64) {
        let row = self.0.entry(board).or_default();
        if start > row.start {
            *row = Total { start, ..Total::default() };
        }
        if start == row.start {
            row.games += 1;
            row.total += amount;
        }
    }

    fn extend_streak(&mut self, day: Day, solved: bool, calendar: &Calendar) {
        let streak = self.0.entry(Board::new(Track::Streak, Period::All)).or_default();
        let so_far = if streak.start >= calendar.streak_reach(day) { streak.total } else { 0 };
        let total = if solved { so_far + 1 } else { 0 };
        *streak = Total { start: day, games: streak.games + 1, total };
        let best = self.0.entry(Board::new(Track::BestStreak, Period::All)).or_default();
        best.games += i64::from(solved);
        best.total = best.total.max(total);
    }
}
