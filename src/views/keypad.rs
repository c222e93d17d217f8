//! A board's keys, the guess being tapped out on them, and the notes that they make.

use jiff::Timestamp;

use super::common::{code, guess_rows, spelt, table};
use super::formats::look_of;
use super::parts::button::{Button, Control, Tone, button};
use super::parts::message::Message;
use super::parts::text::{Icon, Line, Span, say, spans, strong};
use super::refusal;
use crate::game::{BadCode, Board, Code, Game, GameId, Mark, Refusal, Rules};
use crate::keypad::Draft;

// No id changes from one tap to the next, so a tap is as good before the board has updated as
// after.
button!(Key = "key", game: GameId, symbol: u8);
button!(Erase = "erase", game: GameId);
button!(Enter = "enter", game: GameId);
button!(Notes = "notes", game: GameId);
button!(Keypad = "keypad", game: GameId, on: bool);

pub(super) fn switch(game: GameId, is_on: bool) -> Control {
    Keypad { game, on: !is_on }.labelled(say!("keypad-button"), Tone::Plain)
}

/// Two rows of symbols, and one of commands. None is ever disabled, for the same reason that no id
/// changes.
pub(super) fn rows(game: GameId, board: &Board, draft: &Draft) -> [Vec<Control>; 3] {
    let rules = board.rules();
    let key = |symbol| {
        let tone = match board.notes().mark(symbol) {
            _ if !draft.is_noting && draft.symbols().contains(&symbol) => Tone::Active,
            Some(Mark::Out) => Tone::Bad,
            Some(Mark::In) => Tone::Good,
            None => Tone::Plain,
        };
        // Colour alone is not enough for everyone.
        let mark = match board.notes().mark(symbol) {
            Some(Mark::Out) => "✗",
            Some(Mark::In) => "✓",
            None => "",
        };
        let label = say!(
            "keypad-key",
            symbol = spans![spelt(rules, Code::new([symbol])), mark]
        );
        Control {
            peg: rules.has_colours().then_some(symbol),
            ..Key { game, symbol }.labelled(label, tone)
        }
    };
    let half = rules.symbols().div_ceil(2);
    let commands = vec![
        Erase { game }.labelled(say!("keypad-erase"), Tone::Plain),
        Enter { game }.labelled(
            say!("keypad-enter"),
            if draft.code(rules).is_ok() {
                Tone::Good
            } else {
                Tone::Plain
            },
        ),
        Notes { game }.labelled(
            say!("keypad-notes"),
            if draft.is_noting {
                Tone::Active
            } else {
                Tone::Plain
            },
        ),
    ];
    [
        (0..half).map(key).collect(),
        (half..rules.symbols()).map(key).collect(),
        commands,
    ]
}

/// A shared board's keys, for one player. Notes would be everyone's, so it has none.
pub(crate) fn apart(game: &Game, draft: &Draft, now: Timestamp) -> Message {
    let board = game.board();
    let pad = Message::new(Tone::Plain, look_of(game).title())
        .private(true)
        .paragraph(table(board.rules(), guess_rows(&board.clues())));
    if !game.is_live(now) {
        return pad.paragraph([say!("keypad-closed")]);
    }
    let [upper, lower, commands] = rows(game.id(), board, draft);
    let commands = commands
        .into_iter()
        .filter(|it| Notes::from_id(&it.id).is_none());
    pad.paragraph(draft_lines(board.rules(), draft))
        .row(upper)
        .row(lower)
        .row(commands)
}

pub(super) fn draft_lines(rules: Rules, draft: &Draft) -> Vec<Line> {
    let tapped = Code::new(draft.symbols().iter().copied());
    let place = |at| {
        draft
            .symbols()
            .get(at)
            .map_or("_".into(), |&symbol| spelt(rules, Code::new([symbol])))
    };
    let places = (0..rules.length().into())
        .flat_map(|at: usize| [" ".into(), place(at)])
        .skip(1);
    let mut shown = spans![strong(Span::Mono(places.collect()))];
    if rules.has_colours() {
        shown.extend(spans![" ", Span::Pegs(tapped)]);
    }
    let noting = draft.is_noting.then(|| {
        spans![
            Icon::Pencil,
            say!("keypad-noting", alphabet = rules.alphabet())
        ]
    });
    [say!("keypad-draft", draft = shown).into()]
        .into_iter()
        .chain(noting)
        .collect()
}

/// For when the keys are hidden, and for the terminal.
pub(super) fn note_lines(board: &Board) -> impl Iterator<Item = Line> {
    let marked = |mark| {
        let symbols: Line = board
            .marked(mark)
            .flat_map(|it| spans![" ", code(board.rules(), it)])
            .skip(1)
            .collect();
        Some(symbols).filter(|symbols| !symbols.is_empty())
    };
    let out =
        marked(Mark::Out).map(|symbols| spans![Icon::Out, say!("keypad-out", symbols = symbols)]);
    out.into_iter().chain(
        marked(Mark::In).map(|symbols| spans![Icon::In, say!("keypad-in", symbols = symbols)]),
    )
}

/// Why a tap did nothing.
pub(crate) fn objection(refusal: Refusal) -> Line {
    match refusal {
        Refusal::BadCode(rules, BadCode::Repeated(symbol)) => {
            say!("keypad-repeated", digit = spelt(rules, Code::new([symbol]))).into()
        }
        Refusal::BadCode(_, BadCode::LeadingZero) => say!("code-leading-zero").into(),
        other => refusal::advice(other).lines.concat(),
    }
}
