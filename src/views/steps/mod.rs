//! The words for each shape of step. They name all that the step rests on, so it can be checked alone.

mod clues;
pub(super) mod facts;
mod rules;

use super::common::spelt;
use super::parts::text::{Arg, Line, Phrase, Span, mono, say, sentences, spans};
use crate::game::{Clue, Rules};
use crate::reasoner::{Bound, Count, Reason, Step};
use facts::{as_one, clauses, each_premise};

#[derive(Clone, Copy)]
pub(crate) struct Narrator<'a> {
    pub(crate) rules: Rules,
    pub(crate) clues: &'a [Clue],
}

impl Narrator<'_> {
    /// One line, or for a supposition, one for each of its steps as well.
    pub(super) fn lines(self, label: Span, step: &Step) -> Vec<Line> {
        let line = |label: Span, step| [spans![label, " "], sentences(self.opening(step))].concat();
        let inner = step.inner_steps().iter().map(|it| line("→".into(), it));
        let closing = self.closing(step).map(Line::from);
        [line(label, step)]
            .into_iter()
            .chain(inner)
            .chain(closing)
            .collect()
    }

    /// Without a supposition's own steps.
    pub(crate) fn summary(self, step: &Step) -> Line {
        sentences(self.opening(step).into_iter().chain(self.closing(step)))
    }

    /// What the words of these steps mean.
    pub(super) fn key(self) -> Phrase {
        say!("step-key", what = self.what(Count::Right))
    }

    fn closing(self, step: &Step) -> Option<Phrase> {
        let is_supposition = !step.inner_steps().is_empty();
        is_supposition.then(|| say!("step-refuted", facts = clauses(self.rules, &step.facts)))
    }

    fn opening(self, step: &Step) -> Vec<Phrase> {
        let words = Words {
            narrator: self,
            rules: self.rules,
            step,
        };
        match step.reason {
            Reason::Supposed { fact, .. } => {
                vec![say!("step-suppose", fact = clauses(self.rules, &[fact]))]
            }
            Reason::Clue {
                clue,
                count: Count::Cows,
                ..
            } => words.of_cows(self.clues[clue]),
            Reason::Clue { clue, count, bound } => words.of_clue(self.clues[clue], count, bound),
            Reason::Rest { ref clues, bound } => words.of_rest(clues, bound),
            Reason::Compared { clues, count } => {
                words.compared(clues.map(|at| self.clues[at]), count)
            }
            Reason::Place(place) => vec![words.of_place(place)],
            Reason::Symbol(symbol) => vec![words.of_symbol(symbol)],
            Reason::Length(bound) => vec![words.of_length(bound)],
            Reason::Conflict => vec![say!("step-conflict", given = words.given())],
        }
    }

    /// What these rules call the things that are counted.
    fn what(self, count: Count) -> Arg {
        Arg::Variant(match (count, self.rules.has_pluses()) {
            (Count::Right, true) => "marks",
            (Count::Right, false) => self.rules.alphabet().into(),
            (Count::Bulls, true) => "pluses",
            (Count::Bulls, false) => "bulls",
            (Count::Cows, true) => "minuses",
            (Count::Cows, false) => "cows",
        })
    }

    /// Such as "two right digits".
    fn amount(self, count: Count, number: u8) -> Phrase {
        say!("step-amount", what = self.what(count), count = number)
    }

    /// Such as "1234 has two right digits".
    fn score(self, clue: Clue, count: Count) -> Phrase {
        say!(
            "step-score",
            guess = self.guess(clue),
            what = self.what(count),
            count = count.in_clue(clue)
        )
    }

    fn guess(self, clue: Clue) -> Span {
        mono(spelt(self.rules, clue.guess))
    }
}

/// The sentences of one step. `clues` has the shapes that cite a clue, and `rules` the rest.
struct Words<'a> {
    narrator: Narrator<'a>,
    rules: Rules,
    step: &'a Step,
}

impl Words<'_> {
    fn is_contradiction(&self) -> bool {
        self.step.facts.is_empty()
    }

    fn facts(&self) -> Line {
        clauses(self.rules, &self.step.facts)
    }

    /// As earlier steps stated it.
    fn given(&self) -> Line {
        clauses(self.rules, &self.step.given())
    }

    /// The same, as this step needs it.
    fn premises(&self) -> Vec<Phrase> {
        each_premise(self.rules, &self.step.premises)
    }

    /// The last sentence, for a step that has more than one.
    fn conclusion(&self, premises: Vec<Phrase>) -> Phrase {
        if premises.is_empty() {
            say!("step-so", facts = self.facts())
        } else {
            say!("step-then", given = as_one(premises), facts = self.facts())
        }
    }
}

/// To follow a count, in the sentences that can do without.
fn and_given(premises: Vec<Phrase>, bound: Bound) -> Line {
    match bound {
        _ if premises.is_empty() => Line::new(),
        Bound::NoMore => say!("step-and", many = premises.len(), given = as_one(premises)).into(),
        Bound::NoFewer => say!("step-but", given = as_one(premises)).into(),
    }
}

/// How a count would be off, if this bound is what cannot be met.
fn excess(bound: Bound) -> Arg {
    Arg::Variant(match bound {
        Bound::NoMore => "more",
        Bound::NoFewer => "fewer",
    })
}
