//! Days solved in a row, and the freezes that forgive a bad one.

use super::ranking::{MOST_FREEZES, Standing, Total};
use super::score::DailyResult;
use crate::game::places::calendar::{Calendar, Day};

pub(crate) const DAYS_A_FREEZE: i64 = 7;

/// As it stood after its player's last result.
#[derive(Clone, Copy, Default)]
pub(crate) struct Streak {
    pub(crate) days: i64,
    freezes: i64,
    /// The last day that is solved, or that its freezes would cover. A leaderboard can tell from
    /// this alone whether it is still going.
    safe_until: Day,
    /// Days solved in a row towards the next freeze.
    earning: i64,
    /// The dailies that have counted, in this streak and before it.
    results: i64,
}

impl Streak {
    /// `None` if that changes nothing.
    pub(super) fn after(self, day: Day, result: DailyResult, calendar: &Calendar) -> Option<Self> {
        let is_going = self.safe_until >= calendar.streak_reach(day);
        let mut streak = if is_going { self } else { self.broken() };
        let freezes = streak.freezes_on(day, calendar);
        if freezes < streak.freezes {
            streak.earning = 0;
        }
        streak.freezes = freezes;
        match result {
            DailyResult::Overdue => return None,
            DailyResult::Solved {
                predates_freezes, ..
            } => streak.add_day(!predates_freezes),
            DailyResult::Unsolved if !calendar.outages.spared(day) => streak.lose_day(),
            // A daily that a moderator voided or an outage cut into is no loss, so the streak
            // passes over its day.
            DailyResult::Unsolved | DailyResult::Void if is_going => {}
            DailyResult::Unsolved | DailyResult::Void => return None,
        }
        streak.safe_until = calendar.streak_days_after(day, streak.freezes);
        Some(streak)
    }

    /// Those that days missed before this one have left.
    pub(crate) fn freezes_on(self, day: Day, calendar: &Calendar) -> i64 {
        let covers =
            |&freezes: &i64| calendar.streak_days_after(day.plus(-1), freezes) <= self.safe_until;
        (1..=self.freezes).take_while(covers).count() as i64
    }

    /// For one whose last result was solved.
    pub(crate) fn has_just_earned(self) -> bool {
        self.earning == 0 && self.freezes > 0
    }

    fn broken(self) -> Self {
        Self {
            results: self.results,
            ..Self::default()
        }
    }

    fn add_day(&mut self, earns: bool) {
        self.results += 1;
        self.days += 1;
        self.earning += i64::from(earns);
        if self.earning == DAYS_A_FREEZE {
            self.earning = 0;
            self.freezes = (self.freezes + 1).min(MOST_FREEZES);
        }
    }

    fn lose_day(&mut self) {
        self.results += 1;
        self.earning = 0;
        match self.freezes {
            0 => self.days = 0,
            _ => self.freezes -= 1,
        }
    }
}

// A streak is stored in the columns that every total has.

impl From<Streak> for Total {
    fn from(streak: Streak) -> Self {
        Self {
            start: streak.safe_until,
            games: streak.results,
            total: streak.days,
            solved: streak.freezes,
            judged: streak.earning,
            ..Self::default()
        }
    }
}

impl From<Total> for Streak {
    fn from(total: Total) -> Self {
        Self {
            days: total.total,
            freezes: total.solved,
            safe_until: total.start,
            earning: total.judged,
            results: total.games,
        }
    }
}

impl From<&Standing> for Streak {
    fn from(row: &Standing) -> Self {
        Self {
            days: row.total,
            freezes: row.solved,
            safe_until: row.start,
            earning: row.judged,
            results: row.games,
        }
    }
}
