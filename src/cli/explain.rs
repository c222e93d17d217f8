//! `bullpen explain`: what follows from some clues, step by step.

use anyhow::{Result, bail};
use clap::value_parser;
use icu_normalizer::ComposingNormalizer;
use serde_json::{Value, json};

use super::common::{LanguageArg, bad_argument, say};
use super::searching::mode_parser;
use crate::game::{Clue, Code, Feedback, GUESS_LIMIT, Mode, Rules};
use crate::locales::Language;
use crate::reasoner::{self, Explanation, Fact, Reason, Step};
use crate::terminal;
use crate::views::{self, Narrator};

/// As much of a bad clue as an error repeats.
const MOST_QUOTED: usize = 40;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Up to 50, each GUESS:BULLS,COWS or GUESS:1A2B, like 682:1,0
    #[arg(required = true, value_name = "CLUE")]
    clues: Vec<String>,
    /// Which rules [default: three, classic or five, by the guesses' length]
    #[arg(long, value_parser = mode_parser())]
    mode: Option<Mode>,
    /// Places in a code, 3 to 6 [default: the mode's own]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = value_parser!(u8).range(3..=6))]
    length: Option<u8>,
    #[command(flatten)]
    language: LanguageArg,
    /// Print the steps as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> Result<()> {
    // A pasted puzzle comes as one argument, with a clue on each line or between spaces.
    let typed = ComposingNormalizer::new_nfkc()
        .normalize(&args.clues.join(" "))
        .into_owned();
    let typed = separated(&typed);
    let named = |at: usize| {
        let quoted = String::from_iter(typed[at].chars().take(MOST_QUOTED));
        format!("clue {} ({})", at + 1, quoted.escape_debug())
    };
    if typed.is_empty() {
        return Err(bad_argument("give at least one clue, like 682:1,0".into()));
    } else if typed.len() > GUESS_LIMIT {
        let extra = named(GUESS_LIMIT);
        return Err(bad_argument(format!(
            "{extra} is past the limit of {GUESS_LIMIT} clues"
        )));
    }
    let rules = rules(&args, &typed[0]);
    let read = |at: usize| {
        read_clue(rules, &typed[at])
            .map_err(|cause| bad_argument(format!("{} is not usable. {cause}", named(at))))
    };
    let clues = (0..typed.len()).map(read).collect::<Result<Vec<_>>>()?;

    let explanation = reasoner::explain(rules, &clues);
    if explanation.codes_left == 0 {
        let clash = reasoner::smallest_clash(rules, &clues).unwrap_or_default();
        let clash = Vec::from_iter(clash.into_iter().map(named));
        bail!(
            "no code fits, since these cannot all be right: {}",
            clash.join(", ")
        );
    }
    let language = args.language.chosen();
    if args.json {
        let narrator = Narrator {
            rules,
            clues: &clues,
        };
        Ok(say(explanation_json(&explanation, narrator, language))?)
    } else {
        terminal::print(
            language,
            &views::explanation::whole(rules, &clues, &explanation),
        )
    }
}

/// Each clue, whatever spaces are inside it or whatever stands between two.
fn separated(typed: &str) -> Vec<String> {
    let is_gap = |c: char| c.is_whitespace() || c == ';' || c == '\u{feff}';
    let words = typed.split(is_gap).flat_map(parted_at_commas);
    let mut clues: Vec<String> = Vec::new();
    for word in words.filter(|word| !word.is_empty() && !is_numbering(word)) {
        match clues.last_mut() {
            Some(last) if word.starts_with(':') || lacks_feedback(last) && !word.contains(':') => {
                *last += word
            }
            Some(last) if !last.contains(':') && begins_feedback(word) => {
                *last += &format!(":{word}")
            }
            _ => clues.push(word.into()),
        }
    }
    clues
}

/// In `682:1,0,614:0,1`, the last comma before each further colon parts two clues.
fn parted_at_commas(mut word: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    while let Some((comma, _)) = word
        .match_indices(':')
        .nth(1)
        .and_then(|(colon, _)| word[..colon].rmatch_indices(',').next())
    {
        parts.push(&word[..comma]);
        word = &word[comma + 1..];
    }
    parts.push(word);
    parts
}

