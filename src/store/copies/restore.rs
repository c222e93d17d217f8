//! Putting a backup in a database's place. It is readied apart, so that a failure on the way
//! changes nothing.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;

use super::backup::back_up;
use super::handover::Handover;
use super::storage::{BackupDir, COMPANIONS, Occasion, Storage};
use super::transfer::replace_contents;
use crate::fault::Fatal;
use crate::game::PlayerId;
use crate::paths::{beside, copy_owner, folder_of, followed, move_durably};
use crate::store::access::Store;
use crate::store::engine::connect;
use crate::store::engine::connection::Connection;
use crate::store::engine::file::refuse_if_mounted_alone;
use crate::store::engine::inspect::{Summary, check_server, format_of};
use crate::store::engine::location::Location;
use crate::store::engine::migrations::{MIGRATOR, latest, migrate};
use crate::store::engine::use_lock::{Use, lock_file, lock_session};
use crate::store::tables::erasures::{self, Erasure};

/// A restore that is under way. The caller erases `to_erase` in `store`, and then finishes it.
pub(crate) struct Restore {
    /// The backup as it will be put in place.
    pub(crate) store: Store,
    /// Those in it who deleted their data after it was made, and when.
    pub(crate) to_erase: Vec<(PlayerId, Timestamp)>,
    /// Why there may be others.
    pub(crate) gap: Option<Gap>,
    erasures: Vec<Erasure>,
    staged: Staged,
    target: Target,
    kept: PathBuf,
}

/// A time in which someone could have deleted their data without this restore knowing.
#[derive(Debug, PartialEq)]
pub(crate) enum Gap {
    /// Nothing that has the list could be read.
    NoList,
    /// The list was read from this copy, so it ends when that was made.
    After(PathBuf),
    /// The backup is older than the list.
    BeforeList,
}

/// The database that is to be replaced, which no bot can open meanwhile.
enum Target {
    Sqlite {
        real: PathBuf,
        _lock: File,
    },
    Postgres {
        location: Location,
        format: Option<i64>,
        connection: Connection,
    },
}

/// A file that is deleted, with its log, unless it has been moved into place.
struct Staged(PathBuf);

impl Restore {
    pub(crate) async fn begin(storage: &Storage, from: &Path, now: Timestamp) -> Result<Self> {
        verify(from).await?;
        let target = Target::lock(&storage.database).await?;
        let folder = match &target {
            Target::Sqlite { real, .. } => folder_of(real).into(),
            Target::Postgres { .. } => storage.backup_dir().unwrap_or_else(|| ".".into()),
        };
        let staged = Staged(folder.join(storage.copy_name(Occasion::Restoring, now)));
        back_up(&Location::File(from.into()), &staged.0).await?;
        let store = staged.open().await?;

        let kept = folder.join(storage.copy_name(Occasion::BeforeRestore, now));
        let replaced = match &target {
            Target::Sqlite { real, .. } => Handover::from_file(real).await,
            Target::Postgres { format: None, .. } => Handover::default(),
            Target::Postgres { location, .. } => {
                back_up(location, &kept).await?;
                Handover::from_file(&kept).await
            }
        };
        // A database that began afresh, as when a bot was started before its restore, knows nothing
        // of the time before.
        let own = Summary::of_file(from).await?;
        let is_continued = replaced.summary.shares_origin_with(own);
        if let Some(sent) = &replaced.sent {
            store.catch_up_with(sent, is_continued).await?;
        }
        if !is_continued || replaced.sent.is_none() {
            store.skip_posts_due(now).await?;
        }
        let (erasures, mut gap) = match replaced.erasures {
            Some(erasures) if is_continued => (erasures, None),
            some => lists_in_copies(storage, own, some.unwrap_or_default()).await,
        };
        let is_old = store
            .last_activity()
            .await?
            .is_some_and(|last| now.duration_since(last) > erasures::KEPT_FOR);
        if own.origin.is_none() || gap.is_none() && is_old {
            gap = Some(Gap::BeforeList);
        }
        let to_erase = store.erased_since(&erasures).await?;
        Ok(Self {
            store,
            to_erase,
            gap,
            erasures,
            staged,
            target,
            kept,
        })
    }

