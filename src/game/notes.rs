//! A player's own marks on the symbols.

use super::refusal::Refusal;
use super::rules::rule_set::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Out,
    In,
}

/// Two bits for each symbol. They are never checked against the clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes(pub(crate) u32);

impl Notes {
    pub(crate) fn mark(self, symbol: u8) -> Option<Mark> {
        match self.0 >> (2 * symbol) & 0b11 {
            1 => Some(Mark::Out),
            2 => Some(Mark::In),
            _ => None,
        }
    }

    /// From neither to out, to in, and back to neither.
    pub(super) fn cycled(self, symbol: u8) -> Self {
        let next = match self.mark(symbol) {
            None => 1,
            Some(Mark::Out) => 2,
            Some(Mark::In) => 0,
        };
        Self(self.0 & !(0b11 << (2 * symbol)) | next << (2 * symbol))
    }
}

impl Rules {
    /// No keypad has another, so only a forged button can fail this.
    pub(crate) fn check_symbol(self, symbol: u8) -> Result<(), Refusal> {
        if symbol < self.symbols() {
            Ok(())
        } else {
            Err(Refusal::NoSuchKey)
        }
    }
}
