//! The exact search: the least cost of finding every secret of a set.
//!
//! A guess splits a set into groups, one for each reply. The set then costs a toll for each of its
//! secrets plus the least cost of each group, and the best guess is the one that makes this lowest.
//! [`Search::solve`] chooses among guesses and [`Search::attempt`] adds up groups; each calls the
//! other.
//!
//! Done plainly that would never end, so both take a `limit`: the cost that they must get under to
//! be of any use, usually that of the best guess so far. They give up as soon as floors (see
//! `bounds`) show that they cannot. Nearly every guess fails, so the search is built to fail
//! cheaply, trying the cheapest evidence first.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fearless_simd::Level;
use rayon::prelude::*;

use super::bounds::{Cost, Ladder, Objective, Tolls};
use super::lookahead::{Candidate, Lookahead, SMALL};
use super::memo::{Known, Memo};
use super::panel::{Id, LANES};
use super::symmetry::Symmetry;
use super::table::Table;
use super::variant::{TooLarge, Variant};

/// The work that one of the coach's questions may take: some tens of milliseconds.
pub(super) const BUDGET: u64 = 8_000_000;

pub(super) const NO_LIMIT: Cost = Cost::MAX / 2;

/// Sets up to this size are quicker to settle by their own codes than to look up.
const TINY: usize = 5;
/// Looking for symmetry pays only with this many guesses to try.
const WORTH_SYMMETRY: usize = 16;
/// Sharing a set's guesses among threads pays only from this size.
const WORTH_THREADS: usize = 100;

/// The work of an attempt's bookkeeping.
const ATTEMPT_WORK: usize = 400;
/// How many times dearer it is to find the sizes of groups than their number.
const TALLY_WORK: usize = 6;

/// Called, from any thread, for each large set that a search opens.
pub(crate) type Progress<'a> = &'a (dyn Fn() + Sync);

/// The fewest guesses or the most points over all secrets, searched from nothing on the current
/// rayon pool.
pub(crate) fn prove(
    variant: Variant,
    objective: Objective,
    progress: Progress,
) -> Result<u32, TooLarge> {
    variant.check_provable()?;
    let table = Table::new(variant);
    let tolls = Tolls::new(objective);
    let best = Search::unlimited(&table, progress).best(&table.everything(), tolls);
    Ok(objective.total(table.codes.len(), best.cost))
}

/// One search serves one objective, as its memo does not tell them apart.
pub(super) struct Search<'a> {
    table: &'a Table,
    level: Level,
    memo: Memo,
    effort: Effort<'a>,
}

enum Effort<'a> {
    /// To the end, on all threads of the current rayon pool.
    Unlimited { progress: Progress<'a> },
    /// On this thread. Once the work is spent, each set gets only its most promising guess, so
    /// costs are those of a good strategy rather than the best.
    Budgeted { work_left: AtomicU64 },
}

impl<'a> Search<'a> {
    pub(super) fn unlimited(table: &'a Table, progress: Progress<'a>) -> Self {
        let memo = Memo::new(rayon::current_num_threads());
        Self {
            table,
            level: Level::new(),
            memo,
            effort: Effort::Unlimited { progress },
        }
    }

    /// A unit of work is about that of scoring one secret against 64 guesses.
    pub(super) fn budgeted(table: &'a Table, work: u64) -> Self {
        Self {
            table,
            level: Level::new(),
            memo: Memo::new(1),
            effort: Effort::Budgeted {
                work_left: work.into(),
            },
        }
    }

    /// Whether every answer so far has been the true optimum.
    pub(super) fn is_exact(&self) -> bool {
        !matches!(&self.effort, Effort::Budgeted { work_left } if work_left.load(Relaxed) == 0)
    }

    /// The best guess for a set, and its cost. The guess does not depend on the number of threads.
    pub(super) fn best(&self, set: &[Id], tolls: Tolls) -> Known {
        self.solve(set, tolls, NO_LIMIT)
    }

    /// The set solved, or else a floor of at least `limit`.
    fn solve(&self, set: &[Id], tolls: Tolls, limit: Cost) -> Known {
        let small = set.len() <= SMALL;
        // A large set's floor costs as much as its shortlist, which gives the same verdict.
        let unknown = Known {
            cost: 0,
            guess: set[0],
            solved: false,
        };
        let known = if small {
            self.glance(set, tolls)
        } else {
            self.memo.get(set, tolls).unwrap_or(unknown)
        };
        if known.solved || known.cost >= limit {
            return known;
        }

        let ahead = self.lookahead(set, tolls);
        let ladder = ahead.ladder();
        let mut best = Known {
            cost: limit,
            ..known
        };
        // The guess that gave a small set its floor usually reaches it, and then no other need be
        // listed.
        if small && let Some(cost) = self.attempt(ahead, &ladder, known.guess, limit) {
            best = Known {
                cost,
                guess: known.guess,
                solved: true,
            };
        }
        if best.cost > known.cost && (!small || self.is_exact()) {
            self.charge_scan(set);
            let shortlist = ahead.shortlist(&ladder, best.cost);
            best = self
                .choose(ahead, &ladder, shortlist, known.cost, best.cost)
                .unwrap_or(best);
        }
        self.memo.put(set, tolls, best);
        best
    }

