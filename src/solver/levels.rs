//! The bot as an opponent. All that it is given of the secret is the feedback to its own guesses.

use rand::Rng;
use rand::seq::IteratorRandom;

use super::books::{self, Book};
use super::symmetry::Relabelling;
use crate::game::{Clue, Code, Level, Rules};

/// How many of its latest clues the easy bot keeps in mind.
const EASY_MEMORY: usize = 3;

/// The bot's next guess, which is never one that it has made. `None` only if no secret fits the
/// clues.
pub(crate) fn bots_guess(
    level: Level,
    rules: Rules,
    clues: &[Clue],
    rng: &mut impl Rng,
) -> Option<Code> {
    let remembered = match level {
        Level::Easy => &clues[clues.len().saturating_sub(EASY_MEMORY)..],
        Level::Fair => clues,
        Level::Perfect => match from_the_book(rules, clues, rng) {
            Some(guess) => return Some(guess),
            // A later version's book, in a duel that began with an earlier one.
            None => clues,
        },
    };
    let is_new = |&code: &Code| clues.iter().all(|clue| clue.guess != code);
    rules.fitting(remembered).filter(is_new).choose(rng)
}

/// The `duel` strategy, or the best one where there is none, under a random relabelling. Drawing
/// one afresh for each move, from those that agree with the moves so far, comes to the same as
/// keeping one, and leaves nothing to store.
fn from_the_book(rules: Rules, clues: &[Clue], rng: &mut impl Rng) -> Option<Code> {
    let mut tree = books::tree(rules.into(), Book::Duel);
    let mut pairs = Vec::new();
    for clue in clues {
        pairs.push((tree.guess, clue.guess));
        tree = tree.after(clue.feedback)?;
    }
    Some(Relabelling::at_random(rules, &pairs, rng)?.apply(tree.guess))
}
