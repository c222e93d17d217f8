//! The best play after any first guesses, good or bad, where sets are too large to solve while a
//! player waits.
//!
//! Openings that are relabellings of each other share one entry. An entry is a row of little-endian
//! 16-bit words: the best guess, its total in two words, and then a guess and its feedback for each
//! clue, padded with [`NO_CLUE`].

use super::best::Best;
use super::books::Book;
use super::table::Table;
use crate::game::{Clue, Feedback};

const NO_CLUE: u16 = u16::MAX;
const MOST_CLUES: usize = 2;
type Words = [u16; 3 + 2 * MOST_CLUES];

/// How many guesses the book covers. Four different digits have one first guess and 19 second
/// ones, where repeats allow five first guesses and hundreds of second ones. In hard mode there are
/// so few guesses to weigh that the search soon manages alone.
pub(super) fn depth(table: &Table) -> usize {
    let rules = table.rules;
    if rules.allows_repeats() || rules.length() != 4 || table.is_hard {
        1
    } else {
        MOST_CLUES
    }
}

/// Each entry's clues, and the best play after them.
pub(super) fn entries(table: &Table) -> impl Iterator<Item = (Vec<Clue>, Best)> {
    let book = Book::Openings.bytes(table.variant()).unwrap_or_default();
    let exact = !table.variant().is_large();
    let clue = |&[guess, feedback]: &[u16; 2]| {
        let [exact, near] = feedback.to_le_bytes();
        (guess != NO_CLUE).then(|| Clue {
            guess: table.code(guess),
            feedback: Feedback { exact, near },
        })
    };
    let entries = book.as_chunks::<{ size_of::<Words>() }>().0.iter();
    entries.map(move |bytes| {
        let [guess, low, high, clues @ ..]: Words =
            std::array::from_fn(|at| u16::from_le_bytes(bytes.as_chunks().0[at]));
        let best = Best {
            guess: table.code(guess),
            total: u32::from(high) << 16 | u32::from(low),
            exact,
        };
        (clues.as_chunks().0.iter().filter_map(clue).collect(), best)
    })
}

pub(super) fn look_up(table: &Table, clues: &[Clue]) -> Option<Best> {
    if clues.len() > depth(table) {
        return None;
    }
    entries(table).find_map(|(booked, best)| best.relabelled(table.rules, &booked, clues))
}

pub(super) fn entry(table: &Table, clues: &[Clue], best: Best) -> impl Iterator<Item = u8> {
    let mut words = vec![
        table.id(best.guess),
        best.total as u16,
        (best.total >> 16) as u16,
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
