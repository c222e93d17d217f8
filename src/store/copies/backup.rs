//! Copying a database of either engine to a SQLite file.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use tokio::sync::oneshot;

use super::room::{check_room, check_room_for};
use super::rows::{begin_snapshot, copy_rows};
use crate::fault::{Fatal, check_folder, unwritable};
use crate::paths::{beside, copy_owner, create_folder, folder_of, move_durably};
use crate::store::engine::connect;
use crate::store::engine::inspect::{check_sound, format_of};
use crate::store::engine::location::Location;
use crate::store::engine::migrations::{MIGRATOR, migrate, up_to};
use crate::store::engine::sql::{Statement, sql};

/// Writes a consistent copy in the database's own format. It appears verified and whole or not at
/// all, and never replaces a file.
pub(crate) async fn back_up(database: &Location, to: &Path) -> Result<()> {
    ensure!(
        to.symlink_metadata().is_err(),
        "{} already exists. Choose another name.",
        to.display()
    );
    back_up_over(database, to).await
}

/// Like [`back_up`], but a file that is there gives way once the copy is verified.
pub(crate) async fn back_up_over(database: &Location, to: &Path) -> Result<()> {
    let database = database.clone();
    let to = to.to_path_buf();
    // A thread of its own, since copying PostgreSQL's rows is work that players would otherwise
    // wait behind.
    let (sender, copied) = oneshot::channel();
    std::thread::Builder::new()
        .name("backup".into())
        .spawn(move || {
            // On Linux this lowers the one thread, and those that it starts.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(10);
            let runtime = tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build();
            sender.send(
                runtime
                    .map_err(Into::into)
                    .and_then(|runtime| runtime.block_on(copy(&database, &to))),
            )
        })?;
    copied.await?
}

async fn copy(database: &Location, to: &Path) -> Result<()> {
    let missing = || {
        format!("there is no database at {database}. Check DATABASE_URL and the working folder.")
    };
    check_folder(folder_of(to))?;
    match database {
        Location::Memory(_) => bail!(Fatal(
            "DATABASE_URL names a database in memory, which has no file.".into()
        )),
        Location::File(path) => {
            ensure!(path.is_file(), missing());
            check_room_for(database, folder_of(to)).await?;
            write_whole(to, async |partial| copy_sqlite(database, partial).await).await?;
            copy_owner(path, to);
            Ok(())
        }
        Location::Postgres(_) => {
            let format = format_of(database, &MIGRATOR)
                .await?
                .with_context(missing)?;
            check_room_for(database, folder_of(to)).await?;
            write_whole(to, async |partial| {
                copy_postgres(database, format, partial).await
            })
            .await
        }
    }
}

async fn copy_sqlite(database: &Location, to: &Path) -> Result<()> {
    let mut source = connect::to_read(database).await?;
    source.all(vacuum_into(to)).await?;
    Ok(source.close().await?)
}

async fn copy_postgres(database: &Location, format: i64, to: &Path) -> Result<()> {
    let mut source = connect::to_read(database).await?;
    let mut target = connect::to_fill(to).await?;
    begin_snapshot(&mut source).await?;
    migrate(&mut target, &Location::File(to.into()), &up_to(format)).await?;
    target.execute("BEGIN").await?;
    // The room was only estimated.
    copy_rows(&mut source, &mut target, format, || {
        check_room(folder_of(to), 0).map(drop)
    })
    .await?;
    target.execute("COMMIT").await?;
    source.close().await?;
    Ok(target.close().await?)
}

pub(in crate::store) fn vacuum_into(file: &Path) -> Statement {
    sql!("VACUUM INTO $1", file.to_string_lossy().into_owned())
}

/// Has `fill` write into an empty file, which gets its name only when it is verified and on disk.
pub(in crate::store) async fn write_whole(
    to: &Path,
    fill: impl AsyncFnOnce(&Path) -> Result<()>,
) -> Result<()> {
    let folder = folder_of(to);
    // Absolute, so that SQLite cannot read a name as a `file:` URL.
    let partial = std::path::absolute(beside(to, ".partial"))?;
    // What a crash left.
    let _ = fs::remove_file(&partial);
    create_folder(folder)
        .and_then(|()| File::create_new(&partial))
        .map_err(|error| unwritable(folder, &error))?;
    let written = async {
        fill(&partial).await?;
        let is_sound = check_sound(&Location::File(partial.clone())).await.is_ok();
        ensure!(
            is_sound,
            "the copy did not read back whole. `bullpen check` tests the database itself."
        );
        anyhow::Ok(move_durably(&partial, to)?)
    };
    let written = written
        .await
        .inspect_err(|_| drop(fs::remove_file(&partial)));
    written.with_context(|| format!("could not copy the database to {}", to.display()))
}
