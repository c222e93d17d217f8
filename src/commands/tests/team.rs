use futures_util::future::join_all;
use insta::assert_snapshot;

use super::world::World;
use crate::game::{ChannelId, Rules};

#[tokio::test]
async fn a_team_shares_one_board_in_one_channel() {
    let world = World::new().await;
    let [ada, bo, mut eve] = ["Ada", "Bo", "Eve"].map(|name| world.member(name));
    let board = ada.say("/team").await;
    bo.fill(&bo.press(&board, "Guess").await, "0123").await;
    eve.say("/giveup").await.refuses("whoever started");
    eve.channel = ChannelId(6);
    eve.say("/guess 4567").await.refuses("no game");
    ada.say("/guess 6732").await;
    assert_snapshot!(world.transcript());
    bo.say("/review").await.says("Review · Team");
}

#[tokio::test]
async fn a_moderator_may_end_a_team_game_on_the_record() {
    let world = World::new().await;
    world.member("Ada").say("/team").await;
    let boss = world.manager("Boss");
    assert!(
        !boss
            .confirm("/giveup")
            .await
            .says("The secret was 6732")
            .first()
            .private
    );
    boss.say("/settings").await.says("Boss ended a team game");
}

#[tokio::test]
async fn teammates_who_guess_at_once_both_count_in_order() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let bo = world.member("Bo");
    ada.say("/team").await;
    let boards = join_all([ada.say("/guess 0123"), bo.say("/guess 4567")]).await;
    let mut rows: Vec<_> = boards
        .iter()
        .map(|seen| seen.text().matches('🐂').count())
        .collect();
    rows.sort();
    assert_eq!(rows, [1, 2]);
    ada.say("/team").await.says("· Ada").says("· Bo");
}

#[tokio::test]
async fn the_longest_names_fit_the_longest_game() {
    let world = World::new().await;
    let member = world.member(&"*".repeat(32));
    member.say("/team mastermind").await;
    let rules = Rules::MASTERMIND;
    for code in rules.codes().take(49) {
        member.say(&format!("/guess {}", rules.spell(code))).await;
    }
    member.say("/guess RGGB").await.says("Solved in 50 guesses");
}

#[tokio::test]
async fn a_guess_goes_to_the_game_last_opened_and_the_board_says_how_to_switch() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let bo = world.member("Bo");
    ada.say("/newgame").await;
    bo.say("/team").await;
    bo.press(&ada.say("/duel").await, "Accept").await;
    ada.say("/guess 0123").await.says("Solo · Classic");
    ada.say("/daily").await;
    world.transcript();
    let daily = ada.say("/guess 0123").await;
    ada.say("/guess 0123").await;
    ada.say("/hint").await;
    assert_snapshot!(world.transcript());

    ada.press(&daily, "Open team").await;
    for next in ["Team", "Daily", "Solo", "Duel"] {
        ada.say("/guess 6732")
            .await
            .says(&format!("{next} "))
            .says("Solved");
    }
}
