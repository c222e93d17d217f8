//! The coach's figures for the docs. They assert nothing about time.

use std::time::Instant;

use rand::seq::IndexedRandom;

use super::{hint, play, review, rules, seeded};
use crate::game::{Clue, Code, Mode, Rules};
use crate::solver::position::Position;
use crate::solver::search::Search;

/// Each guess is any code that fits the clues.
fn sensible_games(rules: Rules, games: usize) -> Vec<Vec<Clue>> {
    let mut rng = seeded();
    let secrets: Vec<Code> = (0..games).map(|_| rules.random(&mut rng)).collect();
    secrets
        .into_iter()
        .map(|secret| {
            play(rules, secret, |_, fitting| {
                *fitting.choose(&mut rng).unwrap()
            })
        })
        .collect()
}

/// Each guess is any code at all.
fn random_games(rules: Rules, games: usize) -> Vec<Vec<Clue>> {
    let mut rng = seeded();
    (0..games)
        .map(|_| play(rules, rules.random(&mut rng), |_, _| rules.random(&mut rng)))
        .collect()
}

/// Each guess is the one of 200 that rules out the fewest codes, but some, so every position is
/// large and new.
fn foolish_games(rules: Rules, games: usize) -> Vec<Vec<Clue>> {
    let mut rng = seeded();
    let game = |_| {
        let secret = rules.random(&mut rng);
        play(rules, secret, |_, fitting| {
            let left = |guess| {
                fitting
                    .iter()
                    .filter(|&&it| rules.fits(it, rules.clue(secret, guess)))
                    .count()
            };
            (0..200)
                .map(|_| rules.random(&mut rng))
                .max_by_key(|&guess| left(guess) % fitting.len())
                .unwrap()
        })
    };
    (0..games).map(game).collect()
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let started = Instant::now();
    std::hint::black_box(work());
    started.elapsed().as_secs_f64() * 1000.0
}

fn spread(mut values: Vec<f64>) -> String {
    values.sort_by(f64::total_cmp);
    let [median, p99, most] =
        [50, 99, 100].map(|percent| values[(values.len() - 1) * percent / 100]);
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    format!(
        "mean {mean:.3}, median {median:.3}, p99 {p99:.3}, most {most:.3}, of {}",
        values.len()
    )
}

#[test]
#[ignore = "a measurement"]
fn measure_exact_share() {
    for rules in Mode::all().map(Mode::rules) {
        let games = if rules.count() < 10_000 { 1000 } else { 200 };
        let reviews: Vec<_> = sensible_games(rules, games)
            .iter()
            .map(|game| review(rules, game))
            .collect();
        let exact = reviews
            .iter()
            .filter(|review| review.steps.iter().all(|step| step.exact))
            .count();
        let steps = || reviews.iter().flat_map(|review| &review.steps);
        let exact_steps = steps().filter(|step| step.exact).count();
        println!(
            "{rules}: exact in {exact} of {games} games, and {exact_steps} of {} guesses",
            steps().count()
        );
        println!(
            "  skill {}",
            spread(
                reviews
                    .iter()
                    .filter_map(|review| review.skill.map(f64::from))
                    .collect()
            )
        );
        println!(
            "  luck {}",
            spread(reviews.iter().map(|review| review.luck.into()).collect())
        );
        assert!(rules != Rules::CLASSIC || exact * 100 >= games * 95);
    }
}

/// Takes the guesses that reviews had to estimate, and solves those that can be solved in
/// reasonable time.
#[test]
#[ignore = "a measurement"]
fn measure_estimate_error() {
    for (mode, games, largest) in [
        ("classic", 300, 1000),
        ("plusminus", 60, 1000),
        ("five", 40, 400),
        ("super", 40, 400),
    ] {
        let rules = rules(mode);
        let search = Search::unlimited(Position::start(rules.into()).table, &|| ());
        let mut errors = Vec::new();
        for game in [random_games(rules, games), foolish_games(rules, 10)].concat() {
            let mut position = Position::start(rules.into());
            for step in review(rules, &game).steps {
                if !step.exact && step.before <= largest {
                    let outcomes = position.outcomes(step.clue.guess);
                    let total = step.before as u32
                        + outcomes
                            .iter()
                            .map(|it| it.searched(&search).total)
                            .sum::<u32>();
                    let loss =
                        f64::from(total - position.searched(&search).total) / step.before as f64;
                    errors.push((step.loss - loss).abs());
                }
                position = position.after(step.clue);
            }
        }
        println!("{rules}: error in guesses: {}", spread(errors));
    }
}

#[test]
#[ignore = "a measurement"]
fn measure_latency() {
    for rules in Mode::all().map(Mode::rules) {
        println!(
            "{rules}: first hint {:.1} ms",
            milliseconds(|| hint(rules, &[]))
        );
        let kinds = [
            sensible_games(rules, 200),
            random_games(rules, 200),
            foolish_games(rules, 30),
        ];
        for (kind, games) in ["sensible", "random", "foolish"].into_iter().zip(kinds) {
            let positions = games
                .iter()
                .flat_map(|game| (0..game.len()).map(|made| &game[..made]));
            let hints = positions
                .map(|clues| milliseconds(|| hint(rules, clues)))
                .collect();
            let reviews = games
                .iter()
                .map(|game| milliseconds(|| review(rules, game)))
                .collect();
            println!(
                "  {kind} hint, ms: {}\n  {kind} review, ms: {}",
                spread(hints),
                spread(reviews)
            );
        }
    }
}
