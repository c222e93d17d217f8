//! `/puzzle`, and the sheet that `bullpen puzzle` prints.

use super::common::{code, guess_rows, legend, rating, shape, table};
use super::explanation::{conclusion, why_button, with_steps};
use super::guess::{Show, why_not};
use super::look::{BoardView, Look};
use super::parts::button::{Button, Control, Tone, button};
use super::parts::message::Message;
use super::parts::text::{Line, Phrase, say, spans, strong};
use super::steps::narrator::Narrator;
use crate::game::formats::{Origin, Puzzle};
use crate::game::{Clue, Code, Difficulty, GameId, Mode};
use crate::reasoner::Explanation;

button!(
    /// `level` is passed over if it is to be rated.
    NextPuzzle = "puzzle", mode: Mode, level: Difficulty, rated: bool
);
button!(PuzzleHint = "step", game: GameId);
button!(ConfirmPuzzleHint = "step-yes", game: GameId);
button!(Retry = "retry", game: GameId);

impl Look for Puzzle {
    fn title(&self) -> Phrase {
        let mode = self.seat.board.family();
        match self.origin.difficulty() {
            Some(difficulty) => say!("title-puzzle", mode = mode, difficulty = difficulty),
            None => say!("title-retry", mode = mode),
        }
    }

    fn cost_of_giving_up(&self) -> Phrase {
        if self.has_rating_at_stake() {
            say!("giveup-puzzle")
        } else {
            say!("giveup-not-counted")
        }
    }

    fn task(&self, shape: Phrase) -> Phrase {
        match self.origin {
            Origin::Retry => say!("puzzle-retry-task", shape = shape),
            _ => say!("puzzle-task", shape = shape),
        }
    }

    fn remark(&self) -> Option<Phrase> {
        let board = &self.seat.board;
        let answer = *board.guesses().last()?;
        Some(why_not(board, answer, board.clue_broken_by(answer)?))
    }

    fn stake(&self) -> Option<Phrase> {
        Some(match self.origin {
            _ if self.has_rating_at_stake() => say!("puzzle-rated"),
            Origin::Matched(..) => say!("puzzle-slipped"),
            Origin::Chosen(_) | Origin::Retry => say!("puzzle-unrated"),
        })
    }

    fn consequence(&self, view: &BoardView) -> Option<Line> {
        let Origin::Matched(_, before) = self.origin else {
            return None;
        };
        let now = view.standing.as_ref()?.total;
        // Later puzzles have moved it since.
        let is_news = self.seat.board.ended() == Some(view.now);
        is_news.then(|| say!("puzzle-rating", rating = rating(now, now - before)).into())
    }

    fn extra_button(&self) -> Option<Control> {
        Some(PuzzleHint { game: self.seat.id }.labelled(say!("hint-button"), Tone::Plain))
    }

    fn next_buttons(&self) -> Vec<Control> {
        let board = &self.seat.board;
        let next = NextPuzzle {
            mode: board.family(),
            level: self.origin.difficulty().unwrap_or(Difficulty::Medium),
            rated: self.is_rated(),
        };
        let why = board
            .is_played_out()
            .then(|| why_button(self.seat.id, board.given()));
        [next.labelled(say!("puzzle-next-button"), Tone::Good)]
            .into_iter()
            .chain(why)
            .collect()
    }
}

pub(crate) fn question_on(board: Message, game: GameId) -> Message {
    let yes = ConfirmPuzzleHint { game };
    let question = Message::question(say!("hint-question"), say!("puzzle-hint-price"), yes);
    board.asking(question, Show { game })
}

/// The step that the puzzle's last hint has earned, or once there are no more, the code.
pub(crate) fn hint(puzzle: &Puzzle, solution: &Explanation) -> Message {
    let narrator = Narrator {
        rules: puzzle.seat.board.rules(),
        clues: &puzzle.clues(),
    };
    let shown = puzzle.hints.saturating_sub(1);
    let message = Message::new(Tone::Active, say!("hint-title")).private(true);
    let Some(step) = solution.steps.get(shown..=shown) else {
        return message.line(conclusion(narrator.rules, solution));
    };
    let another = PuzzleHint {
        game: puzzle.seat.id,
    };
    with_steps(message, narrator, step, shown)
        .footer(narrator.key())
        .row([another.labelled(say!("puzzle-next-step-button"), Tone::Plain)])
}

/// Ready to print, with the answers last. Each puzzle is its clues and its answer.
pub(crate) fn sheet(mode: Mode, difficulty: Difficulty, puzzles: &[(Vec<Clue>, Code)]) -> Message {
    let rules = mode.rules();
    let title = say!("title-puzzle", mode = mode, difficulty = difficulty);
    let mut sheet = Message::new(Tone::Plain, title)
        .line(say!("puzzle-task", shape = shape(rules)))
        .paragraph(legend(rules))
        .paragraph((!rules.has_pluses()).then(|| say!("sheet-letters")));
    let numbered = || puzzles.iter().zip(1_usize..);
    let name = |number| say!("sheet-puzzle", number = number);
    for ((clues, _), number) in numbered() {
        let blanks = spans![vec!["__"; rules.length().into()].join(" ")];
        let lines = [spans![strong(name(number))]]
            .into_iter()
            .chain(table(rules, guess_rows(clues)));
        sheet = sheet.paragraph(lines).paragraph([blanks]);
    }
    let answers =
        numbered().map(|(&(_, answer), number)| spans![name(number), "  ", code(rules, answer)]);
    sheet.paragraph(
        [spans![strong(say!("sheet-answers"))]]
            .into_iter()
            .chain(answers),
    )
}
