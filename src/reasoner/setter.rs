//! Makes a puzzle afresh: clues whose steps lead to one code, and need a step of some difficulty.
//!
//! It adds clues until the steps reach the code, takes away those that are not needed, and starts
//! again unless what is left is as difficult as was asked.

use rand::Rng;
use rand::seq::SliceRandom;

use super::deduction::settle;
use super::explanation::steps_from;
use super::knowledge::Knowledge;
use super::step::Step;
use super::sums::Sums;
use crate::game::{Clue, Code, Difficulty, Rules};

pub(super) const MOST_CLUES: usize = 8;
/// Each clue is the most telling of this many. More would make every puzzle alike.
const CHOICES: usize = 4;
/// More than this is a slog rather than a puzzle.
const MOST_SUPPOSITIONS: usize = 2;

pub(crate) fn set_puzzle(
    rules: Rules,
    secret: Code,
    difficulty: Difficulty,
    rng: &mut impl Rng,
) -> Vec<Clue> {
    let setter = Setter { rules, secret };
    loop {
        if let Some(clues) = setter.attempt(difficulty, rng) {
            return clues;
        }
    }
}

struct Setter {
    rules: Rules,
    secret: Code,
}

impl Setter {
    fn attempt(&self, difficulty: Difficulty, rng: &mut impl Rng) -> Option<Vec<Clue>> {
        let direct = difficulty.min(Difficulty::Medium);
        let mut clues = Vec::new();
        while !self.known(&clues, direct).is_complete() {
            if clues.len() > MOST_CLUES {
                return None;
            }
            let with_another = |_| [&clues[..], &[self.any_clue(rng)]].concat();
            let doubt = |clues: &Vec<Clue>| self.known(clues, direct).open_questions().count();
            clues = (0..CHOICES).map(with_another).min_by_key(doubt)?;
        }
        clues.shuffle(rng);
        let is_solved = |clues: &[Clue]| self.known(clues, direct).is_complete();
        for at in (0..clues.len()).rev() {
            if is_solved(&without(&clues, at)) {
                clues.remove(at);
            }
        }
        match difficulty {
            Difficulty::Easy => Some(clues),
            Difficulty::Medium => {
                (!self.known(&clues, Difficulty::Easy).is_complete()).then_some(clues)
            }
            // Without any one of them, a supposition is needed if anything will do.
            Difficulty::Hard => (0..clues.len())
                .map(|at| without(&clues, at))
                .find(|fewer| self.is_fair(fewer)),
        }
        .filter(|clues| (2..=MOST_CLUES).contains(&clues.len()))
    }

    /// A guess that is all but the secret would give it away.
    fn any_clue(&self, rng: &mut impl Rng) -> Clue {
        loop {
            let clue = self.rules.clue(self.secret, self.rules.random(rng));
            if clue.feedback.exact + 1 < self.rules.length() {
                return clue;
            }
        }
    }

    fn known(&self, clues: &[Clue], hardest: Difficulty) -> Knowledge {
        let mut known = Knowledge::of(self.rules);
        settle(&Sums::of(self.rules, clues), &mut known, hardest);
        known
    }

    fn is_fair(&self, clues: &[Clue]) -> bool {
        if self.rules.fitting(clues).any(|code| code != self.secret) {
            return false;
        }
        let (steps, is_complete) = steps_from(self.rules, clues, &[]);
        let suppositions = steps.iter().filter(|it| !it.inner_steps().is_empty());
        is_complete && suppositions.count() <= MOST_SUPPOSITIONS && steps.iter().any(joins_clues)
    }
}

/// A supposition that one clue refutes alone does not feel hard.
fn joins_clues(step: &Step) -> bool {
    let mut cited = step.inner_steps().iter().flat_map(|it| it.reason.clues());
    cited
        .next()
        .is_some_and(|first| cited.any(|other| other != first))
}

fn without(clues: &[Clue], index: usize) -> Vec<Clue> {
    [&clues[..index], &clues[index + 1..]].concat()
}
