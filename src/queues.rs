//! A queue for each key, so that one busy player or place waits behind itself and not in front of
//! others.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, ready};
use tokio::sync::{Mutex as Queue, OwnedMutexGuard};

pub(crate) type QueueGuard = OwnedMutexGuard<()>;

pub(crate) struct Queues<K>(Mutex<HashMap<K, Weak<Queue<()>>>>);

impl<K> Default for Queues<K> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash> Queues<K> {
    /// First come, first served.
    pub(crate) async fn wait(&self, key: K) -> QueueGuard {
        self.queue(key).lock_owned().await
    }

    /// Takes a place in the queue at once, and not when first awaited, which may be on another
    /// thread.
    pub(crate) fn join(&self, key: K) -> BoxFuture<'static, QueueGuard> {
        let mut waiting = self.queue(key).lock_owned().boxed();
        (&mut waiting)
            .now_or_never()
            .map_or(waiting, |turn| ready(turn).boxed())
    }

    fn queue(&self, key: K) -> Arc<Queue<()>> {
        let mut queues = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        queues.retain(|_, queue| queue.strong_count() > 0);
        let queue = queues.get(&key).and_then(Weak::upgrade).unwrap_or_default();
        queues.insert(key, Arc::downgrade(&queue));
        queue
    }
}
