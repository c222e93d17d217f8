//! Interaction → [`Request`].

use serenity::all::{
    ActionRowComponent, CommandData, Interaction, Message, MessageFlags, Permissions, ResolvedValue, User,
};

use crate::commands::{Input, Person, Rank, Request, Value};
use crate::store::{ChannelId, GuildId, PlayerId, RoleId};

/// `None` for one that does not come from a member of a server.
pub(super) fn request(interaction: &Interaction) -> Option<Request> {
    let (guild, channel, member, input) = match interaction {
        Interaction::Command(it) => (it.guild_id, it.channel_id, it.member.as_deref(), command(&it.data)),
        Interaction::Autocomplete(it) => {
            let focused = it.data.autocomplete()?;
            let input =
                Input::Suggest { name: it.data.name.clone(), option: focused.name.into(), typed: focused.value.into() };
            (it.guild_id, it.channel_id, it.member.as_deref(), input)
        }
        Interaction::Component(it) => {
            (it.guild_id, it.channel_id, it.member.as_ref(), press(&it.data.custom_id, None, Some(&it.message)))
        }
        Interaction::Modal(it) => {
            let typed = match it.data.components.first().and_then(|row| row.components.first()) {
                Some(ActionRowComponent::InputText(field)) => field.value.clone(),
                _ => None,
            };
            (it.guild_id, it.channel_id, it.member.as_ref(), press(&it.data.custom_id, typed, it.message.as_deref()))
        }
        _ => return None,
    };
    let member = member?;
    Some(Request {
        id: interaction.id().into(),
        guild: GuildId(guild?.into()),
        channel: ChannelId(channel.into()),
        player: person(&member.user, member.nick.as_deref()),
        rank: rank(member.permissions.unwrap_or_default()),
        roles: member.roles.iter().map(|&role| RoleId(role.into())).collect(),
        input,
    })
}

fn command(data: &CommandData) -> Input {
    let value = |value| match value {
        ResolvedValue::String(text) => Some(Value::Text(text.into())),
        ResolvedValue::Integer(number) => Some(Value::Number(number)),
        ResolvedValue::Boolean(flag) => Some(Value::Flag(flag)),
        ResolvedValue::User(user, member) => {
            Some(Value::Player(person(user, member.and_then(|it| it.nick.as_deref()))))
        }
        ResolvedValue::Role(role) => Some(Value::Role(RoleId(role.id.into()))),
        _ => None,
    };
    let options = data.options().into_iter().map(|option| Some((option.name.to_owned(), value(option.value)?)));
    // Dropping an option could widen a command, from one player to all. Without a name it is refused.
    let (name, options) =
        options.collect::<Option<_>>().map(|options| (data.name.clone(), options)).unwrap_or_default();
    Input::Command { name, options }
}

fn press(id: &str, typed: Option<String>, message: Option<&Message>) -> Input {
    let on_private =
        message.and_then(|message| message.flags).is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    Input::Press { id: id.into(), typed, on_private }
}

fn person(user: &User, nick: Option<&str>) -> Person {
    Person::new(PlayerId(user.id.into()), nick.unwrap_or(user.display_name()), user.bot)
}

fn rank(permissions: Permissions) -> Rank {
    if permissions.intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR) {
        Rank::Manager
    } else if permissions.contains(Permissions::MANAGE_MESSAGES) {
        Rank::Moderator
    } else {
        Rank::Player
    }
}
