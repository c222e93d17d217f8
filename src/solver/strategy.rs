//! The ways in which the computer can play.

use std::borrow::Cow;
use std::iter;

use super::authoring;
use super::books::{self, Book};
use super::bounds::{Objective, Tolls};
use super::greedy;
use super::kernel::Scan;
use super::panel::Id;
use super::search::Progress;
use super::table::{Breadth, Table};
use super::tree::Tree;
use super::variant::{TooLarge, Variant};
use crate::game::{Code, Feedback, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Strategy {
    /// The fewest guesses that we know of, which is optimal wherever that is proved
    #[default]
    Best,
    /// The fewest guesses possible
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
    /// A strategy that must be proved is refused where it cannot be. One that no book holds is
    /// searched for, on the current rayon pool.
    pub(crate) fn new(
        variant: Variant,
        strategy: Strategy,
        progress: Progress,
    ) -> Result<Self, TooLarge> {
        let table = Table::of(variant);
        let proved = |book: Book| {
            match book {
                Book::Best => variant.check_provable()?,
                _ => variant.check_not_large()?,
            }
            Ok(match book.bytes(variant) {
                Some(_) => Cow::Borrowed(books::tree(variant, book)),
                None => Cow::Owned(authoring::searched(table, book, progress)),
            })
        };
        let grown = |choose: fn(Scan) -> Id| {
            let tolls = Tolls::new(Objective::Guesses);
            let choose = |set: &[Id], _| choose(Scan::new(table, set, Breadth::Every));
            Cow::Owned(Tree::grow_on_threads(
                table,
                &table.everything(),
                tolls,
                &choose,
            ))
        };
        Ok(Self(match strategy {
            Strategy::Best => Cow::Borrowed(books::tree(variant, Book::Best)),
            Strategy::Optimal => proved(Book::Best)?,
            Strategy::Points => proved(Book::Points)?,
            Strategy::Duel => proved(Book::Duel)?,
            Strategy::Knuth => grown(greedy::knuth),
            Strategy::Entropy => grown(greedy::entropy),
            Strategy::Simple => grown(|scan| scan.set[0]),
        }))
    }

    /// The guesses of one game. The player learns of the secret only through `answer`.
    pub(crate) fn play(&self, mut answer: impl FnMut(Code) -> Feedback) -> Vec<Code> {
        iter::successors(Some(&*self.0), |tree| tree.after(answer(tree.guess)))
            .map(|tree| tree.guess)
            .collect()
    }
}

/// The guesses that the best strategy takes to find a secret.
pub(crate) fn par(rules: Rules, secret: Code) -> u32 {
    let best = Player(Cow::Borrowed(books::tree(rules.into(), Book::Best)));
    best.play(|guess| rules.score(secret, guess)).len() as u32
}
