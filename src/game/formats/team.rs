//! One board that a whole channel shares.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::format::{Format, SeenBy, Traits};
use super::kind::Kind;
use crate::game::board::Board;
use crate::game::ids::ChannelId;
use crate::game::places::people::{Actor, Authority};
use crate::game::refusal::Refusal;
use crate::game::scores::score::Score;
use crate::game::seat::{Seat, Teammate};
use crate::locales::Language;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Team {
    seat: Seat,
    /// Forgotten once the game is over.
    channel: Option<ChannelId>,
    language: Language,
    #[serde(skip)]
    mates: Vec<Teammate>,
}

impl Team {
    pub(crate) const KIND: Kind = Kind::named("team");

    pub(crate) fn new(actor: Actor, board: Board) -> Self {
        let mut team = Self {
            seat: Seat::unopened(actor.request.into(), actor.player, board),
            channel: Some(actor.channel.id),
            language: actor.language,
            mates: Vec::new(),
        };
        team.note_opening(actor);
        team
    }

    /// `guesses` has a bit for each that the actor has just made.
    fn join(&mut self, actor: Actor, guesses: u64) {
        let earlier = self
            .mates
            .iter()
            .find(|mate| mate.player == actor.player)
            .map_or(0, |mate| mate.guesses);
        self.mates.retain(|mate| mate.player != actor.player);
        self.mates.push(Teammate {
            player: actor.player,
            guesses: earlier | guesses,
            opened: actor.request,
        });
    }
}

impl Format for Team {
    fn seat(&self) -> &Seat {
        &self.seat
    }

    fn seat_mut(&mut self) -> &mut Seat {
        &mut self.seat
    }

    fn traits(&self) -> Traits {
        Traits {
            seen_by: SeenBy::Sharers(self.language),
            is_communal: true,
            ..Traits::default()
        }
    }

    fn score(&self) -> Option<(Score, Timestamp)> {
        let board = &self.seat.board;
        let guesses = board.guesses().len() as u32;
        board
            .is_won()
            .then_some(Score::SharedWin { guesses })
            .zip(board.ended())
    }

    /// A chat has no moderator to end a game that its starter has left.
    fn check_may_be_ended_by(&self, actor: Actor) -> Result<(), Refusal> {
        let is_in_its_channel = self.channel == Some(actor.channel.id);
        let needs = if is_in_its_channel {
            Authority::ChannelModerator
        } else {
            Authority::Moderator
        };
        if self.seat.player == actor.player || actor.authority >= needs || actor.is_in_chat {
            Ok(())
        } else {
            Err(Refusal::NotTeamStarter)
        }
    }

    fn note_opening(&mut self, actor: Actor) {
        self.join(actor, 0);
    }

    fn note_guess(&mut self, actor: Actor) {
        let index = self.seat.board.guesses().len() - 1;
        self.join(actor, 1 << index);
    }

    fn settle(&mut self, _now: Timestamp) {
        if !self.seat.board.is_playing() {
            self.channel = None;
        }
    }

    fn channel(&self) -> Option<ChannelId> {
        self.channel
    }

    fn mates(&self) -> &[Teammate] {
        &self.mates
    }

    fn set_mates(&mut self, mates: Vec<Teammate>) {
        self.mates = mates;
    }
}
