//! A duel in which each hides a secret, and they take turns at each other's on one board.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::duel::Duel;
use super::format::{Format, GivingUp, SeenBy, Traits};
use super::kind::Kind;
use crate::game::board::Board;
use crate::game::ids::{ChannelId, PlayerId};
use crate::game::places::people::Actor;
use crate::game::places::server::Channel;
use crate::game::refusal::Refusal;
use crate::game::rules::code::Code;
use crate::game::scores::result::GameResult;
use crate::game::scores::score::Score;
use crate::game::seat::Seat;

/// The accepter moves first. A seat is opened for the first time by choosing a secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Turns {
    pub(crate) duel: Duel,
    /// Where two people take their turns, once that is known.
    channel: Option<Channel>,
}

/// What hangs on a turn.
pub(crate) enum Urgency {
    Ordinary,
    /// The other has solved theirs, so only this guess can draw.
    LastChance,
    LastRound,
}

impl Turns {
    pub(crate) const KIND: Kind = Duel::KIND;
    /// This many each without a solution is a draw.
    pub(crate) const MOST: usize = 15;
    const TIME_TO_CHOOSE: SignedDuration = SignedDuration::from_hours(1);

    pub(in crate::game) fn new(mut duel: Duel, accepter: Actor) -> Self {
        duel.allow(Self::TIME_TO_CHOOSE, accepter.now);
        Self {
            channel: duel.level.is_none().then_some(accepter.channel),
            duel,
        }
    }

    pub(crate) fn has_chosen(seat: &Seat) -> bool {
        seat.opened.is_some()
    }

    pub(crate) fn is_choosing(&self) -> bool {
        self.duel.is_running() && !self.duel.in_order().into_iter().all(Self::has_chosen)
    }

    pub(crate) fn urgency(&self) -> Option<Urgency> {
        Some(match self.mover()?.board.guesses().len() + 1 {
            _ if self.duel.in_order().iter().any(|seat| seat.board.is_won()) => Urgency::LastChance,
            Self::MOST => Urgency::LastRound,
            _ => Urgency::Ordinary,
        })
    }

    /// The secret that its own player has hidden.
    pub(crate) fn own_secret(&self) -> Result<Code, Refusal> {
        let rival = self.duel.rival.as_ref().ok_or(Refusal::RivalErased)?;
        if Self::has_chosen(&self.duel.own) {
            Ok(rival.board.secret())
        } else {
            Err(Refusal::NoSecretYet)
        }
    }

    pub(crate) fn check_may_choose(&self) -> Result<(), Refusal> {
        let own = &self.duel.own;
        if self.is_choosing() && !Self::has_chosen(own) {
            Ok(())
        } else {
            Err(Refusal::SecretChosen(own.id))
        }
    }

    /// With no secret given, they keep the random one that the duel began with.
    pub(crate) fn choose(&mut self, actor: Actor, secret: Option<Code>) -> Result<(), Refusal> {
        self.check_may_choose()?;
        self.duel.own.opened = Some(actor.request);
        if let Some((rival, secret)) = self.duel.rival.as_mut().zip(secret) {
            rival.board = Board::new(rival.board.rules(), secret, rival.board.started());
        }
        self.restart_clock(actor.now);
        Ok(())
    }

    fn restart_clock(&mut self, now: Timestamp) {
        if self.mover().is_some() {
            self.duel.allow(Duel::TIME_ALLOWED, now);
        }
    }

    /// Until both secrets are chosen, any end is this. Nobody has given up, so nobody is shown a
    /// secret.
    fn call_off(&mut self, at: Timestamp) {
        for seat in self.duel.seats_mut() {
            seat.board = Board::new(
                seat.board.rules(),
                seat.board.secret(),
                seat.board.started(),
            );
        }
        self.duel.decide(GameResult::Void, at);
        self.duel
            .seats_mut()
            .for_each(|seat| seat.is_untold = false);
    }

