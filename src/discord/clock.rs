//! Discord's time, which the bot keeps in place of the host's. A host's clock can be wrong by any
//! amount.

use std::sync::{Mutex, MutexGuard, PoisonError};

use jiff::{SignedDuration, Timestamp};
use tokio::time::Instant;

/// A correction of up to this much is waited out, so that times never run backwards.
const LONGEST_PAUSE: SignedDuration = SignedDuration::from_mins(1);
/// Two sources that are this close confirm each other.
const AGREEMENT: SignedDuration = SignedDuration::from_mins(5);

/// Runs on from the last time that Discord told, by the host's steady clock, which nobody can set.
#[derive(Default)]
pub(crate) struct DiscordClock(Mutex<State>);

#[derive(Default)]
struct State {
    told: Option<Told>,
    is_confirmed: bool,
    last_given: Timestamp,
}

#[derive(Clone, Copy)]
struct Told {
    time: Timestamp,
    heard: Instant,
    host_ahead_by: SignedDuration,
}

impl DiscordClock {
    /// At a start, a host's clock that is this close to the `Date` header confirms it.
    pub(crate) const HOST_TOLERANCE: SignedDuration = SignedDuration::from_hours(1);

    /// Later at every call. It is the host's time until Discord has told its own.
    pub(crate) fn now(&self) -> Timestamp {
        let mut state = self.state();
        let Some(reading) = state.reading() else {
            return Timestamp::now();
        };
        let is_waiting = (SignedDuration::ZERO..LONGEST_PAUSE)
            .contains(&state.last_given.duration_since(reading));
        state.last_given = if is_waiting {
            state.last_given + SignedDuration::from_micros(1)
        } else {
            reading
        };
        state.last_given
    }

    /// Whether the time is sure enough to end games and erase data by.
    pub(crate) fn is_confirmed(&self) -> bool {
        self.state().is_confirmed
    }

    /// Takes note of an interaction's time. Returns how long ago that seems to have been.
    pub(super) fn hear(&self, time: Timestamp) -> SignedDuration {
        let mut state = self.state();
        let age = state.advance_to(time);
        state.is_confirmed |= age < AGREEMENT;
        age
    }

    /// A `Date` header can be a proxy's own, so unless the host agrees it is only a first guess.
    pub(super) fn hear_date(&self, date: Timestamp) {
        let mut state = self.state();
        // Once the time is sure, a header may correct it only a little.
        let tolerance = if state.is_confirmed {
            AGREEMENT
        } else {
            Self::HOST_TOLERANCE
        };
        let host_agrees = |time| Timestamp::now().duration_since(time).abs() < tolerance;
        if state.told.is_none() || host_agrees(date) {
            state.advance_to(date);
            state.is_confirmed |= state.reading().is_some_and(host_agrees);
        }
    }

    /// For when Discord has shown that `time` was recent at `heard`, though it seemed old.
    pub(super) fn set_back(&self, time: Timestamp, heard: Instant) {
        let mut state = self.state();
        state.told = Some(Told::new(time, heard));
        state.is_confirmed = true;
    }

    /// How long ago `time` was, counting any sleep of the host, for which the steady clock stands
    /// still.
    pub(super) fn age_across_sleep(&self, time: Timestamp) -> SignedDuration {
        let host_ahead_by = self.state().told.map(|told| told.host_ahead_by);
        Timestamp::now().duration_since(time) - host_ahead_by.unwrap_or_default()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// In whole microseconds, as times are stored.
    fn reading(&self) -> Option<Timestamp> {
        let Told { time, heard, .. } = self.told?;
        time.checked_add(SignedDuration::from_micros(
            heard.elapsed().as_micros() as i64
        ))
        .ok()
    }

    /// Returns how far past `time` it already was.
    fn advance_to(&mut self, time: Timestamp) -> SignedDuration {
        let age = self
            .reading()
            .map(|reading| reading.duration_since(time))
            .filter(|age| age.is_positive());
        if age.is_none() {
            self.told = Some(Told::new(time, Instant::now()));
        }
        age.unwrap_or_default()
    }
}

impl Told {
    fn new(time: Timestamp, heard: Instant) -> Self {
        Self {
            time,
            heard,
            host_ahead_by: (Timestamp::now() - heard.elapsed()).duration_since(time),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn it_follows_discord_forwards_and_waits_out_a_small_correction() {
        let clock = DiscordClock::default();
        let noon = "2031-03-04T12:00Z".parse::<Timestamp>().unwrap();
        let at = |seconds| noon + SignedDuration::from_secs(seconds);
        clock.hear(noon);
        tokio::time::advance(std::time::Duration::from_secs(10)).await;
        assert_eq!(
            (clock.hear(at(2)).as_secs(), clock.now()),
            (8, at(10)),
            "an old interaction sets nothing back"
        );
        assert_eq!((clock.hear(at(30)).as_secs(), clock.now()), (0, at(30)));

        clock.set_back(at(25), Instant::now());
        let first = clock.now();
        let second = clock.now();
        assert!(at(30) < first && first < second && second < at(31));
        clock.set_back(at(-86_400), Instant::now());
        assert_eq!(clock.now(), at(-86_400));
    }

    #[tokio::test]
    async fn a_date_header_counts_only_when_a_second_source_agrees() {
        let host = Timestamp::now();
        let year = SignedDuration::from_hours(365 * 24);
        let after = |dates: &[Timestamp], interaction: Option<Timestamp>| {
            let clock = DiscordClock::default();
            dates.iter().for_each(|&date| clock.hear_date(date));
            interaction.map(|time| clock.hear(time));
            (clock.is_confirmed(), clock.now() >= host + year)
        };
        assert_eq!(after(&[host, host + year], None), (true, false));
        let minutes = SignedDuration::from_mins;
        assert_eq!(
            [-59, 6, 59, 61].map(|off| after(&[host + minutes(off)], None).0),
            [true, true, true, false]
        );
        assert_eq!(after(&[host + year, host], None), (false, true));
        assert_eq!(after(&[host + year], Some(host)), (false, true));
        assert_eq!(after(&[host + year], Some(host + year)), (true, true));
    }
}
