//! Which codes exist, and what feedback a guess gets.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};

use super::code::{COLOURS, Code};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Mode {
    #[default]
    Classic,
    Plusminus,
    Mastermind,
}

/// Bulls and cows, or pluses and minuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Feedback {
    pub(crate) exact: u8,
    pub(crate) near: u8,
}

impl Feedback {
    /// Plusminus's way of writing it: `+---`.
    pub(crate) fn marks(self) -> String {
        "+".repeat(self.exact.into()) + &"-".repeat(self.near.into())
    }

    /// The same with a mark for every place, so that it fills a column: `+-··`.
    pub(crate) fn padded_marks(self, length: u8) -> String {
        format!("{:·<1$}", self.marks(), length.into())
    }
}

/// A guess and the feedback that it got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    pub(crate) guess: Code,
    pub(crate) feedback: Feedback,
}

/// A mode at one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rules {
    mode: Mode,
    length: u8,
    symbols: u8,
}

impl Rules {
    pub(crate) const STANDARD_LENGTH: u8 = 4;
    /// The lengths that people can play.
    pub(crate) const LENGTHS: RangeInclusive<u8> = 3..=6;

    pub(crate) const fn standard(mode: Mode) -> Self {
        let symbols = if matches!(mode, Mode::Mastermind) { COLOURS.len() as u8 } else { 10 };
        Self { mode, length: Self::STANDARD_LENGTH, symbols }
    }

    /// The mode's own symbols, at a length that people can play.
    pub(crate) fn playable(mode: Mode, length: u8) -> Option<Self> {
        Self::LENGTHS.contains(&length).then_some(Self { length, ..Self::standard(mode) })
    }

    /// Any size that has a code, up to [`Code::MAX_LENGTH`] places and ten symbols.
    pub(crate) fn sized(mode: Mode, length: u8, symbols: u8) -> Option<Self> {
        let fewest = if mode == Mode::Classic { length } else { 1 };
        let fits = (1..=Code::MAX_LENGTH).contains(&length.into()) && (fewest..=10).contains(&symbols);
        fits.then_some(Self { mode, length, symbols })
    }

    pub(crate) fn mode(self) -> Mode {
        self.mode
    }

    pub(crate) fn length(self) -> u8 {
        self.length
    }

    pub(crate) fn symbols(self) -> u8 {
        self.symbols
    }

    pub(crate) fn is_standard(self) -> bool {
        self == Self::standard(self.mode)
    }

    pub(crate) fn allows_repeats(self) -> bool {
        self.mode != Mode::Classic
    }

    pub(crate) fn win(self) -> Feedback {
        Feedback { exact: self.length, near: 0 }
    }

    pub(crate) fn score(self, secret: Code, guess: Code) -> Feedback {
        let (secret, guess) = (secret.symbols(), guess.symbols());
        let exact = secret.iter().zip(guess).filter(|(s, g)| s == g).count() as u8;
        let mut unmatched = [0u8; 10];
        for &symbol in secret {
            unmatched[usize::from(symbol)] += 1;
        }
        let mut present = 0;
        for &symbol in guess {
            let left = &mut unmatched[usize::from(symbol)];
            if *left > 0 {
                present += 1;
                // Plusminus judges each digit on its own, so a match uses nothing up.
                *left -= u8::from(self.mode != Mode::Plusminus);
            }
        }
        Feedback { exact, near: present - exact }
    }

    pub(crate) fn clue(self, secret: Code, guess: Code) -> Clue {
        Clue { guess, feedback: self.score(secret, guess) }
    }

    /// Whether `code` could be the secret that gave this clue.
    pub(crate) fn fits(self, code: Code, clue: Clue) -> bool {
        self.score(code, clue.guess) == clue.feedback
    }

    /// Every code, lowest first.
    pub(crate) fn codes(self) -> impl Iterator<Item = Code> {
        (0..self.rows()).map(move |number| self.row(number)).filter(move |&code| self.admits(code))
    }

    /// Uniform over [`Self::codes`].
    pub(crate) fn random(self, rng: &mut impl Rng) -> Code {
        loop {
            let code = self.row(rng.random_range(0..self.rows()));
            if self.admits(code) {
                return code;
            }
        }
    }

    /// The code in digits, Mastermind's from 1. This is how it is stored and exported.
    pub(crate) fn digits(self, code: Code) -> String {
        code.symbols().iter().map(|symbol| char::from(self.first_digit() + symbol)).collect()
    }

    /// Exactly what [`Self::digits`] writes, and nothing else. What people type goes to [`Self::read`].
    pub(crate) fn code_of(self, digits: &[u8]) -> Option<Code> {
        let code = Code::new(digits.iter().map(|digit| digit.wrapping_sub(self.first_digit())));
        let is_in_range = code.symbols().iter().all(|&symbol| symbol < self.symbols);
        (digits.len() == usize::from(self.length) && is_in_range && self.admits(code)).then_some(code)
    }

    /// The code as a player would say it: digits, or the colours' initials.
    pub(crate) fn spell(self, code: Code) -> String {
        if self.mode == Mode::Mastermind && usize::from(self.symbols) <= COLOURS.len() {
            code.symbols().iter().map(|&symbol| COLOURS[usize::from(symbol)].initial).collect()
        } else {
            self.digits(code)
        }
    }

    fn first_digit(self) -> u8 {
        b'0' + u8::from(self.mode == Mode::Mastermind)
    }

    fn admits(self, code: Code) -> bool {
        self.allows_repeats() || code.repeat().is_none()
    }

    /// How many rows of symbols there are, those with repeats included.
    fn rows(self) -> u32 {
        u32::from(self.symbols).pow(self.length.into())
    }

    fn row(self, number: u32) -> Code {
        let base = u32::from(self.symbols);
        Code::new((0..self.length).rev().map(|place| (number / base.pow(place.into()) % base) as u8))
    }
}
