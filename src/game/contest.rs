//! A place's contest: the same number of games for everyone, each with secrets of their own.

use jiff::{SignedDuration, Timestamp};

use super::board::Board;
use super::formats::ContestGame;
use super::places::people::Actor;
use super::refusal::Refusal;
use super::rules::modes::Mode;
use super::scores::points::LOSS_COST;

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
    /// With how many games they have had since their scores were reset. One that a moderator voided is not among them.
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
        let ends = now.saturating_add(SignedDuration::from_mins(minutes)).unwrap_or(Timestamp::MAX);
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

    pub(crate) fn next_game(self, actor: Actor, entry: Entry, board: Board) -> Result<ContestGame, Refusal> {
        match entry {
            _ if !self.is_open(actor.now) => Err(Refusal::ContestOver),
            Entry::Withdrawn => Err(Refusal::ContestEntryUsed),
            Entry::Played(games) if games >= self.games => Err(Refusal::ContestPlayedOut),
            Entry::Played(games) => Ok(ContestGame {
                id: actor.request.into(),
                player: actor.player,
                contest: self.number,
                round: games + 1,
                rounds: self.games,
                ends: Some(self.ends),
                board,
                opened: Some(actor.request),
                untold: false,
            }),
        }
    }

    /// A player's guesses in all, from the `played` games that cost them this much.
    pub(crate) fn guesses_in_all(self, played: i64, cost: i64) -> i64 {
        cost + (i64::from(self.games) - played) * i64::from(LOSS_COST)
    }
}
