//! What can be asked of a game in any format. The answers follow from its seat and its traits.

use jiff::{SignedDuration, Timestamp};

use super::board::Board;
use super::formats::Game;
use super::formats::duel::Duel;
use super::formats::format::{GivingUp, SeenBy};
use super::ids::{GameId, PlayerId, RequestId};
use super::places::calendar::Calendar;
use super::places::moderation::ModeratorAction;
use super::places::people::Actor;
use super::places::settings::Settings;
use super::refusal::Refusal;
use super::rules::code::Code;
use super::scores::result::GameResult;
use super::scores::score::Score;
use super::scores::skill::Skill;
use crate::locales::Language;

/// A rival who has not looked for this long is pinged when it is their turn.
const AWAY_AFTER: SignedDuration = SignedDuration::from_mins(5);

impl Game {
    pub(crate) fn id(&self) -> GameId {
        self.seat().id
    }

    pub(crate) fn board(&self) -> &Board {
        &self.seat().board
    }

    /// How many guesses have been made.
    pub(crate) fn position(&self) -> usize {
        self.board().guesses().len()
    }

    /// The one player whose board it is, unless it is a channel's.
    pub(crate) fn player(&self) -> Option<PlayerId> {
        (!self.traits().is_communal).then_some(self.seat().player)
    }

    /// The others whom its board names.
    pub(crate) fn company(&self) -> Vec<PlayerId> {
        let rival = self
            .duel()
            .and_then(|duel| duel.rival.as_ref())
            .map(|rival| rival.player);
        self.mates()
            .iter()
            .map(|mate| mate.player)
            .chain(rival)
            .collect()
    }

    /// The same game as its rival has it.
    pub(crate) fn counterpart(&self) -> Option<Self> {
        let flipped = self.duel()?.flipped()?;
        let mut theirs = self.clone();
        *theirs.duel_mut()? = flipped;
        Some(theirs)
    }

    /// A shared board is each player's own side to them.
    pub(crate) fn seen_by(self, player: PlayerId) -> Self {
        self.counterpart()
            .filter(|theirs| theirs.is_shared() && theirs.player() == Some(player))
            .unwrap_or(self)
    }

    /// Who made the guess at this index, unless they have deleted their data.
    pub(crate) fn guesser(&self, index: usize) -> Option<PlayerId> {
        let mate = self
            .mates()
            .iter()
            .find(|mate| mate.guesses >> index & 1 == 1);
        self.player().or(mate.map(|mate| mate.player))
    }

    pub(crate) fn guesses_by(&self, player: PlayerId) -> impl Iterator<Item = Code> {
        let guesses = self.board().guesses().iter().enumerate();
        guesses
            .filter(move |&(index, _)| self.guesser(index) == Some(player))
            .map(|(_, &code)| code)
    }

    /// Whether several people play on one message.
    pub(crate) fn is_shared(&self) -> bool {
        self.shared_language().is_some()
    }

    pub(crate) fn shared_language(&self) -> Option<Language> {
        match self.traits().seen_by {
            SeenBy::Sharers(language) => Some(language),
            SeenBy::Anyone | SeenBy::Player => None,
        }
    }

    pub(crate) fn is_shown_privately(&self, settings: &Settings) -> bool {
        match self.traits().seen_by {
            SeenBy::Anyone => settings.private,
            SeenBy::Player => true,
            SeenBy::Sharers(_) => false,
        }
    }

    /// A draft and notes belong to one player, so a shared board's keypad is a message apart.
    pub(crate) fn has_keys_on_board(&self) -> bool {
        !self.is_shared()
    }

    /// Whether anything can still happen in it.
    pub(crate) fn is_unsettled(&self) -> bool {
        self.duel()
            .map_or(self.board().is_playing(), Duel::is_running)
    }

    /// Whether it takes up its player's one place for a game of its kind.
    pub(crate) fn is_in_hand(&self) -> bool {
        let seat = self.seat();
        self.player().is_some() && !seat.has_left && (self.is_unsettled() || seat.is_untold)
    }

    /// Whether it can take a guess.
    pub(crate) fn is_live(&self, now: Timestamp) -> bool {
        let has_time =
            self.seat().due.is_none_or(|due| now < due) || self.traits().outlives_deadline;
        self.board().is_playing() && has_time
    }

    /// `None` unless it counts for something.
    pub(crate) fn result(&self) -> Option<GameResult> {
        let (score, _) = self.score()?;
        Some(score.result()).filter(|&result| result != GameResult::Void)
    }

    pub(crate) fn points(&self) -> u32 {
        match self.score() {
            Some((Score::Points { points, .. }, _)) => points,
            _ => 0,
        }
    }

    pub(crate) fn awaits_skill(&self) -> bool {
        let board = self.board();
        self.traits().is_judged && board.is_won() && board.verdicts.skill == Skill::Pending
    }

