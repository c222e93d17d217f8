use insta::assert_snapshot;

use super::world::{Member, Seen, World};
use crate::game::{ChannelId, Place};

/// Plays a game for each count of guesses.
pub(super) async fn play(member: &Member<'_>, standings: &Seen, games: &[usize]) {
    for &guesses in games {
        member.press(standings, "Join").await;
        member.solve(guesses).await;
    }
}

#[tokio::test]
async fn a_contest_from_start_to_result() {
    let world = World::new().await;
    let mo = world.manager("Mo");
    let ada = world.member("Ada");
    let bo = world.member("Bo");
    ada.say("/contest").await.refuses("no contest");
    ada.say("/contest start:1h")
        .await
        .refuses("Only a moderator");
    mo.say("/contest games:2").await.refuses("Give start");
    world.transcript();
    let standings = mo.say("/contest start:1h games:2").await;
    ada.press(&standings, "Join").await;
    let first = ada.solve(1).await;
    ada.press(&first, "Next game").await;
    let mut said = world.transcript();
    ada.say("/hint").await.refuses("no hints in a contest");
    ada.say("/botguess").await.refuses("contest game first");
    assert!(ada.solve(13).await.control("Next game").is_none());
    ada.press(&standings, "Join")
        .await
        .refuses("all your games");
    mo.say("/contest start:1d").await.refuses("open already");
    play(&bo, &standings, &[2]).await;
    bo.press(&standings, "Join").await;
    bo.say("/guess 0123").await;
    bo.press(&standings, "Join")
        .await
        .says("game 2 of 2")
        .says("1 0123");

    world.transcript();
    bo.say("/contest").await;
    world.wait_minutes(60);
    bo.say("/guess 6732").await;
    bo.say("/contest").await;
    said += &world.transcript();
    assert_snapshot!(said);
    bo.press(&standings, "Join").await.refuses("is over");
    assert_eq!(ada.rows("").await, [""; 0], "it pays no points");
    world.assert_totals_match_games().await;
}

#[tokio::test]
async fn everyone_has_secrets_of_their_own_and_a_tie_goes_to_skill_or_is_shared() {
    let world = World::new().await;
    let standings = world.manager("Mo").say("/contest start:15m games:1").await;
    for (name, guesses) in [
        ("Ada", "0123 0132 6732"),
        ("Bo", "0123 1245 6732"),
        ("Cy", "0123 1245 6732"),
        ("Di", "6732 9876"),
    ] {
        if name == "Di" {
            world.next_secret("9876");
        }
        world.member(name).press(&standings, "Join").await;
        for guess in guesses.split(' ') {
            world.member(name).say(&format!("/guess {guess}")).await;
        }
    }
    let rows = world.member("Eve").say("/contest").await.rows();
    let places: Vec<_> = rows.iter().map(|row| &row[..5]).collect();
    assert!(
        places[0] == "#1 Di"
            && places[3] == "#4 Ad"
            && places[1..3].iter().all(|it| it.starts_with("#2")),
        "{rows:?}"
    );
}

#[tokio::test]
async fn deleting_gives_no_second_entry_and_a_reset_game_is_played_again() {
    let world = World::new().await;
    let mo = world.manager("Mo");
    let ada = world.member("Ada");
    let standings = mo.say("/contest start:1d games:1").await;
    ada.press(&standings, "Join").await;
    mo.say("/resetgame Ada").await;
    ada.press(&standings, "Join").await.says("game 1 of 1");
    ada.press(
        &ada.press(&ada.say("/privacy").await, "Delete").await,
        "Confirm",
    )
    .await;
    ada.press(&standings, "Join")
        .await
        .refuses("had your entry");
    world.wait_minutes(24 * 60);
    ada.press(&mo.say("/contest start:1d").await, "Join")
        .await
        .says("game 1 of 5");
}

#[tokio::test]
async fn a_moderator_ends_it_early_and_the_next_starts_from_nothing() {
    let world = World::new().await;
    let mo = world.manager("Mo");
    let ada = world.member("Ada");
    for number in 1..=3 {
        let standings = mo.say("/contest start:1w games:3").await;
        assert!(standings.rows().is_empty());
        play(&ada, &standings, &[number]).await;
        ada.press(&standings, "Join").await;
        ada.press(&standings, "End")
            .await
            .refuses("Only a moderator");
        let asked = mo.press(&standings, "End").await;
        mo.press(&asked, "Confirm")
            .await
            .says("Contest result")
            .says(&format!("Ada · {} guesses", number + 22));
        mo.press(&asked, "Confirm").await.refuses("is over");
    }
    mo.say("/settings")
        .await
        .says("Mo opened a contest")
        .says("Mo ended a contest");
    mo.confirm("/resetscores").await;
    mo.say("/contest").await.says("Nobody finished");
    mo.say("/resetscores undo").await;
    mo.say("/contest").await.says("Ada · 25");

    let mut in_chat = mo.clone();
    in_chat.place = Place::Chat(ChannelId(9));
    in_chat
        .say("/contest start:1h")
        .await
        .refuses("only in a server");
}

#[tokio::test]
async fn a_reset_of_scores_gives_a_new_entry_and_undoing_it_brings_back_the_first() {
    let world = World::new().await;
    let mo = world.manager("Mo");
    let ada = world.member("Ada");
    let standings = mo.say("/contest start:1d games:1").await;
    play(&ada, &standings, &[4]).await;
    mo.confirm("/resetscores").await;
    world.wait_minutes(1);
    play(&ada, &standings, &[2]).await;
    mo.say("/contest").await.says("Ada · 2 guesses");
    mo.say("/resetscores undo").await;
    mo.say("/contest").await.says("Ada · 4 guesses");
}
