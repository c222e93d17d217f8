//! Noting each minute that the shards are well, and finding an outage in the gap after a note.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use jiff::Timestamp;
use tokio::time::Instant;

use crate::app::Services;
use crate::discord::{ShardStates, Shards};
use crate::game::{Outage, Place};
use crate::store::{Result, Store, WellNote};

pub(super) struct Uptime {
    states: Arc<ShardStates>,
    notes: Mutex<Notes>,
}

struct Notes {
    /// By the number of shards and the shard, since that number may have changed during the outage.
    times: BTreeMap<(u32, u32), Timestamp>,
    /// When this process last wrote one for each of its shards, by the clock that nobody can set.
    written: BTreeMap<u32, Instant>,
}

impl Uptime {
    pub(super) async fn load(store: &Store, states: Arc<ShardStates>) -> Result<Self> {
        let times = store
            .well_notes()
            .await?
            .into_iter()
            .map(|note| ((note.shards, note.shard), note.at))
            .collect();
        Ok(Self {
            states,
            notes: Notes {
                times,
                written: BTreeMap::new(),
            }
            .into(),
        })
    }

    /// The outage that a place is in or has just come out of, until its shard's next note.
    pub(super) fn outage(&self, place: Place, now: Timestamp) -> Option<Outage> {
        if self.has_stayed_well(self.states.shards.of(place)) {
            return None;
        }
        let notes = self.notes();
        let serving = notes
            .times
            .iter()
            .filter(|&(&(shards, shard), _)| Shards::all(shards).of(place) == shard);
        Outage::between(serving.map(|(_, &at)| at).max()?, now)
    }

    /// Whether a shard is up that has no note for its present session.
    pub(super) fn has_news(&self) -> bool {
        self.shards_up().any(|shard| !self.has_stayed_well(shard))
    }

    /// Notes every shard that is up. A note would hide an outage, so each place allows for that
    /// first.
    pub(super) async fn note(&self, services: &Services) -> Result<()> {
        let shards: Vec<_> = self.shards_up().collect();
        let began = Instant::now();
        let now = services.now();
        if self.has_news() {
            let mut longest = None;
            for place in services.store.places_hurt_by_outages().await? {
                if let Some(outage) = self
                    .outage(place, now)
                    .filter(|_| shards.contains(&self.states.shards.of(place)))
                {
                    longest = longest.max(Some(outage.length().as_mins()));
                    services.settle(place).await?;
                    services.recount(place).await?;
                }
            }
            if let Some(minutes) = longest {
                tracing::info!(
                    "nobody could play for {minutes} minutes, and duels and streaks now allow for \
                     that"
                );
            }
        }
        self.write(&services.store, &shards, now, began).await
    }

    /// For the moment of stopping, when there is no time to allow for anything.
    pub(super) fn last_note(
        self: Arc<Self>,
        store: Store,
        now: Timestamp,
    ) -> impl Future<Output = Result<()>> {
        let shards: Vec<_> = self
            .shards_up()
            .filter(|&shard| self.has_stayed_well(shard))
            .collect();
        async move { self.write(&store, &shards, now, Instant::now()).await }
    }

    async fn write(
        &self,
        store: &Store,
        shards: &[u32],
        at: Timestamp,
        instant: Instant,
    ) -> Result<()> {
        let total = self.states.shards.total;
        let new: Vec<_> = shards
            .iter()
            .map(|&shard| WellNote {
                shard,
                shards: total,
                at,
            })
            .collect();
        if !new.is_empty() {
            store.save_well_notes(&new).await?;
        }
        let mut notes = self.notes();
        for &shard in shards {
            notes.times.insert((total, shard), at);
            notes.written.insert(shard, instant);
        }
        Ok(())
    }

    /// Whether it has been up since before a recent note. If so, a gap in Discord's time is only a
    /// clock that jumped.
    fn has_stayed_well(&self, shard: u32) -> bool {
        let written = self.notes().written.get(&shard).copied();
        let is_recent = |written: Instant| written.elapsed() <= Outage::SHORTEST.unsigned_abs();
        written
            .zip(self.states.up_since(shard))
            .is_some_and(|(written, up)| up <= written && is_recent(written))
    }

    fn shards_up(&self) -> impl Iterator<Item = u32> {
        self.states
            .shards
            .own
            .clone()
            .filter(|&shard| self.states.up_since(shard).is_some())
    }

    fn notes(&self) -> MutexGuard<'_, Notes> {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use jiff::SignedDuration;

    use super::*;
    use crate::game::GuildId;
    use crate::store::tests::TestStore;

    /// On shard 1 of 2, and shard 0 of 1.
    const PLACE: Place = Place::Server(GuildId(1 << 22));

    fn minute(minutes: i64) -> Timestamp {
        Timestamp::constant(1_800_000_000, 0) + SignedDuration::from_mins(minutes)
    }

    async fn process(test: &TestStore, shards: u32) -> Uptime {
        let states = Arc::new(ShardStates::new(Shards::all(shards)));
        (0..shards).for_each(|shard| states.came_up(shard, None));
        Uptime::load(&test.store, states).await.unwrap()
    }

    async fn note(uptime: &Uptime, test: &TestStore, minutes: i64) {
        uptime
            .note(&Services::new(test.store.clone(), move || minute(minutes)))
            .await
            .unwrap();
    }

    #[tokio::test]
    async fn an_outage_is_over_ten_minutes_without_a_session_or_a_note() {
        let test = TestStore::new().await;
        let first = process(&test, 1).await;
        let since =
            |uptime: &Uptime, now| uptime.outage(PLACE, minute(now)).map(|outage| outage.began);
        assert_eq!(
            since(&first, 0),
            None,
            "nothing is known from before the first note"
        );
        note(&first, &test, 0).await;
        assert_eq!(since(&first, 5000), None, "a clock that jumps is none");

        first.states.went_down(0);
        note(&first, &test, 5).await;
        first.states.came_up(0, None);
        assert_eq!(
            [since(&first, 10), since(&first, 11)],
            [None, Some(minute(0))]
        );
        note(&first, &test, 11).await;
        assert_eq!(since(&first, 30), None);

        tokio::time::pause();
        tokio::time::advance(Duration::from_mins(11)).await;
        tokio::time::resume();
        assert_eq!(
            since(&first, 22),
            Some(minute(11)),
            "no note could be written"
        );
        assert_eq!(
            since(&process(&test, 2).await, 60),
            Some(minute(11)),
            "a new process, with more shards"
        );
    }
}
