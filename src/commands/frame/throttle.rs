//! The limit on each player's interactions.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use jiff::{SignedDuration, Timestamp};

use crate::store::PlayerId;

const WINDOW: SignedDuration = SignedDuration::from_mins(1);

pub(super) struct Throttle {
    /// 0 is no limit.
    per_minute: u32,
    windows: Mutex<Windows>,
}

#[derive(Default)]
struct Windows {
    swept: Timestamp,
    /// When each player's minute began, and how many interactions it has had.
    open: HashMap<PlayerId, (Timestamp, u32)>,
}

impl Throttle {
    pub(super) fn new(per_minute: u32) -> Self {
        Self { per_minute, windows: Mutex::default() }
    }

    /// Counts an interaction. If it is one too many, gives the time to wait.
    pub(super) fn admit(&self, player: PlayerId, now: Timestamp) -> Result<(), SignedDuration> {
        if self.per_minute == 0 {
            return Ok(());
        }
        let is_open = |began: Timestamp| now.duration_since(began).abs() < WINDOW;
        let mut windows = self.windows.lock().unwrap_or_else(PoisonError::into_inner);
        if !is_open(windows.swept) {
            windows.open.retain(|_, (began, _)| is_open(*began));
            windows.swept = now;
        }
        let (began, count) = windows.open.entry(player).or_insert((now, 0));
        if !is_open(*began) {
            (*began, *count) = (now, 0);
        }
        *count = count.saturating_add(1);
        if *count > self.per_minute { Err(WINDOW - now.duration_since(*began)) } else { Ok(()) }
    }
}
