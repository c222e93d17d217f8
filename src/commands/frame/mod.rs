//! What every command is built from, and the one dispatcher that runs them.

mod app;
mod button;
mod context;
mod message;
mod reply;
mod request;
mod spec;
mod throttle;

pub(crate) use app::{App, Status};
pub(crate) use button::{Button, Ticket};
pub(crate) use context::Context;
pub(crate) use message::{
    Attachment, Brief, Chart, Control, Icon, Line, Message, Span, Tone, mono, spans, strong, user,
};
pub(crate) use reply::{Form, Outcome, Reply, Response, Stop, refuse};
pub(crate) use request::{Input, Person, Request, Value};
pub(crate) use spec::{Accepts, Access, Command, Opt, Rank, Topic};
