use proptest::prelude::*;

use super::duels::{DAY, after, begun, result, seen_by};
use super::{actor, classic, minute};
use crate::game::GameResult::{Draw, Lost, Void, Won};
use crate::game::formats::Turns;
use crate::game::{Game, PlayerId, Refusal, Rules, Style};

fn choose(game: &Game, player: i64, minutes: i64, secret: &str) -> Result<Game, Refusal> {
    let Game::Turns(mut turns) = seen_by(game, player) else {
        unreachable!()
    };
    turns.choose(actor(player, minutes), Some(classic(secret)))?;
    Ok(Game::Turns(turns))
}

/// Player 2 moves first, and is after 1357. Player 1 is after 2468.
fn under_way() -> Game {
    choose(
        &choose(&begun(Style::Turns), 1, 1, "1357").unwrap(),
        2,
        2,
        "2468",
    )
    .unwrap()
}

fn played(moves: &str) -> Game {
    let turns = moves.split_whitespace().zip([2, 1].into_iter().cycle());
    turns.fold(under_way(), |game, (guess, player)| {
        after(game, player, 10, guess)
    })
}

#[test]
fn both_get_the_same_number_of_turns() {
    for (moves, for_first) in [
        ("1357", None),
        ("1357 2468", Some(Draw)),
        ("1357 0123", Some(Won)),
        ("0123 2468", Some(Lost)),
        ("2468 1357", None),
    ] {
        assert_eq!(result(&played(moves), 2), for_first, "{moves}");
    }
    let misses: Vec<_> = Rules::CLASSIC
        .codes()
        .take(Turns::MOST)
        .flat_map(|code| [code; 2])
        .map(|it| format!("{it:?}"))
        .collect();
    assert_eq!(result(&played(&misses[..29].join(" ")), 2), None);
    assert_eq!(result(&played(&misses.join(" ")), 2), Some(Draw));
    assert_eq!(
        result(&played(&(misses[..28].join(" ") + " 1357 9876")), 2),
        Some(Won)
    );
}

#[test]
fn a_secret_is_chosen_once_and_before_any_guess() {
    let half = choose(&begun(Style::Turns), 2, 1, "2468").unwrap();
    assert_eq!(
        choose(&half, 2, 2, "0123"),
        Err(Refusal::SecretChosen(half.id()))
    );
    assert_eq!(
        half.after_guess(actor(2, 2), classic("0123")),
        Err(Refusal::StillChoosing { is_own: false })
    );
    assert_eq!(
        seen_by(&half, 1).opened_by(actor(1, 2)).mover(),
        None,
        "looking is not choosing"
    );
    assert_eq!(
        seen_by(&under_way(), 1).after_guess(actor(1, 3), classic("0123")),
        Err(Refusal::NotYourTurn)
    );
}

#[test]
fn any_end_before_both_have_chosen_is_void() {
    let half = choose(&begun(Style::Turns), 2, 1, "2468").unwrap();
    assert_eq!(result(&half.clone().settled(minute(59)), 2), None);
    let ends = [
        half.given_up(actor(2, 5)).unwrap(),
        half.abandoned(minute(5)),
        half.reset_by(actor(2, 5)).unwrap(),
    ];
    for ended in ends.into_iter().chain([half.settled(minute(60))]) {
        assert_eq!(
            (result(&ended, 2), ended.board().is_played_out()),
            (Some(Void), false)
        );
    }
}

#[test]
fn a_day_without_a_move_loses() {
    for (moves, since, for_first) in [
        ("", 2, Lost),
        ("0123", 10, Won),
        ("1357", 10, Won),
        ("0123 0123", 10, Lost),
    ] {
        assert_eq!(
            result(&played(moves).settled(minute(since + DAY - 1)), 2),
            None
        );
        let lapsed = played(moves).settled(minute(9 * DAY));
        assert_eq!(
            (result(&lapsed, 2), lapsed.score().unwrap().1),
            (Some(for_first), minute(since + DAY)),
            "{moves}"
        );
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn turns_alternate_and_the_result_follows_from_the_boards(moves in prop::collection::vec((1..=2i64, 0..60usize), 0..90)) {
        let mut game = under_way();
        for (player, choice) in moves {
            let own = seen_by(&game, player);
            let code = if choice == 0 { own.board().secret() } else { Rules::CLASSIC.codes().nth(choice).unwrap() };
            let mover = own.mover().map(|side| side.player);
            let moved = own.after_guess(actor(player, 10), code);
            prop_assert!(moved.is_err() || mover == Some(PlayerId(player)));
            game = moved.unwrap_or(own);

            let [first, second] = [2, 1].map(|player| seen_by(&game, player).board().clone());
            let lead = first.guesses().len() - second.guesses().len();
            let due = match (lead, first.is_won(), second.is_won()) {
                (0, true, false) => Some(Won),
                (0, false, true) => Some(Lost),
                (0, true, true) => Some(Draw),
                _ => (second.guesses().len() == 15).then_some(Draw),
            };
            prop_assert!(lead <= 1);
            prop_assert_eq!(result(&game, 2), due);
            prop_assert_eq!([first.secret(), second.secret()], ["1357", "2468"].map(classic));
        }
    }
}
