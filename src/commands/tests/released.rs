//! Databases from released versions. These tests may be added to, but must keep passing as they are.

use super::world::{SERVER, Seen, World};
use crate::store::tests::TestStore;

#[tokio::test]
async fn format_1_opens_whole() {
    let world = World::around(TestStore::of_format_1("").await, 0, |_| {});
    world.set_time("2026-03-05T12:30Z");
    world.app.services.recount(SERVER).await.unwrap();
    world.assert_totals_match_games().await;
    let [ada, cy, mut di, gone] = ["Ada", "Cy", "Di", "Gone"].map(|name| world.manager(name));
    di.channel = crate::game::ChannelId(5);

    assert_eq!(ada.rows("").await, ["#1 Ada · 700", "#2 Bo · 0"]);
    assert_eq!(ada.rows("by:streak").await, ["#1 Ada · 2 days"]);
    assert_eq!(ada.rows("by:daily").await, ["#1 Ada · 1 guess", "#2 Bo · not solved"]);
    assert_eq!(ada.rows("by:duels").await, ["#1 Bo · 1", "#2 Ada · 0"]);
    let settings = ada.say("/settings").await.says("Europe/Oslo").says("<@&");
    ["reset the games of Cy", "reset the scores of Cy", "restored all scores", "someone changed"]
        .into_iter()
        .fold(settings, Seen::says);
    gone.say("/daily").await.refuses("used today's attempt");
    di.say("/duel").await.refuses("still waiting");
    di.say("/team").await.says("Team · Mastermind").says("· Bo").says("· someone");
    ada.say("/newgame").await.says("Plusminus").says("0123");
    ada.solve(1).await.says("2 guesses and 1 hint! +200 points");
    cy.say("/daily").await;
    cy.solve(1).await.says("Solved");
    cy.say("/duel").await.says("Against Bo");
    assert!(!cy.say("/guess 0123").await.says("Bo wins!").text().contains("rated"));
    assert!(!cy.say("/stats Bo").await.says("Duels: 2 won").text().contains("Rating"));
    ada.say("/resetscores undo").await;
    assert_eq!(ada.rows("").await, ["#1 Cy · 1,000", "#2 Ada · 900", "#3 Bo · 0"]);
}
