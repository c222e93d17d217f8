//! Format 1 to the present, on whichever engine the tests run on.

use futures_util::future::join_all;
use jiff::{SignedDuration, Timestamp};

use super::{TestStore, database_of_format, empty_database, open};
use crate::game::{Game, GameId, GuildId, Membership, Place, PlayerId};
use crate::store::engine::migrations::MIGRATOR;
use crate::store::{Location, transfer};

const SERVER: Place = Place::Server(GuildId(419_430_400));
const DAY: SignedDuration = SignedDuration::from_hours(24);

fn fixture_time() -> Timestamp {
    "2026-03-05T12:30Z".parse().unwrap()
}

/// A released migration is never edited: every database that it made would be refused.
#[test]
fn released_migrations_are_unchanged() {
    assert_eq!(
        MIGRATOR
            .iter()
            .take(2)
            .map(|it| hex::encode(&it.checksum[..8]))
            .collect::<Vec<_>>(),
        ["6367d8d111baaff1", "33575f3209c2dfa1"]
    );
}

#[test]
fn every_migration_is_listed() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations")).unwrap();
    assert_eq!(files.count(), MIGRATOR.iter().count());
}

#[tokio::test]
async fn processes_that_start_together_all_migrate() {
    for (location, _folder) in [empty_database().await, database_of_format(1, "").await] {
        for opened in join_all((0..4).map(|_| open(&location))).await {
            opened.unwrap().check_writes().await.unwrap();
        }
    }
}

#[tokio::test]
async fn play_after_a_released_mark_stops_its_countdown() {
    let marked = async |changes: &str| {
        let test = TestStore::of_format(1, changes).await;
        let retention = test.store.read(SERVER).retention().await.unwrap().unwrap();
        assert!(matches!(retention.membership, Membership::Removed(_)));
        retention.has_expired(fixture_time() + DAY * 60)
    };
    assert!(!marked("UPDATE guilds SET left_at = 1772700000000000").await);
    assert!(marked("UPDATE guilds SET left_at = 1772800000000000").await);
    // Only the id of the last guess shows when an unfinished game was played.
    let guessed_later = "UPDATE games SET touched = (1772900000000 - 1420070400000) * 4194304
                         WHERE mode = 'plusminus'";
    assert!(
        !marked(&format!(
            "UPDATE guilds SET left_at = 1772800000000000; {guessed_later}"
        ))
        .await
    );
}

#[tokio::test]
async fn a_duel_that_was_dated_when_someone_looked_gets_its_own_dates_back() {
    let test = TestStore::of_format(
        1,
        "UPDATE games SET ended = started + 40 * CAST(86400000000 AS BIGINT)
         WHERE round = 1772625600000072;
         UPDATE games SET touched = (1772625700000 - 1420070400000) * 4194304
         WHERE id = 1772625600000076",
    )
    .await;
    let winner = test
        .store
        .read(SERVER)
        .game(GameId(1_772_625_600_000_076))
        .await
        .unwrap()
        .unwrap();
    assert_eq!(winner.score().unwrap().1, winner.board().started() + DAY);
    assert_eq!(winner.board().ended().unwrap().as_second(), 1_772_625_700);
    assert_eq!(
        test.store.places_with_stale_totals().await.unwrap(),
        [SERVER]
    );
}

#[tokio::test]
async fn a_game_that_ended_in_its_players_absence_is_still_untold() {
    let test = TestStore::of_format(
        1,
        "UPDATE games SET slot = player, state = 'void', cost = NULL WHERE id = 1772712000000008;
         UPDATE games SET slot = player WHERE id = 1772625600000072",
    )
    .await;
    for (player, untold) in [
        (9_928_711_199_296, [true, false]),
        (107_461_271_869, [false, true]),
    ] {
        let hand = test
            .store
            .read(SERVER)
            .hand(PlayerId(player))
            .await
            .unwrap();
        assert_eq!(
            hand.games()
                .iter()
                .map(|game| game.seat().is_untold)
                .collect::<Vec<_>>(),
            untold
        );
    }
}

#[tokio::test]
async fn what_a_host_clock_dated_a_year_ahead_gets_the_time_in_its_id() {
    // Made at 1772712000 s, and the reset a second later.
    let game = (1_772_712_000_000_i64 - 1_420_070_400_000) << 22;
    let reset = game + (1000 << 22);
    let next_year = 1_804_248_000_000_000_i64;
    let changes = format!(
        "UPDATE games SET id = {game}, started = {next_year}, ended = {next_year}
         WHERE id = 1772625600000004;
         UPDATE actions SET id = {reset}, at = {next_year} WHERE kind = 'reset_scores'"
    );
    let test = TestStore::of_format(1, &changes).await;
    let mut db = test.store.read(SERVER);
    assert_eq!(
        db.game(GameId(game))
            .await
            .unwrap()
            .unwrap()
            .score()
            .unwrap()
            .1
            .as_second(),
        1_772_712_000
    );
    assert_eq!(
        db.latest_reset(None).await.unwrap().unwrap().at.as_second(),
        1_772_712_001
    );
}

