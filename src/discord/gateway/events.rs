//! What each gateway event means for the bot.

use std::sync::{Arc, OnceLock};

use serenity::all::{Context, Event, RawEventHandler, UnknownEvent};
use tokio::runtime::Handle;
use tokio::time::Instant;

use crate::discord::incoming;
use crate::discord::respond::{Arrival, Responder};
use crate::discord::shard_states::ShardStates;
use crate::game::{GuildId, Place, RequestId};

/// The events of one session. Raw, because an event that serenity cannot parse reaches no other handler.
pub(super) struct Events {
    shard: u32,
    responder: Arc<Responder>,
    states: Arc<ShardStates>,
    /// Where interactions are answered. The events themselves come on the shard's own thread.
    runtime: Handle,
    resume_url: OnceLock<String>,
}

impl Events {
    pub(super) fn new(shard: u32, responder: Arc<Responder>, states: Arc<ShardStates>) -> Self {
        Self { shard, responder, states, runtime: Handle::current(), resume_url: OnceLock::new() }
    }

    pub(super) fn resume_url(&self) -> Option<String> {
        self.resume_url.get().cloned()
    }

    fn interaction(&self, id: i64, token: String, kind: u8, fields: anyhow::Result<incoming::Interaction>) {
        let is_in = |guild| self.states.is_in(Place::Server(guild)) == Some(true);
        let request =
            fields.and_then(|fields| incoming::request(RequestId(id), kind, fields, self.responder.bot_id, is_in));
        let request = request.inspect_err(|cause| tracing::warn!("an interaction could not be read: {cause}")).ok();
        let is_replay = !self.states.is_up(self.shard);
        let arrival = Arrival { id: RequestId(id), token, at: Instant::now(), is_replay, request };
        self.runtime.spawn(self.responder.clone().answer(arrival));
    }

    fn unparsed(&self, UnknownEvent { kind, value, .. }: UnknownEvent) {
        let id = |of: &serde_json::Value| of["id"].as_str()?.parse::<i64>().ok().filter(|&id| id > 0);
        match (kind.as_str(), id(&value), value["token"].as_str()) {
            ("READY", ..) => {
                let guilds = value["guilds"].as_array().into_iter().flatten().filter_map(id);
                self.ready(guilds.collect(), value["resume_gateway_url"].as_str());
            }
            ("GUILD_CREATE", Some(id), _) => self.states.set_membership(GuildId(id), true),
            ("INTERACTION_CREATE", Some(id), Some(token)) => {
                let kind = value["type"].as_u64().and_then(|kind| kind.try_into().ok()).unwrap_or_default();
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
        if let Some(url) = resume_url {
            self.resume_url.get_or_init(|| url.into());
        }
        self.states.came_up(self.shard, Some(guilds.into_iter().map(GuildId).collect()));
    }
}

#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, _: Context, event: Event) {
        match event {
            Event::InteractionCreate(event) => {
                let it = event.interaction;
                self.interaction(it.id().into(), it.token().into(), it.kind().into(), incoming::from_parsed(it));
            }
            Event::Ready(event) => {
                let guilds = event.ready.guilds.iter().map(|guild| guild.id.into());
                self.ready(guilds.collect(), Some(&event.ready.resume_gateway_url));
            }
            Event::Resumed(_) => {
                tracing::info!(shard = self.shard, "resumed");
                self.states.came_up(self.shard, None);
            }
            Event::GuildCreate(event) => self.states.set_membership(GuildId(event.guild.id.into()), true),
            // An unavailable server is having an outage, and the bot is still in it.
            Event::GuildDelete(event) => {
                self.states.set_membership(GuildId(event.guild.id.into()), event.guild.unavailable)
            }
            Event::Unknown(event) => self.unparsed(event),
            _ => {}
        }
    }
}
