//! A place's days.

use std::ops::RangeInclusive;

use jiff::civil::{Date, DateTime, Time, date, time};
use jiff::fmt::temporal::DateTimeParser;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

/// A local date. It is stored as the days since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "i32", into = "i32")]
pub(crate) struct Day(pub(crate) Date);

impl Default for Day {
    fn default() -> Self {
        Self::EPOCH
    }
}

impl From<i32> for Day {
    fn from(days: i32) -> Self {
        Self::EPOCH.plus(days)
    }
}

impl From<Day> for i32 {
    fn from(day: Day) -> Self {
        day.since(Day::EPOCH) as Self
    }
}

impl Day {
    pub(crate) const EPOCH: Self = Self(date(1970, 1, 1));

    pub(crate) fn plus(self, days: i32) -> Self {
        Self(
            self.0
                .saturating_add(SignedDuration::from_hours(24 * i64::from(days))),
        )
    }

    pub(crate) fn since(self, earlier: Self) -> i64 {
        self.0.duration_since(earlier.0).as_hours() / 24
    }

    pub(in crate::game) fn monday(self) -> Self {
        self.plus(-i32::from(self.0.weekday().to_monday_zero_offset()))
    }
}

/// A time zone with the name that it is stored and shown by: IANA's, or one like `UTC+05:30`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Zone {
    name: String,
    rules: TimeZone,
}

impl Default for Zone {
    fn default() -> Self {
        Self {
            name: "UTC".into(),
            rules: TimeZone::UTC,
        }
    }
}

impl Zone {
    pub(crate) fn named(name: &str) -> Option<Self> {
        let rules = match name.strip_prefix("UTC") {
            Some("") => TimeZone::UTC,
            Some(offset) => DateTimeParser::new().parse_time_zone(offset).ok()?,
            None => TimeZone::get(name).ok()?,
        };
        Some(Self {
            name: name.into(),
            rules,
        })
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn local(&self, time: Timestamp) -> DateTime {
        self.rules.to_datetime(time)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Calendar {
    pub(crate) zone: Zone,
    /// Days that a change of zone cut short or skipped. Missing one breaks no streak.
    pub(crate) grace_days: Vec<Day>,
    pub(crate) outages: Outages,
}

/// What a place remembers of the times in which nobody could play.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Outages {
    /// All before this have been allowed for.
    pub(crate) until: Timestamp,
    /// How much they took of the day that `until` is in.
    pub(crate) time_that_day: SignedDuration,
    /// The days that break no streak, in order.
    pub(crate) days: Vec<RangeInclusive<Day>>,
}

impl Outages {
    pub(in crate::game) fn spare(&mut self, day: Day) {
        match self.days.last_mut() {
            Some(run) if run.contains(&day) => {}
            Some(run) if *run.end() == day.plus(-1) => *run = *run.start()..=day,
            _ => self.days.push(day..=day),
        }
    }

    pub(crate) fn spared(&self, day: Day) -> bool {
        self.days.iter().rev().any(|run| run.contains(&day))
    }
}

impl Calendar {
    /// No two zones' dates differ by more.
    const WIDEST_GAP: i32 = 2;
    const MORNING: Time = time(8, 0, 0, 0);

    /// The date of the current daily. After a move west, it waits for the new zone to catch up.
    pub(crate) fn daily(&self, now: Timestamp) -> Day {
        let today = self.day(now);
        // A grace day that is further ahead was written by a wrong clock.
        self.grace_days
            .iter()
            .copied()
            .filter(|&day| day <= today.plus(Self::WIDEST_GAP))
            .fold(today, Day::max)
    }

    /// When the daily after the current one opens.
    pub(crate) fn next_daily(&self, now: Timestamp) -> Timestamp {
        self.dawn(self.daily(now).plus(1))
    }

    pub(crate) fn start_of_week(&self, time: Timestamp) -> Timestamp {
        self.dawn(self.day(time).monday())
    }

    /// The day, once its morning has come.
    pub(crate) fn morning_of(&self, now: Timestamp) -> Option<Day> {
        (self.zone.local(now).time() >= Self::MORNING).then(|| self.daily(now))
    }

    pub(crate) fn next_morning(&self, now: Timestamp) -> Timestamp {
        let day = self.day(now).plus(self.morning_of(now).is_some().into());
        self.zone
            .rules
            .to_timestamp(day.0.to_datetime(Self::MORNING))
            .unwrap_or(Timestamp::MAX)
    }

    /// How many of these days, latest first, lead up to `today` without a gap.
    pub(crate) fn streak_until(&self, today: Day, days: &[Day]) -> usize {
        let earlier = days.iter().copied().filter(|&day| day < today);
        let follows = |later: &mut Day, day| {
            (day >= self.streak_reach(std::mem::replace(later, day))).then_some(())
        };
        earlier.scan(today, follows).count()
    }

    /// The earliest day that a streak can have ended on and still continue on `day`.
    pub(in crate::game) fn streak_reach(&self, day: Day) -> Day {
        let mut reach = day.plus(-1);
        while self.breaks_no_streak(reach) {
            reach = reach.plus(-1);
        }
        reach
    }

    /// The day that is so many later, counting only those that a streak needs.
    pub(in crate::game) fn streak_days_after(&self, mut day: Day, days: i64) -> Day {
        for _ in 0..days {
            day = day.plus(1);
            while self.breaks_no_streak(day) {
                day = day.plus(1);
            }
        }
        day
    }

    fn breaks_no_streak(&self, day: Day) -> bool {
        self.grace_days.contains(&day) || self.outages.spared(day)
    }

    pub(in crate::game) fn move_to(&mut self, zone: Zone, now: Timestamp) {
        let cut_short = self.daily(now);
        self.zone = zone;
        let today = self.day(now);
        let skipped = (1..)
            .map(|days| cut_short.plus(days))
            .take_while(|&day| day < today);
        self.grace_days
            .extend([cut_short].into_iter().chain(skipped));
        self.grace_days.dedup();
    }

    pub(in crate::game) fn dawn(&self, day: Day) -> Timestamp {
        self.zone
            .rules
            .to_timestamp(day.0.into())
            .unwrap_or(Timestamp::MAX)
    }

    pub(in crate::game) fn day(&self, time: Timestamp) -> Day {
        Day(self.zone.local(time).date())
    }
}
