//! The steps that count something in one clue, or in two.

use super::facts::{and_list, as_one, because, each_premise, place_name, symbols};
use super::words::{Words, and_given, excess, what};
use crate::game::{Clue, Code};
use crate::reasoner::{Bound, Count, Fact, Premise, grounds_of};
use crate::views::parts::text::{Phrase, Span, say};

impl Words<'_> {
    pub(super) fn of_clue(&self, clue: Clue, count: Count, bound: Bound) -> Vec<Phrase> {
        if self.is_contradiction() {
            return vec![self.failing(clue, count, bound, self.premises())];
        }
        let score = self.score(clue, count);
        let and_given = and_given(self.premises(), bound);
        let facts = self.facts();
        match self.needed_repeat(clue.guess) {
            Some((symbol, without)) => vec![
                say!("step-has", score = score, and_given = and_given),
                say!(
                    "step-without",
                    symbol = Span::Symbol(self.rules, symbol),
                    amount = self.amount(count, without),
                    facts = facts
                ),
            ],
            None => {
                let step = say!(
                    "step-clue",
                    score = score,
                    and_given = and_given,
                    facts = facts
                );
                self.surplus_repeat(clue)
                    .into_iter()
                    .chain([step])
                    .collect()
            }
        }
    }

    fn failing(&self, clue: Clue, count: Count, bound: Bound, premises: Vec<Phrase>) -> Phrase {
        say!(
            "step-clue-fails",
            score = self.score(clue, count),
            given = as_one(premises),
            excess = excess(bound),
            what = what(self.rules, count)
        )
    }

    /// If the step finds that a guess's repeated symbol is needed: that symbol, and the most that
    /// the others could score, unless that is nothing.
    fn needed_repeat(&self, guess: Code) -> Option<(u8, u8)> {
        let [Fact::AtLeast { symbol, .. }] = self.step.facts[..] else {
            return None;
        };
        let could_score = |other: u8| match self.most_of(other) {
            Some(most) if most == 0 || !self.rules.has_pluses() => most.min(copies(other, guess)),
            _ => copies(other, guess),
        };
        let others = (0..self.rules.symbols()).filter(|&it| it != symbol);
        let without = others.map(could_score).sum();
        (copies(symbol, guess) > 1 && without > 0).then_some((symbol, without))
    }

    /// Points out a guess's repeated symbol, if that is all that the step rests on.
    fn surplus_repeat(&self, clue: Clue) -> Option<Phrase> {
        let ([Fact::AtMost { symbol, .. }], []) = (&self.step.facts[..], &self.step.premises[..])
        else {
            return None;
        };
        let count = copies(*symbol, clue.guess);
        let symbol = Span::Symbol(self.rules, *symbol);
        (count > 1).then(|| {
            say!(
                "step-repeats",
                guess = self.guess(clue),
                symbol = symbol,
                count = count
            )
        })
    }

    /// How often the step's premises let a symbol occur.
    fn most_of(&self, symbol: u8) -> Option<u8> {
        self.step
            .premises
            .iter()
            .find_map(|premise| match premise.fact {
                Fact::AtMost { symbol: its, count } if its == symbol => Some(count),
                _ => None,
            })
    }

    /// It names the cows that are known first, since they are what leaves no room for another.
    pub(super) fn of_cows(&self, clue: Clue) -> Vec<Phrase> {
        let is_concluded = |symbol| self.step.facts.iter().any(|it| it.symbol() == symbol);
        let settled = (0..self.rules.symbols()).filter(|&it| !is_concluded(it));
        let cows = Vec::from_iter(settled.filter_map(|it| self.cows_from(it, clue.guess)));
        if self.is_contradiction() {
            return vec![self.failing(clue, Count::Cows, Bound::NoMore, cows)];
        }
        let own = self
            .step
            .premises
            .iter()
            .filter(|it| is_concluded(it.fact.symbol()));
        let own = each_premise(self.rules, own);
        let score = self.score(clue, Count::Cows);
        let otherwise = match self.step.facts[..] {
            [Fact::AtMost { count: 1.., .. }] => {
                say!("step-one-more", guess = self.guess(clue))
            }
            _ => say!("step-otherwise", scoring = self.rules.scoring()),
        };
        if cows.is_empty() {
            let and_given = and_given(own, Bound::NoMore);
            return vec![
                say!(
                    "step-clue",
                    score = score,
                    and_given = and_given,
                    facts = self.facts()
                ),
                otherwise,
            ];
        }
        let counted = say!(
            "step-has",
            score = score,
            and_given = and_given(cows, Bound::NoMore)
        );
        vec![counted, self.conclusion(own), otherwise]
    }

    /// Such as "8 gives one cow (8 is fourth)", if the premises speak of the symbol.
    fn cows_from(&self, symbol: u8, guess: Code) -> Option<Phrase> {
        let its_own = |it: &&Premise| it.fact.symbol() == symbol;
        let premises = Vec::from_iter(self.step.premises.iter().filter(its_own));
        let facts = || premises.iter().map(|it| it.fact);
        let no_bulls = facts()
            .filter(|it| matches!(it, Fact::NotAt { .. }))
            .count() as u8;
        let cows = match facts().next()? {
            Fact::AtLeast { count, .. } if !self.rules.has_pluses() => {
                (count + no_bulls).saturating_sub(copies(symbol, guess))
            }
            Fact::At { .. } => 1,
            _ => no_bulls,
        };
        let gives = say!(
            "fact-gives",
            symbol = Span::Symbol(self.rules, symbol),
            amount = self.amount(Count::Cows, cows)
        );
        Some(because(self.rules, gives, &grounds_of(premises)))
    }

    pub(super) fn of_rest(&self, clues: &[usize], bound: Bound) -> Vec<Phrase> {
        let clues = Vec::from_iter(clues.iter().map(|&at| self.clues[at]));
        let right = clues.iter().map(|&it| Count::Right.in_clue(it)).sum();
        let score = match clues[..] {
            [only] => self.score(only, Count::Right),
            _ => say!(
                "step-score-of-two",
                guesses = and_list(clues.iter().map(|&it| self.guess(it))),
                amount = self.amount(Count::Right, right)
            ),
        };
        let outside = say!(
            "step-rest-is",
            score = score,
            many = clues.len(),
            alphabet = self.rules.alphabet(),
            count = self.rules.length().saturating_sub(right)
        );
        let given = as_one(self.premises());
        let facts = self.facts();
        let conclusion = match bound {
            _ if self.is_contradiction() => {
                say!("step-rest-fails", given = given, excess = excess(bound))
            }
            _ if given.is_empty() => say!("step-so", facts = facts),
            Bound::NoMore => say!("step-rest-full", given = given, facts = facts),
            Bound::NoFewer => {
                let is_unguessed = |&it: &u8| clues.iter().all(|clue| copies(it, clue.guess) == 0);
                let others = (0..self.rules.symbols()).filter(is_unguessed);
                let left = Vec::from_iter(others.filter(|&it| self.most_of(it) != Some(0)));
                say!(
                    "step-rest-left",
                    given = given,
                    left = symbols(self.rules, &left),
                    facts = facts
                )
            }
        };
        vec![outside, conclusion]
    }

    pub(super) fn compared(&self, [more, fewer]: [Clue; 2], count: Count) -> Vec<Phrase> {
        let change = if count == Count::Bulls {
            let differs = |&at: &u8| {
                more.guess.symbols()[usize::from(at)] != fewer.guess.symbols()[usize::from(at)]
            };
            let places = Vec::from_iter((0..self.rules.length()).filter(differs).map(place_name));
            say!(
                "step-change-of-places",
                many = places.len(),
                places = and_list(places)
            )
        } else {
            let old = only_in(fewer.guess, more.guess);
            let new = symbols(self.rules, &only_in(more.guess, fewer.guess));
            say!(
                "step-change-of-symbols",
                many = old.len(),
                old = symbols(self.rules, &old),
                new = new
            )
        };
        let effect = match count.in_clue(more) - count.in_clue(fewer) {
            0 => say!("step-no-gain", what = what(self.rules, count)),
            gain => say!("step-gain", amount = self.amount(count, gain)),
        };
        let comparison = say!(
            "step-compared",
            from = self.guess(fewer),
            to = self.guess(more),
            change = change,
            effect = effect
        );
        vec![comparison, self.conclusion(self.premises())]
    }
}

fn copies(symbol: u8, guess: Code) -> u8 {
    guess.symbols().iter().filter(|&&it| it == symbol).count() as u8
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
