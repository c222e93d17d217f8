//! Codes, their feedback, reading what people type, and the table of named modes.

pub(super) mod code;
pub(super) mod colour_words;
pub(super) mod rule_set;
pub(super) mod typing;
