//! Refusing to start everyone from nothing while their games are close by.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::storage::{DEFAULT_FILE, Storage, files_in, is_same};
use crate::fault::Fatal;
use crate::store::engine::inspect::{has_games, has_tables};
use crate::store::engine::location::Location;

impl Storage {
    /// A new database beside old games most likely means a lost one or a wrong setting, and in a week its backups
    /// would have replaced theirs.
    pub(crate) async fn refuse_if_games_are_elsewhere(&self) -> Result<()> {
        let database = &self.database;
        if matches!(database, Location::Memory(_)) || has_tables(database).await? {
            return Ok(());
        }
        for file in [self.file().with_file_name(DEFAULT_FILE), DEFAULT_FILE.into()] {
            if holds_games(&file).await.unwrap_or(true) {
                let file = Location::File(file);
                bail!(Fatal(format!(
                    "{database} is new, but {file} has games. Bring them along with `bullpen transfer --from \
                     sqlite://{file} --to URL`, or move that file and its backups away to start afresh."
                )));
            }
        }
        if let Some(backup) = self.backup_with_games().await {
            bail!(Fatal(format!(
                "{database} is missing or empty, but a backup has games. Put it back with `bullpen restore {}`, or \
                 move every backup away to start afresh.",
                Location::File(backup)
            )));
        }
        Ok(())
    }

    /// Whether this is the folder of a bot: it has the database, or a backup.
    pub(crate) fn is_in_place(&self) -> bool {
        let file = self.file();
        file.symlink_metadata().is_ok()
            || self.backup_dir().is_some_and(|it| it.exists())
            || !self.own_copies().is_empty()
    }

    /// One of the bot's own that cannot be read may well have games. Any other file may be anything.
    async fn backup_with_games(&self) -> Option<PathBuf> {
        let own = self.own_copies().into_iter().filter(|copy| copy.is_whole).map(|copy| (copy.path, true));
        let folders = self.backup_dir().into_iter().chain([self.default_dir()]);
        let others = folders.flat_map(|folder| files_in(&folder));
        let others = others.filter(|file| file.extension().is_some_and(|it| it == "db") && !is_same(file, self.file()));
        for (file, if_unreadable) in own.chain(others.map(|file| (file, false))) {
            if holds_games(&file).await.unwrap_or(if_unreadable) {
                return Some(file);
            }
        }
        None
    }
}

async fn holds_games(file: &Path) -> Result<bool> {
    Ok(file.is_file() && has_games(&Location::File(file.into())).await?)
}
