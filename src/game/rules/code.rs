//! A secret or a guess.

use std::fmt;

pub(crate) struct Colour {
    pub(crate) initial: char,
    /// Its circle first, then the other shapes that people pick by mistake.
    pub(crate) emoji: [char; 3],
}

const fn colour(initial: char, emoji: [char; 3]) -> Colour {
    Colour { initial, emoji }
}

/// Indexed by symbol.
pub(crate) const COLOURS: [Colour; 8] = [
    colour('R', ['🔴', '🟥', '❤']),
    colour('O', ['🟠', '🟧', '🧡']),
    colour('Y', ['🟡', '🟨', '💛']),
    colour('G', ['🟢', '🟩', '💚']),
    colour('B', ['🔵', '🟦', '💙']),
    colour('P', ['🟣', '🟪', '💜']),
    colour('K', ['⚫', '⬛', '🖤']),
    colour('W', ['⚪', '⬜', '🤍']),
];

/// A row of symbols, each from 0 to 9. Where the rules have no 0, symbol 0 is written 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Code {
    symbols: [u8; Self::MAX_LENGTH],
    length: u8,
}

impl Code {
    pub(crate) const MAX_LENGTH: usize = 8;

    /// Symbols past [`Self::MAX_LENGTH`] are left out.
    pub(crate) fn new(symbols: impl IntoIterator<Item = u8>) -> Self {
        let mut code = Self {
            symbols: [0; Self::MAX_LENGTH],
            length: 0,
        };
        for (place, symbol) in code.symbols.iter_mut().zip(symbols) {
            *place = symbol;
            code.length += 1;
        }
        code
    }

    pub(crate) fn symbols(&self) -> &[u8] {
        &self.symbols[..usize::from(self.length)]
    }

    /// The first symbol that occurs twice.
    pub(crate) fn repeat(&self) -> Option<u8> {
        let symbols = self.symbols();
        (1..symbols.len())
            .find(|&at| symbols[..at].contains(&symbols[at]))
            .map(|at| symbols[at])
    }
}

// Not `Display`: how a code is written depends on its rules.
impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbols()
            .iter()
            .try_for_each(|symbol| write!(f, "{symbol}"))
    }
}
