//! Whether a move could be stored now, and saving a database that has lost its file.

use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;

use super::access::{Store, Writer};
use super::copies::backup::{RESCUED, copy_whole, stamp};
use super::engine::error::Result;
use super::engine::location::beside;
use super::engine::sql::sql;

/// More than any move writes.
const ROOM_FOR_A_MOVE: usize = 128 * 1024;

impl Store {
    /// Commits a write. After a failure it is a large one, since a full disk can still take a page or two.
    pub(crate) async fn check_writes(&self) -> Result<()> {
        let length = if self.is_suspect.load(Relaxed) { ROOM_FOR_A_MOVE } else { 8 };
        // Random, or the database would compress it, or skip the pages that had not changed.
        let filler: String = (0..length).map(|_| rand::random_range('a'..='z')).collect();
        let mut tx = self.write_nowhere().await?;
        tx.queue(sql!("SELECT 1 FROM places LIMIT 1"));
        tx.queue(sql!("UPDATE health SET filler = $1", filler));
        tx.commit().await.inspect(|()| self.is_suspect.store(false, Relaxed))
    }

    /// False once a SQLite database's file or log has been deleted or replaced.
    pub(crate) fn has_its_files(&self) -> bool {
        self.files.as_ref().is_none_or(|files| files.0.are_in_place())
    }

    /// Copies out what the open connection can still read. Returns where the copy is.
    pub(crate) async fn rescue(&self) -> anyhow::Result<PathBuf> {
        let (Some(files), Writer::Sqlite(writer)) = (&self.files, &self.writer) else {
            anyhow::bail!("it has no file")
        };
        let copy = beside(&files.0.path, &format!("{RESCUED}{}", stamp()));
        copy_whole(&copy, async |statement| Ok(writer.run_alone(statement).await?)).await?;
        Ok(copy)
    }
}
