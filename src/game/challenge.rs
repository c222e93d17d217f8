//! How a duel is offered, accepted and called off.

use jiff::{SignedDuration, Timestamp};

use super::board::Board;
use super::code::Code;
use super::ids::{GameId, PlayerId};
use super::kinds::{Duel, Side, Stage};
use super::people::{Actor, Person};
use super::refusal::Refusal;
use super::rules::{Mode, Rules};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Challenge {
    pub(crate) id: GameId,
    pub(crate) challenger: PlayerId,
    /// Nobody in particular, if anyone may accept.
    pub(crate) invited: Option<PlayerId>,
    pub(crate) mode: Mode,
    pub(crate) at: Timestamp,
}

/// What decides whether someone can be given a duel.
pub(crate) struct Duellist {
    pub(crate) person: Person,
    pub(crate) is_duelling: bool,
    /// Their own, if it is still open.
    pub(crate) challenge: Option<Challenge>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Proposal {
    New(Challenge),
    /// The opponent had already offered the same duel, as when both press Rematch.
    Agreed(Challenge),
}

impl Duellist {
    pub(crate) fn propose(&self, actor: Actor, opponent: Option<&Self>, mode: Mode) -> Result<Proposal, Refusal> {
        if self.is_duelling {
            return Err(Refusal::AlreadyDuelling);
        }
        if let Some(opponent) = opponent {
            if opponent.person.id == actor.player {
                return Err(Refusal::DuelWithSelf);
            } else if opponent.person.is_bot {
                return Err(Refusal::DuelWithBot);
            } else if opponent.is_duelling {
                return Err(Refusal::OpponentDuelling(opponent.person.clone()));
            }
            let is_the_same = |theirs: &Challenge| theirs.invited == Some(actor.player) && theirs.mode == mode;
            if let Some(theirs) = opponent.challenge.filter(is_the_same) {
                return Ok(Proposal::Agreed(theirs));
            }
        }
        if let Some(earlier) = self.challenge {
            return Err(Refusal::ChallengeWaiting(earlier.id));
        }
        let invited = opponent.map(|opponent| opponent.person.id);
        Ok(Proposal::New(Challenge {
            id: actor.request.into(),
            challenger: actor.player,
            invited,
            mode,
            at: actor.now,
        }))
    }
}

impl Challenge {
    pub(crate) const LIFE: SignedDuration = SignedDuration::from_hours(1);

    pub(crate) fn deadline(&self) -> Timestamp {
        self.at.saturating_add(Self::LIFE).unwrap_or(Timestamp::MAX)
    }

    pub(crate) fn is_open(&self, now: Timestamp) -> bool {
        now.duration_since(self.at).abs() < Self::LIFE
    }

    /// The duel, as the accepter has it. Starting one withdraws both players' challenges, so the
    /// challenger cannot be in another.
    pub(crate) fn accept(
        &self,
        actor: Actor,
        is_duelling: bool,
        draw_secret: impl FnOnce(Rules) -> Code,
    ) -> Result<Duel, Refusal> {
        if actor.player == self.challenger {
            return Err(Refusal::OwnChallenge);
        } else if self.invited.is_some_and(|invited| invited != actor.player) {
            return Err(Refusal::NotInvited);
        } else if is_duelling {
            return Err(Refusal::AlreadyDuelling);
        }
        let rules = Rules::standard(self.mode);
        let board = Board::new(rules, draw_secret(rules), actor.now);
        let side = |id, player, opened| Side { id, player, board: board.clone(), opened, untold: false };
        Ok(Duel {
            id: self.id,
            own: side(actor.request.into(), actor.player, Some(actor.request)),
            // Unopened, so that their next `/guess` stays with the game that they are looking at.
            rival: Some(side(self.id, self.challenger, None)),
            stage: Stage::Running,
        })
    }

    pub(crate) fn check_may_call_off(&self, player: PlayerId) -> Result<(), Refusal> {
        if player == self.challenger || Some(player) == self.invited { Ok(()) } else { Err(Refusal::NotYourChallenge) }
    }
}
