//! The `duel` strategy, and the bot's levels.

use clap::ValueEnum;

use super::books::replay;
use super::{code, proved_modes, rules, seeded};
use crate::game::{Clue, Code, Level, Mode, Rules};
use crate::solver::bounds::Tolls;
use crate::solver::search::Search;
use crate::solver::table::Table;
use crate::solver::{Book, Strategy, books, bots_guess, duelling};

fn wins(rules: Rules, strategy: Strategy) -> Vec<u32> {
    let games = replay(rules, strategy);
    (1..=*games.iter().max().unwrap())
        .map(|guesses| games.iter().filter(|&&it| it == guesses).count() as u32)
        .collect()
}

/// In percent, over every pair of secrets.
fn share(own: &[u32], rival: &[u32]) -> f64 {
    50.0 * duelling::score(own, rival) as f64 / duelling::score(own, own) as f64
}

fn guesses_taken(level: Level, rules: Rules, secret: Code, rng: &mut impl rand::Rng) -> usize {
    let mut clues = Vec::<Clue>::new();
    while clues.last().is_none_or(|clue| clue.guess != secret) {
        let guess = bots_guess(level, rules, &clues, rng).unwrap();
        assert!(
            rules.code_of(rules.digits(guess).as_bytes()).is_some()
                && clues.iter().all(|it| it.guess != guess)
        );
        assert!(level != Level::Fair || clues.iter().all(|&clue| rules.fits(guess, clue)));
        clues.push(rules.clue(secret, guess));
    }
    clues.len()
}

fn average(level: Level, rules: Rules, games: usize, secret: Option<Code>) -> f64 {
    let rng = &mut seeded();
    let mut game = |_| {
        guesses_taken(
            level,
            rules,
            secret.unwrap_or_else(|| rules.random(rng)),
            rng,
        )
    };
    (0..games).map(&mut game).sum::<usize>() as f64 / games as f64
}

#[test]
fn a_score_counts_two_for_a_win_and_one_for_a_draw() {
    assert_eq!(
        [
            duelling::score(&[1, 2], &[0, 2, 1]),
            duelling::score(&[0, 2, 1], &[1, 2])
        ],
        [14, 4]
    );
}

#[test]
fn the_duel_books_find_every_secret_and_never_lose_to_the_optimal_ones() {
    let totals = proved_modes().map(|rules| {
        let [duel, optimal] = [Strategy::Duel, Strategy::Optimal].map(|it| wins(rules, it));
        assert!(share(&duel, &optimal) > 50.0 || duel == optimal, "{rules}");
        replay(rules, Strategy::Duel).into_iter().sum::<usize>()
    });
    assert_eq!(
        Vec::from_iter(totals),
        [26_306, 54_323, 5_630, 2_337, 3_579, 23_306]
    );
}

#[test]
fn no_classic_secret_exploits_the_perfect_bot() {
    for secret in ["0123", "9876", "6732"] {
        let average = average(Level::Perfect, Rules::CLASSIC, 1000, Some(code(secret)));
        assert!(
            (average - 26_306.0 / 5040.0).abs() < 0.1,
            "{secret}: {average}"
        );
    }
}

#[test]
fn the_perfect_bot_stays_in_its_book_where_0_is_special_or_colours_repeat() {
    let rng = &mut seeded();
    for (mode, secret) in [("number", "9012"), ("super", "77066")] {
        let longest = books::tree(rules(mode).into(), Book::Duel)
            .distribution()
            .len();
        let games = (0..200).map(|_| guesses_taken(Level::Perfect, rules(mode), code(secret), rng));
        assert!(games.max() <= Some(longest), "{mode}");
    }
}

#[test]
fn every_level_finds_the_secret_in_every_mode() {
    for rules in Mode::all().map(Mode::rules) {
        assert!(
            [Level::Easy, Level::Fair, Level::Perfect]
                .iter()
                .all(|&level| average(level, rules, 1, None) < 20.0)
        );
    }
}

#[test]
#[ignore = "slow unless optimised"]
fn slow_in_classic_duel_beats_all_our_other_strategies() {
    let own = wins(Rules::CLASSIC, Strategy::Duel);
    for &rival in Strategy::value_variants()
        .iter()
        .filter(|&&it| it != Strategy::Duel)
    {
        assert!(share(&own, &wins(Rules::CLASSIC, rival)) > 50.0, "{rival}");
    }
}

/// The search is for the score alone, with no regard to the number of guesses.
fn assert_unbeatable(rules: Rules) {
    let table = Table::of(rules.into());
    let wins = books::tree(rules.into(), Book::Duel).distribution();
    let least_given_away = Search::unlimited(table, &|| ())
        .best(&table.everything(), Tolls::against(&wins))
        .cost;
    assert_eq!(
        least_given_away as usize,
        table.codes.len().pow(2),
        "{rules}"
    );
}

#[test]
#[ignore = "slow unless optimised"]
fn slow_no_strategy_scores_over_half_against_duel() {
    [
        Rules::CLASSIC,
        Rules::MASTERMIND,
        rules("baseball"),
        rules("three"),
    ]
    .into_iter()
    .for_each(assert_unbeatable);
}

#[test]
#[ignore = "slow unless optimised"]
fn slow_the_easy_bot_averages_seven_or_more() {
    let [easy, fair] =
        [Level::Easy, Level::Fair].map(|level| average(level, Rules::CLASSIC, 1000, None));
    assert!(
        (7.0..10.0).contains(&easy) && (5.3..5.6).contains(&fair),
        "{easy} and {fair}"
    );
}

#[test]
#[ignore = "prints the figures in docs/solver.md"]
fn measure_duels() {
    for rules in proved_modes() {
        let own = wins(rules, Strategy::Duel);
        let shares = Strategy::value_variants()
            .iter()
            .map(|&it| format!("{it} {:.2}%", share(&own, &wins(rules, it))));
        let averages = [Level::Easy, Level::Fair, Level::Perfect]
            .map(|level| average(level, rules, 10_000, None));
        println!(
            "{rules}: {own:?} against {}; levels {averages:.2?}",
            shares.collect::<Vec<_>>().join(", ")
        );
        if rules.allows_repeats() {
            let patterns = ["0000", "0001", "0011", "0012", "0123"]
                .map(|it| average(Level::Perfect, rules, 10_000, Some(code(it))));
            println!("  perfect, at AAAA, AAAB, AABB, AABC and ABCD: {patterns:.2?}");
        }
    }
}

#[test]
#[ignore = "takes minutes"]
fn measure_that_nothing_beats_duel_in_plusminus_or_number() {
    assert_unbeatable(Rules::PLUSMINUS);
    assert_unbeatable(rules("number"));
}
