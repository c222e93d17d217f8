//! Bulls and Cows for Discord servers.

mod game;

/// Runs the `bullpen` command line with this process's arguments.
pub fn run() -> std::process::ExitCode {
    std::process::ExitCode::SUCCESS
}
