//! Refusing to start everyone from nothing while their games are close by.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::storage::{DEFAULT_FILE, Storage, files_in, is_same};
use crate::fault::Fatal;
use crate::store::engine::inspect::{Summary, has_tables};
use crate::store::engine::location::Location;

impl Storage {
    /// A new database beside old games most likely means a lost one or a wrong setting, and in a
    /// week its backups would have replaced theirs.
    pub(crate) async fn refuse_if_games_are_elsewhere(&self) -> Result<()> {
        let database = &self.database;
        if matches!(database, Location::Memory(_)) || has_tables(database).await? {
            return Ok(());
        }
        let files = [
            self.file().with_file_name(DEFAULT_FILE),
            DEFAULT_FILE.into(),
        ];
        let Some(best) = most_recently_played(
            files
                .iter()
                .cloned()
                .map(|file| (file, true))
                .chain(self.backups()),
        )
        .await
        else {
            return Ok(());
        };
        let is_database = files.contains(&best);
        let best = Location::File(best);
        bail!(Fatal(match is_database {
            true => format!(
                "{database} is new, but {best} has games. Bring them along with `bullpen transfer \
                 --from sqlite://{best} --to URL`, or move that file and its backups away to start \
                 afresh."
            ),
            false => format!(
                "{database} is missing or empty, but a backup has games. Put it back with `bullpen \
                 restore {best}`, or move every backup away to start afresh."
            ),
        }))
    }

    /// Whether this is the folder of a bot: it has the database, or a backup.
    pub(crate) fn is_in_place(&self) -> bool {
        let file = self.file();
        file.symlink_metadata().is_ok()
            || self.backup_dir().is_some_and(|it| it.exists())
            || !self.own_copies().is_empty()
    }

    /// Each with whether it is the bot's own. The daily ones come first.
    fn backups(&self) -> Vec<(PathBuf, bool)> {
        let mut own: Vec<_> = self
            .own_copies()
            .into_iter()
            .filter(|copy| copy.is_whole)
            .collect();
        own.sort_by_key(|copy| copy.occasion.is_some());
        let folders = self.backup_dir().into_iter().chain([self.default_dir()]);
        let others = folders.flat_map(|folder| files_in(&folder));
        let others = others.filter(|file| {
            file.extension().is_some_and(|it| it == "db") && !is_same(file, self.file())
        });
        own.into_iter()
            .map(|copy| (copy.path, true))
            .chain(others.map(|file| (file, false)))
            .collect()
    }
}

/// The first of those with the newest game. Failing that, one of the bot's own that cannot be read,
/// which may well have games.
async fn most_recently_played(files: impl Iterator<Item = (PathBuf, bool)>) -> Option<PathBuf> {
    let mut best = None;
    let mut newest_game = None;
    for (file, is_own) in files.filter(|(file, _)| file.is_file()) {
        match Summary::of_file(&file).await {
            Ok(summary) if summary.newest_game > newest_game => {
                newest_game = summary.newest_game;
                best = Some(file);
            }
            Err(_) if is_own && best.is_none() => best = Some(file),
            _ => {}
        }
    }
    best
}
