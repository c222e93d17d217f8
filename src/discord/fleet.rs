//! What this process knows of its shards: whether each is up, and which servers it is in.

use std::collections::{BTreeMap, HashSet};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::Instant;

use super::Shards;
use crate::store::GuildId;

pub(crate) struct Fleet {
    pub(crate) shards: Shards,
    /// Signalled when the bot joins or leaves servers.
    pub(crate) changed: Notify,
    states: Mutex<BTreeMap<u32, State>>,
}

struct State {
    down_since: Option<Instant>,
    guilds: HashSet<GuildId>,
}

impl Fleet {
    pub(crate) fn new(shards: Shards) -> Self {
        let starting = |shard| (shard, State { down_since: Some(Instant::now()), guilds: HashSet::new() });
        Self { states: Mutex::new(shards.own.clone().map(starting).collect()), shards, changed: Notify::new() }
    }

    /// Each shard, and how long it has been down if it is.
    pub(crate) fn downtimes(&self) -> Vec<(u32, Option<Duration>)> {
        self.states().iter().map(|(&shard, state)| (shard, state.down_since.map(|since| since.elapsed()))).collect()
    }

    /// Whether the bot is in a server. Only the shard that serves it can say, and only while it is up.
    pub(crate) fn is_in(&self, guild: GuildId) -> Option<bool> {
        let states = self.states();
        let state = states.get(&self.shards.of(guild))?;
        state.down_since.is_none().then(|| state.guilds.contains(&guild))
    }

    /// A new session lists its servers. A resumed one replays what changed instead.
    pub(crate) fn came_up(&self, shard: u32, guilds: Option<HashSet<GuildId>>) {
        if let Some(state) = self.states().get_mut(&shard) {
            state.down_since = None;
            if let Some(guilds) = guilds {
                state.guilds = guilds;
                self.changed.notify_one();
            }
        }
    }

    pub(super) fn went_down(&self, shard: u32) {
        if let Some(state) = self.states().get_mut(&shard) {
            state.down_since.get_or_insert_with(Instant::now);
        }
    }

    pub(super) fn is_up(&self, shard: u32) -> bool {
        self.states().get(&shard).is_some_and(|state| state.down_since.is_none())
    }

    pub(super) fn set_membership(&self, guild: GuildId, is_in: bool) {
        if let Some(State { guilds, .. }) = self.states().get_mut(&self.shards.of(guild))
            && if is_in { guilds.insert(guild) } else { guilds.remove(&guild) }
        {
            self.changed.notify_one();
        }
    }

    fn states(&self) -> MutexGuard<'_, BTreeMap<u32, State>> {
        self.states.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
