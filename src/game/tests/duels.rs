use proptest::prelude::*;

use super::{actor, classic, minute};
use crate::game::{
    Audience, Challenge, Ending, Game, GameId, GameResult, Hand, Mode, PlayerId, Refusal, Rules,
    Score, Style,
};

pub(super) const DAY: i64 = 24 * 60;

/// Player 1 challenged and player 2 accepted, at minute 0. It is as player 2 has it.
pub(super) fn duel() -> Game {
    begun(Style::Race)
}

pub(super) fn begun(style: Style) -> Game {
    let challenge = Challenge {
        id: GameId(1),
        challenger: PlayerId(1),
        invited: None,
        mode: Mode::USUAL,
        style,
        language: Default::default(),
        channel: None,
        at: minute(0),
    };
    challenge
        .accept(actor(2, 0), &Hand::new(PlayerId(2), Vec::new()), |_| {
            classic("6732")
        })
        .unwrap()
}

pub(super) fn seen_by(game: &Game, player: i64) -> Game {
    if game.player() == Some(PlayerId(player)) {
        game.clone()
    } else {
        game.counterpart().unwrap()
    }
}

pub(super) fn after(game: Game, player: i64, minutes: i64, guesses: &str) -> Game {
    let guess = |game: Game, typed| {
        game.after_guess(actor(player, minutes), classic(typed))
            .unwrap()
    };
    guesses
        .split_whitespace()
        .fold(seen_by(&game, player), guess)
}

pub(super) fn result(game: &Game, player: i64) -> Option<GameResult> {
    seen_by(game, player).duel().unwrap().result()
}

#[test]
fn a_race_ends_once_it_is_certain_and_a_finisher_beats_an_idler() {
    use GameResult::{Draw, Lost, Void, Won};
    for (first, second, at_once, after_a_day) in [
        ("6732", "0123", Some(Won), Won),
        ("0123 4567", "0123 6732", Some(Lost), Lost),
        ("0123 6732", "6732", Some(Lost), Lost),
        ("0123 6732", "4567 6732", Some(Draw), Draw),
        ("0123 6732", "0123", None, Won),
        ("6732", "", None, Won),
        ("0123", "0123 6732", None, Lost),
        // The challenger never opened their board.
        ("", "6732", None, Void),
        ("0123", "0123", None, Void),
    ] {
        let game = after(after(duel(), 1, 5, first), 2, 9, second);
        assert_eq!(result(&game, 1), at_once, "{first} / {second}");
        assert_eq!(result(&game.clone().settled(minute(DAY - 1)), 1), at_once);
        assert_eq!(
            result(&game.settled(minute(DAY)), 1),
            Some(after_a_day),
            "{first} / {second}"
        );
    }
}

#[test]
fn a_lapsed_duel_is_dated_at_its_deadline_and_its_finisher_keeps_their_own_time() {
    let game = after(duel(), 1, 5, "6732").settled(minute(40 * DAY));
    assert_eq!(
        game.score(),
        Some((Score::Duel(GameResult::Won, None), minute(DAY)))
    );
    assert_eq!(
        [1, 2].map(|player| seen_by(&game, player).board().ended()),
        [Some(minute(5)), Some(minute(DAY))]
    );
}

#[test]
fn nobody_moves_at_the_deadline_or_on_the_others_board() {
    assert_eq!(
        duel().after_guess(actor(2, DAY), classic("6732")),
        Err(Refusal::GameOver)
    );
    assert_eq!(
        duel().after_guess(actor(1, 0), classic("6732")),
        Err(Refusal::NotYourBoard)
    );
}

#[test]
fn a_result_is_announced_once_and_whoever_may_still_guess_is_told() {
    let mut finished = after(after(duel(), 1, 5, "6732"), 2, 9, "6732");
    assert_eq!(
        [finished.tell(true), finished.tell(true)],
        [Some(Audience::Everyone), None]
    );
    assert!(!seen_by(&finished, 1).seat().is_untold);

    let mut forfeited = duel().given_up(actor(2, 1)).unwrap();
    assert_eq!(forfeited.tell(true), Some(Audience::Everyone));
    let mut winner = seen_by(&forfeited, 1);
    assert_eq!(
        (
            winner.seat().is_untold,
            winner.tell(true),
            winner.seat().is_untold
        ),
        (true, None, false)
    );

    let mut lapsed = after(after(duel(), 1, 5, "0123 6732"), 2, 9, "0123").settled(minute(DAY));
    assert_eq!(
        [lapsed.tell(true), seen_by(&lapsed, 1).tell(true)],
        [Some(Audience::Everyone), Some(Audience::Player)]
    );
}

#[test]
fn a_moderator_voids_a_duel_unless_it_is_their_own() {
    for (moderator, for_player_2) in [
        (3, GameResult::Void),
        (2, GameResult::Lost),
        (1, GameResult::Won),
    ] {
        let reset = after(duel(), 2, 1, "6732")
            .reset_by(actor(moderator, 2))
            .unwrap();
        assert_eq!(
            (result(&reset, 2), reset.board().ending()),
            (Some(for_player_2), Some(Ending::Won))
        );
        assert_eq!(reset.reset_by(actor(3, 3)), None);
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_result_never_changes_and_is_the_same_from_both_sides(moves in prop::collection::vec((1..=2i64, 0..12usize, 0..400i64), 0..16)) {
        let mut game = duel();
        let mut now = 0;
        let mut first = None;
        for (player, choice, wait) in moves {
            now += wait;
            let own = seen_by(&game, player).settled(minute(now));
            let moved = match choice {
                0 => own.given_up(actor(player, now)),
                1..4 => own.after_guess(actor(player, now), classic("6732")),
                _ => own.after_guess(actor(player, now), Rules::CLASSIC.codes().nth(choice).unwrap()),
            };
            game = moved.unwrap_or(own);
            let score = seen_by(&game, 1).score();
            first = first.or(score);
            prop_assert_eq!(score, first);
            prop_assert_eq!(result(&game, 1), result(&game, 2).map(GameResult::opposite));
            prop_assert_eq!(game.seat().due.is_some(), score.is_none());
            prop_assert!(score.is_none_or(|(_, at)| at <= minute(DAY) && !game.board().is_playing()));
        }
    }
}
