//! When a shard may connect.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};
use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;
use serenity::http::Route;
use tokio::sync::{Mutex, OwnedMutexGuard};
use tokio::time::{Instant, sleep};

use crate::discord::respond::Responder;
use crate::discord::rest::Rest;
use crate::discord::shard_states::ShardStates;

/// Discord allows one identify in each bucket every five seconds. The rest is for the time to
/// connect.
const IDENTIFY_GAP: SignedDuration = SignedDuration::from_millis(5500);
/// With fewer of the day's identifies left than this, they are spread over the rest of the day.
const FEW_IDENTIFIES: u32 = 200;
/// Never spent, because Discord resets the token of a bot that runs out.
const RESERVE: u32 = 10;
/// After this long without trouble, back-off starts again from its shortest wait.
const CALM: Duration = Duration::from_secs(120);

#[derive(Deserialize)]
pub(crate) struct GatewayInfo {
    url: String,
    /// How many Discord recommends.
    pub(crate) shards: u32,
    session_start_limit: StartLimit,
}

#[derive(Deserialize)]
struct StartLimit {
    remaining: u32,
    /// In milliseconds.
    reset_after: u64,
    max_concurrency: u32,
}

impl GatewayInfo {
    pub(crate) async fn fetch(rest: &Rest) -> Result<Self> {
        rest.ask(Route::GatewayBot).await
    }

    pub(crate) fn identifies_left(&self) -> u32 {
        self.session_start_limit.remaining
    }
}

impl StartLimit {
    /// The count is Discord's and the wait comes first, so a process that keeps restarting is held
    /// to it too.
    fn wait(&self) -> Duration {
        match self.remaining {
            FEW_IDENTIFIES.. => Duration::ZERO,
            left => Duration::from_millis(self.reset_after) / left.saturating_sub(RESERVE).max(1),
        }
    }
}

/// Waits until an identify is within Discord's limits, across all processes. Returns the gateway's
/// URL.
pub(super) async fn await_identify_turn(
    responder: &Responder,
    states: &ShardStates,
    shard: u32,
) -> Result<String> {
    let GatewayInfo {
        url,
        session_start_limit: limit,
        ..
    } = GatewayInfo::fetch(&responder.rest).await?;
    let wait = limit.wait();
    if !wait.is_zero() {
        states.went_down(shard);
        let left = limit.remaining;
        let seconds = wait.as_secs();
        tracing::warn!(
            shard,
            "only {left} of the day's identifies are left; waiting {seconds} s. Is the bot in a \
             restart loop?"
        );
        sleep(wait).await;
    }
    let store = &responder.app.services.store;
    let bucket = shard % limit.max_concurrency.max(1);
    loop {
        // By the host's clock, since a process that has just started knows Discord's only to the
        // second.
        match store
            .claim_identify(bucket, Timestamp::now, IDENTIFY_GAP)
            .await
        {
            Ok(true) => return Ok(url),
            Ok(false) => sleep(Duration::from_millis(250)).await,
            // Better to be online and say "try again" than to wait for the database.
            Err(error) => {
                tracing::warn!(
                    shard,
                    "identifying without regard to other processes, as the database failed: {error}"
                );
                sleep(IDENTIFY_GAP.unsigned_abs()).await;
                return Ok(url);
            }
        }
    }
}

pub(super) struct Backoff {
    policy: ExponentialBuilder,
    waits: ExponentialBackoff,
    last_used: Instant,
}

impl Backoff {
    pub(super) fn new(longest: Duration) -> Self {
        let policy = ExponentialBuilder::new()
            .with_min_delay(Duration::from_millis(500))
            .with_max_delay(longest)
            .without_max_times();
        Self {
            policy,
            waits: policy.build(),
            last_used: Instant::now(),
        }
    }

    pub(super) fn next(&mut self) -> Duration {
        if std::mem::replace(&mut self.last_used, Instant::now()).elapsed() > CALM {
            self.waits = self.policy.build();
        }
        self.waits.next().unwrap_or_default()
    }
}

/// serenity has no hook before it reconnects, but it does read the gateway's address from a shared
/// mutex. Holding that mutex makes it wait. Use it on the runner's own thread, or the runner could
/// pass unseen.
pub(super) struct Turnstile {
    address: Arc<Mutex<String>>,
    held: Option<OwnedMutexGuard<String>>,
}

impl Turnstile {
    pub(super) const POLL: Duration = Duration::from_millis(200);

    pub(super) async fn lock(address: Arc<Mutex<String>>) -> Self {
        Self {
            held: Some(address.clone().lock_owned().await),
            address,
        }
    }

    /// Lets one waiting connection through, to `url` if given. False if none was waiting.
    pub(super) async fn admit(&mut self, url: Option<String>, on_passing: impl FnOnce()) -> bool {
        if let Some((mut held, url)) = self.held.take().zip(url) {
            *held = url;
        }
        // The mutex is fair: if the runner was waiting, it has the lock now and this fails.
        self.held = self.address.clone().try_lock_owned().ok();
        let passed = self.held.is_none();
        if passed {
            on_passing();
            self.held = Some(self.address.clone().lock_owned().await);
        }
        passed
    }
}

/// Whoever is still waiting then finds an address that leads nowhere.
impl Drop for Turnstile {
    fn drop(&mut self) {
        if let Some(address) = &mut self.held {
            address.clear();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_restart_loop_never_spends_the_days_identifies() {
        let mut remaining = 1000;
        let mut time_left = Duration::from_secs(86_400);
        loop {
            let wait = StartLimit {
                remaining,
                reset_after: time_left.as_millis() as u64,
                max_concurrency: 1,
            }
            .wait();
            time_left = time_left.saturating_sub(wait + Duration::from_millis(1));
            if time_left.is_zero() {
                break;
            }
            remaining -= 1;
        }
        assert!(
            (RESERVE..FEW_IDENTIFIES).contains(&remaining),
            "{remaining} left"
        );
    }

    #[tokio::test(start_paused = true)]
    async fn back_off_doubles_to_its_limit_and_forgets_after_a_calm() {
        let mut backoff = Backoff::new(Duration::from_secs(3));
        assert_eq!(
            [(); 5].map(|()| backoff.next().as_millis()),
            [500, 1000, 2000, 3000, 3000]
        );
        sleep(CALM * 2).await;
        assert_eq!(backoff.next().as_millis(), 500);
    }
}
