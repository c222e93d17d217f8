use futures_util::future::join_all;
use jiff::{SignedDuration, Timestamp};
use sqlx::Row;

use super::*;

const GUILD: GuildId = GuildId(77);

async fn memory() -> Store {
    Store::open(&Location::Memory, None).await.unwrap()
}

#[tokio::test]
async fn concurrent_writers_to_one_server_lose_nothing() {
    let test = TestStore::new().await;
    let increment = async || {
        let mut session = test.store.write(GUILD).await.unwrap();
        let count: u32 = session.name(Some(PlayerId(1))).await.unwrap().map_or(0, |name| name.parse().unwrap());
        session.remember(PlayerId(1), &(count + 1).to_string()).await.unwrap();
        session.commit().await.unwrap();
    };
    join_all((0..50).map(|_| increment())).await;
    assert_eq!(test.store.session(GUILD).name(Some(PlayerId(1))).await.unwrap().unwrap(), "50");
}

#[tokio::test]
async fn only_a_locked_session_writes_and_only_a_commit_lasts() {
    let test = TestStore::new().await;
    assert!(test.store.session(GUILD).remember(PlayerId(1), "Ada").await.is_err());
    test.store.write(GUILD).await.unwrap().remember(PlayerId(1), "Ada").await.unwrap();
    assert_eq!(test.store.write(GUILD).await.unwrap().name(Some(PlayerId(1))).await.unwrap(), None);
}

#[tokio::test]
async fn among_writers_who_fail_exactly_those_told_of_success_are_stored() {
    let test = TestStore::new().await;
    let write = async |number: i64| {
        tokio::time::sleep(std::time::Duration::from_millis(number as u64 / 3 * 20)).await;
        let mut session = test.store.write(GUILD).await.unwrap();
        session.remember(PlayerId(number), "Ada").await.unwrap();
        number % 7 != 1 && session.commit().await.is_ok()
    };
    let told = join_all((0..30).map(write)).await;
    assert!(told.contains(&true));
    for (number, told) in (0..).zip(told) {
        assert_eq!(test.store.session(GUILD).name(Some(PlayerId(number))).await.unwrap().is_some(), told, "{number}");
    }
}

#[tokio::test]
async fn one_claimant_wins_each_identify_bucket_in_each_gap() {
    let (test, start, gap) = (TestStore::new().await, Timestamp::now(), SignedDuration::from_secs(5));
    let claim = async |bucket, seconds| {
        test.store.claim_identify(bucket, || start + SignedDuration::from_secs(seconds), gap).await.unwrap()
    };
    assert_eq!(join_all((0..8).map(|_| claim(0, 0))).await.iter().filter(|&&won| won).count(), 1);
    assert_eq!(
        [claim(1, 0).await, claim(0, 4).await, claim(0, 5).await, claim(0, -3600).await],
        [true, false, true, true]
    );
}

#[tokio::test]
async fn processes_that_start_together_all_migrate() {
    TestStore::prepared(async |location| {
        for opened in join_all((0..4).map(|_| Store::open(location, None))).await {
            opened.unwrap().ping().await.unwrap();
        }
    })
    .await;
}

#[tokio::test]
async fn the_hot_queries_scan_no_table() {
    let store = memory().await;
    for (sql, index) in [
        (games::HELD, "games_by_slot"),
        (ranking::PAGE, "totals_ranking"),
        (ranking::STANDING, "totals_ranking"),
        (ranking::LISTED, "totals_ranking"),
    ] {
        let plan =
            sqlx::query(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {sql}"))).fetch_all(&store.readers).await.unwrap();
        let steps: Vec<String> = plan.iter().map(|step| step.get("detail")).collect();
        assert!(steps.iter().any(|step| step.contains(index)), "{steps:?}");
        assert!(steps.iter().all(|step| !step.starts_with("SCAN") || step.contains("chosen")), "{steps:?}");
    }
}

#[tokio::test]
async fn sqlite_is_durable_and_new_enough() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&Location::File(folder.path().join("a #1 100%?.db")), None).await.unwrap();
    let settings = "SELECT journal_mode || synchronous || foreign_keys, sqlite_version()
        FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys";
    let (settings, version): (String, String) = sqlx::query_as(settings).fetch_one(&store.writers).await.unwrap();
    assert_eq!(settings, "wal21");
    // Earlier versions can corrupt a database in WAL mode.
    assert!(version.split('.').map(|part| part.parse().unwrap()).collect::<Vec<u32>>() >= vec![3, 51, 3]);
    assert!(folder.path().join("a #1 100%?.db").exists());
}

#[tokio::test]
async fn transfer_knows_every_table() {
    let tables =
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('_sqlx_migrations', 'identifies')";
    let tables: Vec<String> = sqlx::query_scalar(tables).fetch_all(&memory().await.readers).await.unwrap();
    assert_eq!(tables, transfer::TABLES);
}

#[tokio::test]
async fn transfer_goes_there_and_back_and_never_into_a_used_database() {
    let (source, target, folder) =
        (TestStore::of_format_1().await, TestStore::new().await, tempfile::tempdir().unwrap());
    let file = Location::File(folder.path().join("between.db"));
    let there = transfer(&source.location, &file).await.unwrap();
    assert!(there.iter().all(|&(_, rows)| rows > 0), "{there:?}");
    assert_eq!(transfer(&file, &target.location).await.unwrap(), there);
    target.assert_totals_match_games().await;
    assert!(transfer(&file, &target.location).await.unwrap_err().to_string().contains("not empty"));
}

/// A released migration is never edited: every database that it made would be refused.
#[test]
fn released_migrations_are_unchanged() {
    let start = |migration: &sqlx::migrate::Migration| {
        migration.checksum[..8].iter().map(|byte| format!("{byte:02x}")).collect::<String>()
    };
    assert_eq!(open::MIGRATOR.iter().take(1).map(start).collect::<Vec<_>>(), ["6367d8d111baaff1"]);
}
