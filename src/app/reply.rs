//! What a handler gives back.

use futures_util::stream::BoxStream;

use super::request::Pressed;
use crate::game::{BotsPosition, Refusal};
use crate::locales::Language;
use crate::store;
use crate::views::{self, Form, Line, Message, Span};

pub(crate) type Outcome<T = Reply> = Result<T, Error>;

pub(crate) struct Reply {
    pub(crate) first: Response,
    pub(crate) follow_ups: Vec<Message>,
    /// Follow-ups that are too large to hold at once. Each is made when the last has been
    /// delivered.
    pub(crate) more: Option<BoxStream<'static, Message>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Response {
    Send(Message),
    /// Replaces the message whose button was pressed.
    Update(Message),
    Form(Form),
    Choices(Vec<Choice>),
}

/// A suggestion for an option.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choice {
    pub(crate) label: Span,
    pub(crate) value: serde_json::Value,
}

impl Choice {
    /// Discord's limit.
    pub(crate) const MOST: u32 = 25;
}

impl Response {
    pub(crate) fn message(&self) -> Option<&Message> {
        match self {
            Self::Send(message) | Self::Update(message) => Some(message),
            Self::Form(_) | Self::Choices(_) => None,
        }
    }
}

impl Reply {
    pub(crate) fn send(message: Message) -> Self {
        Response::Send(message).into()
    }

    pub(crate) fn update(message: Message) -> Self {
        Response::Update(message).into()
    }

    pub(crate) fn form(form: Form) -> Self {
        Response::Form(form).into()
    }

    pub(crate) fn choices(choices: impl IntoIterator<Item = Choice>) -> Self {
        Response::Choices(choices.into_iter().collect()).into()
    }

    pub(crate) fn then(mut self, follow_up: impl Into<Option<Message>>) -> Self {
        self.follow_ups.extend(follow_up.into());
        self
    }

    /// Makes a new message replace the one whose button was pressed. An edit pings nobody, so any
    /// ping follows.
    pub(crate) fn in_place(self) -> Self {
        let Response::Send(message) = self.first else {
            return self;
        };
        let (message, nudge) = message.into_edit();
        Self {
            first: Response::Update(message),
            ..self
        }
        .then(nudge)
    }

    /// Puts this in place of the message whose button was pressed, and has all the rest follow.
    pub(crate) fn after_update(mut self, update: Message) -> Self {
        self.follow_ups.splice(..0, self.first.message().cloned());
        Self {
            first: Response::Update(update),
            ..self
        }
    }

    /// Makes every new message private. A ping in one would reach nobody.
    pub(super) fn privately(mut self) -> Self {
        let first = if let Response::Send(message) = &mut self.first {
            Some(message)
        } else {
            None
        };
        for message in first.into_iter().chain(&mut self.follow_ups) {
            message.private = true;
            message.pings = Vec::new();
        }
        self
    }

    /// Gives the place's language to what is public and has none of its own. What is private is in
    /// the caller's.
    pub(super) fn in_public_language(
        mut self,
        language: Option<Language>,
        pressed: Option<Pressed>,
    ) -> Self {
        let choose = |message: &mut Message, is_private: bool| {
            message.language = message.language.or(language).filter(|_| !is_private);
        };
        match &mut self.first {
            Response::Send(message) => choose(message, message.private),
            Response::Update(message) => choose(message, pressed.is_some_and(|on| on.is_private)),
            Response::Form(_) | Response::Choices(_) => {}
        }
        self.follow_ups
            .iter_mut()
            .for_each(|message| choose(message, message.private));
        self
    }

    /// [`Self::in_place`] for a private question, whose place only a private message can take.
    pub(crate) fn in_place_of_question(self) -> Self {
        if self.first.message().is_some_and(|message| message.private) {
            self.in_place()
        } else {
            self
        }
    }
}

impl From<Response> for Reply {
    fn from(first: Response) -> Self {
        Self {
            first,
            follow_ups: Vec::new(),
            more: None,
        }
    }
}

/// Why a handler ended early. Whatever it had written is undone.
#[derive(Debug)]
pub(crate) enum Error {
    /// Private advice.
    Refused(Box<Message>),
    /// The request has been acted on before, and gets silence.
    Repeated,
    /// The dispatcher runs the handler again, with the bot's guess ready.
    BotMustThink(BotsPosition),
    /// Logged, and shown as one general line.
    Failed(anyhow::Error),
    /// The database fell silent during the commit, so the writes may have been stored after all.
    Unconfirmed(store::Error),
}

pub(crate) fn refuse(advice: impl Into<Line>) -> Error {
    Message::advice(advice).into()
}

impl From<Message> for Error {
    fn from(advice: Message) -> Self {
        Self::Refused(advice.into())
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        views::refusal::advice(refusal).into()
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        Self::Failed(error.into())
    }
}

impl From<anyhow::Error> for Error {
    fn from(error: anyhow::Error) -> Self {
        Self::Failed(error)
    }
}
