//! Two players race to one secret on private boards. [`verdict`] says who wins.

use std::cmp::Ordering;

use jiff::{SignedDuration, Timestamp};

use crate::game::board::{Board, Ending};
use crate::game::ids::{GameId, PlayerId, RequestId};
use crate::game::score::DuelResult;

/// A duel as one of its players has it. [`Self::flipped`] is the other's.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Duel {
    /// The challenge's id, which is also that of the challenger's board.
    pub(crate) id: GameId,
    pub(crate) own: Side,
    /// `None` once they have deleted their data.
    pub(crate) rival: Option<Side>,
    pub(crate) stage: Stage,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Side {
    pub(crate) id: GameId,
    pub(crate) player: PlayerId,
    pub(crate) board: Board,
    /// `None` for a challenger who has not looked at their board.
    pub(crate) opened: Option<RequestId>,
    /// The duel is decided, and this player has yet to see that.
    pub(crate) untold: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Running,
    /// The result is `own`'s.
    Decided(DuelResult, Timestamp),
}

/// Who is shown a duel's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Everyone,
    Player,
}

/// The result for `own`, if there is one yet. Fewer guesses wins, and giving up forfeits.
fn verdict(own: &Board, rival: &Board, has_lapsed: bool) -> Option<DuelResult> {
    let (mine, theirs) = (own.guesses().len(), rival.guesses().len());
    Some(match (own.ending(), rival.ending()) {
        (Some(Ending::Lost), _) => DuelResult::Lost,
        (_, Some(Ending::Lost)) => DuelResult::Won,
        (Some(Ending::Won), Some(Ending::Won)) => match mine.cmp(&theirs) {
            Ordering::Less => DuelResult::Won,
            Ordering::Equal => DuelResult::Draw,
            Ordering::Greater => DuelResult::Lost,
        },
        _ if !has_lapsed => return None,
        (Some(Ending::Won), _) if theirs > 0 => DuelResult::Won,
        (_, Some(Ending::Won)) if mine > 0 => DuelResult::Lost,
        _ => DuelResult::Void,
    })
}

impl Duel {
    const TIME_ALLOWED: SignedDuration = SignedDuration::from_hours(24);

    pub(crate) fn result(&self) -> Option<DuelResult> {
        self.decided().map(|(result, _)| result)
    }

    pub(crate) fn decided(&self) -> Option<(DuelResult, Timestamp)> {
        match self.stage {
            Stage::Running => None,
            Stage::Decided(result, at) => Some((result, at)),
        }
    }

    pub(crate) fn winner(&self) -> Option<PlayerId> {
        match self.result()? {
            DuelResult::Won => Some(self.own.player),
            DuelResult::Lost => self.rival.as_ref().map(|rival| rival.player),
            DuelResult::Draw | DuelResult::Void => None,
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.stage == Stage::Running
    }

    pub(crate) fn flipped(&self) -> Option<Self> {
        let stage = self.decided().map_or(Stage::Running, |(result, at)| Stage::Decided(result.opposite(), at));
        Some(Self { id: self.id, own: self.rival.clone()?, rival: Some(self.own.clone()), stage })
    }

    /// The duel with its own player's side lost, even if they had finished.
    pub(super) fn forfeited(&self, now: Timestamp) -> Self {
        let mut lost = self.clone();
        lost.decide(DuelResult::Lost, now);
        lost
    }

    pub(crate) fn deadline(&self) -> Timestamp {
        self.own.board.started().saturating_add(Self::TIME_ALLOWED).unwrap_or(Timestamp::MAX)
    }

    /// Decides the duel if it can be. One that has lapsed is dated at its deadline, however late this is.
    pub(super) fn settle(&mut self, now: Timestamp) {
        let has_lapsed = now >= self.deadline();
        let result = match &self.rival {
            Some(rival) => verdict(&self.own.board, &rival.board, has_lapsed),
            None => Some(DuelResult::Void),
        };
        if let Some(result) = result {
            self.decide(result, now.min(self.deadline()));
        }
    }

    /// A moderator cannot escape a duel of their own: they forfeit it. Anyone else's is void.
    pub(super) fn reset(&mut self, moderator: PlayerId, now: Timestamp) {
        let own_side = self.sides().find(|side| side.player == moderator);
        if let Some(side) = own_side {
            side.board.end(Ending::Lost, now);
            let result = if self.own.player == moderator { DuelResult::Lost } else { DuelResult::Won };
            self.decide(result, now);
        } else {
            self.decide(DuelResult::Void, now);
            // The reset is announced, which is enough for a player with no more guesses to make.
            self.sides().filter(|side| side.board.is_won()).for_each(|side| side.untold = false);
        }
    }

    /// Notes that the player is shown how it ended. Returns who should see the result, if that is news.
    pub(super) fn tell(&mut self) -> Option<Audience> {
        let (result, decided) = self.decided().filter(|_| self.own.untold)?;
        let has_lapsed = decided >= self.deadline();
        self.own.untold = false;
        let rival = self.rival.as_mut().filter(|_| result != DuelResult::Void)?;
        if !rival.untold {
            // A forfeit was announced when it happened.
            let was_forfeited = [&self.own, rival].iter().any(|side| side.board.ending() == Some(Ending::Lost));
            return (!was_forfeited).then_some(Audience::Player);
        }
        // The announcement pings a rival who has just been waiting. One who may still guess must be told too.
        rival.untold = has_lapsed || !rival.board.is_played_out();
        Some(Audience::Everyone)
    }

    fn decide(&mut self, result: DuelResult, at: Timestamp) {
        if self.is_running() {
            self.stage = Stage::Decided(result, at);
            for side in self.sides() {
                side.board.end(Ending::Void, at);
                side.untold = true;
            }
        }
    }

    fn sides(&mut self) -> impl Iterator<Item = &mut Side> {
        [&mut self.own].into_iter().chain(&mut self.rival)
    }
}
