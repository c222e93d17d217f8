//! What a race and a game of turns have in common: two seats, a result, and ratings.

use std::cmp::Ordering;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::kind::Kind;
use crate::game::board::{Board, Ending};
use crate::game::ids::{GameId, PlayerId};
use crate::game::scores::rating::{Meetings, Rating};
use crate::game::scores::result::GameResult;
use crate::game::scores::score::{Level, Score};
use crate::game::seat::Seat;
use crate::locales::Language;

/// A duel as one of its players has it. Each player's is a row of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Duel {
    /// The challenge's id, which is also that of the challenger's seat.
    pub(crate) id: GameId,
    /// Its board has their guesses, and the secret that they are after.
    pub(crate) own: Seat,
    /// `None` once they have deleted their data.
    #[serde(skip)]
    pub(crate) rival: Option<Seat>,
    /// Set if the bot is the challenger.
    pub(crate) level: Option<Level>,
    /// Its challenge's.
    pub(crate) language: Language,
    pub(crate) decision: Option<Decision>,
    pub(crate) unrated: Option<Unrated>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Decision {
    /// For `own`.
    pub(crate) result: GameResult,
    #[serde(with = "jiff::fmt::serde::timestamp::microsecond::required")]
    pub(crate) at: Timestamp,
}

/// How one side of a decided duel ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Solved,
    GaveUp,
    OutOfGuesses,
    /// They had made as many guesses as solved the other's.
    Outrun,
    /// They won without having to finish.
    Spared,
    OutOfTime,
}

/// Why a duel between people did not move their ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Unrated {
    /// [`Meetings`] did not allow it.
    Limit,
    NoGuess,
}

/// Who is shown a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Everyone,
    Player,
}

impl Duel {
    pub(crate) const KIND: Kind = Kind::named("duel");
    /// For a whole race, or for one turn.
    pub(super) const TIME_ALLOWED: SignedDuration = SignedDuration::from_hours(24);

    /// As the accepter has it.
    pub(in crate::game) fn new(accepter: Seat, challenger: Seat, language: Language) -> Self {
        Self {
            id: challenger.id,
            own: accepter,
            rival: Some(challenger),
            level: None,
            language,
            decision: None,
            unrated: None,
        }
    }

    pub(crate) fn result(&self) -> Option<GameResult> {
        self.decision.map(|decision| decision.result)
    }

    pub(crate) fn is_running(&self) -> bool {
        self.decision.is_none()
    }

    pub(crate) fn deadline(&self) -> Option<Timestamp> {
        self.own.due
    }

    pub(crate) fn winner(&self) -> Option<PlayerId> {
        match self.result()? {
            GameResult::Won => Some(self.own.player),
            GameResult::Lost => self.rival.as_ref().map(|rival| rival.player),
            GameResult::Draw | GameResult::Void => None,
        }
    }

    pub(crate) fn fate(&self, Seat { player, board, .. }: &Seat) -> Fate {
        let outruns = |other: &&Seat| {
            other.board.is_won() && other.board.guesses().len() <= board.guesses().len()
        };
        match board.ending() {
            Some(Ending::Won) => Fate::Solved,
            Some(Ending::Lost) if board.guesses_left() == 0 => Fate::OutOfGuesses,
            Some(Ending::Lost) => Fate::GaveUp,
            _ if self.in_order().iter().any(outruns) => Fate::Outrun,
            _ if self.winner() == Some(*player) => Fate::Spared,
            _ => Fate::OutOfTime,
        }
    }

    /// Whether it keeps its player from starting another. One against the bot is given up instead.
    pub(crate) fn is_binding(&self) -> bool {
        self.own.board.is_playing() && self.level.is_none()
    }

    /// The same duel as the rival has it.
    pub(crate) fn flipped(&self) -> Option<Self> {
        Some(Self {
            own: self.rival.clone()?,
            rival: Some(self.own.clone()),
            decision: self.decision.map(|it| Decision {
                result: it.result.opposite(),
                ..it
            }),
            ..*self
        })
    }

    /// The accepter's seat, and then the challenger's.
    pub(crate) fn in_order(&self) -> Vec<&Seat> {
        let mut seats: Vec<_> = self.rival.iter().chain([&self.own]).collect();
        seats.sort_by_key(|seat| seat.id == self.id);
        seats
    }

