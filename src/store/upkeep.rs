//! Looking after a SQLite database's files: folding the log in, wiping what was erased, and saving
//! one that is lost.

use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;

use jiff::Timestamp;

use super::access::{Store, Writer};
use super::copies::backup::{vacuum_into, write_whole};
use super::copies::storage::{Occasion, Storage};
use super::engine::error::Result;
use super::engine::location::Location;
use super::engine::sql::sql;
use super::engine::sqlite;

/// About 100,000 games. Rewriting a larger file would hold up every player for too long.
const LARGEST_REWRITTEN: u64 = 32 << 20;
const REWRITE_NAMES: &str = "PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE;
    CREATE TABLE kept_players AS SELECT * FROM players; DELETE FROM players;
    INSERT INTO players SELECT * FROM kept_players; DROP TABLE kept_players; COMMIT";

impl Store {
    /// False once a SQLite database's file or log has been deleted or replaced.
    pub(crate) fn has_its_files(&self) -> bool {
        self.files
            .as_ref()
            .is_none_or(|files| files.0.are_in_place())
    }

    /// Leaves SQLite's file holding everything by itself, and nothing erased in it or its log.
    /// False if that must wait.
    pub(crate) async fn fold_log(&self) -> Result<bool> {
        let (Some(files), Writer::Sqlite(writer)) = (&self.files, &self.writer) else {
            return Ok(true);
        };
        let mut wiped = Ok(());
        if self.has_erased.swap(false, Relaxed) {
            wiped = wipe(writer, files.0.size())
                .await
                .inspect_err(|_| self.has_erased.store(true, Relaxed));
        }
        let is_folded = !files.0.has_log() || writer.fold_log().await?;
        wiped.map(|()| is_folded)
    }

    /// Copies out what the open connection can still read. Returns where the copy is.
    pub(crate) async fn rescue(&self, storage: &Storage) -> anyhow::Result<PathBuf> {
        let (Location::File(path), Writer::Sqlite(writer)) = (&storage.database, &self.writer)
        else {
            anyhow::bail!("it has no file")
        };
        let copy = path.with_file_name(storage.copy_name(Occasion::Rescued, Timestamp::now()));
        write_whole(&copy, async |partial| {
            Ok(writer.run_alone(vacuum_into(partial)).await?)
        })
        .await?;
        Ok(copy)
    }
}

/// `secure_delete` zeroes a row where it stands, but not the scraps of it that were left when it
/// moved between pages.
async fn wipe(writer: &sqlite::Writer, size: u64) -> Result<()> {
    writer
        .run_alone(sql!(if size <= LARGEST_REWRITTEN {
            "VACUUM"
        } else {
            REWRITE_NAMES
        }))
        .await
}
