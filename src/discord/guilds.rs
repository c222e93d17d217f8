//! The channels and roles of each server that the bot is in, as the gateway tells them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Deserialize;

use super::ids::Id;
use super::permissions::Permissions;
use crate::game::{ChannelId, GuildId, Place, RoleId, Server, ToPost};

#[derive(Default)]
pub(crate) struct Guilds(Mutex<HashMap<GuildId, Arc<Guild>>>);

#[derive(Clone)]
pub(super) struct Guild {
    /// Also @everyone's.
    id: Id,
    bot: Id,
    bots_roles: Vec<Id>,
    roles: HashMap<Id, Permissions>,
    /// With its threads that are active, or that someone has played in.
    channels: HashMap<Id, Channel>,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Role {
    pub(super) id: Id,
    pub(super) permissions: Permissions,
}

#[derive(Clone, Deserialize)]
pub(super) struct Channel {
    pub(super) id: Id,
    pub(super) parent_id: Option<Id>,
    /// A thread has none.
    #[serde(default)]
    pub(super) permission_overwrites: Vec<Overwrite>,
    #[serde(default, rename = "type")]
    pub(super) kind: u8,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Overwrite {
    /// A role's or a member's.
    pub(super) id: Id,
    pub(super) allow: Permissions,
    pub(super) deny: Permissions,
}

impl Guilds {
    /// `None` unless it is a server that the bot is in, and has been told about.
    pub(crate) fn server(&self, place: Place) -> Option<Arc<dyn Server>> {
        let Place::Server(guild) = place else {
            return None;
        };
        Some(self.get(guild)?)
    }

    pub(super) fn get(&self, guild: GuildId) -> Option<Arc<Guild>> {
        self.all().get(&guild).cloned()
    }

    pub(super) fn add(&self, guild: Guild) {
        self.all().insert(GuildId(guild.id.0), guild.into());
    }

    pub(super) fn remove(&self, guild: GuildId) {
        self.all().remove(&guild);
    }

    pub(super) fn remove_all(&self, is_left: impl Fn(GuildId) -> bool) {
        self.all().retain(|&guild, _| !is_left(guild));
    }

    pub(super) fn change(&self, Id(guild): Id, change: impl FnOnce(&mut Guild)) {
        if let Some(guild) = self.all().get_mut(&GuildId(guild)) {
            change(Arc::make_mut(guild));
        }
    }

    fn all(&self) -> MutexGuard<'_, HashMap<GuildId, Arc<Guild>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Guild {
    pub(super) fn new(id: Id, bot: Id) -> Self {
        Self {
            id,
            bot,
            bots_roles: Vec::new(),
            roles: HashMap::new(),
            channels: HashMap::new(),
        }
    }

    pub(super) fn set_bots_roles(&mut self, roles: Vec<Id>) {
        self.bots_roles = roles;
    }

    pub(super) fn set_role(&mut self, Role { id, permissions }: Role) {
        self.roles.insert(id, permissions);
    }

    pub(super) fn remove_role(&mut self, role: Id) {
        self.roles.remove(&role);
    }

    pub(super) fn set_channel(&mut self, channel: Channel) {
        self.channels.insert(channel.id, channel);
    }

    /// Its threads go with it, though a category's channels do not.
    pub(super) fn remove_channel(&mut self, id: Id) {
        self.channels
            .retain(|_, it| it.id != id && !(it.is_thread() && it.parent_id == Some(id)));
    }

    pub(super) fn everyones(&self) -> Permissions {
        self.granted_by(&[])
    }

    /// What these roles and @everyone give, with no channel's overwrites.
    pub(super) fn granted_by(&self, roles: &[Id]) -> Permissions {
        let granted = roles
            .iter()
            .chain([&self.id])
            .filter_map(|role| self.roles.get(role));
        granted.fold(Permissions::default(), |all, &more| all.with(more))
    }

    /// All that a role is allowed in some channel, by that channel's overwrite.
    pub(super) fn allowed_anywhere(&self, role: Id) -> Permissions {
        let overwrites = self
            .channels
            .values()
            .flat_map(|channel| &channel.permission_overwrites);
        overwrites
            .filter(|it| it.id == role)
            .fold(Permissions::default(), |all, it| all.with(it.allow))
    }

