//! What every board does: stay current, stay readable, stay kind, and take the guess that was meant
//! for it.

use insta::assert_snapshot;

use super::world::World;
use crate::game::Rules;

#[tokio::test]
async fn a_board_asks_in_place_and_is_never_left_stale() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let eve = world.member("Eve");
    for (start, ending) in [("/newgame", "Given up"), ("/daily", "Not solved")] {
        let board = ada.say(start).await;
        let asked = ada.press(&board, "Give up").await;
        assert!(asked.is_in_place() && asked.controls().count() == 2);
        eve.press(&asked, "Confirm").await.refuses("someone else's");
        eve.press(&asked, "Cancel").await.refuses("someone else's");
        let kept = ada.press(&asked, "Cancel").await;
        assert!(kept.is_in_place() && kept.control("Guess").is_some());
        assert!(
            ada.press(&asked, "Confirm")
                .await
                .says(ending)
                .is_in_place()
        );
        for label in ["Guess", "Give up", "Keypad"] {
            assert!(ada.press(&board, label).await.says(ending).is_in_place());
        }
    }
    let shared = ada.press(&ada.say("/team").await, "Give up").await;
    assert!(shared.first().private && !shared.is_in_place());
}

#[tokio::test]
async fn a_game_with_no_guess_gives_way_to_other_options() {
    let world = World::new().await;
    let ada = world.member("Ada");
    ada.say("/newgame mastermind").await;
    ada.say("/newgame")
        .await
        .says("already have")
        .says("Mastermind");
    ada.say("/newgame mastermind").await.says("already have");
    ada.say("/newgame guide")
        .await
        .says("guide is on, for")
        .says("Mastermind");
    ada.say("/newgame private").await;
    assert!(
        ada.say("/newgame plusminus")
            .await
            .says("Plusminus")
            .first()
            .private
    );
    assert!(!ada.say("/guess 0000").await.text().contains("nothing"));
    assert!(
        !ada.say("/newgame mastermind guide")
            .await
            .says("already have")
            .text()
            .contains("guide")
    );
    ada.say("/newgame classic")
        .await
        .says("already have")
        .says("Plusminus");
    ada.say("/guess 6732").await.says("first win");
    ada.say("/stats").await.says("1 game · 1 win");
    ada.say("/daily").await;
    ada.solve(1).await.says("first daily");
}

#[tokio::test]
async fn nothing_is_ever_said_to_pay_zero() {
    let world = World::new().await;
    let ada = world.member("Ada");
    ada.say("/newgame").await;
    for wrong in Rules::CLASSIC.codes().take(11) {
        let board = ada.say(&format!("/guess {wrong:?}")).await;
        ada.press(&ada.press(&board, "Hint").await, "Confirm").await;
    }
    ada.say("/guess 6732")
        .await
        .says("first win")
        .says("within 10 guesses");
    ada.say("/stats").await;
    assert!(!ada.win(12).await.text().contains("first win"));
    let said = world.transcript();
    assert!(
        !said.contains(" 0 points") && !said.contains("*0 points") && !said.contains("+0"),
        "{said}"
    );

    for start in ["/daily", "/team", "/newgame 6"] {
        ada.say(start).await;
        ada.say(if start.ends_with('6') {
            "/guess 012345"
        } else {
            "/guess 0123"
        })
        .await;
        assert_eq!(
            world.transcript().matches("pays no points").count(),
            1,
            "{start}"
        );
    }
}

#[tokio::test]
async fn a_long_team_game_keeps_every_number_feedback_and_name() {
    for rules in [Rules::CLASSIC, Rules::PLUSMINUS, Rules::MASTERMIND] {
        let world = World::new().await;
        let names = ["Ada", "```Bo```", &"👨‍👩‍👧".repeat(6), "שלום"].map(|name| world.member(name));
        names[0].say(&format!("/team {rules}")).await;
        for (wrong, member) in rules.codes().take(50).zip(names.iter().cycle()) {
            world.transcript();
            member.say(&format!("/guess {}", rules.spell(wrong))).await;
        }
        let board = world.transcript();
        let rows: Vec<_> = board.rsplit("```").nth(1).unwrap().trim().lines().collect();
        assert!(
            rows.len() == 50 && rows[48].starts_with("49 ") && rows[48].ends_with("  Ada"),
            "{board}"
        );
        if rules == Rules::PLUSMINUS {
            assert_snapshot!(rows[..6].join("\n"));
        }
    }
}

#[tokio::test]
async fn a_guess_that_could_mean_two_games_asks_and_spends_nothing() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let bo = world.member("Bo");
    ada.say("/daily").await;
    bo.say("/team").await;
    world.wait_minutes(9);
    ada.say("/guess 0123").await.says("Daily");
    world.wait_minutes(10);
    ada.say("/guess 012").await.refuses("needs 4");
    let asked = ada.say("/guess 4567").await.refuses("Which game");
    let played = ada.press(&asked, "Team game").await.says("1 4567");
    assert!(!played.first().private && !played.is_in_place());
    ada.press(&asked, "Daily").await.refuses("has been used");
    ada.say("/guess 4568").await.says("Team");
    assert!(!ada.say("/daily").await.text().contains("4567"));

    bo.confirm("/giveup").await;
    world.wait_minutes(10);
    ada.say("/guess 0124").await.says("Daily");
    bo.press(&ada.say("/duel").await, "Accept").await;
    world.wait_minutes(10);
    let asked = ada.say("/guess 0125").await.refuses("Which game");
    assert!(ada.press(&asked, "Duel").await.says("1 0125").is_in_place());
}

#[tokio::test]
async fn each_guess_has_a_form_of_its_own() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let board = ada.say("/newgame").await;
    let first = ada.fill(&ada.press(&board, "Guess").await, "0123").await;
    let second = ada.fill(&ada.press(&board, "Guess").await, "0123").await;
    assert_ne!(first.request.input, second.request.input);
}
