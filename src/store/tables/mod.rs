//! The queries, a file for each subject. Reads are methods of `Reader`, and writes of `Tx`.

mod actions;
mod challenges;
mod claims;
mod columns;
pub(super) mod contests;
mod dailies;
pub(super) mod duels;
mod erasing;
pub(super) mod erasures;
pub(super) mod game_row;
pub(super) mod games;
mod hidden;
mod marks;
mod outbox;
mod places;
mod players;
pub(super) mod rankings;
mod saving;
pub(super) mod situation;
pub(super) mod totals;
pub(super) mod uptime;
pub(super) mod verdicts;
