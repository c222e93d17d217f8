//! `/hint`

use super::common::{prize, spelt};
use super::explanation::{mentions, with_steps};
use super::guess::Show;
use super::parts::button::{Tone, button};
use super::parts::message::Message;
use super::parts::text::{Icon, Line, Span, mono, say, sentences, spans};
use super::steps::facts::{clauses, or_list};
use super::steps::narrator::Narrator;
use crate::game::{Code, Game, GameId, HintPrice, Rules};
use crate::reasoner::{Fact, Step};
use crate::solver::{self, Split};

const MOST_STEPS: usize = 3;
/// Three long suppositions would pass Discord's limits, and bury the rest.
const MOST_MENTIONS: usize = 90;
const MOST_LISTED: usize = 5;

button!(Hint = "hint", game: GameId);
button!(
    /// `position` is how many guesses there were when the player was asked.
    ConfirmHint = "hint-here", game: GameId, position: usize
);

/// All that the coach has to say of a position.
pub(crate) struct Advice {
    pub(crate) best: solver::Hint,
    /// By the best guess.
    pub(crate) split: Split,
    /// The lowest few codes that fit.
    pub(crate) codes: Vec<Code>,
    /// To what the player's notes lack.
    pub(crate) steps: Vec<Step>,
    /// The player's notes that no code fits.
    pub(crate) wrong_notes: Vec<Fact>,
}

pub(crate) fn question_on(board: Message, game: &Game) -> Message {
    let price = match (game.prize(), game.with_hint(None).prize()) {
        (before, after) if before == after => say!("hint-price"),
        (_, 0) => say!("hint-price-last-point"),
        (before, after) => say!("hint-price-in-points", points = after, before = before),
    };
    let yes = ConfirmHint {
        game: game.id(),
        position: game.position(),
    };
    board.asking(
        Message::question(say!("hint-question"), price, yes),
        Show { game: game.id() },
    )
}

/// The game is as it was before the hint.
pub(crate) fn hint(game: &Game, advice: &Advice) -> Message {
    let board = game.board();
    let rules = board.rules();
    let narrator = Narrator {
        rules,
        clues: &board.clues(),
    };
    let steps = first_few(&advice.steps);
    let wrong_notes = (!advice.wrong_notes.is_empty()).then(|| {
        let noted = clauses(rules, &advice.wrong_notes);
        spans![Icon::Warning, say!("hint-wrong-notes", facts = noted)]
    });
    let price = match board.hint_price() {
        HintPrice::FreeAtTheStart => say!("hint-was-free"),
        HintPrice::AlreadyPaid => say!("hint-was-paid"),
        HintPrice::OneStep => say!("hint-cost-a-step"),
    };
    let key = (!steps.is_empty()).then(|| narrator.key());
    let small_print = [price]
        .into_iter()
        .chain(prize(&game.with_hint(None)))
        .chain(key);
    let message = Message::new(Tone::Active, say!("hint-title")).private(true);
    with_steps(message, narrator, steps, 0)
        .paragraph(wrong_notes)
        .paragraph(best_guess(rules, advice))
        .footer(sentences(small_print))
}

fn first_few(steps: &[Step]) -> &[Step] {
    let mut said = 0;
    let fits = |step: &&Step| {
        let is_first = said == 0;
        said += mentions(step);
        is_first || said <= MOST_MENTIONS
    };
    &steps[..steps.iter().take(MOST_STEPS).take_while(fits).count()]
}

fn best_guess(rules: Rules, advice: &Advice) -> Vec<Line> {
    let Advice { best, split, .. } = advice;
    let left = if (2..=MOST_LISTED).contains(&best.left) {
        let codes = advice.codes.iter().map(|&it| mono(spelt(rules, it)));
        say!(
            "hint-codes-listed",
            codes = best.left,
            list = or_list(codes)
        )
    } else {
        say!("hint-codes-left", codes = best.left)
    };
    let why = (!best.fits).then(|| {
        say!(
            "hint-cannot-win",
            groups = split.sizes.len(),
            most = split.sizes[0]
        )
    });
    let estimate = (!best.exact).then(|| say!("hint-estimate"));
    let hidden = Span::Spoiler(spans![spelt(rules, best.guess)]);
    let before = [left]
        .into_iter()
        .chain(why)
        .chain(estimate)
        .map(Line::from);
    before
        .chain([spans![Icon::Idea, say!("hint-best", code = hidden)]])
        .collect()
}
