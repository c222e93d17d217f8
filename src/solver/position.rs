//! A game in progress, as the coach sees it: what is best here, and what another guess gives away.
//!
//! Answers come from the books if they can, then from a search with a fixed budget of work, and
//! last from playing out a good but unproven strategy, which is an estimate.

use super::best::Best;
use super::books::{self, Book};
use super::bounds::{Objective, Tolls};
use super::kernel::Scan;
use super::panel::Id;
use super::search::{BUDGET, Search};
use super::symmetry::Relabelling;
use super::table::{Breadth, Table};
use super::variant::Variant;
use super::{greedy, openings, playouts};
use crate::game::{Clue, Code};

/// Estimates differ by this much between guesses that are really equal.
const ESTIMATE_NOISE: f64 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    /// How many codes still fit.
    pub(crate) left: usize,
    pub(crate) guess: Code,
    /// Whether the guess could itself be the secret.
    pub(crate) fits: bool,
    /// Whether the guess is proved best, rather than estimated to be.
    pub(crate) exact: bool,
}

/// The best next guess, by a mode's rules.
pub(crate) fn hint(variant: Variant, clues: &[Clue]) -> Hint {
    let position = Position::after_all(variant, clues);
    let Best { guess, exact, .. } = position.best();
    Hint {
        left: position.set.len(),
        guess,
        fits: position.fits(guess),
        exact: exact || position.has_only_equal_guesses(),
    }
}

/// The guesses that one guess gives away on average, against best play.
#[derive(Clone, Copy)]
pub(super) struct Loss {
    pub(super) guesses: f64,
    pub(super) exact: bool,
}

#[derive(Clone)]
pub(super) struct Position {
    pub(super) table: &'static Table,
    /// Only those that ruled something out, so that a wasted guess does not lead out of the books.
    pub(super) clues: Vec<Clue>,
    /// Never empty.
    pub(super) set: Vec<Id>,
}

impl Position {
    pub(super) fn start(variant: Variant) -> Self {
        let table = Table::of(variant);
        Self {
            table,
            clues: Vec::new(),
            set: table.everything(),
        }
    }

    pub(super) fn after_all(variant: Variant, clues: &[Clue]) -> Self {
        clues
            .iter()
            .fold(Self::start(variant), |position, &clue| position.after(clue))
    }

    /// A clue that no code fits is ignored.
    pub(super) fn after(&self, clue: Clue) -> Self {
        let fits = |&id: &Id| self.table.rules.fits(self.table.code(id), clue);
        self.narrowed(clue, self.set.iter().copied().filter(fits).collect())
    }

    /// Every position that a guess can lead to, but for the win.
    pub(super) fn outcomes(&self, guess: Code) -> Vec<Self> {
        let outcome = |set: &[Id]| {
            self.narrowed(
                self.table.rules.clue(self.table.code(set[0]), guess),
                set.into(),
            )
        };
        self.table
            .split(self.table.id(guess), &self.set, &mut Vec::new())
            .into_iter()
            .map(outcome)
            .collect()
    }

    fn narrowed(&self, clue: Clue, set: Vec<Id>) -> Self {
        if set.is_empty() || set.len() == self.set.len() {
            return self.clone();
        }
        Self {
            table: self.table,
            clues: [&self.clues[..], &[clue]].concat(),
            set,
        }
    }

    fn fits(&self, code: Code) -> bool {
        self.set.binary_search(&self.table.id(code)).is_ok()
    }

    fn has_only_equal_guesses(&self) -> bool {
        self.clues.is_empty() && self.table.rules.has_one_opening()
    }

    /// The budget is not spent on larger sets, since it almost never solves one.
    fn is_worth_searching(&self) -> bool {
        let is_large = self.table.variant().is_large();
        self.set.len()
            <= if is_large && !self.table.is_hard {
                120
            } else {
                500
            }
    }

    pub(super) fn best(&self) -> Best {
        if let Some(best) = self.booked() {
            return best;
        }
        if self.is_worth_searching() {
            return self.searched(&Search::budgeted(self.table, BUDGET));
        }
        let guess = greedy::entropy(Scan::new(self.table, &self.set, Breadth::Every));
        Best {
            guess: self.table.code(guess),
            total: greedy::play_out_after(self.table, &self.set, guess, Breadth::Sample),
            exact: false,
        }
    }

