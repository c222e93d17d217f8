//! A duel to one secret, on two private boards, within a day.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::duel::{Audience, Duel, Fate};
use super::format::{Format, SeenBy, Traits};
use super::kind::Kind;
use crate::game::ids::PlayerId;
use crate::game::places::people::Actor;
use crate::game::scores::result::GameResult;
use crate::game::scores::score::Score;
use crate::game::seat::Seat;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Race {
    pub(crate) duel: Duel,
}

impl Race {
    pub(crate) const KIND: Kind = Duel::KIND;

    /// Only the accepter's seat is opened, so that the challenger's next `/guess` stays with the
    /// game that they are looking at.
    pub(in crate::game) fn new(mut duel: Duel, accepter: Actor) -> Self {
        duel.own.opened = Some(accepter.request);
        duel.allow(Duel::TIME_ALLOWED, accepter.now);
        Self { duel }
    }

    /// A finisher beats an idler, but a challenger who never looked may not even know of the duel.
    fn result_at_the_deadline(&self) -> GameResult {
        let beats = |one: &Seat, other: &Seat| one.board.is_won() && other.opened.is_some();
        match &self.duel.rival {
            Some(rival) if beats(&self.duel.own, rival) => GameResult::Won,
            Some(rival) if beats(rival, &self.duel.own) => GameResult::Lost,
            _ => GameResult::Void,
        }
    }
}

impl Format for Race {
    fn seat(&self) -> &Seat {
        &self.duel.own
    }

    fn seat_mut(&mut self) -> &mut Seat {
        &mut self.duel.own
    }

    fn traits(&self) -> Traits {
        Traits {
            seen_by: SeenBy::Player,
            is_competitive: true,
            could_spoil: self.duel.is_running(),
            ..Traits::default()
        }
    }

    fn score(&self) -> Option<(Score, Timestamp)> {
        self.duel.score()
    }

    fn settle(&mut self, now: Timestamp) {
        let lapsed = self.duel.lapsed(now);
        if let Some(result) = self.duel.result_on_the_boards() {
            self.duel.decide(result, lapsed.unwrap_or(now));
        } else if let Some(deadline) = lapsed {
            self.duel.decide(self.result_at_the_deadline(), deadline);
        }
    }

    fn reset(&mut self, moderator: PlayerId, now: Timestamp) {
        self.duel.reset(moderator, now);
    }

    fn abandon(&mut self, now: Timestamp) {
        self.duel.forfeit(now);
    }

    /// The first to hear of the result announces it.
    fn tell(&mut self, may_announce: bool) -> Option<Audience> {
        let duel = &mut self.duel;
        let result = duel.result().filter(|_| duel.own.is_untold)?;
        let has_lapsed = duel
            .in_order()
            .iter()
            .any(|seat| duel.fate(seat) == Fate::OutOfTime);
        duel.own.is_untold = false;
        let rival = duel.rival.as_mut().filter(|_| result != GameResult::Void)?;
        if !rival.is_untold {
            // A result that did not wait for the deadline was announced when it came.
            return has_lapsed.then_some(Audience::Player);
        }
        if !may_announce {
            return Some(Audience::Player);
        }
        // The announcement pings a rival who has just been waiting. One who may still guess must be
        // told too.
        rival.is_untold = has_lapsed || !rival.board.is_played_out();
        Some(Audience::Everyone)
    }

    fn duel(&self) -> Option<&Duel> {
        Some(&self.duel)
    }

    fn duel_mut(&mut self) -> Option<&mut Duel> {
        Some(&mut self.duel)
    }

    /// A loser who never guessed may not have seen the duel. One who did cannot escape by giving up
    /// early.
    fn was_contested(&self) -> bool {
        let winner = self.duel.winner();
        self.duel
            .in_order()
            .iter()
            .all(|seat| Some(seat.player) == winner || !seat.board.guesses().is_empty())
    }
}
