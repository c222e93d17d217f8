//! `bullpen simulate`: the computer plays against itself.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;
use std::{iter, thread};

use anyhow::Context;
use clap::value_parser;
use indicatif::{HumanCount, ProgressBar};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde_json::{Map, Value, json};

use super::common::{bad_argument, say};
use super::searching::{mode_parser, progress, search_progress};
use crate::game::{Code, Feedback, Mode, Rules, full_points};
use crate::solver::{self, Player, Strategy, Variant};

const MOST_GAMES: i64 = 100_000_000;
const BAR_WIDTH: u64 = 40;
/// Slow enough to follow.
const WATCH_PAUSE: Duration = Duration::from_millis(300);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Which game to play
    #[arg(long, default_value_t, value_parser = mode_parser())]
    mode: Mode,
    /// Guess only codes that fit every clue
    #[arg(long)]
    hard: bool,
    /// How to choose guesses
    #[arg(long, value_enum, default_value_t)]
    strategy: Strategy,
    /// Play N random secrets, up to 100,000,000 [default: every secret once]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MOST_GAMES))]
    games: Option<u32>,
    /// Draw the same random secrets each time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Show each game guess by guess; with --json, on standard error
    #[arg(long)]
    watch: bool,
    /// Write each game to FILE as a line of JSON
    #[arg(long, value_name = "FILE")]
    transcripts: Option<PathBuf>,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    fn variant(&self) -> Variant {
        Variant {
            rules: self.mode.rules(),
            is_hard: self.hard,
        }
    }
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let rules = args.mode.rules();
    let player = player(&args)?;
    let unwritable = || {
        format!(
            "could not write {}",
            args.transcripts.clone().unwrap_or_default().display()
        )
    };
    let file = args
        .transcripts
        .as_ref()
        .map(File::create)
        .transpose()
        .with_context(unwritable)?;
    let mut transcripts = file.map(BufWriter::new);

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(args.seed.unwrap_or_else(rand::random));
    let secrets: Box<dyn ExactSizeIterator<Item = Code>> = match args.games {
        Some(games) => Box::new((0..games).map(|_| rules.random(&mut rng))),
        None => Box::new(Vec::from_iter(rules.codes()).into_iter()),
    };
    let template = "{bar:40} {human_pos} of {human_len} games";
    let bar = if args.watch {
        ProgressBar::hidden()
    } else {
        progress(template, Some(secrets.len() as u64))?
    };

    let mut results = Results::default();
    for secret in bar.wrap_iter(secrets) {
        let guesses = player.play(|guess| rules.score(secret, guess));
        results.add(guesses.len());
        if let Some(file) = &mut transcripts {
            writeln!(file, "{}", transcript(rules, secret, &guesses)).with_context(unwritable)?;
        }
        if args.watch {
            let lines = commentary(rules, secret, &guesses);
            if let Err(error) = if args.json {
                show(io::stderr(), lines)
            } else {
                show(io::stdout(), lines)
            } {
                return Err(error.into());
            }
        }
    }
    if let Some(file) = &mut transcripts {
        file.flush().with_context(unwritable)?;
    }

    let report = if args.json {
        results.json().to_string()
    } else {
        results.text(&args)
    };
    Ok(say(report)?)
}

fn player(args: &Args) -> anyhow::Result<Player> {
    let Args { mode, strategy, .. } = *args;

    let bar = search_progress()?;
    Player::new(args.variant(), strategy, &|| bar.inc(1)).map_err(|error| {
        bad_argument(format!(
            "no {strategy} strategy is known for {mode}: {error}; use --strategy best"
        ))
    })
}

/// Written directly, to keep the secret first. Codes are digits, which need no escaping.
fn transcript(rules: Rules, secret: Code, guesses: &[Code]) -> String {
    let guesses: Vec<String> = guesses.iter().map(|&guess| rules.digits(guess)).collect();
    format!(
        r#"{{"secret":"{}","guesses":{}}}"#,
        rules.digits(secret),
        Value::from(guesses)
    )
}

