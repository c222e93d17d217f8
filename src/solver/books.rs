//! Results of the search that are kept in the binary. `bullpen write-books` makes them afresh.
//!
//! A strategy's book is just its guesses, two bytes each, in the order that [`Tree::grow`] asks for
//! them.

use super::bounds::{Objective, Tolls};
use super::cache::Cache;
use super::greedy;
use super::kernel::Scan;
use super::panel::Id;
use super::table::{Breadth, Table};
use super::tree::Tree;
use super::variant::Variant;

/// Each file's name, and its bytes. A mode that can be proved has two more books than the others.
macro_rules! shelf {
    (proved: $($proved:literal),*; unproved: $($unproved:literal),*) => {
        shelf!(files:
            $($proved "points", $proved "duel",)*
            $($proved "best", $proved "openings", $proved "hard-best", $proved "hard-openings",)*
            $($unproved "best", $unproved "openings",)*
            $($unproved "hard-best", $unproved "hard-openings",)*
        )
    };
    (files: $($mode:literal $book:literal,)*) => {
        &[$((
            concat!($mode, "-", $book, ".book"),
            include_bytes!(concat!("books/", $mode, "-", $book, ".book")),
        )),*]
    };
}

static SHELF: &[(&str, &[u8])] = shelf! {
    proved: "classic", "plusminus", "mastermind", "baseball", "three", "number";
    unproved: "five", "super"
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Book {
    /// The strategy with the fewest guesses that we can find
    #[value(alias = "optimal")]
    Best,
    /// The strategy with the most points
    Points,
    /// The strategy that wins duels
    Duel,
    /// The best play after any opening, for the coach
    Openings,
}

impl Book {
    /// Whether such a book is written for the variant.
    pub(crate) fn suits(self, variant: Variant) -> bool {
        match self {
            Self::Best | Self::Openings => true,
            Self::Points | Self::Duel => !variant.is_hard && !variant.is_large(),
        }
    }

    pub(crate) fn file_name(self, variant: Variant) -> String {
        format!("{variant}-{self}.book")
    }

    pub(super) fn bytes(self, variant: Variant) -> Option<&'static [u8]> {
        let wanted = self.file_name(variant);
        let (_, bytes) = SHELF.iter().find(|(name, _)| *name == wanted)?;
        Some(bytes)
    }
}

/// Whether the best play that we know is proved to be perfect.
pub(crate) fn is_proved(variant: Variant) -> bool {
    variant.check_provable().is_ok() && Book::Best.bytes(variant).is_some()
}

/// The strategy in any book but the openings, unpacked on first use. The best one stands in for
/// another that is missing, and `entropy` for that.
pub(super) fn tree(variant: Variant, book: Book) -> &'static Tree {
    static TREES: Cache<(Variant, Book), Tree> = Cache::new();
    let bytes = book.bytes(variant);
    if bytes.is_none() && book != Book::Best {
        return tree(variant, Book::Best);
    }
    TREES.get_or_build((variant, book), || {
        let table = Table::of(variant);
        let words = bytes.unwrap_or_default().as_chunks().0.iter();
        let mut booked = words.copied().map(Id::from_le_bytes);
        let mut next_guess = |set: &[Id], _| {
            let improvised = || greedy::entropy(Scan::new(table, set, Breadth::Every));
            booked.next().unwrap_or_else(improvised)
        };
        let tolls = Tolls::new(Objective::Guesses);
        Tree::grow(table, &table.everything(), tolls, &mut next_guess)
    })
}

/// How many secrets the best play finds in one guess, in two, and so on.
pub(crate) fn best_distribution(variant: Variant) -> Vec<u32> {
    tree(variant, Book::Best).distribution()
}
