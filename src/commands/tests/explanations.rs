//! Hints and reviews that teach.

use insta::assert_snapshot;

use super::world::{Member, Seen, World};
use crate::game::{ChannelId, Mode};

async fn guess_all(member: &Member<'_>, guesses: &str) -> Seen {
    let mut last = None;
    for guess in guesses.split(' ') {
        last = Some(member.say(&format!("/guess {guess}")).await);
    }
    last.unwrap()
}

fn best_guess(hint: &Seen) -> String {
    let text = hint.text();
    let (_, hidden) = text.split_once("Best guess: ||").unwrap();
    hidden.split_once("||").unwrap().0.into()
}

#[tokio::test]
async fn a_hint_leads_with_what_the_notes_lack_and_flags_a_wrong_one() {
    let world = World::new().await;
    let ada = world.member("Ada");
    world.next_secret("042");
    let board = ada.press(&ada.say("/newgame three").await, "Keypad").await;
    guess_all(&ada, "682 614 738").await;
    ada.say("/hint").await.says("7 and 8 are out");
    ada.tap(&board, "Notes 3 7 8 2 Notes").await;
    guess_all(&ada, "206").await;
    world.transcript();
    ada.say("/hint").await;
    assert_snapshot!(world.transcript());
}

#[tokio::test]
async fn the_guide_lets_the_hints_guess_through_and_no_other() {
    let world = World::new().await;
    let ada = world.member("Ada");
    world.next_secret("0129");
    ada.say("/newgame guide").await;
    ada.say("/guess 0123").await;
    let hint = ada.say("/hint").await.says("can't be the secret, but");
    ada.say("/guess 9876").await.refuses("can't be the secret");
    let advised = format!("/guess {}", best_guess(&hint));
    ada.say(&advised).await.says("Bulls");
}

#[tokio::test]
async fn a_game_played_from_hints_has_no_skill() {
    let world = World::new().await;
    let ada = world.member("Ada");
    for mode in ["classic", "mastermind"] {
        ada.say(&format!("/newgame {mode}")).await;
        loop {
            let guess = best_guess(&ada.say("/hint").await);
            if guess_all(&ada, &guess).await.text().contains("Solved") {
                break;
            }
        }
        let review = ada.say("/review").await.says("No Skill to judge");
        assert!(review.control("Why?").is_none());
    }

    // Only the guess that followed the hint is left out.
    ada.say("/newgame").await;
    guess_all(&ada, "0123 3210").await;
    let guess = best_guess(&ada.say("/hint").await);
    guess_all(&ada, &guess).await;
    ada.say("/giveup").await;
    let with_hint = ada.say("/review").await.says("after a hint").text();
    ada.say("/newgame").await;
    guess_all(&ada, "0123 3210").await;
    ada.say("/giveup").await;
    let skill = |review: &str| {
        let (before, _) = review.split_once(" · Luck").unwrap();
        before.rsplit(' ').next().unwrap().to_owned()
    };
    assert_eq!(skill(&with_hint), skill(&ada.say("/review").await.text()));
}

#[tokio::test]
async fn a_review_is_private_says_why_and_can_be_retried_or_shared() {
    let world = World::new().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| world.member(name));
    world.next_secret("3861");
    ada.say("/newgame").await;
    let won = guess_all(&ada, "1234 5678 2853 2546 9815 5870 3892 3841 3861").await;
    world.transcript();
    let review = ada.press(&won, "Review").await;
    ada.press(&review, "Why?").await;
    let retry = ada.press(&review, "Retry").await;
    assert_snapshot!(world.transcript());
    assert!(review.first().private && retry.first().private);

    let shared = ada.press(&review, "Share").await;
    assert!(!shared.first().private && shared.controls().next().is_none());
    assert!(bo.press(&won, "Review").await.control("Share").is_none());
    bo.press(&review, "Share")
        .await
        .refuses("Only your own game");
    ada.say("/giveup").await;
    ada.say("/review").await.says("Solo");
    assert!(!ada.say("/stats").await.text().contains("Puzzle"));
}

#[tokio::test]
async fn why_compares_how_two_guesses_split_the_codes() {
    let world = World::new().await;
    let ada = world.member("Ada");
    ada.say("/newgame").await;
    guess_all(&ada, "0145 8923 8932 7632 6732").await;
    let review = ada.say("/review").await;
    world.transcript();
    ada.press(&review, "Why?").await;
    assert_snapshot!(world.transcript());
}

#[tokio::test]
async fn a_review_never_reaches_those_who_can_still_play_its_secret() {
    let world = World::new().await;
    let [mut ada, bo] = ["Ada", "Bo"].map(|name| world.manager(name));
    ada.say("/daily").await;
    ada.solve(4).await;
    let review = ada.say("/review").await;
    assert!(review.control("Share").is_none());
    bo.press(&review, "Why?").await.refuses("private");

    let lost = bo.say("/daily").await;
    guess_all(&bo, "0123 3210 0132").await;
    bo.confirm("/giveup").await;
    let (_, guess) = lost.control("Guess").unwrap();
    let game = guess.id.split(':').nth(1).unwrap();
    for id in [
        format!("why:{game}:2"),
        format!("retry:{game}"),
        format!("share-review:{game}"),
    ] {
        bo.press_id(&id, None, true, "forged")
            .await
            .refuses("has to wait");
    }

    let playing = ada.say("/newgame").await;
    guess_all(&ada, "0123 4567").await;
    let (_, guess) = playing.control("Guess").unwrap();
    let id = guess.id.replace("guess", "why") + ":1";
    ada.press_id(&id, None, true, "forged")
        .await
        .refuses("finished game");

    ada.say("/guess 6732").await;
    ada.say("/settings channel:here").await;
    ada.channel = ChannelId(2);
    let review = ada.say("/review").await;
    ada.press(&review, "Share").await.refuses("do it in");
}

/// Every reply is held to Discord's limits in every language on its way out.
#[tokio::test]
async fn a_long_explanation_is_paged_and_never_cut() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let mut most_pages = 0;
    for mode in Mode::all().filter(|mode| mode.rules().count() > 1000) {
        ada.say(&format!("/puzzle hard {mode}")).await;
        let mut page = ada.press(&ada.say("/giveup").await, "Why?").await;
        let mut text = page.text();
        let mut pages = 1;
        while page.control("Next").is_some() {
            page = ada.press(&page, "Next").await;
            text += &page.text();
            pages += 1;
        }
        let steps = text.matches("\n(").count();
        assert!((1..=steps).all(|number| text.contains(&format!("\n({number}) "))));
        assert!(text.contains("Suppose") && page.text().contains("So the code is"));
        most_pages = most_pages.max(pages);
    }
    assert!(most_pages > 1);
}