#[tokio::test]
async fn a_daily_from_format_1_is_late_where_that_is_certain() {
    // The fixture's is of 4 March, and someone opened the next at noon on the 5th.
    for (zone, ended, next_opened, is_late) in [
        ("UTC", "2026-03-04T23:59Z", "2026-03-05T12:00Z", false),
        ("UTC", "2026-03-05T00:01Z", "2026-03-05T12:00Z", true),
        (
            "America/Denver",
            "2026-03-05T06:00Z",
            "2026-03-05T12:00Z",
            false,
        ),
        (
            "America/Denver",
            "2026-03-05T12:01Z",
            "2026-03-05T20:00Z",
            true,
        ),
        ("Asia/Tokyo", "2026-03-04T17:00Z", "2026-03-04T16:00Z", true),
    ] {
        let [ended, next_opened] =
            [ended, next_opened].map(|it| it.parse::<Timestamp>().unwrap().as_microsecond());
        let changes = format!(
            "UPDATE guilds SET zone = '{zone}'; UPDATE games SET ended = {ended}
             WHERE id = 1772625600000060;
             UPDATE games SET started = {next_opened} WHERE round = 20517"
        );
        let test = TestStore::of_format(1, &changes).await;
        let game = test
            .store
            .read(SERVER)
            .game(GameId(1_772_625_600_000_060))
            .await
            .unwrap()
            .unwrap();
        assert!(
            matches!(game, Game::Daily(daily) if daily.is_late == is_late),
            "{zone} {ended}"
        );
        test.assert_columns_follow_from_states().await;
    }
}

#[tokio::test]
async fn a_damaged_game_is_carried_through_an_upgrade_and_stops_nothing() {
    let damage = "UPDATE games SET secret = 'a\"b' WHERE kind = 'solo'; UPDATE games
                  SET day = NULL, duel = NULL";
    let test = TestStore::of_format(2, damage).await;
    assert_eq!(test.count("games").await, 22);
    assert!(
        test.store
            .read(SERVER)
            .game(GameId(1_772_625_600_000_022))
            .await
            .unwrap()
            .is_none()
    );
    assert!(
        test.store
            .read(SERVER)
            .game(GameId(1_772_625_600_000_078))
            .await
            .unwrap()
            .is_some()
    );
}

#[tokio::test]
async fn transfer_takes_either_format_there_and_back_and_never_into_a_used_database() {
    let (source, folder) = database_of_format(1, "").await;
    let file = Location::File(folder.path().join("between.db"));
    let rows = |counts: Vec<(String, u64)>| counts.iter().map(|(_, rows)| rows).sum::<u64>();
    assert_eq!(rows(transfer(&source, &file).await.unwrap()), 62);
    let (target, target_folder) = empty_database().await;
    open(&target).await.unwrap().close().await;
    assert_eq!(rows(transfer(&file, &target).await.unwrap()), 62);
    assert!(
        transfer(&file, &target)
            .await
            .unwrap_err()
            .to_string()
            .contains("not empty")
    );

    let target = TestStore::open((target, target_folder)).await;
    target.store.recount(SERVER, fixture_time).await.unwrap();
    target.assert_totals_match_games(fixture_time()).await;
    let upgraded = TestStore::of_format(1, "").await;
    let games = "SELECT * FROM games ORDER BY id";
    assert_eq!(target.rows(games).await, upgraded.rows(games).await);
}

#[tokio::test]
async fn format_2_has_rows_in_every_table_and_transfers_whole() {
    let (source, _source_folder) = database_of_format(2, "").await;
    let (target, _target_folder) = empty_database().await;
    let counts = transfer(&source, &target).await.unwrap();
    assert!(
        counts.len() == 18
            && counts
                .iter()
                .all(|(table, rows)| *rows > 0 || table == "guilds"),
        "{counts:?}"
    );
}

/// PostgreSQL keeps the types that a statement first had, and a NULL has to be given one.
#[tokio::test]
async fn a_column_that_is_null_in_some_rows_and_text_in_others_transfers_whole() {
    let folder = tempfile::tempdir().unwrap();
    let source = Location::File(folder.path().join("source.db"));
    open(&source).await.unwrap().close().await;
    let players = "INSERT INTO places (id) VALUES (1);
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 600)
        INSERT INTO players (place, player, name, username)
        SELECT 1, i, 'A', CASE WHEN i > 300 THEN 'a' END FROM n";
    super::execute(&source, players).await;
    let (target, _target_folder) = empty_database().await;
    assert!(
        transfer(&source, &target)
            .await
            .unwrap()
            .contains(&("players".into(), 600))
    );
}
