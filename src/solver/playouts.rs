//! The best play that we can find where there are too many codes to prove it.
//!
//! The guesses that look best are each played out to the end with `entropy`, which tells them apart
//! far better than their looks do. The few that come out best are then played out again, this time
//! with that same care at the next guess. A set that is small enough gets the exact search.

use fearless_simd::Level;
use rayon::prelude::*;

use super::bounds::{Objective, Tolls};
use super::greedy::play_out_after;
use super::lookahead::{Candidate, Lookahead};
use super::panel::Id;
use super::search::{NO_LIMIT, Progress, Search};
use super::symmetry::Symmetry;
use super::table::{Breadth, Table};

/// How many guesses are played out.
const ENTRANTS: usize = 40;
/// How many of those are played out again.
const FINALISTS: usize = 4;

/// A total, and then the guess that reaches it, so that the least is the best.
type Ranked = (u32, Id);

pub(super) struct Playouts<'a> {
    table: &'a Table,
    exact: Search<'a>,
    progress: Progress<'a>,
}

/// The largest set that gets the exact search. The coach takes the books' word for that, so they
/// must be written again if it is raised.
pub(super) fn largest_proved(table: &Table) -> usize {
    if table.is_hard { 1000 } else { 200 }
}

impl<'a> Playouts<'a> {
    pub(super) fn new(table: &'a Table, progress: Progress<'a>) -> Self {
        Self {
            table,
            exact: Search::unlimited(table, progress),
            progress,
        }
    }

    /// The winner of both rounds.
    pub(super) fn best_guess(&self, set: &[Id]) -> Id {
        if set.len() <= largest_proved(self.table) {
            return self.solved(set).1;
        }
        let played_again = |&(_, guess): &Ranked| {
            let mut store = Vec::new();
            let groups = self.table.split(guess, set, &mut store);
            let total: u32 = groups.par_iter().map(|it| self.first_round(it).0).sum();
            (total, guess)
        };
        let entrants = self.entrants(set);
        let finalists = entrants.par_iter().take(FINALISTS).map(played_again);
        finalists.min().unwrap_or(entrants[0]).1
    }

    /// The winner of the first round alone.
    pub(super) fn first_round(&self, set: &[Id]) -> Ranked {
        if set.len() <= largest_proved(self.table) {
            self.solved(set)
        } else {
            self.entrants(set)[0]
        }
    }

    fn solved(&self, set: &[Id]) -> Ranked {
        let known = self.exact.best(set, Tolls::new(Objective::Guesses));
        (known.cost, known.guess)
    }

    /// The guesses that look best, in the order of how they play out.
    fn entrants(&self, set: &[Id]) -> Vec<Ranked> {
        (self.progress)();
        let table = self.table;
        let ahead = Lookahead {
            level: Level::new(),
            table,
            set,
            tolls: Tolls::new(Objective::Guesses),
        };
        let mut candidates = ahead.shortlist(&ahead.ladder(), NO_LIMIT);
        candidates.sort_unstable_by_key(Candidate::rank);
        let symmetry = Symmetry::of(table, set);
        let guesses: Vec<Id> = candidates
            .into_iter()
            .map(|candidate| candidate.guess)
            .filter(|&guess| symmetry.is_lowest(table.code(guess)))
            .take(ENTRANTS)
            .collect();

        let played_out = |guess| (play_out_after(table, set, guess, Breadth::Every), guess);
        let mut entrants: Vec<Ranked> = guesses.into_par_iter().map(played_out).collect();
        entrants.sort_unstable();
        entrants
    }
}