    /// Both players, and when it was decided, if two people brought it to a result.
    pub(crate) fn to_rate(&self) -> Option<([PlayerId; 2], Timestamp)> {
        let decision = self
            .decision
            .filter(|it| it.result != GameResult::Void && self.level.is_none())?;
        Some(([self.own.player, self.rival.as_ref()?.player], decision.at))
    }

    /// `ratings` are its own player's and the rival's, as they were before.
    pub(crate) fn rate(&mut self, [own, theirs]: [Rating; 2], meetings: &Meetings) {
        if !meetings.allow_a_rated_duel() {
            self.unrated = Some(Unrated::Limit);
        } else if let Some((result, rival)) = self.result().zip(self.rival.as_mut()) {
            self.own.rated = Some(own.against(theirs, result, meetings.first));
            rival.rated = Some(theirs.against(own, result.opposite(), meetings.first));
        }
    }

    pub(super) fn score(&self) -> Option<(Score, Timestamp)> {
        let Decision { result, at } = self.decision?;
        let score = match self.level {
            Some(level) => Score::BotDuel(level, result),
            None => Score::Duel(result, self.own.rated),
        };
        Some((score, at))
    }

    pub(super) fn allow(&mut self, time: SignedDuration, now: Timestamp) {
        let deadline = now.saturating_add(time).unwrap_or(Timestamp::MAX);
        self.seats_mut().for_each(|seat| seat.due = Some(deadline));
    }

    /// The deadline, if it has passed. A duel that lapses is dated then, however late that is
    /// noticed.
    pub(super) fn lapsed(&self, now: Timestamp) -> Option<Timestamp> {
        self.deadline().filter(|&deadline| now >= deadline)
    }

    /// The result for `own`, as soon as the boards make it certain. Fewer guesses wins, and giving
    /// up loses.
    pub(super) fn result_on_the_boards(&self) -> Option<GameResult> {
        let Some(rival) = &self.rival else {
            return Some(GameResult::Void);
        };
        // The fewest guesses in which a board is solved, or can still be.
        let at_best = |board: &Board| board.guesses().len() + usize::from(!board.is_won());
        let comparison = at_best(&self.own.board).cmp(&at_best(&rival.board));
        match (self.own.board.ending(), rival.board.ending(), comparison) {
            (Some(Ending::Lost), _, _) => Some(GameResult::Lost),
            (_, Some(Ending::Lost), _) => Some(GameResult::Won),
            (Some(Ending::Won), _, Ordering::Less) => Some(GameResult::Won),
            (_, Some(Ending::Won), Ordering::Greater) => Some(GameResult::Lost),
            (Some(Ending::Won), Some(Ending::Won), Ordering::Equal) => Some(GameResult::Draw),
            _ => None,
        }
    }

    /// Its own player loses, even if they had finished.
    pub(super) fn forfeit(&mut self, now: Timestamp) {
        self.own.board.end(Ending::Lost, now);
        self.decide(GameResult::Lost, now);
    }

    /// A moderator cannot escape a duel of their own: they forfeit it. Anyone else's is void.
    pub(super) fn reset(&mut self, moderator: PlayerId, now: Timestamp) {
        if self.own.player == moderator {
            self.forfeit(now);
        } else if let Some(rival) = self
            .rival
            .as_mut()
            .filter(|rival| rival.player == moderator)
        {
            rival.board.end(Ending::Lost, now);
            self.decide(GameResult::Won, now);
        } else {
            self.decide(GameResult::Void, now);
            // The reset is announced, which is enough for a player with no more guesses to make.
            self.seats_mut()
                .filter(|seat| seat.board.is_won())
                .for_each(|seat| seat.is_untold = false);
        }
    }

    /// A duel that has been decided keeps its result.
    pub(super) fn decide(&mut self, result: GameResult, at: Timestamp) {
        if self.is_running() {
            self.decision = Some(Decision { result, at });
            for seat in self.seats_mut() {
                seat.board.end(Ending::Void, at);
                seat.due = None;
                seat.is_untold = true;
            }
        }
    }

    pub(super) fn seats_mut(&mut self) -> impl Iterator<Item = &mut Seat> {
        [&mut self.own].into_iter().chain(&mut self.rival)
    }
}
