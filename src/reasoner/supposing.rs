//! The hard step: suppose a fact, take easy steps, and reach a contradiction.

use super::fact::Fact;
use super::knowledge::Knowledge;
use super::step::{Premise, Reason, Step};
use super::sum::{Sum, Verdict};
use super::trimming::{Found, How, needed_for};

/// In one supposition, the contradiction included.
pub(super) const MOST_STEPS: usize = 6;

/// A step for each fact that can be refuted.
pub(super) fn refutations(easy: &[Sum], known: &Knowledge) -> impl Iterator<Item = Step> {
    known
        .open_questions()
        .flat_map(|fact| [fact, fact.opposite()])
        .filter_map(|fact| refutation(easy, known, fact))
}

fn refutation(easy: &[Sum], certain: &Knowledge, fact: Fact) -> Option<Step> {
    let then = chain(easy, certain, fact).filter(|then| then.len() <= MOST_STEPS)?;
    let rests_on = then.iter().flat_map(Step::given);
    let mut given = Vec::from_iter(rests_on.filter(|it| certain.stated().contains(it)));
    given.sort_unstable();
    given.dedup();
    Some(Step {
        reason: Reason::Supposed { fact, then },
        premises: given.into_iter().map(Premise::stated).collect(),
        facts: vec![fact.opposite()],
    })
}

/// Goes in rounds, each of which takes only the steps that the last made possible, so that a near
/// contradiction is met before a far one.
fn chain(easy: &[Sum], certain: &Knowledge, supposed: Fact) -> Option<Vec<Step>> {
    let mut known = certain.clone();
    known.learn(supposed);
    let at_hand = known.stated().to_vec();
    let mut found = Vec::new();
    for _ in 0..MOST_STEPS {
        let mut forcing = Vec::new();
        let mut contradictions = Vec::from_iter(conflict(&known, &at_hand));
        if contradictions.is_empty() {
            for sum in easy {
                match sum.verdict(&known) {
                    Verdict::Nothing => {}
                    Verdict::Forces(_) => forcing.push(sum),
                    Verdict::CannotBeMet => contradictions.push(Step {
                        reason: sum.reason.clone(),
                        premises: sum.premises(&known, &[], &at_hand),
                        facts: Vec::new(),
                    }),
                }
            }
        }
        if forcing.is_empty() || !contradictions.is_empty() {
            let chain_to = |last: Step| {
                let mut steps = needed_for(&last.given(), &found, &at_hand);
                steps.push(last);
                steps
            };
            let effort = |steps: &Vec<Step>| {
                let recalled: usize = steps.iter().map(|step| step.given().len()).sum();
                (steps.len(), recalled)
            };
            return contradictions.into_iter().map(chain_to).min_by_key(effort);
        }
        for sum in forcing {
            if known.overused_symbol().is_none()
                && let Verdict::Forces(facts) = sum.verdict(&known)
            {
                let how = How::By(sum, known.clone());
                known.learn_all(&facts);
                found.push(Found { how, facts });
            }
        }
    }
    None
}

/// One step can put a symbol in two places, where only one copy was left.
fn conflict(known: &Knowledge, at_hand: &[Fact]) -> Option<Step> {
    let symbol = known.overused_symbol()?;
    let no_more = Fact::AtMost {
        symbol,
        count: known.most(symbol),
    };
    let sides = [no_more, no_more.opposite()].map(|fact| Premise {
        fact,
        grounds: known.grounds(fact, at_hand),
    });
    Some(Step {
        reason: Reason::Conflict,
        premises: sides.into(),
        facts: Vec::new(),
    })
}
