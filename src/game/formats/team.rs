//! One board that a whole channel shares.

use crate::game::board::Board;
use crate::game::ids::{ChannelId, GameId, PlayerId, RequestId};
use crate::game::places::people::{Actor, Authority};
use crate::locales::Language;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Team {
    pub(crate) id: GameId,
    /// `None` once they have deleted their data.
    pub(crate) starter: Option<PlayerId>,
    /// Not stored once the game is over.
    pub(crate) channel: Option<ChannelId>,
    pub(crate) board: Board,
    pub(crate) mates: Vec<Teammate>,
    pub(crate) language: Language,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Teammate {
    pub(crate) player: PlayerId,
    /// Bit n is set if the guess at index n was theirs.
    pub(crate) guesses: u64,
    pub(crate) opened: RequestId,
}

impl Team {
    pub(crate) fn new(actor: Actor, channel: ChannelId, board: Board) -> Self {
        let mates = vec![Teammate { player: actor.player, guesses: 0, opened: actor.request }];
        Self {
            id: actor.request.into(),
            starter: Some(actor.player),
            channel: Some(channel),
            board,
            mates,
            language: actor.language,
        }
    }

    /// Who made the guess at this index, unless they have deleted their data.
    pub(crate) fn guesser(&self, index: usize) -> Option<PlayerId> {
        self.mates.iter().find(|mate| mate.guesses >> index & 1 == 1).map(|mate| mate.player)
    }

    /// Who solved it, unless they have deleted their data.
    pub(crate) fn finder(&self) -> Option<PlayerId> {
        self.guesser(self.board.guesses().len().checked_sub(1).filter(|_| self.board.is_won())?)
    }

    pub(super) fn mate(&self, player: PlayerId) -> Option<&Teammate> {
        self.mates.iter().find(|mate| mate.player == player)
    }

    /// A chat has no moderator to end a game that its starter has left.
    pub(super) fn may_be_ended_by(&self, actor: Actor) -> bool {
        let needs =
            if self.channel == Some(actor.channel.id) { Authority::ChannelModerator } else { Authority::Moderator };
        self.starter == Some(actor.player) || actor.authority >= needs || actor.is_in_chat
    }

    /// `guessed` is the index of a guess that the actor has just made.
    pub(super) fn join(&mut self, actor: Actor, guessed: Option<usize>) {
        let earlier = self.mate(actor.player).map_or(0, |mate| mate.guesses);
        let guesses = earlier | guessed.map_or(0, |index| 1 << index);
        self.mates.retain(|mate| mate.player != actor.player);
        self.mates.push(Teammate { player: actor.player, guesses, opened: actor.request });
    }
}
