//! How one guess divides the codes that are left, which is what makes it good or poor.

use std::collections::BTreeMap;

use crate::game::{Clue, Code, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Split {
    pub(crate) guess: Code,
    /// Whether it could be the secret.
    pub(crate) fits: bool,
    /// How many codes would give each answer that it can get, the most first.
    pub(crate) sizes: Vec<usize>,
}

impl Split {
    pub(crate) fn of(rules: Rules, clues: &[Clue], guess: Code) -> Self {
        let mut groups = BTreeMap::new();
        for code in rules.fitting(clues) {
            *groups.entry(rules.score(code, guess)).or_default() += 1;
        }
        let fits = groups.contains_key(&rules.win());
        let mut sizes = Vec::from_iter(groups.into_values());
        sizes.sort_unstable_by(|one: &usize, other| other.cmp(one));
        Self { guess, fits, sizes }
    }
}
