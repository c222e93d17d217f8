//! Explanations, against brute force.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::checker::Checker;
use super::{clues, last_position, seeded};
use crate::game::{Clue, Code, Difficulty, Feedback, Mode, Rules};
use crate::reasoner::{Explanation, Fact, explain, next_steps, smallest_clash};

fn checked(rules: Rules, codes: &[Code], clues: &[Clue]) -> Explanation {
    let explanation = explain(rules, clues);
    Checker {
        rules,
        codes,
        clues,
    }
    .check(&explanation);
    explanation
}

/// In turn: the end of a sensible game, some way into one, and after any guesses at all.
pub(super) fn any_position(
    rules: Rules,
    codes: &[Code],
    turn: usize,
    rng: &mut impl Rng,
) -> Vec<Clue> {
    let mut clues = last_position(rules, codes, rng);
    match turn % 3 {
        0 => {}
        1 => clues.truncate(rng.random_range(1..=clues.len())),
        _ => {
            let secret = *codes.choose(rng).unwrap();
            let guesses = codes.sample(rng, 1 + turn % 10);
            clues = guesses.map(|&guess| rules.clue(secret, guess)).collect();
        }
    }
    clues
}

pub(super) fn assert_sound(rules: Rules, positions: usize) {
    let rng = &mut seeded();
    let codes = Vec::from_iter(rules.codes());
    for turn in 0..positions {
        checked(rules, &codes, &any_position(rules, &codes, turn, rng));
    }
}

#[test]
fn the_puzzles_that_go_round_the_internet_are_explained() {
    for (mode, line, fits, is_complete) in [
        (
            "three",
            "682:1,0 614:0,1 206:0,2 738:0,0 780:0,1",
            "042",
            true,
        ),
        (
            "classic",
            "9285:0,1 1937:0,2 5201:1,0 6507:0,0 8524:0,2",
            "3841",
            true,
        ),
        (
            "five",
            "14673:1,3 02637:3,0 69308:0,1 56073:0,2 59418:1,1",
            "12437 42617",
            false,
        ),
    ] {
        let rules: Rules = mode.parse().unwrap();
        let told = checked(rules, &Vec::from_iter(rules.codes()), &clues(rules, line));
        let codes = Vec::from_iter(told.codes.iter().map(|&code| rules.digits(code)));
        assert_eq!(
            (codes.join(" "), told.is_complete),
            (fits.into(), is_complete)
        );
    }
}

#[test]
fn every_step_follows_from_what_it_names() {
    for mode in Mode::all() {
        let small = mode.rules().resized(3, 6).unwrap();
        assert_sound(small, 12);
        assert_sound(mode.rules(), 2);
    }
}

#[test]
#[ignore = "slow unless optimised"]
fn slow_every_step_follows_in_every_mode_and_at_every_length() {
    for mode in Mode::all() {
        assert_sound(mode.rules(), 300);
        for rules in Rules::LENGTHS.filter_map(|length| mode.at_length(length)) {
            assert_sound(rules, 6);
        }
    }
}

#[test]
#[ignore = "slow unless optimised"]
fn slow_nearly_every_sensible_game_is_explained_to_the_end() {
    let rng = &mut seeded();
    let mut are_complete = Vec::new();
    for rules in Mode::all().map(Mode::rules) {
        let codes = Vec::from_iter(rules.codes());
        let games = (0..300).map(|_| explain(rules, &last_position(rules, &codes, rng)));
        are_complete.extend(games.map(|it| it.is_complete));
    }
    let complete = are_complete.iter().filter(|&&it| it).count();
    assert!(complete * 100 >= are_complete.len() * 99, "{complete}");
}

#[test]
fn a_step_is_only_as_hard_as_it_must_be() {
    for (line, difficulty) in [
        ("012:0,3 120:0,3", Difficulty::Easy),
        ("049:0,1 496:0,2 017:0,1 754:1,1", Difficulty::Medium),
        ("857:1,0 931:1,1 125:0,0", Difficulty::Hard),
    ] {
        let rules = "three".parse().unwrap();
        assert_eq!(
            explain(rules, &clues(rules, line)).difficulty(),
            Some(difficulty),
            "{line}"
        );
    }
}

#[test]
fn the_next_steps_pass_over_what_is_noted() {
    let rules: Rules = "three".parse().unwrap();
    let codes = &Vec::from_iter(rules.codes());
    let clues = &clues(rules, "682:1,0 614:0,1 206:0,2 738:0,0 780:0,1");
    let noted = [7, 3, 8, 6].map(Fact::is_out);
    let steps = next_steps(rules, clues, &noted);
    let stated = Checker {
        rules,
        codes,
        clues,
    }
    .check_steps(&steps, &noted);
    assert!(stated[noted.len()..].iter().all(|it| !noted.contains(it)));
    assert!(steps.len() < explain(rules, clues).steps.len());
}

#[test]
fn the_clues_that_are_blamed_clash_and_no_fewer_do() {
    let rules = Rules::CLASSIC.resized(3, 6).unwrap();
    let rng = &mut seeded();
    let mut sizes = Vec::new();
    for _ in 0..60 {
        let secret = rules.random(rng);
        let mut clues = [(); 7].map(|()| rules.clue(secret, rules.random(rng)));
        clues[rng.random_range(0..7)].feedback = Feedback {
            exact: rng.random_range(0..2),
            near: rng.random_range(0..2),
        };
        let clash = |chosen: &[usize]| {
            let chosen = Vec::from_iter(chosen.iter().map(|&at| clues[at]));
            rules.fitting(&chosen).next().is_none()
        };
        let subsets =
            (0..1 << 7).map(|bits| Vec::from_iter((0..7).filter(|at| bits >> at & 1 == 1)));
        let fewest = subsets.filter(|it| clash(it)).map(|it| it.len()).min();
        let blamed = smallest_clash(rules, &clues);
        assert_eq!(blamed.as_ref().map(Vec::len), fewest);
        assert!(blamed.is_none_or(|blamed| clash(&blamed)));
        assert!(fewest.is_none() || explain(rules, &clues).steps.is_empty());
        sizes.push(fewest);
    }
    assert!([None, Some(2), Some(3)].iter().all(|it| sizes.contains(it)));
}
