//! Which codes exist, and what feedback a guess gets.

use rand::{Rng, RngExt};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::code::{COLOURS, Code};
use super::feedback::{Clue, Feedback};

/// All that a code and its feedback depend on. `text_form.rs` writes and reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub(crate) struct Rules {
    pub(in crate::game) length: u8,
    pub(in crate::game) alphabet: Alphabet,
    /// How many of the alphabet's symbols are used, from its first.
    pub(in crate::game) symbols: u8,
    pub(in crate::game) repeats: bool,
    pub(in crate::game) scoring: Scoring,
    pub(in crate::game) zero: Zero,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Alphabet {
    Digits,
    /// Also written as digits.
    Colours,
}

/// Where a code that is written in digits can have a 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Zero {
    Anywhere,
    /// So that the code reads as a number.
    NotFirst,
    /// Its first symbol is written 1, as colours always are.
    Nowhere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Scoring {
    /// Bulls and cows: each symbol of the secret answers for one of the guess.
    Bulls,
    /// Pluses and minuses: each symbol of the guess is judged alone.
    Pluses,
}

impl Rules {
    /// The same rules at another size, if that has a code, and no more than ten symbols.
    pub(crate) fn resized(self, length: u8, symbols: u8) -> Option<Self> {
        let resized = Self {
            length,
            symbols,
            ..self
        };
        let is_in_range = (1..=Code::MAX_LENGTH).contains(&length.into()) && symbols <= 10;
        (is_in_range && resized.count() > 0).then_some(resized)
    }

    pub(crate) fn length(self) -> u8 {
        self.length
    }

    pub(crate) fn alphabet(self) -> Alphabet {
        self.alphabet
    }

    pub(crate) fn symbols(self) -> u8 {
        self.symbols
    }

    pub(crate) fn allows_repeats(self) -> bool {
        self.repeats
    }

    pub(crate) fn scoring(self) -> Scoring {
        self.scoring
    }

    pub(crate) fn zero(self) -> Zero {
        self.zero
    }

    /// Whether any code can be turned into any other by renaming symbols, so that all first guesses
    /// are equally good.
    pub(crate) fn has_one_opening(self) -> bool {
        !self.repeats && self.zero != Zero::NotFirst
    }

    pub(crate) fn has_colours(self) -> bool {
        self.alphabet == Alphabet::Colours
    }

    pub(crate) fn has_pluses(self) -> bool {
        self.scoring == Scoring::Pluses
    }

    pub(crate) fn win(self) -> Feedback {
        Feedback {
            exact: self.length,
            near: 0,
        }
    }

    pub(crate) fn score(self, secret: Code, guess: Code) -> Feedback {
        let secret = secret.symbols();
        let guess = guess.symbols();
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
                if self.scoring == Scoring::Bulls {
                    *left -= 1;
                }
            }
        }
        Feedback {
            exact,
            near: present - exact,
        }
    }

    pub(crate) fn clue(self, secret: Code, guess: Code) -> Clue {
        Clue {
            guess,
            feedback: self.score(secret, guess),
        }
    }

    /// Whether `code` could be the secret that gave this clue.
    pub(crate) fn fits(self, code: Code, clue: Clue) -> bool {
        self.score(code, clue.guess) == clue.feedback
    }

    /// How many codes there are.
    pub(crate) fn count(self) -> usize {
        let choices = |place: u8| match place {
            0 if self.zero == Zero::NotFirst => self.symbols.saturating_sub(1),
            _ if self.repeats => self.symbols,
            _ => self.symbols.saturating_sub(place),
        };
        (0..self.length).map(choices).map(usize::from).product()
    }

    /// Every code, lowest first.
    pub(crate) fn codes(self) -> impl Iterator<Item = Code> {
        (0..self.rows())
            .map(move |number| self.row(number))
            .filter(move |&code| self.admits(code))
    }

    /// Those that could be the secret after these clues, lowest first.
    pub(crate) fn fitting(self, clues: &[Clue]) -> impl Iterator<Item = Code> {
        self.codes()
            .filter(move |&code| clues.iter().all(|&clue| self.fits(code, clue)))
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

    /// The code in digits, even if it is colours. This is how it is stored and exported.
    pub(crate) fn digits(self, code: Code) -> String {
        code.symbols()
            .iter()
            .map(|symbol| char::from(self.first_digit() + symbol))
            .collect()
    }

    /// Exactly what [`Self::digits`] writes, and nothing else. What people type goes to
    /// [`Self::read`].
    pub(crate) fn code_of(self, digits: &[u8]) -> Option<Code> {
        let code = Code::new(
            digits
                .iter()
                .map(|digit| digit.wrapping_sub(self.first_digit())),
        );
        let is_in_range = code.symbols().iter().all(|&symbol| symbol < self.symbols);
        (digits.len() == usize::from(self.length) && is_in_range && self.admits(code))
            .then_some(code)
    }

    /// The code as a player would say it: digits, or the colours' initials.
    pub(crate) fn spell(self, code: Code) -> String {
        if self.has_colours() && usize::from(self.symbols) <= COLOURS.len() {
            code.symbols()
                .iter()
                .map(|&symbol| COLOURS[usize::from(symbol)].initial)
                .collect()
        } else {
            self.digits(code)
        }
    }

    pub(super) fn first_digit(self) -> u8 {
        b'0' + u8::from(self.zero == Zero::Nowhere)
    }

    /// Whether a code may begin with this symbol.
    pub(crate) fn may_lead(self, symbol: u8) -> bool {
        symbol != 0 || self.zero != Zero::NotFirst
    }

    fn admits(self, code: Code) -> bool {
        self.may_lead(code.symbols()[0]) && (self.repeats || code.repeat().is_none())
    }

    /// How many rows of symbols there are, those with repeats included.
    fn rows(self) -> u32 {
        u32::from(self.symbols).pow(self.length.into())
    }

    fn row(self, number: u32) -> Code {
        let base = u32::from(self.symbols);
        Code::new(
            (0..self.length)
                .rev()
                .map(|place| (number / base.pow(place.into()) % base) as u8),
        )
    }
}
