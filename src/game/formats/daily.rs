//! One secret for a whole place each day, with one attempt for each player.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::format::{Format, SeenBy, Traits};
use super::kind::Kind;
use crate::game::board::{Board, Ending};
use crate::game::places::calendar::{Calendar, Day};
use crate::game::places::people::Actor;
use crate::game::rules::code::Code;
use crate::game::rules::modes::Mode;
use crate::game::scores::score::{DailyResult, Score};
use crate::game::seat::Seat;

/// It is due at the end of its day, but can still be finished afterwards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Daily {
    pub(crate) seat: Seat,
    pub(crate) day: Day,
    /// Its day ended before it did.
    pub(crate) is_late: bool,
}

impl Daily {
    pub(crate) const KIND: Kind = Kind::named("daily");

    pub(crate) fn new(actor: Actor, calendar: &Calendar, mode: Mode, secret: Code) -> Self {
        let mut seat = Seat::new(actor, Board::new(mode.rules(), secret, actor.now));
        seat.due = Some(calendar.next_daily(actor.now));
        Self {
            seat,
            day: calendar.daily(actor.now),
            is_late: false,
        }
    }

    /// Whether opening today's would give this one up while it can still keep a streak alive.
    pub(crate) fn is_worth_finishing(&self, calendar: &Calendar, now: Timestamp) -> bool {
        let today = calendar.daily(now);
        self.seat.board.is_playing()
            && self.day != today
            && self.day >= calendar.streak_reach(today)
    }

    /// Ends it, to make way for a later day's.
    pub(crate) fn superseded(&self, now: Timestamp) -> Self {
        let mut over = self.clone();
        over.seat.is_untold = false;
        over.seat.board.end(Ending::Lost, now);
        over
    }
}

impl Format for Daily {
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
            is_judged: true,
            could_spoil: true,
            outlives_deadline: true,
            ..Traits::default()
        }
    }

    fn score(&self) -> Option<(Score, Timestamp)> {
        let board = &self.seat.board;
        let result = match board.ending() {
            Some(Ending::Won) => DailyResult::Solved {
                guesses: board.guesses().len() as u32,
                skill: board.verdicts.skill,
                is_late: self.is_late,
            },
            Some(Ending::Lost) => DailyResult::Unsolved,
            Some(Ending::Void) => DailyResult::Void,
            None if self.is_late => DailyResult::Overdue,
            None => return None,
        };
        Some((
            Score::Daily(self.day, result),
            board.ended().unwrap_or(board.started()),
        ))
    }

    fn keeps_its_secret(&self, today: Day) -> bool {
        self.day >= today && self.seat.board.ending() == Some(Ending::Lost)
    }

    fn follow_calendar(&mut self, calendar: &Calendar, now: Timestamp) {
        self.is_late = calendar.daily(now) > self.day;
        let may_turn_late = self.seat.board.is_playing() && !self.is_late;
        self.seat.due = may_turn_late.then(|| calendar.next_daily(now));
    }

    fn day(&self) -> Option<Day> {
        Some(self.day)
    }
}
