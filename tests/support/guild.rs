//! The channels and roles that every one of the stand-in's servers has.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::Discord;
use super::discord::bot_user;
use super::member::{CHANNEL, Member, STAMP};

pub(crate) const OTHER_CHANNEL: &str = "700000000000000008";
pub(crate) const PLAIN_ROLE: &str = "600000000000000002";
/// Whoever has Manage Messages in the whole server has it by this.
pub(super) const MODERATORS: &str = "600000000000000003";
const BOTS_ROLE: &str = "600000000000000009";
/// View Channel and Send Messages.
const EVERYONES: u64 = 1 << 10 | 1 << 11;
const EMBED_LINKS: u64 = 1 << 14;

pub(crate) struct Layout {
    pub(crate) channels: Vec<&'static str>,
    /// With their permissions, and without @everyone.
    pub(crate) roles: BTreeMap<&'static str, u64>,
    /// What every channel allows [`PLAIN_ROLE`].
    pub(crate) overwrite: u64,
    /// Leaves out what the bot does not need, so that serenity cannot parse the event.
    pub(crate) is_told_briefly: bool,
}

impl Default for Layout {
    fn default() -> Self {
        let roles = [
            (PLAIN_ROLE, 0),
            (MODERATORS, Member::MANAGE_MESSAGES),
            (BOTS_ROLE, EMBED_LINKS),
        ];
        Self {
            channels: vec![CHANNEL, OTHER_CHANNEL],
            roles: roles.into(),
            overwrite: 0,
            is_told_briefly: false,
        }
    }
}

impl Layout {
    pub(super) fn may_embed(&self) -> bool {
        self.roles[BOTS_ROLE] & EMBED_LINKS != 0
    }

    pub(crate) fn forbid_embeds(&mut self) {
        self.roles.insert(BOTS_ROLE, 0);
    }

    pub(super) fn role(&self, id: &str) -> Value {
        let permissions = self.roles.get(id).unwrap_or(&EVERYONES).to_string();
        json!({
            "id": id, "name": "role", "color": 0, "colors": {"primary_color": 0}, "hoist": false, "position": 1,
            "permissions": permissions, "managed": false, "mentionable": false,
        })
    }

    pub(super) fn all_roles(&self, guild: &str) -> Vec<Value> {
        self.roles
            .keys()
            .copied()
            .chain([guild])
            .map(|id| self.role(id))
            .collect()
    }

    pub(super) fn guild_create(&self, guild: u64) -> Value {
        let bot = json!({
            "user": bot_user(), "roles": [BOTS_ROLE], "joined_at": STAMP, "deaf": false, "mute": false, "flags": 0,
        });
        let channels: Vec<_> = self
            .channels
            .iter()
            .map(|id| self.channel(guild, id))
            .collect();
        let roles = self.all_roles(&guild.to_string());
        let mut created = json!({"id": guild.to_string(), "roles": roles, "channels": channels, "members": [bot]});
        if self.is_told_briefly {
            return created;
        }
        let rest = json!({
            "name": "Pasture", "owner_id": "1", "large": false, "joined_at": STAMP, "member_count": 2,
            "preferred_locale": "en-US", "premium_progress_bar_enabled": false, "verification_level": 0,
            "default_message_notifications": 0, "explicit_content_filter": 0, "mfa_level": 0, "system_channel_flags": 0,
            "premium_tier": 0, "nsfw_level": 0, "emojis": [], "features": [], "stickers": [], "voice_states": [],
            "threads": [], "presences": [], "stage_instances": [], "guild_scheduled_events": [],
        });
        created
            .as_object_mut()
            .unwrap()
            .extend(rest.as_object().unwrap().clone());
        created
    }

    fn channel(&self, guild: u64, id: &str) -> Value {
        let overwrite =
            json!({"id": PLAIN_ROLE, "type": 0, "allow": self.overwrite.to_string(), "deny": "0"});
        json!({
            "id": id, "guild_id": guild.to_string(), "type": 0, "name": "games", "position": 0,
            "permission_overwrites": [overwrite],
        })
    }
}

impl Discord {
    pub(crate) fn delete_channel(&self, guild: u64, id: &str) {
        self.state().layout.channels.retain(|&known| known != id);
        let is_brief = self.state().layout.is_told_briefly;
        let whole = self.state().layout.channel(guild, id);
        let deleted = if is_brief {
            json!({"id": id, "guild_id": guild.to_string()})
        } else {
            whole
        };
        self.dispatch(guild, "CHANNEL_DELETE", &deleted);
    }

    pub(crate) fn delete_role(&self, guild: u64, id: &str) {
        self.state().layout.roles.remove(id);
        self.dispatch(
            guild,
            "GUILD_ROLE_DELETE",
            &json!({"guild_id": guild.to_string(), "role_id": id}),
        );
    }
}
