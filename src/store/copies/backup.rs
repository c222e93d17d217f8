//! Copying a SQLite database out.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;

use crate::fault::{Fatal, unwritable};
use crate::store::engine::connect;
use crate::store::engine::location::{Location, beside};
use crate::store::engine::sql::{Statement, sql};

const DAILY_NAME: &str = "bullpen-%Y-%m-%d.db";
/// In the name of a copy that was made when the database vanished.
pub(in crate::store) const RESCUED: &str = ".rescued-";

/// Writes a consistent copy, which appears whole or not at all and never replaces a file.
pub(crate) async fn back_up(database: &Location, to: &Path) -> Result<()> {
    let from = sqlite_file(database, "back it up with `pg_dump`")?;
    ensure!(from.is_file(), "there is no database at {database}. Check DATABASE_URL and the working folder.");
    ensure!(!to.exists(), "{} already exists. Choose another name.", to.display());
    let copy = async |statement| {
        let mut connection = connect::to_read(database).await?;
        connection.all(statement).await?;
        Ok(connection.close().await?)
    };
    copy_whole(to, copy).await
}

/// `run` is given the statement that makes the copy.
pub(in crate::store) async fn copy_whole<Running>(to: &Path, run: impl FnOnce(Statement) -> Running) -> Result<()>
where
    Running: Future<Output = Result<()>>,
{
    let folder = to.parent().unwrap_or(to);
    // Absolute, so that SQLite cannot read a name as a `file:` URL.
    let partial = std::path::absolute(beside(to, ".partial"))?;
    // SQLite writes into an empty file, so this also clears what a crash left.
    let created = fs::create_dir_all(folder).and_then(|()| File::create(&partial));
    let file = created.map_err(|error| unwritable(folder, &error))?;
    let copied = async {
        run(sql!("VACUUM INTO $1", partial.to_string_lossy().into_owned())).await?;
        file.sync_all()?;
        drop(file);
        anyhow::Ok(fs::rename(&partial, to)?)
    };
    let copied = copied.await.inspect_err(|_| drop(fs::remove_file(&partial)));
    copied.with_context(|| format!("could not copy the database to {}", to.display()))
}

pub(crate) fn daily_backup_name(now: Timestamp) -> String {
    now.strftime(DAILY_NAME).to_string()
}

pub(crate) fn is_daily_backup(name: &str) -> bool {
    jiff::civil::Date::strptime(DAILY_NAME, name).is_ok()
}

/// A new database beside old backups most likely means a lost one, and in a week it would replace them all.
pub(crate) fn refuse_if_lost(location: &Location, backup_dir: Option<&Path>) -> Result<(), Fatal> {
    let Location::File(path) = location else { return Ok(()) };
    let holds = |dir: &Path, is_backup: &dyn Fn(&str) -> bool| {
        let files = fs::read_dir(Path::new(".").join(dir)).into_iter().flatten().flatten();
        files.map(|file| file.file_name()).any(|name| is_backup(&name.to_string_lossy()))
    };
    let rescued = format!("{}{RESCUED}", path.file_name().unwrap_or_default().display());
    let beside_it = path.parent().filter(|dir| holds(dir, &|name| name.starts_with(&rescued)));
    let Some(dir) = beside_it.or(backup_dir.filter(|dir| holds(dir, &is_daily_backup))) else { return Ok(()) };
    Err(Fatal(format!(
        "{location} is missing or empty, but {} holds backups. \
         Put one back with `bullpen restore FILE`, or move them away to start afresh.",
        Path::new(".").join(dir).display()
    )))
}

/// The time, for a file's name. It is fine enough to tell apart processes that start together.
pub(in crate::store) fn stamp() -> String {
    Timestamp::now().strftime("%Y%m%d-%H%M%S%.6f").to_string()
}

pub(super) fn sqlite_file<'a>(database: &'a Location, on_postgres: &str) -> Result<&'a Path, Fatal> {
    match database {
        Location::File(path) => Ok(path),
        Location::Memory(_) => Err(Fatal("DATABASE_URL names a database in memory, which has no file.".into())),
        Location::Postgres(_) => Err(Fatal(format!(
            "{database} is PostgreSQL: {on_postgres}. `bullpen transfer` copies to and from a SQLite file."
        ))),
    }
}
