//! Group commit for SQLite, which has one writer and pays for every commit with a flush to disk.
//!
//! Writers take turns in one transaction. One who has finished goes to the back of the queue, and
//! commits for everyone on reaching the front again. Alone, that is an ordinary commit. Under load, a
//! flush serves many, and still nobody is told of success before it.

use std::sync::Arc;

use sqlx::{Any, AnyConnection, AnyPool, Transaction};
use tokio::sync::{Mutex, OwnedMutexGuard, watch};

use super::Result;

#[derive(Clone, Default)]
pub(super) struct Queue(Arc<Mutex<Option<Batch>>>);

struct Batch {
    transaction: Transaction<'static, Any>,
    /// Dropped without a word if the batch is rolled back.
    committed: watch::Sender<bool>,
}

/// One writer's turn. Dropping it rolls the whole batch back, and fails the others in it.
pub(super) struct Turn {
    batch: Batch,
    front: OwnedMutexGuard<Option<Batch>>,
}

impl Queue {
    pub(super) async fn turn(&self, writer: &AnyPool) -> Result<Turn> {
        let mut front = self.0.clone().lock_owned().await;
        let batch = match front.take() {
            Some(batch) => batch,
            None => {
                Batch { transaction: writer.begin_with("BEGIN IMMEDIATE").await?, committed: watch::Sender::new(false) }
            }
        };
        Ok(Turn { batch, front })
    }
}

impl Turn {
    pub(super) fn connection(&mut self) -> &mut AnyConnection {
        &mut self.batch.transaction
    }

    pub(super) async fn commit(self) -> Result<()> {
        let Self { batch, mut front } = self;
        let (queue, mut committed) = (OwnedMutexGuard::mutex(&front).clone(), batch.committed.subscribe());
        *front = Some(batch);
        drop(front);
        tokio::select! {
            biased;
            _ = committed.changed() => {}
            mut front = queue.lock() => {
                if let Some(batch) = front.take_if(|batch| batch.committed.subscribe().same_channel(&committed)) {
                    batch.transaction.commit().await?;
                    batch.committed.send_replace(true);
                }
            }
        }
        if *committed.borrow() {
            Ok(())
        } else {
            Err(sqlx::Error::Protocol("rolled back with a write that failed".into()))
        }
    }
}
