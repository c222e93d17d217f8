//! What the subcommands share.

use std::io::{self, Write};

use anyhow::Result;
use tokio::runtime::{Builder, Runtime};

use crate::locales::Language;
use crate::terminal::is_interactive;

/// One thread. Waking others would cost more than they could save: SQLite, each shard and the coach
/// have their own.
pub(super) fn runtime() -> io::Result<Runtime> {
    Builder::new_current_thread().enable_all().build()
}

/// Unlike `println!`, it does not panic on a closed pipe.
pub(super) fn say(line: impl std::fmt::Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

/// For a value that clap cannot judge, or must not repeat because it may hold a password.
pub(super) fn bad_argument(message: String) -> anyhow::Error {
    clap::Error::raw(clap::error::ErrorKind::InvalidValue, message).into()
}

pub(super) fn database_argument(flag: &str, url: &str) -> Result<crate::store::Location> {
    url.parse()
        .map_err(|cause| bad_argument(format!("{flag} is not usable: {cause}")))
}

#[derive(Default, clap::Args)]
pub(super) struct LanguageArg {
    /// Such as de or zh-TW. On a terminal the default follows LANG, and otherwise it is en
    #[arg(long, value_name = "L", value_parser = language)]
    language: Option<Language>,
}

impl LanguageArg {
    pub(super) fn chosen(&self) -> Language {
        self.language
            .or_else(|| system_language().filter(|_| is_interactive()))
            .unwrap_or_default()
    }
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
