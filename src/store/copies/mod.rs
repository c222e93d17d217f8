//! Whole databases: backing one up, putting a backup back, and moving between engines.

pub(super) mod backup;
pub(super) mod restore;
pub(super) mod transfer;
