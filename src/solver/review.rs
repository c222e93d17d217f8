//! Judges a finished game. docs/coach.md explains the figures.

use super::books::best_distribution;
use super::position::Position;
use super::variant::Variant;
use crate::game::{Board, Clue, Code, GUESS_LIMIT, Mode};

const REVIEWED_GUESSES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    fn of(loss: f64) -> Self {
        match loss {
            ..=0.0 => Self::Best,
            ..0.1 => Self::Good,
            ..0.25 => Self::Inaccuracy,
            ..0.6 => Self::Mistake,
            _ => Self::Blunder,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Step {
    pub(crate) clue: Clue,
    /// How many codes fitted before the guess.
    pub(crate) before: usize,
    /// How many fitted after it: 1 for the win.
    pub(crate) after: usize,
    /// The guesses that it gave away on average, from 0 to 1.
    pub(crate) loss: f64,
    /// False if the loss is an estimate.
    pub(crate) exact: bool,
    pub(crate) verdict: Verdict,
    /// The best guess, unless this one was as good.
    pub(crate) better: Option<Code>,
    /// For a guess worse than good, the index of the first earlier clue that it contradicts, if the
    /// best contradicts none.
    pub(crate) ignored: Option<usize>,
    /// Whether it came after a hint, and so says nothing of its player's Skill.
    pub(crate) was_helped: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    /// The first ten guesses.
    pub(crate) steps: Vec<Step>,
    /// `None` if there was no guess to judge.
    pub(crate) skill: Option<u8>,
    pub(crate) luck: u8,
}

impl Review {
    /// Whether no part of it is an estimate.
    pub(crate) fn is_exact(&self) -> bool {
        self.steps.iter().all(|step| step.exact)
    }
}

/// Reviews a game, won or not. `None` for practice, which the coach does not know.
pub(crate) fn review_board(board: &Board) -> Option<Review> {
    board.mode()?;
    Some(review(
        board.into(),
        &board.clues(),
        board.given(),
        |position| board.had_hint_at(position),
    ))
}

/// If its player had only one code left and did not guess it next, how many clues they had by then.
pub(crate) fn missed_code(board: &Board) -> Option<usize> {
    let clues = board.clues();
    let mut position = Position::start(board.mode()?.rules().into());
    let mut known = 0;
    while position.set.len() > 1 {
        position = position.after(*clues.get(known)?);
        known += 1;
    }
    let was_found = clues
        .iter()
        .take(known + 1)
        .any(|clue| clue.guess == board.secret());
    // A puzzle needs room for an answer.
    (!was_found && known < GUESS_LIMIT).then_some(known)
}

/// The first `given` clues are not the player's, and are not judged. `had_hint` is asked of each
/// number of guesses.
pub(super) fn review(
    variant: Variant,
    clues: &[Clue],
    given: usize,
    had_hint: impl Fn(usize) -> bool,
) -> Review {
    let rules = variant.rules;
    let mut position = Position::after_all(variant, &clues[..given]);
    let mut best = position.best();
    let mut steps = Vec::new();
    for (number, &clue) in clues.iter().enumerate().skip(given).take(REVIEWED_GUESSES) {
        let next = position.after(clue);
        let loss = position.loss(clue.guess, best);
        let verdict = Verdict::of(loss.guesses);
        let broken_by = |guess| {
            clues[..number]
                .iter()
                .position(|&it| !rules.fits(guess, it))
        };
        // Where the best guess breaks a clue too, breaking one was not the fault.
        let contradicted = broken_by(clue.guess).filter(|_| broken_by(best.guess).is_none());
        steps.push(Step {
            clue,
            before: position.set.len(),
            after: next.set.len(),
            loss: loss.guesses,
            exact: loss.exact,
            verdict,
            better: (verdict > Verdict::Best).then_some(best.guess),
            ignored: contradicted.filter(|_| verdict > Verdict::Good),
            was_helped: had_hint(number - given),
        });
        if next.set.len() < position.set.len() {
            best = next.best();
        }
        position = next;
    }

    let won = steps
        .last()
        .is_some_and(|step| step.clue.feedback == rules.win());
    let still_to_make = if won {
        0.0
    } else {
        f64::from(best.total) / position.set.len() as f64
    };
    let without_losses =
        given as f64 + steps.iter().map(|step| 1.0 - step.loss).sum::<f64>() + still_to_make;
    let judged = steps
        .get(usize::from(given == 0 && rules.has_one_opening())..)
        .unwrap_or_default();
    Review {
        skill: skill(judged),
        luck: luck(variant, without_losses),
        steps,
    }
}

fn skill(steps: &[Step]) -> Option<u8> {
    let steps = Vec::from_iter(steps.iter().filter(|step| !step.was_helped));
    let marks: f64 = steps.iter().map(|step| (1.0 - step.loss).powi(3)).sum();
    // Rounded down, so that only faultless play gets 100.
    (!steps.is_empty()).then(|| (100.0 * marks / steps.len() as f64) as u8)
}

/// The percentage of the best strategy's games that take longer than this, with ties counted as
/// half.
fn luck(variant: Variant, guesses: f64) -> u8 {
    let wins = best_distribution(variant);
    let longer = wins
        .iter()
        .zip(1..)
        .map(|(&games, n)| f64::from(games) * (f64::from(n) + 0.5 - guesses).clamp(0.0, 1.0));
    (100.0 * longer.sum::<f64>() / f64::from(wins.iter().sum::<u32>())).round() as u8
}

/// Whether a review takes a few milliseconds, as it does in every mode no larger than classic.
pub(crate) fn is_quick_to_review(variant: Variant) -> bool {
    variant.rules.count() <= Mode::USUAL.rules().count()
}
