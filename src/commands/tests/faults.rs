//! Damage and failures stay with the request that met them.

use futures_util::future::join_all;

use super::world::World;
use crate::app::{Call, Command, Reply, Status, plain};
use crate::game::Authority;
use crate::views::help::Topic;
use crate::views::{Message, say};

#[tokio::test]
async fn a_damaged_game_is_named_to_its_player_and_stops_no_other() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let others = Vec::from_iter((0..20).map(|it| world.member(&format!("P{it}"))));
    ada.say("/newgame").await;
    world.member("Bo").say("/team").await;
    world
        .test
        .execute(r#"UPDATE games SET state = REPLACE(state, '"guesses":"', '"guesses":"0 1')"#)
        .await;
    let refused = async {
        for _ in 0..20 {
            ada.say("/guess 6732").await.refuses("damaged");
        }
    };
    let ((), wins) = tokio::join!(refused, join_all(others.iter().map(|other| other.win(4))));
    wins.into_iter()
        .for_each(|win| drop(win.says("+100 points")));

    let boss = world.manager("Boss");
    boss.press(&boss.say("/resetgame").await, "Confirm")
        .await
        .says("Boss");
    ada.press_id("export", None, true, "").await.says("Here is");
    ada.win(1).await.says("+1,000 points");
    ada.say("/team").await;
    ada.solve(1).await;
    ada.press(&ada.press_id("delete", None, true, "").await, "Confirm")
        .await
        .says("Your data is deleted");
}

#[tokio::test]
async fn a_duel_with_one_side_damaged_is_void_and_frees_both_players() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let bo = world.member("Bo");
    bo.press(&ada.say("/duel").await, "Accept").await;
    world
        .test
        .execute(&format!(
            "UPDATE games SET state = 'oops' WHERE player = {}",
            ada.person.id
        ))
        .await;
    world.wait_minutes(24 * 60);
    bo.say("/guess 0123").await.says("already over");
    ada.press(&bo.say("/duel").await, "Accept").await;
    ada.solve(1).await;
    bo.say("/giveup").await.says("Give up");
}

#[tokio::test]
async fn a_handler_that_loads_nothing_is_still_held_to_its_authority() {
    let mut world = World::new().await;
    let handler = plain(async |_: Call, (): ()| Ok(Reply::send(Message::advice(say!("too-busy")))));
    world.app.commands.push(Command::new(
        "moo",
        say!("help-about"),
        Topic::Server,
        handler.only_for(Authority::Manager),
    ));
    world
        .member("Ada")
        .say("/moo")
        .await
        .refuses("Manage Server");
    assert_eq!(world.manager("Boss").say("/moo").await.status, Status::Ok);
}

#[tokio::test]
async fn a_damaged_duel_that_falls_due_holds_up_nobody_in_its_place() {
    let world = World::new().await;
    world
        .member("Bo")
        .press(&world.member("Ada").say("/duel").await, "Accept")
        .await;
    world.test.execute("UPDATE games SET state = 'oops'").await;
    world.wait_minutes(24 * 60);
    world.member("Cy").win(1).await.says("+1,000 points");
    assert_eq!(
        world
            .test
            .store
            .places_with_games_due(world.now())
            .await
            .unwrap(),
        []
    );
}

#[tokio::test]
async fn a_refusal_takes_back_what_was_written_before_it() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let boss = world.manager("Boss");
    let asked = boss.say("/resetscores").await;
    world
        .manager("Other")
        .press(&asked, "Confirm")
        .await
        .refuses("someone else");
    boss.press(&asked, "Confirm")
        .await
        .says("reset the scores of everyone");
    ada.say("/guess 0123").await.refuses("no game");
    assert_eq!(world.test.tables_holding(ada.person.id).await, [""; 0]);
}

#[tokio::test]
async fn a_damaged_score_counts_for_nothing_and_stops_nothing() {
    let world = World::new().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| world.manager(name));
    ada.win(2).await;
    for _ in 0..2 {
        world
            .test
            .execute("UPDATE games SET score = 'x' WHERE pair IS NOT NULL")
            .await;
        bo.press(&ada.say("/duel Bo").await, "Accept").await;
        bo.say("/guess 0123").await;
        bo.confirm("/giveup").await.says("Ada wins!");
    }
    ada.say("/stats").await.says("Duels: 1 won");
    bo.say("/settings timezone:Oslo").await;
    assert_eq!(ada.rows("by:duels").await[0], "#1 Ada · 1");
}
