//! The dispatcher: finds a request's handler, holds it to the limits, and turns its errors into
//! replies.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::Context;
use futures_util::future::BoxFuture;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use tokio::sync::Semaphore;

use super::call::{Call, ReplySettings};
use super::command::Command;
use super::reply::{Error, Outcome, Reply, Response};
use super::request::{Input, Request};
use super::services::Services;
use crate::game::{Access, BotsPosition, PlayerId};
use crate::views::help::{self, Topic};
use crate::views::{Message, Tone, say};

/// More than can be answered within Discord's three seconds anyway.
const MOST_IN_FLIGHT: usize = 1000;
/// A tap counts against a limit this many times the one for everything else.
const TAPS_AN_ACTION: u32 = 10;

/// The bot thinks again only if another of the player's guesses has landed meanwhile.
const MOST_THOUGHTS: usize = 5;

const AUTOCOMPLETE: &str = "autocomplete";
const UNKNOWN: &str = "unknown";

type Throttle = Option<DefaultKeyedRateLimiter<PlayerId>>;

pub(crate) struct App {
    pub(crate) services: Arc<Services>,
    pub(crate) commands: Vec<Command>,
    actions: Throttle,
    taps: Throttle,
    in_flight: Semaphore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Status {
    Ok,
    Refused,
    Limited,
    Duplicate,
    Error,
}

pub(crate) struct Handled {
    /// The command's or the button's name, never text from the request.
    pub(crate) name: &'static str,
    pub(crate) status: Status,
    /// `None` for a duplicate.
    pub(crate) reply: Option<Reply>,
    /// Whether this delivery is the one that the database recorded, so that no process which shares
    /// it will answer.
    pub(crate) is_recorded: bool,
}

impl App {
    /// `rate_limit` is per player and minute; 0 is none.
    pub(crate) fn new(services: Services, commands: Vec<Command>, rate_limit: u32) -> Self {
        let listings = commands
            .iter()
            .map(|command| command.listing.clone())
            .collect();
        let throttle = |limit| {
            NonZeroU32::new(limit)
                .map(Quota::per_minute)
                .map(DefaultKeyedRateLimiter::keyed)
        };
        Self {
            services: Arc::new(Services {
                listings,
                ..services
            }),
            commands,
            actions: throttle(rate_limit),
            taps: throttle(rate_limit.saturating_mul(TAPS_AN_ACTION)),
            in_flight: Semaphore::new(MOST_IN_FLIGHT),
        }
    }

    pub(crate) fn command(&self, name: &str) -> Option<&Command> {
        self.commands
            .iter()
            .find(|command| command.listing.name == name)
    }

    /// Every name that [`Self::handle`] can give.
    pub(crate) fn handler_names(&self) -> impl Iterator<Item = &'static str> {
        let commands = self.commands.iter().map(|command| command.listing.name);
        commands
            .chain(self.button_names())
            .chain([AUTOCOMPLETE, UNKNOWN])
    }

