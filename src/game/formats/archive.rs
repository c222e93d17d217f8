//! A past daily, played for practice. It counts for nothing.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::daily::DailyCode;
use super::format::{Format, GivingUp, SeenBy, Traits};
use super::kind::Kind;
use crate::game::board::Board;
use crate::game::places::calendar::Day;
use crate::game::places::people::Actor;
use crate::game::scores::score::Score;
use crate::game::seat::Seat;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PastDaily {
    pub(crate) seat: Seat,
    pub(crate) day: Day,
    pub(crate) number: u32,
    pub(crate) par: Option<u32>,
}

impl PastDaily {
    pub(crate) const KIND: Kind = Kind::named("archive");

    pub(crate) fn new(actor: Actor, code: DailyCode) -> Self {
        Self {
            seat: Seat::new(actor, Board::new(code.mode.rules(), code.secret, actor.now)),
            day: code.day,
            number: code.number,
            par: code.par,
        }
    }
}

impl Format for PastDaily {
    fn seat(&self) -> &Seat {
        &self.seat
    }

    fn seat_mut(&mut self) -> &mut Seat {
        &mut self.seat
    }

    /// Someone may still be finishing that day's daily, to keep their streak.
    fn traits(&self) -> Traits {
        Traits {
            seen_by: SeenBy::Player,
            could_spoil: true,
            giving_up: GivingUp::IsFree,
            ..Traits::default()
        }
    }

    fn score(&self) -> Option<(Score, Timestamp)> {
        None
    }

    fn source(&self) -> Option<i64> {
        Some(self.number.into())
    }
}
