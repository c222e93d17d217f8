use futures_util::future::join_all;
use insta::assert_snapshot;

use super::world::{Member, SERVER, World};
use crate::app::{Input, Value};
use crate::game::{Person, Rules};

async fn duellists(world: &World) -> (Member<'_>, Member<'_>) {
    let ada = world.member("Ada");
    let bo = world.member("Bo");
    bo.press(&ada.say("/duel Bo").await, "Accept").await;
    (ada, bo)
}

#[tokio::test]
async fn a_duel_from_challenge_to_rematch() {
    let world = World::new().await;
    let [ada, bo, eve] = ["Ada", "Bo", "Eve"].map(|name| world.member(name));
    let challenge = ada.say("/duel Bo").await;
    eve.press(&challenge, "Accept")
        .await
        .refuses("someone else");
    let accepted = bo.press(&challenge, "Accept").await;
    bo.solve(2).await;
    ada.press(&accepted, "Play").await;
    let result = ada.solve(1).await;
    bo.press(&result, "Rematch").await;
    eve.say("/leaderboard by:duels").await;
    assert_snapshot!(world.transcript());
    eve.press(&result, "Rematch").await.refuses("not yours");
    ada.press(&result, "Rematch").await.says("Against Bo");
    ada.say("/stats")
        .await
        .says("Duels: 1 won · 0 drawn · 0 lost");
}

#[tokio::test]
async fn impossible_challenges_are_refused() {
    let world = World::new().await;
    let (ada, _) = duellists(&world).await;
    let [cy, di] = ["Cy", "Di"].map(|name| world.member(name));
    ada.say("/duel Cy").await.refuses("one at a time");
    cy.say("/duel Ada").await.refuses("is in a duel");
    cy.say("/duel Cy").await.refuses("yourself");
    let options = vec![(
        "opponent".into(),
        Value::Player(crate::app::Member {
            person: Person {
                is_bot: true,
                ..di.person.clone()
            },
            authority: di.authority,
        }),
    )];
    world
        .deliver(
            cy.request(Input::Command {
                name: "duel".into(),
                options,
            }),
            "",
        )
        .await
        .refuses("That bot");

    let challenge = cy.say("/duel Di").await;
    cy.say("/duel").await.refuses("still waiting");
    cy.press(&challenge, "Accept").await.refuses("your own");
    ada.press(&challenge, "Decline")
        .await
        .refuses("its own players");
    di.say("/duel").await.says("challenges anyone");
    di.press(&challenge, "Decline").await.says("declined");
    di.press(&challenge, "Accept").await.refuses("called off");
}

#[tokio::test]
async fn of_eight_who_accept_at_once_one_gets_the_duel() {
    let world = World::new().await;
    let challenge = world.member("Ada").say("/duel").await;
    let rivals: Vec<_> = (0..8)
        .map(|number| world.member(&format!("P{number}")))
        .collect();
    let replies = join_all(rivals.iter().map(|rival| rival.press(&challenge, "Accept"))).await;
    assert_eq!(
        replies
            .iter()
            .filter(|seen| seen.control("Guess").is_some())
            .count(),
        1
    );
}

#[tokio::test]
async fn two_who_finish_at_once_get_one_result() {
    let world = World::new().await;
    let (ada, bo) = duellists(&world).await;
    let replies = join_all([ada.solve(1), bo.solve(1)]).await;
    let [result] = &replies
        .into_iter()
        .filter(|seen| seen.follow_up().is_some())
        .collect::<Vec<_>>()[..]
    else {
        panic!()
    };
    assert_eq!(
        result
            .clone()
            .says("It's a draw")
            .follow_up()
            .unwrap()
            .pings
            .len(),
        2
    );
}

#[tokio::test]
async fn giving_up_forfeits_and_two_long_boards_fit() {
    let world = World::new().await;
    let (ada, bo) = duellists(&world).await;
    ada.solve(50).await;
    for code in 100..149 {
        bo.say(&format!(
            "/guess {:?}",
            Rules::CLASSIC.codes().nth(code).unwrap()
        ))
        .await;
    }
    bo.confirm("/giveup")
        .await
        .says("Ada wins!")
        .says("Bo gave up");
}

#[tokio::test]
async fn a_challenge_lapses_after_an_hour() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let bo = world.member("Bo");
    let challenge = ada.say("/duel").await;
    world.wait_minutes(60);
    bo.press(&challenge, "Accept").await.refuses("lapsed");
    let challenge = ada.say("/duel").await;
    world.wait_minutes(59);
    bo.press(&challenge, "Accept").await.says("Against Ada");
}

#[tokio::test]
async fn a_lapsed_duel_goes_to_its_finisher_and_each_player_hears_once() {
    let world = World::new().await;
    let (ada, bo) = duellists(&world).await;
    ada.solve(3).await;
    bo.say("/guess 0123").await;
    world.wait_minutes(24 * 60);
    assert_eq!(
        world.member("Eve").rows("by:duels").await,
        ["#1 Ada · 1", "#2 Bo · 0"]
    );
    let late = bo
        .say("/guess 6732")
        .await
        .says("You lost the duel")
        .says("Bo ran out of time");
    assert!(!late.follow_up().unwrap().private);
    assert!(
        ada.say("/duel")
            .await
            .says("You won the duel")
            .follow_up()
            .unwrap()
            .private
    );
    bo.say("/guess 6732").await.refuses("no game");
    ada.say("/duel").await.says("challenges anyone");
}

