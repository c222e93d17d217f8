//! Whether a move could be stored now.

use std::sync::atomic::Ordering::Relaxed;

use super::access::Store;
use super::engine::error::Result;
use super::engine::sql::sql;

/// More than any move writes.
const ROOM_FOR_A_MOVE: usize = 128 * 1024;

impl Store {
    /// Commits a write. After a failure it is a large one, since a full disk can still take a page
    /// or two.
    pub(crate) async fn check_writes(&self) -> Result<()> {
        let length = if self.is_suspect.load(Relaxed) {
            ROOM_FOR_A_MOVE
        } else {
            8
        };
        // Random, or the database would compress it, or skip the pages that had not changed.
        let filler: String = (0..length).map(|_| rand::random_range('a'..='z')).collect();
        let mut tx = self.write_nowhere().await?;
        tx.queue(sql!("SELECT 1 FROM places LIMIT 1"));
        tx.queue(sql!("UPDATE health SET filler = $1", filler));
        tx.commit()
            .await
            .inspect(|()| self.is_suspect.store(false, Relaxed))
    }
}
