use insta::assert_snapshot;

use super::world::World;

#[tokio::test]
async fn the_guide_warns_at_no_cost_and_can_be_overruled() {
    let world = World::new().await;
    let ada = world.member("Ada");
    ada.say("/newgame guide").await;
    ada.say("/guess 0123").await;
    let warned = ada.say("/guess 4567").await;
    ada.press(&warned, "Guess anyway").await;
    assert_snapshot!(world.transcript());
    ada.press(&warned, "Guess anyway")
        .await
        .refuses("already guess 2");
    world
        .member("Eve")
        .press(&warned, "Guess anyway")
        .await
        .refuses("someone else's");

    let won = ada.say("/guess 6732").await.says("3 guesses! +200 points");
    let again = ada.press(&won, "Play again").await.says("guide is on");
    ada.say("/guess 0123").await;
    ada.fill(&ada.press(&again, "Guess").await, "4567")
        .await
        .refuses("can't be the secret");
}

#[tokio::test]
async fn on_the_keypad_a_second_enter_overrules_it_but_a_double_tap_does_not() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let board = ada.say("/newgame mastermind guide").await;
    let mut doubled = ada
        .tap(&board, "R R R R Enter P P P P Enter")
        .await
        .refuses("Enter again")
        .request;
    // However long it waited in line.
    world.wait_minutes(1);
    doubled.id.0 += 80_000;
    world.deliver(doubled, "Enter").await.refuses("Enter again");
    ada.tap(&board, "Erase O Enter")
        .await
        .refuses("can't be the secret");
    world.wait_minutes(1);
    assert!(ada.press(&board, "Enter").await.says("PPPO").is_in_place());
}

#[tokio::test]
async fn it_can_be_switched_in_the_middle_of_a_game() {
    let world = World::new().await;
    let ada = world.member("Ada");
    ada.say("/newgame").await;
    ada.say("/guess 0123").await;
    ada.say("/newgame guide:true")
        .await
        .says("guide is on, for")
        .says("0123");
    ada.say("/newgame").await;
    ada.say("/guess 4567").await.refuses("In clue 1");
    ada.say("/newgame guide:false").await.says("guide is off");
    ada.say("/guess 4567").await.says("2 4567");
}
