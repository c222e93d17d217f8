//! A game alone: the one format that pays points and gives hints, since a shared secret can be
//! leaked.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::format::{Format, GivingUp, SeenBy, Traits};
use super::kind::Kind;
use crate::game::scores::score::Score;
use crate::game::seat::Seat;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Solo {
    pub(crate) seat: Seat,
    pub(crate) is_private: bool,
    pub(crate) has_guide: bool,
}

impl Solo {
    pub(crate) const KIND: Kind = Kind::named("solo");

    /// Whether another game takes its place: their options are different, and nothing would be
    /// lost.
    pub(crate) fn gives_way_to(&self, other: &Self) -> bool {
        let options = |solo: &Self| {
            let board = &solo.seat.board;
            (
                board.rules(),
                board.mode(),
                board.is_hard(),
                solo.is_private,
                solo.has_guide,
            )
        };
        self.seat.board.guesses().is_empty() && options(self) != options(other)
    }

    /// Practice does not.
    pub(crate) fn pays(&self) -> bool {
        self.seat.board.mode().is_some()
    }

    /// Giving up before the first guess counts as nothing.
    pub(crate) fn counts(&self) -> bool {
        self.pays() && !self.seat.board.guesses().is_empty()
    }
}

impl Format for Solo {
    fn seat(&self) -> &Seat {
        &self.seat
    }

    fn seat_mut(&mut self) -> &mut Seat {
        &mut self.seat
    }

    fn traits(&self) -> Traits {
        Traits {
            seen_by: if self.is_private {
                SeenBy::Player
            } else {
                SeenBy::Anyone
            },
            has_hints: self.pays(),
            has_guide: self.has_guide,
            giving_up: if self.counts() {
                GivingUp::CountsAsLoss
            } else {
                GivingUp::IsFree
            },
            ..Traits::default()
        }
    }

    fn score(&self) -> Option<(Score, Timestamp)> {
        let board = &self.seat.board;
        if !self.counts() || !board.is_played_out() {
            return None;
        }
        let mode = board.mode()?;
        let is_win = board.is_won();
        let points = if is_win {
            mode.points(board.steps())
        } else {
            0
        };
        Some((
            Score::Points {
                mode,
                is_win,
                cost: Some(board.cost()),
                points,
                is_hard: board.is_hard(),
            },
            board.ended()?,
        ))
    }

    fn prize(&self) -> u32 {
        let board = &self.seat.board;
        board
            .mode()
            .map_or(0, |mode| mode.points(board.steps() + 1))
    }
}
