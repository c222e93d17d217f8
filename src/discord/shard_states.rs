//! What this process knows of its shards: whether each is up, and which servers it is in.

use std::collections::{BTreeMap, HashSet};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::Instant;

use super::shards::Shards;
use crate::game::{GuildId, Place};

pub(crate) struct ShardStates {
    pub(crate) shards: Shards,
    /// Signalled when the bot joins or leaves servers.
    pub(crate) changed: Notify,
    /// Signalled when a shard connects or resumes.
    pub(crate) came_up: Notify,
    states: Mutex<BTreeMap<u32, State>>,
}

#[derive(Default)]
struct State {
    link: Link,
    guilds: HashSet<GuildId>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Link {
    /// Waiting for its first turn to identify, which with many shards takes minutes.
    #[default]
    Queued,
    Up(Instant),
    Down(Instant),
}

impl ShardStates {
    pub(crate) fn new(shards: Shards) -> Self {
        let states = shards
            .own
            .clone()
            .map(|shard| (shard, State::default()))
            .collect();
        Self {
            states: Mutex::new(states),
            shards,
            changed: Notify::new(),
            came_up: Notify::new(),
        }
    }

    /// The shard that has been down longest, if any is down.
    pub(crate) fn longest_outage(&self) -> Option<(u32, Duration)> {
        let outage = |(&shard, state): (&u32, &State)| match state.link {
            Link::Down(since) => Some((shard, since.elapsed())),
            Link::Queued | Link::Up(_) => None,
        };
        self.states()
            .iter()
            .filter_map(outage)
            .max_by_key(|&(_, length)| length)
    }

    /// Whether the bot is a member of a place. Only the shard that serves it can say, and only
    /// while it is up.
    pub(crate) fn is_in(&self, place: Place) -> Option<bool> {
        let states = self.states();
        let state = states
            .get(&self.shards.of(place))
            .filter(|state| matches!(state.link, Link::Up(_)))?;
        match place {
            Place::Server(guild) => Some(state.guilds.contains(&guild)),
            Place::Chat(_) => Some(false),
            Place::Terminal => None,
        }
    }

    /// A new session lists its servers. A resumed one replays what changed instead.
    pub(crate) fn came_up(&self, shard: u32, guilds: Option<HashSet<GuildId>>) {
        if let Some(state) = self.states().get_mut(&shard) {
            state.link = Link::Up(Instant::now());
            self.came_up.notify_one();
            if let Some(guilds) = guilds {
                state.guilds = guilds;
                self.changed.notify_one();
            }
        }
    }

    pub(crate) fn went_down(&self, shard: u32) {
        if let Some(state) = self
            .states()
            .get_mut(&shard)
            .filter(|state| !matches!(state.link, Link::Down(_)))
        {
            state.link = Link::Down(Instant::now());
        }
    }

    pub(super) fn servers(&self) -> usize {
        self.states().values().map(|state| state.guilds.len()).sum()
    }

    pub(super) fn is_up(&self, shard: u32) -> bool {
        self.up_since(shard).is_some()
    }

    pub(crate) fn up_since(&self, shard: u32) -> Option<Instant> {
        if let Link::Up(since) = self.states().get(&shard)?.link {
            Some(since)
        } else {
            None
        }
    }

    /// Whether the place is this process's, and can be played in now. Nothing falls due in one that
    /// cannot.
    pub(crate) fn is_serving(&self, place: Place) -> bool {
        self.is_up(self.shards.of(place))
    }

    pub(super) fn set_membership(&self, guild: GuildId, is_in: bool) {
        if let Some(State { guilds, .. }) =
            self.states().get_mut(&self.shards.of(Place::Server(guild)))
            && if is_in {
                guilds.insert(guild)
            } else {
                guilds.remove(&guild)
            }
        {
            self.changed.notify_one();
        }
    }

    fn states(&self) -> MutexGuard<'_, BTreeMap<u32, State>> {
        self.states.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
