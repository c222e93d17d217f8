//! Discord's time, which the bot keeps in place of the host's. A host's clock can be wrong by any amount.

use std::sync::{Mutex, MutexGuard, PoisonError};

use jiff::{SignedDuration, Timestamp};
use tokio::time::Instant;

use crate::game::RequestId;

/// A correction of up to this much is waited out, so that times never run backwards.
const LONGEST_PAUSE: SignedDuration = SignedDuration::from_mins(1);

/// Runs on from the last time that Discord told, by the host's steady clock, which nobody can set.
#[derive(Default)]
pub(crate) struct DiscordClock(Mutex<State>);

#[derive(Default)]
struct State {
    told: Option<(Timestamp, Instant)>,
    last_given: Timestamp,
}

/// When Discord made the id.
pub(super) fn time_of(id: RequestId) -> Timestamp {
    const EPOCH_MILLISECOND: i64 = 1_420_070_400_000;
    Timestamp::from_millisecond((id.0 >> 22) + EPOCH_MILLISECOND).unwrap_or_default()
}

impl DiscordClock {
    /// Later at every call. It is the host's time until Discord has told its own.
    pub(crate) fn now(&self) -> Timestamp {
        let mut state = self.state();
        let Some(reading) = state.reading() else { return Timestamp::now() };
        let is_waiting = (SignedDuration::ZERO..LONGEST_PAUSE).contains(&state.last_given.duration_since(reading));
        state.last_given = if is_waiting { state.last_given + SignedDuration::from_micros(1) } else { reading };
        state.last_given
    }

    pub(crate) fn is_set(&self) -> bool {
        self.state().told.is_some()
    }

    /// Takes note that Discord's clock has reached `time`. Returns how long ago that seems to have been.
    pub(super) fn hear(&self, time: Timestamp) -> SignedDuration {
        let mut state = self.state();
        let age = state.reading().map(|reading| reading.duration_since(time)).filter(|age| age.is_positive());
        if age.is_none() {
            state.told = Some((time, Instant::now()));
        }
        age.unwrap_or_default()
    }

    /// For when Discord has shown that `time` was recent at `heard`, though it seemed old.
    pub(super) fn set_back(&self, time: Timestamp, heard: Instant) {
        self.state().told = Some((time, heard));
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// In whole microseconds, as times are stored.
    fn reading(&self) -> Option<Timestamp> {
        let (time, heard) = self.told?;
        time.checked_add(SignedDuration::from_micros(heard.elapsed().as_micros() as i64)).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn it_follows_discord_forwards_and_waits_out_a_small_correction() {
        let (clock, noon) = (DiscordClock::default(), "2031-03-04T12:00Z".parse::<Timestamp>().unwrap());
        let at = |seconds| noon + SignedDuration::from_secs(seconds);
        clock.hear(noon);
        tokio::time::advance(std::time::Duration::from_secs(10)).await;
        assert_eq!((clock.hear(at(2)).as_secs(), clock.now()), (8, at(10)), "an old interaction sets nothing back");
        assert_eq!((clock.hear(at(30)).as_secs(), clock.now()), (0, at(30)));

        clock.set_back(at(25), Instant::now());
        let (first, second) = (clock.now(), clock.now());
        assert!(at(30) < first && first < second && second < at(31));
        clock.set_back(at(-86_400), Instant::now());
        assert_eq!(clock.now(), at(-86_400));
    }

    #[test]
    fn an_id_holds_its_time() {
        // The example in Discord's reference.
        assert_eq!(time_of(RequestId(175_928_847_299_117_063)).to_string(), "2016-04-30T11:18:25.796Z");
    }
}
