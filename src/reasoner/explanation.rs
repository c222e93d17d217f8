//! What the rest of the program asks for: a whole explanation, or only its next few steps.

use super::deduction::deduce;
use super::fact::Fact;
use super::knowledge::Knowledge;
use super::step::Step;
use super::sums::Sums;
use super::trimming::{Found, How, arranged, needed_for};
use crate::game::{Clue, Code, Difficulty, Rules};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Explanation {
    pub(crate) steps: Vec<Step>,
    /// Whether they put a symbol at every place.
    pub(crate) is_complete: bool,
    /// How many codes fit the clues.
    pub(crate) codes_left: usize,
    /// The lowest of those, up to [`Self::MOST_CODES`].
    pub(crate) codes: Vec<Code>,
}

impl Explanation {
    pub(crate) const MOST_CODES: usize = 20;

    /// That of its hardest step, if it is complete.
    pub(crate) fn difficulty(&self) -> Option<Difficulty> {
        let steps = self.steps.iter().filter(|_| self.is_complete);
        steps.map(|step| step.reason.difficulty()).max()
    }
}

/// The steps to the code, or if there are too few, to all that they can tell of its symbols. There
/// are none if no code fits.
pub(crate) fn explain(rules: Rules, clues: &[Clue]) -> Explanation {
    let mut fitting = rules.fitting(clues);
    let codes = Vec::from_iter(fitting.by_ref().take(Explanation::MOST_CODES));
    let (steps, is_complete) = if codes.is_empty() {
        Default::default()
    } else {
        steps_from(rules, clues, &[])
    };
    Explanation {
        steps,
        is_complete,
        codes_left: codes.len() + fitting.count(),
        codes,
    }
}

/// The same steps, but for those that lead only to what is `noted` already. Some code must fit
/// the clues.
pub(crate) fn next_steps(rules: Rules, clues: &[Clue], noted: &[Fact]) -> Vec<Step> {
    steps_from(rules, clues, noted).0
}

pub(super) fn steps_from(rules: Rules, clues: &[Clue], noted: &[Fact]) -> (Vec<Step>, bool) {
    let sums = Sums::of(rules, clues);
    let (found, known) = deduce(&sums, Knowledge::of(rules));
    let leading_to = |is_a_goal: &dyn Fn(Fact) -> bool| {
        let facts = found.iter().flat_map(|Found { facts, .. }| facts).copied();
        let goals = Vec::from_iter(facts.filter(|&it| is_a_goal(it)));
        arranged(needed_for(&goals, &found, noted))
    };
    let is_place = |fact| matches!(fact, Fact::At { .. });
    let mut steps = if known.is_complete() {
        leading_to(&is_place)
    } else {
        leading_to(&|fact| is_place(fact) || is_worth_telling(fact))
    };
    if steps.is_empty() {
        // Small things are worth a sentence each, but not a supposition.
        let direct = found.iter().take_while(|it| matches!(it.how, How::By(..)));
        let facts = Vec::from_iter(direct.flat_map(|it| &it.facts));
        steps = leading_to(&|fact| facts.contains(&&fact));
    }
    (steps, known.is_complete())
}

/// That a colour occurs at most three times is true, but no news.
fn is_worth_telling(fact: Fact) -> bool {
    matches!(fact, Fact::AtLeast { .. } | Fact::AtMost { count: 0, .. })
}
