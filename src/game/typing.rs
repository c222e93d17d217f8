//! Reading a code however a person typed it.

use icu_normalizer::ComposingNormalizer;
use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup};
use icu_properties::{CodePointMapData, CodePointSetData};

use super::code::{COLOURS, Code};
use super::colour_words::{ColourReader, is_accent};
use super::rules::{Mode, Rules};

/// The most characters that are read as a code.
pub(crate) const MAX_TYPED: usize = 100;

const KEYCAP: char = '\u{20e3}';
const NUMBERS: [&str; 10] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const HAN_DIGITS: [&str; 10] = ["〇零", "一", "二", "三", "四", "五", "六", "七", "八", "九"];
/// Words that come along with a code: `/guess code:0123` in a form, `:red_circle:` as text.
const FILLERS: [&str; 7] = ["guess", "code", "and", "large", "circle", "square", "heart"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadCode {
    TooLong,
    /// A character or word that is not one of the mode's symbols.
    Stray(String),
    /// How many symbols there were.
    Length(usize),
    Repeated(u8),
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
            _ => Ok(code),
        }
    }

    /// However many there are.
    pub(crate) fn read_symbols(self, typed: &str) -> Result<Vec<u8>, BadCode> {
        if typed.chars().nth(MAX_TYPED).is_some() {
            return Err(BadCode::TooLong);
        }
        let plain: String = typed.chars().filter_map(simplify).collect();
        let (mut symbols, mut colours) = (Vec::new(), ColourReader::default());
        let mut rest = plain.as_str();
        while let Some(first) = rest.chars().next() {
            let word_end = rest.find(|c: char| !c.is_alphabetic() && !is_accent(c)).unwrap_or(rest.len());
            let (token, after) = rest.split_at(word_end.max(first.len_utf8()));
            if word_end > 0 {
                self.read_word(token, plain.trim() == token, &mut colours, &mut symbols)?;
            } else if first != ' ' {
                symbols.push(self.symbol(first).ok_or_else(|| BadCode::Stray(token.into()))?);
            }
            rest = after;
        }
        Ok(symbols)
    }

    /// A run of letters: a number's name, or colours' names and initials run together.
    fn read_word(
        self,
        word: &str,
        alone: bool,
        colours: &mut ColourReader,
        symbols: &mut Vec<u8>,
    ) -> Result<(), BadCode> {
        let lower = word.to_ascii_lowercase();
        let stray = || BadCode::Stray(word.into());
        if let Some(number) = NUMBERS.iter().position(|&name| name == lower) {
            symbols.push(self.symbol(char::from(b'0' + number as u8)).ok_or_else(stray)?);
            return Ok(());
        }
        if FILLERS.contains(&lower.as_str()) && !alone {
            return Ok(());
        }
        if self.mode() != Mode::Mastermind {
            return Err(stray());
        }
        colours.read(word, symbols).map_err(|at| {
            let are_initials = alone && word.is_ascii() && word.len() <= usize::from(self.length());
            if are_initials { BadCode::Stray(word[at..=at].into()) } else { stray() }
        })
    }

    fn symbol(self, c: char) -> Option<u8> {
        let digit = c.to_digit(10).map(|digit| digit as u8);
        let symbol = match (self.mode(), digit) {
            (Mode::Mastermind, Some(digit)) => digit.checked_sub(1)?,
            (Mode::Mastermind, None) => COLOURS.iter().position(|colour| colour.emoji.contains(&c))? as u8,
            (_, digit) => digit?,
        };
        (symbol < self.symbols()).then_some(symbol)
    }
}

/// ASCII for a digit or letter in any style, a space for a separator, nothing for an invisible mark.
fn simplify(c: char) -> Option<char> {
    if c.is_ascii_alphanumeric() {
        return Some(c);
    }
    if c == KEYCAP || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c) {
        return None;
    }
    let mut folded = ComposingNormalizer::new_nfkc().normalize_iter([c].into_iter());
    let c = folded.next().filter(|_| folded.next().is_none()).unwrap_or(c);
    if let Some(digit) = HAN_DIGITS.iter().position(|forms| forms.contains(c)) {
        return char::from_digit(digit as u32, 10);
    }
    let categories = CodePointMapData::<GeneralCategory>::new();
    let is_digit = |point: u32| categories.get32(point) == GeneralCategory::DecimalNumber;
    if is_digit(c.into()) {
        // Unicode keeps each script's digits together and in order, from zero.
        let before = (0..u32::from(c)).rev().take_while(|&point| is_digit(point)).count();
        return char::from_digit(before as u32 % 10, 10);
    }
    let separates = c.is_whitespace()
        || "`´|~^<>+=−→".contains(c)
        || GeneralCategoryGroup::Punctuation.contains(categories.get(c)) && c != '@';
    Some(if separates { ' ' } else { c })
}
