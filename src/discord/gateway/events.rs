//! What each gateway event means for the bot.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use serenity::all::{Context, Event, RawEventHandler, UnknownEvent};
use tokio::runtime::Handle;
use tokio::time::Instant;

use crate::discord::ids::Id;
use crate::discord::incoming;
use crate::discord::respond::{Arrival, Responder};
use crate::discord::shard_states::ShardStates;
use crate::game::{GuildId, Place, RequestId};

/// The events of one session. Raw, because an event that serenity cannot parse reaches no other
/// handler.
pub(super) struct Events {
    shard: u32,
    responder: Arc<Responder>,
    states: Arc<ShardStates>,
    /// Where interactions are answered. The events themselves come on the shard's own thread.
    runtime: Handle,
    resume_url: OnceLock<String>,
    has_come_up: AtomicBool,
    has_resumed: AtomicBool,
}

impl Events {
    pub(super) fn new(shard: u32, responder: Arc<Responder>, states: Arc<ShardStates>) -> Self {
        Self {
            shard,
            responder,
            states,
            runtime: Handle::current(),
            resume_url: OnceLock::new(),
            has_come_up: false.into(),
            has_resumed: false.into(),
        }
    }

    pub(super) fn resume_url(&self) -> Option<String> {
        self.resume_url.get().cloned()
    }

    pub(super) fn has_come_up(&self) -> bool {
        self.has_come_up.load(Relaxed)
    }

    /// Whether Discord has accepted a resume since this was last asked.
    pub(super) fn take_has_resumed(&self) -> bool {
        self.has_resumed.swap(false, Relaxed)
    }

    fn interaction(
        &self,
        id: i64,
        token: String,
        kind: u8,
        fields: anyhow::Result<incoming::Interaction>,
    ) {
        let is_in = |guild| self.states.is_in(Place::Server(guild)) == Some(true);
        let request = fields.and_then(|fields| {
            incoming::request(
                RequestId(id),
                kind,
                fields,
                self.responder.bot_id,
                &self.responder.guilds,
                is_in,
            )
        });
        let request = request
            .inspect_err(|cause| tracing::warn!("an interaction could not be read: {cause}"))
            .ok();
        let is_replay = !self.states.is_up(self.shard);
        let arrival = Arrival {
            id: RequestId(id),
            token,
            at: Instant::now(),
            is_replay,
            request,
        };
        self.runtime.spawn(self.responder.clone().answer(arrival));
    }

    fn unparsed(&self, UnknownEvent { kind, value, .. }: UnknownEvent) {
        let id =
            |of: &serde_json::Value| of["id"].as_str()?.parse::<i64>().ok().filter(|&id| id > 0);
        match (kind.as_str(), id(&value), value["token"].as_str()) {
            ("READY", ..) => {
                let guilds = value["guilds"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .filter_map(id);
                self.ready(guilds.collect(), value["resume_gateway_url"].as_str());
            }
            ("GUILD_CREATE", Some(id), _) => self.states.set_membership(GuildId(id), true),
            ("INTERACTION_CREATE", Some(id), Some(token)) => {
                let kind = value["type"]
                    .as_u64()
                    .and_then(|kind| kind.try_into().ok())
                    .unwrap_or_default();
                self.interaction(id, token.into(), kind, incoming::reread(&value));
            }
            ("INTERACTION_CREATE", ..) => {
                tracing::warn!("an interaction had no id or no token, so it cannot be answered")
            }
            _ => {}
        }
    }

    fn ready(&self, guilds: Vec<i64>, resume_url: Option<&str>) {
        tracing::info!(shard = self.shard, servers = guilds.len(), "connected");
        self.has_come_up.store(true, Relaxed);
        if let Some(url) = resume_url {
            self.resume_url.get_or_init(|| url.into());
        }
        let guilds: HashSet<_> = guilds.into_iter().map(GuildId).collect();
        // Those that the bot was removed from between two sessions.
        let is_left = |guild| {
            self.states.shards.of(Place::Server(guild)) == self.shard && !guilds.contains(&guild)
        };
        self.responder.guilds.remove_all(is_left);
        self.states.came_up(self.shard, Some(guilds));
    }
}

#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, _: Context, event: Event) {
        self.responder
            .guilds
            .hear(&event, Id(self.responder.bot_id.0));
        match event {
            Event::InteractionCreate(event) => {
                let it = event.interaction;
                self.interaction(
                    it.id().into(),
                    it.token().into(),
                    it.kind().into(),
                    incoming::from_parsed(it),
                );
            }
            Event::Ready(event) => {
                let guilds = event.ready.guilds.iter().map(|guild| guild.id.into());
                self.ready(guilds.collect(), Some(&event.ready.resume_gateway_url));
            }
            Event::Resumed(_) => {
                tracing::info!(shard = self.shard, "resumed");
                self.has_resumed.store(true, Relaxed);
                self.states.came_up(self.shard, None);
            }
            Event::GuildCreate(event) => self
                .states
                .set_membership(GuildId(event.guild.id.into()), true),
            // An unavailable server is having an outage, and the bot is still in it.
            Event::GuildDelete(event) => self
                .states
                .set_membership(GuildId(event.guild.id.into()), event.guild.unavailable),
            Event::Unknown(event) => self.unparsed(event),
            _ => {}
        }
    }
}
