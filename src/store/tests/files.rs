use std::fs;
use std::path::Path;

use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

use super::{execute, name_of, storing};
use crate::fault::Fatal;
use crate::store::engine::migrations::MIGRATOR;
use crate::store::{Location, Store, back_up, inspect, is_in_use, restore, transfer};

async fn with_player(path: &Path, name: &str) -> (Location, Store) {
    let location = Location::File(path.into());
    let store = Store::open(&location, None).await.unwrap();
    storing(&store, 1, name).await.commit().await.unwrap();
    (location, store)
}

async fn player_in(path: &Path) -> String {
    let store = Store::open(&Location::File(path.into()), None).await.unwrap();
    let name = name_of(&store, 1).await.unwrap();
    store.close().await;
    name
}

async fn assert_refused_untouched(path: &Path, cause: &str) {
    let before = fs::read(path).unwrap();
    let error = Store::open(&Location::File(path.into()), None).await.err().unwrap();
    assert!(error.is::<Fatal>() && error.to_string().contains(cause), "{error}");
    assert!(fs::read(path).unwrap() == before);
}

#[tokio::test]
async fn an_upgrade_keeps_a_backup_and_a_downgrade_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let (path, backups) = (folder.path().join("bullpen.db"), folder.path().join("backups"));
    let (location, store) = with_player(&path, "Ada").await;
    store.close().await;

    let next = Migration::new(
        9999,
        "next".into(),
        MigrationType::Simple,
        "UPDATE players SET name = 'Changed'".into_sql_str(),
        false,
    );
    let newer = Migrator::with_migrations(MIGRATOR.iter().cloned().chain([next]).collect());
    Store::open_with(&location, Some(&backups), &newer).await.unwrap().close().await;
    let [backup] = &fs::read_dir(&backups).unwrap().flatten().collect::<Vec<_>>()[..] else {
        panic!("one backup is due")
    };
    assert_eq!(player_in(&backup.path()).await, "Ada");
    assert_refused_untouched(&path, "newer Bullpen").await;
}

#[tokio::test]
async fn damaged_and_foreign_files_are_refused_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bullpen.db");
    with_player(&path, "Ada").await.1.close().await;
    let sound = fs::read(&path).unwrap();
    let mut scribbled = sound.clone();
    scribbled[3 * 4096..5 * 4096].fill(0xa5);
    for bytes in [&scribbled, &sound[..sound.len() / 2], b"my shopping list, and a good deal more besides"] {
        fs::write(&path, bytes).unwrap();
        assert_refused_untouched(&path, "damaged").await;
    }

    let path = folder.path().join("recipes.db");
    execute(&Location::File(path.clone()), "CREATE TABLE recipes (name TEXT)").await;
    assert_refused_untouched(&path, "another program").await;
}

#[tokio::test]
async fn restore_verifies_waits_for_the_bot_and_keeps_what_it_replaces() {
    let folder = tempfile::tempdir().unwrap();
    let [path, copy, junk] = ["bullpen.db", "copy.db", "junk.db"].map(|name| folder.path().join(name));
    let (location, running) = with_player(&path, "Ada").await;
    back_up(&location, &copy).await.unwrap();
    assert!(back_up(&location, &copy).await.unwrap_err().to_string().contains("already exists"));
    with_player(&path, "Bodil").await.1.close().await;

    assert!(restore(&location, &copy).await.unwrap_err().to_string().contains("in use"));
    running.close().await;
    drop(running);
    for bytes in ["", "not a database, though long enough to have been one"] {
        fs::write(&junk, bytes).unwrap();
        assert!(restore(&location, &junk).await.unwrap_err().to_string().starts_with("nothing was restored"));
    }
    let kept = restore(&location, &copy).await.unwrap().unwrap();
    assert_eq!([player_in(&path).await, player_in(&kept).await], ["Ada", "Bodil"]);
}

#[test]
fn a_location_is_read_and_shown_without_its_password() {
    let path = |url: &str| match url.parse() {
        Ok(Location::File(path)) => path,
        other => panic!("{other:?}"),
    };
    assert_eq!(path("sqlite:///data/my games.db?mode=rwc"), Path::new("/data/my games.db"));
    assert_eq!(path(r"sqlite:C:\bot\bullpen.db"), Path::new(r"C:\bot\bullpen.db"));
    let postgres: Location = "postgresql://me:hunter2@db/games?password=hunter2".parse().unwrap();
    assert_eq!(postgres.to_string(), "postgres://db:5432/games");
    assert!(!format!("{postgres:?}").contains("hunter2"));
}

#[tokio::test]
async fn a_lost_database_is_not_replaced_while_there_are_backups() {
    let folder = tempfile::tempdir().unwrap();
    let location = Location::File(folder.path().join("bullpen.db"));
    fs::write(folder.path().join("bullpen-2026-03-04.db"), "").unwrap();
    let error = Store::open(&location, Some(folder.path())).await.err().unwrap();
    assert!(error.is::<Fatal>() && error.to_string().contains("bullpen restore"), "{error}");
}

#[tokio::test]
async fn a_transfer_leaves_its_source_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let [live, copy, target] = ["live.db", "copy.db", "target.db"].map(|name| folder.path().join(name));
    let (location, _running) = with_player(&live, "Ada").await;
    back_up(&location, &copy).await.unwrap();
    let (before, source) = (fs::read(&copy).unwrap(), Location::File(copy.clone()));
    transfer(&source, &Location::File(target.clone())).await.unwrap();
    assert!(fs::read(&copy).unwrap() == before && is_in_use(&location) && !is_in_use(&source));
    assert_eq!(player_in(&target).await, "Ada");
}

#[tokio::test]
async fn an_edited_migration_and_a_folder_in_the_files_place_are_named_before_any_write() {
    let folder = tempfile::tempdir().unwrap();
    let (location, store) = with_player(&folder.path().join("bullpen.db"), "Ada").await;
    store.close().await;
    execute(&location, "UPDATE _sqlx_migrations SET checksum = x'00' WHERE version = 1").await;
    for (location, cause) in [(location, "migration 1 differs"), (Location::File(folder.path().into()), "is a folder")]
    {
        let error = inspect(&location).await.unwrap_err();
        assert!(error.is::<Fatal>() && error.to_string().contains(cause), "{error}");
    }
}
