//! Interaction → [`Request`], from only the few fields that the bot needs.

use std::collections::HashMap;

use anyhow::{Context, Result, bail};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use serenity::all::{AuthorizingIntegrationOwner, Interaction as Parsed, MessageFlags};

use super::guilds::{self, Guild, Guilds};
use super::ids::Id;
use super::permissions::Permissions;
use crate::app::{self, Input, Pressed, Request, Value};
use crate::game::{
    self, Authority, ChannelId, GuildId, MessageId, Person, Place, PlayerId, RequestId, Role,
    RoleId,
};

// Discord's types of interaction,
const COMMAND: u8 = 2;
const PRESS: u8 = 3;
const AUTOCOMPLETE: u8 = 4;
const FORM: u8 = 5;
// and of option.
const TEXT: u8 = 3;
const USER: u8 = 6;
const CHANNEL: u8 = 7;
const ROLE: u8 = 8;

/// The key, among an interaction's installs, of the server's own.
const SERVER_INSTALL: &str = "0";

#[derive(Deserialize)]
pub(super) struct Interaction {
    guild_id: Option<Id>,
    channel_id: Option<Id>,
    channel: Option<Channel>,
    member: Option<Member>,
    user: Option<User>,
    locale: Option<String>,
    guild_locale: Option<String>,
    message: Option<Message>,
    authorizing_integration_owners: Option<HashMap<String, IgnoredAny>>,
    data: Data,
}

#[derive(Deserialize)]
struct Channel {
    id: Id,
    parent_id: Option<Id>,
}

#[derive(Deserialize)]
struct Member {
    user: Option<User>,
    nick: Option<String>,
    roles: Option<Vec<Id>>,
    permissions: Option<Permissions>,
}

#[derive(Deserialize)]
struct User {
    id: Id,
    username: Option<String>,
    global_name: Option<String>,
    bot: Option<bool>,
}

#[derive(Deserialize)]
struct Message {
    id: Option<Id>,
    flags: Option<u64>,
}

#[derive(Deserialize)]
struct Data {
    name: Option<String>,
    options: Option<Vec<Given>>,
    resolved: Option<Resolved>,
    custom_id: Option<String>,
    /// What was chosen from a menu.
    values: Option<Vec<String>>,
    components: Option<Vec<Json>>,
}

#[derive(Deserialize)]
struct Given {
    name: String,
    r#type: u8,
    value: Json,
    focused: Option<bool>,
}

#[derive(Deserialize)]
struct Resolved {
    users: Option<HashMap<String, User>>,
    members: Option<HashMap<String, Member>>,
    roles: Option<HashMap<String, ResolvedRole>>,
}

#[derive(Deserialize)]
struct ResolvedRole {
    permissions: Permissions,
    managed: Option<bool>,
}

/// The fields of a payload that serenity has parsed. It hands over the JSON of only those that it
/// rejects.
pub(super) fn from_parsed(parsed: Parsed) -> Result<Interaction> {
    let shown = |it: &serenity::all::Message| Message {
        id: Some(Id(it.id.into())),
        flags: it.flags.map(|it| it.bits()),
    };
    let (parent, locale, guild_locale) = match &parsed {
        Parsed::Command(it) => (
            it.channel.as_ref(),
            Some(it.locale.clone()),
            it.guild_locale.clone(),
        ),
        Parsed::Component(it) => (
            it.channel.as_ref(),
            Some(it.locale.clone()),
            it.guild_locale.clone(),
        ),
        Parsed::Modal(it) => (
            it.channel.as_ref(),
            Some(it.locale.clone()),
            it.guild_locale.clone(),
        ),
        _ => (None, None, None),
    };
    let installs = match &parsed {
        Parsed::Command(it) => Some(&it.authorizing_integration_owners.0),
        Parsed::Component(it) => Some(&it.authorizing_integration_owners.0),
        _ => None,
    };
    let install_key = |install: &AuthorizingIntegrationOwner| {
        let key = if matches!(install, AuthorizingIntegrationOwner::GuildInstall(_)) {
            SERVER_INSTALL
        } else {
            "1"
        };
        (key.to_owned(), IgnoredAny)
    };
    let authorizing_integration_owners =
        installs.map(|installs| installs.iter().map(install_key).collect());
    let parent_id = parent
        .and_then(|channel| channel.parent_id)
        .map(|parent| Id(parent.into()));
    let (guild, channel, member, user, message, data) = match parsed {
        Parsed::Command(it) | Parsed::Autocomplete(it) => (
            it.guild_id,
            it.channel_id,
            it.member.map(|member| *member),
            it.user,
            None,
            reread(&it.data)?,
        ),
        Parsed::Component(it) => (
            it.guild_id,
            it.channel_id,
            it.member,
            it.user,
            Some(shown(&it.message)),
            reread(&it.data)?,
        ),
        Parsed::Modal(it) => (
            it.guild_id,
            it.channel_id,
            it.member,
            it.user,
            it.message.as_deref().map(shown),
            reread(&it.data)?,
        ),
        other => bail!("its type, {}, is unknown", u8::from(other.kind())),
    };
    // Where serenity finds no user, it makes up a nameless one.
    let user = Some(member.as_ref().map_or(user, |member| member.user.clone()))
        .filter(|user| !user.name.is_empty());
    Ok(Interaction {
        guild_id: guild.map(|guild| Id(guild.into())),
        channel_id: None,
        channel: Some(Channel {
            id: Id(channel.into()),
            parent_id,
        }),
        member: member.map(|member| Member {
            user: None,
            nick: member.nick,
            roles: Some(
                member
                    .roles
                    .into_iter()
                    .map(|role| Id(role.into()))
                    .collect(),
            ),
            permissions: member.permissions.map(Permissions::from),
        }),
        user: user.map(|user| User {
            id: Id(user.id.into()),
            username: Some(user.name),
            global_name: user.global_name,
            bot: Some(user.bot),
        }),
        locale,
        guild_locale,
        message,
        authorizing_integration_owners,
        data,
    })
}