/// Such as `1.` or `12)`
fn is_numbering(word: &str) -> bool {
    word.strip_suffix(['.', ')'])
        .is_some_and(|number| number.len() <= 2 && number.parse::<u8>().is_ok())
}

fn begins_feedback(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [b'0'..=b'9', b',' | b'A' | b'a' | b'B' | b'b', ..]
    )
}

fn lacks_feedback(clue: &str) -> bool {
    let counts = |(_, feedback): (&str, &str)| feedback.matches(char::is_numeric).count();
    clue.rsplit_once(':')
        .map(counts)
        .is_some_and(|counts| counts < 2)
}

fn rules(args: &Args, first_clue: &str) -> Rules {
    let guessed_length = || {
        let guess = first_clue.split(':').next()?;
        u8::try_from(Mode::USUAL.rules().read_symbols(guess).ok()?.len()).ok()
    };
    let length = args
        .length
        .or_else(|| guessed_length().filter(|_| args.mode.is_none()));
    let mode = args.mode.unwrap_or(Mode::USUAL);
    length
        .and_then(|length| mode.at_length(length))
        .unwrap_or(mode.rules())
}

/// The error is a sentence.
fn read_clue(rules: Rules, typed: &str) -> Result<Clue, String> {
    let (guess, feedback) = typed
        .rsplit_once(':')
        .and_then(|(guess, feedback)| Some((guess, read_feedback(feedback)?)))
        .ok_or("A clue is GUESS:BULLS,COWS or GUESS:1A2B, like 682:1,0.")?;
    let guess = rules.read(guess).map_err(|fault| {
        let cause = Language::ENGLISH.plain_line(&views::guess::bad_code(rules, fault));
        match Mode::all().find(|mode| mode.rules().read(guess).is_ok()) {
            Some(mode) => format!("{cause} It is a code of --mode {}.", mode.name()),
            None => cause,
        }
    })?;
    let clue = Clue { guess, feedback };
    if rules.fitting(&[clue]).next().is_none() {
        return Err("No code would give that guess that feedback.".into());
    }
    Ok(clue)
}

fn read_feedback(typed: &str) -> Option<Feedback> {
    let typed = typed.trim_end_matches([',', '.']).to_ascii_uppercase();
    let (exact, near) = typed
        .split_once(',')
        .or_else(|| typed.strip_suffix('B')?.split_once('A'))
        .or_else(|| typed.strip_suffix('C')?.split_once('B'))?;
    Some(Feedback {
        exact: exact.parse().ok()?,
        near: near.parse().ok()?,
    })
}

fn explanation_json(explanation: &Explanation, narrator: Narrator, language: Language) -> Value {
    let codes = explanation
        .codes
        .iter()
        .map(|&code| narrator.rules.digits(code));
    let steps = explanation
        .steps
        .iter()
        .map(|it| step_json(it, narrator, language));
    json!({
        "codes_left": explanation.codes_left,
        "codes": Vec::from_iter(codes),
        "level": explanation.difficulty(),
        "steps": Vec::from_iter(steps),
    })
}

fn step_json(step: &Step, narrator: Narrator, language: Language) -> Value {
    let facts = step
        .facts
        .iter()
        .map(|&fact| fact_json(narrator.rules, fact));
    let mut json = json!({
        "level": step.reason.difficulty(),
        "clues": Vec::from_iter(step.reason.clues().iter().map(|at| at + 1)),
        "text": language.plain_line(&narrator.summary(step)),
        "facts": Vec::from_iter(facts),
    });
    if let Reason::Supposed { fact, then } = &step.reason {
        json["suppose"] = fact_json(narrator.rules, *fact);
        json["then"] = then
            .iter()
            .map(|it| step_json(it, narrator, language))
            .collect();
    }
    json
}

fn fact_json(rules: Rules, fact: Fact) -> Value {
    let symbol = rules.digits(Code::new([fact.symbol()]));
    let (name, key, number) = match fact {
        Fact::At { place, .. } => ("at", "place", place + 1),
        Fact::NotAt { place, .. } => ("not_at", "place", place + 1),
        Fact::AtLeast { count, .. } => ("at_least", "count", count),
        Fact::AtMost { count, .. } => ("at_most", "count", count),
    };
    json!({"fact": name, "symbol": symbol, key: number})
}
