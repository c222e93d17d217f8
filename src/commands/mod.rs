//! A module for each feature: its command, its buttons and their handlers. Each loads, decides,
//! saves and shows.

mod boards;
mod botguess;
mod contest;
mod daily;
mod duel;
mod export;
mod giveup;
mod guess;
mod help;
mod hide;
mod hint;
mod inspect;
mod keypad;
mod leaderboard;
mod newgame;
mod privacy;
mod puzzle;
mod resetgame;
mod resetscores;
mod review;
mod settings;
mod stats;
mod team;
#[cfg(test)]
mod tests;
mod turns;

pub(crate) use export::Exporter;

use crate::app::Command;

/// Drives Discord's registration, `/help` and the terminal's parser.
pub(crate) fn all() -> Vec<Command> {
    vec![
        newgame::command(),
        keypad::with_keys(guess::command()),
        giveup::command(),
        leaderboard::command(),
        daily::command(),
        turns::with_secrets(duel::command()),
        hide::command(),
        team::command(),
        contest::command(),
        puzzle::command(),
        hint::command(),
        review::command(),
        stats::command(),
        botguess::command(),
        help::command(),
        privacy::command(),
        inspect::command(),
        resetgame::command(),
        resetscores::command(),
        settings::command(),
    ]
}
