//! What views are built from.

pub(super) mod button;
pub(super) mod language;
pub(super) mod message;
pub(super) mod text;
