//! A code that one player hides for a day, and that anyone else may try once.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::format::{Format, SeenBy, Traits};
use super::kind::Kind;
use crate::game::board::{Board, Ending};
use crate::game::ids::{GameId, PlayerId};
use crate::game::places::calendar::Calendar;
use crate::game::places::people::Actor;
use crate::game::refusal::Refusal;
use crate::game::rules::code::Code;
use crate::game::rules::modes::Mode;
use crate::game::scores::score::Score;
use crate::game::seat::Seat;

/// It has no `Debug`, so that its secret cannot reach a log.
#[derive(Clone, Copy)]
pub(crate) struct HiddenCode {
    pub(crate) id: GameId,
    /// `None` once they have deleted their data.
    pub(crate) setter: Option<PlayerId>,
    pub(crate) mode: Mode,
    pub(crate) secret: Code,
    /// The guesses that its setter took in a solo game, on another secret.
    pub(crate) to_beat: Option<u32>,
    pub(crate) closes: Timestamp,
}

impl HiddenCode {
    /// For each player in a place.
    pub(crate) const MOST_OPEN: usize = 3;
    const LIFE: SignedDuration = SignedDuration::from_hours(24);

    pub(crate) fn new(setter: Actor, mode: Mode, secret: Code) -> Self {
        Self {
            id: setter.request.into(),
            setter: Some(setter.player),
            mode,
            secret,
            to_beat: None,
            closes: setter
                .now
                .saturating_add(Self::LIFE)
                .unwrap_or(Timestamp::MAX),
        }
    }

    pub(crate) fn is_open(&self, now: Timestamp) -> bool {
        now < self.closes
    }

    /// `None` while it is open.
    pub(crate) fn revealed(&self, now: Timestamp) -> Option<Code> {
        (!self.is_open(now)).then_some(self.secret)
    }

    pub(crate) fn attempt_by(&self, actor: Actor) -> Result<HiddenGame, Refusal> {
        if !self.is_open(actor.now) {
            return Err(Refusal::HiddenClosed(self.id));
        } else if self.setter == Some(actor.player) {
            return Err(Refusal::OwnHiddenCode(self.id));
        }
        let board = Board::new(self.mode.rules(), self.secret, actor.now);
        Ok(HiddenGame {
            seat: Seat {
                due: Some(self.closes),
                ..Seat::new(actor, board)
            },
            code: self.id,
            to_beat: self.to_beat,
            closes: self.closes,
        })
    }
}

/// One player's try. It is due when its code closes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HiddenGame {
    pub(crate) seat: Seat,
    pub(crate) code: GameId,
    pub(crate) to_beat: Option<u32>,
    /// When its code does.
    #[serde(with = "jiff::fmt::serde::timestamp::microsecond::required")]
    closes: Timestamp,
}

impl HiddenGame {
    pub(crate) const KIND: Kind = Kind::named("hidden");
}

impl Format for HiddenGame {
    fn seat(&self) -> &Seat {
        &self.seat
    }

    fn seat_mut(&mut self) -> &mut Seat {
        &mut self.seat
    }

    fn traits(&self) -> Traits {
        Traits {
            seen_by: SeenBy::Player,
            is_competitive: true,
            could_spoil: true,
            ..Traits::default()
        }
    }

    fn score(&self) -> Option<(Score, Timestamp)> {
        let board = &self.seat.board;
        let score = Score::Hidden {
            guesses: board.is_won().then_some(board.guesses().len() as u32),
        };
        board.is_played_out().then_some(score).zip(board.ended())
    }

    fn keeps_its_secret(&self, _: &Calendar, now: Timestamp) -> bool {
        now < self.closes && self.seat.board.is_played_out()
    }

    fn abandon(&mut self, now: Timestamp) {
        self.seat.cut_short(Ending::Lost, now);
    }

    /// That is none of its player's doing, so it is no loss.
    fn close_early(&mut self, now: Timestamp) {
        self.closes = now;
        self.seat.cut_short(Ending::Void, now);
    }

    fn source(&self) -> Option<i64> {
        Some(self.code.0)
    }
}
