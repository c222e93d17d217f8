//! What a win pays.

use crate::game::rules::modes::Mode;

/// Points for a win in 1 to 10 guesses.
pub(crate) const POINTS: [u32; 10] = [1000, 500, 200, 100, 50, 20, 10, 5, 2, 1];

/// What a loss counts in an average, and the most that a win does, so quitting protects nothing.
pub(crate) const LOSS_COST: u32 = 11;

/// The table's entry for a win in this many steps: guesses, plus paid hints.
pub(crate) fn full_points(steps: usize) -> u32 {
    POINTS.get(steps.wrapping_sub(1)).copied().unwrap_or(0)
}

impl Mode {
    pub(crate) fn points(self, steps: usize) -> u32 {
        (full_points(steps) * self.percent_paid()).div_ceil(100)
    }
}
