//! Backups, restores, the copy before an upgrade, and how long each is kept.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::{SignedDuration, Timestamp};
use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

use super::files::{player_in, with_player};
use super::{
    TestStore, database_of_format, empty_database, execute, lasting_tables, name_of, open, storing,
};
use crate::app::{erase_from_places, erase_player};
use crate::fault::Fatal;
use crate::game::PlayerId;
use crate::store::engine::inspect::format_of;
use crate::store::engine::migrations::MIGRATOR;
use crate::store::{BackupDir, Gap, Location, Restore, Storage, Store, back_up, transfer};

const DAY: SignedDuration = SignedDuration::from_hours(24);

fn noon() -> Timestamp {
    "2026-03-05T12:00Z".parse().unwrap()
}

fn with_backups(database: &Location, folder: &Path) -> Storage {
    Storage::new(database.clone(), BackupDir::At(folder.join("backups")))
}

fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|it| it.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

async fn restore(
    storage: &Storage,
    from: &Path,
    now: Timestamp,
) -> anyhow::Result<(Option<Gap>, Option<PathBuf>)> {
    let mut restore = Restore::begin(storage, from, now).await?;
    for &(player, at) in &restore.to_erase {
        erase_from_places(&restore.store, player, || at).await?;
    }
    Ok((restore.gap.take(), restore.finish().await?))
}

async fn add(store: &Store, player: i64, name: &str) {
    storing(store, player, name).await.commit().await.unwrap();
}

async fn close(store: Store) {
    store.close().await;
}

#[tokio::test]
async fn a_backup_of_either_engine_restores_every_row_and_keeps_what_it_replaces() {
    let TestStore {
        store,
        location,
        _folder: folder,
    } = TestStore::of_format(2, "").await;
    let storage = with_backups(&location, folder.path());
    let copy = folder.path().join("copy.db");
    back_up(&location, &copy).await.unwrap();
    assert!(
        back_up(&location, &copy)
            .await
            .unwrap_err()
            .to_string()
            .contains("already exists")
    );
    add(&store, 1, "Later").await;
    let elsewhere = Location::File(folder.path().join("elsewhere.db"));
    assert!(
        restore(&storage, &copy, noon())
            .await
            .unwrap_err()
            .to_string()
            .contains("in use")
    );
    assert!(
        transfer(&location, &elsewhere)
            .await
            .unwrap_err()
            .to_string()
            .contains("in use")
    );
    close(store).await;
    execute(&location, "CREATE VIEW theirs AS SELECT id FROM games").await;

    let junk = folder.path().join("junk.db");
    for bytes in ["", "not a database, though long enough to have been one"] {
        fs::write(&junk, bytes).unwrap();
        assert!(
            restore(&storage, &junk, noon())
                .await
                .unwrap_err()
                .to_string()
                .starts_with("nothing was restored")
        );
    }
    let (gap, kept) = restore(&storage, &copy, noon()).await.unwrap();
    assert_eq!(
        (gap, player_in(&kept.unwrap()).await),
        (None, "Later".into())
    );
    assert!(
        storage
            .own_copies()
            .iter()
            .all(|copy| !copy.path.to_string_lossy().contains("restoring"))
    );

    let restored = TestStore::open((location, folder)).await;
    let original = TestStore::of_format(2, "").await;
    for table in lasting_tables()
        .await
        .into_iter()
        .filter(|table| table != "origin")
    {
        let sorted = async |test: &TestStore| {
            let rows = test.rows(&format!("SELECT * FROM {table}")).await;
            rows.iter()
                .map(|row| format!("{row:?}"))
                .collect::<std::collections::BTreeSet<_>>()
        };
        assert_eq!(sorted(&restored).await, sorted(&original).await, "{table}");
    }
}

