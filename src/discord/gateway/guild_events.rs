//! Keeping [`Guilds`] up to date, from an event that serenity has parsed or from the JSON of one
//! that it has not.

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{Event, GuildChannel, PermissionOverwriteType};

use crate::discord::guilds::{Channel, Guild, Guilds, Overwrite, Role};
use crate::discord::ids::Id;
use crate::discord::incoming::reread;
use crate::game::GuildId;

#[derive(Deserialize)]
struct Created {
    id: Id,
    roles: Vec<Role>,
    channels: Vec<Channel>,
    #[serde(default)]
    threads: Vec<Channel>,
    /// Without a privileged intent, only the bot and those in a voice channel.
    members: Vec<Member>,
}

#[derive(Deserialize)]
struct Member {
    user: Named,
    roles: Vec<Id>,
}

#[derive(Deserialize)]
struct Named {
    id: Id,
}

/// One change to a server.
enum Change {
    Role(Role),
    RoleGone(Id),
    Channel(Channel),
    ChannelGone(Id),
    Member(Member),
}

impl Guilds {
    pub(super) fn hear(&self, event: &Event, bot: Id) {
        let role = |it: &serenity::all::Role| (it.guild_id, Change::Role(role(it)));
        let channel = |it: &GuildChannel| (it.guild_id, Change::Channel(channel(it)));
        let (guild, change) = match event {
            Event::GuildCreate(event) => return self.create(created(&event.guild), bot),
            Event::GuildDelete(event) => return self.remove(GuildId(event.guild.id.into())),
            Event::Unknown(event) => return self.hear_json(&event.kind, &event.value, bot),
            Event::GuildRoleCreate(event) => role(&event.role),
            Event::GuildRoleUpdate(event) => role(&event.role),
            Event::GuildRoleDelete(event) => {
                (event.guild_id, Change::RoleGone(Id::of(event.role_id)))
            }
            Event::ChannelCreate(event) => channel(&event.channel),
            Event::ChannelUpdate(event) => channel(&event.channel),
            Event::ChannelDelete(event) => (
                event.channel.guild_id,
                Change::ChannelGone(Id::of(event.channel.id)),
            ),
            Event::ThreadDelete(event) => (
                event.thread.guild_id,
                Change::ChannelGone(Id::of(event.thread.id)),
            ),
            Event::GuildMemberUpdate(event) => (
                event.guild_id,
                Change::Member(member(&event.user, &event.roles)),
            ),
            _ => return,
        };
        self.apply(Id::of(guild), change, bot);
    }

    fn hear_json(&self, kind: &str, json: &Value, bot: Id) {
        let change = match kind {
            "GUILD_CREATE" => {
                return reread(json)
                    .into_iter()
                    .for_each(|created| self.create(created, bot));
            }
            "GUILD_ROLE_CREATE" | "GUILD_ROLE_UPDATE" => reread(&json["role"]).map(Change::Role),
            "GUILD_ROLE_DELETE" => reread(&json["role_id"]).map(Change::RoleGone),
            "CHANNEL_CREATE" | "CHANNEL_UPDATE" => reread(json).map(Change::Channel),
            "CHANNEL_DELETE" | "THREAD_DELETE" => reread(&json["id"]).map(Change::ChannelGone),
            "GUILD_MEMBER_UPDATE" => reread(json).map(Change::Member),
            _ => return,
        };
        if let (Ok(guild), Ok(change)) = (reread(&json["guild_id"]), change) {
            self.apply(guild, change, bot);
        }
    }

    fn create(&self, created: Created, bot: Id) {
        let mut guild = Guild::new(created.id, bot);
        let channels = created
            .channels
            .into_iter()
            .chain(created.threads)
            .map(Change::Channel);
        let roles = created.roles.into_iter().map(Change::Role);
        for change in channels
            .chain(roles)
            .chain(created.members.into_iter().map(Change::Member))
        {
            change.apply(&mut guild, bot);
        }
        self.add(guild);
    }

    fn apply(&self, guild: Id, change: Change, bot: Id) {
        self.change(guild, |guild| change.apply(guild, bot));
    }
}

impl Change {
    fn apply(self, guild: &mut Guild, bot: Id) {
        match self {
            Self::Role(role) => guild.set_role(role),
            Self::RoleGone(role) => guild.remove_role(role),
            Self::Channel(channel) => guild.set_channel(channel),
            Self::ChannelGone(channel) => guild.remove_channel(channel),
            Self::Member(member) if member.user.id == bot => guild.set_bots_roles(member.roles),
            Self::Member(_) => {}
        }
    }
}

fn created(guild: &serenity::all::Guild) -> Created {
    Created {
        id: Id::of(guild.id),
        roles: guild.roles.values().map(role).collect(),
        channels: guild.channels.values().map(channel).collect(),
        threads: guild.threads.iter().map(channel).collect(),
        members: guild
            .members
            .values()
            .map(|it| member(&it.user, &it.roles))
            .collect(),
    }
}

fn role(role: &serenity::all::Role) -> Role {
    Role {
        id: Id::of(role.id),
        permissions: role.permissions.into(),
    }
}

fn member(user: &serenity::all::User, roles: &[serenity::all::RoleId]) -> Member {
    Member {
        user: Named {
            id: Id::of(user.id),
        },
        roles: roles.iter().copied().map(Id::of).collect(),
    }
}

fn channel(channel: &GuildChannel) -> Channel {
    let overwrites = channel
        .permission_overwrites
        .iter()
        .filter_map(|overwrite| {
            let id = match overwrite.kind {
                PermissionOverwriteType::Member(member) => Id::of(member),
                PermissionOverwriteType::Role(role) => Id::of(role),
                _ => return None,
            };
            Some(Overwrite {
                id,
                allow: overwrite.allow.into(),
                deny: overwrite.deny.into(),
            })
        });
    Channel {
        id: Id::of(channel.id),
        parent_id: channel.parent_id.map(Id::of),
        permission_overwrites: overwrites.collect(),
        kind: channel.kind.into(),
    }
}
