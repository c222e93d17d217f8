//! `/puzzle`. The world's secret is 6732 here too.

use insta::assert_snapshot;

use super::world::{Member, World};
use crate::game::{ChannelId, Place};
use crate::views::Attachment;

async fn rating(member: &Member<'_>) -> i64 {
    let stats = member.say("/stats").await.text();
    let (_, rating) = stats.split_once("Puzzle rating: ").unwrap();
    rating.split(' ').next().unwrap().parse().unwrap()
}

#[tokio::test]
async fn a_puzzle_from_its_clues_to_its_solution() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let board = ada.say("/puzzle").await;
    let asked = ada.press(&board, "Hint").await;
    let helped = ada.press(&asked, "Confirm").await;
    ada.press(&helped, "Next step").await;
    ada.say("/guess 6723").await;
    let solved = ada.say("/guess 6732").await;
    ada.press(&solved, "Why?").await;
    assert_snapshot!(world.transcript());
}

#[tokio::test]
async fn only_a_first_answer_with_no_hint_raises_the_rating() {
    let world = World::new().await;
    let [ada, bo, cy, di] = ["Ada", "Bo", "Cy", "Di"].map(|name| world.member(name));
    for player in [&ada, &bo, &cy, &di] {
        player.say("/puzzle").await.says("Medium");
    }
    ada.say("/guess 6732")
        .await
        .says("Puzzle rating: 1675 (+175)");
    bo.say("/hint").await.says("counts as lost");
    bo.say("/stats").await.says("no statistics");
    bo.confirm("/hint").await;
    cy.say("/guess 0123").await.says("If the secret were");
    di.confirm("/giveup")
        .await
        .says("Puzzle rating: 1325 (−175)");
    // At once, so that walking away spares nothing.
    assert_eq!([rating(&bo).await, rating(&cy).await], [1325; 2]);
    for player in [&bo, &cy] {
        player.say("/guess 6732").await.says("Solved");
        assert_eq!(rating(player).await, 1325);
    }
    assert_eq!(ada.rows("").await, [""; 0]);
    world.assert_totals_match_games().await;
    world.test.assert_columns_follow_from_states().await;
}

#[tokio::test]
async fn the_level_follows_the_rating_and_five_puzzles_are_ranked() {
    let world = World::new().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| world.member(name));
    for played in 0..5 {
        assert_eq!(world.member("Cy").rows("by:puzzles").await, [""; 0]);
        let levels = if played < 2 {
            ["Medium"; 2]
        } else {
            ["Hard", "Easy"]
        };
        ada.say("/puzzle").await.says(levels[0]);
        ada.say("/guess 6732").await;
        bo.say("/puzzle").await.says(levels[1]);
        bo.confirm("/giveup").await;
    }
    let rows = [
        format!("#1 Ada · {}", rating(&ada).await),
        format!("#2 Bo · {}", rating(&bo).await),
    ];
    assert_eq!(bo.rows("by:puzzles").await, rows);
}

#[tokio::test]
async fn a_chosen_level_is_unrated_and_stays_for_the_next() {
    let world = World::new().await;
    let mut ada = world.member("Ada");
    ada.place = Place::Chat(ChannelId(5));
    ada.say("/puzzle easy baseball").await.says("not rated");
    ada.say("/puzzle hard five")
        .await
        .says("You have a puzzle going")
        .says("Baseball · Easy");
    let solved = ada.say("/guess 673").await;
    ada.press(&solved, "Next puzzle")
        .await
        .says("Baseball · Easy")
        .says("not rated");
    ada.say("/stats").await.refuses("no statistics");
}

#[tokio::test]
async fn the_third_wrong_answer_ends_it_and_nothing_is_explained_before() {
    let world = World::new().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| world.member(name));
    let board = ada.say("/puzzle easy").await;
    let why = board.control("Guess").unwrap().1.id.replace("guess", "why") + ":2";
    ada.press_id(&why, None, true, "forged")
        .await
        .refuses("finished");
    bo.press(&board, "Hint").await.refuses("someone else's");
    ada.say("/guess 6723").await.says("2 guesses left");
    ada.say("/guess 6723").await.refuses("already");
    ada.say("/guess 7632").await.says("1 guess left");
    let lost = ada.say("/guess 7623").await.says("The secret was 6732");
    assert!(lost.control("Review").is_none());
    ada.say("/review").await.refuses("no finished game");
    bo.press(&lost, "Why?").await.refuses("someone else's");
    ada.press(&lost, "Why?").await.says("So the code is 6732");
    ada.press(&board, "Hint").await.says("Out of guesses");
}

#[tokio::test]
async fn hints_run_through_the_solution_to_the_code() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let mut hint = ada
        .press(&ada.say("/puzzle easy three").await, "Hint")
        .await;
    let mut steps = 0;
    while hint.control("Next step").is_some() {
        steps += 1;
        hint = ada
            .press(&hint.says(&format!("({steps}) ")), "Next step")
            .await;
    }
    assert!(steps >= 3);
    hint.says("So the code is 673");
}

#[tokio::test]
async fn a_puzzle_is_exported_reset_and_deleted_like_any_game() {
    let world = World::new().await;
    let [ada, boss] = [world.member("Ada"), world.manager("Boss")];
    ada.say("/puzzle").await;
    ada.confirm("/hint").await;
    let export = ada.press(&ada.say("/privacy").await, "Export").await;
    let file = export.messages().find_map(|it| it.attachment.clone());
    let Some(Attachment::File { bytes, .. }) = file else {
        panic!("no file");
    };
    let json: serde_json::Value = serde_json::from_slice(&bytes).unwrap();
    let game = &json["servers"][0]["games"][0];
    assert_eq!(
        (&game["kind"], &game["puzzle"]["hints"]),
        (&"puzzle".into(), &1.into())
    );
    assert!(game["secret"].is_null() && game["puzzle"]["clues"][1]["bulls"].is_number());

    boss.say("/resetgame Ada").await;
    ada.say("/stats").await.refuses("no statistics");
    ada.say("/puzzle").await.says("Rated");
    let asked = ada.press(&ada.say("/privacy").await, "Delete").await;
    ada.press(&asked, "Confirm").await;
    assert_eq!(world.test.count("games").await, 0);
}

#[tokio::test]
async fn a_guess_after_another_games_end_does_not_lose_a_rated_puzzle() {
    let world = World::new().await;
    let ada = world.member("Ada");
    for said in ["/puzzle", "/newgame", "/guess 6732"] {
        ada.say(said).await;
    }
    ada.say("/guess 9871")
        .await
        .says("this puzzle is still open");
    ada.say("/guess 6732").await.says("Puzzle rating: 1675");
}