#[tokio::test]
async fn a_lapsed_duel_is_void_if_its_challenger_never_looked() {
    let world = World::new().await;
    let (ada, bo) = duellists(&world).await;
    bo.solve(1).await;
    world.wait_minutes(24 * 60);
    assert!(
        bo.say("/duel")
            .await
            .says("nobody won")
            .follow_up()
            .is_none()
    );
    assert_eq!(ada.rows("by:duels").await, [""; 0]);
    ada.press(&bo.say("/duel Ada").await, "Accept")
        .await
        .says("Against Bo");
}

#[tokio::test]
async fn no_guess_that_was_meant_for_a_duel_lands_on_a_public_board() {
    let world = World::new().await;
    world.member("Cy").say("/team").await;
    let (ada, bo) = duellists(&world).await;
    ada.say("/guess 0123").await.says("Against Bo");
    bo.confirm("/giveup").await;
    let late = ada.say("/guess 4567").await.says("You won the duel");
    assert!(late.first().private && late.follow_up().is_none());
    ada.say("/guess 4567").await.says("Team");
}

#[tokio::test]
async fn accepting_a_new_duel_tells_the_result_of_a_lapsed_one() {
    let world = World::new().await;
    let (ada, bo) = duellists(&world).await;
    ada.solve(2).await;
    ada.say("/guess 0123").await.refuses("finished your side");
    bo.say("/guess 0123").await;
    world.wait_minutes(24 * 60);
    ada.press(&world.member("Cy").say("/duel").await, "Accept")
        .await
        .says("Against Cy")
        .says("Ada wins!");
}

#[tokio::test]
async fn a_lapsed_duel_counts_on_the_day_that_it_fell_due_whoever_settles_it() {
    for is_scheduled in [true, false] {
        let world = World::new().await;
        let (ada, bo) = duellists(&world).await;
        ada.solve(2).await;
        bo.say("/guess 0123").await;
        world.wait_minutes(40 * 24 * 60);
        if is_scheduled {
            assert_eq!(
                world
                    .test
                    .store
                    .places_with_games_due(world.now())
                    .await
                    .unwrap(),
                [SERVER]
            );
            world.app.services.settle(SERVER).await.unwrap();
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
        assert_eq!(ada.rows("by:duels").await, ["#1 Ada · 1", "#2 Bo · 0"]);
        assert_eq!(ada.rows("by:duels month").await, [""; 0]);
        world.assert_totals_match_games().await;
    }
}

#[tokio::test]
async fn a_review_is_of_the_game_finished_last_and_not_the_duel_decided_last() {
    let world = World::new().await;
    let (ada, bo) = duellists(&world).await;
    bo.solve(2).await;
    bo.win(2).await;
    ada.confirm("/giveup").await.says("Bo wins!");
    bo.say("/review").await.says("Review · Solo");
}

#[tokio::test]
async fn the_fullest_result_stays_within_what_a_client_will_format() {
    for names in [
        ["Ada".to_owned(), "Bo".into()],
        ["🎈".repeat(32), "🇳🇴".repeat(16)],
    ] {
        let world = World::new().await;
        let rules = Rules::MASTERMIND;
        let players = names.map(|name| world.member(&name));
        players[1]
            .press(&players[0].say("/duel mastermind").await, "Accept")
            .await;
        for code in rules.codes().take(47) {
            join_all(
                players
                    .iter()
                    .map(async |player| player.say(&format!("/guess {}", rules.spell(code))).await),
            )
            .await;
        }
        players[0].say("/guess RGGB").await;
        players[1]
            .say("/guess PPPP")
            .await
            .says(&format!("{} wins!", players[0].person.name));
    }
}

#[tokio::test]
async fn finishing_ones_side_frees_a_player_and_the_duel_still_ends_properly() {
    for ending in ["guess", "delete", "reset"] {
        let world = World::new().await;
        let (ada, bo) = duellists(&world).await;
        ada.solve(2).await;
        world
            .member("Cy")
            .press(&ada.say("/duel Cy").await, "Accept")
            .await;
        ada.say("/duel").await.says("Against Cy");
        match ending {
            "guess" => assert_eq!(
                bo.solve(2)
                    .await
                    .says("It's a draw")
                    .follow_up()
                    .unwrap()
                    .pings
                    .len(),
                2
            ),
            "reset" => drop(
                world
                    .manager("Mo")
                    .say("/resetgame Ada")
                    .await
                    .says("2 games"),
            ),
            _ => {
                ada.press(
                    &ada.press(&ada.say("/privacy").await, "Delete").await,
                    "Confirm",
                )
                .await;
                bo.say("/duel").await.says("You won");
                continue;
            }
        }
        ada.say("/duel").await.says("Cy");
        world.assert_totals_match_games().await;
    }
}

#[tokio::test]
async fn a_challenger_pings_the_same_player_once_in_ten_minutes() {
    let world = World::new().await;
    let ada = world.member("Ada");
    for (wait, opponent, is_pinged) in [
        (0, "Bo", true),
        (6, "Bo", false),
        (0, "Cy", true),
        (4, "Bo", true),
    ] {
        world.wait_minutes(wait);
        let challenge = ada
            .say(&format!("/duel {opponent}"))
            .await
            .says("challenges");
        assert_eq!(!challenge.first().pings.is_empty(), is_pinged);
        ada.press(&challenge, "Decline").await;
    }
}
