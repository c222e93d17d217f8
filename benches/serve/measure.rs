//! What the benchmarks share: a bot, tireless players, and their waits.

use std::fmt;
use std::time::Duration;

use crate::support::{Bot, Member, Reply, Site, Solver};

pub(super) async fn serve() -> (Site, Bot) {
    let site = Site::new().await;
    site.discord.state().keep_events = false;
    let bot = site.serve().await;
    (site, bot)
}

/// From sending an interaction to receiving its reply.
#[derive(Default)]
pub(super) struct Waits(pub(super) Vec<Duration>);

impl Waits {
    pub(super) fn add(&mut self, reply: Reply) -> Reply {
        self.0.push(reply.after);
        reply
    }

    /// In milliseconds.
    pub(super) fn percentile(&self, percent: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort();
        sorted[(sorted.len() - 1) * percent / 100].as_secs_f64() * 1000.0
    }
}

impl FromIterator<Waits> for Waits {
    fn from_iter<T: IntoIterator<Item = Waits>>(all: T) -> Self {
        Self(all.into_iter().flat_map(|waits| waits.0).collect())
    }
}

impl fmt::Display for Waits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [median, p99, worst] = [50, 99, 100].map(|percent| self.percentile(percent));
        write!(
            f,
            "median {median:.2} ms, p99 {p99:.1} ms, worst {worst:.1} ms, of {}",
            self.0.len()
        )
    }
}

/// Plays classic games without end, one interaction a call.
pub(super) struct Player {
    member: Member,
    solver: Option<Solver>,
}

impl Player {
    pub(super) fn new(site: &Site, guild: u64) -> Self {
        Self {
            member: site.discord.member("Player", guild),
            solver: None,
        }
    }

    pub(super) async fn act(&mut self) -> Reply {
        let Some((guess, solver)) = self
            .solver
            .as_mut()
            .and_then(|solver| Some((solver.next_guess()?, solver)))
        else {
            self.solver = Some(Solver::default());
            return self.member.run("newgame").await;
        };
        let reply = self.member.guess(&guess).await;
        solver.learn(&guess, reply.feedback());
        reply
    }

    /// The waits of a player who acts every 10 ms for as long as `event` lasts.
    pub(super) async fn act_during<T>(&mut self, event: impl Future<Output = T>) -> (Waits, T) {
        let mut waits = Waits::default();
        let is_over = std::cell::Cell::new(false);
        let acting = async {
            while !is_over.get() {
                waits.add(self.act().await);
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
        };
        let ((), result) = tokio::join!(acting, async { (event.await, is_over.set(true)).0 });
        (waits, result)
    }
}

/// A figure from `/proc/…/status`, in megabytes.
pub(super) fn megabytes(bot: &Bot, key: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", bot.id())).unwrap();
    status
        .split_once(key)
        .unwrap()
        .1
        .split_whitespace()
        .next()
        .unwrap()
        .parse::<f64>()
        .unwrap()
        / 1024.0
}
