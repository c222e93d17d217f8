//! `bullpen play`

use std::sync::Mutex;

use anyhow::Result;

use super::searching::mode_parser;
use super::{bad_argument, database_argument, runtime};
use crate::commands::{App, explain_bad_code};
use crate::game::{Mode, Rules};
use crate::store::{Location, Store};
use crate::terminal::{Sitting, render};

#[derive(Default, clap::Args)]
pub(super) struct Args {
    /// Which rules
    #[arg(long, default_value_t, value_parser = mode_parser())]
    mode: Mode,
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
    let rules = Rules::standard(args.mode);
    let first = args.secret.map(|typed| rules.read(&typed)).transpose();
    let first = first.map_err(|fault| {
        bad_argument(format!("--secret is not usable. {}", render::plain(&explain_bad_code(rules, fault))))
    })?;
    let database = args.database.map_or(Ok(Location::Memory), |url| database_argument("--database", &url))?;

    let runtime = runtime()?;
    let mut app = App::new(runtime.block_on(Store::open(&database, None))?, 0);
    let (first, random) = (Mutex::new(first), app.secrets);
    app.secrets = Box::new(move |wanted| {
        let fixed = first.lock().ok().and_then(|mut first| first.take_if(|_| wanted == rules));
        fixed.unwrap_or_else(|| random(wanted))
    });
    Sitting::new(&runtime, app, args.debug)?.play(args.mode)
}
