//! The words for each shape of step. They name all that the step rests on, so it can be checked
//! alone.

mod clues;
pub(super) mod facts;
pub(super) mod narrator;
mod rules;
mod words;
