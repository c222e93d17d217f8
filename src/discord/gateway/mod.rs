//! Keeping each shard connected.
//!
//! serenity's shard runner speaks the protocol. Its shard manager would reconnect with no back-off or
//! time-out, and identify without regard to the daily limit or to other processes. So each runner is
//! started, paced and replaced from here.

mod closes;
mod events;
mod pacing;
mod thread;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use secrecy::ExposeSecret;
use serenity::all::{
    GatewayIntents, Http, Shard, ShardId, ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner,
    ShardRunnerOptions,
};
use tokio::sync::{Mutex, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};

pub(crate) use closes::FatalCloses;
use events::Events;
pub(crate) use pacing::GatewayInfo;
use pacing::{Backoff, Turnstile};
use thread::ShardThread;

use super::respond::Responder;
use super::shard_states::ShardStates;
use crate::fault::Fatal;

/// Not privileged. It brings word of joining and leaving servers; interactions need no intent.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
/// For connecting, and again for Discord to accept the session.
const HANDSHAKE_TIME: Duration = Duration::from_secs(20);
const GOODBYE_TIME: Duration = Duration::from_millis(600);

pub(crate) struct Gateway {
    responder: Arc<Responder>,
    states: Arc<ShardStates>,
    closing: watch::Sender<bool>,
    /// Shards wait for their turns one at a time, so that each sees what the last left of the day's identifies.
    identifying: Mutex<()>,
    /// serenity's runner insists on one. Nothing is ever sent with it, so it has no token.
    unused_http: Arc<Http>,
}

impl Gateway {
    pub(crate) fn new(responder: Arc<Responder>, states: Arc<ShardStates>) -> Arc<Self> {
        Arc::new(Self {
            responder,
            states,
            closing: watch::Sender::new(false),
            identifying: Mutex::default(),
            unused_http: Arc::new(Http::new("")),
        })
    }

    /// Runs every shard until `stop`, or until a fault that reconnecting would not mend. Either way it then
    /// says goodbye, so that the bot shows as offline and no more interactions arrive.
    pub(crate) async fn run(self: Arc<Self>, closes: FatalCloses, stop: impl Future<Output = ()>) -> Result<()> {
        let mut shards: JoinSet<_> =
            self.states.shards.own.clone().map(|shard| self.clone().keep_connected(shard)).collect();
        let ended = tokio::select! {
            () = stop => Ok(()),
            fatal = closes.first() => Err(fatal.into()),
            Some(ended) = shards.join_next() => ended.unwrap_or_else(|panic| Err(panic.into())),
        };
        tracing::info!("stopping");
        self.closing.send_replace(true);
        let _ = timeout(GOODBYE_TIME, async { while shards.join_next().await.is_some() {} }).await;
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
        let (thread, address) = (ShardThread::start(shard)?, Arc::new(Mutex::new(url)));
        let info = ShardInfo { id: ShardId(shard), total: self.states.shards.total };
        let (url, token) = (address.clone(), self.responder.rest.authorization.clone());
        let connecting = thread.spawn(async move { Shard::new(url, token.expose_secret(), info, INTENTS, None).await });
        let connection = match timeout(HANDSHAKE_TIME, connecting).await {
            Ok(connected) => connected?.map_err(|error| self.explain(&error))?,
            Err(_) => return Err(self.explain(&"connecting timed out")),
        };
        let turnstile = Turnstile::lock(address).await;

        let events = Arc::new(Events::new(shard, self.responder.clone(), self.states.clone()));
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![events.clone()],
            manager: self.inert_manager(info)?,
            shard: connection,
            http: self.unused_http.clone(),
        });
        let messenger = ShardMessenger::new(&runner);
        let goodbye = async {
            let _ = self.closing.subscribe().wait_for(|&closing| closing).await;
            messenger.shutdown_clean();
            std::future::pending().await
        };
        tokio::select! {
            // `FatalCloses` reports the errors that matter, and serenity's own text can hold a payload.
            _ = thread.spawn(async move { runner.run().await.is_ok() }) => Ok(()),
            stalled = thread.spawn(self.clone().pace_resumes(shard, turnstile, events)) => Err(stalled?),
            never = thread.end_any_spin(&messenger) => never,
            never = goodbye => never,
        }
    }

    fn explain(&self, failure: &dyn std::fmt::Display) -> anyhow::Error {
        let (failure, rest) = (failure.to_string(), &self.responder.rest);
        if failure.contains("UnknownIssuer") {
            anyhow!("{failure}. The gateway trusts only public authorities: serenity cannot use SSL_CERT_FILE.")
        } else {
            anyhow!("{failure}.{}", rest.proxy_note())
        }
    }

    /// Lets the runner reconnect, ever more slowly in a storm. Returns if an attempt hangs, or after the goodbye.
    async fn pace_resumes(self: Arc<Self>, shard: u32, mut turnstile: Turnstile, events: Arc<Events>) -> anyhow::Error {
        let mut backoff = Backoff::new(Duration::from_secs(16));
        let mut attempted = Instant::now();
        loop {
            sleep(Turnstile::POLL).await;
            if *self.closing.borrow() {
                // The runner takes its own goodbye for a cut, and an empty address leads nowhere.
                if turnstile.admit(Some(String::new()), || {}).await {
                    return anyhow!("it has said goodbye");
                }
            } else if turnstile.admit(events.resume_url(), || self.states.went_down(shard)).await {
                tracing::info!(shard, "the gateway was cut; resuming");
                attempted = Instant::now();
                sleep(backoff.next()).await;
            } else if !self.states.is_up(shard) && attempted.elapsed() > HANDSHAKE_TIME {
                return anyhow!("Discord did not accept the session in time");
            }
        }
    }

    /// A runner asks its manager for a restart when its session is lost. This one ignores it, because the
    /// task that would start shards is spawned on a runtime that never runs.
    fn inert_manager(&self, info: ShardInfo) -> Result<Arc<ShardManager>> {
        let runtime = tokio::runtime::Builder::new_current_thread().build()?;
        let entered = runtime.enter();
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            shard_index: info.id.0,
            shard_init: 0,
            shard_total: info.total,
            ws_url: Arc::default(),
            http: self.unused_http.clone(),
            intents: INTENTS,
            presence: None,
        });
        drop(entered);
        runtime.shutdown_background();
        // Said in advance, or the restart would wait five seconds to hear it.
        manager.shutdown_finished(info.id);
        Ok(manager)
    }
}
