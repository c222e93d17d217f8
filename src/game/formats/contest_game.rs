//! One of a player's games in a contest. Its secret is theirs alone, so there is nothing to leak.

use jiff::Timestamp;

use crate::game::board::{Board, Ending};
use crate::game::ids::{GameId, PlayerId, RequestId};
use crate::game::scores::points::LOSS_COST;
use crate::game::scores::score::Score;
use crate::game::scores::skill::Skill;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ContestGame {
    pub(crate) id: GameId,
    pub(crate) player: PlayerId,
    /// Its number.
    pub(crate) contest: u32,
    /// Counts from 1, to `rounds`.
    pub(crate) round: u32,
    pub(crate) rounds: u32,
    /// The contest's end, while this is in play.
    pub(crate) ends: Option<Timestamp>,
    pub(crate) board: Board,
    pub(crate) opened: Option<RequestId>,
    /// It was ended for its player, who has yet to see that.
    pub(crate) untold: bool,
}

impl ContestGame {
    /// A void game is played again.
    pub(crate) fn has_next(&self) -> bool {
        self.round < self.rounds || self.board.ending() == Some(Ending::Void)
    }

    pub(super) fn cut_short(&self, ending: Ending, at: Timestamp) -> Self {
        let mut over = Self { untold: self.untold || self.board.is_playing(), ends: None, ..self.clone() };
        over.board.end(ending, at);
        over
    }

    pub(super) fn settle(&mut self, now: Timestamp) {
        match self.ends {
            _ if !self.board.is_playing() => self.ends = None,
            Some(ends) if now >= ends => *self = self.cut_short(Ending::Lost, ends),
            _ => {}
        }
    }

    pub(super) fn score(&self) -> Option<Score> {
        let (cost, skill) = match self.board.ending()? {
            Ending::Won => ((self.board.guesses().len() as u32).min(LOSS_COST), self.board.verdicts.skill),
            Ending::Lost => (LOSS_COST, Skill::UNSOLVED),
            Ending::Void => return None,
        };
        let was_guessed_in = !self.board.guesses().is_empty();
        Some(Score::Contest { number: self.contest, rounds: self.rounds, cost, skill, was_guessed_in })
    }
}
