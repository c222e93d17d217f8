//! A sentence for each shape of step. It names all that the step rests on, so it can be checked alone.

use super::common::spelt;
use super::facts::{and_list, clause_count, clauses, place_name, symbols};
use super::parts::text::{Arg, Line, Phrase, Span, mono, say, sentences, spans};
use crate::game::{Clue, Code, Rules};
use crate::reasoner::{Bound, Count, Fact, Reason, Step};

#[derive(Clone, Copy)]
pub(crate) struct Narrator<'a> {
    pub(crate) rules: Rules,
    pub(crate) clues: &'a [Clue],
}

impl Narrator<'_> {
    /// One line, or for a supposition, one for each of its steps as well.
    pub(super) fn lines(self, label: Span, step: &Step) -> Vec<Line> {
        let first = spans![label, " ", self.opening(step)];
        let inner = step
            .inner_steps()
            .iter()
            .map(|it| spans!["→ ", self.opening(it)]);
        let closing = self.closing(step).map(Line::from);
        [first].into_iter().chain(inner).chain(closing).collect()
    }

    /// Without a supposition's own steps.
    pub(crate) fn summary(self, step: &Step) -> Line {
        sentences([self.opening(step)].into_iter().chain(self.closing(step)))
    }

    /// What the words of these steps mean.
    pub(super) fn key(self) -> Phrase {
        say!("step-key", what = self.what(Count::Right))
    }

    fn closing(self, step: &Step) -> Option<Phrase> {
        let is_supposition = !step.inner_steps().is_empty();
        is_supposition.then(|| say!("step-refuted", facts = clauses(self.rules, &step.facts)))
    }

    fn opening(self, step: &Step) -> Phrase {
        let words = Words {
            narrator: self,
            step,
        };
        match step.reason {
            Reason::Supposed { fact, .. } => {
                say!("step-suppose", fact = clauses(self.rules, &[fact]))
            }
            Reason::Clue { clue, count, bound } => words.of_clue(self.clues[clue], count, bound),
            Reason::Rest { ref clues, bound } => words.of_rest(clues, bound),
            Reason::Compared { clues, count } => {
                words.compared(clues.map(|at| self.clues[at]), count)
            }
            Reason::Place(place) => words.of_place(place),
            Reason::Symbol(symbol) => words.of_symbol(symbol),
            Reason::Length(bound) => words.of_length(bound),
            Reason::Conflict => say!("step-conflict", given = words.given()),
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

    fn guess(self, clue: Clue) -> Span {
        mono(spelt(self.rules, clue.guess))
    }
}

/// The sentences of one step.
struct Words<'a> {
    narrator: Narrator<'a>,
    step: &'a Step,
}

