//! Conversations through the command layer, read as Discord would show them.

mod boards;
mod buttons;
mod coach;
mod contest;
mod daily;
mod duel;
mod explanations;
mod fair_play;
mod faults;
mod guide;
mod hide;
mod history;
mod inspect;
mod keypad;
mod languages;
#[allow(
    dead_code,
    reason = "shared with the end-to-end tests, which use the rest"
)]
#[path = "../../../tests/support/limits.rs"]
mod limits;
mod model;
mod moderation;
mod modes;
mod places;
mod privacy;
mod puzzles;
mod ratings;
mod regular;
mod released;
mod scores;
mod solo;
mod team;
mod turns;
mod week;
mod world;