/// An error says what is wrong, and never repeats what a player typed.
pub(super) fn reread<T: DeserializeOwned>(payload: &impl Serialize) -> Result<T> {
    serde_json::from_slice(&serde_json::to_vec(payload)?).map_err(|error| {
        let text = error.to_string();
        anyhow::anyhow!(
            "{}",
            text.rsplit_once('"')
                .map_or(&*text, |(_, after)| after.trim_start_matches(", "))
        )
    })
}

/// What is needed to read an interaction, besides itself.
#[derive(Clone, Copy)]
struct Origin<'a> {
    bot: PlayerId,
    guild_id: Option<GuildId>,
    guild: Option<&'a Guild>,
}

pub(super) fn request(
    id: RequestId,
    kind: u8,
    interaction: Interaction,
    bot: PlayerId,
    guilds: &Guilds,
    is_in: impl Fn(GuildId) -> bool,
) -> Result<Request> {
    let Interaction {
        guild_id,
        channel_id,
        channel,
        member,
        user,
        locale,
        guild_locale,
        message,
        data,
        ..
    } = interaction;
    let parent = channel.as_ref().and_then(|channel| channel.parent_id);
    let channel = channel_id
        .or(channel.map(|channel| channel.id))
        .context("it has no channel")?;
    if let Some(guild) = guild_id {
        note_channel(guilds, guild, channel, parent);
    }
    let channel = game::Channel {
        id: ChannelId(channel.0),
        parent: parent.map(|Id(id)| ChannelId(id)),
    };
    let guild_id = guild_id.map(|Id(id)| GuildId(id));
    let guild = guild_id.and_then(|id| guilds.get(id));
    let origin = Origin {
        bot,
        guild_id,
        guild: guild.as_deref(),
    };
    let member = member.as_ref();
    let user = member
        .and_then(|member| member.user.as_ref())
        .or(user.as_ref())
        .context("it has no user")?;
    let roles = member.and_then(|member| member.roles.as_ref());
    let language = |tag: Option<String>| tag.and_then(|tag| tag.parse().ok()).unwrap_or_default();
    let bot_is_member = guild_id.is_some_and(is_in);
    // serenity drops a form's installs, but the button that opened the form has been checked.
    let installs = interaction
        .authorizing_integration_owners
        .unwrap_or_default();
    let is_users_own = guild_id.is_some()
        && !bot_is_member
        && !installs.is_empty()
        && !installs.contains_key(SERVER_INSTALL);
    Ok(Request {
        id,
        place: guild_id.map_or(Place::Chat(channel.id), Place::Server),
        bot_is_member,
        channel,
        is_private_only: is_users_own && !granted(member).allow(Permissions::USE_EXTERNAL_APPS),
        person: person(user, member),
        language: language(locale),
        server_language: language(guild_locale),
        authority: authority(member, origin.guild),
        may_manage_roles: may_manage_roles(member, origin.guild),
        roles: roles
            .into_iter()
            .flatten()
            .map(|&Id(role)| RoleId(role))
            .collect(),
        input: input(kind, data, message, origin)?,
    })
}

/// The gateway tells of every channel, but not of a thread that is private or was archived.
fn note_channel(guilds: &Guilds, guild: Id, id: Id, parent_id: Option<Id>) {
    if guilds
        .get(GuildId(guild.0))
        .is_some_and(|known| !game::Server::has_channel(&*known, ChannelId(id.0)))
    {
        let kind = guilds::Channel::PUBLIC_THREAD;
        guilds.change(guild, |it| {
            it.set_channel(guilds::Channel {
                id,
                parent_id,
                permission_overwrites: Vec::new(),
                kind,
            })
        });
    }
}

