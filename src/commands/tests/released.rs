//! Databases from released versions. Every later version must keep finding all that is in them.

use super::world::{SERVER, Seen, World};
use crate::app::Next;
use crate::game::{ChannelId, Mode, Place};
use crate::outbox::Delivery;
use crate::store::tests::TestStore;

#[tokio::test]
async fn format_1_opens_whole() {
    let world = World::around(TestStore::of_format(1, "").await, 0, |_| {});
    world.set_time("2026-03-05T12:30Z");
    world.app.services.recount(SERVER).await.unwrap();
    world.assert_totals_match_games().await;
    world.test.assert_columns_follow_from_states().await;
    let [ada, cy, mut di, gone] = ["Ada", "Cy", "Di", "Gone"].map(|name| world.manager(name));
    di.channel = ChannelId(5);

    assert_eq!(ada.rows("").await, ["#1 Ada · 700", "#2 Bo · 0"]);
    assert_eq!(ada.rows("by:streak").await, ["#1 Ada · 2 days"]);
    assert_eq!(
        ada.rows("by:daily").await,
        ["#1 Ada · 1 guess", "#2 Bo · not solved"]
    );
    assert_eq!(ada.rows("by:duels").await, ["#1 Bo · 1", "#2 Ada · 0"]);
    let settings = ada.say("/settings").await.says("Europe/Oslo").says("<@&");
    [
        "reset the games of Cy",
        "reset the scores of Cy",
        "restored all scores",
        "someone changed",
    ]
    .into_iter()
    .fold(settings, Seen::says);
    gone.say("/daily").await.refuses("used today's attempt");
    di.say("/duel").await.refuses("still waiting");
    di.say("/team")
        .await
        .says("Team · Mastermind")
        .says("· Bo")
        .says("· someone");
    ada.say("/newgame").await.says("Plusminus").says("0123");
    ada.solve(1).await.says("2 guesses and 1 hint! +200 points");
    cy.say("/daily").await;
    cy.solve(1).await.says("Solved");
    cy.say("/duel").await.says("Bo has finished");
    cy.say("/guess 0123").await.says("Bo wins!");
    cy.say("/stats Bo")
        .await
        .says("Duels: 2 won")
        .says("Duel rating: 1662");
    ada.say("/resetscores undo").await;
    assert_eq!(
        ada.rows("").await,
        ["#1 Cy · 1,000", "#2 Ada · 900", "#3 Bo · 0"]
    );
}

#[tokio::test]
async fn format_2_opens_whole() {
    let world = World::around(TestStore::of_format(2, "").await, 0, |_| {});
    world.set_time("2026-03-09T07:30Z");
    world.app.services.recount(SERVER).await.unwrap();
    world.assert_totals_match_games().await;
    world.test.assert_columns_follow_from_states().await;
    let [ada, bo, cy, mut di, eve, gone] =
        ["Ada", "Bo", "Cy", "Di", "Eve", "Gone"].map(|name| world.manager(name));

    assert_eq!(ada.rows("").await, ["#1 Ada · 500"]);
    assert_eq!(
        ada.rows("by:daily last-week").await,
        ["#1 Ada · 1 solved · 3 guesses", "#2 Cy · not solved"]
    );
    let settings = ada
        .say("/settings")
        .await
        .says("Europe/Oslo")
        .says("<#1>")
        .says("Send Messages");
    [
        "struck a game of Ada",
        "blocked Eve",
        "reset the scores of Bo",
    ]
    .into_iter()
    .fold(settings, Seen::says);
    ada.say("/stats").await.says("Duel rating");
    di.say("/stats").await.says("Easy bot");
    eve.say("/newgame").await.refuses("blocked");
    gone.say("/daily").await.refuses("used today's attempt");
    let contest = cy.say("/contest").await;
    gone.press(&contest, "Join")
        .await
        .refuses("have had your entry");
    cy.press(&contest, "Join").await.says("1 of 3").says("RRRR");
    ada.say("/newgame")
        .await
        .says("Plusminus")
        .says("0123")
        .says("Out: 0")
        .says("In: 1");
    ada.say("/duel").await.says("Ada to move");
    ada.solve(1).await.says("Ada wins!");
    bo.say("/team").await.says("· Di").says("Team");
    di.say("/duel").await.refuses("still waiting");
    di.place = Place::Chat(ChannelId(9));
    di.say("/settings").await.says("日本語");
    assert_eq!(di.rows("").await, ["#1 Di · 1,000"]);

    let mut deliveries = Vec::new();
    while let Next::Run(run) = world.app.services.next_delivery(SERVER).await.unwrap() {
        deliveries.push(run.delivery);
    }
    assert!(
        matches!(deliveries[..], [Delivery::Morning(..), Delivery::GiveRole(_, player)] if player == ada.person.id)
    );
}

