//! What the solver's subcommands share.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::game::Mode;

pub(super) fn mode_parser() -> impl TypedValueParser<Value = Mode> {
    PossibleValuesParser::new(Mode::NAMES).try_map(|name| name.parse::<Mode>())
}

/// A line on standard error, drawn only on a terminal and cleared when dropped.
pub(super) fn progress(template: &str, length: Option<u64>) -> anyhow::Result<ProgressBar> {
    let bar = length.map_or_else(ProgressBar::no_length, ProgressBar::new);
    let bar = bar
        .with_style(ProgressStyle::with_template(template)?)
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    Ok(bar)
}

/// A search cannot tell how far it has to go, only how far it has come.
pub(super) fn search_progress() -> anyhow::Result<ProgressBar> {
    progress(
        "{spinner} Searching for {elapsed}: {human_pos} large positions",
        None,
    )
}
