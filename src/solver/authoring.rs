//! Making the books afresh.

use super::best::Best;
use super::books::Book;
use super::bounds::{Objective, Tolls};
use super::duelling;
use super::lookahead::SMALL;
use super::openings;
use super::playouts::Playouts;
use super::position::Position;
use super::search::{Progress, Search};
use super::table::Table;
use super::tree::Tree;
use super::variant::Variant;
use crate::game::Code;

/// Searches from nothing for what a book should hold, on the current rayon pool. It must
/// [suit](Book::suits) the variant.
pub(crate) fn write_book(book: Book, variant: Variant, progress: Progress) -> Vec<u8> {
    let table = Table::of(variant);
    let start = Position::start(variant);
    if book != Book::Openings {
        packed(table, &searched(table, book, progress))
    } else if !variant.is_large() {
        let search = Search::unlimited(table, progress);
        openings_after(&start, &|position| position.searched(&search))
    } else {
        let playouts = Playouts::new(table, progress);
        openings_after(&start, &|position| {
            let (total, guess) = playouts.first_round(&position.set);
            Best {
                guess: table.code(guess),
                total,
                exact: false,
            }
        })
    }
}

/// The strategy that belongs in any book but the openings.
pub(super) fn searched(table: &Table, book: Book, progress: Progress) -> Tree {
    let everything = table.everything();
    let tolls = Tolls::new(match book {
        Book::Points => Objective::Points,
        _ => Objective::Guesses,
    });
    if table.variant().check_provable().is_err() {
        let playouts = Playouts::new(table, progress);
        return Tree::grow_on_threads(table, &everything, tolls, &|set, _| {
            playouts.best_guess(set)
        });
    }
    let search = Search::unlimited(table, progress);
    let tree = Tree::grow(table, &everything, tolls, &mut |set, tolls| {
        search.best(set, tolls).guess
    });
    match book {
        Book::Duel => duelling::unbeatable(table, tree.clone(), progress).unwrap_or(tree),
        _ => tree,
    }
}

/// The guesses that [`Tree::grow`] would ask for.
fn packed(table: &Table, tree: &Tree) -> Vec<u8> {
    if tree.distribution().iter().sum::<u32>() <= 2 {
        return Vec::new();
    }
    let rest = tree
        .branches
        .iter()
        .flat_map(|(_, branch)| packed(table, branch));
    table
        .id(tree.guess)
        .to_le_bytes()
        .into_iter()
        .chain(rest)
        .collect()
}

fn openings_after(position: &Position, best: &dyn Fn(&Position) -> Best) -> Vec<u8> {
    let mut bytes = Vec::new();
    if position.clues.len() == openings::depth(position.table) {
        return bytes;
    }
    for next in distinct_guesses(position)
        .into_iter()
        .flat_map(|guess| position.outcomes(guess))
    {
        if (SMALL + 1..position.set.len()).contains(&next.set.len()) {
            bytes.extend(openings::entry(next.table, &next.clues, best(&next)));
            bytes.extend(openings_after(&next, best));
        }
    }
    bytes
}

/// One guess from each family that look-ups cannot tell apart.
pub(super) fn distinct_guesses(position: &Position) -> Vec<Code> {
    let mut distinct: Vec<Code> = Vec::new();
    for &guess in &position.table.codes {
        if !distinct
            .iter()
            .any(|&other| position.are_alike(other, guess))
        {
            distinct.push(guess);
        }
    }
    distinct
}
