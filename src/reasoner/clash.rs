//! Which clues are to blame when no code fits them all.

use crate::game::{Clue, Rules};

/// The indexes of a smallest set of the clues that no code fits, or `None` if one fits them all.
/// There must be no more than 64.
pub(crate) fn smallest_clash(rules: Rules, clues: &[Clue]) -> Option<Vec<usize>> {
    let broken_by = |code| {
        let broken = (0..clues.len()).filter(|&at| !rules.fits(code, clues[at]));
        broken.map(|at| 1_u64 << at).sum()
    };
    let mut codes: Vec<u64> = rules.codes().map(broken_by).collect();
    codes.sort_unstable();
    codes.dedup();
    if codes.first() == Some(&0) {
        return None;
    }
    let chosen = (1..=clues.len()).find_map(|most| ruling_out(&codes, most))?;
    Some(
        (0..clues.len())
            .filter(|at| chosen >> at & 1 == 1)
            .collect(),
    )
}

/// At most this many clues that rule out all the codes, each of which is a bit for every clue that
/// could.
///
/// Some clue must rule out the code that the fewest can, so only those are tried.
fn ruling_out(codes: &[u64], most: usize) -> Option<u64> {
    let Some(&(mut untried)) = codes.iter().min_by_key(|code| code.count_ones()) else {
        return Some(0);
    };
    let mut tried = 0;
    while most > 0 && untried != 0 {
        let clue = 1 << untried.trailing_zeros();
        let left = codes.iter().filter(|&code| code & clue == 0);
        let left = Vec::from_iter(left.map(|code| code & !tried));
        if let Some(others) = ruling_out(&left, most - 1) {
            return Some(others | clue);
        }
        untried &= !clue;
        tried |= clue;
    }
    None
}
