//! The fold from scores to totals and streaks. Live updates and recounts both use it.

use std::collections::BTreeMap;

use jiff::Timestamp;
use strum::VariantArray;

use super::calendar::{Calendar, Day, Period};
use super::duel_result::DuelResult;
use super::ranking::{GAMES_FOR_AVERAGE, Ranking, Track};
use super::rating::{DUELS_FOR_RATING, Rating};
use super::score::{DailyResult, Score};

const STREAK: Ranking = Ranking { track: Track::Streak, period: Period::All };
const BEST_STREAK: Ranking = Ranking { track: Track::BestStreak, period: Period::All };
const RATING: Ranking = Ranking { track: Track::Rating, period: Period::All };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Total {
    /// The period's first day. For a streak, its last.
    pub(crate) start: Day,
    pub(crate) games: i64,
    pub(crate) total: i64,
    /// On that track, where `total` is its points.
    pub(crate) rating: Option<Rating>,
}

impl Total {
    const NONE: Self = Self { start: Day::EPOCH, games: 0, total: 0, rating: None };

    /// The sort key, lowest first, or `None` for a player who is not listed.
    pub(crate) fn sort_key(self, track: Track) -> Option<i64> {
        let Self { games, total, .. } = self;
        match track {
            Track::Points | Track::Duels => Some(-total),
            Track::Streak | Track::BestStreak => (total > 0).then_some(-total),
            Track::Daily => Some(total),
            Track::Rating => (games >= DUELS_FOR_RATING && self.rating?.has_enough_rivals()).then_some(-total),
            // Scaled to stay an integer, so that both databases agree on ties.
            Track::Classic | Track::Plusminus | Track::Mastermind => {
                (games >= GAMES_FOR_AVERAGE).then(|| total * 1_000_000_000 / games)
            }
        }
    }
}

/// One player's totals. Each is of the latest period in which they played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Totals(pub(crate) BTreeMap<Ranking, Total>);

impl Totals {
    /// Scores must be added in the order of their times, `at`.
    pub(crate) fn add(&mut self, score: Score, at: Timestamp, calendar: &Calendar, now: Timestamp) {
        let mut count_in_periods = |track, amount: u32| {
            for &period in Period::VARIANTS {
                self.count(Ranking { track, period }, calendar.start(period, at), calendar.start(period, now), amount);
            }
        };
        match score {
            Score::Solo { mode, cost, points, .. } => {
                count_in_periods(Track::Points, points);
                count_in_periods(Track::average(mode), cost);
            }
            Score::Duel(DuelResult::Void, _) | Score::BotDuel(..) => {}
            Score::Duel(result, rated) => {
                count_in_periods(Track::Duels, (result == DuelResult::Won).into());
                if let Some(rating) = rated.map(|rated| self.rating().unwrap_or_default().after(result, rated)) {
                    let row = self.0.entry(RATING).or_insert(Total::NONE);
                    *row = Total { games: row.games + 1, total: rating.points(), rating: Some(rating), ..*row };
                }
            }
            Score::Daily(day, result) => {
                let today = calendar.daily(now);
                if let Some(cost) = result.cost() {
                    self.count(Ranking::new(Track::Daily, Period::Today), day, today, cost);
                }
                if day <= today {
                    self.extend_streak(day, result, calendar);
                }
            }
        }
    }

    pub(crate) fn rating(&self) -> Option<Rating> {
        self.0.get(&RATING)?.rating
    }

    /// Nothing after the `current` period is believed: only a wrong clock can have dated it.
    fn count(&mut self, ranking: Ranking, start: Day, current: Day, amount: u32) {
        if start > current {
            return;
        }
        let row = self.0.entry(ranking).or_insert(Total::NONE);
        if start > row.start || row.start > current {
            *row = Total { start, ..Total::NONE };
        }
        if start == row.start {
            row.games += 1;
            row.total += i64::from(amount);
        }
    }

    fn extend_streak(&mut self, day: Day, result: DailyResult, calendar: &Calendar) {
        let before = self.0.get(&STREAK).copied().unwrap_or(Total::NONE);
        let is_unbroken = before.start >= calendar.streak_reach(day);
        let length = match result {
            DailyResult::Solved { .. } if is_unbroken => before.total + 1,
            DailyResult::Solved { .. } => 1,
            DailyResult::Unsolved => 0,
            // A daily that a moderator voided is no loss, so the streak passes over its day.
            DailyResult::Void => {
                self.0.extend(is_unbroken.then_some((STREAK, Total { start: day, ..before })));
                return;
            }
        };
        self.0.insert(STREAK, Total { start: day, games: before.games + 1, total: length, ..before });
        let best = self.0.entry(BEST_STREAK).or_insert(Total::NONE);
        best.games += i64::from(length > 0);
        best.total = best.total.max(length);
    }
}
