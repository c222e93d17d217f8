//! A board in play, and what can be asked of it.

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::game::notes::{Mark, Notes};
use crate::game::refusal::Refusal;
use crate::game::rules::code::Code;
use crate::game::rules::feedback::Clue;
use crate::game::rules::modes::Mode;
use crate::game::rules::rule_set::Rules;
use crate::game::scores::points::LOSS_COST;
use crate::game::scores::skill::Skill;

/// No board allows more guesses, and most allow this many.
pub(crate) const GUESS_LIMIT: usize = 50;

/// What a format can choose about its board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Terms {
    /// Guesses whose feedback is shown from the start. They cost nothing. One that is the
    /// secret is left out.
    pub(crate) given: Vec<Code>,
    /// The game is lost after this many guesses. With those given, there are never more than
    /// [`GUESS_LIMIT`].
    pub(crate) limit: Option<usize>,
    /// The game is lost by a guess that does not fit every clue.
    pub(crate) is_hard: bool,
    /// It is practice even if its rules are a mode's.
    pub(crate) is_practice: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Board {
    pub(super) rules: Rules,
    pub(super) secret: Code,
    pub(super) terms: Terms,
    pub(super) guesses: Vec<Code>,
    /// Bit n is set if a hint was paid for after n guesses.
    pub(super) hints: u64,
    pub(super) had_free_hint: bool,
    /// What a hint has advised since the last guess.
    pub(super) advised: Option<Code>,
    pub(super) notes: Notes,
    pub(super) started: Timestamp,
    pub(super) state: State,
    pub(crate) verdicts: Verdicts,
}

/// What has been said of a board since it ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Verdicts {
    pub(crate) skill: Skill,
    /// By a moderator, so that it counts for nothing.
    pub(crate) is_struck: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum State {
    Playing,
    Over(
        Ending,
        #[serde(with = "jiff::fmt::serde::timestamp::microsecond::required")] Timestamp,
    ),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Ending {
    Won,
    /// Given up, out of guesses, or in hard mode by a guess that broke a clue.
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
    /// As it is exported.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Over(ending, _) => ending.into(),
        }
    }
}

impl Board {
    pub(crate) fn new(rules: Rules, secret: Code, started: Timestamp) -> Self {
        Self::on_terms(rules, secret, Terms::default(), started)
    }

