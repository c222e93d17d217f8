//! How a command declares itself.

use futures_util::future::BoxFuture;
use strum::VariantNames;

use super::{Context, Outcome};
use crate::game::Mode;

pub(crate) struct Command {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) topic: Topic,
    pub(crate) rank: Rank,
    pub(crate) access: Access,
    pub(crate) options: &'static [Opt],
    pub(crate) run: for<'a> fn(&'a mut Context) -> BoxFuture<'a, Outcome>,
}

/// A page of `/help`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
pub(crate) enum Topic {
    Rules,
    Modes,
    Solo,
    Together,
    Coach,
    Server,
}

/// Who may use a command or a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    Player,
    Moderator,
    Manager,
}

/// What the dispatcher does with the database before the handler runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    /// Nothing, so it works while the database is down.
    None,
    /// Loads the server's settings.
    Read,
    /// Also begins a transaction, which it commits before the reply is sent.
    Write,
}

pub(crate) struct Opt {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) accepts: Accepts,
    pub(crate) required: bool,
}

pub(crate) enum Accepts {
    /// Up to [`Opt::MAX_TEXT`] characters.
    Text,
    /// Text, with suggestions for what has been typed so far.
    Suggested(fn(&str) -> Vec<String>),
    Choice(&'static [&'static str]),
    Between(u8, u8),
    Flag,
    Player,
    Role,
}

impl Opt {
    pub(crate) const MAX_TEXT: u16 = crate::game::MAX_TYPED as u16;

    pub(crate) const fn new(name: &'static str, about: &'static str, accepts: Accepts) -> Self {
        Self { name, about, accepts, required: false }
    }

    pub(crate) const fn mode(about: &'static str) -> Self {
        Self::new("mode", about, Accepts::Choice(Mode::VARIANTS))
    }

    pub(crate) const fn required(self) -> Self {
        Self { required: true, ..self }
    }
}
