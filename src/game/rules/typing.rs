//! Reading a code however a person typed it.

use icu_normalizer::ComposingNormalizer;
use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_width::UnicodeWidthChar;

use super::code::{COLOURS, Code};
use super::colour_words::{is_accent, is_colour_in, language_of_and, read_colours};
use super::rule_set::{Alphabet, Rules, Zero};

/// The most characters that are read as a code.
pub(crate) const MAX_TYPED: usize = 100;

const KEYCAP: char = '\u{20e3}';
const NUMBERS: [&str; 10] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
];
const HAN_DIGITS: [&str; 10] = [
    "〇零○◯",
    "一幺",
    "二",
    "三",
    "四",
    "五",
    "六",
    "七",
    "八",
    "九",
];
/// Words that come along with a code: `/guess code:0123` in a form, `:red_circle:` as text, a
/// Japanese keyboard's dash.
const FILLERS: [&str; 7] = ["guess", "code", "large", "circle", "square", "heart", "ー"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadCode {
    TooLong,
    /// A character or word that is not one of the symbols.
    Stray(String),
    /// How many symbols there were.
    Length(usize),
    Repeated(u8),
    /// A digit or colour that only other rules have.
    Unused(String),
    LeadingZero,
}

impl Rules {
    pub(crate) fn read(self, typed: &str) -> Result<Code, BadCode> {
        let symbols = self.read_symbols(typed)?;
        if symbols.len() != usize::from(self.length()) {
            return Err(BadCode::Length(symbols.len()));
        }
        let code = Code::new(symbols);
        match code.repeat() {
            Some(symbol) if !self.allows_repeats() => Err(BadCode::Repeated(symbol)),
            _ if !self.may_lead(code.symbols()[0]) => Err(BadCode::LeadingZero),
            _ => Ok(code),
        }
    }

    /// However many there are.
    pub(crate) fn read_symbols(self, typed: &str) -> Result<Vec<u8>, BadCode> {
        if typed.chars().nth(MAX_TYPED).is_some() {
            return Err(BadCode::TooLong);
        }
        let plain: String = typed.chars().filter_map(simplify).collect();
        let tokens = tokens(&plain);
        let mut symbols = Vec::new();
        for (index, &token) in tokens.iter().enumerate() {
            let is_alone = tokens.len() == 1;
            if is_alone || !self.is_filler(&tokens, index, symbols.len()) {
                symbols.extend(
                    self.read_token(token)
                        .ok_or_else(|| self.stray_in(token, is_alone))?,
                );
            }
        }
        Ok(symbols)
    }

    /// `read` is how many symbols came before it.
    fn is_filler(self, tokens: &[&str], index: usize, read: usize) -> bool {
        let token = tokens[index];
        if !token.contains(char::is_alphabetic) {
            return false;
        }
        let Some(language) = language_of_and(token) else {
            return FILLERS.contains(&token.to_lowercase().as_str());
        };
        match tokens {
            _ if self
                .read_token(token)
                .is_none_or(|symbols| symbols.is_empty()) =>
            {
                true
            }
            // Spanish's "and" is also yellow's initial, so it counts only where it reads as the end
            // of a list.
            [.., before, _, _] if index + 2 == tokens.len() => {
                let is_initial = before.len() == 1 && before.starts_with(char::is_alphabetic);
                is_colour_in(language, before)
                    || read + 1 == usize::from(self.length()) && token == "y" && !is_initial
            }
            _ => false,
        }
    }

    /// A symbol, a number's name, or colours run together.
    fn read_token(self, token: &str) -> Option<Vec<u8>> {
        let first = match NUMBERS
            .iter()
            .position(|name| name.eq_ignore_ascii_case(token))
        {
            Some(number) => char::from(b'0' + number as u8),
            None => token.chars().next()?,
        };
        match self.alphabet {
            Alphabet::Colours if first.is_alphabetic() => {
                read_colours(token).filter(|read| read.iter().all(|&it| it < self.symbols))
            }
            _ => Some(vec![self.symbol(first)?]),
        }
    }

    /// Initials, and the scripts that have no spaces, are blamed from where they stop making sense.
    fn stray_in(self, token: &str, is_alone: bool) -> BadCode {
        let mut starts = token.char_indices().rev().map(|(at, _)| at);
        let unread = &token[starts
            .find(|&at| self.read_token(&token[..at]).is_some())
            .unwrap_or_default()..];
        let are_initials =
            is_alone && token.is_ascii() && token.len() <= usize::from(self.length());
        let stray = match self.alphabet {
            Alphabet::Colours if are_initials => &unread[..1],
            Alphabet::Colours if token.starts_with(|c: char| c.width() == Some(2)) => unread,
            _ => token,
        };
        if self.read_token(stray).is_none()
            && self.with_whole_alphabet().read_token(stray).is_some()
        {
            BadCode::Unused(stray.into())
        } else {
            BadCode::Stray(stray.into())
        }
    }

    fn with_whole_alphabet(self) -> Self {
        let (symbols, zero) = match self.alphabet {
            Alphabet::Digits => (10, Zero::Anywhere),
            Alphabet::Colours => (COLOURS.len() as u8, Zero::Nowhere),
        };
        Self {
            symbols,
            zero,
            ..self
        }
    }

    fn symbol(self, c: char) -> Option<u8> {
        let digit = c.to_digit(10).map(|digit| digit as u8);
        let symbol = match (self.alphabet, digit) {
            (Alphabet::Colours, None) => COLOURS
                .iter()
                .position(|colour| colour.emoji.contains(&c))?
                as u8,
            (_, digit) => (b'0' + digit?).checked_sub(self.first_digit())?,
        };
        (symbol < self.symbols()).then_some(symbol)
    }
}

/// Each run of letters, and each other character but a space.
fn tokens(mut rest: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let word_end = rest
            .find(|c: char| !c.is_alphabetic() && !is_accent(c))
            .unwrap_or(rest.len());
        let (token, after) = rest.split_at(word_end.max(first.len_utf8()));
        tokens.extend((token != " ").then_some(token));
        rest = after;
    }
    tokens
}

/// ASCII for a digit or letter in any style, a space for a separator, nothing for an invisible
/// mark.
fn simplify(c: char) -> Option<char> {
    if c.is_ascii_alphanumeric() {
        return Some(c);
    }
    if c == KEYCAP || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c) {
        return None;
    }
    let mut folded = ComposingNormalizer::new_nfkc().normalize_iter([c].into_iter());
    let c = folded
        .next()
        .filter(|_| folded.next().is_none())
        .unwrap_or(c);
    if let Some(digit) = HAN_DIGITS.iter().position(|forms| forms.contains(c)) {
        return char::from_digit(digit as u32, 10);
    }
    let categories = CodePointMapData::<GeneralCategory>::new();
    let is_digit = |point: u32| categories.get32(point) == GeneralCategory::DecimalNumber;
    if is_digit(c.into()) {
        // Unicode keeps each script's digits together and in order, from zero.
        let before = (0..u32::from(c))
            .rev()
            .take_while(|&point| is_digit(point))
            .count();
        return char::from_digit(before as u32 % 10, 10);
    }
    let separates = c.is_whitespace()
        || "`´|~^<>+=−→".contains(c)
        || GeneralCategoryGroup::Punctuation.contains(categories.get(c)) && c != '@';
    Some(if separates { ' ' } else { c })
}
