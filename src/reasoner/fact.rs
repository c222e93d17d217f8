//! One thing that can be known of a secret.

use crate::game::Code;

/// Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fact {
    AtLeast { symbol: u8, count: u8 },
    AtMost { symbol: u8, count: u8 },
    At { symbol: u8, place: u8 },
    NotAt { symbol: u8, place: u8 },
}

impl Fact {
    pub(crate) fn is_in(symbol: u8) -> Self {
        Self::AtLeast { symbol, count: 1 }
    }

    pub(crate) fn is_out(symbol: u8) -> Self {
        Self::AtMost { symbol, count: 0 }
    }

    pub(crate) fn symbol(self) -> u8 {
        match self {
            Self::AtLeast { symbol, .. }
            | Self::AtMost { symbol, .. }
            | Self::At { symbol, .. }
            | Self::NotAt { symbol, .. } => symbol,
        }
    }

    /// Whether it says how often a symbol occurs, and not where.
    pub(super) fn is_a_count(self) -> bool {
        matches!(self, Self::AtLeast { .. } | Self::AtMost { .. })
    }

    pub(super) fn is_in_or_out(self) -> bool {
        matches!(
            self,
            Self::AtLeast { count: 1, .. } | Self::AtMost { count: 0, .. }
        )
    }

    pub(super) fn opposite(self) -> Self {
        match self {
            Self::At { symbol, place } => Self::NotAt { symbol, place },
            Self::NotAt { symbol, place } => Self::At { symbol, place },
            Self::AtLeast { symbol, count } => Self::AtMost {
                symbol,
                count: count - 1,
            },
            Self::AtMost { symbol, count } => Self::AtLeast {
                symbol,
                count: count + 1,
            },
        }
    }

    pub(crate) fn is_true_of(self, code: Code) -> bool {
        let symbols = code.symbols();
        let copies = symbols.iter().filter(|&&it| it == self.symbol()).count();
        match self {
            Self::At { symbol, place } => symbols[usize::from(place)] == symbol,
            Self::NotAt { symbol, place } => symbols[usize::from(place)] != symbol,
            Self::AtLeast { count, .. } => copies >= count.into(),
            Self::AtMost { count, .. } => copies <= count.into(),
        }
    }
}
