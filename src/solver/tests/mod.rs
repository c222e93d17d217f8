//! Tests named `slow_*` need optimising: see docs/solver.md. Those named `measure_*` print the
//! figures in the docs.

mod books;
mod coach;
mod duels;
mod kernel;
mod measure;
mod search;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::table::Table;
use super::{Review, Variant};
use crate::game::{Clue, Code, Mode, Rules};

/// One of each way to score.
const SCORINGS: [Rules; 3] = [Rules::CLASSIC, Rules::MASTERMIND, Rules::PLUSMINUS];

fn rules(mode: &str) -> Rules {
    mode.parse().unwrap()
}

fn hard(rules: Rules) -> Variant {
    Variant {
        rules,
        is_hard: true,
    }
}

/// Each mode, and then its hard mode.
fn variants() -> impl Iterator<Item = Variant> {
    Mode::all().flat_map(|mode| [mode.rules().into(), hard(mode.rules())])
}

/// The modes that have all four books.
fn proved_modes() -> impl Iterator<Item = Rules> {
    let modes = Mode::all().map(Mode::rules);
    modes.filter(|&rules| super::is_proved(rules.into()))
}

fn seeded() -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(1)
}

fn table(rules: Rules, length: u8, symbols: u8) -> Table {
    Table::new(rules.resized(length, symbols).unwrap().into())
}

/// Symbols, so Mastermind's are from 0.
fn code(symbols: &str) -> Code {
    Code::new(symbols.bytes().map(|digit| digit - b'0'))
}

/// Plays until the win or the tenth guess. `choose` sees the clues so far and the codes that fit
/// them.
fn play(rules: Rules, secret: Code, mut choose: impl FnMut(&[Clue], &[Code]) -> Code) -> Vec<Clue> {
    let mut fitting: Vec<Code> = rules.codes().collect();
    let mut clues: Vec<Clue> = Vec::new();
    while clues.len() < 10 && clues.last().is_none_or(|clue| clue.guess != secret) {
        let clue = rules.clue(secret, choose(&clues, &fitting));
        fitting.retain(|&code| rules.fits(code, clue));
        clues.push(clue);
    }
    clues
}

fn review(variant: impl Into<Variant>, clues: &[Clue]) -> Review {
    super::review::review(variant.into(), clues, 0, |_| false)
}

fn hint(variant: impl Into<Variant>, clues: &[Clue]) -> super::Hint {
    super::hint(variant.into(), clues)
}