    pub(crate) fn on_terms(
        rules: Rules,
        secret: Code,
        mut terms: Terms,
        started: Timestamp,
    ) -> Self {
        terms.given.retain(|&given| given != secret);
        Self {
            rules,
            secret,
            terms,
            guesses: Vec::new(),
            hints: 0,
            had_free_hint: false,
            advised: None,
            notes: Notes::default(),
            started,
            state: State::Playing,
            verdicts: Verdicts::default(),
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// `None` for practice, which has no points and no coach.
    pub(crate) fn mode(&self) -> Option<Mode> {
        self.rules.mode().filter(|_| !self.terms.is_practice)
    }

    /// The mode that it is named after: its own, or in practice one of another length.
    pub(crate) fn family(&self) -> Mode {
        self.mode().or(self.rules.family()).unwrap_or_default()
    }

    pub(crate) fn is_hard(&self) -> bool {
        self.terms.is_hard
    }

    pub(crate) fn secret(&self) -> Code {
        self.secret
    }

    /// How many clues it began with.
    pub(crate) fn given(&self) -> usize {
        self.terms.given.len()
    }

    /// Those that its players made.
    pub(crate) fn guesses(&self) -> &[Code] {
        &self.guesses
    }

    pub(crate) fn notes(&self) -> Notes {
        self.notes
    }

    /// Each symbol with this mark, as a code of one place.
    pub(crate) fn marked(&self, mark: Mark) -> impl Iterator<Item = Code> {
        (0..self.rules.symbols())
            .filter(move |&symbol| self.notes.mark(symbol) == Some(mark))
            .map(|it| Code::new([it]))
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

    /// Those that were given, and then those of its guesses.
    pub(crate) fn clues(&self) -> Vec<Clue> {
        self.terms
            .given
            .iter()
            .chain(&self.guesses)
            .map(|&guess| self.rules.clue(self.secret, guess))
            .collect()
    }

    /// The index of the first clue that rules this code out, but for its own.
    pub(crate) fn clue_broken_by(&self, code: Code) -> Option<usize> {
        self.clues()
            .into_iter()
            .position(|clue| clue.guess != code && !self.rules.fits(code, clue))
    }

    /// The guess that lost a game in hard mode, and the index of the clue that it broke.
    pub(crate) fn fatal_guess(&self) -> Option<(Code, usize)> {
        let last = *self.guesses.last().filter(|_| self.terms.is_hard)?;
        Some((last, self.clue_broken_by(last)?))
    }

    pub(crate) fn guesses_left(&self) -> usize {
        let room = GUESS_LIMIT.saturating_sub(self.given());
        self.terms
            .limit
            .unwrap_or(room)
            .min(room)
            .saturating_sub(self.guesses.len())
    }

    /// Guesses, and paid hints.
    pub(crate) fn steps(&self) -> usize {
        self.guesses.len() + self.paid_hints()
    }

    /// What it adds to an average, once it is played out.
    pub(crate) fn cost(&self) -> u32 {
        if self.is_won() {
            (self.steps() as u32).min(LOSS_COST)
        } else {
            LOSS_COST
        }
    }

    pub(crate) fn paid_hints(&self) -> usize {
        self.hints.count_ones() as usize
    }

    pub(crate) fn hint_price(&self) -> HintPrice {
        match self.guesses.len() {
            0 if self.terms.given.is_empty() => HintPrice::FreeAtTheStart,
            position if self.hints & (1 << position) != 0 => HintPrice::AlreadyPaid,
            _ => HintPrice::OneStep,
        }
    }

    /// Whether a hint was taken after this many guesses.
    pub(crate) fn had_hint_at(&self, position: usize) -> bool {
        self.hints >> position & 1 == 1 || position == 0 && self.had_free_hint
    }

    pub(crate) fn advised(&self) -> Option<Code> {
        self.advised
    }

    pub(in crate::game) fn take_hint(&mut self, advised: Option<Code>) {
        self.advised = advised;
        match self.hint_price() {
            HintPrice::FreeAtTheStart => self.had_free_hint = true,
            HintPrice::AlreadyPaid => {}
            HintPrice::OneStep => self.hints |= 1 << self.guesses.len(),
        }
    }

    pub(in crate::game) fn mark(&mut self, symbol: u8) -> Result<(), Refusal> {
        self.rules.check_symbol(symbol)?;
        self.notes = self.notes.cycled(symbol);
        Ok(())
    }

    pub(in crate::game) fn guess(&mut self, code: Code, now: Timestamp) -> Result<(), Refusal> {
        if !self.is_playing() {
            return Err(Refusal::GameOver);
        }
        if let Some(at) = self
            .terms
            .given
            .iter()
            .chain(&self.guesses)
            .position(|&tried| tried == code)
        {
            let clue = self.rules.clue(self.secret, code);
            return Err(Refusal::AlreadyTried {
                rules: self.rules,
                number: at + 1,
                clue,
            });
        }
        self.guesses.push(code);
        self.advised = None;
        if code == self.secret {
            self.end(Ending::Won, now);
        } else if self.guesses_left() == 0 || self.fatal_guess().is_some() {
            self.end(Ending::Lost, now);
        }
        Ok(())
    }

    /// A board that is already over keeps its ending, and the time of it.
    pub(in crate::game) fn end(&mut self, ending: Ending, at: Timestamp) {
        if self.is_playing() {
            self.state = State::Over(ending, at);
        }
    }
}

// By hand, so that a stray `{:?}` cannot put a live secret in a log.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board")
            .field("rules", &self.rules)
            .field("state", &self.state)
            .finish_non_exhaustive()
    }
}
