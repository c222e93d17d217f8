//! How a feature declares its command and its buttons.

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, ready};

use super::call::Call;
use super::options::{Opt, Options};
use super::reply::{Outcome, Reply, refuse};
use super::request::Value;
use super::transaction::Step;
use crate::game::{Access, Authority};
use crate::store::{Reader, Tx};
use crate::views::help::{Listing, Topic};
use crate::views::{Button, Phrase, say};

type Running = BoxFuture<'static, Outcome>;

/// A handler, with what the dispatcher does around it.
pub(crate) struct Handler<Args> {
    access: Access,
    is_tap: bool,
    run: Box<dyn Fn(Call, Args) -> Running + Send + Sync>,
}

/// A handler for which nothing is loaded, so it works while the database is down.
pub(crate) fn plain<Args, F>(
    handler: impl Fn(Call, Args) -> F + Send + Sync + 'static,
) -> Handler<Args>
where
    F: Future<Output = Outcome> + Send + 'static,
{
    Handler::new(move |call: Call, args| {
        let running = handler(call.clone(), args);
        async move {
            call.check_authority().await?;
            running.await
        }
    })
}

/// See [`Call::read`].
pub(crate) fn reading<Args: Send + 'static>(
    step: impl for<'a> Step<'a, Reader, Args, Reply> + Copy + 'static,
) -> Handler<Args> {
    Handler::new(move |call: Call, args| async move { call.read(step, args).await })
}

/// See [`Call::write`].
pub(crate) fn writing<Args: Send + 'static>(
    step: impl for<'a> Step<'a, Tx, Args, Reply> + Copy + 'static,
) -> Handler<Args> {
    Handler::new(move |call: Call, args| async move { call.write(step, args).await })
}

impl<Args> Handler<Args> {
    fn new<F>(handler: impl Fn(Call, Args) -> F + Send + Sync + 'static) -> Self
    where
        F: Future<Output = Outcome> + Send + 'static,
    {
        Self {
            access: Access::ANYONE,
            is_tap: false,
            run: Box::new(move |call, args| handler(call, args).boxed()),
        }
    }

    pub(crate) fn only_for(self, needs: Authority) -> Self {
        Self {
            access: Access {
                needs,
                in_chats: false,
                ..self.access
            },
            ..self
        }
    }

    pub(crate) fn or_anyone_in_a_chat(self) -> Self {
        Self {
            access: Access {
                in_chats: true,
                ..self.access
            },
            ..self
        }
    }

    pub(crate) fn even_when_blocked(self) -> Self {
        Self {
            access: Access {
                when_blocked: true,
                ..self.access
            },
            ..self
        }
    }

    /// For a button that is pressed many times a move, and so has a rate limit of its own.
    pub(crate) fn for_taps(self) -> Self {
        Self {
            is_tap: true,
            ..self
        }
    }

    pub(super) fn start(&self, call: Call, args: Args) -> Running {
        (self.run)(
            Call {
                access: self.access,
                ..call
            },
            args,
        )
    }
}

type RunCommand = dyn Fn(Call, &[(String, Value)]) -> Running + Send + Sync;
/// `None` for an id that is not this button's.
type RunButton = dyn Fn(&Call, &str) -> Option<Running> + Send + Sync;

pub(crate) struct Command {
    pub(crate) listing: Listing,
    pub(crate) options: Vec<Opt>,
    pub(super) run: Box<RunCommand>,
    pub(super) buttons: Vec<ButtonHandler>,
    pub(super) suggester: Option<Handler<String>>,
}

pub(super) struct ButtonHandler {
    pub(super) name: &'static str,
    pub(super) is_tap: bool,
    pub(super) run: Box<RunButton>,
}

impl Command {
    pub(crate) fn new<O: Options + 'static>(
        name: &'static str,
        about: Phrase,
        topic: Topic,
        handler: Handler<O>,
    ) -> Self {
        let listing = Listing {
            name,
            about,
            topic,
            access: handler.access,
        };
        let run = move |call, given: &[_]| match O::read(given) {
            Ok(options) => handler.start(call, options),
            Err(option) => {
                ready(Err(refuse(say!("bad-option", option = option.to_owned())))).boxed()
            }
        };
        Self {
            listing,
            options: O::declare(),
            run: Box::new(run),
            buttons: Vec::new(),
            suggester: None,
        }
    }

    /// For its one option that has suggestions. The handler is given what has been typed so far.
    pub(crate) fn suggesting(self, handler: Handler<String>) -> Self {
        Self {
            suggester: Some(handler),
            ..self
        }
    }

    /// The handler's last argument says which button it is for.
    pub(crate) fn button<B: Button + 'static>(mut self, handler: Handler<B>) -> Self {
        let name = B::NAME;
        let is_tap = handler.is_tap;
        let run = move |call: &Call, id: &str| {
            B::from_id(id).map(|button| handler.start(call.clone(), button))
        };
        self.buttons.push(ButtonHandler {
            name,
            is_tap,
            run: Box::new(run),
        });
        self
    }
}
