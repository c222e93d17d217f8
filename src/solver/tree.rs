//! A whole strategy: a guess, and how to go on after each feedback.

use rayon::prelude::*;

use super::bounds::Tolls;
use super::panel::Id;
use super::table::Table;
use crate::game::{Code, Feedback};

#[derive(Clone)]
pub(super) struct Tree {
    pub(super) guess: Code,
    /// Whether the guess could be the secret.
    pub(super) fits: bool,
    /// The guesses from here on, over all the secrets that lead here.
    pub(super) total: u32,
    pub(super) branches: Vec<(Feedback, Tree)>,
}

impl Tree {
    /// Asks `choose` for a guess that splits each set, depth first. Of one or two codes, the lower
    /// is always best.
    pub(super) fn grow(
        table: &Table,
        set: &[Id],
        tolls: Tolls,
        choose: &mut impl FnMut(&[Id], Tolls) -> Id,
    ) -> Self {
        let id = if set.len() <= 2 {
            set[0]
        } else {
            choose(set, tolls)
        };
        let mut store = Vec::new();
        let groups = table.split(id, set, &mut store);
        let grown = |group: &&[Id]| Self::grow(table, group, tolls.after_guess(), choose);
        Self::joined(table, set, id, &groups, groups.iter().map(grown).collect())
    }

    /// The same tree, for a `choose` that may be asked in any order, on the current rayon pool.
    pub(super) fn grow_on_threads(
        table: &Table,
        set: &[Id],
        tolls: Tolls,
        choose: &(impl Fn(&[Id], Tolls) -> Id + Sync),
    ) -> Self {
        const WORTH_THREADS: usize = 200;
        if set.len() < WORTH_THREADS {
            return Self::grow(table, set, tolls, &mut |set, tolls| choose(set, tolls));
        }
        let id = choose(set, tolls);
        let mut store = Vec::new();
        let groups = table.split(id, set, &mut store);
        let grown =
            |group: &&[Id]| Self::grow_on_threads(table, group, tolls.after_guess(), choose);
        Self::joined(
            table,
            set,
            id,
            &groups,
            groups.par_iter().map(grown).collect(),
        )
    }

    /// A guess at a set, followed by a tree for each of its groups.
    fn joined(table: &Table, set: &[Id], id: Id, groups: &[&[Id]], trees: Vec<Self>) -> Self {
        let guess = table.code(id);
        let feedback = |group: &&[Id]| table.rules.score(table.code(group[0]), guess);
        Self {
            guess,
            fits: set.binary_search(&id).is_ok(),
            total: set.len() as u32 + trees.iter().map(|tree| tree.total).sum::<u32>(),
            branches: groups.iter().map(feedback).zip(trees).collect(),
        }
    }

    /// `None` after the win, or after feedback that no secret gives.
    pub(super) fn after(&self, feedback: Feedback) -> Option<&Self> {
        self.branches
            .iter()
            .find(|(it, _)| *it == feedback)
            .map(|(_, tree)| tree)
    }

    /// How many secrets are found by the first guess, the second, and so on.
    pub(super) fn distribution(&self) -> Vec<u32> {
        let mut wins = Vec::new();
        let mut level = vec![self];
        while !level.is_empty() {
            wins.push(level.iter().filter(|tree| tree.fits).count() as u32);
            level = level
                .iter()
                .flat_map(|tree| &tree.branches)
                .map(|(_, tree)| tree)
                .collect();
        }
        wins
    }
}