impl Words<'_> {
    fn of_clue(&self, clue: Clue, count: Count, bound: Bound) -> Phrase {
        let guess = self.narrator.guess(clue);
        let amount = self.narrator.amount(count, count.in_clue(clue));
        match count {
            _ if self.is_contradiction() => say!(
                "step-clue-fails",
                guess = guess,
                amount = amount,
                given = self.given(),
                excess = excess(bound)
            ),
            Count::Cows => say!(
                "step-cows",
                guess = guess,
                amount = amount,
                and_given = self.and_given(bound),
                facts = self.facts(),
                scoring = self.narrator.rules.scoring()
            ),
            Count::Right | Count::Bulls => say!(
                "step-clue",
                guess = guess,
                amount = amount,
                and_given = self.and_given(bound),
                facts = self.facts()
            ),
        }
    }

    fn of_rest(&self, clues: &[usize], bound: Bound) -> Phrase {
        let narrator = self.narrator;
        let clues = clues.iter().map(|&at| narrator.clues[at]);
        let right = clues.clone().map(|it| Count::Right.in_clue(it)).sum();
        let is_guessed = |symbol: &u8| clues.clone().any(|it| it.guess.symbols().contains(symbol));
        let others = Vec::from_iter((0..narrator.rules.symbols()).filter(|it| !is_guessed(it)));
        let rest = say!(
            "step-rest-is",
            others = symbols(narrator.rules, &others),
            many = clues.len(),
            guesses = and_list(clues.map(|it| narrator.guess(it))),
            amount = narrator.amount(Count::Right, right),
            alphabet = narrator.rules.alphabet(),
            count = narrator.rules.length().saturating_sub(right)
        );
        if self.is_contradiction() {
            say!(
                "step-rest-fails",
                rest = rest,
                given = self.given(),
                excess = excess(bound)
            )
        } else {
            say!(
                "step-rest",
                rest = rest,
                and_given = self.and_given(bound),
                facts = self.facts()
            )
        }
    }

    fn compared(&self, [more, fewer]: [Clue; 2], count: Count) -> Phrase {
        let narrator = self.narrator;
        let rules = narrator.rules;
        let change = if count == Count::Bulls {
            let differs = |&at: &u8| {
                more.guess.symbols()[usize::from(at)] != fewer.guess.symbols()[usize::from(at)]
            };
            let places = Vec::from_iter((0..rules.length()).filter(differs).map(place_name));
            say!(
                "step-change-of-places",
                many = places.len(),
                places = and_list(places)
            )
        } else {
            let old = only_in(fewer.guess, more.guess);
            let new = symbols(rules, &only_in(more.guess, fewer.guess));
            say!(
                "step-change-of-symbols",
                many = old.len(),
                old = symbols(rules, &old),
                new = new
            )
        };
        let gain = count.in_clue(more) - count.in_clue(fewer);
        let effect = match gain {
            0 => say!("step-no-gain", what = narrator.what(count)),
            _ => say!("step-gain", amount = narrator.amount(count, gain)),
        };
        say!(
            "step-compared",
            from = narrator.guess(fewer),
            to = narrator.guess(more),
            change = change,
            effect = effect,
            and_given = self.and_given(Bound::NoMore),
            facts = self.facts()
        )
    }

    fn of_place(&self, place: u8) -> Phrase {
        let place = place_name(place);
        let given = self.given();
        if self.is_contradiction() {
            say!("step-place-fails", given = given, place = place)
        } else {
            let alphabet = self.narrator.rules.alphabet();
            say!(
                "step-place",
                given = given,
                place = place,
                alphabet = alphabet,
                facts = self.facts()
            )
        }
    }

    fn of_symbol(&self, symbol: u8) -> Phrase {
        let given = self.given();
        let facts = self.facts();
        let named = Span::Symbol(self.narrator.rules, symbol);
        match self.step.facts.first() {
            None => say!("step-symbol-fails", given = given, symbol = named),
            Some(&Fact::AtMost { count, .. }) => {
                say!(
                    "step-no-room",
                    given = given,
                    symbol = named,
                    count = count,
                    facts = facts
                )
            }
            Some(_) => say!("step-symbol", given = given, symbol = named, facts = facts),
        }
    }

    fn of_length(&self, bound: Bound) -> Phrase {
        let rules = self.narrator.rules;
        let size = say!(
            "step-size",
            alphabet = rules.alphabet(),
            count = rules.length()
        );
        if self.is_contradiction() {
            say!(
                "step-length-fails",
                given = self.given(),
                size = size,
                excess = excess(bound)
            )
        } else {
            say!(
                "step-length",
                size = size,
                and_given = self.and_given(bound),
                facts = self.facts()
            )
        }
    }

    fn is_contradiction(&self) -> bool {
        self.step.facts.is_empty()
    }

    fn facts(&self) -> Line {
        clauses(self.narrator.rules, &self.step.facts)
    }

    fn given(&self) -> Line {
        clauses(self.narrator.rules, &self.step.given)
    }

    /// For the sentences that can do without.
    fn and_given(&self, bound: Bound) -> Line {
        match bound {
            _ if self.step.given.is_empty() => Line::new(),
            Bound::NoMore => say!(
                "step-and",
                given = self.given(),
                many = clause_count(self.narrator.rules, &self.step.given)
            )
            .into(),
            Bound::NoFewer => say!("step-but", given = self.given()).into(),
        }
    }
}

/// How a count would be off, if this bound is what cannot be met.
fn excess(bound: Bound) -> Arg {
    Arg::Variant(match bound {
        Bound::NoMore => "more",
        Bound::NoFewer => "fewer",
    })
}

/// The symbols of a guess that are left once each of another's is taken out.
fn only_in(guess: Code, other: Code) -> Vec<u8> {
    let mut left = guess.symbols().to_vec();
    for symbol in other.symbols() {
        if let Some(at) = left.iter().position(|it| it == symbol) {
            left.remove(at);
        }
    }
    left.sort_unstable();
    left
}
