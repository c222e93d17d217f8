//! One of serenity's shard runners, from its start to its end.
//!
//! A shard manager of its own starts each. Awaiting a runner in this crate would be plainer, but would compile
//! serenity's reader for every event a second time, which is a quarter of a release build.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{GatewayIntents, Http, ShardId, ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger};
use serenity::prelude::TypeMap;
use tokio::sync::{Mutex, RwLock};
use tokio::time::sleep;

use super::events::Events;
use super::pacing::Turnstile;

/// Not privileged. It brings word of joining and leaving servers; interactions need no intent.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;

pub(super) struct Runner {
    pub(super) messenger: ShardMessenger,
    /// Holds back the runner's resumes, and for ever the manager's attempt to replace it.
    pub(super) turnstile: Turnstile,
    id: ShardId,
    manager: Arc<ShardManager>,
    /// Empty. It is shared by this, the manager and the runner, so its count tells when the runner has gone.
    data: Arc<RwLock<TypeMap>>,
}

impl Runner {
    /// To be run on the shard's own thread. It waits for ever if connecting fails, which serenity only logs.
    pub(super) async fn start(url: String, info: ShardInfo, http: Arc<Http>, events: Arc<Events>) -> Self {
        let (address, data) = (Arc::new(Mutex::new(url)), Arc::<RwLock<TypeMap>>::default());
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: data.clone(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![events],
            shard_index: info.id.0,
            shard_init: 1,
            shard_total: info.total,
            ws_url: address.clone(),
            http,
            intents: INTENTS,
            presence: None,
        });
        // Said in advance, or a runner that loses its session would wait five seconds to hear it.
        manager.shutdown_finished(info.id);
        let _ = manager.initialize();
        let messenger = loop {
            // The runner needs this lock before it identifies, so it cannot come and go unseen.
            let runners = manager.runners.lock().await;
            match runners.get(&info.id) {
                Some(runner) => break runner.runner_tx.clone(),
                None => sleep(Duration::from_millis(5)).await,
            }
        };
        Self { messenger, turnstile: Turnstile::lock(address).await, id: info.id, manager, data }
    }

    /// It has given up its session, or stopped without a word.
    pub(super) async fn has_ended(&self) -> bool {
        !self.manager.has(self.id).await || Arc::strong_count(&self.data) < 3
    }
}
