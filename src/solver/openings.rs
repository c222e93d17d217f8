//! The best play after any first guesses, good or bad, where sets are too large to solve while a player waits.
//!
//! Openings that are relabellings of each other share one entry. An entry is a row of little-endian 16-bit words:
//! the best guess, its total, and then a guess and its feedback for each clue, padded with [`NO_CLUE`].

use super::books::Book;
use super::bounds::{Objective, Tolls};
use super::lookahead::SMALL;
use super::position::{Best, Position};
use super::search::Search;
use super::symmetry::Relabelling;
use super::table::Table;
use crate::game::{Clue, Code, Feedback, Mode, Rules};

const NO_CLUE: u16 = u16::MAX;
const MOST_CLUES: usize = 2;
type Words = [u16; 2 + 2 * MOST_CLUES];

/// Classic has one first guess and 19 second ones. Repeats allow five first guesses and hundreds of second ones.
fn depth(mode: Mode) -> usize {
    if mode == Mode::Classic { MOST_CLUES } else { 1 }
}

/// Each entry's clues, and the best play after them.
pub(super) fn entries(mode: Mode) -> impl Iterator<Item = (Vec<Clue>, Best)> {
    let table = Table::standard(mode);
    Book::Openings.bytes(mode).as_chunks::<{ size_of::<Words>() }>().0.iter().map(|bytes| {
        let [guess, total, clues @ ..]: Words = std::array::from_fn(|at| u16::from_le_bytes(bytes.as_chunks().0[at]));
        let clues = clues.as_chunks().0.iter().filter(|[guess, _]| *guess != NO_CLUE).map(|&[guess, feedback]| {
            let [exact, near] = feedback.to_le_bytes();
            Clue { guess: table.code(guess), feedback: Feedback { exact, near } }
        });
        (clues.collect(), Best { guess: table.code(guess), total: total.into(), exact: true })
    })
}

pub(super) fn look_up(mode: Mode, clues: &[Clue]) -> Option<Best> {
    if clues.len() > depth(mode) {
        return None;
    }
    entries(mode).find_map(|(booked, best)| best.relabelled(&booked, clues))
}

pub(super) fn write(mode: Mode, search: &Search) -> Vec<u8> {
    let mut entries = Vec::new();
    extend(&Position::start(mode), search, &mut entries);
    entries.as_flattened().iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn extend(position: &Position, search: &Search, entries: &mut Vec<Words>) {
    let table = position.table;
    if position.clues.len() == depth(table.rules.mode()) {
        return;
    }
    for guess in distinct_guesses(position) {
        for next in position.outcomes(guess) {
            if (SMALL + 1..position.set.len()).contains(&next.set.len()) {
                let best = search.best(&next.set, Tolls::new(Objective::Guesses));
                let mut words = vec![best.guess, u16::try_from(best.cost).expect("no total passes 65,535")];
                for Clue { guess, feedback } in &next.clues {
                    words.extend([table.id(*guess), u16::from_le_bytes([feedback.exact, feedback.near])]);
                }
                entries.push(std::array::from_fn(|at| words.get(at).copied().unwrap_or(NO_CLUE)));
                extend(&next, search, entries);
            }
        }
    }
}

/// One guess from each family that look-ups cannot tell apart.
pub(super) fn distinct_guesses(position: &Position) -> Vec<Code> {
    let mut distinct: Vec<Code> = Vec::new();
    for &guess in &position.table.codes {
        let same = |&other: &Code| {
            let earlier = position.clues.iter().map(|clue| (clue.guess, clue.guess));
            Relabelling::between(Rules::STANDARD_LENGTH, &Vec::from_iter(earlier.chain([(other, guess)]))).is_some()
        };
        if !distinct.iter().any(same) {
            distinct.push(guess);
        }
    }
    distinct
}
