use insta::assert_snapshot;

use super::history::daily;
use super::world::World;
use crate::app::{self, Input, Value};
use crate::game::Authority;
use crate::views::Attachment;

#[tokio::test]
async fn a_struck_game_leaves_every_total_until_it_is_restored() {
    let world = World::new().await;
    let mo = world.manager("Mo");
    let eve = world.member("Eve");
    eve.win(3).await;
    daily(&eve, "6732").await;
    eve.win(1).await;
    eve.say("/inspect Eve").await.refuses("Only a moderator");
    world.transcript();
    let struck = mo.press(&mo.say("/inspect Eve").await, "Strike 1").await;
    assert_snapshot!(world.transcript());
    assert_eq!(mo.rows("").await, ["#1 Eve · 200"]);
    eve.say("/stats").await.says("1 game · 1 win");
    mo.press(&struck, "Strike 2").await;
    assert_eq!(
        [mo.rows("by:daily").await, mo.rows("by:streak").await],
        [[""; 0]; 2]
    );
    for _ in 0..2 {
        mo.press(&struck, "Restore 1").await;
    }
    assert_eq!(mo.rows("").await, ["#1 Eve · 1,200"]);
    assert_eq!(
        mo.say("/settings")
            .await
            .says("Mo struck a game of Eve")
            .text()
            .matches("restored a game")
            .count(),
        1
    );
    world.wait_minutes(15);
    mo.press(&struck, "Block").await.refuses("expired");
    world.assert_totals_match_games().await;
}

#[tokio::test]
async fn a_blocked_player_forfeits_leaves_the_tables_and_stays_blocked_after_deleting() {
    let world = World::new().await;
    let mo = world.manager("Mo");
    let eve = world.member("Eve");
    let ada = world.member("Ada");
    let board = eve.win(1).await;
    eve.press(&ada.say("/duel").await, "Accept").await;
    let blocked = mo
        .press(&mo.say("/inspect Eve").await, "Block")
        .await
        .says("Blocked.");
    assert_eq!(
        (mo.rows("").await.len(), mo.rows("by:duels").await),
        (0, vec!["#1 Ada · 1".into()])
    );
    for line in [
        "/newgame",
        "/guess 0123",
        "/leaderboard",
        "/team",
        "/contest",
        "/stats",
        "/botguess",
    ] {
        eve.say(line).await.refuses("blocked");
    }
    eve.press(&board, "Play again").await.refuses("blocked");
    ada.say("/duel Eve").await.refuses("can't play here");
    eve.say("/help").await.says("Bull");
    mo.press(&blocked, "Unblock").await;
    assert_eq!(mo.rows("").await, ["#1 Eve · 1,000"]);

    mo.press(&mo.say("/inspect Eve").await, "Block").await;
    let menu = eve.say("/privacy").await;
    eve.press(&menu, "Export").await.says("your data");
    eve.press(&eve.press(&menu, "Delete").await, "Confirm")
        .await
        .says("deleted");
    eve.say("/newgame").await.refuses("blocked");
    assert_eq!(world.test.tables_holding(eve.person.id).await, ["blocks"]);
    let export = eve.press(&menu, "Export").await;
    let Some(Attachment::File { bytes, .. }) = &export.first().attachment else {
        panic!("no file")
    };
    assert_eq!(
        serde_json::from_slice::<serde_json::Value>(bytes).unwrap()["blocked_in"][0],
        eve.place.id().to_string()
    );
    mo.press(&mo.say("/inspect Eve").await, "Unblock").await;
    eve.win(1).await.says("Solved");
}

#[tokio::test]
async fn a_block_can_be_the_first_thing_that_a_place_stores() {
    let world = World::new().await;
    let mo = world.manager("Mo");
    mo.press(&mo.say("/inspect Eve").await, "Block")
        .await
        .says("Blocked.");
    world.member("Eve").say("/newgame").await.refuses("blocked");
}

#[tokio::test]
async fn a_blocked_players_open_daily_does_not_bring_them_back_to_the_tables() {
    let world = World::new().await;
    let mo = world.manager("Mo");
    let eve = world.member("Eve");
    eve.say("/daily").await;
    mo.press(&mo.say("/inspect Eve").await, "Block").await;
    world.wait_minutes(24 * 60);
    assert_eq!(mo.rows("by:daily yesterday").await, [""; 0]);
    mo.press(&mo.say("/inspect Eve").await, "Unblock").await;
    assert_eq!(mo.rows("by:daily yesterday").await, ["#1 Eve · not solved"]);
    world.assert_totals_match_games().await;
}

#[tokio::test]
async fn a_guess_meant_for_a_contest_game_that_a_block_ended_stays_private() {
    let world = World::new().await;
    let mo = world.manager("Mo");
    let eve = world.member("Eve");
    eve.say("/newgame").await;
    eve.press(&mo.say("/contest 1h").await, "Join").await;
    for label in ["Block", "Unblock", "Block", "Unblock"] {
        mo.press(&mo.say("/inspect Eve").await, label).await;
    }
    assert!(eve.say("/guess 0123").await.says("Contest").first().private);
}

#[tokio::test]
async fn nobody_acts_on_themselves_nor_a_moderator_on_a_manager() {
    let world = World::new().await;
    let boss = world.manager("Boss");
    let mut mo = world.member("Mo");
    mo.authority = Authority::Moderator;
    boss.win(1).await;
    let named = Value::Player(app::Member {
        person: boss.person.clone(),
        authority: Authority::Manager,
    });
    let inspect = Input::Command {
        name: "inspect".into(),
        options: vec![("player".into(), named)],
    };
    for (member, why) in [(&boss, "their own games"), (&mo, "Only a manager")] {
        assert_eq!(
            world
                .deliver(member.request(inspect.clone()), "")
                .await
                .says(why)
                .says("1 guess")
                .controls()
                .count(),
            0
        );
    }
    let other = world.manager("Other");
    let offered = world.deliver(other.request(inspect), "").await;
    let mut demoted = other.clone();
    demoted.authority = Authority::Moderator;
    demoted
        .press(&offered, "Block")
        .await
        .refuses("Only a manager");
    other.press(&offered, "Strike 1").await.says("(struck)");
}

#[tokio::test]
async fn a_game_cannot_be_buried_under_later_ones() {
    let world = World::new().await;
    let mo = world.manager("Mo");
    let eve = world.member("Eve");
    for guesses in [1].into_iter().chain([10; 10]) {
        eve.win(guesses).await;
        world.wait_minutes(1);
    }
    let earlier = mo.press(&mo.say("/inspect Eve").await, "Earlier").await;
    assert!(earlier.is_in_place() && earlier.control("Earlier").is_none());
    assert!(
        mo.press(&earlier, "Strike 11")
            .await
            .control("Restore 11")
            .is_some()
    );
    assert_eq!(mo.rows("").await, ["#1 Eve · 10"]);
}
