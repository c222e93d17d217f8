//! The strategy that wins duels, where fewer guesses wins and equal draws.
//!
//! The fewest guesses on average is not the same thing: what counts is how often a game is shorter
//! than the opponent's, and not by how much.

use super::bounds::Tolls;
use super::search::{Progress, Search};
use super::table::Table;
use super::tree::Tree;

/// A strategy's score against another, from how many secrets each finds at each guess: 2 for every
/// pair of secrets in which it wins, and 1 for a draw. Against itself, that is the number of pairs.
pub(super) fn score(own: &[u32], rival: &[u32]) -> u64 {
    let against = |guess| {
        rival
            .iter()
            .enumerate()
            .map(move |(theirs, &games)| u64::from(games) * (1 + theirs.cmp(&guess) as i64) as u64)
    };
    own.iter()
        .enumerate()
        .map(|(guess, &games)| u64::from(games) * against(guess).sum::<u64>())
        .sum()
}

/// Answers the strategy with its best response, and that with its own, until one cannot be beaten.
/// `None` if they go round in a circle.
pub(super) fn unbeatable(table: &Table, mut champion: Tree, progress: Progress) -> Option<Tree> {
    let mut beaten = Vec::new();
    loop {
        let wins = champion.distribution();
        if beaten.contains(&wins) {
            return None;
        }
        let search = Search::unlimited(table, progress);
        let tolls = Tolls::against(&wins).then_fewest_guesses();
        let challenger = Tree::grow(table, &table.everything(), tolls, &mut |set, tolls| {
            search.best(set, tolls).guess
        });
        if score(&challenger.distribution(), &wins) <= score(&wins, &wins) {
            return Some(champion);
        }
        beaten.push(wins);
        champion = challenger;
    }
}
