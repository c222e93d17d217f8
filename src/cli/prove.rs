//! `bullpen prove`: the exact optimum, searched from nothing.

use std::time::Instant;

use anyhow::Context;

use clap::value_parser;
use indicatif::HumanCount;

use super::common::{bad_argument, say};
use super::searching::search_progress;
use crate::game::{Code, Mode, Rules};
use crate::solver::{self, Objective, Variant};

#[derive(clap::Args)]
#[command(
    after_help = "The rules may have at most 10,000 codes, or 32,768 with --hard. Long codes, and \
                  rules near the limit, can be very slow."
)]
pub(crate) struct Args {
    /// The rules to search: a mode's name, or like 5-of-6-colours-repeating
    #[arg(long, default_value_t = Mode::USUAL.rules())]
    mode: Rules,
    /// Places in a code, 1 to 8 [default: the mode's own]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = value_parser!(u8).range(1..=Code::MAX_LENGTH as i64))]
    length: Option<u8>,
    /// Digits or colours, 1 to 10 [default: the mode's own]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=10))]
    symbols: Option<u8>,
    /// Guess only codes that fit every clue
    #[arg(long)]
    hard: bool,
    /// What to optimise
    #[arg(long, value_enum, default_value_t)]
    objective: Objective,
    /// Threads to search on, 1 to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let Args {
        mode, objective, ..
    } = args;
    let length = args.length.unwrap_or(mode.length());
    let symbols = args.symbols.unwrap_or(mode.symbols());
    let rules = mode.resized(length, symbols).ok_or_else(|| {
        bad_argument(if symbols < length && !mode.allows_repeats() {
            format!("a {mode} code has no repeats, so --length {length} needs --symbols {length} or more")
        } else {
            format!("a {mode} code cannot start with 0, so it needs --symbols 2 or more")
        })
    })?;
    let variant = Variant {
        rules,
        is_hard: args.hard,
    };

    let started = Instant::now();
    let threads = rayon::ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from));
    let pool = threads
        .build()
        .context("could not start the threads; try fewer with --threads")?;
    let bar = search_progress()?;
    let total = pool.install(|| solver::prove(variant, objective, &|| bar.inc(1)));
    drop(bar);
    let total =
        total.map_err(|error| bad_argument(format!("{error}; lower --length or --symbols")))?;
    let seconds = started.elapsed().as_secs_f64();

    let report = if args.json {
        serde_json::json!({ "total": total, "seconds": seconds }).to_string()
    } else {
        let secrets = rules.count() as u64;
        let hard = if args.hard { ", hard" } else { "" };
        let best = if objective == Objective::Guesses {
            "Fewest guesses"
        } else {
            "Most points"
        };
        format!(
            "Rules: {mode}, length {length}, symbols {symbols}, secrets {}{hard}\n\
             {best}: {} in all, {:.4} a game\n\
             Proved in {seconds:.2} s",
            HumanCount(secrets),
            HumanCount(total.into()),
            f64::from(total) / secrets as f64,
        )
    };
    Ok(say(report)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn impossible_and_oversized_rules_are_usage_errors() {
        for (length, symbols, cause) in [(4, 3, "no repeats"), (8, 10, "1814400 codes")] {
            let args = Args {
                mode: Rules::CLASSIC,
                length: Some(length),
                symbols: Some(symbols),
                hard: false,
                objective: Objective::Guesses,
                threads: Some(1),
                json: false,
            };
            let error = run(args).unwrap_err().downcast::<clap::Error>().unwrap();
            assert!(
                error.exit_code() == 2 && error.to_string().contains(cause),
                "{error}"
            );
        }
    }
}
