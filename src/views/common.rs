//! What several views show alike: titles, names, dates, and the list of guesses with its key.

use super::parts::button::Button;
use super::parts::message::Form;
use super::parts::text::{Icon, Line, Phrase, Span, mono, say, spans, user};
use crate::game::{COLOURS, Clue, Code, Day, Feedback, Game, Mode, Names, PlayerId, Rules};

/// Older guesses than these are shortened, so that even two 50-guess boards fit in one message.
const FULL_LINES: usize = 12;
const SHORT_A_LINE: usize = 3;

pub(super) fn title(game: &Game) -> Phrase {
    let (rules, mode) = (game.board().rules(), game.board().rules().mode());
    match game {
        Game::Solo(solo) if !solo.pays() => say!("title-practice", mode = mode, length = rules.length()),
        Game::Solo(_) => say!("title-solo", mode = mode),
        Game::Daily(daily) => say!("title-daily", date = date(daily.day)),
        Game::Duel(_) => say!("title-duel", mode = mode),
        Game::Team(_) => say!("title-team", mode = mode),
    }
}

pub(super) fn date(Day(date): Day) -> Phrase {
    say!("date", weekday = date.weekday().to_monday_one_offset(), day = date.day(), month = date.month())
}

/// A stored name, or a stand-in for one whose owner has deleted their data.
pub(super) fn name(names: &Names, player: Option<PlayerId>) -> Span {
    player.and_then(|player| names.get(&player)).map_or_else(|| say!("someone").into(), user)
}

pub(super) fn code(rules: Rules, code: Code) -> Span {
    Span::Code(rules.mode(), code)
}

/// A well-formed code to show in advice.
pub(super) fn example(rules: Rules) -> String {
    rules.spell(Code::new(0..rules.length()))
}

pub(super) fn feedback_in_words(mode: Mode, Feedback { exact, near }: Feedback) -> Phrase {
    say!("feedback-in-words", mode = mode, exact = exact, near = near)
}

pub(super) fn feedback_in_marks(mode: Mode, feedback: Feedback) -> Span {
    match (mode, feedback) {
        (Mode::Plusminus, Feedback { exact: 0, near: 0 }) => say!("feedback-nothing").into(),
        _ => Span::Feedback(mode, feedback),
    }
}

pub(super) fn code_form(submit: impl Button, title: Phrase, rules: Rules, clues: &[Clue]) -> Form {
    let clue = |clue: &Clue| spans![rules.spell(clue.guess), "   ", feedback_in_words(rules.mode(), clue.feedback)];
    let label = say!("code-shape", mode = rules.mode(), length = rules.length());
    Form { id: submit.id(), title, label, example: example(rules), clues: clues.iter().map(clue).collect() }
}

/// A numbered line for each guess. `after` gives what follows the one at an index.
pub(super) fn guess_lines(rules: Rules, clues: &[Clue], after: impl Fn(usize) -> Line) -> Vec<Line> {
    let shortened = clues.len().saturating_sub(FULL_LINES).next_multiple_of(SHORT_A_LINE);
    let width = clues.len().to_string().len();
    let short = |clue: &Clue| format!("{} {},{}", rules.spell(clue.guess), clue.feedback.exact, clue.feedback.near);
    let older = clues[..shortened]
        .chunks(SHORT_A_LINE)
        .map(|few| spans![mono(few.iter().map(short).collect::<Vec<_>>().join(" | "))]);
    let newer = clues.iter().enumerate().skip(shortened).map(|(index, clue)| {
        let (number, marks) = (mono(format!("{:0width$}", index + 1)), feedback_in_marks(rules.mode(), clue.feedback));
        let mut line = spans![number, " ", code(rules, clue.guess), " ", marks];
        line.extend(after(index));
        line
    });
    older.chain(newer).collect()
}

/// What the feedback means.
pub(super) fn legend(mode: Mode) -> Vec<Line> {
    let bull = spans![Icon::Bull, say!("legend-bull", mode = mode)];
    let cow = spans![Icon::Cow, say!("legend-cow", mode = mode)];
    match mode {
        Mode::Classic => vec![bull, cow],
        Mode::Plusminus => vec![say!("legend-plus").into(), say!("legend-minus").into()],
        Mode::Mastermind => vec![spans![Span::Code(mode, Code::new(0..COLOURS.len() as u8))], bull, cow],
    }
}
