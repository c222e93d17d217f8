//! Takes the easiest step there is, again and again, until the code is known or the steps run out.

use super::fact::Fact;
use super::knowledge::Knowledge;
use super::step::{Count, Reason, Step, grounds_of};
use super::sum::{Sum, Verdict};
use super::sums::Sums;
use super::supposing;
use super::term::Term;
use super::trimming::{Found, How};
use crate::game::Difficulty;

/// Every step that is taken, needed or not, and what is known after them.
pub(super) fn deduce(sums: &Sums, mut known: Knowledge) -> (Vec<Found<'_>>, Knowledge) {
    let mut found = Vec::new();
    while !known.is_complete() {
        let next = easiest(&sums.easy, &known)
            .or_else(|| easiest(&sums.medium, &known))
            .or_else(|| best_supposition(sums, &known));
        let Some(next) = next else { break };
        known.learn_all(&next.facts);
        found.push(next);
    }
    (found, known)
}

/// The step that rests on the fewest earlier facts.
fn easiest<'a>(sums: &'a [Sum], known: &Knowledge) -> Option<Found<'a>> {
    let steps = sums.iter().filter_map(|sum| match sum.verdict(known) {
        Verdict::Forces(facts) => Some((sum, facts)),
        Verdict::Nothing | Verdict::CannotBeMet => None,
    });
    let effort = |(sum, facts): &(&Sum, Vec<Fact>)| {
        grounds_of(&sum.premises(known, facts, &[])).len() + unfamiliarity(sum)
    };
    let (sum, facts) = steps.min_by_key(effort)?;
    Some(Found {
        how: How::By(sum, known.clone()),
        facts,
    })
}

/// How many more earlier facts a person would rather recall than take a step of this kind.
fn unfamiliarity(sum: &Sum) -> usize {
    match sum.reason {
        Reason::Clue {
            count: Count::Cows, ..
        } if sum.limit > 0 || matches!(sum.terms[0], (_, Term::Place { .. })) => 6,
        Reason::Rest { .. } => 3,
        Reason::Compared { .. } => sum.terms.len() / 2,
        _ => 0,
    }
}

/// Of those that are refuted, the one that gives the most for its length.
fn best_supposition<'a>(sums: &Sums, known: &Knowledge) -> Option<Found<'a>> {
    /// How many open questions one more sentence is worth.
    const SENTENCE: usize = 4;
    let effort = |step: &Step| {
        let mut after = known.clone();
        after.learn_all(&step.facts);
        settle(sums, &mut after, Difficulty::Medium);
        step.inner_steps().len() * SENTENCE + after.open_questions().count()
    };
    let step = supposing::refutations(&sums.easy, known).min_by_key(effort)?;
    Some(Found {
        facts: step.facts.clone(),
        how: How::Supposing(step),
    })
}

/// Learns all that follows with no supposition, by steps up to this difficulty, and keeps no record
/// of how. The order that they are taken in makes no difference to that.
pub(super) fn settle(sums: &Sums, known: &mut Knowledge, hardest: Difficulty) {
    let medium = if hardest > Difficulty::Easy {
        &sums.medium[..]
    } else {
        &[]
    };
    while !known.is_complete() {
        let before = known.stated().len();
        for sum in sums.easy.iter().chain(medium) {
            if let Verdict::Forces(facts) = sum.verdict(known) {
                known.learn_all(&facts);
            }
        }
        if known.stated().len() == before {
            return;
        }
    }
}
