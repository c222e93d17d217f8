//! Looking one guess ahead: a floor for a set, and a shortlist of the guesses worth searching.
//!
//! A small set is judged by how many groups each guess makes, which is quick to find. A large one
//! needs the groups' sizes too, since that is where good and bad guesses differ.

use std::sync::LazyLock;

use fearless_simd::Level;

use super::bounds::{Cost, Ladder, Tolls};
use super::kernel::Scan;
use super::memo::Known;
use super::panel::Id;
use super::table::{Breadth, Table};
use super::variant::MAX_CODES;

/// The largest set that counts as small.
pub(super) const SMALL: usize = 40;

/// `n * log2(n)` in fixed point. Logarithms are summed over prime factors, so that equal entropies
/// tie exactly.
pub(super) static N_LOG_N: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let mut logs = vec![0; MAX_CODES + 1];
    for n in 2..=MAX_CODES {
        let factor = (2..=n.isqrt()).find(|factor| n % factor == 0);
        logs[n] = factor.map_or_else(
            || ((n as f64).log2() * ONE as f64) as u64,
            |it| logs[it] + logs[n / it],
        );
    }
    logs.iter().zip(0..).map(|(log, n)| log * n).collect()
});
const ONE: u64 = 1 << 24;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    /// Lower looks better. It only sets the order, so it need not be a bound.
    looks: u64,
    pub(super) guess: Id,
    /// The set costs at least this much if this guess comes next.
    pub(super) floor: Cost,
}

impl Candidate {
    pub(super) fn rank(&self) -> u64 {
        self.looks << Id::BITS | u64::from(self.guess)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Lookahead<'a> {
    pub(super) level: Level,
    pub(super) table: &'a Table,
    pub(super) set: &'a [Id],
    pub(super) tolls: Tolls,
}

impl<'a> Lookahead<'a> {
    fn scan(self) -> Scan<'a> {
        Scan {
            level: self.level,
            table: self.table,
            set: self.set,
            breadth: Breadth::Every,
        }
    }

    /// The best of a small set's own codes, as a guess.
    ///
    /// If it leaves at most one pair together, nothing beats it: a guess from outside gives up the
    /// chance of winning at once, which is worth at least as much as parting the pair unless tolls
    /// are rising.
    pub(super) fn best_fitting(self) -> Known {
        let size = self.set.len();
        let mut guess = self.set[0];
        let mut most = 0;
        for &code in self.set {
            let groups = usize::from(self.table.groups_made(code, self.set));
            if groups > most {
                guess = code;
                most = groups;
                if most == size {
                    break;
                }
            }
        }
        let pairs_allowed = usize::from(self.tolls.paid(1, 1) >= self.tolls.paid(1, 2));
        Known {
            cost: self.tolls.floor_by_groups(size, most as u8, true),
            guess,
            solved: most + pairs_allowed >= size,
        }
    }

    /// The floor of a small set: that of its best fitting guess, unless another makes enough groups
    /// to beat it.
    pub(super) fn small_floor(self, fitting: Known) -> Known {
        let size = self.set.len();
        let mut best = fitting;
        if self.table.is_hard {
            return best;
        }
        self.scan().sift(
            self.tolls.groups_needed(size, false, best.cost),
            |guess, groups| {
                let cost = self.tolls.floor_by_groups(size, groups, false);
                best = Known {
                    cost,
                    guess,
                    solved: usize::from(groups) + 1 >= size,
                };
                groups + 1
            },
        );
        best
    }

    pub(super) fn large_floor(self) -> Known {
        let ladder = self.ladder();
        let mut least = Cost::MAX;
        self.scan().tally(
            #[inline(always)]
            |_, sizes| {
                least = ladder
                    .floors(&sizes[..sizes.len() - 1])
                    .into_iter()
                    .fold(least, Cost::min)
            },
        );
        Known {
            cost: self.tolls.paid(self.set.len(), 0) + least,
            guess: self.set[0],
            solved: false,
        }
    }

    /// Floors for the groups of this set.
    pub(super) fn ladder(self) -> Ladder {
        let replies = self.table.replies.len();
        let mut most = replies;
        if self.set.len() > SMALL {
            self.scan().sift(2, |_, groups| {
                most = groups.into();
                groups + 1
            });
        }
        Ladder::new(self.set.len(), most, replies, self.tolls.after_guess())
    }

    /// The guesses that teach something and whose floor is under `limit`, in no order.
    pub(super) fn shortlist(self, ladder: &Ladder, limit: Cost) -> Vec<Candidate> {
        let size = self.set.len();
        let mut list = Vec::new();
        if size <= SMALL {
            let need = self.tolls.groups_needed(size, true, limit);
            self.scan().sift(need, |guess, groups| {
                let floor = self.tolls.floor_by_groups(
                    size,
                    groups,
                    self.set.binary_search(&guess).is_ok(),
                );
                if floor < limit {
                    list.push(Candidate {
                        looks: floor.into(),
                        guess,
                        floor,
                    });
                }
                need
            });
            return list;
        }
        let toll = self.tolls.paid(size, 0);
        let n_log_n = N_LOG_N.as_slice();
        self.scan().tally(
            #[inline(always)]
            |guesses, sizes| {
                let groups = &sizes[..sizes.len() - 1];
                let wins = &sizes[sizes.len() - 1];
                let floors = ladder.floors(groups);
                for (lane, &guess) in guesses
                    .iter()
                    .enumerate()
                    .filter(|&(lane, _)| toll + floors[lane] < limit)
                {
                    let disorder: u64 = groups
                        .iter()
                        .map(|sizes| n_log_n[usize::from(sizes[lane])])
                        .sum();
                    if disorder < n_log_n[size] {
                        // A group of n takes about n + n * log2(n) / 3 guesses, and the win takes
                        // none.
                        let looks = disorder + 3 * ONE * u64::from(1 - wins[lane]);
                        list.push(Candidate {
                            looks,
                            guess,
                            floor: toll + floors[lane],
                        });
                    }
                }
            },
        );
        list
    }
}
