//! `/guess`, its form, the guide's warning, and choosing the game that it goes to.

use super::common::{code, code_form, example, feedback_in_words, shape, spelt};
use super::parts::button::{Button, Control, Tone, button};
use super::parts::message::{Form, MOST_IN_A_ROW, Message};
use super::parts::text::{Icon, Line, Phrase, Span, say, sentences, spans, user};
use crate::game::{
    BadCode, Board, Code, Game, GameId, Kind, MAX_TYPED, MessageId, Rules, Ticket, Zero,
};

button!(Guess = "guess", game: GameId);
button!(
    /// `position` gives each guess's form an id of its own, since a phone keeps what was typed
    /// under an id.
    GuessForm = "guess-at", game: GameId, position: usize
);
button!(GuessIn = "guess-in", ticket: Ticket, game: GameId, code: String);
button!(
    /// `board` is the message on which the guess was made, or 0 if it was typed.
    GuessAnyway = "guess-anyway", game: GameId, code: String, board: MessageId
);
button!(Open = "open", kind: Kind);
button!(
    /// Draws the board again, without the question that is on it.
    Show = "board", game: GameId
);

pub(super) fn open_button(kind: Kind) -> Control {
    Open { kind }.labelled(say!("guess-open-button", kind = kind), Tone::Plain)
}

pub(super) fn open_buttons(kinds: &[Kind]) -> impl Iterator<Item = Control> {
    kinds.iter().copied().map(open_button).take(MOST_IN_A_ROW)
}

pub(crate) fn form(game: &Game) -> Form {
    let board = game.board();
    let position = game.position();
    let title = say!(
        "guess-form-title",
        kind = game.kind(),
        number = board.given() + position + 1
    );
    code_form(
        GuessForm {
            game: game.id(),
            position,
        },
        title,
        board.rules(),
        &board.clues(),
    )
}

/// Each choice is a game, and the guess as that game reads it.
pub(crate) fn which_game(choices: &[(&Game, Code)], ticket: Ticket) -> Message {
    let choice = |&(game, guess): &(&Game, Code)| {
        let button = GuessIn {
            ticket,
            game: game.id(),
            code: game.board().rules().digits(guess),
        };
        button.labelled(say!("guess-which-button", kind = game.kind()), Tone::Active)
    };
    Message::advice(say!("guess-which")).row(choices.iter().map(choice).take(MOST_IN_A_ROW))
}

/// `broken` is the index of a clue that the guess contradicts.
pub(super) fn why_not(board: &Board, guess: Code, broken: usize) -> Phrase {
    let rules = board.rules();
    let clue = board.clues()[broken];
    say!(
        "guide-why",
        code = code(rules, guess),
        number = broken + 1,
        earlier = code(rules, clue.guess),
        got = feedback_in_words(rules, clue.feedback),
        would = feedback_in_words(rules, rules.score(guess, clue.guess))
    )
}

pub(crate) fn warning(
    game: &Game,
    guess: Code,
    broken: usize,
    board: Option<MessageId>,
) -> Message {
    let rules = game.board().rules();
    let typed = code(rules, guess);
    let anyway = GuessAnyway {
        game: game.id(),
        code: rules.digits(guess),
        board: board.unwrap_or(MessageId(0)),
    };
    Message {
        yes: Some(anyway.id()),
        ..Message::advice(spans![Icon::Idea, say!("guide-warning", code = typed)])
    }
    .line(why_not(game.board(), guess, broken))
    .footer(say!("guide-free"))
    .row([anyway.labelled(say!("guide-anyway-button"), Tone::Plain)])
}

/// Takes the warning's place, when the board is elsewhere.
pub(crate) fn played_anyway(rules: Rules, guess: Code, board: &Message) -> Message {
    let feedback = board.brief.iter().map(|brief| brief.feedback.clone());
    Message::notice(Tone::Plain, say!("guide-played", code = code(rules, guess)))
        .paragraph(feedback)
}

pub(crate) fn or_enter_again(warning: Message) -> Message {
    warning.footer(sentences([say!("guide-free"), say!("guide-enter-again")]))
}

/// For a player who may have meant another game, says which one refused and offers the rest.
pub(crate) fn naming_the_game(advice: Message, kind: Kind, alternatives: &[Kind]) -> Message {
    if alternatives.is_empty() {
        return advice;
    }
    advice
        .footer(say!("guess-went-to", kind = kind))
        .row(open_buttons(alternatives))
}

/// The cause, and what would do instead.
pub(crate) fn bad_code(rules: Rules, fault: BadCode) -> Line {
    let alphabet = rules.alphabet();
    let cause = match fault {
        BadCode::TooLong => say!("code-too-long", most = MAX_TYPED),
        BadCode::Stray(typed)
            if rules.zero() != Zero::Nowhere && typed.eq_ignore_ascii_case("o") =>
        {
            say!("code-letter-o", typed = user(typed))
        }
        BadCode::Stray(typed) => say!("code-stray", alphabet = alphabet, typed = user(typed)),
        BadCode::Unused(typed) => say!("code-unused", typed = user(typed)),
        BadCode::LeadingZero => say!("code-leading-zero"),
        BadCode::Length(found) => {
            say!(
                "code-wrong-length",
                alphabet = alphabet,
                found = found,
                length = rules.length()
            )
        }
        BadCode::Repeated(symbol) => {
            say!("code-repeated", digit = spelt(rules, Code::new([symbol])))
        }
    };
    sentences([
        cause,
        say!(
            "code-advice",
            alphabet = alphabet,
            shape = shape(rules),
            example = example(rules),
            colours = Span::ColourNames(rules)
        ),
    ])
}