    /// Whether giving up counts against its player now, though it did not at an earlier position.
    pub(crate) fn has_come_to_count(&self, since: usize) -> bool {
        let is_past_the_start = since == 0 && self.position() > 0;
        is_past_the_start
            && self.board().is_playing()
            && self.traits().giving_up == GivingUp::CountsAsLoss
    }

    /// What goes on the moderators' record if this player gives it up.
    pub(crate) fn logged_on_giving_up(&self, player: PlayerId) -> Option<ModeratorAction> {
        (self.seat().player != player).then_some(ModeratorAction::EndTeamGame)
    }

    /// If it has a guide, the index of the first clue that rules this code out. The guide has
    /// nothing to say of the guess that a hint gave.
    pub(crate) fn clue_broken_by(&self, code: Code) -> Option<usize> {
        let broken = self.board().clue_broken_by(code);
        broken.filter(|_| self.traits().has_guide && self.board().advised() != Some(code))
    }

    /// How many of its guesses could not have been the secret, not counting those that a hint gave.
    pub(crate) fn clues_broken(&self) -> usize {
        let board = self.board();
        let clues = board.clues();
        let breaks_one = |&at: &usize| {
            let fits = |&clue| board.rules().fits(clues[at].guess, clue);
            !board.had_hint_at(at - board.given()) && !clues[..at].iter().all(fits)
        };
        (board.given()..clues.len()).filter(breaks_one).count()
    }

    /// On a shared board, the rival who needs a ping: the game has moved to another channel, or
    /// they have been away, and it has begun, come round to them or ended. A new game has no
    /// `before`.
    pub(crate) fn rival_to_call(
        &self,
        before: Option<&Self>,
        request: RequestId,
    ) -> Option<PlayerId> {
        let rival = self.duel()?.rival.as_ref().filter(|_| self.is_shared())?;
        let awaits_rival = |game: &Self| game.mover().is_some_and(|mover| mover.id == rival.id);
        let has_moved = before.is_some_and(|before| before.channel() != self.channel());
        let is_news = before.is_none_or(|before| {
            let has_ended = before.mover().is_some() && !self.is_unsettled();
            has_ended || awaits_rival(self) && !awaits_rival(before)
        });
        let is_away = rival
            .opened
            .is_none_or(|seen| request.time().duration_since(seen.time()) >= AWAY_AFTER);
        (has_moved || is_news && is_away).then_some(rival.player)
    }

    /// Whether it is over, with guesses, and was not just voided.
    pub(crate) fn has_play_to_review(&self) -> bool {
        let board = self.board();
        let was_decided = !board.is_playing() && self.result().is_some();
        let has_play = !board.guesses().is_empty() && !self.traits().has_solution;
        has_play && (board.is_played_out() || was_decided)
    }

    pub(crate) fn check_reviewable(
        &self,
        by: PlayerId,
        calendar: &Calendar,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        if self.traits().seen_by == SeenBy::Player && self.player() != Some(by) {
            Err(Refusal::ReviewIsPrivate)
        } else if self.keeps_its_secret(calendar, now) {
            Err(Refusal::ReviewMustWait)
        } else if self.board().mode().is_none() {
            Err(Refusal::ReviewOfPractice)
        } else if !self.has_play_to_review() {
            Err(Refusal::ReviewOfUnfinished)
        } else {
            Ok(())
        }
    }

    /// A review shows the secret, so not while others could still be after it.
    pub(crate) fn check_review_may_be_shared_by(&self, player: PlayerId) -> Result<(), Refusal> {
        let is_theirs = self.guesses_by(player).next().is_some();
        if is_theirs && !self.traits().could_spoil {
            Ok(())
        } else {
            Err(Refusal::ReviewStaysPrivate)
        }
    }

    pub(crate) fn check_explainable(
        &self,
        by: PlayerId,
        calendar: &Calendar,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        if !self.traits().has_solution {
            return self.check_reviewable(by, calendar, now);
        }
        self.check_playable_by(by)?;
        if self.board().is_played_out() {
            Ok(())
        } else {
            Err(Refusal::ReviewOfUnfinished)
        }
    }

    pub(crate) fn check_has_hints(&self) -> Result<(), Refusal> {
        if self.traits().has_hints {
            Ok(())
        } else {
            Err(Refusal::NoHints(self.kind()))
        }
    }

    pub(crate) fn check_playable_by(&self, player: PlayerId) -> Result<(), Refusal> {
        if self.player().is_none_or(|own| own == player) {
            Ok(())
        } else {
            Err(Refusal::NotYourBoard)
        }
    }

    pub(crate) fn check_may_guess(&self, actor: Actor) -> Result<(), Refusal> {
        self.check_live(actor)?;
        self.check_turn()
    }

    pub(crate) fn check_may_give_up(&self, actor: Actor) -> Result<(), Refusal> {
        self.check_live(actor)?;
        self.check_may_be_ended_by(actor)
    }

    fn check_live(&self, actor: Actor) -> Result<(), Refusal> {
        self.check_playable_by(actor.player)?;
        if self.is_live(actor.now) {
            Ok(())
        } else {
            Err(Refusal::GameOver)
        }
    }
}
