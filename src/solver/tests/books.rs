//! The books and the strategies, replayed with the plain scorer.

use clap::ValueEnum;

use super::{SCORINGS, hard, hint, proved_modes, rules, variants};
use crate::game::{Mode, Rules, full_points};
use crate::solver::authoring::distinct_guesses;
use crate::solver::position::Position;
use crate::solver::search::Search;
use crate::solver::table::{Breadth, Table};
use crate::solver::variant::{MAX_CODES, TooLarge};
use crate::solver::{
    Book, Player, Strategy, Variant, best_distribution, greedy, is_proved, openings, playouts,
    write_book,
};

/// The total of each mode's best strategy, and of its best in hard mode.
pub(super) const BEST: [(&str, usize, usize); 8] = [
    ("classic", 26_274, 26_688),
    ("plusminus", 54_273, 56_810),
    ("mastermind", 5_625, 5_660),
    ("baseball", 2_337, 2_398),
    ("three", 3_575, 3_701),
    ("number", 23_283, 23_620),
    ("five", 171_761, 173_433),
    ("super", 178_448, 179_929),
];

/// How many guesses each secret takes.
pub(super) fn replay(variant: impl Into<Variant>, strategy: Strategy) -> Vec<usize> {
    let variant @ Variant { rules, is_hard } = variant.into();
    let player = Player::new(variant, strategy, &|| ()).unwrap();
    let play = |secret| {
        let guesses = player.play(|guess| rules.score(secret, guess));
        assert_eq!(guesses.last(), Some(&secret));
        for (made, &guess) in guesses.iter().enumerate() {
            assert_eq!(rules.code_of(rules.digits(guess).as_bytes()), Some(guess));
            let mut clues = guesses[..made].iter().map(|&it| rules.clue(secret, it));
            assert!(!is_hard || clues.all(|clue| rules.fits(guess, clue)));
        }
        guesses.len()
    };
    rules.codes().map(play).collect()
}

fn total(variant: impl Into<Variant>, strategy: Strategy) -> usize {
    replay(variant, strategy).into_iter().sum()
}

fn totals(strategy: Strategy) -> [usize; 3] {
    SCORINGS.map(|rules| total(rules, strategy))
}

#[test]
fn the_best_books_reach_their_totals() {
    let totals = Mode::all().map(|mode| {
        let [free, hard] = [mode.rules().into(), hard(mode.rules())];
        (
            mode.name(),
            total(free, Strategy::Best),
            total(hard, Strategy::Best),
        )
    });
    assert_eq!(Vec::from_iter(totals), BEST);
}

#[test]
fn the_points_books_earn_the_most_points() {
    let points = proved_modes().map(|rules| {
        let games = replay(rules, Strategy::Points);
        games.into_iter().map(full_points).sum::<u32>()
    });
    assert_eq!(
        Vec::from_iter(points),
        [246_300, 402_145, 116_870, 39_490, 45_280, 234_600]
    );
}

