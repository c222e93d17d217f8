//! What views are built from.

pub(super) mod button;
mod catalogue;
mod language;
pub(super) mod message;
pub(super) mod text;
