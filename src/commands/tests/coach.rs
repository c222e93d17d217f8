use insta::assert_snapshot;

use super::world::{Member, Seen, World};
use crate::game::{Feedback, Rules};
use crate::locales::Language;
use crate::views::Attachment;

#[tokio::test]
async fn a_hint_costs_one_step_once_and_only_for_the_position_asked_about() {
    let world = World::new().await;
    let ada = world.member("Ada");
    ada.say("/hint").await.refuses("no game");
    ada.say("/newgame").await;
    world.transcript();
    ada.say("/hint").await;
    let board = ada.say("/guess 0123").await;
    let asked = ada.press(&board, "Hint").await;
    ada.press(&asked, "Confirm").await;
    ada.say("/hint").await;
    assert_snapshot!(world.transcript());
    ada.say("/guess 4567").await;
    ada.press(&asked, "Confirm")
        .await
        .says("moved on")
        .says("2 4567");
    ada.say("/guess 6732")
        .await
        .says("3 guesses and 1 hint! +100 points");

    ada.say("/newgame 6").await;
    ada.say("/hint")
        .await
        .refuses("no hints in a practice game");
}

#[tokio::test]
async fn a_review_gives_its_verdict_each_guess_and_one_lesson() {
    let world = World::new().await;
    let ada = world.member("Ada");
    ada.say("/review").await.refuses("no finished game");
    for line in [
        "/newgame",
        "/guess 0123",
        "/guess 4567",
        "/guess 0189",
        "/guess 6723",
    ] {
        ada.say(line).await;
    }
    let won = ada.say("/guess 6732").await;
    world.transcript();
    let review = ada.say("/review").await;
    assert_snapshot!(world.transcript());
    assert_eq!(ada.press(&won, "Review").await.response, review.response);
}

#[tokio::test]
async fn statistics_come_with_a_chart() {
    let world = World::new().await;
    let ada = world.member("Ada");
    for guesses in [4, 5, 5] {
        ada.win(guesses).await;
    }
    for line in ["/newgame", "/guess 0123", "/giveup"] {
        ada.say(line).await;
    }
    world.transcript();
    let stats = world.member("Bo").say("/stats Ada").await;
    ada.say("/stats plusminus").await;
    assert_snapshot!(world.transcript());
    let Some(Attachment::Chart(chart)) = &stats.first().attachment else {
        panic!("no chart")
    };
    let spread = chart.spread.as_ref().unwrap();
    assert_eq!(
        spread.player,
        [0.0, 0.0, 0.0, 0.25, 0.5, 0.0, 0.0, 0.0, 0.0, 0.0, 0.25]
    );
    assert!(
        (spread.best.iter().sum::<f64>() - 1.0).abs() < 1e-9
            && Language::ENGLISH
                .plain_line(&chart.alt)
                .contains("5: 2 games")
    );
}

/// Answers the bot's guesses truthfully, until it has only one code left.
async fn answer_for(member: &Member<'_>, rules: Rules, secret: &str) -> Seen {
    let mut seen = member.say(&format!("/botguess {rules}")).await;
    while !seen.text().contains("Nothing else fits") {
        let guess = rules
            .read(&seen.text().split_once("My guess: ").unwrap().1[..4])
            .unwrap();
        let Feedback { exact, near } = rules.score(rules.read(secret).unwrap(), guess);
        let label = if rules == Rules::PLUSMINUS {
            format!("{exact}+ {near}-")
        } else {
            format!("{exact}B {near}C")
        };
        seen = member.press(&seen, &label).await;
    }
    seen
}

#[tokio::test]
async fn the_bot_finds_a_code_or_the_answer_that_was_mistaken() {
    let world = World::new().await;
    let ada = world.member("Ada");
    answer_for(&ada, Rules::PLUSMINUS, "9099")
        .await
        .says("My guess: 9099");
    answer_for(&ada, Rules::MASTERMIND, "PBPO")
        .await
        .says("My guess: PBPO");
    let last = answer_for(&ada, Rules::CLASSIC, "9157").await;
    ada.press(&last, "4B 0C").await.says("Found it");
    world
        .member("Eve")
        .press(&last, "Wrong code")
        .await
        .refuses("someone else's");

    let form = ada.press(&last, "Wrong code").await;
    ada.fill(&form, "9157")
        .await
        .refuses("Every answer so far is right");
    ada.fill(&form, "1957")
        .await
        .says("Answer 1 was mistaken: 0123 has 0 bulls, 1 cow, not 1 bull, 0 cows.");
    ada.say("/botguess secret:9157").await.says("Found it");
    ada.say("/botguess secret:9999")
        .await
        .refuses("9 is repeated");

    ada.say("/daily").await;
    ada.say("/botguess").await.refuses("free hints");
    ada.press(&last, "4B 0C").await.refuses("free hints");
}

#[tokio::test]
async fn the_lesson_fits_what_went_wrong() {
    let world = World::new().await;
    let ada = world.member("Ada");
    for (guesses, lesson) in [
        ("0123", "Skill begins with the second"),
        ("0189 1098", "Guess 2 taught you nothing"),
    ] {
        ada.say("/newgame").await;
        for guess in guesses.split(' ') {
            ada.say(&format!("/guess {guess}")).await;
        }
        ada.say("/giveup").await;
        ada.say("/review").await.says(lesson);
    }
}

#[tokio::test]
async fn a_beginners_review_stops_scolding_after_three() {
    let world = World::new().await;
    let ada = world.member("Ada");
    ada.win(11).await;
    world.transcript();
    assert_eq!(
        ada.say("/review")
            .await
            .text()
            .matches(" would save ")
            .count(),
        3 + 1,
        "and once in the key"
    );
    assert_snapshot!(world.transcript());
}
