//! The games that this process has seen end, for the metrics and for waking the coach.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use tokio::sync::Notify;

use crate::game::Kind;

#[derive(Default)]
pub(crate) struct Finishes {
    counts: Mutex<BTreeMap<Kind, u64>>,
    /// Signalled when one may need its Skill.
    pub(crate) to_judge: Notify,
}

impl Finishes {
    pub(crate) fn counts(&self) -> BTreeMap<Kind, u64> {
        self.counts
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    pub(super) fn add(&self, kind: Kind) {
        *self
            .counts
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(kind)
            .or_default() += 1;
    }
}
