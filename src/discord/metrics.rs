//! What `/metrics` reports.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use jiff::Timestamp;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;
use strum::IntoEnumIterator;

use super::shard_states::ShardStates;
use crate::app::Status;
use crate::game::Kind;
use crate::outbox::Failure;

pub(crate) struct Metrics {
    registry: Registry,
    interactions: Family<[(&'static str, &'static str); 2], Counter>,
    reply_seconds: Histogram,
    undelivered: Counter,
    backup_failing: Gauge,
    backup_time: Gauge,
    gateway_up: Family<[(&'static str, u32); 1], Gauge>,
    games_finished: Family<[(&'static str, &'static str); 1], Counter>,
    servers: Gauge,
    posts_failed: Family<[(&'static str, &'static str); 1], Counter>,
}

impl Default for Metrics {
    fn default() -> Self {
        let mut new = Self {
            registry: Registry::with_prefix("bullpen"),
            interactions: Family::default(),
            reply_seconds: Histogram::new([
                0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0, 10.0,
            ]),
            undelivered: Counter::default(),
            backup_failing: Gauge::default(),
            backup_time: Gauge::default(),
            gateway_up: Family::default(),
            games_finished: Family::default(),
            servers: Gauge::default(),
            posts_failed: Family::default(),
        };
        let registry = &mut new.registry;
        registry.register(
            "interactions",
            "Commands and buttons handled",
            new.interactions.clone(),
        );
        registry.register(
            "reply_seconds",
            "From an interaction's arrival to its delivered reply",
            new.reply_seconds.clone(),
        );
        registry.register(
            "undelivered_replies",
            "Replies that Discord never accepted",
            new.undelivered.clone(),
        );
        registry.register(
            "backup_failing",
            "1 while the daily backup cannot be made",
            new.backup_failing.clone(),
        );
        registry.register(
            "backup_timestamp_seconds",
            "When the newest verified backup was made",
            new.backup_time.clone(),
        );
        registry.register(
            "gateway_up",
            "1 while the shard is connected",
            new.gateway_up.clone(),
        );
        registry.register(
            "games_finished",
            "Games that ended, in any way",
            new.games_finished.clone(),
        );
        registry.register(
            "servers",
            "Servers that the bot is in, on this process's shards",
            new.servers.clone(),
        );
        registry.register(
            "posts_failed",
            "Posts and changes of role that were given up",
            new.posts_failed.clone(),
        );
        new
    }
}

impl Metrics {
    /// Gives every label its series at 0. A monitor cannot see the first increase of one that did
    /// not exist.
    pub(super) fn begin_counting(&self, commands: impl Iterator<Item = &'static str>) {
        for command in commands {
            for status in Status::iter() {
                self.interactions
                    .get_or_create(&[("command", command), ("outcome", status.into())])
                    .inc_by(0);
            }
        }
        for kind in Kind::all() {
            self.games_finished
                .get_or_create(&[("kind", kind.into())])
                .inc_by(0);
        }
        for failure in Failure::iter() {
            self.posts_failed
                .get_or_create(&[("cause", failure.into())])
                .inc_by(0);
        }
    }

    pub(super) fn handled(&self, command: &'static str, status: Status) {
        self.interactions
            .get_or_create(&[("command", command), ("outcome", status.into())])
            .inc();
    }

    pub(super) fn delivered(&self, after: Duration) {
        self.reply_seconds.observe(after.as_secs_f64());
    }

    pub(super) fn undelivered(&self) {
        self.undelivered.inc();
    }

    pub(super) fn delivery_failed(&self, failure: Failure) {
        self.posts_failed
            .get_or_create(&[("cause", failure.into())])
            .inc();
    }

    pub(crate) fn backups(&self, is_failing: bool, newest: Option<Timestamp>) {
        self.backup_failing.set(is_failing.into());
        self.backup_time.set(newest.map_or(0, Timestamp::as_second));
    }

    pub(crate) fn text(
        &self,
        shards: &ShardStates,
        finished: BTreeMap<Kind, u64>,
    ) -> Result<String, fmt::Error> {
        for (kind, games) in finished {
            self.games_finished
                .get_or_create(&[("kind", kind.into())])
                .inner()
                .fetch_max(games, Relaxed);
        }
        self.servers.set(shards.servers() as i64);
        for shard in shards.shards.own.clone() {
            self.gateway_up
                .get_or_create(&[("shard", shard)])
                .set(shards.is_up(shard).into());
        }
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)?;
        Ok(text)
    }
}
