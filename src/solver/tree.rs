//! A whole strategy: a guess, and how to go on after each feedback.

use super::bounds::Tolls;
use super::table::{Id, Table};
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
        let guess = table.code(id);
        let branch = |group: &[Id]| {
            (
                table.rules.score(table.code(group[0]), guess),
                Self::grow(table, group, tolls.after_guess(), choose),
            )
        };
        let branches: Vec<_> = table
            .split(id, set, &mut Vec::new())
            .into_iter()
            .map(branch)
            .collect();
        let total = set.len() as u32 + branches.iter().map(|(_, tree)| tree.total).sum::<u32>();
        Self {
            guess,
            fits: set.contains(&id),
            total,
            branches,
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
