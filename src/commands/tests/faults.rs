//! Damage and failures stay with the request that met them.

use futures_util::future::join_all;

use super::world::{Member, World};
use crate::app::Status;
use crate::game::{GuildId, Place};
use crate::terminal;

async fn status(world: &World, member: &Member<'_>, line: &str) -> Status {
    world.app.handle(member.request(terminal::command(&world.app.commands, line).unwrap())).await.status
}

#[tokio::test]
async fn a_damaged_game_fails_its_own_players_moves_and_nobody_elses() {
    let world = World::new().await;
    let (ada, mut others) = (world.member("Ada"), Vec::from_iter((0..20).map(|it| world.member(&format!("P{it}")))));
    ada.say("/newgame").await;
    world.test.execute("UPDATE games SET guesses = '0 1 2 3'").await;
    others.iter_mut().for_each(|other| other.place = Place::Server(GuildId(999)));
    let failing = async {
        for _ in 0..20 {
            assert_eq!(status(&world, &ada, "/guess 6732").await, Status::Error);
        }
    };
    let ((), wins) = tokio::join!(failing, join_all(others.iter().map(|other| other.win(4))));
    wins.into_iter().for_each(|win| drop(win.says("+100 points")));

    ada.say("/leaderboard").await.says("Nobody is listed");
    ada.press(&ada.press_id("delete", None, true, "").await, "Confirm").await.says("Your data is deleted");
    ada.win(1).await.says("+1,000 points");
}

#[tokio::test]
async fn a_damaged_duel_that_falls_due_holds_up_nobody_in_its_place() {
    let world = World::new().await;
    world.member("Bo").press(&world.member("Ada").say("/duel").await, "Accept").await;
    world.test.execute("UPDATE games SET secret = 'oops'").await;
    world.wait_minutes(24 * 60);
    world.member("Cy").win(1).await.says("+1,000 points");
    assert_eq!(world.test.store.places_with_games_due(world.now()).await.unwrap(), []);
}

#[tokio::test]
async fn a_refusal_takes_back_what_was_written_before_it() {
    let world = World::new().await;
    let (ada, boss) = (world.member("Ada"), world.manager("Boss"));
    let asked = boss.say("/resetscores").await;
    world.manager("Other").press(&asked, "Confirm").await.refuses("someone else");
    boss.press(&asked, "Confirm").await.says("reset the scores of everyone");
    ada.say("/guess 0123").await.refuses("no game");
    assert_eq!(world.test.tables_holding(ada.person.id).await, [""; 0]);
}
