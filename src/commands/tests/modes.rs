//! House rules: each mode in each way to play, a place's own mode, and hard mode.

use insta::assert_snapshot;

use super::world::{Member, Seen, World};
use crate::game::{ChannelId, GUESS_LIMIT, Mode, Place, Rules};
use crate::solver;

/// The secret that the world draws in this mode.
fn secret(mode: Mode) -> &'static str {
    let rules = mode.rules();
    let usual = if rules.has_colours() {
        "RGGBY"
    } else {
        "67321"
    };
    &usual[..rules.length().into()]
}

/// Codes of the mode that are not its secret.
fn misses(mode: Mode) -> impl Iterator<Item = String> {
    let rules = mode.rules();
    let secret = rules.read(secret(mode)).unwrap();
    let others = rules.codes().filter(move |&code| code != secret);
    others.step_by(7).map(move |code| rules.digits(code))
}

async fn win_in_two(member: &Member<'_>, mode: Mode) -> Seen {
    let miss = misses(mode).next().unwrap();
    member.say(&format!("/guess {miss}")).await;
    member.say(&format!("/guess {}", secret(mode))).await
}

#[tokio::test]
async fn each_mode_pays_by_its_scale() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let pay = [500, 500, 250, 300, 375, 500, 750, 625];
    for (mode, points) in Mode::all().zip(pay) {
        ada.say(&format!("/newgame {mode}")).await;
        win_in_two(&ada, mode)
            .await
            .says(&format!("+{points} points"));
        ada.say(&format!("/stats mode:{mode}"))
            .await
            .says("1 game · 1 win");
    }
    assert_eq!(ada.rows("").await, ["#1 Ada · 3,800"]);
    world.assert_totals_match_games().await;
}

#[tokio::test]
async fn a_code_that_breaks_its_modes_rule_is_told_which() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let cause = async |mode: &str, typed: &str, words: &str| {
        ada.say(&format!("/newgame {mode}")).await;
        ada.say(&format!("/guess {typed}")).await.refuses(words);
    };
    cause(
        "baseball",
        "012",
        "no “0”. A code is 3 different digits from 1 to 9, like 123.",
    )
    .await;
    cause("baseball", "12o", "“o” is not a digit").await;
    cause(
        "number",
        "0123",
        "start with 0. A code is 4 different digits, not starting with 0, like 1234.",
    )
    .await;
    cause("mastermind", "RGBK", "This mode has no “K”").await;
    cause(
        "mastermind",
        "red green blue white",
        "This mode has no “white”",
    )
    .await;
    cause("super", "12349", "P purple, K black, W white.").await;
}

#[tokio::test]
async fn the_keypad_has_each_modes_keys_and_keeps_its_rules() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let board = ada.press(&ada.say("/newgame number").await, "Keypad").await;
    ada.press(&board, "0").await.says("can't start with 0");
    ada.tap(&board, "1 0 2 3 Enter")
        .await
        .says("Bulls: 0, Cows: 2");
    ada.say("/guess 6732").await;

    let board = ada.say("/newgame baseball").await;
    assert!(board.control("0").is_none());
    ada.tap(&board, "Notes 9 Notes").await.says("Out: 9");
    ada.tap(&board, "6 7 3 Enter").await.says("Solved");

    world.next_secret("KWKRB");
    let board = ada.say("/newgame super").await;
    ada.tap(&board, "K W K R B Enter").await.says("Solved");
}

#[tokio::test]
async fn a_length_is_a_game_of_the_mode_that_has_it() {
    let world = World::new().await;
    let ada = world.manager("Ada");
    ada.say("/settings mode:super").await;
    for (options, title) in [
        ("length:3", "Solo · Three digits"),
        ("length:5", "Solo · Five digits"),
        ("length:4", "Solo · Classic"),
        ("length:6", "Practice · Classic, 6 long"),
        ("mode:five length:3", "Solo · Three digits"),
        ("mode:baseball length:4", "Practice · Baseball, 4 long"),
        ("mode:number length:5", "Practice · Number, 5 long"),
        ("mode:mastermind length:5", "Practice · Mastermind, 5 long"),
    ] {
        ada.say(&format!("/newgame {options}")).await.says(title);
    }
}

#[tokio::test]
async fn a_places_mode_is_the_default_of_every_game() {
    let world = World::new().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| world.manager(name));
    let baseball = "baseball".parse().unwrap();
    ada.say("/settings mode:baseball")
        .await
        .says("changed settings: mode Baseball");
    let again = ada.say("/settings mode:baseball").await;
    assert_eq!(again.text().matches("changed settings").count(), 1);

    let help = ada
        .say("/help")
        .await
        .says("3 different digits from 1 to 9");
    ada.press(&help, "Modes").await.says("⚫K ⚪W");
    ada.say("/leaderboard by:average")
        .await
        .says("Baseball average");
    ada.say("/botguess").await.says("Baseball");
    ada.press(&ada.say("/guess 123").await, "New game")
        .await
        .says("Solo · Baseball");
    win_in_two(&ada, baseball).await;
    ada.say("/newgame").await.says("Solo · Baseball");
    ada.say("/newgame classic").await.says("Solo · Classic");
    ada.say("/team").await.says("Team · Baseball");
    ada.say("/contest start:1h")
        .await
        .says("Contest · Baseball");
    ada.say("/duel").await.says("Baseball");
    bo.say("/duel level:easy").await.says("Baseball");

    let mut in_a_chat = world.member("Cy");
    in_a_chat.place = Place::Chat(ChannelId(5));
    in_a_chat.say("/newgame").await.says("Classic");
    in_a_chat.say("/giveup").await;
    in_a_chat
        .say("/settings mode:three")
        .await
        .says("Mode: Three digits");
    in_a_chat.say("/newgame").await.says("Three digits");
}

