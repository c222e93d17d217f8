//! `/guess`, its form, and switching the game that it goes to.

use super::common::{code_form, example};
use super::parts::button::{Button, Control, Tone, button};
use super::parts::message::{Form, Message};
use super::parts::text::{Line, joined, say, user};
use crate::game::{BadCode, Game, GameId, Kind, MAX_TYPED, Mode, Rules};

button!(Guess = "guess", game: GameId);
button!(GuessForm = "guess-form", game: GameId);
button!(Open = "open", kind: Kind);

pub(super) fn open_button(kind: Kind) -> Control {
    Open { kind }.labelled(say!("guess-open-button", kind = kind), Tone::Plain)
}

pub(crate) fn form(game: &Game) -> Form {
    let board = game.board();
    let title = say!("guess-form-title", kind = game.kind(), number = board.guesses().len() + 1);
    code_form(GuessForm { game: game.id() }, title, board.rules(), &board.clues())
}

/// For a player who may have meant another game, says which one refused and offers the rest.
pub(crate) fn naming_the_game(advice: Message, kind: Kind, alternatives: &[Kind]) -> Message {
    if alternatives.is_empty() {
        return advice;
    }
    advice.footer(say!("guess-went-to", kind = kind)).row(alternatives.iter().copied().map(open_button))
}

/// The cause, and what would do instead.
pub(crate) fn bad_code(rules: Rules, fault: BadCode) -> Line {
    let (mode, length) = (rules.mode(), rules.length());
    let cause = match fault {
        BadCode::TooLong => say!("code-too-long", most = MAX_TYPED),
        BadCode::Stray(typed) if mode != Mode::Mastermind && typed.eq_ignore_ascii_case("o") => {
            say!("code-letter-o", typed = user(typed))
        }
        BadCode::Stray(typed) => say!("code-stray", mode = mode, typed = user(typed)),
        BadCode::Length(found) => say!("code-wrong-length", mode = mode, found = found, length = length),
        BadCode::Repeated(digit) => say!("code-repeated", digit = digit),
    };
    joined(" ", [cause, say!("code-advice", mode = mode, length = length, example = example(rules))])
}
