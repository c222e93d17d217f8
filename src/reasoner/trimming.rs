//! From all the steps that were taken, to the few that a conclusion needs.

use super::fact::Fact;
use super::knowledge::Knowledge;
use super::step::{Count, Reason, Step, grounds_of};
use super::sum::Sum;

/// A step as it was taken, before it is known which of its facts will matter.
pub(super) struct Found<'a> {
    pub(super) how: How<'a>,
    pub(super) facts: Vec<Fact>,
}

pub(super) enum How<'a> {
    /// With what was known before it.
    By(&'a Sum, Knowledge),
    Supposing(Step),
}

/// The steps that lead to these facts, in the order that they were taken. What is `at_hand` needs
/// none.
pub(super) fn needed_for(goals: &[Fact], found: &[Found], at_hand: &[Fact]) -> Vec<Step> {
    let mut needed = [goals, at_hand].concat();
    let mut steps = Vec::new();
    for Found { how, facts } in found.iter().rev() {
        let is_wanted = |fact: &&Fact| needed.contains(fact) && !at_hand.contains(fact);
        let wanted = Vec::from_iter(facts.iter().filter(is_wanted).copied());
        if wanted.is_empty() {
            continue;
        }
        let step = match how {
            How::Supposing(step) => step.clone(),
            How::By(sum, known) => {
                let premises = sum.premises(known, &wanted, &needed);
                // "738 has no right digits, so 7 is out" would leave a reader wondering about 3.
                let says_all = facts.iter().all(|it| it.is_in_or_out())
                    && grounds_of(&sum.premises(known, facts, &needed)) == grounds_of(&premises);
                Step {
                    reason: sum.reason.clone(),
                    facts: if says_all { facts.clone() } else { wanted },
                    premises,
                }
            }
        };
        needed.extend(step.given());
        steps.push(step);
    }
    steps.reverse();
    steps
}

fn is_of_right_symbols(reason: &Reason) -> bool {
    matches!(
        reason,
        Reason::Clue {
            count: Count::Right,
            ..
        }
    )
}

/// Puts the steps in an order that reads well, and joins those that say one thing.
pub(super) fn arranged(steps: Vec<Step>) -> Vec<Step> {
    // That a symbol is not at some place is of no interest until it is used.
    let mut waiting = Vec::new();
    let mut arranged = Vec::new();
    for step in steps {
        if step.facts.iter().all(|it| matches!(it, Fact::NotAt { .. })) {
            waiting.push(step);
        } else {
            put_after_its_grounds(step, &mut waiting, &mut arranged);
        }
    }
    arranged.extend(waiting);
    arranged.dedup_by(|later, earlier| {
        let are_one = is_the_other_side(earlier, later);
        if are_one {
            earlier.facts.append(&mut later.facts);
        }
        are_one
    });
    arranged
}

fn put_after_its_grounds(step: Step, waiting: &mut Vec<Step>, arranged: &mut Vec<Step>) {
    let given = step.given();
    let is_used = |other: &Step| other.facts.iter().any(|it| given.contains(it));
    while let Some(used) = waiting.iter().position(is_used) {
        put_after_its_grounds(waiting.remove(used), waiting, arranged);
    }
    arranged.push(step);
}

/// As with `RRRR`, whose two right pegs mean at most two reds, and also at least two.
fn is_the_other_side(one: &Step, other: &Step) -> bool {
    let is_bare = |step: &Step| step.premises.is_empty() && is_of_right_symbols(&step.reason);
    is_bare(one) && is_bare(other) && one.reason.clues() == other.reason.clues()
}
