//! What games count as, and the totals, ratings and rankings that come of that.

pub(super) mod difficulty;
pub(super) mod period;
pub(super) mod points;
pub(super) mod ranking;
pub(super) mod rating;
pub(super) mod result;
pub(super) mod score;
pub(super) mod skill;
pub(super) mod statistics;
pub(super) mod streak;
pub(super) mod totals;
pub(super) mod trend;
