//! What a front end asks of the commands.

use std::str::FromStr;

use unicode_width::UnicodeWidthStr;

use super::{Rank, Stop, mono, refuse, spans, user};
use crate::store::{ChannelId, GuildId, PlayerId, RoleId};

#[derive(Clone, Debug)]
pub(crate) struct Request {
    /// Unique, positive, and greater for later requests.
    pub(crate) id: i64,
    pub(crate) guild: GuildId,
    pub(crate) channel: ChannelId,
    pub(crate) player: Person,
    /// By their permissions alone. A role may also make them a moderator.
    pub(crate) rank: Rank,
    pub(crate) roles: Vec<RoleId>,
    pub(crate) input: Input,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Person {
    pub(crate) id: PlayerId,
    pub(crate) name: String,
    pub(crate) is_bot: bool,
}

impl Person {
    /// Discord's own limit, which the replies' sizes rely on.
    pub(crate) const MAX_NAME: usize = 32;

    pub(crate) fn new(id: PlayerId, name: &str, is_bot: bool) -> Self {
        // Control characters and direction overrides would let a name rearrange the text around it.
        let is_text = |c: &char| !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let name: String = name.chars().filter(is_text).take(Self::MAX_NAME).collect();
        let name = if name.trim().width() == 0 { "Player" } else { name.trim() };
        Self { id, name: name.into(), is_bot }
    }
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
    /// A button, or with `typed`, the form that one opened.
    Press {
        id: String,
        typed: Option<String>,
        on_private: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Text(String),
    Number(i64),
    Flag(bool),
    Player(Person),
    Role(RoleId),
}

macro_rules! option {
    ($method:ident, $variant:ident, $type:ty) => {
        pub(crate) fn $method(&self, name: &str) -> Option<$type> {
            let Input::Command { options, .. } = &self.input else { return None };
            options.iter().find_map(|(key, value)| match value {
                Value::$variant(value) if key == name => Some(value.clone()),
                _ => None,
            })
        }
    };
}

impl Request {
    option!(text, Text, String);
    option!(number, Number, i64);
    option!(flag, Flag, bool);
    option!(person, Player, Person);
    option!(role, Role, RoleId);

    pub(crate) fn choice<T: FromStr>(&self, name: &str) -> Result<Option<T>, Stop> {
        let parse = |text: String| {
            text.parse().map_err(|_| refuse(spans![user(text), " is not a choice for ", mono(name), "."]))
        };
        self.text(name).map(parse).transpose()
    }

    /// What was typed into a form's first field.
    pub(crate) fn typed(&self) -> String {
        match &self.input {
            Input::Press { typed: Some(typed), .. } => typed.clone(),
            _ => String::new(),
        }
    }
}
