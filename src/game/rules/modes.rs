//! The table of modes. A mode is a name for some [`Rules`], and what a win by them pays.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::code::Code;
use super::rule_set::{Alphabet, Rules, Scoring, Zero};

struct Row {
    /// Stored with games and totals, so it never changes.
    name: &'static str,
    rules: Rules,
    /// Of the table of points, rounded up. It is less where the same skill takes fewer guesses.
    percent_paid: u32,
    /// For `/help`: a secret, and then guesses at it.
    example: &'static str,
}

const CLASSIC: Rules = Rules {
    length: 4,
    alphabet: Alphabet::Digits,
    symbols: 10,
    repeats: false,
    scoring: Scoring::Bulls,
    zero: Zero::Anywhere,
};

const MASTERMIND: Rules = Rules {
    length: 4,
    alphabet: Alphabet::Colours,
    symbols: 6,
    repeats: true,
    scoring: Scoring::Bulls,
    zero: Zero::Nowhere,
};

/// The first is a place's own until it chooses another.
const MODES: &[Row] = &[
    Row {
        name: "classic",
        rules: CLASSIC,
        percent_paid: 100,
        example: "6732 0123 6723",
    },
    Row {
        name: "plusminus",
        rules: Rules {
            repeats: true,
            scoring: Scoring::Pluses,
            ..CLASSIC
        },
        percent_paid: 100,
        example: "0677 6666",
    },
    Row {
        name: "mastermind",
        rules: MASTERMIND,
        percent_paid: 50,
        example: "RGGB RRBY",
    },
    Row {
        name: "baseball",
        rules: Rules {
            length: 3,
            symbols: 9,
            zero: Zero::Nowhere,
            ..CLASSIC
        },
        percent_paid: 60,
        example: "673 123 637",
    },
    Row {
        name: "three",
        rules: Rules {
            length: 3,
            ..CLASSIC
        },
        percent_paid: 75,
        example: "670 012 607",
    },
    Row {
        name: "number",
        rules: Rules {
            zero: Zero::NotFirst,
            ..CLASSIC
        },
        percent_paid: 100,
        example: "6732 1023 6723",
    },
    Row {
        name: "five",
        rules: Rules {
            length: 5,
            ..CLASSIC
        },
        percent_paid: 150,
        example: "67325 01234 67235",
    },
    Row {
        name: "super",
        rules: Rules {
            length: 5,
            symbols: 8,
            ..MASTERMIND
        },
        percent_paid: 125,
        example: "RGGKW RRWBY",
    },
];

/// A row of the table.
#[derive(
    Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr,
)]
pub(crate) struct Mode(usize);

impl Mode {
    pub(crate) const USUAL: Self = Self(0);

    pub(crate) const NAMES: [&str; MODES.len()] = {
        let mut names = [""; MODES.len()];
        let mut row = 0;
        while row < MODES.len() {
            names[row] = MODES[row].name;
            row += 1;
        }
        names
    };

    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..MODES.len()).map(Self)
    }

    pub(crate) fn name(self) -> &'static str {
        MODES[self.0].name
    }

    pub(crate) const fn rules(self) -> Rules {
        MODES[self.0].rules
    }

    /// Its rules at another of the lengths that people can play.
    pub(crate) fn at_length(self, length: u8) -> Option<Rules> {
        let rules = self.rules();
        rules
            .resized(length, rules.symbols)
            .filter(|_| Rules::LENGTHS.contains(&length))
    }

    pub(crate) fn example(self) -> Vec<Code> {
        MODES[self.0]
            .example
            .split(' ')
            .flat_map(|typed| self.rules().read(typed))
            .collect()
    }

    pub(crate) fn percent_paid(self) -> u32 {
        MODES[self.0].percent_paid
    }
}

impl Rules {
    /// The lengths that people can play.
    pub(crate) const LENGTHS: RangeInclusive<u8> = 3..=6;

    /// A game by rules that are no mode's is practice, with no points and no coach.
    pub(crate) fn mode(self) -> Option<Mode> {
        Mode::all().find(|mode| mode.rules() == self)
    }

    /// The first mode that these rules differ from at most in length.
    pub(in crate::game) fn family(self) -> Option<Mode> {
        Mode::all().find(|mode| mode.at_length(self.length) == Some(self))
    }

    pub(crate) fn is_playable(self) -> bool {
        self.family().is_some()
    }
}

impl From<Mode> for &'static str {
    fn from(mode: Mode) -> Self {
        mode.name()
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Mode {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::all()
            .find(|mode| mode.name() == name)
            .ok_or("no mode has that name")
    }
}
