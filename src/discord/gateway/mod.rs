//! Keeping each shard connected.
//!
//! serenity's shard runner speaks the protocol. Its shard manager would reconnect with no back-off
//! or time-out, and identify without regard to the daily limit or to other processes. So each
//! runner is started, paced and replaced from here.

mod events;
mod guild_events;
mod pacing;
mod reports;
mod runner;
mod thread;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use secrecy::ExposeSecret;
use serenity::all::{Http, ShardId, ShardInfo};
use tokio::sync::{Mutex, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};

use events::Events;
pub(crate) use pacing::GatewayInfo;
use pacing::{Backoff, Turnstile};
pub(crate) use reports::Reports;
use runner::Runner;
use thread::ShardThread;

use super::respond::Responder;
use super::shard_states::ShardStates;
use crate::fault::{Fatal, clock_advice};

/// For connecting, and for Discord to accept a resume.
const HANDSHAKE_TIME: Duration = Duration::from_secs(20);
/// A large bot's READY is slow, and meanwhile heartbeats show that the connection is alive.
const READY_TIME: Duration = Duration::from_mins(5);
/// After this many in a row that Discord did not accept, the session is taken for lost.
const MOST_RESUMES: u32 = 2;
const GOODBYE_TIME: Duration = Duration::from_millis(600);

pub(crate) struct Gateway {
    responder: Arc<Responder>,
    states: Arc<ShardStates>,
    closing: watch::Sender<bool>,
    /// Shards wait for their turns one at a time, so that each sees what the last left of the day's
    /// identifies.
    identifying: Mutex<()>,
    reports: Reports,
    /// serenity takes the token from it. Nothing is ever sent with it.
    http: Arc<Http>,
}

impl Gateway {
    pub(crate) fn new(
        responder: Arc<Responder>,
        states: Arc<ShardStates>,
        reports: Reports,
    ) -> Arc<Self> {
        Arc::new(Self {
            http: Arc::new(Http::new(responder.rest.authorization.expose_secret())),
            responder,
            states,
            closing: watch::Sender::new(false),
            identifying: Mutex::default(),
            reports,
        })
    }

    /// Runs every shard until `stop`, or until a fault that reconnecting would not mend. Either way
    /// it then says goodbye, so that the bot shows as offline and no more interactions arrive.
    pub(crate) async fn run(self: Arc<Self>, stop: impl Future<Output = ()>) -> Result<()> {
        let mut shards: JoinSet<_> = self
            .states
            .shards
            .own
            .clone()
            .map(|shard| self.clone().keep_connected(shard))
            .collect();
        let ended = tokio::select! {
            () = stop => Ok(()),
            fatal = self.reports.fatal_close() => Err(fatal.into()),
            fatal = self.responder.second_bot.reason_to_stop() => Err(fatal.into()),
            Some(ended) = shards.join_next() => ended.unwrap_or_else(|panic| Err(panic.into())),
        };
        tracing::info!("stopping");
        self.closing.send_replace(true);
        let _ = timeout(GOODBYE_TIME, async {
            while shards.join_next().await.is_some() {}
        })
        .await;
        ended
    }

    async fn keep_connected(self: Arc<Self>, shard: u32) -> Result<()> {
        let mut backoff = Backoff::new(Duration::from_secs(60));
        loop {
            let ended = self.session(shard).await;
            self.states.went_down(shard);
            match ended {
                _ if *self.closing.borrow() => return Ok(()),
                Err(error) if error.is::<Fatal>() => return Err(error),
                Err(error) => tracing::warn!(shard, "the gateway is down: {error}"),
                Ok(()) => tracing::warn!(shard, "the gateway session ended"),
            }
            sleep(backoff.next()).await;
        }
    }

    /// One identify, and as many resumes as Discord allows after it.
    async fn session(self: &Arc<Self>, shard: u32) -> Result<()> {
        let queued = self.identifying.lock().await;
        let url = pacing::await_identify_turn(&self.responder, &self.states, shard).await?;
        drop(queued);
        self.states.went_down(shard);
        let thread = ShardThread::start(shard)?;
        let info = ShardInfo {
            id: ShardId(shard),
            total: self.states.shards.total,
        };
        let events = Arc::new(Events::new(
            shard,
            self.responder.clone(),
            self.states.clone(),
        ));
        let ending = self.reports.end_of_session(shard);
        let (runner, turnstile) = thread
            .spawn(Runner::start(url, info, self.http.clone(), events.clone()))
            .await?;
        let goodbye = async {
            let _ = self.closing.subscribe().wait_for(|&closing| closing).await;
            if let Some(messenger) = runner.messenger().await {
                messenger.shutdown_clean();
                std::future::pending().await
            }
        };
        tokio::select! {
            failure = ending => failure.map_or(Ok(()), |failure| Err(self.explain(&failure))),
            ended = thread.spawn(self.clone().pace_resumes(shard, runner.clone(), turnstile, events)) => ended?,
            () = runner.stopped() => Ok(()),
            () = goodbye => Ok(()),
            never = thread.end_any_spin(&runner) => never,
        }
    }

    fn explain(&self, failure: &str) -> anyhow::Error {
        if failure.contains("UnknownIssuer") {
            anyhow!(
                "{failure}. The gateway trusts only public authorities: serenity cannot use \
                 SSL_CERT_FILE."
            )
        } else if let Some(advice) = clock_advice(failure) {
            anyhow!("{failure}. {advice}")
        } else {
            anyhow!("{failure}.{}", self.responder.rest.proxy_note())
        }
    }

    /// Lets the runner reconnect, ever more slowly in a storm. Returns if an attempt hangs, or
    /// after the goodbye.
    async fn pace_resumes(
        self: Arc<Self>,
        shard: u32,
        runner: Runner,
        mut turnstile: Turnstile,
        events: Arc<Events>,
    ) -> Result<()> {
        let mut backoff = Backoff::new(Duration::from_secs(16));
        let mut attempted = Instant::now();
        let mut unanswered_resumes = 0;
        loop {
            sleep(Turnstile::POLL).await;
            let is_running = runner.messenger().await.is_some();
            let patience = if is_running && !events.has_come_up() {
                READY_TIME
            } else {
                HANDSHAKE_TIME
            };
            if *self.closing.borrow() {
                // The runner takes its own goodbye for a cut, and an empty address leads nowhere.
                if turnstile.admit(Some(String::new()), || {}).await {
                    return Ok(());
                }
            } else if is_running
                && turnstile
                    .admit(events.resume_url(), || self.states.went_down(shard))
                    .await
            {
                unanswered_resumes = if events.take_has_resumed() {
                    1
                } else {
                    unanswered_resumes + 1
                };
                if unanswered_resumes > MOST_RESUMES {
                    return Err(anyhow!("Discord would not resume the session"));
                }
                tracing::info!(shard, "the gateway was cut; resuming");
                attempted = Instant::now();
                sleep(backoff.next()).await;
            } else if !self.states.is_up(shard) && attempted.elapsed() > patience {
                return Err(if is_running {
                    anyhow!("Discord did not accept the session in time")
                } else {
                    self.explain("connecting timed out")
                });
            }
        }
    }
}
