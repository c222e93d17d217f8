//! What the search has learnt about the sets that it has met.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::bounds::{Cost, Tolls};
use super::panel::Id;

/// What is known of a set's least cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Known {
    /// The least cost if `solved`, and otherwise a floor.
    pub(super) cost: Cost,
    /// The guess that has that cost if `solved`, and otherwise a promising one.
    pub(super) guess: Id,
    pub(super) solved: bool,
}

/// Keys are whole sets rather than their hashes, since one collision would spoil a proof.
#[derive(Default)]
struct Shelf {
    by_depth: Vec<HashMap<Box<[Id]>, Known, foldhash::fast::FixedState>>,
    bytes: usize,
}

/// A shelf for each thread: sharing would cost more in waiting than it saves in work.
pub(super) struct Memo(Vec<Padded>);

#[derive(Default)]
#[repr(align(128))]
struct Padded(Mutex<Shelf>);

/// Roughly what the shelves may take together. One that outgrows its share is emptied.
const MOST_BYTES: usize = 48 << 20;
const ENTRY_BYTES: usize = 64;

impl Memo {
    pub(super) fn new(threads: usize) -> Self {
        Self((0..threads).map(|_| Padded::default()).collect())
    }

    pub(super) fn get(&self, set: &[Id], tolls: Tolls) -> Option<Known> {
        self.shelf()
            .by_depth
            .get(usize::from(tolls.depth))?
            .get(set)
            .copied()
    }

    pub(super) fn put(&self, set: &[Id], tolls: Tolls, known: Known) {
        let mut shelf = self.shelf();
        shelf.bytes += ENTRY_BYTES + size_of_val(set);
        if shelf.bytes > MOST_BYTES / self.0.len() {
            shelf.by_depth.iter_mut().for_each(HashMap::clear);
            shelf.bytes = 0;
        }
        let depth = usize::from(tolls.depth);
        if shelf.by_depth.len() <= depth {
            shelf.by_depth.resize_with(depth + 1, HashMap::default);
        }
        shelf.by_depth[depth].insert(set.into(), known);
    }

    fn shelf(&self) -> MutexGuard<'_, Shelf> {
        let thread = rayon::current_thread_index().unwrap_or(0);
        self.0[thread % self.0.len()]
            .0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}