    /// In the order that Discord applies overwrites: @everyone's, then all of the roles' together,
    /// then the member's.
    fn bots_in(&self, channel: &Channel) -> Permissions {
        let mut permissions = self.granted_by(&self.bots_roles);
        for whose in [&[self.id][..], &self.bots_roles, &[self.bot]] {
            let overwrites = channel
                .permission_overwrites
                .iter()
                .filter(|it| whose.contains(&it.id));
            permissions = overwrites
                .clone()
                .fold(permissions, |left, it| left.without(it.deny));
            permissions = overwrites.fold(permissions, |all, it| all.with(it.allow));
        }
        permissions
    }
}

impl Channel {
    pub(super) const PUBLIC_THREAD: u8 = 11;

    /// The other two are of announcements, and private.
    fn is_thread(&self) -> bool {
        matches!(self.kind, 10 | Self::PUBLIC_THREAD | 12)
    }
}

impl Server for Guild {
    fn has_channel(&self, ChannelId(channel): ChannelId) -> bool {
        self.channels.contains_key(&Id(channel))
    }

    fn has_role(&self, RoleId(role): RoleId) -> bool {
        self.roles.contains_key(&Id(role))
    }

    fn lacks_to_post(&self, ChannelId(channel): ChannelId) -> Vec<ToPost> {
        let Some(channel) = self.channels.get(&Id(channel)) else {
            return Vec::new();
        };
        let granted = self.bots_in(channel);
        Permissions::TO_POST
            .iter()
            .filter(|(_, needed)| !granted.allow(*needed))
            .map(|(name, _)| *name)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::discord::incoming::reread;

    const VIEW: u64 = 1 << 10;
    const SEND: u64 = 1 << 11;
    const EMBED: u64 = 1 << 14;

    /// The server is 1, the bot 2, and its roles 3 and 4. Each overwrite is whose it is, what it
    /// allows and denies.
    fn lacks(bots_role: u64, overwrites: &[(u8, u64, u64)]) -> Vec<ToPost> {
        let mut guild = Guild::new(Id(1), Id(2));
        guild.set_bots_roles(vec![Id(3), Id(4)]);
        for (id, permissions) in [("1", VIEW | SEND), ("3", bots_role)] {
            guild.set_role(
                reread(&json!({"id": id, "permissions": permissions.to_string()})).unwrap(),
            );
        }
        let overwrite = |(id, allow, deny): &(u8, u64, u64)| json!({"id": id.to_string(), "allow": allow.to_string(), "deny": deny.to_string()});
        let overwrites: Vec<_> = overwrites.iter().map(overwrite).collect();
        guild
            .set_channel(reread(&json!({"id": "9", "permission_overwrites": overwrites})).unwrap());
        guild.lacks_to_post(ChannelId(9))
    }

    #[test]
    fn overwrites_apply_in_discords_order() {
        assert_eq!(lacks(0, &[(7, EMBED, VIEW)]), [ToPost::EmbedLinks]);
        assert_eq!(
            lacks(EMBED, &[(1, 0, VIEW | SEND), (3, VIEW, 0)]),
            [ToPost::SendMessages]
        );
        assert_eq!(lacks(EMBED, &[(3, SEND, 0), (4, 0, SEND)]), []);
        assert_eq!(
            lacks(EMBED, &[(2, 0, VIEW), (3, VIEW, 0)]),
            [ToPost::ViewChannel]
        );
        assert_eq!(lacks(1 << 3, &[(2, 0, VIEW)]), []);
    }

    #[test]
    fn threads_go_with_their_channel_and_channels_outlast_their_category() {
        let mut guild = Guild::new(Id(1), Id(2));
        for (id, parent, kind) in [("6", "5", 0), ("7", "6", 11)] {
            guild.set_channel(
                reread(&json!({"id": id, "parent_id": parent, "type": kind})).unwrap(),
            );
        }
        guild.remove_channel(Id(5));
        assert!(guild.has_channel(ChannelId(6)) && guild.has_channel(ChannelId(7)));
        guild.remove_channel(Id(6));
        assert!(!guild.has_channel(ChannelId(7)));
    }
}
