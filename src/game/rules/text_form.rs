//! The one way to write [`Rules`], in rows, in buttons and on the command line.
//!
//! It is a mode's name, or else like `6-of-10-digits`, `4-of-9-digits-without-0` or
//! `3-of-6-colours-repeating-pluses`.

use std::fmt;
use std::str::FromStr;

use super::modes::Mode;
use super::rule_set::{Alphabet, Rules, Scoring, Zero};

const WITHOUT_ZERO: &str = "-without-0";
const NOT_ZERO_FIRST: &str = "-not-0-first";

#[derive(Debug, PartialEq, thiserror::Error)]
#[error(
    "it must be {}, or rules like 6-of-10-digits or 3-of-6-colours-repeating-pluses",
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
        let zero = match self.zero {
            Zero::NotFirst => NOT_ZERO_FIRST,
            Zero::Nowhere if !self.has_colours() => WITHOUT_ZERO,
            _ => "",
        };
        write!(
            f,
            "{}-of-{}-{}{repeating}{pluses}{zero}",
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
    let (text, zero) = [
        (WITHOUT_ZERO, Zero::Nowhere),
        (NOT_ZERO_FIRST, Zero::NotFirst),
    ]
    .into_iter()
    .find_map(|(ending, zero)| Some((text.strip_suffix(ending)?, Some(zero))))
    .unwrap_or((text, None));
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
    let alphabet = alphabet.parse().ok()?;
    let zero = match (alphabet, zero) {
        (Alphabet::Digits, _) => zero.unwrap_or(Zero::Anywhere),
        (Alphabet::Colours, None) => Zero::Nowhere,
        (Alphabet::Colours, Some(_)) => return None,
    };
    let smallest = Rules {
        length: 1,
        alphabet,
        symbols: 1,
        repeats,
        scoring,
        zero,
    };
    smallest.resized(length.parse().ok()?, symbols.parse().ok()?)
}
