//! Making the books afresh.

use super::books::Book;
use super::bounds::{Objective, Tolls};
use super::openings;
use super::search::{Progress, Search};
use super::table::Table;
use super::tree::Tree;
use crate::game::Mode;

/// Searches from nothing for what the book should hold.
pub(crate) fn write_book(book: Book, mode: Mode, progress: Progress) -> Vec<u8> {
    let table = Table::standard(mode);
    let search = Search::unlimited(table, progress);
    let objective = match book {
        Book::Optimal => Objective::Guesses,
        Book::Points => Objective::Points,
        Book::Openings => return openings::write(mode, &search),
    };
    let mut bytes = Vec::new();
    Tree::grow(table, &table.everything(), Tolls::new(objective), &mut |set, tolls| {
        let guess = search.best(set, tolls).guess;
        bytes.extend(guess.to_le_bytes());
        guess
    });
    bytes
}
