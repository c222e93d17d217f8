//! How a feature declares its command and its buttons.

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, ready};

use super::call::{Call, Step};
use super::options::{Opt, Options};
use super::reply::{Outcome, Reply, refuse};
use super::request::Value;
use crate::game::Authority;
use crate::store::{Reader, Tx};
use crate::views::help::{Listing, Topic};
use crate::views::{Button, Phrase, say};

type Running = BoxFuture<'static, Outcome>;

/// A handler, with what the dispatcher does around it.
pub(crate) struct Handler<Args> {
    needs: Authority,
    run: Box<dyn Fn(Call, Args) -> Running + Send + Sync>,
}

/// A handler for which nothing is loaded, so it works while the database is down.
pub(crate) fn plain<Args, F>(handler: impl Fn(Call, Args) -> F + Send + Sync + 'static) -> Handler<Args>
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
        Self { needs: Authority::Player, run: Box::new(move |call, args| handler(call, args).boxed()) }
    }

    pub(crate) fn only_for(self, needs: Authority) -> Self {
        Self { needs, ..self }
    }

    fn start(&self, call: Call, args: Args) -> Running {
        (self.run)(Call { needs: self.needs, ..call }, args)
    }
}

type RunCommand = dyn Fn(Call, &[(String, Value)]) -> Running + Send + Sync;
/// `None` for an id that is not this button's.
type RunButton = dyn Fn(&Call, &str) -> Option<Running> + Send + Sync;

pub(crate) struct Command {
    pub(crate) listing: Listing,
    pub(crate) needs: Authority,
    pub(crate) options: Vec<Opt>,
    pub(super) run: Box<RunCommand>,
    pub(super) buttons: Vec<(&'static str, Box<RunButton>)>,
}

impl Command {
    pub(crate) fn new<O: Options + 'static>(
        name: &'static str,
        about: Phrase,
        topic: Topic,
        handler: Handler<O>,
    ) -> Self {
        let (listing, needs) = (Listing { name, about, topic }, handler.needs);
        let run = move |call, given: &[_]| match O::read(given) {
            Ok(options) => handler.start(call, options),
            Err(option) => ready(Err(refuse(say!("bad-option", option = option.to_owned())))).boxed(),
        };
        Self { listing, needs, options: O::declare(), run: Box::new(run), buttons: Vec::new() }
    }

    /// The handler's last argument says which button it is for.
    pub(crate) fn button<B: Button + 'static>(mut self, handler: Handler<B>) -> Self {
        self.buttons.push((B::NAME, Box::new(move |call, id| Some(handler.start(call.clone(), B::from_id(id)?)))));
        self
    }
}
