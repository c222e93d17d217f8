//! Making the books afresh.

use super::books::{self, Book};
use super::bounds::{Objective, Tolls};
use super::duelling;
use super::lookahead::SMALL;
use super::openings;
use super::position::Position;
use super::search::{Progress, Search};
use super::symmetry::Relabelling;
use super::table::Table;
use super::tree::Tree;
use crate::game::{Code, Rules};

/// Searches from nothing for what the book should hold.
pub(crate) fn write_book(book: Book, rules: Rules, progress: Progress) -> Vec<u8> {
    let table = Table::of(rules);
    match book {
        Book::Openings => {
            openings_after(&Position::start(rules), &Search::unlimited(table, progress))
        }
        Book::Optimal | Book::Points | Book::Duel => {
            packed(table, &searched(rules, book, progress))
        }
    }
}

/// The strategy that belongs in any book but the openings.
fn searched(rules: Rules, book: Book, progress: Progress) -> Tree {
    let table = Table::of(rules);
    if book == Book::Duel {
        let optimal = books::tree(rules, Book::Optimal);
        return duelling::unbeatable(table, optimal.clone(), progress)
            .unwrap_or_else(|| optimal.clone());
    }
    let objective = if book == Book::Points {
        Objective::Points
    } else {
        Objective::Guesses
    };
    let search = Search::unlimited(table, progress);
    Tree::grow(
        table,
        &table.everything(),
        Tolls::new(objective),
        &mut |set, tolls| search.best(set, tolls).guess,
    )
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

fn openings_after(position: &Position, search: &Search) -> Vec<u8> {
    let mut bytes = Vec::new();
    if position.clues.len() == openings::depth(position.table.rules) {
        return bytes;
    }
    for next in distinct_guesses(position)
        .into_iter()
        .flat_map(|guess| position.outcomes(guess))
    {
        if (SMALL + 1..position.set.len()).contains(&next.set.len()) {
            bytes.extend(openings::entry(
                next.table,
                &next.clues,
                next.searched(search),
            ));
            bytes.extend(openings_after(&next, search));
        }
    }
    bytes
}

/// One guess from each family that look-ups cannot tell apart.
pub(super) fn distinct_guesses(position: &Position) -> Vec<Code> {
    let mut distinct: Vec<Code> = Vec::new();
    for &guess in &position.table.codes {
        let same = |&other: &Code| {
            let earlier = position.clues.iter().map(|clue| (clue.guess, clue.guess));
            Relabelling::between(
                position.table.rules.length(),
                &Vec::from_iter(earlier.chain([(other, guess)])),
            )
            .is_some()
        };
        if !distinct.iter().any(same) {
            distinct.push(guess);
        }
    }
    distinct
}
