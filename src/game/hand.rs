//! The games that one player has going, and which of them a `/guess` goes to.

use jiff::Timestamp;

use super::ids::{GameId, PlayerId};
use super::kinds::{Duel, Game};
use super::refusal::Refusal;
use super::score::Kind;

/// At most one game of each kind: the player's own that are unsettled or untold, and their channel's.
#[derive(Clone, Debug)]
pub(crate) struct Hand {
    player: PlayerId,
    games: Vec<Game>,
    is_missing_one: bool,
}

impl Hand {
    pub(crate) fn new(player: PlayerId, mut games: Vec<Game>) -> Self {
        games.sort_by_key(Game::kind);
        Self { player, games, is_missing_one: false }
    }

    /// Notes whether a game of theirs could not be read. A guess that was meant for it must not go to another.
    pub(crate) fn missing_one(self, is_missing_one: bool) -> Self {
        Self { is_missing_one, ..self }
    }

    pub(crate) fn games(&self) -> &[Game] {
        &self.games
    }

    pub(crate) fn find(&self, id: GameId) -> Option<&Game> {
        self.games.iter().find(|game| game.id() == id)
    }

    pub(crate) fn of_kind(&self, kind: Kind) -> Option<&Game> {
        self.games.iter().find(|game| game.kind() == kind)
    }

    pub(crate) fn running_duel(&self) -> Option<&Duel> {
        match self.of_kind(Kind::Duel) {
            Some(Game::Duel(duel)) if duel.is_running() => Some(duel),
            _ => None,
        }
    }

    /// The unfinished game that they last opened or guessed in. It may have ended in their absence.
    pub(crate) fn current(&self) -> Result<&Game, Refusal> {
        if self.is_missing_one {
            return Err(Refusal::GameDamaged);
        }
        let unfinished = self.games.iter().filter(|game| !game.board().is_won());
        let none = if self.of_kind(Kind::Duel).is_some() { Refusal::AwaitingRival } else { Refusal::NoGame };
        unfinished.max_by_key(|game| game.attention(self.player)).ok_or(none)
    }

    /// The other kinds that they could switch to.
    pub(crate) fn alternatives(&self, to: Kind, now: Timestamp) -> Vec<Kind> {
        self.games.iter().filter(|game| game.kind() != to && game.is_live(now)).map(Game::kind).collect()
    }

    /// The bot does not guess for someone with a game of their own, since its guesses would be free hints.
    pub(crate) fn check_bot_may_guess(&self, now: Timestamp) -> Result<(), Refusal> {
        let own = self.games.iter().find(|game| game.player().is_some() && game.is_live(now));
        own.map_or(Ok(()), |game| Err(Refusal::FinishFirst(game.kind())))
    }
}
