//! What the solver builds for some rules when it is first asked, and then keeps.

use std::sync::{Mutex, OnceLock, PoisonError};

pub(super) struct Cache<Key, Value: 'static>(Mutex<Vec<(Key, &'static OnceLock<Value>)>>);

impl<Key: PartialEq, Value> Cache<Key, Value> {
    pub(super) const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    /// Only those who ask for the same key wait while it is built.
    pub(super) fn get_or_build(&self, key: Key, build: impl FnOnce() -> Value) -> &'static Value {
        self.cell(key).get_or_init(build)
    }

    fn cell(&self, key: Key) -> &'static OnceLock<Value> {
        let mut cells = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, cell)) = cells.iter().find(|(known, _)| *known == key) {
            return cell;
        }
        let cell = Box::leak(Box::default());
        cells.push((key, cell));
        cell
    }
}
