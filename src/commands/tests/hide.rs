//! `/hide` and `Challenge`.

use insta::assert_snapshot;

use super::world::{Member, Seen, World};
use crate::game::ChannelId;
use crate::views::Attachment;

const DAY: i64 = 24 * 60;

async fn hide(setter: &Member<'_>) -> Seen {
    setter.fill(&setter.say("/hide").await, "6732").await
}

async fn exported(member: &Member<'_>) -> String {
    let export = member.press(&member.say("/privacy").await, "Export").await;
    let Some(Attachment::File { bytes, .. }) = &export.first().attachment else {
        panic!("no file")
    };
    String::from_utf8(bytes.to_vec()).unwrap()
}

#[tokio::test]
async fn a_code_is_hidden_tried_and_shown_a_day_later() {
    let world = World::new().await;
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| world.member(name));
    let post = hide(&ada).await;
    ada.press(&post, "Play").await.refuses("yours");
    bo.press(&post, "Play").await;
    bo.solve(2).await;
    cy.press(&post, "Play").await;
    cy.confirm("/giveup").await;
    ada.press(&post, "Results").await;
    world.wait_minutes(DAY);
    cy.press(&post, "Results").await.says("The secret was 6732");
    world
        .member("Di")
        .press(&post, "Play")
        .await
        .refuses("closed");
    assert_snapshot!(world.transcript());
}

#[tokio::test]
async fn nothing_shows_the_secret_before_it_closes() {
    let world = World::new().await;
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| world.member(name));
    let post = hide(&ada).await;
    assert!(post.controls().all(|(_, it)| !it.id.contains(":6732")));
    bo.press(&post, "Play").await;
    bo.say("/hint").await.refuses("no hints in a hidden code");
    bo.say("/botguess").await.refuses("Finish your hidden code");
    let won = bo.solve(3).await;
    cy.press(&post, "Play").await;
    cy.say("/guess 0123").await;
    assert!(!cy.confirm("/giveup").await.text().contains("6732"));
    assert!(won.control("Review").is_none());
    for player in [&bo, &cy] {
        player.say("/review").await.refuses("has to wait");
    }
    for player in [&ada, &bo, &cy] {
        assert!(!exported(player).await.contains("\"6732\""));
        assert!(!player.press(&post, "Results").await.text().contains("6732"));
    }
    world.wait_minutes(DAY);
    assert!(bo.say("/review").await.control("Share").is_none());
    assert!(exported(&ada).await.contains("\"6732\""));
    assert_eq!(bo.say("/stats").await.status, crate::app::Status::Refused);
    world.test.assert_columns_follow_from_states().await;
}

#[tokio::test]
async fn deleting_gives_no_second_try_and_closes_a_setters_codes() {
    let world = World::new().await;
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| world.member(name));
    let posts = [hide(&ada).await, hide(&ada).await];
    let delete = async |member: &Member<'_>| {
        let asked = member.press(&member.say("/privacy").await, "Delete").await;
        member.press(&asked, "Confirm").await.says("deleted");
    };
    for post in &posts {
        bo.press(post, "Play").await;
        bo.solve(1).await;
    }
    delete(&bo).await;
    for post in &posts {
        bo.press(post, "Play").await.refuses("had your try");
    }
    cy.press(&posts[0], "Play").await;
    let di = world.member("Di");
    di.press(&posts[0], "Play").await;
    di.solve(2).await;
    delete(&ada).await;
    cy.say("/guess 6732").await.says("closed early");
    di.say("/review").await.says("6732");
    let results = cy.press(&posts[0], "Results").await;
    assert_eq!(results.says("was 6732").rows(), ["#1 Di · 2 guesses"]);
}

#[tokio::test]
async fn a_player_has_three_open_and_tries_one_at_a_time() {
    let world = World::new().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| world.member(name));
    let form = ada.say("/hide").await;
    ada.fill(&form, "6632").await.refuses("repeated");
    let [first, second, _] = [hide(&ada).await, hide(&ada).await, hide(&ada).await];
    ada.say("/hide").await.refuses("3 hidden codes");
    ada.fill(&form, "6732").await.refuses("3 hidden codes");
    bo.press(&first, "Play").await;
    bo.press(&second, "Play").await.says("still on this other");
    world.wait_minutes(DAY);
    let third = hide(&ada).await;
    bo.press(&third, "Play").await.says("Find the hidden code");
}

#[tokio::test]
async fn a_win_makes_one_challenge_on_a_fresh_secret() {
    let world = World::new().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| world.member(name));
    let won = ada.win(4).await;
    bo.press(&won, "Challenge").await.refuses("someone else's");
    world.next_secret("9801");
    let post = ada.press(&won, "Challenge").await.says("4 guesses");
    ada.press(&won, "Challenge").await.refuses("already");
    bo.press(&post, "Play").await.says("To beat: 4 guesses");
    bo.say("/guess 9801").await.says("That beats 4 guesses");
    ada.say("/newgame").await;
    assert!(ada.say("/giveup").await.control("Challenge").is_none());
}

#[tokio::test]
async fn blocks_resets_and_the_home_channel_apply() {
    let world = World::new().await;
    let boss = world.manager("Boss");
    let [mut ada, bo, cy, di] = ["Ada", "Bo", "Cy", "Di"].map(|name| world.member(name));
    let post = hide(&ada).await;
    for player in [&bo, &cy] {
        player.press(&post, "Play").await;
        player.solve(2).await;
    }
    boss.press(&boss.say("/inspect Bo").await, "Block").await;
    assert_eq!(
        ada.press(&post, "Results").await.rows(),
        ["#1 Cy · 2 guesses"]
    );
    boss.confirm("/resetscores Cy").await;
    ada.press(&post, "Results").await.says("Nobody finished");

    di.press(&post, "Play").await;
    boss.say("/resetgame Di").await.says("1 game");
    di.press(&post, "Play").await.says("reset this game");
    boss.say("/resetgame Ada")
        .await
        .says("Hidden codes closed: 1");
    di.press(&post, "Results").await.says("It has closed");
    let another = hide(&di).await;
    boss.press(&boss.say("/inspect Di").await, "Block").await;
    ada.press(&another, "Play").await.refuses("closed");

    boss.say("/settings channel:here").await;
    let form = ada.say("/hide").await;
    ada.channel = ChannelId(2);
    ada.say("/hide").await.refuses("Everyone needs to see");
    ada.fill(&form, "6732")
        .await
        .refuses("Everyone needs to see");
}

#[tokio::test]
async fn a_thousand_players_results_fit_and_show_the_askers_own() {
    let world = World::new().await;
    let post = hide(&world.member("Ada")).await;
    let last = world.member("Last");
    last.press(&post, "Play").await;
    last.solve(3).await;
    world
        .test
        .execute(
            "WITH RECURSIVE n (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM n WHERE n < 999)
         INSERT INTO players (place, player, name)
         SELECT id, n, '*_~|`*_~|`*_~|`*_~|`*_~|`*_~|`' FROM n, places;
         INSERT INTO games (id, place, player, state, kind, is_communal, in_hand, source, ended,
                            is_reviewable, is_unjudged, score, scored, result, struck)
         SELECT players.player, games.place, players.player, state, kind, 0, 0, source, ended,
                1, 0, '{\"hidden\":{\"guesses\":2}}', scored, result, 0
         FROM games, players WHERE players.player < 1000",
        )
        .await;
    let results = last.press(&post, "Results").await.says("1,000 players");
    assert_eq!(results.rows().last().unwrap(), "#1000 Last · 3 guesses");
}
