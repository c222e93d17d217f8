use insta::assert_snapshot;

use super::world::World;
use crate::app::Status;
use crate::store::tests::TestStore;

#[tokio::test]
async fn a_game_is_played_by_taps_on_one_message() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let board = ada.press(&ada.say("/newgame").await, "Keypad").await;
    ada.tap(&board, "0 1 2 9 Erase 3 Enter Notes 0 1 1 2 2 2")
        .await;
    ada.tap(&board, "Notes 6 7").await;
    world.transcript();
    ada.press(&board, "6").await;
    ada.press(&board, "Enter").await;
    ada.tap(&board, "3 2 5 Enter").await;
    let transcript = world.transcript();
    assert_eq!(
        transcript.matches("(in place)").count(),
        transcript.matches("> Ada").count()
    );
    assert_snapshot!(transcript);
}

#[tokio::test]
async fn the_choice_is_remembered_and_colours_start_with_it_on() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let colours = ada.say("/newgame mastermind").await;
    let won = ada.tap(&colours, "R G G B Enter").await.says("Solved in 1");
    let digits = ada.press(&won, "Classic").await;
    assert!(digits.control("7").is_none());
    ada.press(&digits, "Keypad").await;
    assert!(ada.say("/daily").await.control("7").is_some());
    let off = ada
        .press(&ada.say("/newgame mastermind").await, "Keypad")
        .await;
    assert!(
        off.is_in_place()
            && off.control("R").is_none()
            && ada.say("/newgame").await.control("R").is_none()
    );
    assert!(ada.say("/team mastermind").await.control("R").is_none());
}

#[tokio::test]
async fn strangers_old_keypads_and_late_taps_do_no_harm() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let eve = world.member("Eve");
    let old = ada.press(&ada.say("/newgame").await, "Keypad").await;
    ada.tap(&old, "0 1 2 3").await;
    for label in ["4", "Erase", "Enter", "Notes", "Keypad"] {
        eve.press(&old, label).await.refuses("someone else's");
    }
    let new = ada.say("/newgame").await.says("_ _ _ _");
    ada.tap(&new, "4 5 6 7").await;
    // It must not play the code that is on the other message.
    ada.press(&old, "Enter")
        .await
        .says("Find my secret")
        .says("_ _ _ _");
    ada.press(&new, "Enter").await.says("1 4567");
    ada.tap(&new, "4 5 6 7 Enter")
        .await
        .says("was already guess 1")
        .says("4 5 6 7");

    ada.say("/guess 6732").await;
    ada.say("/newgame").await;
    for label in ["4", "Erase", "Enter", "Notes", "Keypad"] {
        assert!(
            ada.press(&old, label)
                .await
                .says("Solved in 2")
                .is_in_place()
        );
    }
    ada.say("/guess 6732")
        .await
        .says("Solved in 1")
        .says("1,500 points");
}

#[tokio::test]
async fn a_forged_key_is_refused() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let solo = ada.say("/newgame mastermind").await.request.id;
    let team = ada.say("/team").await.request.id;
    ada.press_id(&format!("notes:{team}"), None, false, "")
        .await
        .refuses("doesn't know");
    for id in [
        format!("key:{solo}:6"),
        format!("notes:{solo}"),
        format!("key:{solo}:255"),
    ] {
        let seen = ada.press_id(&id, None, false, "").await;
        assert_eq!(seen.text().contains("doesn't know"), id.starts_with("key"));
    }
}

#[tokio::test]
async fn a_tap_that_is_delivered_twice_counts_once() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let board = ada.say("/newgame mastermind").await;
    for label in ["R", "G", "Erase", "Notes", "B"] {
        let first = ada.press(&board, label).await;
        assert_eq!(
            world.deliver(first.request, "again").await.status,
            Status::Duplicate,
            "{label}"
        );
    }
    ada.press(&board, "Notes")
        .await
        .says("R _ _ _")
        .says("Out: 🔵B");
}

#[tokio::test]
async fn a_restart_loses_the_draft_and_keeps_the_notes() {
    let world = World::new().await;
    let board = world.member("Ada").say("/newgame mastermind").await;
    world.member("Ada").tap(&board, "Notes P Notes R G G").await;
    let world = World::around(world.test, 0, |_| {});
    world.wait_minutes(1);
    let ada = world.member("Ada");
    ada.tap(&board, "B Enter")
        .await
        .says("Tap 3 more colours")
        .says("Out: 🟣P");
    ada.tap(&board, "Erase P P P P Enter")
        .await
        .says("Bulls: 0, Cows: 0");
}

#[tokio::test]
async fn taps_have_a_rate_limit_of_their_own() {
    let world = World::around(TestStore::new().await, 3, |_| {});
    let ada = world.member("Ada");
    let board = ada.say("/newgame mastermind").await;
    let mut allowed = 0;
    while ada.press(&board, "Erase").await.status == Status::Ok {
        allowed += 1;
    }
    assert!(allowed >= 30, "{allowed}");
    ada.say("/guess RGGB").await.says("Solved");
}

#[tokio::test]
async fn a_board_claims_the_next_guess_only_if_it_would_get_it() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let board = ada.say("/newgame mastermind").await;
    ada.say("/daily").await.says("goes to this daily");
    assert!(!ada.press(&board, "R").await.text().contains("goes to"));
    let doubled = ada
        .tap(&board, "R R R Enter Enter")
        .await
        .says("goes to this solo");
    assert!(!doubled.text().contains("more colours"));
}
