//! Transactions, alone and sharing a commit.

use futures_util::FutureExt;
use futures_util::future::join_all;
use jiff::{SignedDuration, Timestamp};

use super::{PLACE, TestStore, name_of, storing};
use crate::game::{Person, PlayerId};
use crate::store::Location;
use crate::store::engine::sql::sql;

#[tokio::test]
async fn concurrent_writers_to_one_place_lose_nothing() {
    let test = TestStore::new().await;
    let store = test.store.clone();
    storing(&store, 1, "0").await.commit().await.unwrap();
    let increment = async || {
        let mut tx = store.write(PLACE).await.unwrap();
        let count: u32 = tx
            .name(PlayerId(1))
            .await
            .unwrap()
            .unwrap()
            .parse()
            .unwrap();
        tx.save_person(&Person::new(PlayerId(1), &(count + 1).to_string(), None));
        tx.commit().await.unwrap();
    };
    join_all((0..50).map(|_| increment())).await;
    assert_eq!(name_of(&store, 1).await.unwrap(), "50");
}

#[tokio::test]
async fn a_writer_who_fails_gives_up_or_undoes_takes_nobody_with_them() {
    let test = TestStore::new().await;
    let write = async |number: i64| {
        let mut tx = storing(&test.store, number, "Ada").await;
        assert!(
            tx.name(PlayerId(number)).await.unwrap().is_some(),
            "its own write has reached the database"
        );
        match number % 5 {
            0 => return false,
            1 => tx.queue(sql!(
                "INSERT INTO players (place, player, name) VALUES ($1, $2, NULL)",
                PLACE.id(),
                -number
            )),
            2 => {
                tx.undo();
                tx.claim(crate::game::RequestId(number), Timestamp::UNIX_EPOCH);
            }
            _ => {}
        }
        tx.commit().await.is_ok()
    };
    for (number, was_committed) in (0..).zip(join_all((0..100).map(write)).await) {
        assert_eq!(was_committed, number % 5 >= 2, "{number}");
        assert_eq!(
            name_of(&test.store, number).await.is_some(),
            number % 5 >= 3,
            "{number}"
        );
    }
    assert_eq!(test.rows("SELECT id FROM seen").await.len(), 20);
}

#[tokio::test]
async fn on_a_full_disk_every_writer_is_told_the_cause_and_exactly_the_successes_are_stored() {
    let store = super::open(&Location::memory()).await.unwrap();
    let mut tx = storing(&store, 0, "Ada").await;
    // Which SQLite raises to the pages that it has.
    tx.queue(sql!("PRAGMA max_page_count = 1"));
    tx.commit().await.unwrap();
    let outcomes = join_all((1..400).map(async |number| {
        storing(&store, number, &"x".repeat(32))
            .await
            .commit()
            .await
    }))
    .await;
    assert!(outcomes.iter().any(Result::is_err));
    for (number, outcome) in (1..).zip(outcomes) {
        assert_eq!(name_of(&store, number).await.is_some(), outcome.is_ok());
        assert!(
            outcome
                .err()
                .is_none_or(|error| error.to_string().contains("disk is full"))
        );
    }
    assert!(
        store.check_writes().await.is_err() && store.check_writes().await.is_err(),
        "a small write would still fit"
    );
}

#[tokio::test]
async fn a_writer_who_is_cut_off_mid_statement_is_not_committed_by_the_next() {
    let store = super::open(&Location::memory()).await.unwrap();
    let mut tx = storing(&store, 1, "Ada").await;
    tx.queue(sql!(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
                   SELECT i FROM n"
    ));
    assert!(
        tokio::task::coop::unconstrained(tx.name(PlayerId(1)))
            .now_or_never()
            .is_none()
    );
    drop(tx);
    storing(&store, 2, "Bo").await.commit().await.unwrap();
    assert_eq!(
        [name_of(&store, 1).await, name_of(&store, 2).await],
        [None, Some("Bo".into())]
    );
}

#[tokio::test]
async fn one_claimant_wins_each_identify_bucket_in_each_gap() {
    let test = TestStore::new().await;
    let start = Timestamp::now();
    let gap = SignedDuration::from_secs(5);
    let claim = async |bucket, seconds| {
        test.store
            .claim_identify(bucket, || start + SignedDuration::from_secs(seconds), gap)
            .await
            .unwrap()
    };
    assert_eq!(
        join_all((0..8).map(|_| claim(0, 0)))
            .await
            .iter()
            .filter(|&&won| won)
            .count(),
        1
    );
    assert_eq!(
        [
            claim(1, 0).await,
            claim(0, 4).await,
            claim(0, 5).await,
            claim(0, -3600).await
        ],
        [true, false, true, true]
    );
}
