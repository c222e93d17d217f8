//! Results of the search that are kept in the binary. `bullpen write-books` makes them afresh.
//!
//! A strategy's book is just its guesses, two bytes each, in the order that [`Tree::grow`] asks for them.

use std::sync::OnceLock;

use super::bounds::{Objective, Tolls};
use super::table::{Id, Table};
use super::tree::Tree;
use crate::game::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Book {
    /// The strategy with the fewest guesses
    Optimal,
    /// The strategy with the most points
    Points,
    /// The strategy that wins duels
    Duel,
    /// The best play after any opening, for the coach
    Openings,
}

impl Book {
    pub(crate) fn file_name(self, mode: Mode) -> String {
        format!("{mode}-{self}.book")
    }

    pub(super) fn bytes(self, mode: Mode) -> &'static [u8] {
        macro_rules! of_mode {
            ($mode:literal) => {
                match self {
                    Self::Optimal => include_bytes!(concat!("books/", $mode, "-optimal.book")),
                    Self::Points => include_bytes!(concat!("books/", $mode, "-points.book")),
                    Self::Duel => include_bytes!(concat!("books/", $mode, "-duel.book")),
                    Self::Openings => include_bytes!(concat!("books/", $mode, "-openings.book")),
                }
            };
        }
        match mode {
            Mode::Classic => of_mode!("classic"),
            Mode::Plusminus => of_mode!("plusminus"),
            Mode::Mastermind => of_mode!("mastermind"),
        }
    }
}

/// The strategy in any book but the openings, unpacked on first use.
pub(super) fn tree(mode: Mode, book: Book) -> &'static Tree {
    static TREES: [[OnceLock<Tree>; 3]; 3] = [const { [const { OnceLock::new() }; 3] }; 3];
    TREES[mode as usize][book as usize].get_or_init(|| {
        let mut guesses = book.bytes(mode).as_chunks().0.iter().copied().map(Id::from_le_bytes);
        let table = Table::standard(mode);
        Tree::grow(table, &table.everything(), Tolls::new(Objective::Guesses), &mut |_, _| {
            guesses.next().expect("the tests replay every book to its end")
        })
    })
}

/// How many secrets perfect play finds in one guess, in two, and so on.
pub(crate) fn perfect_distribution(mode: Mode) -> Vec<u32> {
    tree(mode, Book::Optimal).distribution()
}
