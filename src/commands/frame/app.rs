//! The dispatcher: limits, permissions, the transaction and errors, for every command and button.

use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use jiff::Timestamp;
use rand::rngs::ThreadRng;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::throttle::Throttle;
use super::*;
use crate::commands::{find, press, table::Seat, words};
use crate::game::{Code, Rules};
use crate::store::Store;

/// More than can be answered within Discord's three seconds anyway.
const MOST_IN_FLIGHT: usize = 1000;
/// A database that hangs must not hold a player, or a lock, for ever.
const DEADLINE: Duration = Duration::from_secs(20);

pub(crate) type Clock = Box<dyn Fn() -> Timestamp + Send + Sync>;
pub(crate) type Secrets = Box<dyn Fn(Rules) -> Code + Send + Sync>;

pub(crate) struct App {
    pub(crate) store: Store,
    pub(crate) clock: Clock,
    pub(crate) secrets: Secrets,
    throttle: Throttle,
    in_flight: Semaphore,
    thinking: Arc<Semaphore>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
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
}

enum Target {
    Command(&'static Command),
    Button(Button),
}

impl App {
    /// With the real clock and cryptographic secrets. `rate_limit` is per player and minute; 0 is none.
    pub(crate) fn new(store: Store, rate_limit: u32) -> Self {
        // Half of the cores, so that the coach never takes them all from the games.
        let thinkers = std::thread::available_parallelism().map_or(1, |cores| (cores.get() / 2).clamp(1, 2));
        Self {
            store,
            clock: Box::new(Timestamp::now),
            secrets: Box::new(|rules| rules.random(&mut ThreadRng::default())),
            throttle: Throttle::new(rate_limit),
            in_flight: Semaphore::new(MOST_IN_FLIGHT),
            thinking: Semaphore::new(thinkers).into(),
        }
    }

    pub(crate) fn now(&self) -> Timestamp {
        (self.clock)()
    }

    /// Runs solving or drawing on a thread of its own, a bounded number at once.
    pub(crate) async fn offload<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        let turn = self.thinking.clone().acquire_owned().await?;
        Ok(tokio::task::spawn_blocking(move || (work(), drop(turn)).0).await?)
    }

    /// Whatever the reply acknowledges is durable by the time that this returns.
    pub(crate) async fn handle(self: &Arc<Self>, request: Request) -> Handled {
        let handled = |name, status, reply| Handled { name, status, reply: Some(reply) };
        let notice = |tone, text: String| Reply::send(Message::notice(tone, spans![text]));
        let target = match &request.input {
            Input::Suggest { name, option, typed } => {
                return handled("autocomplete", Status::Ok, Response::Choices(suggest(name, option, typed)).into());
            }
            Input::Command { name, .. } => find(name).map(Target::Command),
            Input::Press { id, .. } => id.parse().ok().map(Target::Button),
        };
        let Some(target) = target else {
            let advice = "This version of the bot doesn't know that one. /help lists what it can do.";
            return handled("unknown", Status::Refused, notice(Tone::Caution, advice.into()));
        };
        let (name, rank, access) = match &target {
            Target::Command(command) => (command.name, command.rank, command.access),
            Target::Button(button) => button.spec(),
        };
        if let Err(wait) = self.throttle.admit(request.player.id, self.now()) {
            let wait = words::count(wait.as_secs_f64().ceil() as i64, "second");
            return handled(name, Status::Limited, notice(Tone::Caution, format!("Too fast! Try again in {wait}.")));
        }
        let Ok(_place) = self.in_flight.try_acquire() else {
            return handled(
                name,
                Status::Limited,
                notice(Tone::Caution, "I'm very busy. Try again in a moment.".into()),
            );
        };

        let mut cx = Context::new(self.clone(), Arc::new(request));
        let acting = async {
            match run(&mut cx, target, rank, access).await {
                failed @ Err(Stop::Failed(_)) => failed,
                outcome => cx.db.commit().await.map_err(Stop::from).and(outcome),
            }
        };
        let late =
            |_| Err(Stop::Failed(anyhow!("no answer in {DEADLINE:?}; the database may be locked or out of reach")));
        let outcome = timeout(DEADLINE, acting).await.unwrap_or_else(late);
        match outcome {
            Ok(reply) => handled(name, Status::Ok, keep_private(reply, &cx.request.input)),
            Err(Stop::Refused(advice)) => handled(name, Status::Refused, Reply::send(*advice)),
            Err(Stop::Duplicate) => Handled { name, status: Status::Duplicate, reply: None },
            Err(Stop::Failed(error)) => {
                tracing::error!(command = name, guild = cx.request.guild.0, "{error}");
                let advice = "Something went wrong on my side. Your games and points are safe: try again in a moment.";
                handled(name, Status::Error, notice(Tone::Bad, advice.into()))
            }
        }
    }

    /// The secret of the game that this player's `/guess` would go to, for the terminal's `--debug`.
    pub(crate) async fn peek(self: &Arc<Self>, request: Request) -> Option<String> {
        let puzzle = Seat::current(&mut Context::new(self.clone(), Arc::new(request))).await.ok()?.game.puzzle;
        Some(puzzle.rules.spell(puzzle.secret))
    }
}

async fn run(cx: &mut Context, target: Target, rank: Rank, access: Access) -> Outcome {
    match access {
        Access::None => {}
        Access::Read => cx.read().await?,
        Access::Write => cx.write().await?,
    }
    if cx.rank() < rank {
        return Err(words::not_allowed(rank));
    }
    match target {
        Target::Command(command) => (command.run)(cx).await,
        // Boxed, or every request would carry room for the largest of these futures.
        Target::Button(button) => Box::pin(press(cx, button)).await,
    }
}

fn suggest(command: &str, option: &str, typed: &str) -> Vec<String> {
    let declared = find(command).and_then(|command| command.options.iter().find(|opt| opt.name == option));
    match declared {
        Some(Opt { accepts: Accepts::Suggested(suggest), .. }) => suggest(typed),
        _ => Vec::new(),
    }
}

/// A message keeps the audience that it was sent to, so nothing private may replace a public one.
fn keep_private(reply: Reply, input: &Input) -> Reply {
    match (reply.first, input) {
        (Response::Update(message), Input::Press { on_private, .. }) if *on_private || !message.private => {
            Reply { first: Response::Update(message), ..reply }
        }
        (Response::Update(message), _) => Reply { first: Response::Send(message), ..reply },
        (first, _) => Reply { first, ..reply },
    }
}
