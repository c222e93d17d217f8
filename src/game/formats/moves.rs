//! What can be done to a game of any kind. Each move gives a new state, and leaves the old one to compare it with.

use jiff::Timestamp;

use super::any::Game;
use super::contest_game::ContestGame;
use super::daily::Daily;
use super::duel::{Audience, Style};
use super::solo::Solo;
use super::team::Team;
use crate::game::board::{Board, Ending};
use crate::game::places::people::Actor;
use crate::game::refusal::Refusal;
use crate::game::rules::code::Code;

impl Game {
    /// The game as the actor's latest, so that their next `/guess` goes to it.
    pub(crate) fn opened_by(&self, actor: Actor) -> Self {
        let mut game = self.clone();
        if self.is_live(actor.now) {
            game.note_attention(actor, None);
        }
        game
    }

    pub(crate) fn after_guess(&self, actor: Actor, code: Code) -> Result<Self, Refusal> {
        self.check_may_guess(actor)?;
        let mut game = self.clone();
        game.board_mut().guess(code, actor.now)?;
        if let Self::Duel(duel) = &mut game {
            duel.restart_clock(actor.now);
        }
        game.note_attention(actor, Some(self.position()));
        Ok(game.settled(actor.now))
    }

    /// The game with a symbol's mark moved on by one. A finished game's notes stay as they were.
    pub(crate) fn marked(&self, actor: Actor, symbol: u8) -> Result<Self, Refusal> {
        let mut game = self.opened_by(actor);
        if self.is_live(actor.now) {
            game.board_mut().mark(symbol)?;
        }
        Ok(game)
    }

    pub(crate) fn given_up(&self, actor: Actor) -> Result<Self, Refusal> {
        self.check_may_give_up(actor)?;
        let mut game = self.clone();
        game.board_mut().end(Ending::Lost, actor.now);
        Ok(game.settled(actor.now))
    }

    /// The game as its player leaves it to others by deleting their data.
    pub(crate) fn abandoned(&self, now: Timestamp) -> Self {
        match self {
            Self::Duel(duel) => Self::Duel(duel.forfeited(now)),
            Self::Contest(game) => Self::Contest(game.cut_short(Ending::Lost, now)),
            Self::Solo(_) | Self::Daily(_) | Self::Team(_) => self.clone(),
        }
    }

    /// The game once its player is blocked. A moderator who blocks their own rival gives the duel up.
    pub(crate) fn blocked_by(&self, moderator: Actor) -> Self {
        let is_their_rival = self.counterpart().is_some_and(|theirs| theirs.player() == Some(moderator.player));
        self.reset_by(moderator).filter(|_| is_their_rival).unwrap_or_else(|| self.abandoned(moderator.now))
    }

    /// `None` if it was already over. A moderator's own game is lost rather than void, or they could undo
    /// any bad game.
    pub(crate) fn reset_by(&self, moderator: Actor) -> Option<Self> {
        let (mut game, now) = (self.is_unsettled().then(|| self.clone())?, moderator.now);
        let is_own = self.player() == Some(moderator.player);
        match &mut game {
            Self::Duel(duel) => duel.reset(moderator.player, now),
            Self::Solo(Solo { board, .. })
            | Self::Daily(Daily { board, .. })
            | Self::Contest(ContestGame { board, .. })
                if is_own =>
            {
                board.end(Ending::Lost, now)
            }
            Self::Daily(daily) => daily.void(now),
            Self::Contest(game) => *game = game.cut_short(Ending::Void, now),
            Self::Solo(Solo { board, .. }) | Self::Team(Team { board, .. }) => board.end(Ending::Void, now),
        }
        Some(game.settled(now))
    }

    /// The game with whatever follows from its moves, or from the time, worked out.
    pub(crate) fn settled(mut self, now: Timestamp) -> Self {
        match &mut self {
            Self::Duel(duel) => duel.settle(now),
            Self::Contest(game) => game.settle(now),
            Self::Solo(_) | Self::Daily(_) | Self::Team(_) => {}
        }
        self
    }

    /// Notes that its player is shown how it stands. Returns who should see its result, if that is news.
    pub(crate) fn tell(&mut self, may_announce: bool) -> Option<Audience> {
        match self {
            Self::Duel(duel) => return duel.tell(may_announce),
            Self::Daily(Daily { untold, .. }) | Self::Contest(ContestGame { untold, .. }) => *untold = false,
            Self::Solo(_) | Self::Team(_) => {}
        }
        None
    }

    /// `guessed` is the index of a guess that the actor has just made.
    fn note_attention(&mut self, actor: Actor, guessed: Option<usize>) {
        match self {
            Self::Solo(Solo { opened, .. })
            | Self::Daily(Daily { opened, .. })
            | Self::Contest(ContestGame { opened, .. }) => *opened = Some(actor.request),
            // In turns, only choosing a secret opens it for the first time.
            Self::Duel(duel) if duel.style == Style::Turns && !duel.own.has_chosen() => {}
            Self::Duel(duel) => duel.own.opened = Some(actor.request),
            Self::Team(team) => team.join(actor, guessed),
        }
    }

    fn board_mut(&mut self) -> &mut Board {
        match self {
            Self::Solo(Solo { board, .. })
            | Self::Daily(Daily { board, .. })
            | Self::Contest(ContestGame { board, .. })
            | Self::Team(Team { board, .. }) => board,
            Self::Duel(duel) => &mut duel.own.board,
        }
    }
}
