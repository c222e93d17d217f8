//! What the subcommands share.

use std::io::{self, Write};

use anyhow::Result;
use tokio::runtime::{Builder, Runtime};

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
