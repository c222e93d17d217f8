//! Times in which nobody could play, and which therefore cost nobody a duel or a streak.

use std::ops::RangeInclusive;

use jiff::{SignedDuration, Timestamp};

use super::calendar::{Calendar, Day};

/// From when a place's shard was last known to be well, until it was well again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outage {
    pub(crate) began: Timestamp,
    pub(crate) ended: Timestamp,
}

impl Outage {
    /// Anything up to this is a restart or a reconnect.
    pub(crate) const SHORTEST: SignedDuration = SignedDuration::from_mins(10);
    /// A day with more than this breaks no streak.
    const MOST_OF_A_DAY: SignedDuration = SignedDuration::from_hours(2);

    pub(crate) fn between(began: Timestamp, ended: Timestamp) -> Option<Self> {
        Some(Self { began, ended }).filter(|outage| outage.length() > Self::SHORTEST)
    }

    pub(crate) fn length(self) -> SignedDuration {
        self.ended.duration_since(self.began)
    }
}

impl Calendar {
    /// The part of an outage that has yet to be allowed for.
    pub(crate) fn new_part_of(&self, outage: Outage) -> Option<Outage> {
        Outage::between(outage.began.max(self.outages.until), outage.ended)
    }

    /// Adds a new outage to the days that it fell on. Returns those that now break no streak.
    pub(crate) fn allow_for(&mut self, outage: Outage) -> Option<RangeInclusive<Day>> {
        let mut spared: Option<RangeInclusive<Day>> = None;
        let mut from = outage.began;
        while from < outage.ended {
            let day = self.day(from);
            let until = outage.ended.min(self.dawn(day.plus(1)));
            if self.day(self.outages.until) != day {
                self.outages.time_that_day = SignedDuration::ZERO;
            }
            self.outages.time_that_day += until.duration_since(from);
            if self.outages.time_that_day > Outage::MOST_OF_A_DAY {
                self.outages.spare(day);
                spared = Some(spared.map_or(day, |earlier| *earlier.start())..=day);
            }
            if self.day(until) != day {
                self.outages.time_that_day = SignedDuration::ZERO;
            }
            self.outages.until = until;
            from = until.max(from + SignedDuration::from_micros(1));
        }
        spared
    }
}