    /// Returns where the database that it replaces is kept, if there was one.
    pub(crate) async fn finish(self) -> Result<Option<PathBuf>> {
        self.store.add_erasures(&self.erasures).await?;
        self.store.fold_log().await?;
        self.store.close().await;
        drop(self.store);
        match self.target {
            Target::Sqlite { real, _lock } => swap_files(&self.staged.0, &real, &self.kept)?,
            Target::Postgres {
                location,
                format,
                mut connection,
            } => {
                let mut source = connect::to_read(&Location::File(self.staged.0.clone())).await?;
                replace_contents(
                    (&mut source, latest(&MIGRATOR)),
                    (&mut connection, format),
                    &location,
                )
                .await
                .context("nothing was restored")?;
                source.close().await?;
                connection.close().await?;
            }
        }
        Ok(self.kept.exists().then_some(self.kept))
    }
}

async fn verify(from: &Path) -> Result<()> {
    ensure!(from.is_file(), "there is no file at {}.", from.display());
    let backup = Location::File(from.into());
    if let Err(error) = File::open(from) {
        bail!(
            "nothing was restored: {backup} cannot be read: {error}. Give it to the user who runs \
             this."
        );
    }
    match format_of(&backup, &MIGRATOR).await {
        Ok(Some(_)) => Ok(()),
        Ok(None) => bail!("nothing was restored: {backup} is empty."),
        // Its own advice, to restore a backup, would be no help here.
        Err(error) => bail!(
            "nothing was restored: {}.",
            error.to_string().split(". ").next().unwrap_or_default()
        ),
    }
}

/// Adds the list in each of the bot's own copies. A daily backup's name tells only its day, so any
/// may be the newest.
async fn lists_in_copies(
    storage: &Storage,
    restored: Summary,
    mut erasures: Vec<Erasure>,
) -> (Vec<Erasure>, Option<Gap>) {
    let mut gap = Gap::NoList;
    for copy in storage
        .own_copies()
        .into_iter()
        .filter(|copy| copy.is_whole)
        .rev()
    {
        let found = Handover::from_file(&copy.path).await;
        if found.erasures.is_some() && found.summary.shares_origin_with(restored) {
            gap = Gap::After(copy.path);
        }
        erasures.extend(found.erasures.unwrap_or_default());
    }
    (erasures, Some(gap))
}

fn swap_files(staged: &Path, real: &Path, kept: &Path) -> Result<()> {
    // The lock's owner is the database's, or else the folder's.
    copy_owner(
        &if real.exists() {
            real.into()
        } else {
            beside(real, ".lock")
        },
        staged,
    );
    // The log goes with the old file: it may hold its last commits, and would corrupt the new one.
    for suffix in ["", "-wal", "-shm"] {
        let old = beside(real, suffix);
        if old.exists() {
            fs::rename(old, beside(kept, suffix))?;
        }
    }
    Ok(move_durably(staged, real)?)
}

impl Target {
    async fn lock(database: &Location) -> Result<Self> {
        match database {
            Location::Memory(_) => bail!(Fatal(
                "DATABASE_URL names a database in memory, which has no file.".into()
            )),
            Location::File(path) => {
                refuse_if_mounted_alone(path)?;
                ensure!(
                    !path.is_dir(),
                    Fatal(format!(
                        "{database} is a folder, where the database's file should be."
                    ))
                );
                Ok(Self::Sqlite {
                    real: followed(path),
                    _lock: lock_file(path, Use::Sole)?,
                })
            }
            Location::Postgres(_) => {
                let format = format_of(database, &MIGRATOR).await?;
                check_server(database).await?;
                let mut connection = connect::to_write(database).await?;
                lock_session(&mut connection, database, Use::Sole).await?;
                Ok(Self::Postgres {
                    location: database.clone(),
                    format,
                    connection,
                })
            }
        }
    }
}

impl Staged {
    /// Upgraded first, so that opening it makes no further copy.
    async fn open(&self) -> Result<Store> {
        let location = Location::File(self.0.clone());
        let mut connection = connect::to_write(&location).await?;
        migrate(&mut connection, &location, &MIGRATOR).await?;
        connection.close().await?;
        Store::open(&Storage::new(location, BackupDir::Off)).await
    }
}

impl Drop for Staged {
    fn drop(&mut self) {
        for suffix in [""].into_iter().chain(COMPANIONS) {
            let _ = fs::remove_file(beside(&self.0, suffix));
        }
    }
}
