//! The pieces that every shape of step is put together from.

use super::facts::{as_one, clauses, each_premise};
use crate::game::{Clue, Rules};
use crate::reasoner::{Bound, Count, Step};
use crate::views::common::spelt;
use crate::views::parts::text::{Arg, Line, Phrase, Span, mono, say};

/// The sentences of one step.
pub(super) struct Words<'a> {
    pub(super) rules: Rules,
    pub(super) clues: &'a [Clue],
    pub(super) step: &'a Step,
}

impl Words<'_> {
    /// Such as "two right digits".
    pub(super) fn amount(&self, count: Count, number: u8) -> Phrase {
        say!(
            "step-amount",
            what = what(self.rules, count),
            count = number
        )
    }

    /// Such as "1234 has two right digits".
    pub(super) fn score(&self, clue: Clue, count: Count) -> Phrase {
        say!(
            "step-score",
            guess = self.guess(clue),
            what = what(self.rules, count),
            count = count.in_clue(clue)
        )
    }

    pub(super) fn guess(&self, clue: Clue) -> Span {
        mono(spelt(self.rules, clue.guess))
    }

    pub(super) fn is_contradiction(&self) -> bool {
        self.step.facts.is_empty()
    }

    pub(super) fn facts(&self) -> Line {
        clauses(self.rules, &self.step.facts)
    }

    /// As earlier steps stated it.
    pub(super) fn given(&self) -> Line {
        clauses(self.rules, &self.step.given())
    }

    /// The same, as this step needs it.
    pub(super) fn premises(&self) -> Vec<Phrase> {
        each_premise(self.rules, &self.step.premises)
    }

    /// The last sentence, for a step that has more than one.
    pub(super) fn conclusion(&self, premises: Vec<Phrase>) -> Phrase {
        if premises.is_empty() {
            say!("step-so", facts = self.facts())
        } else {
            say!("step-then", given = as_one(premises), facts = self.facts())
        }
    }
}

/// To follow a count, in the sentences that can do without.
pub(super) fn and_given(premises: Vec<Phrase>, bound: Bound) -> Line {
    match bound {
        _ if premises.is_empty() => Line::new(),
        Bound::NoMore => say!("step-and", many = premises.len(), given = as_one(premises)).into(),
        Bound::NoFewer => say!("step-but", given = as_one(premises)).into(),
    }
}

/// How a count would be off, if this bound is what cannot be met.
pub(super) fn excess(bound: Bound) -> Arg {
    Arg::Variant(match bound {
        Bound::NoMore => "more",
        Bound::NoFewer => "fewer",
    })
}

/// What these rules call the things that are counted.
pub(super) fn what(rules: Rules, count: Count) -> Arg {
    Arg::Variant(match (count, rules.has_pluses()) {
        (Count::Right, true) => "marks",
        (Count::Right, false) => rules.alphabet().into(),
        (Count::Bulls, true) => "pluses",
        (Count::Bulls, false) => "bulls",
        (Count::Cows, true) => "minuses",
        (Count::Cows, false) => "cows",
    })
}
