//! Codes, their feedback, reading what people type, and the table of named modes.

pub(super) mod code;
pub(super) mod colour_words;
pub(super) mod feedback;
pub(super) mod modes;
pub(super) mod rule_set;
mod text_form;
pub(super) mod typing;
