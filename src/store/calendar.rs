//! A server's days, weeks and months.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

const SECONDS_A_DAY: i64 = 86_400;

/// A local date, counted from 1970-01-01.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, sqlx::Type)]
#[sqlx(transparent, no_pg_array)]
pub(crate) struct Day(pub(crate) i64);

impl Day {
    pub(crate) fn date(self) -> Date {
        let midnight = Timestamp::from_second(self.0.saturating_mul(SECONDS_A_DAY)).unwrap_or_default();
        TimeZone::UTC.to_datetime(midnight).date()
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Period {
    #[default]
    All,
    Month,
    Week,
    Today,
}

#[derive(Clone, Debug)]
pub(crate) struct Calendar {
    pub(crate) zone: TimeZone,
    /// Days that a change of zone cut short or skipped, in order. Missing one breaks no streak.
    pub(super) grace_days: Vec<Day>,
}

impl Default for Calendar {
    fn default() -> Self {
        Self { zone: TimeZone::UTC, grace_days: Vec::new() }
    }
}

impl Calendar {
    pub(crate) fn zone_name(&self) -> &str {
        self.zone.iana_name().unwrap_or("UTC")
    }

    /// The first day of the period that `time` is in.
    pub(super) fn start(&self, period: Period, time: Timestamp) -> Day {
        let day = self.day(time);
        match period {
            Period::All => Day::default(),
            Period::Month => Day(day.0 - i64::from(day.date().day() - 1)),
            Period::Week => Day(day.0 - i64::from(day.date().weekday().to_monday_zero_offset())),
            Period::Today => day,
        }
    }

    /// The date of the current daily. It never runs backwards, even when the zone moves west.
    pub(crate) fn daily(&self, now: Timestamp) -> Day {
        self.day(now).max(self.grace_days.last().copied().unwrap_or_default())
    }

    /// The earliest day that a streak can have ended on and still continue on `day`.
    pub(super) fn streak_reach(&self, day: Day) -> Day {
        let mut reach = Day(day.0 - 1);
        while self.grace_days.contains(&reach) {
            reach.0 -= 1;
        }
        reach
    }

    pub(crate) fn move_to(&mut self, zone: TimeZone, now: Timestamp) {
        let before = self.daily(now).0;
        self.zone = zone;
        self.grace_days.extend((before..self.day(now).0.max(before + 1)).map(Day));
        self.grace_days.dedup();
    }

    fn day(&self, time: Timestamp) -> Day {
        Day((time.as_second() + i64::from(self.zone.to_offset(time).seconds())).div_euclid(SECONDS_A_DAY))
    }
}
