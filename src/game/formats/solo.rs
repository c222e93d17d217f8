//! A game alone: the one kind that pays points and gives hints, since a shared secret can be leaked.

use crate::game::board::{Board, Ending};
use crate::game::ids::{GameId, PlayerId, RequestId};
use crate::game::places::people::Actor;
use crate::game::scores::points::LOSS_COST;
use crate::game::scores::score::Score;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Solo {
    pub(crate) id: GameId,
    pub(crate) player: PlayerId,
    pub(crate) board: Board,
    pub(crate) private: bool,
    /// Whether its player is warned of a guess that cannot be the secret.
    pub(crate) guide: bool,
    pub(crate) opened: Option<RequestId>,
}

impl Solo {
    pub(crate) fn new(actor: Actor, board: Board, private: bool, guide: bool) -> Self {
        Self { id: actor.request.into(), player: actor.player, board, private, guide, opened: Some(actor.request) }
    }

    /// Whether another game takes its place: their options are different, and nothing would be lost.
    pub(crate) fn gives_way_to(&self, other: &Self) -> bool {
        let options = |solo: &Self| (solo.board.rules(), solo.private, solo.guide);
        self.board.guesses().is_empty() && options(self) != options(other)
    }

    pub(crate) fn with_guide(&self, guide: bool) -> Self {
        Self { guide, ..self.clone() }
    }

    /// A game of another length is practice.
    pub(crate) fn pays(&self) -> bool {
        self.board.rules().mode().is_some()
    }

    /// Giving up before the first guess counts as nothing.
    pub(crate) fn counts(&self) -> bool {
        self.pays() && !self.board.guesses().is_empty()
    }

    /// What the win pays, or what a win on the next guess would.
    pub(crate) fn prize(&self) -> u32 {
        self.board.rules().family().points(self.steps() + usize::from(!self.board.is_won()))
    }

    pub(crate) fn with_hint(&self) -> Self {
        let mut helped = self.clone();
        helped.board.pay_for_hint();
        helped
    }

    pub(super) fn score(&self) -> Option<Score> {
        let (is_win, cost, points) = match self.board.ending().filter(|_| self.counts())? {
            Ending::Won => (true, (self.steps() as u32).min(LOSS_COST), self.prize()),
            Ending::Lost => (false, LOSS_COST, 0),
            Ending::Void => return None,
        };
        Some(Score::Solo { mode: self.board.rules().mode()?, is_win, cost, points })
    }

    fn steps(&self) -> usize {
        self.board.guesses().len() + self.board.paid_hints()
    }
}