#[tokio::test]
async fn the_daily_takes_a_new_mode_from_the_next_day_even_if_nobody_has_opened_todays() {
    let world = World::new().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| world.manager(name));
    ada.say("/settings mode:five").await;
    ada.say("/settings mode:baseball")
        .await
        .says("for the daily, from tomorrow");
    ada.say("/daily").await.says("4 different digits");
    ada.solve(2).await;

    world.wait_minutes(24 * 60);
    assert!(!ada.say("/settings").await.text().contains("tomorrow"));
    ada.say("/daily").await.says("Thu 5 Mar · Baseball");
    ada.say("/settings mode:super").await;
    bo.say("/daily").await.says("Baseball");
    let won = win_in_two(&ada, "baseball".parse().unwrap())
        .await
        .says("Streak: 2 days");
    ada.press(&won, "Share").await.says("Baseball");

    world.wait_minutes(24 * 60);
    ada.say("/daily").await.says("Super Mastermind");
}

#[tokio::test]
async fn in_hard_mode_the_first_guess_that_breaks_a_clue_loses() {
    let world = World::new().await;
    let ada = world.member("Ada");
    ada.say("/newgame hard guide").await;
    ada.say("/newgame guide").await.says("There is no guide");
    ada.say("/guess 0123").await;
    ada.say("/guess 0123").await.refuses("already");
    ada.say("/guess 4456").await.refuses("repeated");
    ada.say("/guess 4532").await;
    let lost = ada.say("/guess 8923").await;
    ada.press(&lost, "Review").await;
    ada.press(&lost, "Play again").await;
    ada.say("/guess 0123").await;
    let won = ada.say("/guess 6732").await;
    ada.press(&won, "Baseball").await;
    ada.say("/newgame classic").await;
    ada.solve(3).await;
    ada.say("/stats").await;
    assert_snapshot!(world.transcript());
    world.assert_totals_match_games().await;
}

#[tokio::test]
async fn a_hint_in_hard_mode_can_always_be_the_secret() {
    let world = World::new().await;
    let ada = world.member("Ada");
    for (options, cannot_be_the_secret) in [("", true), ("hard", false)] {
        world.next_secret("0129");
        ada.say(&format!("/newgame {options}")).await;
        ada.say("/guess 0123").await;
        let hint = ada.say("/hint").await.text();
        assert_eq!(hint.contains("can't be the secret"), cannot_be_the_secret);
        ada.say("/guess 0129").await;
    }
}

#[tokio::test]
async fn what_is_not_proved_is_never_called_perfect() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let five: Rules = "five".parse().unwrap();
    world.next_secret("03125");
    ada.say("/newgame five").await;
    let best = solver::Player::new(five.into(), solver::Strategy::Best, &|| ()).unwrap();
    let secret = five.read("03125").unwrap();
    for guess in best.play(|guess| five.score(secret, guess)) {
        ada.say(&format!("/guess {}", five.digits(guess))).await;
    }
    ada.say("/review").await.says("Skill ≈100");
    ada.say("/stats").await.says("best known play 5.6");
    assert!(!world.transcript().to_lowercase().contains("perfect"));
}

#[tokio::test]
async fn the_bot_guesses_five_places_with_a_choice_for_every_answer() {
    let world = World::new().await;
    let ada = world.member("Ada");
    let first = ada.say("/botguess super").await;
    assert_eq!(first.first().more.as_ref().unwrap().choices.len(), 20);
    let first = first.says("⚫K ⚪W");
    let second = ada.press(&first, "0B 2C").await;
    assert!(second.control("Wrong code").is_some());
    ada.say("/botguess mode:five secret:98701")
        .await
        .says("Found it");
}

/// Every reply is held to Discord's limits in every language on its way out.
#[tokio::test]
async fn the_longest_boards_of_the_longest_modes_fit() {
    let world = World::new().await;
    let name = "Ẅ".repeat(32);
    let [ada, bo] = [&name[..], "Bo"].map(|name| world.member(name));
    for mode in ["five", "super"].map(|name| name.parse::<Mode>().unwrap()) {
        for start in ["/newgame", "/team"] {
            ada.say(&format!("{start} {mode}")).await;
            for miss in misses(mode).take(GUESS_LIMIT) {
                ada.say(&format!("/guess {miss}")).await;
            }
        }
        let offer = ada.say(&format!("/duel mode:{mode} style:turns")).await;
        let board = bo.press(&offer, "Accept").await;
        for player in [&ada, &bo] {
            player.press(&board, "Random").await;
        }
        let mut last = board;
        for miss in misses(mode).take(GUESS_LIMIT + 1) {
            for player in [&ada, &bo] {
                let reply = player.say(&format!("/guess {miss}")).await;
                last = if reply.first().private { last } else { reply };
            }
        }
        assert!(last.control("Rematch").is_some(), "{}", last.text());
    }
}

#[tokio::test]
async fn five_pegs_leave_a_row_room_for_its_name_and_a_sentence_keeps_them_together() {
    let world = World::new().await;
    let ada = world.member("Alexandra");
    ada.say("/team super").await;
    ada.say("/guess KWKRB")
        .await
        .says("\n1 KWKRB ")
        .says("· Alexandra");
    let secret = ["🔴R", "🟢G", "🟢G", "🔵B", "🟡Y"].join("\u{a0}");
    ada.confirm("/giveup").await.says(&secret);
}
