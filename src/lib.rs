//! Bulls and Cows for Discord servers: self-hosted, with a coach that knows perfect play.
//!
//! This crate is the `bullpen` program. Its interface is the command line, described in the README.

mod app;
mod cli;
mod commands;
mod discord;
mod fault;
mod game;
mod keypad;
mod locales;
mod outbox;
mod paths;
mod queues;
mod reasoner;
mod service;
mod solver;
mod store;
mod terminal;
mod views;
mod zones;

pub use cli::run;

/// Property tests run the same few cases every time.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1234);
    proptest::test_runner::Config {
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
