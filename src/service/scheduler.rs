//! The background tasks: whatever falls due in the places of this process's shards, and the
//! database's upkeep.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::{MissedTickBehavior, interval, sleep, timeout};

use super::backups::Backups;
use super::uptime::Uptime;
use crate::app::App;
use crate::discord::{Courier, DiscordClock, Metrics, ShardStates};
use crate::store::{Result, Store};

const GAMES_ROUND: Duration = Duration::from_secs(10);
const NOTES_ROUND: Duration = Duration::from_secs(60);
const FOLD_ROUND: Duration = Duration::from_secs(15);
const CHORES_ROUND: Duration = Duration::from_secs(600);

pub(super) struct Scheduler {
    pub(super) app: Arc<App>,
    pub(super) courier: Arc<Courier>,
    pub(super) uptime: Arc<Uptime>,
    pub(super) clock: Arc<DiscordClock>,
    pub(super) states: Arc<ShardStates>,
}

impl Scheduler {
    pub(super) async fn run(self) {
        confirmed(&self.clock).await;
        let services = &self.app.services;
        let has_noted = Notify::new();
        let has_queued = Notify::new();
        // Side by side, so that a long recount delays no deadline.
        tokio::join!(
            async {
                loop {
                    report(
                        "noting that the bot is well",
                        self.uptime.note(services).await,
                    );
                    has_noted.notify_one();
                    // Sooner after a failure, since until the next note the outage seems to go on.
                    let round = if self.uptime.has_news() {
                        GAMES_ROUND
                    } else {
                        NOTES_ROUND
                    };
                    let _ = timeout(round, self.states.came_up.notified()).await;
                }
            },
            async {
                loop {
                    let _ = timeout(GAMES_ROUND, has_noted.notified()).await;
                    report("finding what is due", self.settle_games().await);
                    report("finding contests and mornings", self.queue_results().await);
                    has_queued.notify_one();
                }
            },
            async {
                loop {
                    has_queued.notified().await;
                    report("finding deliveries", self.courier.deliver_all().await);
                }
            },
            async {
                loop {
                    report("working out Skill", services.judge_all().await);
                    let _ =
                        timeout(CHORES_ROUND, services.store.finishes.to_judge.notified()).await;
                }
            },
            async {
                let mut rounds = every(CHORES_ROUND);
                loop {
                    rounds.tick().await;
                    self.chores().await;
                }
            },
            async {
                loop {
                    let _ = timeout(CHORES_ROUND, self.states.changed.notified()).await;
                    report("finding places to erase", self.review_places().await);
                    // Shards and servers arrive in bursts, and one pass serves them all.
                    sleep(Duration::from_millis(250)).await;
                }
            },
        );
    }

    async fn settle_games(&self) -> Result<()> {
        let services = &self.app.services;
        for place in services.store.places_with_games_due(services.now()).await? {
            if self.states.is_serving(place) {
                report("settling games", services.settle(place).await);
            }
        }
        Ok(())
    }

    async fn queue_results(&self) -> Result<()> {
        let services = &self.app.services;
        let own = |places: Vec<_>| {
            Vec::from_iter(places.into_iter().filter(|&it| self.states.is_serving(it)))
        };
        let contests = own(services
            .store
            .places_with_contests_due(services.now())
            .await?);
        let mornings = own(services
            .store
            .places_with_mornings_due(services.now())
            .await?);
        for place in contests {
            report("ending a contest", services.end_contest(place).await);
        }
        for place in mornings {
            report("a morning", services.greet(place).await);
        }
        Ok(())
    }

    async fn chores(&self) {
        let services = &self.app.services;
        self.app.forget_idle_players();
        report("finding recounts", self.finish_recounts().await);
        report(
            "tidying",
            services.store.erase_expired(services.now()).await,
        );
    }

    async fn finish_recounts(&self) -> Result<()> {
        for place in self.app.services.store.places_with_stale_totals().await? {
            if self.states.shards.serves(place) {
                report("a recount", self.app.services.recount(place).await);
            }
        }
        Ok(())
    }

    /// Brings the database into line with what the shards know, so no removal is missed while it is
    /// down.
    async fn review_places(&self) -> Result<()> {
        let services = &self.app.services;
        for (place, stored) in services.store.places().await? {
            let Some(is_member) = self.states.is_in(place) else {
                continue;
            };
            let now = services.now();
            let retention = stored.observing(is_member, now);
            if retention != stored || retention.has_expired(now) {
                report(
                    "erasing a place",
                    services.review_retention(place, is_member).await,
                );
            }
        }
        Ok(())
    }
}

/// Making a backup needs only a name, so it never waits for the time to be sure. Deleting one does.
pub(super) async fn back_up_daily(
    mut backups: Backups,
    clock: Arc<DiscordClock>,
    metrics: Arc<Metrics>,
) {
    loop {
        let is_time_sure = clock.is_confirmed();
        let now = clock.now();
        let made = backups.back_up(now).await;
        metrics.backups(made.is_err(), backups.newest_time());
        if let Err(error) = made {
            tracing::warn!(
                "the daily backup could not be made, and is tried again in ten minutes: {error:#}"
            );
        }
        if is_time_sure {
            report("deleting old copies", backups.expire(now).await);
            sleep(CHORES_ROUND).await;
        } else {
            let _ = timeout(CHORES_ROUND, confirmed(&clock)).await;
        }
    }
}

/// Keeps SQLite's file whole by itself, for an owner who copies it, and its log free of what has
/// been erased.
pub(super) async fn fold_log(store: Store) {
    loop {
        sleep(FOLD_ROUND).await;
        let mut folded = store.fold_log().await;
        while matches!(folded, Ok(false)) {
            sleep(Duration::from_secs(1)).await;
            folded = store.fold_log().await;
        }
        report("folding the log into the database", folded.map(drop));
    }
}

async fn confirmed(clock: &DiscordClock) {
    while !clock.is_confirmed() {
        sleep(Duration::from_millis(500)).await;
    }
}

fn every(round: Duration) -> tokio::time::Interval {
    let mut rounds = interval(round);
    rounds.set_missed_tick_behavior(MissedTickBehavior::Delay);
    rounds
}

fn report(task: &str, done: std::result::Result<(), impl Display>) {
    done.unwrap_or_else(|error| tracing::error!("{task} failed: {error:#}"));
}
