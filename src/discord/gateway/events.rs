//! What each gateway event means for the bot.

use std::sync::{Arc, OnceLock};

use serenity::all::{Context, Event, InteractionId, RawEventHandler, UnknownEvent};

use crate::discord::{Fleet, Responder, incoming};
use crate::store::GuildId;

/// The events of one session. Raw, because an event that serenity cannot parse reaches no other handler.
pub(super) struct Events {
    shard: u32,
    responder: Arc<Responder>,
    fleet: Arc<Fleet>,
    resume_url: OnceLock<String>,
}

impl Events {
    pub(super) fn new(shard: u32, responder: Arc<Responder>, fleet: Arc<Fleet>) -> Self {
        Self { shard, responder, fleet, resume_url: OnceLock::new() }
    }

    pub(super) fn resume_url(&self) -> Option<String> {
        self.resume_url.get().cloned()
    }

    /// Discord adds to its payloads, and neither a player nor a server's data should suffer for it.
    async fn unparsed(&self, UnknownEvent { kind, value, .. }: UnknownEvent) {
        let Some(id) = value["id"].as_str().and_then(|id| id.parse::<i64>().ok()).filter(|&id| id > 0) else { return };
        match (kind.as_str(), value["token"].as_str()) {
            ("GUILD_CREATE", _) => self.fleet.set_membership(GuildId(id), true),
            ("INTERACTION_CREATE", Some(token)) => {
                tracing::warn!("an interaction could not be parsed; a newer Bullpen may understand it");
                self.responder.answer(InteractionId::new(id.cast_unsigned()), token, None).await;
            }
            _ => {}
        }
    }
}

#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, _: Context, event: Event) {
        match event {
            Event::InteractionCreate(event) => {
                let (id, token) = (event.interaction.id(), event.interaction.token());
                self.responder.answer(id, token, incoming::request(&event.interaction)).await;
            }
            Event::Ready(event) => {
                let guilds = event.ready.guilds.iter().map(|guild| GuildId(guild.id.into())).collect();
                tracing::info!(shard = self.shard, servers = event.ready.guilds.len(), "connected");
                self.resume_url.get_or_init(|| event.ready.resume_gateway_url);
                self.fleet.came_up(self.shard, Some(guilds));
            }
            Event::Resumed(_) => {
                tracing::info!(shard = self.shard, "resumed");
                self.fleet.came_up(self.shard, None);
            }
            Event::GuildCreate(event) => self.fleet.set_membership(GuildId(event.guild.id.into()), true),
            // An unavailable server is having an outage, and the bot is still in it.
            Event::GuildDelete(event) => {
                self.fleet.set_membership(GuildId(event.guild.id.into()), event.guild.unavailable)
            }
            Event::Unknown(event) => self.unparsed(event).await,
            _ => {}
        }
    }
}
