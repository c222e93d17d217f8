//! Arguments, settings, wiring and the operator's subcommands.

mod check;
mod common;
mod env_file;
mod explain;
mod logging;
mod operate;
mod play;
mod players;
mod prove;
mod puzzle;
mod searching;
mod settings;
mod setup;
mod simulate;
mod token;
mod write_books;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::fault::Fatal;
use crate::game::PlayerId;
use crate::paths;
use crate::service;
use common::{bad_argument, runtime, say};
use settings::Variables;

/// Longer than a file's name with two dots is likely to be.
const SHORTEST_TOKEN: usize = 30;
const BAD_ARGUMENTS: u8 = 2;
/// `EX_CONFIG`: a restart would not mend it.
const BAD_SETTINGS: u8 = 78;

/// Bulls and Cows for Discord servers.
///
/// With no command, it serves if a token is set and plays in the terminal if not.
/// Settings come from the environment, or from `.env` in the working folder.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Check a bot's token, save it in .env, and print the invite link
    Setup,
    /// Run the Discord bot
    Serve,
    /// Play in the terminal
    Play(play::Args),
    /// Test the settings, token, database, backups and clock, without changing anything
    Check,
    /// Copy the database to a new file, while the bot runs
    Backup { file: PathBuf },
    /// Put a backup in the database's place, keeping what it replaces
    Restore { file: PathBuf },
    /// Print all that is stored about a player, as /privacy exports it
    Export {
        #[arg(value_parser = players::user_id)]
        user_id: PlayerId,
    },
    /// Erase a player's data, as /privacy does
    Erase {
        #[arg(value_parser = players::user_id)]
        user_id: PlayerId,
        /// Do not ask first
        #[arg(long, short)]
        yes: bool,
    },
    /// Exit 0 if the running bot is well
    Healthcheck,
    /// Copy everything between SQLite and PostgreSQL, into an empty database
    Transfer {
        /// Like sqlite://bullpen.db
        #[arg(long, value_name = "URL")]
        from: String,
        /// Like postgres://user:password@host/bullpen
        #[arg(long, value_name = "URL")]
        to: String,
    },
    /// Solve some clues step by step, as in a "crack the code" puzzle
    Explain(explain::Args),
    /// Make puzzles, ready to print
    Puzzle(puzzle::Args),
    /// Let the computer play against itself
    Simulate(simulate::Args),
    /// Search from nothing for the best possible play
    Prove(prove::Args),
    /// Regenerate the solver's books
    #[command(hide = true)]
    WriteBooks(write_books::Args),
}

/// Runs the `bullpen` command line with this process's arguments.
pub fn run() -> ExitCode {
    paths::make_new_files_private();
    let Err(error) = arguments().and_then(|cli| dispatch(cli.command)) else {
        return ExitCode::SUCCESS;
    };
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        let _ = writeln!(io::stderr(), "{}", usage.to_string().trim_end());
        return BAD_ARGUMENTS.into();
    }
    if tracing::dispatcher::has_been_set() {
        tracing::error!("{error:#}");
    } else {
        let _ = writeln!(io::stderr(), "error: {error:#}");
    }
    if error.is::<Fatal>() {
        BAD_SETTINGS.into()
    } else {
        ExitCode::FAILURE
    }
}

/// clap repeats an argument that it refuses, which may be a token, or a URL with a password.
fn arguments() -> Result<Cli> {
    Cli::try_parse().map_err(|error| {
        let is_url =
            |word: &str| word.contains("://") && (word.contains('@') || word.contains("password="));
        let is_token = |word: &str| word.len() > SHORTEST_TOKEN && token::read("", word).is_ok();
        match error.to_string() {
            said if said.split_whitespace().any(is_url) => bad_argument(
                "a database URL needs its flag before it: --from, --to or --database".into(),
            ),
            said if said.split_whitespace().any(is_token) => bad_argument(
                "a token is never an argument. Run `bullpen setup` alone, and paste it there"
                    .into(),
            ),
            _ => error.exit(),
        }
    })
}

fn dispatch(command: Option<Command>) -> Result<()> {
    match command {
        None if Variables::load()?.has_token() => serve(),
        None => {
            Variables::load()?.slips().into_iter().try_for_each(say)?;
            say(format!(
                "No Discord token is set, so here is a game in the terminal.\n{}\n",
                token::how_to_set()
            ))?;
            play::run(play::Args::default())
        }
        Some(Command::Setup) => runtime()?.block_on(setup::run(&Variables::load()?)),
        Some(Command::Serve) => serve(),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Check) => runtime()?.block_on(check::run(&Variables::load()?)),
        Some(Command::Backup { file }) => {
            runtime()?.block_on(operate::backup(&Variables::load()?, &file))
        }
        Some(Command::Restore { file }) => {
            runtime()?.block_on(operate::restore(&Variables::load()?, &file))
        }
        Some(Command::Export { user_id }) => {
            runtime()?.block_on(players::export(&Variables::load()?, user_id))
        }
        Some(Command::Erase { user_id, yes }) => {
            runtime()?.block_on(players::erase(&Variables::load()?, user_id, yes))
        }
        Some(Command::Healthcheck) => {
            runtime()?.block_on(operate::healthcheck(&Variables::load()?))
        }
        Some(Command::Transfer { from, to }) => runtime()?.block_on(operate::transfer(&from, &to)),
        Some(Command::Explain(args)) => explain::run(args),
        Some(Command::Puzzle(args)) => puzzle::run(args),
        Some(Command::Simulate(args)) => simulate::run(args),
        Some(Command::Prove(args)) => prove::run(args),
        Some(Command::WriteBooks(args)) => write_books::run(args),
    }
}

fn serve() -> Result<()> {
    let variables = Variables::load()?;
    let reports = logging::start(
        variables.log_level()?,
        variables.log_is_json()?,
        variables.allows_colour(),
    );
    let settings = variables.settings()?;
    for warning in variables.slips() {
        tracing::warn!("{warning}");
    }
    let runtime = runtime()?;
    let served = runtime.block_on(service::serve(settings, reports));
    runtime.shutdown_background();
    served
}
