//! `bullpen play`

use std::sync::Mutex;

use anyhow::Result;

use super::common::{LanguageArg, bad_argument, database_argument, runtime};
use super::searching::mode_parser;
use crate::app::{App, Services};
use crate::commands;
use crate::game::Mode;
use crate::locales::Language;
use crate::store::{BackupDir, Location, Storage, Store};
use crate::terminal::Sitting;
use crate::views;

#[derive(Default, clap::Args)]
pub(super) struct Args {
    /// Which rules [default: classic, or what /settings chose in --database]
    #[arg(long, value_parser = mode_parser())]
    mode: Option<Mode>,
    /// Lose by any guess that does not fit every clue
    #[arg(long)]
    hard: bool,
    #[command(flatten)]
    language: LanguageArg,
    /// Fix the first secret
    #[arg(long, value_name = "CODE")]
    secret: Option<String>,
    /// Let `show` print the secret
    #[arg(long)]
    debug: bool,
    /// Keep the games, like sqlite://games.db. They never reach a Discord server's scores
    #[arg(long, value_name = "URL")]
    database: Option<String>,
}

pub(super) fn run(args: Args) -> Result<()> {
    // A secret is read before the database is opened, so it does not follow the settings.
    let mode = args.mode.or(args.secret.as_ref().map(|_| Mode::USUAL));
    let rules = mode.unwrap_or_default().rules();
    let first = args.secret.map(|typed| rules.read(&typed)).transpose();
    let first = first.map_err(|fault| {
        bad_argument(format!(
            "--secret is not usable. {}",
            Language::ENGLISH.plain_line(&views::guess::bad_code(rules, fault))
        ))
    })?;
    let database = args.database.map_or(Ok(Location::memory()), |url| {
        database_argument("--database", &url)
    })?;

    let runtime = runtime()?;
    let store = runtime.block_on(Store::open(&Storage::new(database, BackupDir::Off)))?;
    let mut services = Services::new(store.clone(), jiff::Timestamp::now);
    let first = Mutex::new(first);
    let random = services.secrets;
    services.secrets = Box::new(move |wanted| {
        let fixed = first
            .lock()
            .ok()
            .and_then(|mut first| first.take_if(|_| wanted == rules));
        fixed.unwrap_or_else(|| random(wanted))
    });

    let played = Sitting::new(
        &runtime,
        App::new(services, commands::all(), 0),
        args.language.chosen(),
        args.debug,
    )?
    .play(mode, args.hard);
    runtime.block_on(store.close());
    played
}
