//! Results of the search that are kept in the binary. `bullpen write-books` makes them afresh.
//!
//! A strategy's book is just its guesses, two bytes each, in the order that [`Tree::grow`] asks for
//! them.

use super::bounds::{Objective, Tolls};
use super::cache::Cache;

use super::search::{BUDGET, Search};
use super::table::{Id, Table};
use super::tree::Tree;
use crate::game::Rules;

/// Each name with its books, in the order of [`Book`].
macro_rules! shelf {
    ($($name:literal),*) => {
        &[$(($name, [
            include_bytes!(concat!("books/", $name, "-optimal.book")),
            include_bytes!(concat!("books/", $name, "-points.book")),
            include_bytes!(concat!("books/", $name, "-duel.book")),
            include_bytes!(concat!("books/", $name, "-openings.book")),
        ])),*]
    };
}

/// The rules that have books.
static SHELF: &[(&str, [&[u8]; 4])] = shelf!("classic", "plusminus", "mastermind");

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
    pub(crate) fn file_name(self, rules: Rules) -> String {
        format!("{rules}-{self}.book")
    }

    pub(super) fn bytes(self, rules: Rules) -> Option<&'static [u8]> {
        let wanted = rules.to_string();
        let (_, books) = SHELF.iter().find(|(name, _)| *name == wanted)?;
        Some(books[self as usize])
    }
}

/// The strategy in any book but the openings, unpacked on first use.
pub(super) fn tree(rules: Rules, book: Book) -> &'static Tree {
    static TREES: Cache<(Rules, Book), Tree> = Cache::new();
    TREES.get_or_build((rules, book), || match book.bytes(rules) {
        Some(bytes) => unpacked(Table::of(rules), bytes),
        None => improvised(Table::of(rules)),
    })
}

fn unpacked(table: &Table, bytes: &[u8]) -> Tree {
    let mut guesses = bytes.as_chunks().0.iter().copied().map(Id::from_le_bytes);
    let mut next_guess = |_: &[Id], _| {
        guesses
            .next()
            .expect("the tests replay every book to its end")
    };
    Tree::grow(
        table,
        &table.everything(),
        Tolls::new(Objective::Guesses),
        &mut next_guess,
    )
}

/// For rules without books. It is the best only if the work allowed is enough to find that.
fn improvised(table: &Table) -> Tree {
    let search = Search::budgeted(table, BUDGET);
    let tolls = Tolls::new(Objective::Guesses);
    Tree::grow(table, &table.everything(), tolls, &mut |set, tolls| {
        search.best(set, tolls).guess
    })
}

/// How many secrets perfect play finds in one guess, in two, and so on.
pub(crate) fn perfect_distribution(rules: Rules) -> Vec<u32> {
    tree(rules, Book::Optimal).distribution()
}
