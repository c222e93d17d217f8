//! One secret for a whole place each day, with one attempt for each player.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::format::{Format, SeenBy, Traits};
use super::kind::Kind;
use crate::game::board::{Board, Ending, is_default};
use crate::game::places::calendar::{Calendar, Day};
use crate::game::places::people::Actor;
use crate::game::rules::code::Code;
use crate::game::rules::modes::Mode;
use crate::game::scores::score::{DailyResult, Score};
use crate::game::seat::Seat;

/// One day's, for a whole place. It has no `Debug`, so that its secret cannot reach a log.
#[derive(Clone, Copy)]
pub(crate) struct DailyCode {
    pub(crate) day: Day,
    /// Counts the days on which someone opened a daily there.
    pub(crate) number: u32,
    pub(crate) mode: Mode,
    pub(crate) secret: Code,
    /// The guesses that the best strategy takes to find it. Versions before 0.3 stored none.
    pub(crate) par: Option<u32>,
}

/// It is due at the end of its day, but can still be finished afterwards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Daily {
    pub(crate) seat: Seat,
    pub(crate) day: Day,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) number: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    par: Option<u32>,
    /// Its day ended before it did.
    pub(crate) is_late: bool,
    /// It was solved before version 0.3, and so earns no freeze.
    #[serde(default, skip_serializing_if = "is_default")]
    predates_freezes: bool,
}

impl Daily {
    pub(crate) const KIND: Kind = Kind::named("daily");

    pub(crate) fn new(actor: Actor, calendar: &Calendar, code: DailyCode) -> Self {
        let mut seat = Seat::new(actor, Board::new(code.mode.rules(), code.secret, actor.now));
        seat.due = Some(calendar.next_daily(actor.now));
        Self {
            seat,
            day: code.day,
            number: code.number,
            par: code.par,
            is_late: false,
            predates_freezes: false,
        }
    }

    /// Par narrows the secret down, so it is shown only with the secret.
    pub(crate) fn par(&self, calendar: &Calendar, now: Timestamp) -> Option<u32> {
        let shows_secret = self.seat.board.is_played_out() && !self.keeps_its_secret(calendar, now);
        self.par.filter(|_| shows_secret)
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
                predates_freezes: self.predates_freezes,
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

    fn keeps_its_secret(&self, calendar: &Calendar, now: Timestamp) -> bool {
        self.day >= calendar.daily(now) && self.seat.board.ending() == Some(Ending::Lost)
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
