//! A board as it is stored, with its codes in digits.

use jiff::Timestamp;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::play::{Board, GUESS_LIMIT, State, Terms, Verdicts};
use crate::game::notes::Notes;
use crate::game::rules::code::Code;
use crate::game::rules::rule_set::Rules;
use crate::game::scores::skill::Skill;

/// Both conversions name every field, so none can be left out.
#[derive(Serialize, Deserialize)]
struct StoredBoard {
    rules: Rules,
    secret: String,
    guesses: String,
    #[serde(with = "jiff::fmt::serde::timestamp::microsecond::required")]
    started: Timestamp,
    state: State,
    #[serde(default, skip_serializing_if = "is_default")]
    given: String,
    #[serde(default, skip_serializing_if = "is_default")]
    limit: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    hints: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    notes: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    skill: Skill,
    #[serde(default, skip_serializing_if = "is_default")]
    is_struck: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    is_hard: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    is_practice: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    had_free_hint: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    advised: Option<String>,
}

/// Such a field is left out, which keeps most rows short.
pub(in crate::game) fn is_default<T: Default + PartialEq>(field: &T) -> bool {
    *field == T::default()
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredBoard::from(self.clone()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredBoard::deserialize(deserializer)?
            .try_into()
            .map_err(de::Error::custom)
    }
}

impl From<Board> for StoredBoard {
    fn from(board: Board) -> Self {
        let Board {
            rules,
            secret,
            terms,
            guesses,
            hints,
            had_free_hint,
            advised,
            notes: Notes(notes),
            started,
            state,
            verdicts,
        } = board;
        let Terms {
            given,
            limit,
            is_hard,
            is_practice,
        } = terms;
        let Verdicts { skill, is_struck } = verdicts;
        let written = |codes: Vec<Code>| {
            codes
                .iter()
                .map(|&code| rules.digits(code))
                .collect::<Vec<_>>()
                .join(" ")
        };
        Self {
            rules,
            secret: rules.digits(secret),
            guesses: written(guesses),
            started,
            state,
            given: written(given),
            limit,
            hints,
            notes,
            skill,
            is_struck,
            is_hard,
            is_practice,
            had_free_hint,
            advised: advised.map(|code| rules.digits(code)),
        }
    }
}

impl TryFrom<StoredBoard> for Board {
    type Error = &'static str;

    fn try_from(stored: StoredBoard) -> Result<Self, Self::Error> {
        let StoredBoard {
            rules,
            secret,
            guesses,
            started,
            state,
            given,
            limit,
            hints,
            notes,
            skill,
            is_struck,
            is_hard,
            is_practice,
            had_free_hint,
            advised,
        } = stored;
        let code = |digits: &str| {
            rules
                .code_of(digits.as_bytes())
                .ok_or("a code breaks its rules")
        };
        let codes = |text: &str| {
            text.split_terminator(' ')
                .map(code)
                .collect::<Result<Vec<_>, _>>()
        };
        let board = Self {
            rules,
            secret: code(&secret)?,
            terms: Terms {
                given: codes(&given)?,
                limit,
                is_hard,
                is_practice,
            },
            guesses: codes(&guesses)?,
            hints,
            had_free_hint,
            advised: advised.as_deref().map(code).transpose()?,
            notes: Notes(notes),
            started,
            state,
            verdicts: Verdicts { skill, is_struck },
        };
        if !rules.is_playable() || board.given() + board.guesses.len() > GUESS_LIMIT {
            return Err("no game has such a board");
        }
        Ok(board)
    }
}
