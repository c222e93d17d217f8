//! The strategies that judge a guess by the sizes of its groups alone.

use super::kernel::Scan;
use super::lookahead::{N_LOG_N, SMALL};
use super::panel::{Id, LANES};
use super::table::{Breadth, Table};

/// The guess whose largest group is smallest.
pub(super) fn knuth(scan: Scan) -> Id {
    least(scan, |largest, size| largest.max(size.into()))
}

/// The guess whose groups have the most entropy.
pub(super) fn entropy(scan: Scan) -> Id {
    let n_log_n = N_LOG_N.as_slice();
    least(scan, |disorder, size| disorder + n_log_n[usize::from(size)])
}

/// The guesses that [`entropy`] takes over all the secrets of a set.
pub(super) fn play_out(table: &Table, set: &[Id], breadth: Breadth) -> u32 {
    match set.len() {
        size @ ..=2 => 2 * size as u32 - 1,
        _ => play_out_after(table, set, entropy(Scan::new(table, set, breadth)), breadth),
    }
}

/// The same, if this guess comes first.
pub(super) fn play_out_after(table: &Table, set: &[Id], guess: Id, breadth: Breadth) -> u32 {
    let mut store = Vec::new();
    let groups = table.split(guess, set, &mut store).into_iter();
    set.len() as u32 + groups.map(|it| play_out(table, it, breadth)).sum::<u32>()
}

/// The guess whose group sizes fold to the least score. Ties go to a code that fits, then to the
/// lowest. The more even the groups, and the more of them, the lower the score must be.
fn least(scan: Scan, fold: impl Fn(u64, u16) -> u64) -> Id {
    if scan.set.len() <= SMALL {
        return least_of_small_set(scan, fold);
    }
    // Any code that fits does better than a guess that teaches nothing.
    let mut best = (fold(0, scan.set.len() as u16), false, scan.set[0]);
    scan.tally(|guesses, sizes| {
        let mut scores = [0; LANES];
        for sizes in sizes {
            for (score, &size) in scores.iter_mut().zip(sizes) {
                *score = fold(*score, size);
            }
        }
        for ((&guess, score), wins) in guesses.iter().zip(scores).zip(sizes[sizes.len() - 1]) {
            if score <= best.0 {
                best = best.min((score, wins == 0, guess));
            }
        }
    });
    best.2
}

/// Its own codes set the score to beat, and few other guesses make enough groups to have a chance.
fn least_of_small_set(scan: Scan, fold: impl Fn(u64, u16) -> u64) -> Id {
    let Scan { table, set, .. } = scan;
    let score = |guess| {
        let mut sizes = [0; 256];
        for reply in table.replies_to(guess, set) {
            sizes[usize::from(reply)] += 1;
        }
        let sizes = table.replies.iter().map(|&it| sizes[usize::from(it)]);
        sizes.fold(0, &fold)
    };
    let size = set.len() as u16;
    let evenly = |groups: u16| (0..groups).map(|it| (size + it) / groups).fold(0, &fold);
    let groups_to_beat = |score| {
        (1..=size)
            .find(|&it| evenly(it) < score)
            .unwrap_or(size + 1) as u8
    };

    let fitting = set.iter().map(|&guess| (score(guess), guess));
    let mut best = fitting.min().expect("a set is never empty");
    let mut need = groups_to_beat(best.0);
    scan.sift(need, |guess, _| {
        let score = score(guess);
        if score < best.0 {
            best = (score, guess);
            need = groups_to_beat(score);
        }
        need
    });
    best.1
}
