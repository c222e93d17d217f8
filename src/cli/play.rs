//! `bullpen play`

use std::sync::Mutex;

use anyhow::Result;

use super::common::{bad_argument, database_argument, runtime};
use super::searching::mode_parser;
use crate::app::{App, Services};
use crate::commands;
use crate::game::Mode;
use crate::locales::Language;
use crate::store::{BackupDir, Location, Storage, Store};
use crate::terminal::{Sitting, is_interactive};
use crate::views;

#[derive(Default, clap::Args)]
pub(super) struct Args {
    /// Which rules [default: classic, or what /settings chose in --database]
    #[arg(long, value_parser = mode_parser())]
    mode: Option<Mode>,
    /// Lose by any guess that does not fit every clue
    #[arg(long)]
    hard: bool,
    /// Such as de or zh-TW. On a terminal the default follows LANG, and otherwise it is en
    #[arg(long, value_name = "L", value_parser = language)]
    language: Option<Language>,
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
    let language = args
        .language
        .or_else(|| system_language().filter(|_| is_interactive()))
        .unwrap_or_default();
    let played = Sitting::new(
        &runtime,
        App::new(services, commands::all(), 0),
        language,
        args.debug,
    )?
    .play(mode, args.hard);
    runtime.block_on(store.close());
    played
}

fn language(tag: &str) -> Result<Language, String> {
    let tags: Vec<_> = Language::all().map(|it| it.locale().tag).collect();
    tag.parse()
        .map_err(|()| format!("the languages are {}", tags.join(", ")))
}

/// The first of these that is set decides, as in POSIX.
fn system_language() -> Option<Language> {
    ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .flat_map(std::env::var)
        .find(|tag| !tag.is_empty())?
        .parse()
        .ok()
}
