//! A game in progress, as the coach sees it: what is best here, and what another guess gives away.
//!
//! Answers come from the books if they can, then from a search with a fixed budget of work, and
//! last from playing out a good but unproven strategy, which is an estimate.

use std::rc::Rc;

use super::best::Best;
use super::books::Book;
use super::bounds::{Objective, Tolls};
use super::search::{BUDGET, Search};
use super::table::{Id, Table};
use super::{books, openings};
use crate::game::{Clue, Code, Rules};

/// The budget is not spent on larger sets, since it almost never solves one.
const LARGEST_SOLVED: usize = 500;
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
pub(crate) fn hint(rules: Rules, clues: &[Clue]) -> Hint {
    let position = clues
        .iter()
        .fold(Position::start(rules), |position, &clue| {
            position.after(clue)
        });
    let Best { guess, exact, .. } = position.best();
    Hint {
        left: position.set.len(),
        guess,
        fits: position.set.contains(&position.table.id(guess)),
        exact,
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
    /// Makes the estimates. It is shared along a game, because each step meets the sets of the one
    /// before.
    quick: Rc<Search<'static>>,
}

impl Position {
    pub(super) fn start(rules: Rules) -> Self {
        let table = Table::of(rules);
        Self {
            table,
            clues: Vec::new(),
            set: table.everything(),
            quick: Rc::new(Search::budgeted(table, 0)),
        }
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
            quick: Rc::clone(&self.quick),
        }
    }

    pub(super) fn best(&self) -> Best {
        match self.booked() {
            Some(best) => best,
            None if self.set.len() > LARGEST_SOLVED => self.searched(&self.quick),
            None => self.searched(&Search::budgeted(self.table, BUDGET)),
        }
    }

    /// `best` must be this position's.
    pub(super) fn loss(&self, guess: Code, best: Best) -> Loss {
        if guess == best.guess {
            return Loss {
                guesses: 0.0,
                exact: best.exact,
            };
        }
        let outcomes = self.outcomes(guess);
        if outcomes.iter().any(|next| next.set.len() == self.set.len()) {
            return Loss {
                guesses: 1.0,
                exact: true,
            };
        }
        if best.exact
            && let Some(total) = self.exact_total(&outcomes)
        {
            return Loss {
                guesses: f64::from(total - best.total) / self.set.len() as f64,
                exact: true,
            };
        }
        Loss {
            guesses: self.estimated_loss(guess, best.guess),
            exact: false,
        }
    }

    /// Plays both guesses out with the same quick strategy, so that its shortfall mostly cancels.
    fn estimated_loss(&self, guess: Code, best: Code) -> f64 {
        let total = |guess| {
            self.outcomes(guess)
                .iter()
                .map(|next| f64::from(next.searched(&self.quick).total))
                .sum::<f64>()
        };
        let loss = (total(guess) - total(best)) / self.set.len() as f64;
        if loss < ESTIMATE_NOISE {
            0.0
        } else {
            loss.min(1.0)
        }
    }

    /// The total of a guess with these outcomes, if the books and one budget can settle them all.
    fn exact_total(&self, outcomes: &[Self]) -> Option<u32> {
        let booked: Vec<_> = outcomes.iter().map(Self::booked).collect();
        if outcomes
            .iter()
            .zip(&booked)
            .any(|(next, booked)| booked.is_none() && next.set.len() > LARGEST_SOLVED)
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
        self.on_optimal_line()
            .or_else(|| openings::look_up(self.table.rules, &self.clues))
    }

    fn on_optimal_line(&self) -> Option<Best> {
        Book::Optimal.bytes(self.table.rules)?;
        let mut tree = books::tree(self.table.rules, Book::Optimal);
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
            exact: true,
        }
        .relabelled(&booked, &self.clues)
    }
}
