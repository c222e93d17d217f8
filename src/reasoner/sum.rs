//! The one form that every clue and rule is put in: some terms add up to no more than a limit.
//!
//! "No fewer" is the same with the signs turned round. Once what is known has used a sum's room up,
//! its other terms are forced. If it has used more than that, something was wrongly supposed.

use super::fact::Fact;
use super::knowledge::Knowledge;
use super::step::{Premise, Reason};
use super::term::Term;

pub(super) struct Sum {
    pub(super) reason: Reason,
    /// Each with its weight, which may be negative.
    pub(super) terms: Vec<(i8, Term)>,
    pub(super) limit: i8,
}

/// What a sum has to say.
pub(super) enum Verdict {
    Nothing,
    /// Never empty, and none is known already.
    Forces(Vec<Fact>),
    CannotBeMet,
}

impl Sum {
    pub(super) fn verdict(&self, known: &Knowledge) -> Verdict {
        let lowest = |(weight, term): &(i8, Term)| match weight {
            0.. => weight * term.least(known) as i8,
            _ => weight * term.most(known) as i8,
        };
        let used: i8 = self.terms.iter().map(lowest).sum();
        let Ok(room) = u8::try_from(self.limit - used) else {
            return Verdict::CannotBeMet;
        };
        let mut facts = Vec::new();
        for (weight, term) in &self.terms {
            let (least, most) = (term.least(known), term.most(known));
            let leeway = room / weight.unsigned_abs();
            if least + leeway < most {
                facts.extend(match weight {
                    0.. => term.capped(known, least + leeway),
                    _ => term.raised(most - leeway),
                });
            }
        }
        if facts.is_empty() {
            return Verdict::Nothing;
        }
        facts.sort_unstable();
        facts.dedup();
        Verdict::Forces(facts)
    }

    /// Those by which it forces these facts, or with none, by which it cannot be met. Where they
    /// have a choice of grounds, they add as little as they can to those `at_hand`.
    pub(super) fn premises(
        &self,
        known: &Knowledge,
        facts: &[Fact],
        at_hand: &[Fact],
    ) -> Vec<Premise> {
        let mut premises = Vec::new();
        for (weight, term) in &self.terms {
            let (own, others): (Vec<Fact>, Vec<Fact>) = facts
                .iter()
                .partition(|&&fact| self.gave(term, fact, known));
            if own.is_empty() || !others.is_empty() {
                premises.extend(match weight {
                    0.. => term.why_no_less(known),
                    _ => term.why_no_more(known),
                });
            }
            premises.extend(own.into_iter().flat_map(|it| term.why_it_gave(known, it)));
        }
        premises.sort_unstable();
        premises.dedup();
        let mut at_hand = at_hand.to_vec();
        let grounded = |fact| {
            let grounds = known.grounds(fact, &at_hand);
            at_hand.extend(&grounds);
            Premise { fact, grounds }
        };
        // What the rules alone give, such as that no digit repeats, needs no saying.
        let premises = premises.into_iter().map(grounded);
        premises.filter(|it| !it.grounds.is_empty()).collect()
    }

    /// Where pluses are scored, a symbol has a term of cows for each of its places. Any that is no
    /// bull can put it out, so the first of those is taken.
    fn gave(&self, term: &Term, fact: Fact, known: &Knowledge) -> bool {
        let mut givers = self
            .terms
            .iter()
            .map(|(_, term)| term)
            .filter(|it| it.could_give(fact));
        let is_no_bull = |it: &&Term| !it.why_it_gave(known, fact).is_empty();
        givers.clone().find(is_no_bull).or_else(|| givers.next()) == Some(term)
    }
}
