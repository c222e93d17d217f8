//! The list of guesses, and the key to reading it.

use crate::commands::*;
use crate::game::{COLOURS, Clue, Code, Mode, Rules};

/// Older guesses than these are shortened, so that even two 50-guess boards fit in one message.
const FULL_LINES: usize = 12;
const SHORT_A_LINE: usize = 3;

/// A numbered line for each guess. `by` gives the words that follow the one at an index.
pub(crate) fn guess_lines(rules: Rules, clues: &[Clue], by: impl Fn(usize) -> Line) -> Vec<Line> {
    let shortened = clues.len().saturating_sub(FULL_LINES).next_multiple_of(SHORT_A_LINE);
    let width = clues.len().to_string().len();
    let short = |clue: &Clue| format!("{} {},{}", rules.spell(clue.guess), clue.feedback.exact, clue.feedback.near);
    let older = clues[..shortened]
        .chunks(SHORT_A_LINE)
        .map(|few| spans![mono(few.iter().map(short).collect::<Vec<_>>().join(" | "))]);
    let newer = clues.iter().enumerate().skip(shortened).map(|(index, clue)| {
        let (number, feedback) = (mono(format!("{:0width$}", index + 1)), Span::Feedback(rules.mode(), clue.feedback));
        [spans![number, " ", words::code(rules, clue.guess), " ", feedback], by(index)].concat()
    });
    older.chain(newer).collect()
}

/// What the feedback means.
pub(crate) fn legend(mode: Mode) -> Vec<Line> {
    let bulls_and_cows = |unit| {
        vec![
            spans![Icon::Bull, format!("Bull: right {unit}, right place")],
            spans![Icon::Cow, format!("Cow: right {unit}, wrong place")],
        ]
    };
    match mode {
        Mode::Classic => bulls_and_cows("digit"),
        Mode::Plusminus => vec![
            spans![mono("+"), " for each digit in its place"],
            spans![mono("-"), " for each other that is in the secret"],
        ],
        Mode::Mastermind => {
            [vec![spans![Span::Code(mode, Code::new(0..COLOURS.len() as u8))]], bulls_and_cows("colour")].concat()
        }
    }
}