    /// `best` must be this position's.
    pub(super) fn loss(&self, guess: Code, best: Best) -> Loss {
        let certain = |guesses| Loss {
            guesses,
            exact: true,
        };
        if self.has_only_equal_guesses() {
            return certain(0.0);
        }
        if self.table.is_hard && !self.fits(guess) {
            return certain(1.0);
        }
        if self.are_alike(guess, best.guess) {
            return Loss {
                guesses: 0.0,
                exact: best.exact,
            };
        }
        let outcomes = self.outcomes(guess);
        if outcomes.iter().any(|next| next.set.len() == self.set.len()) {
            return certain(1.0);
        }
        if best.exact
            && let Some(total) = self.exact_total(&outcomes)
        {
            return certain(f64::from(total - best.total) / self.set.len() as f64);
        }
        Loss {
            guesses: self.estimated_loss(guess, best.guess),
            exact: false,
        }
    }

    /// Whether two guesses differ only in names that the clues do not tell apart.
    pub(super) fn are_alike(&self, one: Code, other: Code) -> bool {
        let earlier = self.clues.iter().map(|clue| (clue.guess, clue.guess));
        let pairs = Vec::from_iter(earlier.chain([(one, other)]));
        Relabelling::between(self.table.rules, &pairs).is_some()
    }

    /// Plays both guesses out in the same way, so that its shortfall mostly cancels.
    fn estimated_loss(&self, guess: Code, best: Code) -> f64 {
        let total = |guess| {
            let outcomes = self.outcomes(guess);
            f64::from(outcomes.iter().map(Self::estimate).sum::<u32>())
        };
        let loss = (total(guess) - total(best)) / self.set.len() as f64;
        if loss < ESTIMATE_NOISE {
            0.0
        } else {
            loss.min(1.0)
        }
    }

    fn estimate(&self) -> u32 {
        match openings::look_up(self.table, &self.clues) {
            Some(booked) => booked.total,
            None => greedy::play_out(self.table, &self.set, Breadth::Sample),
        }
    }

    /// The total of a guess with these outcomes, if the books and one budget can settle them all.
    fn exact_total(&self, outcomes: &[Self]) -> Option<u32> {
        let booked: Vec<_> = outcomes.iter().map(Self::booked).collect();
        if outcomes
            .iter()
            .zip(&booked)
            .any(|(next, booked)| booked.is_none() && !next.is_worth_searching())
        {
            return None;
        }
        let search = Search::budgeted(self.table, BUDGET);
        outcomes
            .iter()
            .zip(booked)
            .try_fold(self.set.len() as u32, |total, (next, booked)| {
                let best = booked.unwrap_or_else(|| next.searched(&search));
                best.exact.then_some(total + best.total)
            })
    }

    pub(super) fn searched(&self, search: &Search) -> Best {
        let known = search.best(&self.set, Tolls::new(Objective::Guesses));
        Best {
            guess: self.table.code(known.guess),
            total: known.cost,
            exact: search.is_exact(),
        }
    }

    fn booked(&self) -> Option<Best> {
        let best = self
            .on_best_line()
            .or_else(|| openings::look_up(self.table, &self.clues))?;
        Some(Best {
            exact: best.exact || self.set.len() <= playouts::largest_proved(self.table),
            ..best
        })
    }

    fn on_best_line(&self) -> Option<Best> {
        let variant = self.table.variant();
        Book::Best.bytes(variant)?;
        let mut tree = books::tree(variant, Book::Best);
        let mut booked = Vec::new();
        for &clue in &self.clues {
            booked.push(Clue {
                guess: tree.guess,
                ..clue
            });
            tree = tree.after(clue.feedback)?;
        }
        Best {
            guess: tree.guess,
            total: tree.total,
            exact: books::is_proved(variant),
        }
        .relabelled(self.table.rules, &booked, &self.clues)
    }
}
