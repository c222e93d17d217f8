//! What views are built from.

pub(super) mod button;
mod language;
pub(super) mod message;
pub(super) mod text;
