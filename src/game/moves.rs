//! What can be done to a game in any format. Each move gives a new state, and leaves the old one to
//! compare it with.

use jiff::Timestamp;

use super::board::{Ending, Verdicts};
use super::formats::Game;
use super::ids::PlayerId;
use super::places::people::Actor;
use super::refusal::Refusal;
use super::rules::code::Code;
use super::rules::feedback::Clue;
use super::rules::rule_set::Rules;
use super::scores::score::Level;

/// All that the bot is given to choose its guess from. It learns nothing of the secret but the
/// clues.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BotsPosition {
    pub(crate) level: Level,
    pub(crate) rules: Rules,
    pub(crate) clues: Vec<Clue>,
}

impl Game {
    /// The game as the actor's latest, so that their next `/guess` goes to it.
    pub(crate) fn opened_by(&self, actor: Actor) -> Self {
        let mut game = self.clone();
        if self.is_live(actor.now) {
            game.note_opening(actor);
        }
        game
    }

    pub(crate) fn after_guess(&self, actor: Actor, code: Code) -> Result<Self, Refusal> {
        self.check_may_guess(actor)?;
        let mut game = self.clone();
        game.seat_mut().board.guess(code, actor.now)?;
        game.note_guess(actor);
        Ok(game.settled(actor.now))
    }

    /// `None` unless it is the bot's turn.
    pub(crate) fn bots_position(&self) -> Option<BotsPosition> {
        let board = &self
            .mover()
            .filter(|seat| seat.player == PlayerId::BOT)?
            .board;
        Some(BotsPosition {
            level: self.duel()?.level?,
            rules: board.rules(),
            clues: board.clues(),
        })
    }

    pub(crate) fn after_bots_guess(mut self, code: Code, now: Timestamp) -> Result<Self, Refusal> {
        if let Some(bot) = self.duel_mut().and_then(|duel| duel.rival.as_mut()) {
            bot.board.guess(code, now)?;
        }
        Ok(self.settled(now))
    }

    /// `advised` is the guess that the hint gives, once that is known.
    pub(crate) fn with_hint(&self, advised: Option<Code>) -> Self {
        let mut helped = self.clone();
        helped.seat_mut().board.take_hint(advised);
        helped
    }

    /// The game with a symbol's mark moved on by one. A finished game's notes stay as they were.
    pub(crate) fn marked(&self, actor: Actor, symbol: u8) -> Result<Self, Refusal> {
        let mut game = self.opened_by(actor);
        if self.is_live(actor.now) {
            game.seat_mut().board.mark(symbol)?;
        }
        Ok(game)
    }

    pub(crate) fn given_up(&self, actor: Actor) -> Result<Self, Refusal> {
        self.check_may_give_up(actor)?;
        let mut game = self.clone();
        game.seat_mut().board.end(Ending::Lost, actor.now);
        Ok(game.settled(actor.now))
    }

    /// The game as its player leaves it to others by deleting their data.
    pub(crate) fn abandoned(&self, now: Timestamp) -> Self {
        let mut game = self.clone();
        game.abandon(now);
        game
    }

    /// The game as its player leaves it for another of its kind. A side that they have finished
    /// still stands.
    pub(crate) fn left(&self, now: Timestamp) -> Self {
        let mut game = if self.board().is_playing() {
            self.abandoned(now)
        } else {
            self.clone()
        };
        game.seat_mut().has_left = true;
        game
    }

    /// The game once its player is blocked. A moderator who blocks their own rival gives the duel
    /// up.
    pub(crate) fn blocked_by(&self, moderator: Actor) -> Self {
        let is_their_rival = self
            .counterpart()
            .is_some_and(|theirs| theirs.player() == Some(moderator.player));
        self.reset_by(moderator)
            .filter(|_| is_their_rival)
            .unwrap_or_else(|| self.abandoned(moderator.now))
    }

    /// `None` if it was already over.
    pub(crate) fn reset_by(&self, moderator: Actor) -> Option<Self> {
        if !self.is_unsettled() {
            return None;
        }
        let mut game = self.clone();
        game.reset(moderator.player, moderator.now);
        Some(game.settled(moderator.now))
    }

    pub(crate) fn with_verdicts(&self, verdicts: Verdicts) -> Self {
        let mut game = self.clone();
        game.seat_mut().board.verdicts = verdicts;
        game
    }

    pub(crate) fn settled(mut self, now: Timestamp) -> Self {
        self.settle(now);
        self
    }
}
