//! The ways in which the computer can play.

use std::borrow::Cow;
use std::iter;

use fearless_simd::Level;

use super::books::{self, Book};
use super::bounds::{Objective, Tolls};
use super::kernel::tally;
use super::lookahead::{Lookahead, N_LOG_N, SMALL};
use super::table::{Id, LANES, Table};
use super::tree::Tree;
use crate::game::{Code, Feedback, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Strategy {
    /// The fewest guesses possible
    #[default]
    Optimal,
    /// The most points possible
    Points,
    /// The best chance of fewer guesses than an opponent
    Duel,
    /// The guess whose largest group is smallest
    Knuth,
    /// The guess that teaches most
    Entropy,
    /// The lowest code that fits
    Simple,
}

/// A strategy, worked out for every secret of a mode.
pub(crate) struct Player(Cow<'static, Tree>);

impl Player {
    pub(crate) fn new(rules: Rules, strategy: Strategy) -> Self {
        let table = Table::of(rules);
        let grow = |choose: fn(Lookahead) -> Id| {
            let mut choose = |set: &[Id], tolls| {
                choose(Lookahead {
                    level: Level::new(),
                    table,
                    set,
                    tolls,
                })
            };
            Cow::Owned(Tree::grow(
                table,
                &table.everything(),
                Tolls::new(Objective::Guesses),
                &mut choose,
            ))
        };
        Self(match strategy {
            Strategy::Optimal => Cow::Borrowed(books::tree(rules, Book::Optimal)),
            Strategy::Points => Cow::Borrowed(books::tree(rules, Book::Points)),
            Strategy::Duel => Cow::Borrowed(books::tree(rules, Book::Duel)),
            Strategy::Knuth => grow(|ahead| least(ahead, |largest, size| largest.max(size.into()))),
            Strategy::Entropy => grow(|ahead| {
                let n_log_n = N_LOG_N.as_slice();
                least(ahead, |disorder, size| {
                    disorder + n_log_n[usize::from(size)]
                })
            }),
            Strategy::Simple => grow(|ahead| ahead.set[0]),
        })
    }

    /// The guesses of one game. The player learns of the secret only through `answer`.
    pub(crate) fn play(&self, mut answer: impl FnMut(Code) -> Feedback) -> Vec<Code> {
        iter::successors(Some(&*self.0), |tree| tree.after(answer(tree.guess)))
            .map(|tree| tree.guess)
            .collect()
    }
}

/// The guess whose group sizes fold to the least score. Ties go to a code that fits, then to the
/// lowest.
fn least(ahead: Lookahead, fold: impl Fn(u64, u16) -> u64) -> Id {
    // Most sets are small, and have a code of their own that tells all apart.
    if ahead.set.len() <= SMALL {
        let guess = ahead.best_fitting().guess;
        if ahead.table.split(guess, ahead.set, &mut Vec::new()).len() + 1 == ahead.set.len() {
            return guess;
        }
    }
    let mut best = (u64::MAX, true, 0);
    tally(ahead.level, ahead.table, ahead.set, |guesses, sizes| {
        let mut scores = [0; LANES];
        for sizes in sizes {
            scores
                .iter_mut()
                .zip(sizes)
                .for_each(|(score, &size)| *score = fold(*score, size));
        }
        for ((guess, score), wins) in guesses.zip(scores).zip(sizes[sizes.len() - 1]) {
            if score <= best.0 {
                best = best.min((score, wins == 0, guess));
            }
        }
    });
    best.2
}