#[tokio::test]
async fn a_restore_erases_again_only_those_who_deleted_their_data_after_the_copy() {
    const LEAVER: i64 = 175_928_847_299_117_063;
    let test = TestStore::new().await;
    add(&test.store, 1, "Stays").await;
    add(&test.store, 2, "Came back").await;
    erase_player(&test.store, PlayerId(2), noon).await.unwrap();
    add(&test.store, 2, "Came back").await;
    add(&test.store, LEAVER, "Leaves").await;
    let copy = test._folder.path().join("copy.db");
    back_up(&test.location, &copy).await.unwrap();
    erase_player(&test.store, PlayerId(LEAVER), || noon() + DAY)
        .await
        .unwrap();
    let list = format!("{:?}", test.rows("SELECT * FROM erasures").await);
    assert!(
        test.count("erasures").await == 2 && !list.contains(&LEAVER.to_string()),
        "{list}"
    );

    let TestStore {
        mut store,
        location,
        _folder: folder,
    } = test;
    // Twice, since the restored database must know the list too.
    for day in [2, 3] {
        close(store).await;
        restore(
            &with_backups(&location, folder.path()),
            &copy,
            noon() + DAY * day,
        )
        .await
        .unwrap();
        store = open(&location).await.unwrap();
        let names = [
            name_of(&store, 1).await,
            name_of(&store, 2).await,
            name_of(&store, LEAVER).await,
        ];
        assert_eq!(
            names,
            [Some("Stays".into()), Some("Came back".into()), None]
        );
    }
    let test = TestStore {
        store,
        location,
        _folder: folder,
    };
    test.store.erase_expired(noon() + DAY * 30).await.unwrap();
    assert_eq!(test.count("erasures").await, 1);
}

#[tokio::test]
async fn a_restore_says_when_the_list_cannot_cover_the_gap() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bullpen.db");
    let (location, store) = with_player(&path, "Leaves").await;
    let storage = with_backups(&location, folder.path());
    let old = folder.path().join("old.db");
    back_up(&location, &old).await.unwrap();
    erase_player(&store, PlayerId(1), noon).await.unwrap();
    let newest = storage.daily_backup(noon()).unwrap();
    back_up(&location, &newest).await.unwrap();
    close(store).await;

    // The player's place was last played in 1970.
    let (gap, kept) = restore(&storage, &old, noon()).await.unwrap();
    assert_eq!(gap, Some(Gap::BeforeList));
    fs::remove_file(kept.unwrap()).unwrap();

    fs::write(&path, "damaged beyond reading, with its list of deletions").unwrap();
    assert_eq!(
        restore(&storage, &old, noon()).await.unwrap().0,
        Some(Gap::After(newest.clone()))
    );
    let store = open(&location).await.unwrap();
    assert_eq!(name_of(&store, 1).await, None);
    close(store).await;

    // Lost with its backups, and started afresh before anyone thought to restore it.
    fs::remove_file(&path).unwrap();
    fs::remove_file(newest).unwrap();
    close(with_player(&path, "Newcomer").await.1).await;
    assert_eq!(
        restore(&storage, &old, noon() + DAY).await.unwrap().0,
        Some(Gap::NoList)
    );
}