    pub(crate) fn button_names(&self) -> impl Iterator<Item = &'static str> {
        self.commands
            .iter()
            .flat_map(|command| &command.buttons)
            .map(|button| button.name)
    }

    /// Whatever the reply acknowledges is durable by the time that this returns. Nothing here has a
    /// time limit, which could cut off a commit: the store has its own, where giving up is safe.
    pub(crate) async fn handle(&self, request: Request) -> Handled {
        let recorded = Arc::new(AtomicBool::new(false));
        let handled = |name, status, reply| Handled {
            name,
            status,
            reply: Some(reply),
            is_recorded: recorded.load(Relaxed),
        };
        let request = Arc::new(request);
        let call = Call {
            services: self.services.clone(),
            request: request.clone(),
            access: Access::ANYONE,
            reply_settings: Arc::default(),
            is_recorded: recorded.clone(),
            bots_answer: None,
        };
        if let Input::Suggest { name, typed, .. } = &request.input {
            let choices = Box::pin(self.suggest(&call, name, typed)).await;
            return handled(AUTOCOMPLETE, Status::Ok, choices);
        }
        let Some((name, throttle, running)) = self.route(&call) else {
            return handled(
                UNKNOWN,
                Status::Refused,
                Reply::send(self.unknown(&request.input)),
            );
        };
        let limited = |advice| handled(name, Status::Limited, Reply::send(Message::advice(advice)));
        if let Some(seconds) = seconds_to_wait(throttle, request.person.id) {
            return limited(say!("too-fast", seconds = seconds));
        }
        let Ok(_in_flight) = self.in_flight.try_acquire() else {
            return limited(say!("too-busy"));
        };

        let mut outcome = running.await;
        for _ in 0..MOST_THOUGHTS {
            let Err(Error::BotMustThink(position)) = outcome else {
                break;
            };
            outcome = Box::pin(self.run_again(&call, position)).await;
        }
        let (cause, notice) = match outcome {
            Ok(reply) => {
                let reply = keep_private(reply, &request.input);
                let ReplySettings { home, language } = call.reply_settings();
                let reply = if home.is_some() || request.is_private_only {
                    reply.privately()
                } else {
                    reply
                };
                return handled(
                    name,
                    Status::Ok,
                    reply.in_public_language(language, request.pressed()),
                );
            }
            Err(Error::Refused(advice)) => {
                return handled(name, Status::Refused, Reply::send(*advice));
            }
            Err(Error::Repeated) => {
                return Handled {
                    name,
                    status: Status::Duplicate,
                    reply: None,
                    is_recorded: false,
                };
            }
            Err(Error::BotMustThink(_)) => (
                "the duel kept moving while the bot thought".into(),
                say!("failed"),
            ),
            Err(Error::Failed(error)) => (error.to_string(), say!("failed")),
            Err(Error::Unconfirmed(error)) => (
                format!("a commit was not confirmed: {error}"),
                say!("unconfirmed"),
            ),
        };
        tracing::error!(command = name, guild = request.place.id(), "{cause}");
        handled(
            name,
            Status::Error,
            Reply::send(Message::notice(Tone::Bad, notice)),
        )
    }

    /// Drops what the rate limit remembers of players who have stopped.
    pub(crate) fn forget_idle_players(&self) {
        self.actions
            .iter()
            .chain(&self.taps)
            .for_each(|throttle| throttle.retain_recent());
    }

    /// The handler's name, its rate limit, and its work, which does not begin until it is awaited.
    fn route(&self, call: &Call) -> Option<(&'static str, &Throttle, BoxFuture<'static, Outcome>)> {
        match &call.request.input {
            Input::Command { name, options } => self.command(name).map(|it| {
                (
                    it.listing.name,
                    &self.actions,
                    (it.run)(call.clone(), options),
                )
            }),
            Input::Press { id, .. } => {
                let mut buttons = self.commands.iter().flat_map(|command| &command.buttons);
                buttons.find_map(|it| {
                    Some((
                        it.name,
                        if it.is_tap { &self.taps } else { &self.actions },
                        (it.run)(call, id)?,
                    ))
                })
            }
            Input::Suggest { .. } => None,
        }
    }

    async fn run_again(&self, call: &Call, position: BotsPosition) -> Outcome {
        let call = call.with_bots_answer(position).await?;
        let (_, _, running) = self.route(&call).context("a request lost its handler")?;
        running.await
    }

    /// A button is traced to its command by the first word of its id. Failing that, the main
    /// commands are offered.
    fn unknown(&self, input: &Input) -> Message {
        let Input::Press { id, .. } = input else {
            return Message::advice(say!("unknown-request"));
        };
        let first_word = |name| str::split(name, [':', '-']).next();
        let has_its_like = |command: &&Command| {
            command
                .buttons
                .iter()
                .any(|it| first_word(it.name) == first_word(id))
        };
        match self.commands.iter().find(has_its_like) {
            Some(command) => help::use_instead(&[&command.listing]),
            None => {
                let main = self
                    .services
                    .listings
                    .iter()
                    .filter(|listing| listing.topic == Topic::Solo);
                help::use_instead(&main.collect::<Vec<_>>())
            }
        }
    }

    /// Discord takes nothing but choices here, so whatever goes wrong gives none.
    async fn suggest(&self, call: &Call, command: &str, typed: &str) -> Reply {
        let suggester = self.command(command).and_then(|it| it.suggester.as_ref());
        if let Some(suggester) = suggester
            && seconds_to_wait(&self.taps, call.request.person.id).is_none()
            && let Ok(choices) = suggester.start(call.clone(), typed.into()).await
        {
            return choices;
        }
        Reply::choices([])
    }
}

fn seconds_to_wait(throttle: &Throttle, player: PlayerId) -> Option<i64> {
    let throttle = throttle.as_ref()?;
    Some(
        throttle
            .check_key(&player)
            .err()?
            .wait_time_from(throttle.clock().now())
            .as_secs_f64()
            .ceil() as i64,
    )
}

/// A message keeps the audience that it was sent to, so nothing private may replace a public one.
fn keep_private(reply: Reply, input: &Input) -> Reply {
    let first = match (reply.first, input) {
        (Response::Update(message), Input::Press { on: Some(on), .. })
            if on.is_private || !message.private =>
        {
            Response::Update(message)
        }
        (Response::Update(message), _) => Response::Send(message),
        (first, _) => first,
    };
    Reply { first, ..reply }
}