#[tokio::test]
async fn format_3_opens_whole() {
    let world = World::around(TestStore::of_format(3, "").await, 0, |_| {});
    world.set_time("2026-03-11T12:30Z");
    world.assert_totals_match_games().await;
    world.test.assert_columns_follow_from_states().await;
    let [ada, bo, cy, mut di, eve, gone] =
        ["Ada", "Bo", "Cy", "Di", "Eve", "Gone"].map(|name| world.manager(name));

    for mode in Mode::all() {
        bo.say(&format!("/stats mode:{mode}"))
            .await
            .says("Best game: 1 guess");
    }
    bo.say("/stats mode:classic")
        .await
        .says("In hard mode: 1 game")
        .says("Duel rating: 1662");
    bo.say("/newgame").await.says("Practice");
    ada.say("/settings")
        .await
        .says("Baseball")
        .says("Europe/Oslo")
        .says("struck a game of Eve");
    ada.say("/daily")
        .await
        .says("Daily #8")
        .says("Par 5")
        .says("8 days")
        .says("1 freeze");
    ada.say("/newgame")
        .await
        .says("Plusminus")
        .says("Out: 0")
        .says("In: 1");
    ada.solve(1).await.says("2 guesses and 1 hint");
    ada.say("/newgame").await.says("The guide is on");
    ada.say("/duel").await.says("Ada to move");
    bo.say("/team").await.says("0123").says("· Di");
    eve.say("/newgame").await.refuses("blocked");
    gone.say("/daily").await.refuses("used today's attempt");
    di.say("/stats").await.says("Easy bot").says("1 of 2 won");
    di.say("/puzzle").await.says("counts as lost");
    cy.say("/daily day:2")
        .await
        .says("Past daily #2")
        .says("0123");
    let contest = cy.say("/contest").await;
    gone.press(&contest, "Join")
        .await
        .refuses("have had your entry");
    let board = cy.press(&contest, "Join").await.says("2 of 3");
    cy.press(&board, "Open hidden code").await.says("4589");
    let results = cy
        .press(&cy.solve(1).await, "Results")
        .await
        .says("Ada hid");
    assert_eq!(results.rows(), ["#1 Di · 2 guesses", "#1 Cy · 2 guesses"]);
    di.place = Place::Chat(ChannelId(9));
    assert_eq!(di.rows("").await, ["#1 Di · 1,000"]);
}

#[tokio::test]
async fn a_practice_game_from_before_its_length_was_a_mode_stays_practice() {
    for (secret, title) in [("673", "Classic, 3 long"), ("67321", "Classic, 5 long")] {
        let change = format!(
            "UPDATE games SET mode = 'classic', secret = '{secret}', guesses = ''
             WHERE id = 1773039600000040"
        );
        let world = World::around(TestStore::of_format(2, &change).await, 0, |_| {});
        world.set_time("2026-03-09T07:30Z");
        world.test.assert_columns_follow_from_states().await;
        let ada = world.member("Ada");
        let before = ada.rows("").await;
        ada.say("/newgame").await.says("Practice").says(title);
        ada.say("/hint").await.refuses("practice");
        let won = ada.say(&format!("/guess {secret}")).await.says("Solved");
        assert_eq!(ada.rows("").await, before);
        ada.press(&won, "Play again")
            .await
            .says("Solo")
            .says("pays");
    }
}