    /// The cheapest guess of a shortlist, if any is under `limit`. None can be under `floor`.
    fn choose(
        &self,
        ahead: Lookahead,
        ladder: &Ladder,
        mut list: Vec<Candidate>,
        floor: Cost,
        limit: Cost,
    ) -> Option<Known> {
        // The sooner a good guess lowers the limit, the sooner the others fail.
        if self.is_exact() {
            list.sort_unstable_by_key(Candidate::rank);
        } else {
            list = Vec::from_iter(list.into_iter().min_by_key(Candidate::rank));
        }

        // The leader's cost above its rank, so that one atomic minimum keeps the cheapest and, of
        // those, the earliest.
        let leader = AtomicU64::new(u64::from(limit) << 32);
        let symmetry = OnceLock::new();
        let consider = |rank: usize| {
            let Candidate {
                guess,
                floor: own_floor,
                ..
            } = list[rank];
            // Another thread may have put a later guess in the lead, and then a tie is enough.
            let lead = leader.load(Relaxed);
            let limit = (lead >> 32) as Cost + Cost::from((rank as u32) < lead as u32);
            if own_floor.max(floor) >= limit || (rank > 0 && !self.is_exact()) {
                return;
            }
            if rank > 0 && list.len() >= WORTH_SYMMETRY {
                let symmetry = symmetry.get_or_init(|| Symmetry::of(self.table, ahead.set));
                if !symmetry.is_lowest(self.table.code(guess)) {
                    return;
                }
            }
            if let Some(cost) = self.attempt(ahead, ladder, guess, limit) {
                leader.fetch_min(u64::from(cost) << 32 | rank as u64, Relaxed);
            }
        };
        match self.effort {
            Effort::Unlimited { progress }
                if ahead.set.len() >= WORTH_THREADS && !list.is_empty() =>
            {
                progress();
                // The favourite goes alone, so that the rest start with a tight limit. Its groups
                // use the threads.
                consider(0);
                (1..list.len()).par_bridge().for_each(consider);
            }
            _ => (0..list.len()).for_each(consider),
        }

        let lead = leader.into_inner();
        let cost = (lead >> 32) as Cost;
        (cost < limit).then(|| Known {
            cost,
            guess: list[lead as u32 as usize].guess,
            solved: true,
        })
    }

    /// The set's cost if this guess comes next, provided that it is under `limit`.
    ///
    /// `total` is always a floor for that cost. Three rounds, each dearer than the last, raise each
    /// group's share of it, and every group gets the cheaper round before any gets the dearer.
    fn attempt(&self, ahead: Lookahead, ladder: &Ladder, guess: Id, limit: Cost) -> Option<Cost> {
        let under_limit = |total: Cost| (total < limit).then_some(total);
        let tolls = ahead.tolls.after_guess();
        self.charge(ATTEMPT_WORK + 4 * ahead.set.len());
        let mut store = Vec::new();
        let groups = self.table.split(guess, ahead.set, &mut store);

        // First, by size alone. For one or two codes that is already the cost.
        let floors = groups.iter().map(|group| ladder.floor(group.len()));
        let mut total = under_limit(ahead.tolls.paid(ahead.set.len(), 0) + floors.sum::<Cost>())?;
        let mut open: Vec<(&[Id], Known)> = (groups.into_iter().filter(|group| group.len() > 2))
            .map(|group| {
                (
                    group,
                    Known {
                        cost: ladder.floor(group.len()),
                        guess,
                        solved: false,
                    },
                )
            })
            .collect();
        open.sort_by_key(|(group, _)| group.len());

        // Second, by looking one guess ahead, small groups first: they raise the floor most for the
        // work. Without a limit there is nothing to fail.
        if limit < NO_LIMIT / 2 {
            for (group, known) in &mut open {
                let closer = self.glance(group, tolls);
                if closer.cost >= known.cost {
                    total = under_limit(total - known.cost + closer.cost)?;
                    *known = closer;
                }
            }
        }

        // Last, by search. A group may cost only what the others leave it, so the largest, which
        // gains most from a tight limit, goes last.
        for (group, known) in open.into_iter().filter(|(_, known)| !known.solved) {
            let others = total - known.cost;
            total = under_limit(others + self.solve(group, tolls, limit - others).cost)?;
        }
        Some(total)
    }

    /// What can be known of a set without searching: from the memo, or else by looking one guess
    /// ahead.
    fn glance(&self, set: &[Id], tolls: Tolls) -> Known {
        let ahead = self.lookahead(set, tolls);
        if set.len() <= TINY
            && let fitting @ Known { solved: true, .. } = ahead.best_fitting()
        {
            return fitting;
        }
        if let Some(known) = self.memo.get(set, tolls) {
            return known;
        }
        let known = match (set.len() <= SMALL).then(|| ahead.best_fitting()) {
            Some(fitting) if fitting.solved => fitting,
            fitting => {
                self.charge_scan(set);
                fitting.map_or_else(|| ahead.large_floor(), |fitting| ahead.small_floor(fitting))
            }
        };
        self.memo.put(set, tolls, known);
        known
    }

    fn lookahead<'s>(&'s self, set: &'s [Id], tolls: Tolls) -> Lookahead<'s> {
        Lookahead {
            level: self.level,
            table: self.table,
            set,
            tolls,
        }
    }

    fn charge_scan(&self, set: &[Id]) {
        let guesses = if self.table.is_hard {
            set.len().next_multiple_of(LANES)
        } else {
            self.table.codes.len()
        };
        let dearness = if set.len() <= SMALL { 1 } else { TALLY_WORK };
        self.charge(guesses.div_ceil(64) * set.len() * dearness);
    }

    fn charge(&self, work: usize) {
        if let Effort::Budgeted { work_left } = &self.effort {
            work_left.store(work_left.load(Relaxed).saturating_sub(work as u64), Relaxed);
        }
    }
}
