//! The table and the vector loops, against the plain scorer.

use fearless_simd::Level;
use rand::seq::IteratorRandom;

use super::{SCORINGS, hard, rules, seeded, table};
use crate::game::{Feedback, Rules};
use crate::solver::kernel::Scan;
use crate::solver::panel::Id;
use crate::solver::table::{Breadth, Table};

/// Every instruction set that this processor has.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let older = [
        best.as_avx2().map(Level::Avx2),
        best.as_sse4_2().map(Level::Sse4_2),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let older = [None];
    [best, Level::baseline()]
        .into_iter()
        .chain(older.into_iter().flatten())
        .collect()
}

fn plain_reply(table: &Table, secret: Id, guess: Id) -> u8 {
    let Feedback { exact, near } = table.rules.score(table.code(secret), table.code(guess));
    table.rules.length() * exact + exact + near
}

fn assert_kernels_agree(table: &Table, set: &[Id]) {
    let allowed = if table.is_hard {
        set.to_vec()
    } else {
        table.everything()
    };
    let plain: Vec<Vec<u16>> = (allowed.iter())
        .map(|&guess| {
            let replies: Vec<u8> = set
                .iter()
                .map(|&secret| plain_reply(table, secret, guess))
                .collect();
            assert!(
                table.replies_to(guess, set).eq(replies.iter().copied()),
                "{:?}, guess {guess}",
                table.rules
            );
            table
                .replies
                .iter()
                .map(|wanted| replies.iter().filter(|&it| it == wanted).count() as u16)
                .collect()
        })
        .collect();
    let groups = plain
        .iter()
        .map(|sizes| sizes.iter().filter(|&&size| size > 0).count() as u8);
    let splitting: Vec<(Id, u8)> = (allowed.iter().copied())
        .zip(groups)
        .filter(|&(_, groups)| groups >= 2)
        .collect();

    for level in levels() {
        let mut tallied: Vec<Vec<u16>> = Vec::new();
        let scan = Scan {
            level,
            ..Scan::new(table, set, Breadth::Every)
        };
        scan.tally(|guesses, sizes| {
            tallied.extend(
                (0..guesses.len()).map(|lane| sizes.iter().map(|sizes| sizes[lane]).collect()),
            );
        });
        assert!(tallied == plain, "tally, {:?}, {level:?}", table.rules);
        let mut sifted = Vec::new();
        scan.sift(2, |guess, groups| {
            sifted.push((guess, groups));
            2
        });
        assert!(sifted == splitting, "sift, {:?}, {level:?}", table.rules);
    }
}

#[test]
fn every_instruction_set_agrees_with_the_plain_scorer() {
    let repeating = [(1, 3), (3, 4), (4, 5), (5, 3), (6, 2), (8, 2)];
    for rules in SCORINGS {
        let sizes: &[_] = if rules == Rules::CLASSIC {
            &[(1, 3), (3, 5), (4, 6), (5, 5)]
        } else {
            &repeating
        };
        for &(length, symbols) in sizes {
            let table = table(rules, length, symbols);
            let mut set = table.everything().into_iter().sample(&mut seeded(), 24);
            set.sort_unstable();
            assert_kernels_agree(&table, &set);
            let table = Table::new(hard(table.rules));
            assert_kernels_agree(&table, &set);
            assert_kernels_agree(&table, &set[..set.len() / 2]);
        }
    }
}

#[test]
fn a_group_may_outgrow_a_byte() {
    let table = table(Rules::MASTERMIND, 4, 5);
    let mut without_the_first_colour = 0;
    Scan::new(&table, &table.everything(), Breadth::Every).tally(|guesses, sizes| {
        if guesses[0] == 0 {
            without_the_first_colour = sizes[0][0];
        }
    });
    assert_eq!(without_the_first_colour, 4 * 4 * 4 * 4);
}

#[test]
#[ignore = "slow unless optimised"]
fn slow_every_reply_of_every_scoring_agrees_with_the_plain_scorer() {
    for table in SCORINGS.map(|rules| Table::of(rules.into())) {
        assert_kernels_agree(table, &table.everything());
    }
}

#[test]
#[ignore = "slow unless optimised"]
fn slow_every_guess_of_a_large_mode_agrees_with_the_plain_scorer() {
    for rules in ["five", "super"].map(rules) {
        let mut set = Table::of(rules.into())
            .everything()
            .into_iter()
            .sample(&mut seeded(), 600);
        set.sort_unstable();
        assert_kernels_agree(Table::of(rules.into()), &set);
        assert_kernels_agree(Table::of(hard(rules)), &set);
    }
}
