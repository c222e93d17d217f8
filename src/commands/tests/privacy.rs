use std::io::read_to_string;

use flate2::read::GzDecoder;
use jiff::SignedDuration;

use super::limits;
use super::world::{SERVER, World};
use crate::game::{GuildId, Place};
use crate::views::{Attachment, Message};

/// Its name, and its text.
fn file(message: &Message) -> (&str, String) {
    let Message {
        private: true,
        attachment: Some(Attachment::File { name, bytes }),
        ..
    } = message
    else {
        panic!()
    };
    let text = if name.ends_with(".gz") {
        read_to_string(GzDecoder::new(&**bytes))
    } else {
        read_to_string(&**bytes)
    };
    (name, text.unwrap())
}

#[tokio::test]
async fn a_large_export_comes_in_compressed_parts_with_every_game_once() {
    let world = World::new().await;
    let ada = world.manager("Ada");
    let mut elsewhere = world.manager("Ada");
    elsewhere.place = Place::Server(GuildId(i64::MAX));
    ada.say("/settings private:true").await;
    elsewhere.win(1).await;
    let place = SERVER.id();
    let player = ada.person.id;
    let started = world
        .test
        .store
        .read(elsewhere.place)
        .last_finished(player)
        .await
        .unwrap()
        .unwrap()
        .board()
        .started();
    let started = started.as_microsecond();
    let history = format!(
        "WITH RECURSIVE n(i) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM n
         WHERE i < 20500)
         INSERT INTO games (id, place, player, state, kind, is_communal, in_hand, is_reviewable,
         is_unjudged, struck)
         SELECT i, {place}, {player}, REPLACE(state, ':' || {started}, ':' || (i * 1000000)), kind,
         0, 0, 1, 0, 0
         FROM n, games"
    );
    world.test.execute(&history).await;

    let export = ada
        .press_id("export", None, true, "")
        .await
        .says("part 2 of your data, which is the last");
    let (names, texts): (Vec<_>, Vec<_>) = export.messages().map(file).unzip();
    assert_eq!(names, ["bullpen-export-1.json.gz", "bullpen-export-2.json"]);
    let parts: Vec<serde_json::Value> = texts
        .iter()
        .map(|text| serde_json::from_str(text).unwrap())
        .collect();
    let all = |key| {
        parts
            .iter()
            .flat_map(|part| limits::items(&part["servers"]))
            .flat_map(move |it| limits::items(&it[key]))
    };
    assert_eq!(
        (all("games").count(), all("moderation").count()),
        (20_501, 1)
    );
    assert!(
        all("games")
            .map(|game| game["started"].as_str())
            .is_sorted_by(|a, b| a < b)
    );
}

#[tokio::test]
async fn an_export_has_the_players_games_and_no_code_that_is_still_in_play() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let bo = world.member("Bo");
    ada.win(2).await;
    for secret in ["9876", "9875", "9874", "9873"] {
        world.next_secret(secret);
    }
    for line in [
        "/newgame",
        "/guess 1234",
        "/daily",
        "/guess 9875",
        "/team",
        "/guess 2345",
    ] {
        ada.say(line).await;
    }
    bo.say("/guess 3456").await;
    ada.press(&bo.say("/duel").await, "Accept").await;
    ada.say("/guess 9873").await;

    let export = ada.press(&ada.say("/privacy").await, "Export").await;
    let (name, text) = file(export.first());
    let data: serde_json::Value = serde_json::from_str(&text).unwrap();
    assert_eq!((name, export.follow_ups.len()), ("bullpen-export.json", 0));
    let codes = |game: &serde_json::Value| {
        format!("{} {} {}", game["kind"], game["guesses"], game["secret"]).replace('"', "")
    };
    let games: Vec<_> = limits::items(&data["servers"][0]["games"])
        .iter()
        .map(codes)
        .collect();
    assert_eq!(
        games,
        [
            "solo [0123,6732] 6732",
            "solo [1234] null",
            "daily null null",
            "team [2345] null",
            "duel null null"
        ]
    );
    assert!(text.contains("Ada") && !text.contains("Bo"));
}

#[tokio::test]
async fn deleting_leaves_only_a_mark_on_todays_daily_for_two_days() {
    let world = World::new().await;
    let ada = world.manager("Ada");
    let bo = world.member("Bo");
    let mut elsewhere = ada.clone();
    elsewhere.place = Place::Server(GuildId(999));
    elsewhere.win(1).await;
    for line in [
        "/daily",
        "/guess 6732",
        "/team",
        "/guess 0123",
        "/settings private:true",
    ] {
        ada.say(line).await;
    }
    ada.confirm("/resetscores Ada").await;
    bo.press(&ada.say("/duel").await, "Accept").await;

    let asked = ada.press(&ada.say("/privacy").await, "Delete").await;
    ada.press(&asked, "Confirm").await.says("deleted");
    assert_eq!(world.test.tables_holding("Ada").await, [""; 0]);
    assert_eq!(world.test.tables_holding(ada.person.id).await, ["marks"]);

    ada.say("/daily").await.refuses("used today's attempt");
    bo.say("/guess 0123")
        .await
        .says("You won the duel against someone");
    bo.say("/team").await.says("0123").says("someone");
    world.next_secret("1234");
    bo.say("/daily").await;
    bo.solve(1).await.says("Solved");
    world
        .test
        .store
        .erase_expired(world.now() + SignedDuration::from_hours(48))
        .await
        .unwrap();
    assert_eq!(world.test.tables_holding(ada.person.id).await, [""; 0]);
}
