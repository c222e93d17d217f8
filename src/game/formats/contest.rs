//! A place's contest: the same number of games for everyone. Each has secrets of their own, so none
//! can be leaked.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::format::{Format, SeenBy, Traits};
use super::kind::Kind;
use crate::game::board::{Board, Ending};
use crate::game::places::people::Actor;
use crate::game::refusal::Refusal;
use crate::game::rules::modes::Mode;
use crate::game::scores::points::LOSS_COST;
use crate::game::scores::score::Score;
use crate::game::scores::skill::Skill;
use crate::game::seat::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Contest {
    /// Counts from 1 in each place.
    pub(crate) number: u32,
    pub(crate) mode: Mode,
    pub(crate) games: u32,
    pub(crate) ends: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
pub(crate) enum Lasting {
    #[strum(serialize = "15m")]
    QuarterOfAnHour,
    #[strum(serialize = "1h")]
    Hour,
    #[strum(serialize = "1d")]
    Day,
    #[strum(serialize = "1w")]
    Week,
}

/// How far a player has got.
#[derive(Clone, Copy)]
pub(crate) enum Entry {
    /// With how many games they have had since their scores were reset. One that a moderator voided
    /// is not among them.
    Played(u32),
    /// They entered, and then deleted their data.
    Withdrawn,
}

impl Contest {
    pub(crate) const MOST_GAMES: u8 = 20;
    const USUAL_GAMES: u8 = 5;

    /// `last` is the place's latest.
    pub(crate) fn after(
        last: Option<Self>,
        lasting: Lasting,
        games: Option<u8>,
        mode: Mode,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        if last.is_some_and(|last| last.is_open(now)) {
            return Err(Refusal::ContestGoing);
        }
        let minutes = match lasting {
            Lasting::QuarterOfAnHour => 15,
            Lasting::Hour => 60,
            Lasting::Day => 24 * 60,
            Lasting::Week => 7 * 24 * 60,
        };
        let ends = now
            .saturating_add(SignedDuration::from_mins(minutes))
            .unwrap_or(Timestamp::MAX);
        Ok(Self {
            number: last.map_or(1, |last| last.number + 1),
            mode,
            games: games.unwrap_or(Self::USUAL_GAMES).into(),
            ends,
        })
    }

    pub(crate) fn is_open(self, now: Timestamp) -> bool {
        now < self.ends
    }

    pub(crate) fn next_game(
        self,
        actor: Actor,
        entry: Entry,
        board: Board,
    ) -> Result<ContestGame, Refusal> {
        match entry {
            _ if !self.is_open(actor.now) => Err(Refusal::ContestOver),
            Entry::Withdrawn => Err(Refusal::ContestEntryUsed),
            Entry::Played(games) if games >= self.games => Err(Refusal::ContestPlayedOut),
            Entry::Played(games) => Ok(ContestGame {
                seat: Seat {
                    due: Some(self.ends),
                    ..Seat::new(actor, board)
                },
                contest: self.number,
                round: games + 1,
                rounds: self.games,
            }),
        }
    }

    /// A player's guesses in all, from the `played` games that cost them this much.
    pub(crate) fn guesses_in_all(self, played: i64, cost: i64) -> i64 {
        cost + (i64::from(self.games) - played) * i64::from(LOSS_COST)
    }
}

/// One of a player's games. It is due when the contest ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ContestGame {
    pub(crate) seat: Seat,
    /// Its number.
    pub(crate) contest: u32,
    /// Counts from 1, to `rounds`.
    pub(crate) round: u32,
    pub(crate) rounds: u32,
}

impl ContestGame {
    pub(crate) const KIND: Kind = Kind::named("contest");

    /// A void game is played again.
    pub(crate) fn has_next(&self) -> bool {
        self.round < self.rounds || self.seat.board.ending() == Some(Ending::Void)
    }
}

impl Format for ContestGame {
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
            ..Traits::default()
        }
    }

    fn score(&self) -> Option<(Score, Timestamp)> {
        let board = &self.seat.board;
        let score = Score::Contest {
            number: self.contest,
            rounds: self.rounds,
            is_win: board.is_won(),
            cost: board.cost(),
            skill: if board.is_won() {
                board.verdicts.skill
            } else {
                Skill::UNSOLVED
            },
            was_guessed_in: !board.guesses().is_empty(),
        };
        board.is_played_out().then_some(score).zip(board.ended())
    }

    fn abandon(&mut self, now: Timestamp) {
        self.seat.cut_short(Ending::Lost, now);
    }

    fn contest(&self) -> Option<u32> {
        Some(self.contest)
    }
}