    fn result(&self, has_lapsed: bool) -> Option<GameResult> {
        if let Some(result) = self.duel.result_on_the_boards() {
            return Some(result);
        }
        match self.mover() {
            Some(mover) if mover.board.guesses().len() >= Self::MOST => Some(GameResult::Draw),
            _ if !has_lapsed => None,
            Some(idler) if idler.id == self.duel.own.id => Some(GameResult::Lost),
            Some(_) => Some(GameResult::Won),
            None => Some(GameResult::Void),
        }
    }
}

impl Format for Turns {
    fn seat(&self) -> &Seat {
        &self.duel.own
    }

    fn seat_mut(&mut self) -> &mut Seat {
        &mut self.duel.own
    }

    fn traits(&self) -> Traits {
        let duel = &self.duel;
        Traits {
            seen_by: if duel.level.is_some() {
                SeenBy::Anyone
            } else {
                SeenBy::Sharers(duel.language)
            },
            is_competitive: true,
            could_spoil: duel.is_running(),
            giving_up: if self.is_choosing() {
                GivingUp::IsFree
            } else {
                GivingUp::IsFinal
            },
            ..Traits::default()
        }
    }

    fn score(&self) -> Option<(Score, Timestamp)> {
        self.duel.score()
    }

    fn check_turn(&self) -> Result<(), Refusal> {
        match self.mover() {
            _ if self.is_choosing() => Err(Refusal::StillChoosing {
                is_own: !Self::has_chosen(&self.duel.own),
            }),
            Some(mover) if mover.id != self.duel.own.id => Err(Refusal::NotYourTurn),
            _ => Ok(()),
        }
    }

    /// A move is made only where the rival will see it. If that is nowhere, this channel becomes
    /// the duel's.
    fn come_to(
        &mut self,
        here: Channel,
        stand_in: &dyn Fn(Channel) -> Option<ChannelId>,
    ) -> Result<(), Refusal> {
        if self.duel.level.is_some() || self.channel() == Some(here.id) {
            return Ok(());
        }
        if let Some(channel) = self
            .channel
            .and_then(stand_in)
            .filter(|&channel| channel != here.id)
        {
            return Err(Refusal::TurnElsewhere(channel));
        }
        self.channel = Some(here);
        Ok(())
    }

    fn note_opening(&mut self, actor: Actor) {
        if Self::has_chosen(&self.duel.own) {
            self.duel.own.opened = Some(actor.request);
        }
    }

    fn note_guess(&mut self, actor: Actor) {
        self.note_opening(actor);
        self.restart_clock(actor.now);
    }

    fn settle(&mut self, now: Timestamp) {
        let lapsed = self.duel.lapsed(now);
        let at = lapsed.unwrap_or(now);
        match self.result(lapsed.is_some()) {
            Some(_) if self.is_choosing() => self.call_off(at),
            Some(result) => self.duel.decide(result, at),
            None => {}
        }
    }

    fn reset(&mut self, moderator: PlayerId, now: Timestamp) {
        if self.is_choosing() {
            self.call_off(now);
        } else {
            self.duel.reset(moderator, now);
        }
    }

    fn abandon(&mut self, now: Timestamp) {
        if self.is_choosing() {
            self.call_off(now);
        } else {
            self.duel.forfeit(now);
        }
    }

    fn channel(&self) -> Option<ChannelId> {
        self.channel.map(|channel| channel.id)
    }

    fn duel(&self) -> Option<&Duel> {
        Some(&self.duel)
    }

    fn duel_mut(&mut self) -> Option<&mut Duel> {
        Some(&mut self.duel)
    }

    fn mover(&self) -> Option<&Seat> {
        if !self.duel.is_running() || self.is_choosing() {
            return None;
        }
        self.duel
            .in_order()
            .into_iter()
            .min_by_key(|seat| seat.board.guesses().len())
    }

    fn was_contested(&self) -> bool {
        self.duel
            .in_order()
            .iter()
            .any(|seat| !seat.board.guesses().is_empty())
    }
}
