//! The exact search, against brute force and published values.

use std::collections::{BTreeMap, HashMap};

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::books::BEST;
use super::{SCORINGS, code, hard, rules, seeded, table};
use crate::game::{Code, Feedback, Rules, full_points};
use crate::solver::bounds::Tolls;
use crate::solver::panel::Id;
use crate::solver::search::Search;
use crate::solver::symmetry::Symmetry;
use crate::solver::table::Table;
use crate::solver::variant::TooLarge;
use crate::solver::{Objective, prove};

/// What a win on each guess scores.
type Prize = fn(usize) -> i64;

/// Tries every guess at every turn with the plain scorer: no bounds, no symmetry, no tolls.
struct BruteForce {
    rules: Rules,
    is_hard: bool,
    prize: Prize,
    seen: HashMap<(Vec<Code>, usize), i64>,
}

impl BruteForce {
    /// The highest score if the next guess is number `turn`.
    fn best(&mut self, set: Vec<Code>, turn: usize) -> i64 {
        let win = (self.prize)(turn);
        let key = (set, turn);
        if let Some(score) = self
            .seen
            .get(&key)
            .copied()
            .or((key.0.len() == 1).then_some(win))
        {
            return score;
        }
        let rules = self.rules;
        let guesses = if self.is_hard {
            key.0.clone()
        } else {
            rules.codes().collect()
        };
        let scores = guesses.into_iter().filter_map(|guess| {
            let mut groups: BTreeMap<Feedback, Vec<Code>> = BTreeMap::new();
            for &secret in &key.0 {
                groups
                    .entry(rules.score(secret, guess))
                    .or_default()
                    .push(secret);
            }
            let teaches = groups.len() > 1;
            let score = |(feedback, group)| {
                if feedback == rules.win() {
                    win
                } else {
                    self.best(group, turn + 1)
                }
            };
            teaches.then(|| groups.into_iter().map(score).sum())
        });
        let best = scores.max().unwrap();
        self.seen.insert(key, best);
        best
    }
}

fn assert_matches_brute_force(table: &Table, set: &[Id]) {
    // An opponent against whom each guess costs more than the last, and then nothing.
    const RIVAL: [u32; 4] = [1, 2, 9, 30];
    let objectives: [(Tolls, Prize); 3] = [
        (Tolls::new(Objective::Guesses), |turn| -(turn as i64)),
        (Tolls::new(Objective::Points), |turn| {
            i64::from(full_points(turn)) - 1000
        }),
        (Tolls::against(&RIVAL), |turn| {
            -i64::from(
                RIVAL
                    .iter()
                    .take(turn - 1)
                    .chain(RIVAL.iter().take(turn))
                    .sum::<u32>(),
            )
        }),
    ];
    for (tolls, prize) in objectives {
        let codes: Vec<Code> = set.iter().map(|&id| table.code(id)).collect();
        let best = BruteForce {
            rules: table.rules,
            is_hard: table.is_hard,
            prize,
            seen: HashMap::new(),
        }
        .best(codes.clone(), 1);
        assert_eq!(
            i64::from(Search::unlimited(table, &|| ()).best(set, tolls).cost),
            -best,
            "{:?} {codes:?}",
            table.rules
        );
    }
}

fn assert_sizes_match_brute_force(sizes: &[(u8, u8)]) {
    let never_0_first = ["number", "3-of-4-digits-repeating-not-0-first"].map(rules);
    for rules in SCORINGS.into_iter().chain(never_0_first) {
        for rules in sizes
            .iter()
            .filter_map(|&(length, symbols)| rules.resized(length, symbols))
        {
            for table in [rules.into(), hard(rules)].map(Table::new) {
                assert_matches_brute_force(&table, &table.everything());
            }
        }
    }
}

fn proved(rules: Rules, length: u8, symbols: u8, objective: Objective) -> Result<u32, TooLarge> {
    prove(
        rules.resized(length, symbols).unwrap().into(),
        objective,
        &|| (),
    )
}

#[test]
fn tiny_games_match_brute_force() {
    assert_sizes_match_brute_force(&[
        (1, 1),
        (3, 1),
        (1, 6),
        (2, 2),
        (2, 4),
        (3, 3),
        (4, 2),
        (5, 2),
    ]);
}

#[test]
#[ignore = "slow unless optimised"]
fn slow_small_games_and_lopsided_sets_match_brute_force() {
    assert_sizes_match_brute_force(&[(1, 10), (2, 5), (3, 4), (4, 3), (6, 2)]);
    let mut rng = seeded();
    for table in [
        table(Rules::CLASSIC, 3, 5),
        table(Rules::MASTERMIND, 3, 4),
        table(Rules::PLUSMINUS, 3, 4),
        table(rules("number"), 3, 5),
        Table::new(hard(Rules::MASTERMIND.resized(3, 4).unwrap())),
    ] {
        for _ in 0..8 {
            let size = rng.random_range(3..table.codes.len().min(55));
            let mut set = table.everything().into_iter().sample(&mut rng, size);
            set.sort_unstable();
            assert_matches_brute_force(&table, &set);
        }
    }
}