#[tokio::test]
async fn a_restore_repeats_no_post_with_or_without_the_database_that_made_it() {
    let due = "UPDATE places SET morning = 1, greeted = 20516; UPDATE contests
               SET is_closed = 0, ends = 1";
    let made =
        "UPDATE places SET greeted = 20517; UPDATE contests SET is_closed = 1; DELETE FROM outbox";
    for is_lost in [false, true] {
        let (mut location, folder) = database_of_format(2, due).await;
        let copy = folder.path().join("copy.db");
        close(open(&location).await.unwrap()).await;
        back_up(&location, &copy).await.unwrap();
        execute(&location, made).await;
        let (empty, _empty_folder) = empty_database().await;
        close(open(&empty).await.unwrap()).await;
        if is_lost {
            location = empty;
        }
        restore(&with_backups(&location, folder.path()), &copy, noon())
            .await
            .unwrap();
        let test = TestStore::open((location, folder)).await;
        let posts = [
            "outbox WHERE kind IN ('morning', 'contest')",
            "contests WHERE is_closed = 0",
        ];
        for left in posts
            .into_iter()
            .chain(["places WHERE greeted < 20517 AND kind = 'server'"])
        {
            assert_eq!(test.count(left).await, 0, "{left}");
        }
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_restore_follows_a_symbolic_link() {
    let folder = tempfile::tempdir().unwrap();
    let [link, real, copy] =
        ["bullpen.db", "disk/real.db", "copy.db"].map(|name| folder.path().join(name));
    std::os::unix::fs::symlink("disk/real.db", &link).unwrap();
    let (location, store) = with_player(&link, "Ada").await;
    back_up(&location, &copy).await.unwrap();
    add(&store, 1, "Bodil").await;
    let by_its_own_name = with_backups(&Location::File(real.clone()), folder.path());
    assert!(
        restore(&by_its_own_name, &copy, noon())
            .await
            .unwrap_err()
            .to_string()
            .contains("in use")
    );
    close(store).await;
    let storage = with_backups(&location, folder.path());
    let kept = restore(&storage, &copy, noon()).await.unwrap().1.unwrap();
    assert!(link.is_symlink() && player_in(&real).await == "Ada");
    assert!(storage.own_copies().iter().any(|copy| copy.path == kept));
}

#[tokio::test]
async fn a_failing_upgrade_leaves_the_format_as_it_was_and_one_copy() {
    let (location, folder) = database_of_format(1, "").await;
    let storage = with_backups(&location, folder.path());
    let broken = Migration::new(
        4,
        "broken".into(),
        MigrationType::Simple,
        "DROP TABLE none".into_sql_str(),
        true,
    );
    let failing = Migrator::with_migrations(MIGRATOR.iter().cloned().chain([broken]).collect());
    for _ in 0..3 {
        let error = Store::open_with(&storage, &failing).await.err().unwrap();
        assert!(
            error.is::<Fatal>() && error.to_string().contains("could not migrate"),
            "{error}"
        );
        assert_eq!(
            names_in(&folder.path().join("backups")),
            ["bullpen.db.before-upgrade-pending"].map(renamed(&location))
        );
    }
    assert_eq!(format_of(&location, &MIGRATOR).await.unwrap(), Some(1));

    close(Store::open(&storage).await.unwrap()).await;
    let [copy] = &storage.own_copies()[..] else {
        panic!("one copy is due")
    };
    assert_eq!(
        format_of(&Location::File(copy.path.clone()), &MIGRATOR)
            .await
            .unwrap(),
        Some(1)
    );
    assert_eq!(names_in(&folder.path().join("backups")).len(), 1);
}

/// The tests' SQLite file is not called `bullpen.db`.
fn renamed(location: &Location) -> impl Fn(&str) -> String {
    move |name| {
        if location.is_postgres() {
            name.into()
        } else {
            name.replace("bullpen.db", "test.db")
        }
    }
}

#[tokio::test]
async fn an_upgrade_that_cannot_make_its_copy_does_not_start() {
    let (location, folder) = database_of_format(2, "").await;
    fs::write(
        folder.path().join("backups"),
        "a file, where the folder should be",
    )
    .unwrap();
    let error = Store::open(&with_backups(&location, folder.path()))
        .await
        .err()
        .unwrap();
    assert!(
        error.is::<Fatal>() && error.to_string().contains("BACKUP_DIR"),
        "{error}"
    );
    assert_eq!(format_of(&location, &MIGRATOR).await.unwrap(), Some(2));

    close(open(&location).await.unwrap()).await;
    let beside = names_in(folder.path())
        .into_iter()
        .filter(|name| name.contains("before-upgrade"))
        .count();
    assert_eq!(
        beside,
        usize::from(!location.is_postgres()),
        "with backups off"
    );
}

#[tokio::test]
async fn a_new_database_points_to_the_sound_file_that_was_played_in_last() {
    let (played, folder) = database_of_format(2, "").await;
    let storage = Storage::new(
        Location::File(folder.path().join("new.db")),
        BackupDir::Default,
    );
    back_up(&played, &folder.path().join("bullpen.db"))
        .await
        .unwrap();
    fs::write(
        folder
            .path()
            .join("new.db.before-restore-20260305-130000.000000"),
        "damaged, and so replaced",
    )
    .unwrap();
    let advice = async || {
        storage
            .refuse_if_games_are_elsewhere()
            .await
            .unwrap_err()
            .to_string()
    };
    assert!(advice().await.contains("bullpen transfer"));
    let later = "INSERT INTO games (id, place, kind, mode, secret, guesses, hints, private, state,
                 started)
                 SELECT MAX(id) + 1, MAX(place), 'team', 'classic', '0123', '', 0, 0, 'void', 0
                 FROM games";
    execute(&played, later).await;
    back_up(&played, &storage.daily_backup(noon()).unwrap())
        .await
        .unwrap();
    assert!(
        advice().await.contains("backups/new-2026-03-05.db`"),
        "{}",
        advice().await
    );
}

#[test]
fn only_the_bots_own_copies_expire_each_at_its_age() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("backups")).unwrap();
    let kept = [
        "backups/bullpen-2020-01-01.db.mine",
        "backups/bullpen-2020-1-1.db",
        "backups/bullpen-2026-02-27.db",
        "backups/bullpen-2026-03-05.db",
        "backups/bullpen.db.before-upgrade-20260204-120000.000000",
        "backups/mine.db",
        "backups/other-2020-01-01.db",
        "bullpen-2020-01-01.db",
        "bullpen.db",
        "bullpen.db.before-lunch",
        "other.db.before-upgrade-20250101-120000.000000",
    ];
    let expired = [
        "backups/bullpen-2026-02-26.db",
        "backups/bullpen-2026-02-20.db.partial",
        "backups/bullpen-2027-03-05.db",
        "backups/bullpen.db.before-upgrade-20260203-115959.123456",
        "bullpen.db.before-upgrade-20260101-120000.123",
        "bullpen.db.before-restore-20260101-120000.123456",
        "bullpen.db.before-restore-20260101-120000.123456-wal",
        "bullpen.db.rescued-20260101-120000.123456",
    ];
    let misdated = [
        "bullpen.db.before-upgrade-19700101-000010.000000",
        "bullpen.db.before-upgrade-20360101-000010.000000",
    ];
    for name in kept.iter().chain(&expired).chain(&misdated) {
        fs::write(folder.path().join(name), "").unwrap();
    }
    let storage = Storage::new(
        Location::File(folder.path().join("bullpen.db")),
        BackupDir::Default,
    );
    storage.expire_copies(noon() - DAY / 2, noon()).unwrap();
    for name in kept.iter().chain(&expired).chain(&misdated) {
        assert_eq!(
            folder.path().join(name).exists(),
            kept.contains(name),
            "{name}"
        );
    }
    let redated = names_in(folder.path())
        .into_iter()
        .filter(|name| name.contains("before-upgrade-20260305"));
    assert_eq!(redated.count(), 2);
}

#[test]
fn databases_in_one_folder_keep_their_backups_apart() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = ["bullpen.db", "second.db"].map(|name| {
        fs::write(folder.path().join(name), "").unwrap();
        Storage::new(Location::File(folder.path().join(name)), BackupDir::Default)
    });
    fs::create_dir(folder.path().join("backups")).unwrap();
    for storage in [&first, &second] {
        fs::write(storage.daily_backup(noon()).unwrap(), "").unwrap();
    }
    assert_eq!(
        [first.own_copies().len(), second.own_copies().len()],
        [1, 1]
    );
    fs::remove_file(folder.path().join("bullpen.db")).unwrap();
    assert_eq!(
        second.own_copies().len(),
        2,
        "version 0.2 gave every daily backup the default name"
    );
}
