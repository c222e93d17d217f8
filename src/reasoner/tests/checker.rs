//! Checks steps by brute force. It is stricter than soundness: a step must follow from no more than
//! its own sentence names.

use crate::game::{Clue, Code, Difficulty, Rules};
use crate::reasoner::supposing::MOST_STEPS;
use crate::reasoner::{Explanation, Fact, Premise, Reason, Step};

pub(super) struct Checker<'a> {
    pub(super) rules: Rules,
    pub(super) codes: &'a [Code],
    pub(super) clues: &'a [Clue],
}

impl Checker<'_> {
    pub(super) fn check(&self, explanation: &Explanation) {
        let fitting = Vec::from_iter(self.allowed(self.clues, &[]));
        assert_eq!(explanation.codes_left, fitting.len());
        assert!(explanation.codes.iter().eq(fitting.iter().take(20)));

        let stated = self.check_steps(&explanation.steps, &[]);
        let places = stated.iter().filter(|it| matches!(it, Fact::At { .. }));
        assert_eq!(
            explanation.is_complete,
            places.count() == usize::from(self.rules.length())
        );
    }

    /// Returns all that has been stated after them.
    pub(super) fn check_steps(&self, steps: &[Step], earlier: &[Fact]) -> Vec<Fact> {
        let mut stated = earlier.to_vec();
        for step in steps {
            assert!(!step.facts.is_empty(), "{step:?} finds nothing");
            self.check_step(step, &stated);
            assert!(step.facts.iter().any(|it| !stated.contains(it)));
            stated.extend(&step.facts);
        }
        stated
    }

    fn check_step(&self, step: &Step, stated: &[Fact]) {
        let context = || format!("{step:?} in {} of {:?}", self.rules, self.clues);
        let given = step.given();
        for Premise { fact, grounds } in &step.premises {
            let follows = |code| fact.is_true_of(code);
            assert!(
                grounds == &[*fact] || self.allowed(&[], grounds).all(follows),
                "groundless: {}",
                context()
            );
        }
        let is_a_rule = |fact: &Fact| self.codes.iter().all(|&code| fact.is_true_of(code));
        let is_known = |fact: &Fact| stated.contains(fact) || is_a_rule(fact);
        assert!(given.iter().all(is_known), "unstated: {}", context());

        if let Reason::Supposed { fact, then } = &step.reason {
            let (last, chain) = then.split_last().unwrap();
            let is_easy = |it: &Step| it.reason.difficulty() == Difficulty::Easy;
            assert!(then.len() <= MOST_STEPS && then.iter().all(is_easy));
            assert!(last.facts.is_empty() && step.facts == [fact.opposite()]);
            let supposed = self.check_steps(chain, &[&given[..], &[*fact]].concat());
            return self.check_step(last, &supposed);
        }
        let cited = Vec::from_iter(step.reason.clues().iter().map(|&at| self.clues[at]));
        let follows =
            |code| !step.facts.is_empty() && step.facts.iter().all(|fact| fact.is_true_of(code));
        assert!(
            self.allowed(&cited, &given).all(follows),
            "unsound: {}",
            context()
        );
    }

    fn allowed(&self, clues: &[Clue], facts: &[Fact]) -> impl Iterator<Item = Code> {
        self.codes.iter().copied().filter(|&code| {
            facts.iter().all(|fact| fact.is_true_of(code))
                && clues.iter().all(|&clue| self.rules.fits(code, clue))
        })
    }
}