#[test]
#[ignore = "slow unless optimised"]
fn slow_proofs_reach_the_known_totals() {
    // Published by Ville, and by arfst23/Mastermind.
    assert_eq!(
        [7, 8].map(|colours| proved(Rules::MASTERMIND, 4, colours, Objective::Guesses)),
        [Ok(11_228), Ok(20_471)]
    );
    assert_eq!(
        proved(Rules::CLASSIC, 4, 10, Objective::Points),
        Ok(246_300)
    );
    assert_eq!(
        proved(Rules::MASTERMIND, 4, 6, Objective::Points),
        Ok(116_870)
    );
}

/// These are the largest that brute force can finish, and have guesses enough for symmetry to be
/// used.
#[test]
#[ignore = "slow unless optimised"]
fn slow_whole_games_that_never_start_with_0_match_brute_force() {
    for (length, symbols) in [(2, 6), (2, 7), (3, 4), (3, 5), (4, 4)] {
        let rules = rules("number").resized(length, symbols).unwrap();
        for table in [rules.into(), hard(rules)].map(Table::new) {
            assert_matches_brute_force(&table, &table.everything());
        }
    }
}

#[test]
fn symmetry_never_moves_a_0_that_cannot_be_first() {
    let table = Table::of(rules("number").into());
    let symmetry = Symmetry::of(table, &table.everything());
    let openings = table.codes.iter().filter(|&&it| symmetry.is_lowest(it));
    assert_eq!(Vec::from_iter(openings), [&code("1023"), &code("1234")]);
}

#[test]
#[ignore = "slow unless optimised"]
fn slow_the_totals_of_the_proved_books_are_proved_again() {
    let proved = |variant| prove(variant, Objective::Guesses, &|| ()).map(|it| it as usize);
    for (mode, free, fitting) in &BEST[..6] {
        assert_eq!(proved(hard(rules(mode))), Ok(*fitting), "{mode}");
        // That one takes minutes.
        if *mode != "plusminus" {
            assert_eq!(proved(rules(mode).into()), Ok(*free), "{mode}");
        }
    }
    let mastermind = |pegs, colours| hard(Rules::MASTERMIND.resized(pegs, colours).unwrap());
    assert_eq!(
        [mastermind(3, 5), mastermind(4, 7)].map(proved),
        [Ok(455), Ok(11_362)]
    );
}

#[test]
fn threads_change_neither_the_cost_nor_the_guess() {
    let table = table(Rules::MASTERMIND, 4, 4);
    let [alone, together] = [1, 4].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        pool.install(|| {
            Search::unlimited(&table, &|| ())
                .best(&table.everything(), Tolls::new(Objective::Guesses))
        })
    });
    assert_eq!(alone, together);
    assert_eq!(alone.cost, 905);
}

#[test]
fn a_spent_budget_gives_a_near_answer_and_says_so() {
    let table = table(Rules::MASTERMIND, 4, 4);
    for work in [0, 5_000, 20_000] {
        let search = Search::budgeted(&table, work);
        let best = search.best(&table.everything(), Tolls::new(Objective::Guesses));
        assert!(
            !search.is_exact() && (905..930).contains(&best.cost),
            "{best:?} with {work}"
        );
    }
}

#[test]
fn oversized_rules_are_refused() {
    assert_eq!(
        proved(Rules::CLASSIC, 5, 10, Objective::Guesses),
        Err(TooLarge {
            codes: 30_240,
            most: 10_000
        })
    );
    assert_eq!(
        proved(Rules::PLUSMINUS, 8, 10, Objective::Points),
        Err(TooLarge {
            codes: 100_000_000,
            most: 10_000
        })
    );
}

#[test]
fn symmetry_leaves_one_classic_opening_and_twenty_second_guesses() {
    let table = Table::of(Rules::CLASSIC.into());
    let left = |set: &[Id]| {
        let symmetry = Symmetry::of(table, set);
        table
            .codes
            .iter()
            .filter(|&&guess| symmetry.is_lowest(guess))
            .count()
    };
    let everything = table.everything();
    let mut store = Vec::new();
    assert_eq!(left(&everything), 1);
    let one_cow = table.split(table.id(code("0123")), &everything, &mut store)[1];
    assert_eq!((one_cow.len(), left(one_cow)), (1440, 20));
}
