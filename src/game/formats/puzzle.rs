//! Clues that exactly one code fits. It is won by reasoning alone, and pays no points.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::format::{Format, GivingUp, SeenBy, Traits};
use super::kind::Kind;
use crate::game::board::{Board, Ending, Terms};
use crate::game::places::people::Actor;
use crate::game::rules::code::Code;
use crate::game::rules::feedback::Clue;
use crate::game::rules::rule_set::Rules;
use crate::game::scores::difficulty::Difficulty;
use crate::game::scores::score::Score;
use crate::game::seat::Seat;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    pub(crate) seat: Seat,
    pub(crate) origin: Origin,
    /// How many steps of its solution have been shown.
    pub(crate) hints: usize,
    /// When its player first took a hint or gave a wrong answer.
    #[serde(with = "jiff::fmt::serde::timestamp::microsecond::optional")]
    slipped: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Origin {
    /// Picked to match the rating that its player then had. Only these are rated, since a player
    /// could otherwise climb on easy ones.
    Matched(Difficulty, i64),
    Chosen(Difficulty),
    /// From a game in which its player missed the last code.
    Retry,
}

impl Origin {
    pub(crate) fn difficulty(self) -> Option<Difficulty> {
        match self {
            Self::Matched(difficulty, _) | Self::Chosen(difficulty) => Some(difficulty),
            Self::Retry => None,
        }
    }
}

impl Puzzle {
    pub(crate) const KIND: Kind = Kind::named("puzzle");
    pub(crate) const ANSWERS: usize = 3;

    pub(crate) fn new(
        actor: Actor,
        origin: Origin,
        rules: Rules,
        secret: Code,
        given: Vec<Code>,
    ) -> Self {
        let terms = Terms {
            given,
            limit: Some(Self::ANSWERS),
            ..Terms::default()
        };
        Self {
            seat: Seat::new(actor, Board::on_terms(rules, secret, terms, actor.now)),
            origin,
            hints: 0,
            slipped: None,
        }
    }

    /// Those that it began with, and not the feedback to wrong answers.
    pub(crate) fn clues(&self) -> Vec<Clue> {
        let board = &self.seat.board;
        board.clues()[..board.given()].to_vec()
    }

    pub(crate) fn is_rated(&self) -> bool {
        matches!(self.origin, Origin::Matched(..))
    }

    /// Whether it is rated, and can still count as won.
    pub(crate) fn has_rating_at_stake(&self) -> bool {
        self.is_rated() && self.slipped.is_none() && self.seat.board.is_playing()
    }

    pub(crate) fn with_next_hint(&self, actor: Actor) -> Self {
        let mut helped = self.clone();
        helped.hints += 1;
        helped.slipped.get_or_insert(actor.now);
        helped.note_opening(actor);
        helped
    }
}

impl Format for Puzzle {
    fn seat(&self) -> &Seat {
        &self.seat
    }

    fn seat_mut(&mut self) -> &mut Seat {
        &mut self.seat
    }

    fn traits(&self) -> Traits {
        Traits {
            seen_by: SeenBy::Player,
            has_solution: true,
            giving_up: if self.has_rating_at_stake() {
                GivingUp::IsFinal
            } else {
                GivingUp::IsFree
            },
            ..Traits::default()
        }
    }

    /// A slip counts at once, or walking away would spare the rating.
    fn score(&self) -> Option<(Score, Timestamp)> {
        let board = &self.seat.board;
        let Origin::Matched(difficulty, _) = self.origin else {
            return None;
        };
        let score = Score::Puzzle {
            difficulty,
            is_win: board.is_won() && self.slipped.is_none(),
        };
        let at = self.slipped.or(board.ended())?;
        (board.ending() != Some(Ending::Void)).then_some((score, at))
    }

    fn note_guess(&mut self, actor: Actor) {
        if !self.seat.board.is_won() {
            self.slipped.get_or_insert(actor.now);
        }
        self.note_opening(actor);
    }
}
