//! The best play after any first guesses, good or bad, where sets are too large to solve while a
//! player waits.
//!
//! Openings that are relabellings of each other share one entry. An entry is a row of little-endian
//! 16-bit words: the best guess, its total, and then a guess and its feedback for each clue, padded
//! with [`NO_CLUE`].

use super::best::Best;
use super::books::Book;
use super::table::Table;
use crate::game::{Clue, Feedback, Rules};

const NO_CLUE: u16 = u16::MAX;
const MOST_CLUES: usize = 2;
type Words = [u16; 2 + 2 * MOST_CLUES];

/// Four different digits have one first guess and 19 second ones. Repeats allow five first guesses
/// and hundreds of second ones.
pub(super) fn depth(rules: Rules) -> usize {
    if rules.allows_repeats() {
        1
    } else {
        MOST_CLUES
    }
}

/// Each entry's clues, and the best play after them.
pub(super) fn entries(rules: Rules) -> impl Iterator<Item = (Vec<Clue>, Best)> {
    let table = Table::of(rules);
    let book = Book::Openings.bytes(rules).unwrap_or_default();
    book.as_chunks::<{ size_of::<Words>() }>()
        .0
        .iter()
        .map(|bytes| {
            let [guess, total, clues @ ..]: Words =
                std::array::from_fn(|at| u16::from_le_bytes(bytes.as_chunks().0[at]));
            let clues = clues
                .as_chunks()
                .0
                .iter()
                .filter(|[guess, _]| *guess != NO_CLUE)
                .map(|&[guess, feedback]| {
                    let [exact, near] = feedback.to_le_bytes();
                    Clue {
                        guess: table.code(guess),
                        feedback: Feedback { exact, near },
                    }
                });
            (
                clues.collect(),
                Best {
                    guess: table.code(guess),
                    total: total.into(),
                    exact: true,
                },
            )
        })
}

pub(super) fn look_up(rules: Rules, clues: &[Clue]) -> Option<Best> {
    if clues.len() > depth(rules) {
        return None;
    }
    entries(rules).find_map(|(booked, best)| best.relabelled(&booked, clues))
}

pub(super) fn entry(table: &Table, clues: &[Clue], best: Best) -> impl Iterator<Item = u8> {
    let mut words = vec![
        table.id(best.guess),
        u16::try_from(best.total).expect("no total passes 65,535"),
    ];
    for Clue { guess, feedback } in clues {
        words.extend([
            table.id(*guess),
            u16::from_le_bytes([feedback.exact, feedback.near]),
        ]);
    }
    words.resize(size_of::<Words>() / size_of::<u16>(), NO_CLUE);
    words.into_iter().flat_map(u16::to_le_bytes)
}
