//! How a duel is offered, accepted and called off.

use jiff::{SignedDuration, Timestamp};

use super::board::Board;
use super::formats::duel::Duel;
use super::formats::{Game, Race, Turns};
use super::hand::Hand;
use super::ids::{ChannelId, GameId, PlayerId};
use super::places::people::{Actor, Person};
use super::refusal::Refusal;
use super::rules::code::Code;
use super::rules::modes::Mode;
use super::rules::rule_set::Rules;
use super::scores::score::Level;
use super::seat::Seat;
use crate::locales::Language;

/// The formats that a duel can have, by their names.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Style {
    #[default]
    Race,
    Turns,
}

impl Style {
    /// `None` unless it is a duel.
    pub(crate) fn of(game: &Game) -> Option<Self> {
        <&str>::from(game).parse().ok()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Challenge {
    pub(crate) id: GameId,
    pub(crate) challenger: PlayerId,
    /// Nobody in particular, if anyone may accept.
    pub(crate) invited: Option<PlayerId>,
    pub(crate) mode: Mode,
    pub(crate) style: Style,
    pub(crate) language: Language,
    /// Where it was made, if that is known.
    pub(crate) channel: Option<ChannelId>,
    pub(crate) at: Timestamp,
}

/// What decides whether someone can be given a duel.
pub(crate) struct Duellist {
    pub(crate) person: Person,
    pub(crate) is_blocked: bool,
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
    pub(crate) fn propose(
        &self,
        actor: Actor,
        opponent: Option<&Self>,
        mode: Mode,
        style: Style,
    ) -> Result<Proposal, Refusal> {
        if self.is_duelling {
            return Err(Refusal::AlreadyDuelling);
        }
        if let Some(opponent) = opponent {
            if opponent.person.id == actor.player {
                return Err(Refusal::DuelWithSelf);
            } else if opponent.person.is_bot {
                return Err(Refusal::DuelWithOtherBot);
            } else if opponent.is_blocked {
                return Err(Refusal::RivalBlocked);
            } else if opponent.is_duelling {
                return Err(Refusal::OpponentDuelling(opponent.person.clone()));
            }
            let is_the_same = |theirs: &Challenge| {
                // Turns are played where they are agreed, which must be somewhere that both can
                // see.
                let is_in_sight = style == Style::Race || theirs.channel == Some(actor.channel.id);
                theirs.invited == Some(actor.player)
                    && (theirs.mode, theirs.style) == (mode, style)
                    && is_in_sight
            };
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
            style,
            language: actor.language,
            channel: Some(actor.channel.id),
            at: actor.now,
        }))
    }
}

impl Level {
    /// The bot's, if `/duel` with these options is against it.
    pub(crate) fn asked_for(
        opponent: Option<&Person>,
        style: Option<Style>,
        level: Option<Self>,
    ) -> Result<Option<Self>, Refusal> {
        let level = match opponent {
            Some(named) if named.id == PlayerId::BOT => level.or(Some(Self::Fair)),
            Some(_) if level.is_some() => return Err(Refusal::LevelWithPerson),
            _ => level,
        };
        if level.is_some() && style == Some(Style::Race) {
            Err(Refusal::RaceWithBot)
        } else {
            Ok(level)
        }
    }
}

impl Challenge {
    pub(crate) const TIME_BETWEEN_PINGS: SignedDuration = SignedDuration::from_mins(10);
    pub(crate) const LIFE: SignedDuration = SignedDuration::from_hours(1);

    pub(crate) fn deadline(&self) -> Timestamp {
        self.at.saturating_add(Self::LIFE).unwrap_or(Timestamp::MAX)
    }

    pub(crate) fn is_open(&self, now: Timestamp) -> bool {
        now.duration_since(self.at).abs() < Self::LIFE
    }

    /// `last` is when its challenger last pinged the same player.
    pub(crate) fn may_ping(&self, last: Option<Timestamp>) -> bool {
        last.is_none_or(|last| self.at.duration_since(last).abs() >= Self::TIME_BETWEEN_PINGS)
    }

    /// The duel, as the accepter has it. Starting one withdraws both players' challenges, so the
    /// challenger cannot be bound by another.
    pub(crate) fn accept(
        &self,
        actor: Actor,
        hand: &Hand,
        draw_secret: impl Fn(Rules) -> Code,
    ) -> Result<Game, Refusal> {
        if actor.player == self.challenger {
            return Err(Refusal::OwnChallenge);
        } else if self.invited.is_some_and(|invited| invited != actor.player) {
            return Err(Refusal::NotInvited);
        } else if hand.is_duelling() {
            return Err(Refusal::AlreadyDuelling);
        }
        let rules = self.mode.rules();
        let draw_board = || Board::new(rules, draw_secret(rules), actor.now);
        let accepter = Seat::unopened(actor.request.into(), actor.player, draw_board());
        let challengers_board = match self.style {
            Style::Race => accepter.board.clone(),
            Style::Turns => draw_board(),
        };
        let challenger = Seat::unopened(self.id, self.challenger, challengers_board);
        let duel = Duel::new(accepter, challenger, self.language);
        Ok(match self.style {
            Style::Race => Game::Race(Race::new(duel, actor)),
            Style::Turns => Game::Turns(Turns::new(duel, actor)),
        })
    }

    /// Turns, as if the bot had challenged and had its secret ready.
    pub(crate) fn from_bot(
        actor: Actor,
        mode: Mode,
        level: Level,
        hand: &Hand,
        draw_secret: impl Fn(Rules) -> Code,
    ) -> Result<Game, Refusal> {
        if hand.is_duelling() {
            return Err(Refusal::AlreadyDuelling);
        }
        let draw_board = || Board::new(mode.rules(), draw_secret(mode.rules()), actor.now);
        let player = Seat::unopened(actor.request.into(), actor.player, draw_board());
        // No request has a negative id.
        let mut bot = Seat::unopened(GameId(-actor.request.0), PlayerId::BOT, draw_board());
        bot.opened = Some(actor.request);
        let duel = Duel {
            level: Some(level),
            ..Duel::new(player, bot, actor.language)
        };
        Ok(Game::Turns(Turns::new(duel, actor)))
    }

    pub(crate) fn check_may_call_off(&self, player: PlayerId) -> Result<(), Refusal> {
        if player == self.challenger || Some(player) == self.invited {
            Ok(())
        } else {
            Err(Refusal::NotYourChallenge)
        }
    }
}
