//! The steps that need only the rules: every place has a symbol, and every symbol needs a place.

use super::facts::{as_one, clauses, place_name};
use super::words::{Words, and_given, excess};
use crate::reasoner::{Bound, Fact};
use crate::views::parts::text::{Phrase, Span, say};

impl Words<'_> {
    pub(super) fn of_place(&self, place: u8) -> Phrase {
        let place = place_name(place);
        let given = self.given();
        if self.is_contradiction() {
            return say!("step-place-fails", given = given, place = place);
        }
        say!(
            "step-place",
            given = given,
            place = place,
            alphabet = self.rules.alphabet(),
            facts = self.facts()
        )
    }

    pub(super) fn of_symbol(&self, symbol: u8) -> Phrase {
        let given = self.given();
        let named = Span::Symbol(self.rules, symbol);
        match self.step.facts.first() {
            None => say!("step-symbol-fails", given = given, symbol = named),
            Some(&Fact::AtMost { count, .. }) => {
                say!(
                    "step-no-room",
                    given = given,
                    symbol = named,
                    count = count,
                    facts = self.facts()
                )
            }
            Some(_) => {
                // All of its places, though later steps may need only some.
                let is_closed = |&place: &u8| {
                    self.step
                        .premises
                        .iter()
                        .any(|it| it.fact == Fact::NotAt { symbol, place })
                };
                let open = (0..self.rules.length()).filter(|place| !is_closed(place));
                let filled = Vec::from_iter(open.map(|place| Fact::At { symbol, place }));
                say!(
                    "step-symbol",
                    given = given,
                    symbol = named,
                    facts = clauses(self.rules, &filled)
                )
            }
        }
    }

    pub(super) fn of_length(&self, bound: Bound) -> Phrase {
        let size = say!(
            "step-size",
            alphabet = self.rules.alphabet(),
            count = self.rules.length()
        );
        if self.is_contradiction() {
            return say!(
                "step-length-fails",
                given = as_one(self.premises()),
                size = size,
                excess = excess(bound)
            );
        }
        say!(
            "step-length",
            size = size,
            and_given = and_given(self.premises(), bound),
            facts = self.facts()
        )
    }
}
