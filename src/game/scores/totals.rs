//! The fold from scores to totals and streaks. Live updates and recounts both use it.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::period::{Period, Slot, contest_day};
use super::points::LOSS_COST;
use super::ranking::{
    DAILIES_FOR_SKILL, GAMES_FOR_AVERAGE, PUZZLES_FOR_RATING, Ranking, Total, Track,
};
use super::rating::{DUELS_FOR_RATING, Rating};
use super::result::GameResult;
use super::score::{DailyResult, Score};
use super::skill::Skill;
use super::streak::Streak;
use crate::game::places::calendar::{Calendar, Day};

const STREAK: Ranking = Ranking {
    track: Track::Streak,
    slot: Slot::All,
};
const BEST_STREAK: Ranking = Ranking {
    track: Track::BestStreak,
    slot: Slot::All,
};
const RATING: Ranking = Ranking {
    track: Track::Rating,
    slot: Slot::All,
};
const PUZZLES: Ranking = Ranking {
    track: Track::Puzzles,
    slot: Slot::All,
};

impl Total {
    /// The sort key, lowest first, or `None` for a player who is not listed. Means are scaled to
    /// stay whole numbers, so that both databases agree on ties.
    pub(crate) fn sort_key(self, track: Track) -> Option<i64> {
        let Self {
            games,
            total,
            solved,
            judged,
            ..
        } = self;
        let lack_of_skill = 100_000 - self.skill * 1000 / judged.max(1);
        match track {
            Track::Points | Track::Duels => Some(-total),
            Track::Streak | Track::BestStreak => (total > 0).then_some(-total),
            Track::Daily => Some((-solved * 10_000_000 + total) * 1_000_000 + lack_of_skill),
            Track::Skill => (judged >= DAILIES_FOR_SKILL).then_some(lack_of_skill),
            Track::Contest => (solved > 0)
                .then_some((total - games * i64::from(LOSS_COST)) * 1_000_000 + lack_of_skill),
            Track::Rating => {
                (games >= DUELS_FOR_RATING && self.rating?.has_enough_rivals()).then_some(-total)
            }
            Track::Puzzles => (games >= PUZZLES_FOR_RATING).then_some(-total),
            Track::Average(_) => {
                (games >= GAMES_FOR_AVERAGE).then(|| total * 1_000_000_000 / games)
            }
        }
    }

    fn add(&mut self, amount: u32) {
        self.games += 1;
        self.total += i64::from(amount);
    }

    fn add_daily(&mut self, solved: Option<(u32, Skill)>) {
        let (guesses, skill) = solved.unwrap_or((0, Skill::UNSOLVED));
        self.add(guesses);
        self.solved += i64::from(solved.is_some());
        self.judged += i64::from(skill.mark().is_some());
        self.skill += skill.mark().map_or(0, i64::from);
    }

    /// A game that is never played has no Skill, so all of them are judged from the start.
    fn add_contest_game(&mut self, rounds: u32, cost: u32, skill: Skill, was_guessed_in: bool) {
        // A reset gives a second entry, which gives way to the first if the reset is undone.
        if self.games >= rounds.into() {
            return;
        }
        self.judged = if self.games == 0 {
            rounds.into()
        } else {
            self.judged
        } - i64::from(skill.mark().is_none());
        self.skill += skill.mark().map_or(0, i64::from);
        self.solved += i64::from(was_guessed_in);
        self.add(cost);
    }
}

/// One player's totals.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Totals(pub(crate) BTreeMap<Ranking, Total>);

impl Totals {
    /// Scores must be added in the order of their times, `at`.
    pub(crate) fn add(&mut self, score: Score, at: Timestamp, calendar: &Calendar, now: Timestamp) {
        let days = [calendar.day(at), calendar.day(now)];
        match score {
            Score::Points {
                mode, cost, points, ..
            } => {
                self.count(Track::Points, &Period::CURRENT, days, |row| row.add(points));
                if let Some(cost) = cost {
                    self.count(Track::Average(mode), &Period::CURRENT, days, |row| {
                        row.add(cost)
                    });
                }
            }
            Score::Duel(GameResult::Void, _)
            | Score::BotDuel(..)
            | Score::Hidden { .. }
            | Score::SharedWin { .. } => {}
            Score::Duel(result, rated) => {
                self.count(Track::Duels, &Period::CURRENT, days, |row| {
                    row.add((result == GameResult::Won).into())
                });
                if let Some(rating) =
                    rated.map(|rated| self.rating().unwrap_or_default().after(result, rated))
                {
                    let row = self.0.entry(RATING).or_default();
                    let start = calendar.day(at);
                    *row = Total {
                        start,
                        games: row.games + 1,
                        total: rating.points(),
                        rating: Some(rating),
                        ..*row
                    };
                }
            }
            Score::Puzzle { difficulty, is_win } => {
                let row = self.0.entry(PUZZLES).or_default();
                let rating = row
                    .rating
                    .unwrap_or_default()
                    .after_puzzle(difficulty, is_win);
                row.games += 1;
                row.solved += i64::from(is_win);
                row.total = rating.points();
                row.rating = Some(rating);
            }
            Score::Daily(day, result) => {
                let today = calendar.daily(now);
                if result != DailyResult::Void {
                    for track in [Track::Daily, Track::Skill] {
                        self.count(track, &Period::CURRENT, [day, today], |row| {
                            row.add_daily(result.on_its_day())
                        });
                    }
                }
                if day <= today {
                    self.extend_streak(day, result, calendar);
                }
            }
            Score::Contest {
                number,
                rounds,
                cost,
                skill,
                was_guessed_in,
                ..
            } => {
                let days = [contest_day(number); 2];
                self.count(Track::Contest, &[Period::Today], days, |row| {
                    row.add_contest_game(rounds, cost, skill, was_guessed_in)
                });
            }
        }
    }

    pub(crate) fn rating(&self) -> Option<Rating> {
        self.0.get(&RATING)?.rating
    }

    /// Nothing after today's period is believed: only a wrong clock can have dated it.
    fn count(
        &mut self,
        track: Track,
        periods: &[Period],
        [day, today]: [Day; 2],
        add: impl Fn(&mut Total),
    ) {
        for period in periods {
            let start = period.start(day);
            let current = period.start(today);
            if start <= current {
                let row = self
                    .0
                    .entry(Ranking {
                        track,
                        slot: period.slot(start),
                    })
                    .or_default();
                if start > row.start || row.start > current {
                    *row = Total {
                        start,
                        ..Total::default()
                    };
                }
                if start == row.start {
                    add(row);
                }
            }
        }
    }

    fn extend_streak(&mut self, day: Day, result: DailyResult, calendar: &Calendar) {
        let before = self.0.get(&STREAK).copied().unwrap_or_default();
        let Some(streak) = Streak::from(before).after(day, result, calendar) else {
            return;
        };
        self.0.insert(STREAK, streak.into());
        let best = self.0.entry(BEST_STREAK).or_default();
        best.games += i64::from(matches!(result, DailyResult::Solved { .. }));
        best.total = best.total.max(streak.days);
    }
}
