//! Whether the bot is well: a move can be stored, and every shard is connected.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::{Instant, timeout};

use crate::discord::ShardStates;
use crate::store::Store;

/// A reconnect takes a few seconds, and is no reason to restart the bot.
const TOLERATED_DOWNTIME: Duration = Duration::from_secs(30);
const DATABASE_TIME: Duration = Duration::from_secs(3);
/// Anyone may ask, and each check is a write.
const TRUSTED_FOR: Duration = Duration::from_millis(250);

/// Empty until Discord has said how many shards to run.
pub(super) type KnownStates = Arc<OnceLock<Arc<ShardStates>>>;

pub(super) struct Health {
    store: Store,
    states: KnownStates,
    last_write: Arc<Mutex<Option<(Instant, bool)>>>,
}

impl Health {
    pub(super) fn new(store: Store, states: KnownStates) -> Self {
        Self {
            store,
            states,
            last_write: Arc::default(),
        }
    }

    pub(super) fn is_starting(&self) -> bool {
        self.states.get().is_none()
    }

    pub(super) async fn fault(&self) -> Option<String> {
        if !self.store.has_its_files() {
            return Some("the database's file is gone".into());
        }
        if timeout(DATABASE_TIME, self.can_write()).await != Ok(true) {
            return Some("the database cannot store a move; the log has the cause".into());
        }
        let (shard, downtime) = self
            .states
            .get()?
            .longest_outage()
            .filter(|&(_, downtime)| downtime >= TOLERATED_DOWNTIME)?;
        Some(format!(
            "shard {shard} has been down for {} s",
            downtime.as_secs()
        ))
    }

    async fn can_write(&self) -> bool {
        let mut last = self.last_write.clone().lock_owned().await;
        let store = self.store.clone();
        if let Some((_, could)) = last.filter(|(at, _)| at.elapsed() < TRUSTED_FOR) {
            return could;
        }
        // A task of its own, since cutting a write short would fail those who share its commit.
        let writing = tokio::spawn(async move {
            let written = store
                .check_writes()
                .await
                .inspect_err(|error| tracing::warn!("a check of health failed: {error}"));
            last.insert((Instant::now(), written.is_ok())).1
        });
        writing.await.unwrap_or(false)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::Shards;
    use crate::store::{BackupDir, Location, Storage};

    async fn wait(time: Duration) {
        tokio::time::pause();
        tokio::time::advance(time).await;
        tokio::time::resume();
    }

    #[tokio::test]
    async fn health_needs_the_database_and_every_shard_that_has_had_its_turn() {
        let store = Store::open(&Storage::new(Location::memory(), BackupDir::Off))
            .await
            .unwrap();
        let states = Arc::new(ShardStates::new(Shards::all(2)));
        let health = Health::new(store.clone(), Arc::new(states.clone().into()));
        states.came_up(0, None);
        wait(TOLERATED_DOWNTIME * 2).await;
        assert_eq!(health.fault().await, None, "a shard may be queued for long");
        states.went_down(1);
        assert_eq!(health.fault().await, None, "a shard has time to connect");
        wait(TOLERATED_DOWNTIME).await;
        assert!(
            health
                .fault()
                .await
                .unwrap()
                .starts_with("shard 1 has been down")
        );
        states.came_up(1, None);
        assert_eq!(health.fault().await, None);

        store.close().await;
        wait(TRUSTED_FOR).await;
        assert!(
            health
                .fault()
                .await
                .unwrap()
                .contains("cannot store a move")
        );
    }
}
