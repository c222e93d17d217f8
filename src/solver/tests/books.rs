//! The books and the strategies, replayed with the plain scorer.

use super::MODES;
use crate::game::{Mode, Rules, full_points};
use crate::solver::authoring::distinct_guesses;
use crate::solver::position::Position;
use crate::solver::table::MAX_CODES;
use crate::solver::{Book, Player, Strategy, openings, perfect_distribution, write_book};
use crate::solver::{Objective, hint, prove};

/// How many guesses each secret takes.
pub(super) fn replay(rules: Rules, strategy: Strategy) -> Vec<usize> {
    let player = Player::new(rules, strategy);
    let play = |secret| {
        let guesses = player.play(|guess| rules.score(secret, guess));
        assert_eq!(guesses.last(), Some(&secret));
        assert!(rules.allows_repeats() || guesses.iter().all(|guess| guess.repeat().is_none()));
        guesses.len()
    };
    rules.codes().map(play).collect()
}

fn totals(strategy: Strategy) -> [usize; 3] {
    MODES.map(|rules| replay(rules, strategy).into_iter().sum())
}

#[test]
fn the_optimal_books_take_the_fewest_guesses() {
    assert_eq!(totals(Strategy::Optimal), [26_274, 5_625, 54_273]);
}

#[test]
fn the_points_books_earn_the_most_points() {
    let points = MODES.map(|rules| {
        replay(rules, Strategy::Points)
            .into_iter()
            .map(full_points)
            .sum::<u32>()
    });
    assert_eq!(points, [246_300, 116_870, 402_145]);
}

#[test]
fn the_perfect_distribution_counts_the_optimal_games() {
    let games = replay(Rules::CLASSIC, Strategy::Optimal);
    let counted: Vec<u32> = (1..=7)
        .map(|guesses| games.iter().filter(|&&it| it == guesses).count() as u32)
        .collect();
    assert_eq!(perfect_distribution(Rules::CLASSIC), counted);
}

#[test]
fn the_simple_strategy_reaches_its_known_totals() {
    assert_eq!(totals(Strategy::Simple), [28_024, 7_471, 90_168]);
}

#[test]
fn knuth_wins_mastermind_in_five() {
    let games = replay(Rules::MASTERMIND, Strategy::Knuth);
    assert_eq!(
        (games.iter().sum::<usize>(), games.iter().max()),
        (5_801, Some(&5))
    );
}

#[test]
#[ignore = "slow unless optimised"]
fn slow_knuth_and_entropy_reach_their_known_totals() {
    assert_eq!(totals(Strategy::Knuth), [27_139, 5_801, 56_556]);
    assert_eq!(totals(Strategy::Entropy), [26_424, 5_722, 55_241]);
}

/// Plusminus takes too long to search on every change, so its books rest on the other tests here.
#[test]
#[ignore = "slow unless optimised"]
fn slow_the_books_are_what_the_search_writes() {
    for rules in [Rules::CLASSIC, Rules::MASTERMIND] {
        for book in [Book::Optimal, Book::Points, Book::Duel, Book::Openings] {
            assert!(
                write_book(book, rules, &|| ()) == book.bytes(rules).unwrap(),
                "{} is stale",
                book.file_name(rules)
            );
        }
    }
}

#[test]
#[ignore = "slow unless optimised"]
fn slow_the_best_opening_in_each_book_gives_the_optimum() {
    for (rules, optimum) in MODES.into_iter().zip([26_274, 5_625, 54_273]) {
        let start = Position::start(rules);
        let totals = distinct_guesses(&start).into_iter().map(|guess| {
            let rest = start.outcomes(guess).into_iter().map(|next| {
                let best = next.best();
                assert!(best.exact, "{:?}", next.clues);
                assert!(
                    openings::look_up(rules, &next.clues)
                        .is_none_or(|booked| booked.total == best.total)
                );
                best.total
            });
            start.set.len() as u32 + rest.sum::<u32>()
        });
        assert_eq!(totals.min(), Some(optimum));
    }
}

#[test]
fn every_mode_fits_the_coach() {
    for mode in Mode::all() {
        assert!(
            mode.rules().codes().count() <= MAX_CODES,
            "{mode} has too many codes"
        );
    }
}

#[test]
fn rules_without_books_are_solved_if_that_is_quick_and_otherwise_estimated() {
    let small = Rules::CLASSIC.resized(3, 5).unwrap();
    let proved = prove(small, Objective::Guesses, &|| {}).unwrap();
    assert_eq!(
        replay(small, Strategy::Optimal).iter().sum::<usize>(),
        proved as usize
    );
    assert!(hint(small, &[]).exact);

    // Proving this one takes minutes.
    let hard = Rules::CLASSIC.resized(5, 6).unwrap();
    assert_eq!(replay(hard, Strategy::Duel).len(), 720);
    assert!(!hint(hard, &[]).exact);
}
