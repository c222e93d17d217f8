//! A game for two. [`Duel::verdict`] says who wins, in either [`Style`].

use std::cmp::Ordering;

use jiff::{SignedDuration, Timestamp};

use crate::game::board::{Board, Ending};
use crate::game::ids::{ChannelId, GameId, PlayerId, RequestId};
use crate::game::places::people::Actor;
use crate::game::places::server::Channel;
use crate::game::refusal::Refusal;
use crate::game::rules::code::Code;
use crate::game::rules::feedback::Clue;
use crate::game::scores::duel_result::DuelResult;
use crate::game::scores::rating::{Meetings, Rated, Rating};
use crate::game::scores::score::{Level, Score};
use crate::locales::Language;

/// A duel as one of its players has it. [`Self::flipped`] is the other's.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Duel {
    /// The challenge's id, which is also that of the challenger's board.
    pub(crate) id: GameId,
    pub(crate) own: Side,
    /// `None` once they have deleted their data.
    pub(crate) rival: Option<Side>,
    pub(crate) style: Style,
    pub(crate) stakes: Stakes,
    pub(crate) stage: Stage,
    /// Its challenge's.
    pub(crate) language: Language,
    /// Where two people take their turns, once that is known.
    pub(crate) channel: Option<Channel>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Side {
    pub(crate) id: GameId,
    pub(crate) player: PlayerId,
    /// Their guesses, and the secret that they are after. In turns, that is the other's.
    pub(crate) board: Board,
    /// `None` for a challenger who has not looked at their board, and in turns until they have chosen a secret.
    pub(crate) opened: Option<RequestId>,
    /// The duel is decided, and this player has yet to see that.
    pub(crate) untold: bool,
    /// They have gone on to another duel, so this one is out of their hand.
    pub(crate) has_left: bool,
    pub(crate) rated: Option<Rated>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Style {
    /// To one secret, on private boards.
    #[default]
    Race,
    /// Each at the other's secret, on one public board.
    Turns,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stakes {
    Ratings,
    /// It began before there were ratings.
    Record,
    /// The bot plays the challenger's side.
    Bot(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// With its deadline.
    Running(Timestamp),
    /// The result is `own`'s.
    Decided(DuelResult, Timestamp),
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

/// What hangs on a turn.
pub(crate) enum Urgency {
    Ordinary,
    /// The other has solved theirs, so only this guess can draw.
    LastChance,
    LastRound,
}

/// Why a duel for ratings did not move them.
pub(crate) enum Unrated {
    /// [`Meetings`] did not allow it.
    Limit,
    NoGuess,
}

/// Who is shown a race's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Everyone,
    Player,
}

impl Side {
    pub(in crate::game) fn new(id: GameId, player: PlayerId, board: Board) -> Self {
        Self { id, player, board, opened: None, untold: false, has_left: player == PlayerId::BOT, rated: None }
    }

    /// In turns.
    pub(crate) fn has_chosen(&self) -> bool {
        self.opened.is_some()
    }
}

impl Duel {
    /// For a whole race, or for one turn.
    pub(in crate::game) const TIME_ALLOWED: SignedDuration = SignedDuration::from_hours(24);
    pub(in crate::game) const TIME_TO_CHOOSE: SignedDuration = SignedDuration::from_hours(1);
    /// This many each without a solution is a draw.
    pub(crate) const MOST_TURNS: usize = 15;
    const AWAY_AFTER: SignedDuration = SignedDuration::from_mins(5);

    pub(crate) fn result(&self) -> Option<DuelResult> {
        self.decided().map(|(result, _)| result)
    }

    pub(crate) fn decided(&self) -> Option<(DuelResult, Timestamp)> {
        if let Stage::Decided(result, at) = self.stage { Some((result, at)) } else { None }
    }

    pub(crate) fn deadline(&self) -> Option<Timestamp> {
        if let Stage::Running(deadline) = self.stage { Some(deadline) } else { None }
    }

    pub(crate) fn winner(&self) -> Option<PlayerId> {
        match self.result()? {
            DuelResult::Won => Some(self.own.player),
            DuelResult::Lost => self.rival.as_ref().map(|rival| rival.player),
            DuelResult::Draw | DuelResult::Void => None,
        }
    }

    pub(crate) fn fate(&self, Side { player, board, .. }: &Side) -> Fate {
        let outruns = |other: &&Side| other.board.is_won() && other.board.guesses().len() <= board.guesses().len();
        match board.ending() {
            Some(Ending::Won) => Fate::Solved,
            Some(Ending::Lost) if board.guesses_left() == 0 => Fate::OutOfGuesses,
            Some(Ending::Lost) => Fate::GaveUp,
            _ if self.in_order().iter().any(outruns) => Fate::Outrun,
            _ if self.winner() == Some(*player) => Fate::Spared,
            _ => Fate::OutOfTime,
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.deadline().is_some()
    }

    pub(crate) fn level(&self) -> Option<Level> {
        if let Stakes::Bot(level) = self.stakes { Some(level) } else { None }
    }

    /// Whether it keeps its player from starting another. One against the bot is given up instead.
    pub(crate) fn is_binding(&self) -> bool {
        self.own.board.is_playing() && self.level().is_none()
    }

    pub(crate) fn flipped(&self) -> Option<Self> {
        let stage = self.decided().map_or(self.stage, |(result, at)| Stage::Decided(result.opposite(), at));
        Some(Self { own: self.rival.clone()?, rival: Some(self.own.clone()), stage, ..*self })
    }

    /// The accepter's side, and then the challenger's, which is the order of turns.
    pub(crate) fn in_order(&self) -> Vec<&Side> {
        let mut sides: Vec<_> = self.rival.iter().chain([&self.own]).collect();
        sides.sort_by_key(|side| side.id == self.id);
        sides
    }

    pub(crate) fn is_choosing(&self) -> bool {
        self.style == Style::Turns && self.is_running() && !self.in_order().iter().all(|side| side.has_chosen())
    }

    /// Whose turn it is, if it is anyone's.
    pub(crate) fn mover(&self) -> Option<&Side> {
        let is_under_way = self.style == Style::Turns && self.is_running() && !self.is_choosing();
        self.in_order().into_iter().min_by_key(|side| side.board.guesses().len()).filter(|_| is_under_way)
    }

    pub(crate) fn urgency(&self) -> Option<Urgency> {
        Some(match self.mover()?.board.guesses().len() + 1 {
            _ if self.in_order().iter().any(|side| side.board.is_won()) => Urgency::LastChance,
            Self::MOST_TURNS => Urgency::LastRound,
            _ => Urgency::Ordinary,
        })
    }

    /// Whether the other player's turn has come, or the end, since an earlier state.
    pub(crate) fn is_news_to_rival_since(&self, before: &Self) -> bool {
        let awaits_rival = |duel: &Self| duel.mover().is_some_and(|mover| mover.id != duel.own.id);
        awaits_rival(self) && !awaits_rival(before) || before.mover().is_some() && !self.is_running()
    }

    /// The other player, if they need a ping: they have been away, or do not know that it has begun or moved.
    pub(crate) fn absent_rival(&self, request: RequestId, has_moved: bool) -> Option<PlayerId> {
        let rival = self.rival.as_ref().filter(|_| self.level().is_none())?;
        let is_away = rival.opened.is_none_or(|seen| request.time().duration_since(seen.time()) >= Self::AWAY_AFTER);
        (is_away || has_moved).then_some(rival.player)
    }

    /// The duel with a move about to be made `here`, which is only where the rival will see it. `stand_in` gives the
    /// channel in which play goes on for the duel's own. With none, this one takes its place.
    pub(crate) fn played_in(
        &self,
        here: Channel,
        stand_in: impl Fn(Channel) -> Option<ChannelId>,
    ) -> Result<Self, Refusal> {
        if self.level().is_some() || self.channel.is_some_and(|own| own.id == here.id) {
            return Ok(self.clone());
        }
        match self.channel.and_then(stand_in) {
            Some(channel) if channel != here.id => Err(Refusal::TurnElsewhere(channel)),
            _ => Ok(Self { channel: Some(here), ..self.clone() }),
        }
    }

    /// The secret that its own player has hidden.
    pub(crate) fn own_secret(&self) -> Result<Code, Refusal> {
        let rival = self.rival.as_ref().ok_or(Refusal::RivalErased)?;
        (self.style == Style::Turns && self.own.has_chosen()).then(|| rival.board.secret()).ok_or(Refusal::NoSecretYet)
    }

    pub(crate) fn check_may_choose(&self) -> Result<(), Refusal> {
        if self.is_choosing() && !self.own.has_chosen() { Ok(()) } else { Err(Refusal::SecretChosen(self.own.id)) }
    }

    /// With no secret given, they keep the random one that the duel began with.
    pub(crate) fn with_secret(&self, actor: Actor, secret: Option<Code>) -> Result<Self, Refusal> {
        self.check_may_choose()?;
        let mut duel = self.clone();
        duel.own.opened = Some(actor.request);
        if let Some((rival, secret)) = duel.rival.as_mut().zip(secret) {
            rival.board = Board::new(rival.board.rules(), secret, rival.board.started());
        }
        duel.restart_clock(actor.now);
        Ok(duel)
    }

    /// If it is the bot's turn, the duel after its move. `choose` learns nothing of the secret but the clues.
    pub(crate) fn after_bots_move(
        &self,
        now: Timestamp,
        choose: impl FnOnce(Level, &[Clue]) -> Option<Code>,
    ) -> Option<Self> {
        let (bot, mut duel) = (self.mover().filter(|side| side.player == PlayerId::BOT)?, self.clone());
        duel.rival.as_mut()?.board.guess(choose(self.level()?, &bot.board.clues())?, now).ok()?;
        duel.settle(now);
        Some(duel)
    }

    /// The duel as its player leaves it for another.
    pub(crate) fn left(&self, now: Timestamp) -> Self {
        let mut left = if self.own.board.is_playing() { self.forfeited(now) } else { self.clone() };
        left.own.has_left = true;
        left
    }

    /// Whether its result may move the ratings, which [`Meetings`] has the last word on.
    pub(crate) fn may_be_rated(&self) -> bool {
        let Some(rival) = &self.rival else { return false };
        let [own, theirs] = [&self.own, rival].map(|side| !side.board.guesses().is_empty());
        // A racer who never guessed may not have seen the duel. One who did cannot escape by giving up early.
        let is_contested = match (self.style, self.result()) {
            (_, None | Some(DuelResult::Void)) => false,
            (Style::Turns, _) => own || theirs,
            (Style::Race, Some(DuelResult::Won)) => theirs,
            (Style::Race, Some(DuelResult::Lost)) => own,
            (Style::Race, Some(DuelResult::Draw)) => own && theirs,
        };
        self.stakes == Stakes::Ratings && is_contested
    }

    pub(crate) fn why_unrated(&self) -> Option<Unrated> {
        let is_unrated = self.stakes == Stakes::Ratings && self.own.rated.is_none() && self.rival.is_some();
        is_unrated.then(|| if self.may_be_rated() { Unrated::Limit } else { Unrated::NoGuess })
    }

    /// `ratings` are its own player's and the rival's, as they were before.
    pub(crate) fn rate(&mut self, ratings: [Rating; 2], meetings: &Meetings) {
        if let Some((result, rival)) = self.result().filter(|_| meetings.allow_a_rated_duel()).zip(self.rival.as_mut())
        {
            self.own.rated = Some(ratings[0].against(ratings[1], result, meetings.first));
            rival.rated = Some(ratings[1].against(ratings[0], result.opposite(), meetings.first));
        }
    }

    pub(super) fn score(&self) -> Option<(Score, Timestamp)> {
        let (result, at) = self.decided()?;
        Some((self.level().map_or(Score::Duel(result, self.own.rated), |level| Score::BotDuel(level, result)), at))
    }

    pub(super) fn check_turn(&self) -> Result<(), Refusal> {
        match self.mover() {
            _ if self.is_choosing() => Err(Refusal::StillChoosing { is_own: !self.own.has_chosen() }),
            Some(mover) if mover.id != self.own.id => Err(Refusal::NotYourTurn),
            _ => Ok(()),
        }
    }

    /// In turns, the next player has a day from now.
    pub(super) fn restart_clock(&mut self, now: Timestamp) {
        if self.mover().is_some() {
            self.stage = Stage::Running(now.saturating_add(Self::TIME_ALLOWED).unwrap_or(Timestamp::MAX));
        }
    }

    /// The duel with its own player's side lost, even if they had finished.
    pub(super) fn forfeited(&self, now: Timestamp) -> Self {
        let mut lost = self.clone();
        lost.own.board.end(Ending::Lost, now);
        lost.decide(DuelResult::Lost, now);
        lost
    }

    /// Decides the duel if it can be. One that has lapsed is dated at its deadline, however late this is.
    pub(super) fn settle(&mut self, now: Timestamp) {
        if let Some(deadline) = self.deadline()
            && let Some(result) = self.verdict(now >= deadline)
        {
            self.decide(result, now.min(deadline));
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

    /// Notes that the player is shown how it ended. Returns who should see a race's result, if that is news.
    pub(super) fn tell(&mut self, may_announce: bool) -> Option<Audience> {
        let result = self.result().filter(|_| self.own.untold)?;
        let has_lapsed = self.in_order().iter().any(|side| self.fate(side) == Fate::OutOfTime);
        self.own.untold = false;
        // In turns, the board is the result.
        let rival = self.rival.as_mut().filter(|_| result != DuelResult::Void && self.style == Style::Race)?;
        if !rival.untold {
            // A result that did not wait for the deadline was announced when it came.
            return has_lapsed.then_some(Audience::Player);
        }
        if !may_announce {
            return Some(Audience::Player);
        }
        // The announcement pings a rival who has just been waiting. One who may still guess must be told too.
        rival.untold = has_lapsed || !rival.board.is_played_out();
        Some(Audience::Everyone)
    }

    /// The result for `own`, as soon as it is certain. Fewer guesses wins, and giving up or idling loses.
    fn verdict(&self, has_lapsed: bool) -> Option<DuelResult> {
        let Some(rival) = &self.rival else { return Some(DuelResult::Void) };
        let (own, theirs) = (&self.own.board, &rival.board);
        // The fewest guesses in which a board is solved, or can still be.
        let at_best = |board: &Board| board.guesses().len() + usize::from(!board.is_won());
        Some(match (own.ending(), theirs.ending(), at_best(own).cmp(&at_best(theirs))) {
            (Some(Ending::Lost), ..) => DuelResult::Lost,
            (_, Some(Ending::Lost), _) | (Some(Ending::Won), _, Ordering::Less) => DuelResult::Won,
            (_, Some(Ending::Won), Ordering::Greater) => DuelResult::Lost,
            (Some(Ending::Won), Some(Ending::Won), Ordering::Equal) => DuelResult::Draw,
            _ if self.style == Style::Turns && at_best(own).min(at_best(theirs)) > Self::MOST_TURNS => DuelResult::Draw,
            _ if !has_lapsed => return None,
            _ if let Some(idler) = self.mover() => {
                if idler.id == rival.id {
                    DuelResult::Won
                } else {
                    DuelResult::Lost
                }
            }
            // A challenger who never looked may not even know of the duel.
            (Some(Ending::Won), ..) if rival.opened.is_some() => DuelResult::Won,
            (_, Some(Ending::Won), _) if self.own.opened.is_some() => DuelResult::Lost,
            _ => DuelResult::Void,
        })
    }

    /// Until both secrets are chosen, any end only calls it off.
    fn decide(&mut self, result: DuelResult, at: Timestamp) {
        if self.is_running() {
            let has_begun = !self.is_choosing();
            self.stage = Stage::Decided(if has_begun { result } else { DuelResult::Void }, at);
            for side in self.sides() {
                if !has_begun {
                    // Nobody has given it up, so nobody is shown a secret.
                    side.board = Board::new(side.board.rules(), side.board.secret(), side.board.started());
                }
                side.board.end(Ending::Void, at);
                side.untold = has_begun;
            }
        }
    }

    fn sides(&mut self) -> impl Iterator<Item = &mut Side> {
        [&mut self.own].into_iter().chain(&mut self.rival)
    }
}
