//! Tests named `slow_*` need optimising, and those named `measure_*` print the figures in
//! docs/explanations.md.

mod checker;
mod explaining;
mod measure;
mod setting;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::game::{Clue, Code, Feedback, Rules};

fn seeded() -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(1)
}

/// From a line like `682:1,0 614:0,1`.
fn clues(rules: Rules, line: &str) -> Vec<Clue> {
    let clue = |word: &str| {
        let (guess, counts) = word.split_once(':').unwrap();
        let (exact, near) = counts.split_once(',').unwrap();
        Clue {
            guess: rules.code_of(guess.as_bytes()).unwrap(),
            feedback: Feedback {
                exact: exact.parse().unwrap(),
                near: near.parse().unwrap(),
            },
        }
    };
    line.split(' ').map(clue).collect()
}

/// From a game of guesses that fit, the clues at which one code was left and not yet guessed.
fn last_position(rules: Rules, codes: &[Code], rng: &mut impl Rng) -> Vec<Clue> {
    loop {
        let secret = *codes.choose(rng).unwrap();
        let mut left = codes.to_vec();
        let mut clues = Vec::new();
        while left.len() > 1 {
            let clue = rules.clue(secret, *left.choose(rng).unwrap());
            left.retain(|&code| rules.fits(code, clue));
            clues.push(clue);
        }
        if clues.iter().all(|clue| clue.guess != secret) {
            return clues;
        }
    }
}
