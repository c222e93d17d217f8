//! The figures for the docs. They assert nothing about time.

use std::time::Instant;

use strum::VariantArray;

use super::explaining::assert_sound;
use super::{last_position, seeded};
use crate::game::{Difficulty, Mode};
use crate::reasoner::{explain, set_puzzle};

fn timed<T>(times: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let result = work();
    times.push(started.elapsed().as_secs_f64() * 1000.0);
    result
}

fn percentile<T: Copy + PartialOrd>(mut values: Vec<T>, percent: usize) -> T {
    values.sort_by(|one, other| one.partial_cmp(other).unwrap());
    values[(values.len() - 1) * percent / 100]
}

#[test]
#[ignore = "takes minutes"]
fn measure_soundness() {
    for mode in Mode::all() {
        assert_sound(mode.rules(), 10_000);
        println!("{mode}: every step of 10,000 positions follows");
    }
}

#[test]
#[ignore = "a measurement"]
fn measure_explanations() {
    const POSITIONS: usize = 2000;
    for rules in Mode::all().map(Mode::rules) {
        let rng = &mut seeded();
        let codes = Vec::from_iter(rules.codes());
        let mut times = Vec::new();
        let explained = |_| {
            let clues = last_position(rules, &codes, rng);
            timed(&mut times, || explain(rules, &clues))
        };
        let all = Vec::from_iter((0..POSITIONS).map(explained));
        let complete = || all.iter().filter(|it| it.is_complete);
        let share = |&difficulty: &Difficulty| {
            let at_it = complete().filter(|it| it.difficulty() == Some(difficulty));
            100 * at_it.count() / POSITIONS
        };
        let sentences = complete().map(|it| {
            let inner: usize = it.steps.iter().map(|step| step.inner_steps().len()).sum();
            it.steps.len() + inner
        });
        println!(
            "{rules}: {} of {POSITIONS} to the end, {:?}% by difficulty; a median of {} steps, or {} \
             with those inside suppositions; p99 {:.1} ms",
            complete().count(),
            Vec::from_iter(Difficulty::VARIANTS.iter().map(share)),
            percentile(complete().map(|it| it.steps.len()).collect(), 50),
            percentile(sentences.collect(), 50),
            percentile(times, 99),
        );
    }
}

#[test]
#[ignore = "a measurement"]
fn measure_puzzles() {
    for rules in Mode::all().map(Mode::rules) {
        for &difficulty in Difficulty::VARIANTS {
            let rng = &mut seeded();
            let mut times = Vec::new();
            let clues = |_| {
                let secret = rules.random(rng);
                timed(&mut times, || set_puzzle(rules, secret, difficulty, rng)).len()
            };
            let clues = percentile((0..300).map(clues).collect(), 50);
            let p99 = percentile(times, 99);
            println!("{rules}, {difficulty}: a median of {clues} clues; p99 {p99:.1} ms");
        }
    }
}
