//! What hints and reviews must mean.

use rand::seq::{IndexedRandom, IteratorRandom};

use super::{code, hard, hint, play, review, rules, seeded, variants};
use crate::game::{Clue, Code, Feedback, Rules};
use crate::solver::position::Hint;
use crate::solver::position::Position;
use crate::solver::search::Search;
use crate::solver::{Review, Strategy, Variant, Verdict, is_proved};

fn clues(rules: Rules, secret: &str, guesses: &[&str]) -> Vec<Clue> {
    guesses
        .iter()
        .map(|guess| rules.clue(code(secret), code(guess)))
        .collect()
}

fn classic(secret: &str, guesses: &[&str]) -> Review {
    review(Rules::CLASSIC, &clues(Rules::CLASSIC, secret, guesses))
}

fn follow_hints(variant: Variant, secret: Code) -> Vec<Clue> {
    play(variant.rules, secret, |clues, fitting| {
        let Hint {
            left,
            guess,
            fits,
            exact,
        } = hint(variant, clues);
        assert_eq!((left, fits), (fitting.len(), fitting.contains(&guess)));
        assert!(exact || !is_proved(variant));
        assert!(fits || !variant.is_hard);
        guess
    })
}

fn assert_faultless(review: &Review) {
    assert!(
        review
            .steps
            .iter()
            .all(|step| step.verdict == Verdict::Best && step.exact && step.better.is_none())
    );
    assert!(
        review.skill == Some(100) || review.steps.len() == 1,
        "{review:?}"
    );
}

#[test]
fn perfect_play_has_full_skill_whatever_its_luck() {
    for variant in variants().filter(|it| !it.is_large()) {
        for secret in variant.rules.codes().sample(&mut seeded(), 3) {
            assert_faultless(&review(variant, &follow_hints(variant, secret)));
        }
    }
}

#[test]
fn the_best_play_in_a_large_mode_is_an_estimate_until_few_codes_are_left() {
    for (mode, secret, is_opening_exact) in [("five", "67325", true), ("super", "07761", false)] {
        let variant = rules(mode).into();
        let steps = review(variant, &follow_hints(variant, code(secret))).steps;
        assert!(steps.iter().all(|step| step.verdict == Verdict::Best));
        assert_eq!(steps[0].exact, is_opening_exact);
        for step in &steps[1..] {
            assert_eq!(step.exact, step.before <= 200, "{mode}: {step:?}");
        }
    }
}

#[test]
fn in_hard_mode_a_guess_is_weighed_only_against_those_that_fit() {
    // The best second guess here is one that cannot be the secret.
    let opening = clues(Rules::CLASSIC, "0129", &["0123"]);
    let [free, fitting] =
        [Rules::CLASSIC.into(), hard(Rules::CLASSIC)].map(|it| hint(it, &opening));
    let verdicts = |guess| {
        let game = [opening[0], Rules::CLASSIC.clue(code("0129"), guess)];
        [Rules::CLASSIC.into(), hard(Rules::CLASSIC)].map(|it| review(it, &game).steps[1].verdict)
    };
    assert_eq!(verdicts(free.guess), [Verdict::Best, Verdict::Blunder]);
    assert!(matches!(verdicts(fitting.guess), [worse, Verdict::Best] if worse > Verdict::Best));
}

#[test]
#[ignore = "slow unless optimised"]
fn slow_a_wasteful_guess_in_a_large_mode_is_estimated_to_cost_more_than_a_sound_one() {
    let rules = rules("super");
    let loss = |guesses: &[&str]| {
        let step = review(rules, &clues(rules, "34567", guesses)).steps[guesses.len() - 1];
        assert!(!step.exact);
        step.loss
    };
    assert!(loss(&["00000"]) > 0.4 && loss(&["01234"]) < 0.1);
    assert!(loss(&["00000", "11111"]) > 0.4 && loss(&["00000", "11223"]) < 0.1);
}

#[test]
#[ignore = "slow unless optimised"]
fn slow_following_hints_is_optimal_and_its_luck_averages_fifty() {
    for variant in variants().filter(|it| !it.is_large()) {
        let optimum: usize = super::books::replay(variant, Strategy::Optimal)
            .into_iter()
            .sum();
        let secrets = variant.rules.codes();
        let games = secrets.map(|secret| review(variant, &follow_hints(variant, secret)));
        let reviews: Vec<Review> = games.inspect(assert_faultless).collect();
        assert_eq!(
            reviews
                .iter()
                .map(|review| review.steps.len())
                .sum::<usize>(),
            optimum
        );
        let luck = reviews
            .iter()
            .map(|review| f64::from(review.luck))
            .sum::<f64>()
            / reviews.len() as f64;
        assert!((luck - 50.0).abs() < 0.6, "{variant}: {luck}");
    }
}

#[test]
#[ignore = "slow unless optimised"]
fn slow_poor_play_is_not_called_bad_luck() {
    let rules = Rules::MASTERMIND;
    let mut rng = seeded();
    let games = rules
        .codes()
        .map(|secret| play(rules, secret, |_, fitting| fitting[0]));
    let reviews: Vec<Review> = games
        .map(|clues| review(rules, &clues))
        .sample(&mut rng, 400);
    let mean = |of: fn(&Review) -> u8| {
        reviews
            .iter()
            .map(|review| f64::from(of(review)))
            .sum::<f64>()
            / 400.0
    };
    assert!((45.0..55.0).contains(&mean(|review| review.luck)));
    assert!(mean(|review| review.skill.unwrap()) < 80.0);
}

