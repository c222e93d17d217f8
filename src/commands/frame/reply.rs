//! What a handler gives back.

use super::{Button, Control, Line, Message, Tone};

pub(crate) type Outcome = Result<Reply, Stop>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reply {
    pub(crate) first: Response,
    pub(crate) follow_ups: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Response {
    Send(Message),
    /// Replaces the message whose button was pressed.
    Update(Message),
    Form(Form),
    Choices(Vec<String>),
}

/// Asks for a code.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Form {
    pub(crate) submit: Button,
    pub(crate) title: String,
    pub(crate) label: String,
    pub(crate) example: String,
    /// Repeated here because on a phone the form covers the board.
    pub(crate) clues: Vec<String>,
}

impl Reply {
    pub(crate) fn send(message: Message) -> Self {
        Response::Send(message).into()
    }

    pub(crate) fn update(message: Message) -> Self {
        Response::Update(message).into()
    }

    pub(crate) fn then(mut self, follow_up: impl Into<Option<Message>>) -> Self {
        self.follow_ups.extend(follow_up.into());
        self
    }

    /// Makes a new message replace the one whose button was pressed.
    pub(crate) fn in_place(self) -> Self {
        match self.first {
            Response::Send(message) => Self { first: Response::Update(message), ..self },
            _ => self,
        }
    }

    pub(crate) fn message_mut(&mut self) -> Option<&mut Message> {
        match &mut self.first {
            Response::Send(message) | Response::Update(message) => Some(message),
            Response::Form(_) | Response::Choices(_) => None,
        }
    }
}

impl From<Response> for Reply {
    fn from(first: Response) -> Self {
        Self { first, follow_ups: Vec::new() }
    }
}

/// Why a handler ended early.
#[derive(Debug)]
pub(crate) enum Stop {
    /// Private advice. What was written before it is committed, so refuse before changing anything.
    Refused(Box<Message>),
    /// The request has been acted on before, and gets silence.
    Duplicate,
    /// Rolled back, logged, and shown as one general line.
    Failed(anyhow::Error),
}

pub(crate) fn refuse(advice: Line) -> Stop {
    Stop::Refused(Box::new(Message::notice(Tone::Caution, advice)))
}

impl Stop {
    /// Adds a way forward to a refusal.
    pub(crate) fn offering(self, controls: impl IntoIterator<Item = Control>) -> Self {
        match self {
            Self::Refused(message) => Self::Refused(Box::new(message.row(controls))),
            other => other,
        }
    }
}

impl<E: Into<anyhow::Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}
