//! Playing by taps: the guess being tapped out, and who wants a keypad.

use jiff::{SignedDuration, Timestamp};

use crate::game::{BadCode, Code, Refusal, Rules};

/// Whether a player has the keypad on. Colours are harder to type than digits, so theirs starts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Keypads {
    pub(crate) digits: bool,
    pub(crate) colours: bool,
}

impl Default for Keypads {
    fn default() -> Self {
        Self {
            digits: false,
            colours: true,
        }
    }
}

impl Keypads {
    pub(crate) fn is_on(self, rules: Rules) -> bool {
        if rules.has_colours() {
            self.colours
        } else {
            self.digits
        }
    }

    pub(crate) fn with(self, rules: Rules, is_on: bool) -> Self {
        if rules.has_colours() {
            Self {
                colours: is_on,
                ..self
            }
        } else {
            Self {
                digits: is_on,
                ..self
            }
        }
    }
}

/// What has been tapped since the last guess.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Draft {
    /// How many guesses the game had when it was begun.
    position: usize,
    symbols: Vec<u8>,
    /// Whether the keys mark symbols instead.
    pub(crate) is_noting: bool,
    /// When the guide first warned of it.
    warned: Option<Timestamp>,
}

impl Draft {
    /// Any sooner, a second Enter is a double tap and not an answer to the warning.
    const TIME_TO_READ: SignedDuration = SignedDuration::from_secs(1);

    /// Any guess empties it.
    pub(crate) fn at(self, position: usize) -> Self {
        if position == self.position {
            self
        } else {
            Self {
                position,
                is_noting: self.is_noting,
                ..Self::default()
            }
        }
    }

    pub(crate) fn symbols(&self) -> &[u8] {
        &self.symbols
    }

    pub(crate) fn add(&mut self, rules: Rules, symbol: u8) -> Result<(), Refusal> {
        rules.check_symbol(symbol)?;
        if self.symbols.len() >= rules.length().into() {
            return Err(Refusal::DraftFull);
        } else if !rules.allows_repeats() && self.symbols.contains(&symbol) {
            return Err(Refusal::BadCode(rules, BadCode::Repeated(symbol)));
        } else if self.symbols.is_empty() && !rules.may_lead(symbol) {
            return Err(Refusal::BadCode(rules, BadCode::LeadingZero));
        }
        self.symbols.push(symbol);
        Ok(())
    }

    /// Takes back the last symbol.
    pub(crate) fn erase(&mut self) {
        self.symbols.pop();
        self.warned = None;
    }

    pub(crate) fn code(&self, rules: Rules) -> Result<Code, Refusal> {
        match usize::from(rules.length()).saturating_sub(self.symbols.len()) {
            0 => Ok(Code::new(self.symbols.iter().copied())),
            missing => Err(Refusal::DraftShort(rules.alphabet(), missing)),
        }
    }

    /// Whether Enter is pressed in spite of the guide's warning. If there has been none, this is
    /// when it comes. `now` must be when it was pressed, since taps can wait in line.
    pub(crate) fn overrules_guide(&mut self, now: Timestamp) -> bool {
        now.duration_since(*self.warned.get_or_insert(now)) >= Self::TIME_TO_READ
    }
}