#[test]
#[ignore = "slow unless optimised"]
fn slow_advice_from_the_books_holds_under_any_names() {
    let mut rng = seeded();
    for rules in [Rules::CLASSIC, Rules::MASTERMIND, rules("number")] {
        let search = Search::unlimited(Position::start(rules.into()).table, &|| ());
        for _ in 0..40 {
            let secret = rules.random(&mut rng);
            let clues = [(); 2].map(|()| rules.clue(secret, rules.random(&mut rng)));
            let played = &clues[usize::from(rules == Rules::MASTERMIND)..];
            let position = played
                .iter()
                .fold(Position::start(rules.into()), |position, &clue| {
                    position.after(clue)
                });
            let best = position.best();
            let rest: u32 = position
                .outcomes(best.guess)
                .iter()
                .map(|next| next.searched(&search).total)
                .sum();
            assert_eq!(best.total, position.searched(&search).total, "{played:?}");
            assert_eq!(best.total, position.set.len() as u32 + rest, "{played:?}");
        }
    }
}

#[test]
fn a_guess_that_can_teach_nothing_is_a_blunder() {
    // The first guess rules out its four digits.
    let step = classic("6789", &["0123", "3210"]).steps[1];
    assert_eq!(
        (step.before, step.after, step.loss, step.exact),
        (360, 360, 1.0, true)
    );
    assert_eq!((step.verdict, step.ignored), (Verdict::Blunder, Some(0)));
    assert!(step.better.is_some());
}

#[test]
fn a_guess_that_cannot_be_the_secret_can_be_best() {
    let opening = clues(Rules::CLASSIC, "0129", &["0123"]);
    let advice = hint(Rules::CLASSIC, &opening);
    assert_eq!((advice.left, advice.fits), (24, false));
    // Not the hint itself, but the same with two unused digits swapped.
    let twin = Code::new(
        advice
            .guess
            .symbols()
            .iter()
            .map(|&digit| if digit > 3 { 13 - digit } else { digit }),
    );
    assert_ne!(twin, advice.guess);
    let step = review(
        Rules::CLASSIC,
        &[opening[0], Rules::CLASSIC.clue(code("0129"), twin)],
    )
    .steps[1];
    assert_eq!(
        (step.verdict, step.loss, step.exact, step.ignored),
        (Verdict::Best, 0.0, true, None)
    );
}

#[test]
fn telling_two_codes_apart_without_trying_either_loses_half_a_guess() {
    let game = clues(Rules::CLASSIC, "0132", &["0123", "0456", "4563", "4536"]);
    let rules = Rules::CLASSIC;
    let fitting: Vec<Code> = rules
        .codes()
        .filter(|&it| game[..3].iter().all(|&clue| rules.fits(it, clue)))
        .collect();
    assert_eq!(fitting, [code("0132"), code("0321")]);
    let step = review(Rules::CLASSIC, &game).steps[3];
    assert_eq!(
        (step.loss, step.verdict, step.better),
        (0.5, Verdict::Mistake, Some(code("0132")))
    );
}

#[test]
fn a_first_guess_win_is_all_luck() {
    let review = classic("4071", &["4071"]);
    assert_eq!(
        (review.skill, review.luck, review.steps[0].verdict),
        (None, 100, Verdict::Best)
    );
}

#[test]
fn a_long_game_is_reviewed_to_its_tenth_guess() {
    let rules = Rules::CLASSIC;
    let game: Vec<Clue> = rules
        .codes()
        .take(50)
        .map(|guess| rules.clue(code("0132"), guess))
        .collect();
    assert_eq!(review(Rules::CLASSIC, &game).steps.len(), 10);
}

#[test]
fn the_same_game_always_gets_the_same_review() {
    let mut rng = seeded();
    let game = play(Rules::MASTERMIND, code("3041"), |_, fitting| {
        *fitting.choose(&mut rng).unwrap()
    });
    assert_eq!(
        review(Rules::MASTERMIND, &game),
        review(Rules::MASTERMIND, &game)
    );
}

#[test]
fn impossible_clues_do_not_panic() {
    let impossible = Clue {
        guess: code("0123"),
        feedback: Feedback { exact: 3, near: 1 },
    };
    assert_eq!(hint(Rules::CLASSIC, &[impossible]).left, 5040);
    assert_eq!(review(Rules::CLASSIC, &[]).steps, []);
}

#[test]
fn given_clues_are_taken_as_known_and_are_not_judged() {
    let game = clues(Rules::CLASSIC, "6732", &["0123", "4567", "6723", "6732"]);
    let after_two = crate::solver::review::review(Rules::CLASSIC.into(), &game, 2, |_| false);
    assert_eq!(after_two.steps, review(Rules::CLASSIC, &game).steps[2..]);
}

#[test]
fn a_guess_is_never_blamed_for_breaking_a_clue_if_the_advice_breaks_one_too() {
    let guesses = [
        "1234", "5678", "2853", "2546", "9815", "5870", "3892", "3841",
    ];
    let game = clues(Rules::CLASSIC, "3861", &guesses);
    let steps = review(Rules::CLASSIC, &game).steps;
    let breaks_one = |guess, made: usize| {
        game[..made]
            .iter()
            .any(|&it| !Rules::CLASSIC.fits(guess, it))
    };
    let mut both_break = 0;
    for (made, step) in steps.iter().enumerate() {
        if step.better.is_some_and(|better| breaks_one(better, made)) {
            assert_eq!(step.ignored, None);
            both_break +=
                usize::from(step.verdict > Verdict::Good && breaks_one(step.clue.guess, made));
        }
    }
    assert!(both_break > 0 && steps[6].ignored.is_some());
}