#[test]
fn the_best_distribution_counts_the_best_games() {
    let games = replay(Rules::CLASSIC, Strategy::Optimal);
    let counted: Vec<u32> = (1..=7)
        .map(|guesses| games.iter().filter(|&&it| it == guesses).count() as u32)
        .collect();
    assert_eq!(best_distribution(Rules::CLASSIC.into()), counted);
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
fn every_strategy_keeps_to_hard_mode_and_none_beats_the_optimum() {
    for &strategy in Strategy::value_variants() {
        let total = total(hard(rules("baseball")), strategy);
        assert!((2_398..2_500).contains(&total), "{strategy}: {total}");
    }
}

#[test]
fn what_is_not_proved_is_not_played_as_optimal() {
    for (mode, codes) in [("five", 30_240), ("super", 32_768)] {
        let variant = rules(mode).into();
        assert!(!is_proved(variant));
        for strategy in [Strategy::Optimal, Strategy::Points, Strategy::Duel] {
            let refusal = Player::new(variant, strategy, &|| ()).err();
            assert_eq!(
                refusal,
                Some(TooLarge {
                    codes,
                    most: 10_000
                })
            );
        }
    }
}

#[test]
#[ignore = "slow unless optimised"]
fn slow_knuth_and_entropy_reach_their_known_totals() {
    assert_eq!(totals(Strategy::Knuth), [27_139, 5_801, 56_556]);
    assert_eq!(totals(Strategy::Entropy), [26_424, 5_722, 55_241]);
    for (mode, expected) in [("five", 173_128), ("super", 179_863)] {
        let table = Table::of(rules(mode).into());
        assert_eq!(total(table.rules, Strategy::Entropy), expected);
        let played_out = greedy::play_out(table, &table.everything(), Breadth::Every);
        assert_eq!(played_out as usize, expected);
    }
}

/// The others take too long to search on every change, so they rest on the other tests here.
#[test]
#[ignore = "slow unless optimised"]
fn slow_the_books_are_what_the_search_writes() {
    let is_quick = |variant: &Variant| {
        let slow = [
            Rules::PLUSMINUS,
            rules("number"),
            rules("five"),
            rules("super"),
        ];
        !slow.contains(&variant.rules) || variant.is_hard && !variant.is_large()
    };
    for variant in variants().filter(is_quick) {
        for &book in Book::value_variants().iter().filter(|it| it.suits(variant)) {
            assert!(
                write_book(book, variant, &|| ()) == book.bytes(variant).unwrap(),
                "{} is stale",
                book.file_name(variant)
            );
        }
    }
}

#[test]
#[ignore = "slow unless optimised"]
fn slow_the_best_opening_in_each_proved_book_gives_the_optimum() {
    for variant in variants().filter(|it| !it.is_large()) {
        let start = Position::start(variant);
        let totals = distinct_guesses(&start).into_iter().map(|guess| {
            let rest = start.outcomes(guess).into_iter().map(|next| {
                let best = next.best();
                assert!(best.exact, "{:?}", next.clues);
                assert!(
                    openings::look_up(next.table, &next.clues)
                        .is_none_or(|booked| booked.total == best.total)
                );
                best.total
            });
            start.set.len() as u32 + rest.sum::<u32>()
        });
        assert_eq!(totals.min(), Some(total(variant, Strategy::Best) as u32));
    }
}

#[test]
#[ignore = "slow unless optimised"]
fn slow_each_unproved_opening_has_the_total_that_its_guess_plays_out_to() {
    for variant in variants().filter(|it| it.is_large()) {
        let table = Table::of(variant);
        let mut entries = 0;
        for (clues, best) in openings::entries(table) {
            let position = Position::after_all(variant, &clues);
            let guess = table.id(best.guess);
            let played_out = greedy::play_out_after(table, &position.set, guess, Breadth::Every);
            let is_searched = position.set.len() <= playouts::largest_proved(table);
            assert!(best.total == played_out || is_searched && best.total < played_out);
            entries += 1;
        }
        assert!(entries > 10, "{variant}");
    }
}

#[test]
fn every_mode_fits_the_coach_and_has_its_books() {
    for variant in variants() {
        assert!(
            variant.rules.count() <= MAX_CODES,
            "{variant} has too many codes"
        );
        for &book in Book::value_variants() {
            let is_there = book.bytes(variant).is_some_and(|bytes| !bytes.is_empty());
            assert_eq!(is_there, book.suits(variant), "{}", book.file_name(variant));
        }
    }
}

#[test]
fn rules_without_books_are_played_well_and_not_called_proved() {
    let small = Rules::CLASSIC.resized(3, 5).unwrap();
    assert!(!is_proved(small.into()));
    assert_eq!(
        replay(small, Strategy::Best),
        replay(small, Strategy::Entropy)
    );
    assert!(total(small, Strategy::Optimal) <= total(small, Strategy::Best));
    assert!(hint(small, &[]).exact);
}

#[test]
#[ignore = "slow unless optimised"]
fn slow_what_an_unproved_book_calls_exact_is_what_the_search_finds() {
    for variant in variants().filter(|&it| !is_proved(it)) {
        let search = Search::unlimited(Table::of(variant), &|| ());
        let mut unchecked = vec![Position::start(variant)];
        let mut exact = Vec::new();
        while let Some(position) = unchecked.pop() {
            match position.best() {
                best if best.exact => exact.push((position, best.total)),
                best => unchecked.extend(position.outcomes(best.guess)),
            }
        }
        exact.sort_by_key(|(position, _)| std::cmp::Reverse(position.set.len()));
        for (position, total) in &exact[..8] {
            assert_eq!(position.searched(&search).total, *total, "{variant}");
        }
    }
}
