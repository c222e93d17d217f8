//! Puzzles.

use std::collections::HashSet;

use strum::VariantArray;

use super::seeded;
use crate::game::{Clue, Difficulty, Mode, Rules};
use crate::reasoner::setter::MOST_CLUES;
use crate::reasoner::{explain, set_puzzle};

pub(super) fn checked_puzzles(
    rules: Rules,
    difficulty: Difficulty,
    count: usize,
) -> Vec<Vec<Clue>> {
    let rng = &mut seeded();
    let puzzle = |_| {
        let secret = rules.random(rng);
        let clues = set_puzzle(rules, secret, difficulty, rng);
        let solution = explain(rules, &clues);
        assert_eq!(solution.codes, [secret]);
        assert_eq!(solution.difficulty(), Some(difficulty), "{clues:?}");
        assert!(clues.len() <= MOST_CLUES && clues.iter().all(|it| it.guess != secret));
        clues
    };
    (0..count).map(puzzle).collect()
}

#[test]
fn a_puzzle_has_one_answer_and_its_difficulty_and_follows_its_seed() {
    for &difficulty in Difficulty::VARIANTS {
        let [one, again] = [(); 2].map(|()| checked_puzzles(Rules::CLASSIC, difficulty, 2));
        assert_eq!(one, again);
    }
}

#[test]
#[ignore = "slow unless optimised"]
fn slow_every_mode_has_puzzles_of_every_difficulty() {
    for mode in Mode::all() {
        for &difficulty in Difficulty::VARIANTS {
            assert_eq!(checked_puzzles(mode.rules(), difficulty, 30).len(), 30);
        }
    }
}

/// Every shape of secret must have some, or setting one would never end.
#[test]
#[ignore = "slow unless optimised"]
fn slow_a_secret_of_one_symbol_has_puzzles_too() {
    let rng = &mut seeded();
    for rules in Mode::all()
        .map(Mode::rules)
        .filter(|it| it.allows_repeats())
    {
        let secret = rules.codes().next().unwrap();
        for &difficulty in Difficulty::VARIANTS {
            let clues = set_puzzle(rules, secret, difficulty, rng);
            assert_eq!(explain(rules, &clues).difficulty(), Some(difficulty));
        }
    }
}

#[test]
#[ignore = "slow unless optimised"]
fn slow_a_thousand_puzzles_are_all_different() {
    for &difficulty in Difficulty::VARIANTS {
        let unordered = |clues: Vec<Clue>| {
            let mut clues = Vec::from_iter(clues.iter().map(|it| (it.guess, it.feedback)));
            clues.sort_unstable();
            clues
        };
        let puzzles = checked_puzzles(Rules::CLASSIC, difficulty, 1000);
        let different: HashSet<_> = puzzles.into_iter().map(unordered).collect();
        assert_eq!(different.len(), 1000);
    }
}
