//! The one way to write [`Rules`], in rows, in buttons and on the command line.
//!
//! It is a mode's name, or else like `5-of-10-digits` or `3-of-6-colours-repeating-pluses`.

use std::fmt;
use std::str::FromStr;

use super::modes::Mode;
use super::rule_set::{Rules, Scoring};

#[derive(Debug, PartialEq, thiserror::Error)]
#[error(
    "it must be {}, or rules like 5-of-10-digits or 3-of-6-colours-repeating-pluses",
    Mode::NAMES.join(", ")
)]
pub(crate) struct UnknownRules;

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(mode) = self.mode() {
            return mode.fmt(f);
        }
        let repeating = if self.repeats { "-repeating" } else { "" };
        let pluses = if self.has_pluses() { "-pluses" } else { "" };
        write!(
            f,
            "{}-of-{}-{}{repeating}{pluses}",
            self.length, self.symbols, self.alphabet
        )
    }
}

impl FromStr for Rules {
    type Err = UnknownRules;

    fn from_str(text: &str) -> Result<Self, UnknownRules> {
        text.parse()
            .ok()
            .map(Mode::rules)
            .or_else(|| spelt_out(text))
            .ok_or(UnknownRules)
    }
}

fn spelt_out(text: &str) -> Option<Rules> {
    let words: Vec<_> = text.split('-').collect();
    let [length, "of", symbols, alphabet, ref rest @ ..] = words[..] else {
        return None;
    };
    let (repeats, scoring) = match rest {
        [] => (false, Scoring::Bulls),
        ["pluses"] => (false, Scoring::Pluses),
        ["repeating"] => (true, Scoring::Bulls),
        ["repeating", "pluses"] => (true, Scoring::Pluses),
        _ => return None,
    };
    let smallest = Rules {
        length: 1,
        alphabet: alphabet.parse().ok()?,
        symbols: 1,
        repeats,
        scoring,
    };
    smallest.resized(length.parse().ok()?, symbols.parse().ok()?)
}
