use insta::assert_snapshot;

use super::world::World;
use crate::game::{Authority, RoleId};

#[tokio::test]
async fn moderators_void_games_and_every_action_is_recorded() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let boss = world.manager("Boss");
    let mut mo = world.member("Mo");
    for line in ["/newgame", "/guess 0123", "/daily"] {
        ada.say(line).await;
    }
    mo.roles
        .push(RoleId(crate::terminal::person("Helpers").id.0));
    world.transcript();
    mo.say("/resetgame Ada").await.refuses("Only a moderator");
    boss.say("/settings timezone:Atlantis private:true")
        .await
        .refuses("not a time zone");
    boss.say("/settings moderator_role:Helpers timezone:america/new york")
        .await;
    mo.say("/resetgame").await.refuses("Manage Server");
    mo.say("/resetgame Ada").await;
    mo.say("/resetgame Ada").await.refuses("no unfinished game");
    mo.say("/resetscores").await.refuses("Only a manager");
    boss.say("/settings clear:moderator_role").await;
    assert_snapshot!(world.transcript());
    mo.say("/resetgame Ada").await.refuses("Only a moderator");
    assert!(
        ada.say("/guess 6732")
            .await
            .says("Daily")
            .says("reset this game")
            .first()
            .private
    );
    ada.say("/guess 6732").await.refuses("no game");
    assert!(ada.rows("").await.is_empty(), "a void game is no loss");
    assert!(
        !ada.say("/daily")
            .await
            .says("reset this game")
            .text()
            .contains("6732")
    );
}

#[tokio::test]
async fn resetting_every_game_covers_every_kind_and_ones_own_is_a_loss() {
    let world = World::new().await;
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| world.member(name));
    let boss = world.manager("Boss");
    bo.press(&ada.say("/duel").await, "Accept").await;
    let challenge = cy.say("/duel").await;
    for line in ["/team", "/newgame", "/guess 0123"] {
        boss.say(line).await;
    }
    boss.confirm("/resetgame").await.says("4 in all");
    for member in [&ada, &bo] {
        member.say("/guess 6732").await.says("nobody won");
    }
    for member in [&ada, &bo, &boss] {
        member.say("/guess 6732").await.refuses("no game");
    }
    ada.press(&challenge, "Accept").await.refuses("called off");
    assert_eq!(boss.rows("").await, ["#1 Boss · 0"]);
    assert_eq!(boss.rows("by:duels").await, [""; 0]);
}

#[tokio::test]
async fn resets_are_undone_newest_first_and_keep_what_was_earned_since() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let bo = world.member("Bo");
    let boss = world.manager("Boss");
    ada.win(1).await;
    bo.win(2).await;
    boss.confirm("/resetscores Ada")
        .await
        .says("reset the scores of Ada");
    ada.say("/stats").await.refuses("no statistics");
    ada.win(4).await;
    assert_eq!(boss.rows("").await, ["#1 Bo · 500", "#2 Ada · 100"]);
    boss.confirm("/resetscores").await;
    bo.win(5).await;
    assert_eq!(boss.rows("").await, ["#1 Bo · 50"]);
    boss.say("/resetscores undo Ada")
        .await
        .refuses("was everyone's");
    boss.say("/resetscores undo").await.says("everyone");
    assert_eq!(boss.rows("").await, ["#1 Bo · 550", "#2 Ada · 100"]);
    boss.say("/resetscores undo").await.says("Ada");
    assert_eq!(boss.rows("").await, ["#1 Ada · 1,100", "#2 Bo · 550"]);
    boss.say("/resetscores undo").await.refuses("no reset");
}

#[tokio::test]
async fn a_confirm_is_good_once_briefly_and_for_its_manager_only() {
    let world = World::new().await;
    let mut boss = world.manager("Boss");
    let used = boss.say("/resetscores").await;
    let expired = boss.say("/resetscores").await;
    boss.press(&used, "Confirm").await;
    boss.win(1).await;
    boss.press(&used, "Confirm")
        .await
        .refuses("used or has expired");
    world
        .manager("Other")
        .press(&expired, "Confirm")
        .await
        .refuses("someone else");
    world.wait_minutes(15);
    boss.press(&expired, "Confirm")
        .await
        .refuses("used or has expired");
    let asked = boss.say("/resetscores").await;
    boss.authority = Authority::Moderator;
    boss.press(&asked, "Confirm")
        .await
        .refuses("Only a manager");
    assert_eq!(boss.rows("").await, ["#1 Boss · 1,000"]);
}

#[tokio::test]
async fn zones_are_suggested_by_any_part_of_their_name() {
    let world = World::new().await;
    let boss = world.manager("Boss");
    let suggested = async |typed: &str| boss.suggestions("settings", "timezone", typed).await;
    assert_eq!(suggested("new y").await, ["America/New_York"]);
    assert_eq!(suggested("").await.len(), 25);
    assert_eq!(
        suggested("GMT+2").await,
        ["UTC+02:00"],
        "Etc/GMT+2 is two hours behind UTC"
    );
}

#[tokio::test]
async fn a_moderator_cannot_void_a_duel_of_their_own() {
    for has_finished in [false, true] {
        let world = World::new().await;
        let boss = world.manager("Boss");
        let bo = world.member("Bo");
        bo.press(&boss.say("/duel").await, "Accept").await;
        if has_finished {
            boss.solve(9).await
        } else {
            bo.solve(1).await
        };
        boss.say("/resetgame Bo")
            .await
            .says("forfeiting")
            .says("Bo wins!");
        assert_eq!(boss.rows("by:duels").await, ["#1 Bo · 1", "#2 Boss · 0"]);
    }
}
