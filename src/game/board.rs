//! One secret and the attempts at it, which every kind of game has.

use std::fmt;

use jiff::Timestamp;

use super::notes::{Mark, Notes};
use super::refusal::Refusal;
use super::rules::code::Code;
use super::rules::feedback::Clue;
use super::rules::rule_set::Rules;
use super::scores::skill::Skill;

/// A game is lost after this many guesses.
pub(crate) const GUESS_LIMIT: usize = 50;

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Board {
    rules: Rules,
    secret: Code,
    guesses: Vec<Code>,
    /// Bit n is set if a hint was paid for after n guesses.
    hints: u64,
    notes: Notes,
    started: Timestamp,
    state: State,
    pub(crate) verdicts: Verdicts,
}

/// What has been said of a board since it ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Verdicts {
    pub(crate) skill: Skill,
    /// By a moderator, so that it counts for nothing.
    pub(crate) is_struck: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Playing,
    Over(Ending, Timestamp),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Ending {
    Won,
    /// Given up, or out of guesses.
    Lost,
    /// Ended by something other than its player.
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HintPrice {
    FreeAtTheStart,
    AlreadyPaid,
    OneStep,
}

impl State {
    /// As it is stored and exported.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Over(ending, _) => ending.into(),
        }
    }
}

impl Board {
    pub(crate) fn new(rules: Rules, secret: Code, started: Timestamp) -> Self {
        Self {
            rules,
            secret,
            guesses: Vec::new(),
            hints: 0,
            notes: Notes::default(),
            started,
            state: State::Playing,
            verdicts: Verdicts::default(),
        }
    }

    /// The board as it was saved. `None` if it has more guesses than any game can.
    pub(crate) fn resumed(self, guesses: Vec<Code>, hints: u64, notes: Notes, state: State) -> Option<Self> {
        (guesses.len() <= GUESS_LIMIT).then_some(Self { guesses, hints, notes, state, ..self })
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn secret(&self) -> Code {
        self.secret
    }

    pub(crate) fn guesses(&self) -> &[Code] {
        &self.guesses
    }

    pub(crate) fn hints(&self) -> u64 {
        self.hints
    }

    pub(crate) fn notes(&self) -> Notes {
        self.notes
    }

    /// Each symbol with this mark, as a code of one place.
    pub(crate) fn marked(&self, mark: Mark) -> impl Iterator<Item = Code> {
        (0..self.rules.symbols()).filter(move |&symbol| self.notes.mark(symbol) == Some(mark)).map(|it| Code::new([it]))
    }

    pub(crate) fn started(&self) -> Timestamp {
        self.started
    }

    pub(crate) fn state(&self) -> State {
        self.state
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        match self.state {
            State::Playing => None,
            State::Over(ending, _) => Some(ending),
        }
    }

    pub(crate) fn ended(&self) -> Option<Timestamp> {
        match self.state {
            State::Playing => None,
            State::Over(_, at) => Some(at),
        }
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.state == State::Playing
    }

    pub(crate) fn is_won(&self) -> bool {
        self.ending() == Some(Ending::Won)
    }

    /// Whether its own player brought it to an end, and so has seen the secret.
    pub(crate) fn is_played_out(&self) -> bool {
        matches!(self.ending(), Some(Ending::Won | Ending::Lost))
    }

    pub(crate) fn clues(&self) -> Vec<Clue> {
        self.guesses.iter().map(|&guess| self.rules.clue(self.secret, guess)).collect()
    }

    pub(crate) fn guesses_left(&self) -> usize {
        GUESS_LIMIT.saturating_sub(self.guesses.len())
    }

    pub(crate) fn paid_hints(&self) -> usize {
        self.hints.count_ones() as usize
    }

    pub(crate) fn hint_price(&self) -> HintPrice {
        match self.guesses.len() {
            0 => HintPrice::FreeAtTheStart,
            position if self.hints & (1 << position) != 0 => HintPrice::AlreadyPaid,
            _ => HintPrice::OneStep,
        }
    }

    pub(super) fn pay_for_hint(&mut self) {
        if self.hint_price() == HintPrice::OneStep {
            self.hints |= 1 << self.guesses.len();
        }
    }

    pub(super) fn mark(&mut self, symbol: u8) -> Result<(), Refusal> {
        self.rules.check_symbol(symbol)?;
        self.notes = self.notes.cycled(symbol);
        Ok(())
    }

    pub(super) fn guess(&mut self, code: Code, now: Timestamp) -> Result<(), Refusal> {
        if !self.is_playing() {
            return Err(Refusal::GameOver);
        }
        if let Some(at) = self.guesses.iter().position(|&tried| tried == code) {
            let clue = self.rules.clue(self.secret, code);
            return Err(Refusal::AlreadyTried { rules: self.rules, number: at + 1, clue });
        }
        self.guesses.push(code);
        if code == self.secret {
            self.end(Ending::Won, now);
        } else if self.guesses_left() == 0 {
            self.end(Ending::Lost, now);
        }
        Ok(())
    }

    /// A board that is already over keeps its ending, and the time of it.
    pub(super) fn end(&mut self, ending: Ending, at: Timestamp) {
        if self.is_playing() {
            self.state = State::Over(ending, at);
        }
    }
}

// By hand, so that a stray `{:?}` cannot put a live secret in a log.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board").field("rules", &self.rules).field("state", &self.state).finish_non_exhaustive()
    }
}
