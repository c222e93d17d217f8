//! One of serenity's shard runners, from its start to its end.
//!
//! A shard manager of its own starts each. Awaiting a runner in this crate would be plainer, but
//! would compile serenity's reader for every event a second time, which is a quarter of a release
//! build.

use std::sync::{Arc, Weak};
use std::time::Duration;

use serenity::all::{
    GatewayIntents, Http, ShardId, ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger,
};
use serenity::prelude::TypeMap;
use tokio::sync::{Mutex, RwLock};
use tokio::time::sleep;

use super::events::Events;
use super::pacing::Turnstile;

/// Not privileged. It brings word of joining and leaving servers; interactions need no intent.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;

#[derive(Clone)]
pub(super) struct Runner {
    id: ShardId,
    manager: Arc<ShardManager>,
    /// Empty. The manager and the runner each hold it, so its count tells when the runner has gone.
    data: Weak<RwLock<TypeMap>>,
}

impl Runner {
    /// To be run on the shard's own thread. It returns before connecting has succeeded or failed.
    /// The turnstile holds back the runner's resumes, and for ever the manager's attempt to replace
    /// it.
    pub(super) async fn start(
        url: String,
        info: ShardInfo,
        http: Arc<Http>,
        events: Arc<Events>,
    ) -> (Self, Turnstile) {
        let address = Arc::new(Mutex::new(url));
        let data = Arc::<RwLock<TypeMap>>::default();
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
        // Long enough for the manager to read the address once.
        sleep(Duration::from_millis(1)).await;
        (
            Self {
                id: info.id,
                manager,
                data: Arc::downgrade(&data),
            },
            Turnstile::lock(address).await,
        )
    }

    /// `None` until it has connected, and once it has lost its session.
    pub(super) async fn messenger(&self) -> Option<ShardMessenger> {
        self.manager
            .runners
            .lock()
            .await
            .get(&self.id)
            .map(|runner| runner.runner_tx.clone())
    }

    /// Returns if it stops without a word, as it does after a spin.
    pub(super) async fn stopped(&self) {
        while self.messenger().await.is_none() || self.data.strong_count() > 1 {
            sleep(Turnstile::POLL).await;
        }
    }
}
