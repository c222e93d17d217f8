//! What a front end asks of the bot.

use crate::game::{
    Authority, Channel, ChannelId, MessageId, Person, Place, RequestId, Role, RoleId,
};
use crate::locales::Language;

#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub(crate) id: RequestId,
    pub(crate) place: Place,
    /// Commands also come from places that the bot is not in.
    pub(crate) bot_is_member: bool,
    pub(crate) channel: Channel,
    /// Whether Discord will show every reply to the caller alone, as it may through a user install.
    pub(crate) is_private_only: bool,
    pub(crate) person: Person,
    pub(crate) language: Language,
    /// English where there is no server.
    pub(crate) server_language: Language,
    /// By their permissions alone. A role may also make them a moderator.
    pub(crate) authority: Authority,
    pub(crate) may_manage_roles: bool,
    pub(crate) roles: Vec<RoleId>,
    pub(crate) input: Input,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Command {
        name: String,
        options: Vec<(String, Value)>,
    },
    /// An option is being typed.
    Suggest {
        name: String,
        option: String,
        typed: String,
    },
    /// A button, or with `typed`, a form.
    Press {
        id: String,
        typed: Option<String>,
        /// `None` for a form that a command opened.
        on: Option<Pressed>,
    },
}

/// The message that a button was on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pressed {
    pub(crate) message: MessageId,
    pub(crate) is_private: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Text(String),
    Number(i64),
    Flag(bool),
    Player(Member),
    Role(Role),
    Channel(ChannelId),
}

/// Someone who is named in an option.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Member {
    pub(crate) person: Person,
    pub(crate) authority: Authority,
}

impl Request {
    pub(crate) fn pressed(&self) -> Option<Pressed> {
        if let Input::Press { on, .. } = self.input {
            on
        } else {
            None
        }
    }

    /// What was typed into a form's first field.
    pub(crate) fn typed(&self) -> &str {
        match &self.input {
            Input::Press {
                typed: Some(typed), ..
            } => typed,
            _ => "",
        }
    }
}
