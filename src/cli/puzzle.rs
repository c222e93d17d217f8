//! `bullpen puzzle`: fresh puzzles, as a sheet to print.

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde_json::{Value, json};
use strum::VariantNames;

use super::common::{LanguageArg, say};
use super::searching::{mode_parser, progress};
use crate::game::{Clue, Code, Difficulty, Mode, Rules};
use crate::reasoner;
use crate::terminal;
use crate::views;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Which rules
    #[arg(long, default_value_t, value_parser = mode_parser())]
    mode: Mode,
    /// How hard its hardest step is
    #[arg(long, default_value_t = Difficulty::Easy, value_parser = difficulty_parser())]
    level: Difficulty,
    /// How many, up to 10,000
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u16).range(1..=10_000))]
    count: u16,
    /// Make the same puzzles each time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    language: LanguageArg,
    /// Print a line of JSON for each
    #[arg(long)]
    json: bool,
}

fn difficulty_parser() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::VARIANTS).try_map(|name| name.parse::<Difficulty>())
}

pub(super) fn run(args: Args) -> Result<()> {
    let rules = args.mode.rules();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(args.seed.unwrap_or_else(rand::random));
    let bar = progress("{bar:40} {human_pos} of {human_len} puzzles", None)?;
    bar.set_length(args.count.into());
    let puzzle = |_| {
        let answer = rules.random(&mut rng);
        (
            reasoner::set_puzzle(rules, answer, args.level, &mut rng),
            answer,
        )
    };
    let puzzles = Vec::from_iter(bar.wrap_iter(0..args.count).map(puzzle));
    drop(bar);
    if !args.json {
        let sheet = views::puzzle::sheet(args.mode, args.level, &puzzles);
        return terminal::print(args.language.chosen(), &sheet);
    }
    for (clues, answer) in &puzzles {
        say(puzzle_json(rules, args.level, clues, *answer))?;
    }
    Ok(())
}

fn puzzle_json(rules: Rules, level: Difficulty, clues: &[Clue], answer: Code) -> Value {
    let clue = |&Clue { guess, feedback }| json!({"guess": rules.digits(guess), "bulls": feedback.exact, "cows": feedback.near});
    json!({
        "clues": Vec::from_iter(clues.iter().map(clue)),
        "answer": rules.digits(answer),
        "level": level,
    })
}
