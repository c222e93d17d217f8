use super::duels::duel;
use super::{actor, classic, minute, play, solo};
use crate::game::board::Terms;
use crate::game::formats::{Daily, Team};
use crate::game::{
    Actor, Authority, Board, Calendar, Duel, Ending, Game, Hand, PlayerId, Refusal, Rules,
};

fn daily(opened_at: i64) -> Game {
    Game::Daily(super::daily_at(actor(2, opened_at), &Calendar::default()))
}

fn team() -> Game {
    Game::Team(Team::new(
        actor(1, 0),
        Board::new(Rules::CLASSIC, classic("6732"), minute(0)),
    ))
}

#[test]
fn no_kind_of_game_takes_a_guess_once_it_is_over() {
    for (game, player) in [
        (play(Rules::CLASSIC, "6732", ""), 1),
        (daily(0), 2),
        (duel(), 2),
        (team(), 1),
    ] {
        let player = actor(player, 1);
        let ended = [
            game.after_guess(player, classic("6732")).ok(),
            game.given_up(player).ok(),
            game.reset_by(actor(9, 1)),
        ];
        for over in ended.map(Option::unwrap) {
            assert_eq!(
                over.after_guess(player, classic("0123")),
                Err(Refusal::GameOver)
            );
            assert_eq!(over.given_up(player), Err(Refusal::GameOver));
        }
    }
}

#[test]
fn the_fiftieth_wrong_guess_loses() {
    let guess = |game: Game, code| game.after_guess(actor(2, 1), code).unwrap();
    let game = Rules::CLASSIC.codes().take(49).fold(daily(0), guess);
    assert_eq!(
        guess(game.clone(), classic("6732")).board().ending(),
        Some(Ending::Won)
    );
    assert_eq!(
        guess(game, classic("9876")).board().ending(),
        Some(Ending::Lost)
    );
}

#[test]
fn a_board_can_begin_with_clues_and_have_a_limit_of_its_own() {
    let terms = Terms {
        given: ["0123", "6732", "4567"].map(classic).into(),
        limit: Some(2),
        ..Terms::default()
    };
    let game = solo(Board::on_terms(
        Rules::CLASSIC,
        classic("6732"),
        terms,
        minute(0),
    ));
    let guess = |game: &Game, typed| game.after_guess(actor(1, 1), classic(typed));
    assert_eq!(
        (game.board().clues().len(), game.position(), game.prize()),
        (2, 0, 1000)
    );
    assert!(matches!(
        guess(&game, "4567"),
        Err(Refusal::AlreadyTried { number: 2, .. })
    ));
    assert_eq!(game.clue_broken_by(classic("0189")), Some(0));
    assert_eq!(
        game.with_hint(None).prize(),
        500,
        "there is something to hint at"
    );

    let last_chance = guess(&game, "6723").unwrap();
    assert_eq!(guess(&last_chance, "6732").unwrap().points(), 500);
    assert_eq!(
        guess(&last_chance, "7623").unwrap().board().ending(),
        Some(Ending::Lost)
    );
    let stored = serde_json::to_string(last_chance.board()).unwrap();
    assert_eq!(
        &serde_json::from_str::<Board>(&stored).unwrap(),
        last_chance.board()
    );
}

#[test]
fn only_a_solo_game_with_a_guess_counts_and_a_moderators_own_is_a_loss() {
    let reset = |guesses, by| {
        play(Rules::CLASSIC, "6732", guesses)
            .reset_by(actor(by, 1))
            .unwrap()
            .score()
    };
    assert_eq!([reset("", 1), reset("0123", 2)], [None, None]);
    assert!(reset("0123", 1).is_some());
}

#[test]
fn a_team_remembers_who_guessed_and_is_ended_by_its_starter_or_a_moderator() {
    let game = team()
        .after_guess(actor(2, 1), classic("0123"))
        .unwrap()
        .after_guess(actor(1, 2), classic("4567"))
        .unwrap();
    assert_eq!(
        [0, 1, 2].map(|index| game.guesser(index)),
        [Some(PlayerId(2)), Some(PlayerId(1)), None]
    );
    assert_eq!(game.given_up(actor(2, 3)), Err(Refusal::NotTeamStarter));
    assert!(game.given_up(actor(1, 3)).is_ok());
    assert!(
        game.given_up(Actor {
            authority: Authority::Moderator,
            ..actor(2, 3)
        })
        .is_ok()
    );
}

#[test]
fn a_guess_goes_to_the_game_last_opened_then_an_unopened_duel_then_the_channels() {
    let current = |player, games| Hand::new(PlayerId(player), games).current().map(Game::kind);
    let unopened = duel().counterpart().unwrap();
    assert_eq!(current(2, vec![daily(1), duel(), team()]), Ok(Daily::KIND));
    assert_eq!(
        current(2, vec![daily(1), duel().opened_by(actor(2, 2)), team()]),
        Ok(Duel::KIND)
    );
    assert_eq!(
        current(2, vec![daily(1), team().opened_by(actor(2, 2))]),
        Ok(Team::KIND)
    );
    assert_eq!(current(3, vec![unopened, team()]), Ok(Duel::KIND));
    assert_eq!(current(3, vec![team()]), Ok(Team::KIND));
    assert_eq!(
        current(
            2,
            vec![duel().after_guess(actor(2, 1), classic("6732")).unwrap()]
        ),
        Err(Refusal::AwaitingRival)
    );
}
