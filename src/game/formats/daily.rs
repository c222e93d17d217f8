//! One secret for a whole place each day, with one attempt for each player.

use jiff::Timestamp;

use crate::game::board::{Board, Ending};
use crate::game::ids::{GameId, PlayerId, RequestId};
use crate::game::places::calendar::{Calendar, Day};
use crate::game::places::people::Actor;
use crate::game::rules::code::Code;
use crate::game::rules::modes::Mode;
use crate::game::rules::rule_set::Rules;
use crate::game::scores::score::{DailyResult, Score};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Daily {
    pub(crate) id: GameId,
    pub(crate) player: PlayerId,
    pub(crate) day: Day,
    pub(crate) board: Board,
    pub(crate) opened: Option<RequestId>,
    /// It was voided, and its player has yet to see that.
    pub(crate) untold: bool,
    /// Its day ended before it did.
    pub(crate) is_late: bool,
    /// The end of its day, while that has yet to find it unfinished.
    pub(crate) turns_late: Option<Timestamp>,
}

impl Daily {
    pub(crate) const RULES: Rules = Mode::USUAL.rules();

    pub(crate) fn new(actor: Actor, calendar: &Calendar, secret: Code) -> Self {
        let board = Board::new(Self::RULES, secret, actor.now);
        Self {
            id: actor.request.into(),
            player: actor.player,
            day: calendar.daily(actor.now),
            board,
            opened: Some(actor.request),
            untold: false,
            is_late: false,
            turns_late: Some(calendar.next_daily(actor.now)),
        }
    }

    /// Whether opening today's would give this one up while it can still keep a streak alive.
    pub(crate) fn is_worth_finishing(&self, calendar: &Calendar, now: Timestamp) -> bool {
        let today = calendar.daily(now);
        self.board.is_playing() && self.day != today && self.day >= calendar.streak_reach(today)
    }

    /// For one that is in play, or has just ended.
    pub(crate) fn note_lateness(&mut self, calendar: &Calendar, now: Timestamp) {
        self.is_late = calendar.daily(now) > self.day;
        self.turns_late = (self.board.is_playing() && !self.is_late).then(|| calendar.next_daily(now));
    }

    /// For one that ended before lateness was noted, by the zone as it is now.
    pub(crate) fn seems_late(&self, calendar: &Calendar) -> bool {
        self.board.ended().is_some_and(|ended| calendar.day(ended) > self.day)
    }

    /// Ends it, to make way for a later day's.
    pub(crate) fn superseded(&self, now: Timestamp) -> Self {
        let mut over = Self { untold: false, ..self.clone() };
        over.board.end(Ending::Lost, now);
        over
    }

    pub(super) fn void(&mut self, now: Timestamp) {
        self.board.end(Ending::Void, now);
        self.untold = true;
    }

    pub(super) fn score(&self) -> Option<Score> {
        let result = match self.board.ending()? {
            Ending::Won => DailyResult::Solved {
                guesses: self.board.guesses().len() as u32,
                skill: self.board.verdicts.skill,
                is_late: self.is_late,
            },
            Ending::Lost => DailyResult::Unsolved,
            Ending::Void => DailyResult::Void,
        };
        Some(Score::Daily(self.day, result))
    }
}
