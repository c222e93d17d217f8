//! What a strategy costs, and *floors*: costs that no strategy can get under.
//!
//! Every secret pays a toll for each guess made at it, and a strategy's cost is the sum over its
//! secrets. To count guesses, each toll is 1. To count points, a toll is what the prize drops by if
//! that guess is needed. To win duels, it is what the score against a given opponent drops by.
//!
//! All floors come from one fact: only so many secrets can be found by each guess. The first finds
//! at most one. If no guess makes more than m groups, two guesses find at most m, three at most m²,
//! and the rest must pay on.

use std::array;

use super::kernel::Sizes;
use super::panel::LANES;
use crate::game::{POINTS, full_points};

pub(super) type Cost = u32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Objective {
    /// The fewest guesses
    #[default]
    Guesses,
    /// The most points
    Points,
}

impl Objective {
    /// The total guesses or points that a whole game's cost stands for.
    pub(super) fn total(self, secrets: usize, cost: Cost) -> u32 {
        match self {
            Self::Guesses => cost,
            Self::Points => secrets as u32 * POINTS[0] - cost,
        }
    }
}

/// Every guess from this one on has the same toll.
const LAST_TOLL: usize = POINTS.len() + 1;

/// An objective as seen after some number of guesses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Tolls {
    /// For the first guess, the second, and so on.
    each: [Cost; LAST_TOLL + 1],
    /// Guesses made. It stops where it makes no more difference, so that the memo can match a set
    /// at any depth.
    pub(super) depth: u8,
    deepest: u8,
}

impl Tolls {
    pub(super) fn new(objective: Objective) -> Self {
        match objective {
            Objective::Guesses => Self::of(|_| 1),
            Objective::Points => {
                Self::of(|made| full_points(made).saturating_sub(full_points(made + 1)))
            }
        }
    }

    /// The opponent finds `wins[0]` secrets with their first guess, and so on. Needing one more
    /// guess turns a draw into a loss against some of those games, and a win into a draw against
    /// others.
    pub(super) fn against(wins: &[u32]) -> Self {
        let at = |guess: usize| wins.get(guess).copied().unwrap_or(0);
        Self::of(|made| at(made.wrapping_sub(1)) + at(made))
    }

    /// Adds a slight cost to every guess, or a strategy would dawdle in games that are lost.
    pub(super) fn then_fewest_guesses(self) -> Self {
        /// As much as a [`Cost`] has room for.
        const WEIGHT: Cost = 8;
        Self::of(|made| self.each[made] * WEIGHT + 1)
    }

    fn of(toll: impl FnMut(usize) -> Cost) -> Self {
        let each: [Cost; _] = array::from_fn(toll);
        let deepest = each
            .iter()
            .rposition(|&toll| toll != each[LAST_TOLL])
            .map_or(0, |at| at as u8 + 1);
        Self {
            each,
            depth: 0,
            deepest,
        }
    }

    pub(super) fn after_guess(self) -> Self {
        Self {
            depth: self.deepest.min(self.depth + 1),
            ..self
        }
    }

    /// What this many secrets pay for the guess that comes `ahead` after the next one.
    pub(super) fn paid(self, secrets: usize, ahead: usize) -> Cost {
        secrets as Cost * self.each[LAST_TOLL.min(usize::from(self.depth) + ahead)]
    }

    /// The floor for a set if the next guess makes this many groups, the win included.
    ///
    /// All pay for that guess, all but a winner for a second, and all but one of each group for a
    /// third. It is the true cost if no group has more than two codes.
    pub(super) fn floor_by_groups(self, size: usize, groups: u8, fits: bool) -> Cost {
        self.paid(size, 0)
            + self.paid(size - usize::from(fits), 1)
            + self.paid(size - usize::from(groups), 2)
    }

    /// The fewest groups that bring [`Self::floor_by_groups`] under `limit`, or more than the set
    /// has codes.
    pub(super) fn groups_needed(self, size: usize, fits: bool, limit: Cost) -> u8 {
        let mut groups = size as u8 + 1;
        while groups > 2 && self.floor_by_groups(size, groups - 1, fits) < limit {
            groups -= 1;
        }
        groups
    }
}

/// Floors for the groups of one set, from their sizes alone.
pub(super) struct Ladder {
    /// For each guess in turn: the most secrets of a group that can have been found before it, and
    /// its toll.
    rungs: [(u16, Cost); 6],
    used: usize,
}

impl Ladder {
    /// No guess may split the set into more than `most_groups`, the win included, and so none
    /// splits a part of it into more. `replies` is how many the rules allow; `tolls` are the
    /// groups'.
    pub(super) fn new(size: usize, most_groups: usize, replies: usize, tolls: Tolls) -> Self {
        let mut ladder = Self {
            rungs: Default::default(),
            used: 0,
        };
        let mut found = 0;
        while found < size && ladder.used < ladder.rungs.len() {
            ladder.rungs[ladder.used] = (found as u16, tolls.paid(1, ladder.used));
            ladder.used += 1;
            // A guess that gets every reply spends one of them on the win, which holds a single
            // secret.
            found = (found * most_groups).clamp(1, 1 + found * (replies - 1));
        }
        ladder
    }

    pub(super) fn floor(&self, size: usize) -> Cost {
        self.rungs[..self.used]
            .iter()
            .map(|&(found, toll)| Cost::from((size as u16).saturating_sub(found)) * toll)
            .sum()
    }

    /// For each guess of a block, the sum of [`Self::floor`] over its groups. Written so that it
    /// vectorises.
    #[inline(always)]
    pub(super) fn floors(&self, groups: &[Sizes]) -> [Cost; LANES] {
        let mut floors = [0; LANES];
        for &(found, toll) in &self.rungs[..self.used] {
            let mut paying = [0u16; LANES];
            for sizes in groups {
                for lane in 0..LANES {
                    paying[lane] += sizes[lane].saturating_sub(found);
                }
            }
            for lane in 0..LANES {
                floors[lane] += Cost::from(paying[lane]) * toll;
            }
        }
        floors
    }
}
