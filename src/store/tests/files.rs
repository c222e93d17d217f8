use std::fs;
use std::path::Path;

use super::{execute, name_of, open, storing};
use crate::fault::Fatal;
use crate::store::engine::connect;
use crate::store::engine::sql::sql;
use crate::store::{Location, Store, back_up, inspect, transfer};

pub(super) async fn with_player(path: &Path, name: &str) -> (Location, Store) {
    let location = Location::File(path.into());
    let store = open(&location).await.unwrap();
    storing(&store, 1, name).await.commit().await.unwrap();
    (location, store)
}

pub(super) async fn player_in(path: &Path) -> String {
    let store = open(&Location::File(path.into())).await.unwrap();
    let name = name_of(&store, 1).await.unwrap();
    store.close().await;
    name
}

async fn assert_refused_untouched(path: &Path, cause: &str) {
    let before = fs::read(path).unwrap();
    let error = open(&Location::File(path.into())).await.err().unwrap();
    assert!(
        error.is::<Fatal>() && error.to_string().contains(cause),
        "{error}"
    );
    assert!(fs::read(path).unwrap() == before);
}

#[tokio::test]
async fn a_downgrade_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bullpen.db");
    let (location, store) = with_player(&path, "Ada").await;
    store.close().await;
    let newer =
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
                 VALUES (9999, 'next', 1, x'00', 0)";
    execute(&location, newer).await;
    assert_refused_untouched(&path, "newer Bullpen").await;
}

#[tokio::test]
async fn a_commit_is_flushed_to_the_disk_itself() {
    let folder = tempfile::tempdir().unwrap();
    let mut writer = connect::to_write(&Location::File(folder.path().join("bullpen.db")))
        .await
        .unwrap();
    for (pragma, value) in [("synchronous", 2), ("fullfsync", 1)] {
        assert_eq!(
            writer
                .column::<i64>(sql!(format!("PRAGMA {pragma}")), pragma)
                .await
                .unwrap(),
            [value]
        );
    }
}

#[tokio::test]
async fn once_the_log_is_folded_the_file_has_all_that_is_kept_and_nothing_that_was_erased() {
    for megabytes in [0, 33] {
        erase_and_fold(megabytes).await;
    }
}

async fn erase_and_fold(megabytes: u32) {
    let folder = tempfile::tempdir().unwrap();
    let (location, store) = with_player(&folder.path().join("bullpen.db"), "Ada").await;
    execute(
        &location,
        &format!("CREATE TABLE ballast AS SELECT zeroblob({megabytes} << 20)"),
    )
    .await;
    assert!(store.fold_log().await.unwrap());
    execute(
        &location,
        "INSERT INTO totals (place, player, track, slot, start, games, total)
         VALUES (77, 1, '', '', 0, 0, 0)",
    )
    .await;
    // Enough, and in such an order, that pages are split and their rows moved about.
    let name = |player: i64| format!("Player-{player:04}-of-many");
    for player in (2..1500).map(|number| number * 7919 % 10_000) {
        storing(&store, player, &name(player))
            .await
            .commit()
            .await
            .unwrap();
    }
    let leavers: Vec<_> = (2..1500)
        .step_by(3)
        .map(|number| number * 7919 % 10_000)
        .collect();
    for &player in &leavers {
        crate::app::erase_player(&store, crate::game::PlayerId(player), jiff::Timestamp::now)
            .await
            .unwrap();
    }

    let mut backup = connect::to_read(&location).await.unwrap();
    backup
        .execute("BEGIN; SELECT COUNT(*) FROM players")
        .await
        .unwrap();
    storing(&store, 1, &name(1)).await.commit().await.unwrap();
    assert!(!store.fold_log().await.unwrap(), "it waits for no reader");
    backup.close().await.unwrap();
    assert!(store.fold_log().await.unwrap());

    let file =
        String::from_utf8_lossy(&fs::read(folder.path().join("bullpen.db")).unwrap()).into_owned();
    let names: Vec<_> = file
        .split("Player-")
        .skip(1)
        .filter_map(|rest| rest.get(..4)?.parse::<i64>().ok())
        .collect();
    assert!(
        names.contains(&1)
            && fs::read(folder.path().join("bullpen.db-wal"))
                .unwrap()
                .is_empty()
    );
    assert_eq!(
        leavers
            .into_iter()
            .filter(|&player| names.contains(&player))
            .count(),
        0
    );
    let mut tx = store.write(super::PLACE).await.unwrap();
    assert!(
        tx.exists(sql!(
            "SELECT 1 FROM totals, pragma_foreign_keys WHERE foreign_keys = 1"
        ))
        .await
        .unwrap()
    );
}

#[tokio::test]
async fn damaged_and_foreign_files_are_refused_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bullpen.db");
    with_player(&path, "Ada").await.1.close().await;
    let sound = fs::read(&path).unwrap();
    let mut scribbled = sound.clone();
    scribbled[3 * 4096..5 * 4096].fill(0xa5);
    for bytes in [
        &scribbled,
        &sound[..sound.len() / 2],
        b"my shopping list, and a good deal more besides",
    ] {
        fs::write(&path, bytes).unwrap();
        assert_refused_untouched(&path, "damaged").await;
    }

    let path = folder.path().join("recipes.db");
    execute(
        &Location::File(path.clone()),
        "CREATE TABLE recipes (name TEXT)",
    )
    .await;
    assert_refused_untouched(&path, "another program").await;
}

#[test]
fn a_location_is_read_and_shown_without_its_password() {
    let path = |url: &str| match url.parse() {
        Ok(Location::File(path)) => path,
        other => panic!("{other:?}"),
    };
    assert_eq!(
        path("sqlite:///data/my games.db?mode=rwc"),
        Path::new("/data/my games.db")
    );
    assert_eq!(
        path(r"sqlite:C:\bot\bullpen.db"),
        Path::new(r"C:\bot\bullpen.db")
    );
    let postgres: Location = "postgresql://me:hunter2@db/games?password=hunter2"
        .parse()
        .unwrap();
    assert_eq!(postgres.to_string(), "postgres://db:5432/games");
    assert!(!format!("{postgres:?}").contains("hunter2"));
}

#[tokio::test]
async fn a_transfer_leaves_its_source_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let [live, copy, target] =
        ["live.db", "copy.db", "target.db"].map(|name| folder.path().join(name));
    let (location, _running) = with_player(&live, "Ada").await;
    back_up(&location, &copy).await.unwrap();
    let before = fs::read(&copy).unwrap();
    let source = Location::File(copy.clone());
    transfer(&source, &Location::File(target.clone()))
        .await
        .unwrap();
    assert!(fs::read(&copy).unwrap() == before);
    assert_eq!(player_in(&target).await, "Ada");
}

#[tokio::test]
async fn an_edited_migration_and_a_folder_in_the_files_place_are_named_before_any_write() {
    let folder = tempfile::tempdir().unwrap();
    let (location, store) = with_player(&folder.path().join("bullpen.db"), "Ada").await;
    store.close().await;
    execute(
        &location,
        "UPDATE _sqlx_migrations SET checksum = x'00' WHERE version = 1",
    )
    .await;
    for (location, cause) in [
        (location, "migration 1 differs"),
        (Location::File(folder.path().into()), "is a folder"),
    ] {
        let error = inspect(&location).await.unwrap_err();
        assert!(
            error.is::<Fatal>() && error.to_string().contains(cause),
            "{error}"
        );
    }
}
