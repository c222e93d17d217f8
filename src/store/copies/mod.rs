//! Whole databases: backing one up, putting a backup back, and moving between engines.

pub(super) mod backup;
pub(super) mod catalogue;
mod expiry;
pub(super) mod fresh_start;
mod handover;
pub(super) mod restore;
pub(super) mod room;
mod rows;
pub(super) mod storage;
pub(super) mod transfer;