fn commentary(rules: Rules, secret: Code, guesses: &[Code]) -> impl Iterator<Item = String> {
    let (exact_name, near_name) = if rules.has_pluses() {
        ("Pluses", "Minuses")
    } else {
        ("Bulls", "Cows")
    };
    let lines = guesses.iter().zip(1..).map(move |(&guess, number)| {
        let Feedback { exact, near } = rules.score(secret, guess);
        format!(
            "{number:>3}. {}  {exact_name}: {exact}, {near_name}: {near}",
            rules.spell(guess)
        )
    });
    iter::once(format!("Secret {}", rules.spell(secret)))
        .chain(lines)
        .chain([String::new()])
}

fn show(mut out: impl Write + IsTerminal, lines: impl Iterator<Item = String>) -> io::Result<()> {
    for line in lines {
        writeln!(out, "{line}")?;
        if out.is_terminal() {
            thread::sleep(WATCH_PAUSE);
        }
    }
    Ok(())
}

/// How many games were won in one guess, in two, and so on.
#[derive(Default)]
struct Results(Vec<u64>);

impl Results {
    fn add(&mut self, guesses: usize) {
        self.0.resize(self.0.len().max(guesses), 0);
        self.0[guesses - 1] += 1;
    }

    fn rows(&self) -> impl Iterator<Item = (usize, u64)> {
        (1..).zip(self.0.iter().copied())
    }

    /// The numbers of games, guesses and points.
    fn totals(&self) -> [u64; 3] {
        let sum = |each: fn(usize) -> u64| {
            self.rows()
                .map(|(guesses, games)| games * each(guesses))
                .sum()
        };
        [
            sum(|_| 1),
            sum(|guesses| guesses as u64),
            sum(|guesses| full_points(guesses).into()),
        ]
    }

    fn json(&self) -> Value {
        let [games, guesses, points] = self.totals();
        let distribution: Map<_, _> = self
            .rows()
            .map(|(guesses, games)| (guesses.to_string(), games.into()))
            .collect();
        json!({
            "games": games,
            "total_guesses": guesses,
            "average": guesses as f64 / games as f64,
            "worst": self.0.len(),
            "total_points": points,
            "distribution": distribution,
        })
    }

    fn text(&self, args: &Args) -> String {
        let Args { mode, strategy, .. } = args;
        let is_proved = solver::is_proved(args.variant());
        let known = if *strategy == Strategy::Best && !is_proved {
            " known"
        } else {
            ""
        };
        let hard = if args.hard { " in hard mode" } else { "" };
        let [games, guesses, points] = self.totals();
        let mut text = format!(
            "Games:   {} of {mode}{hard}, played by the {strategy}{known} strategy\n\
             Average: {:.4} guesses ({} in all)\n\
             Worst:   {}\n\
             Points:  {:.2} a game ({} in all, by the full table)\n",
            HumanCount(games),
            guesses as f64 / games as f64,
            HumanCount(guesses),
            self.0.len(),
            points as f64 / games as f64,
            HumanCount(points),
        );
        let tallest = self.0.iter().copied().max().unwrap_or(1);
        for (guesses, games) in self.rows() {
            let bar = "█".repeat((games * BAR_WIDTH).div_ceil(tallest) as usize);
            text += &format!("\n{guesses:>3} │{bar} {}", HumanCount(games));
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_summary_adds_up() {
        let mut results = Results::default();
        [3, 1, 3, 3]
            .into_iter()
            .for_each(|guesses| results.add(guesses));
        let expected = json!({
            "games": 4, "total_guesses": 10, "average": 2.5, "worst": 3, "total_points": 1600,
            "distribution": { "1": 1, "2": 0, "3": 3 },
        });
        assert_eq!(results.json(), expected);
    }

    #[test]
    fn a_mastermind_transcript_is_in_digits_from_one() {
        let secret = Code::new([0, 5, 5, 2]);
        let first = Code::new([0, 0, 1, 1]);
        let line = transcript(Rules::MASTERMIND, secret, &[first, secret]);
        assert_eq!(line, r#"{"secret":"1663","guesses":["1122","1663"]}"#);
    }
}
