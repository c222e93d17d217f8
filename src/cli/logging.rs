//! The log, on standard error.

use std::io::{self, IsTerminal};

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::discord::Reports;

/// Only Bullpen's own lines are written. Libraries put tokens in theirs, serenity even in its
/// warnings.
pub(super) fn start(level: LevelFilter, is_json: bool, allows_colour: bool) -> Reports {
    // A log that cannot be written, as on a full disk, must not stop the bot.
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_target(false)
        .log_internal_errors(false);
    let lines = match is_json {
        true => lines.json().flatten_event(true).boxed(),
        false => lines
            .with_ansi(allows_colour && io::stderr().is_terminal())
            .boxed(),
    };
    let reports = Reports::new();
    // Never below errors, because the last of them says why the process ended.
    let own = Targets::new().with_target("bullpen", level.max(LevelFilter::ERROR));
    tracing_subscriber::registry()
        .with(lines.with_filter(own))
        .with(reports.layer())
        .init();
    reports
}