fn input(kind: u8, data: Data, message: Option<Message>, origin: Origin) -> Result<Input> {
    let name = data.name.context("it names no command");
    let options = data.options.unwrap_or_default();
    Ok(match kind {
        COMMAND => {
            // Dropping an option could widen a command, from one player to all.
            let read = |given: Given| {
                value(&given, data.resolved.as_ref(), origin).map(|value| (given.name, value))
            };
            Input::Command {
                name: name?,
                options: options
                    .into_iter()
                    .map(read)
                    .collect::<Option<_>>()
                    .context("an option is unreadable")?,
            }
        }
        AUTOCOMPLETE => {
            let focused = options
                .into_iter()
                .find(|given| given.focused == Some(true))
                .context("no option is focused")?;
            Input::Suggest {
                name: name?,
                typed: match focused.value {
                    serde_json::Value::String(text) => text,
                    number => number.to_string(),
                },
                option: focused.name,
            }
        }
        PRESS | FORM => Input::Press {
            id: data
                .values
                .and_then(|mut chosen| chosen.pop())
                .or(data.custom_id)
                .context("it has no custom_id")?,
            typed: data
                .components
                .iter()
                .flatten()
                .find_map(|row| Some(row["components"][0]["value"].as_str()?.into())),
            on: message.map(|message| Pressed {
                message: MessageId(message.id.map_or(0, |Id(id)| id)),
                is_private: message
                    .flags
                    .is_some_and(|flags| flags & MessageFlags::EPHEMERAL.bits() != 0),
            }),
        },
        _ => bail!("its type, {kind}, is unknown"),
    })
}

fn value(
    given: &Given,
    resolved: Option<&Resolved>,
    Origin {
        bot,
        guild_id,
        guild,
    }: Origin,
) -> Option<Value> {
    Some(match (&given.value, given.r#type) {
        (Json::String(text), TEXT) => Value::Text(text.clone()),
        (Json::String(id), USER) => {
            let member = resolved?
                .members
                .as_ref()
                .and_then(|members| members.get(id));
            let named = person(resolved?.users.as_ref()?.get(id)?, member);
            let person = Person {
                id: if named.id == bot {
                    PlayerId::BOT
                } else {
                    named.id
                },
                ..named
            };
            Value::Player(app::Member {
                person,
                authority: authority(member, guild),
            })
        }
        (Json::String(id), ROLE) => {
            let role = resolved?.roles.as_ref()?.get(id)?;
            let id = id.parse::<RoleId>().ok()?;
            // @everyone has its server's id.
            let is_automatic = role.managed == Some(true) || guild_id == Some(GuildId(id.0));
            let is_powerful = role
                .permissions
                .are_powerful_beside(guild.map(Guild::everyones).unwrap_or_default());
            Value::Role(Role {
                id,
                is_automatic,
                is_powerful,
            })
        }
        (Json::String(id), CHANNEL) => Value::Channel(id.parse().ok()?),
        (Json::Bool(flag), _) => Value::Flag(*flag),
        (other, _) => Value::Number(other.as_i64()?),
    })
}

fn person(user: &User, member: Option<&Member>) -> Person {
    let nick = member.and_then(|member| member.nick.as_deref());
    let name = nick.or(user.global_name.as_deref());
    let person = Person::new(
        PlayerId(user.id.0),
        name.unwrap_or_default(),
        user.username.as_deref(),
    );
    Person {
        is_bot: user.bot == Some(true),
        ..person
    }
}

fn granted(member: Option<&Member>) -> Permissions {
    member
        .and_then(|member| member.permissions)
        .unwrap_or_default()
}

/// Without the channel's overwrites. `None` where the bot cannot see the roles.
fn granted_by_roles(member: Option<&Member>, guild: Option<&Guild>) -> Option<Permissions> {
    Some(guild?.granted_by(member?.roles.as_deref()?))
}

/// No overwrite can give the first two.
fn authority(member: Option<&Member>, guild: Option<&Guild>) -> Authority {
    let here = granted(member);
    if here.allow(Permissions::ADMINISTRATOR) {
        Authority::Administrator
    } else if here.allow(Permissions::MANAGE_SERVER) {
        Authority::Manager
    } else if granted_by_roles(member, guild)
        .is_some_and(|it| it.allow(Permissions::MANAGE_MESSAGES))
    {
        Authority::Moderator
    } else if here.allow(Permissions::MANAGE_MESSAGES) {
        Authority::ChannelModerator
    } else {
        Authority::Player
    }
}

/// In a channel the same bit means Manage Permissions, which is no power over roles.
fn may_manage_roles(member: Option<&Member>, guild: Option<&Guild>) -> bool {
    let by_roles = granted_by_roles(member, guild).unwrap_or(granted(member));
    by_roles.allow(Permissions::MANAGE_ROLES) || granted(member).allow(Permissions::ADMINISTRATOR)
}
