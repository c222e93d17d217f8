//! Keeping each shard connected.
//!
//! serenity's shard runner speaks the protocol. Its shard manager would reconnect with no back-off or
//! time-out, and identify without regard to the daily limit or to other processes. So each runner is
//! started, paced and replaced from here.

mod closes;
mod events;
mod pacing;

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

use super::{Fleet, Responder};
use crate::fault::Fatal;

/// Not privileged. It brings word of joining and leaving servers; interactions need no intent.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
/// For connecting, and again for Discord to accept the session.
const HANDSHAKE_TIME: Duration = Duration::from_secs(20);

pub(crate) struct Gateway {
    responder: Arc<Responder>,
    fleet: Arc<Fleet>,
    closing: watch::Sender<bool>,
    /// Shards wait for their turns one at a time, so that each sees what the last left of the day's identifies.
    identifying: Mutex<()>,
    /// serenity's runner insists on one. Nothing is ever sent with it, so it has no token.
    unused_http: Arc<Http>,
}

impl Gateway {
    pub(crate) fn new(responder: Arc<Responder>, fleet: Arc<Fleet>) -> Arc<Self> {
        Arc::new(Self {
            responder,
            fleet,
            closing: watch::Sender::new(false),
            identifying: Mutex::default(),
            unused_http: Arc::new(Http::new("")),
        })
    }

    /// Runs every shard until [`Self::close`], or until a fault that reconnecting would not mend.
    pub(crate) async fn run(self: Arc<Self>) -> Result<()> {
        let mut shards: JoinSet<_> =
            self.fleet.shards.own.clone().map(|shard| self.clone().keep_connected(shard)).collect();
        while let Some(ended) = shards.join_next().await {
            ended??;
        }
        Ok(())
    }

    /// Says goodbye, so that the bot shows as offline and no more interactions arrive.
    pub(crate) fn close(&self) {
        self.closing.send_replace(true);
    }

    async fn keep_connected(self: Arc<Self>, shard: u32) -> Result<()> {
        let mut backoff = Backoff::new(Duration::from_secs(60));
        loop {
            let ended = self.session(shard).await;
            self.fleet.went_down(shard);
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
    async fn session(&self, shard: u32) -> Result<()> {
        let queued = self.identifying.lock().await;
        let url = pacing::await_identify_turn(&self.responder, shard).await?;
        drop(queued);
        let address = Arc::new(Mutex::new(url));
        let info = ShardInfo { id: ShardId(shard), total: self.fleet.shards.total };
        let connecting = Shard::new(address.clone(), self.responder.rest.token.expose_secret(), info, INTENTS, None);
        let connection = timeout(HANDSHAKE_TIME, connecting).await.map_err(|_| anyhow!("connecting timed out"))??;
        let turnstile = Turnstile::lock(address).await;

        let events = Arc::new(Events::new(shard, self.responder.clone(), self.fleet.clone()));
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
            _ = closes::watched(messenger.clone(), Box::pin(runner.run())) => Ok(()),
            stalled = self.pace_resumes(shard, turnstile, &events) => Err(stalled),
            never = goodbye => never,
        }
    }

    /// Lets the runner reconnect, ever more slowly in a storm. Returns if an attempt hangs.
    async fn pace_resumes(&self, shard: u32, mut turnstile: Turnstile, events: &Events) -> anyhow::Error {
        let mut backoff = Backoff::new(Duration::from_secs(16));
        let mut attempted = Instant::now();
        loop {
            sleep(Turnstile::POLL).await;
            if *self.closing.borrow() {
                continue;
            }
            if turnstile.admit(events.resume_url(), || self.fleet.went_down(shard)).await {
                tracing::info!(shard, "the gateway was cut; resuming");
                attempted = Instant::now();
                sleep(backoff.next()).await;
            } else if !self.fleet.is_up(shard) && attempted.elapsed() > HANDSHAKE_TIME {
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
