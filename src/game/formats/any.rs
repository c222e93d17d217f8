//! What can be asked of a game of any kind. Every `match` here names each kind, so that the compiler
//! points to the decisions that a new one needs.

use jiff::Timestamp;

use super::contest_game::ContestGame;
use super::daily::Daily;
use super::duel::{Duel, Style};
use super::solo::Solo;
use super::team::Team;
use crate::game::board::{Board, Ending};
use crate::game::ids::{GameId, PlayerId, RequestId};
use crate::game::places::calendar::Day;
use crate::game::places::moderation::ModeratorAction;
use crate::game::places::people::Actor;
use crate::game::places::settings::Settings;
use crate::game::refusal::Refusal;
use crate::game::rules::code::Code;
use crate::game::scores::duel_result::DuelResult;
use crate::game::scores::ranking::Standing;
use crate::game::scores::score::{Kind, Score};
use crate::locales::Language;

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "a request holds only a few, and boxing would hide a duel from patterns")]
pub(crate) enum Game {
    Solo(Solo),
    Daily(Daily),
    Duel(Duel),
    Contest(ContestGame),
    Team(Team),
}

/// How strong a game's claim to a player's next `/guess` is, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::game) enum Attention {
    Bystander,
    Unopened,
    Opened(RequestId),
}

impl Game {
    pub(crate) fn kind(&self) -> Kind {
        match self {
            Self::Solo(_) => Kind::Solo,
            Self::Daily(_) => Kind::Daily,
            Self::Duel(_) => Kind::Duel,
            Self::Contest(_) => Kind::Contest,
            Self::Team(_) => Kind::Team,
        }
    }

    pub(crate) fn id(&self) -> GameId {
        match self {
            Self::Solo(Solo { id, .. })
            | Self::Daily(Daily { id, .. })
            | Self::Contest(ContestGame { id, .. })
            | Self::Team(Team { id, .. }) => *id,
            Self::Duel(duel) => duel.own.id,
        }
    }

    pub(crate) fn board(&self) -> &Board {
        match self {
            Self::Solo(Solo { board, .. })
            | Self::Daily(Daily { board, .. })
            | Self::Contest(ContestGame { board, .. })
            | Self::Team(Team { board, .. }) => board,
            Self::Duel(duel) => &duel.own.board,
        }
    }

    /// How many guesses have been made.
    pub(crate) fn position(&self) -> usize {
        self.board().guesses().len()
    }

    /// The one player whose board it is, unless it is shared.
    pub(crate) fn player(&self) -> Option<PlayerId> {
        match self {
            Self::Solo(Solo { player, .. })
            | Self::Daily(Daily { player, .. })
            | Self::Contest(ContestGame { player, .. }) => Some(*player),
            Self::Duel(duel) => Some(duel.own.player),
            Self::Team(_) => None,
        }
    }

    /// The others whom its board names.
    pub(crate) fn company(&self) -> Vec<PlayerId> {
        match self {
            Self::Solo(_) | Self::Daily(_) | Self::Contest(_) => Vec::new(),
            Self::Duel(duel) => duel.rival.iter().map(|rival| rival.player).collect(),
            Self::Team(team) => team.mates.iter().map(|mate| mate.player).collect(),
        }
    }

    /// The same game as its other player has it, if they have a board of their own.
    pub(crate) fn counterpart(&self) -> Option<Self> {
        match self {
            Self::Duel(duel) => duel.flipped().map(Self::Duel),
            Self::Solo(_) | Self::Daily(_) | Self::Contest(_) | Self::Team(_) => None,
        }
    }

    pub(crate) fn in_turns(&self) -> Option<&Duel> {
        if let Self::Duel(duel @ Duel { style: Style::Turns, .. }) = self { Some(duel) } else { None }
    }

    /// Whether its secrets are still being chosen.
    pub(crate) fn is_being_set_up(&self) -> bool {
        self.in_turns().is_some_and(Duel::is_choosing)
    }

    /// Whether several people play on one message.
    pub(crate) fn is_shared(&self) -> bool {
        self.player().is_none() || self.in_turns().is_some_and(|duel| duel.level().is_none())
    }

    /// The one that a shared board began in, and keeps whoever moves.
    pub(crate) fn shared_language(&self) -> Option<Language> {
        match self {
            Self::Team(team) => Some(team.language),
            Self::Duel(duel) => self.is_shared().then_some(duel.language),
            Self::Solo(_) | Self::Daily(_) | Self::Contest(_) => None,
        }
    }

    /// A shared board is each player's own side to them.
    pub(crate) fn seen_by(self, player: PlayerId) -> Self {
        self.counterpart().filter(|theirs| theirs.is_shared() && theirs.player() == Some(player)).unwrap_or(self)
    }

    /// Whether only its player may ever see it.
    pub(crate) fn is_private(&self) -> bool {
        match self {
            Self::Solo(solo) => solo.private,
            Self::Daily(_) | Self::Contest(_) => true,
            Self::Duel(duel) => duel.style == Style::Race,
            Self::Team(_) => false,
        }
    }

    pub(crate) fn is_shown_privately(&self, settings: &Settings) -> bool {
        self.is_private() || settings.private && !self.is_shared()
    }

    /// Whether its codes could spoil someone else's game. A daily can be finished after its day.
    pub(crate) fn could_spoil(&self) -> bool {
        match self {
            Self::Daily(_) => true,
            Self::Duel(duel) => duel.is_running(),
            Self::Solo(_) | Self::Contest(_) | Self::Team(_) => false,
        }
    }

    /// Whether it was lost with a secret that others are still after, which a second account could pass on.
    pub(crate) fn keeps_its_secret(&self, today: Day) -> bool {
        matches!(self, Self::Daily(daily) if daily.day >= today && daily.board.ending() == Some(Ending::Lost))
    }

    pub(crate) fn guesses_by(&self, player: PlayerId) -> impl Iterator<Item = Code> {
        let is_theirs = move |index| match self {
            Self::Team(team) => team.guesser(index) == Some(player),
            Self::Solo(_) | Self::Daily(_) | Self::Contest(_) | Self::Duel(_) => self.player() == Some(player),
        };
        self.board().guesses().iter().enumerate().filter(move |&(index, _)| is_theirs(index)).map(|(_, &code)| code)
    }

    /// Whether anything can still happen in it.
    pub(crate) fn is_unsettled(&self) -> bool {
        match self {
            Self::Duel(duel) => duel.is_running(),
            Self::Solo(_) | Self::Daily(_) | Self::Contest(_) | Self::Team(_) => self.board().is_playing(),
        }
    }

    /// Whether it ended in its player's absence. It then stays in their hand until they have seen that,
    /// or a guess that was meant for it could land on a public board.
    pub(crate) fn is_untold(&self) -> bool {
        match self {
            Self::Daily(Daily { untold, .. }) | Self::Contest(ContestGame { untold, .. }) => *untold,
            Self::Duel(duel) => duel.own.untold,
            Self::Solo(_) | Self::Team(_) => false,
        }
    }

    /// Whether it takes up its player's one place for a game of its kind.
    pub(crate) fn is_in_hand(&self) -> bool {
        let is_theirs = match self {
            Self::Solo(_) | Self::Daily(_) | Self::Contest(_) => true,
            Self::Duel(duel) => !duel.own.has_left,
            Self::Team(_) => false,
        };
        is_theirs && (self.is_unsettled() || self.is_untold())
    }

    /// When it must be settled, even if nobody moves.
    pub(crate) fn due(&self) -> Option<Timestamp> {
        match self {
            Self::Duel(duel) => duel.deadline(),
            Self::Contest(game) => game.ends,
            Self::Daily(daily) => daily.turns_late,
            Self::Solo(_) | Self::Team(_) => None,
        }
    }

    /// Whether it can take a guess, as a daily can even when it is late.
    pub(crate) fn is_live(&self, now: Timestamp) -> bool {
        self.board().is_playing() && (self.kind() == Kind::Daily || self.due().is_none_or(|due| now < due))
    }

    /// What it counts as for its player, and from when.
    pub(crate) fn score(&self) -> Option<(Score, Timestamp)> {
        match self {
            Self::Solo(solo) => solo.score().zip(solo.board.ended()),
            Self::Daily(daily) => daily.score().zip(daily.board.ended()),
            Self::Duel(duel) => duel.score(),
            Self::Contest(game) => game.score().zip(game.board.ended()),
            Self::Team(_) => None,
        }
    }

    /// A daily's day, if that is over and the game is not. It counts as unsolved from then, or walking away
    /// would beat giving up.
    pub(crate) fn overdue(&self) -> Option<Day> {
        match self {
            Self::Daily(daily) => (daily.is_late && daily.board.is_playing()).then_some(daily.day),
            Self::Solo(_) | Self::Duel(_) | Self::Contest(_) | Self::Team(_) => None,
        }
    }

    pub(crate) fn points(&self) -> u32 {
        if let Some((Score::Solo { points, .. }, _)) = self.score() { points } else { 0 }
    }

    /// Whether its player's row in its ranking holds nothing else, so that it may be their first win.
    pub(crate) fn accounts_for(&self, standing: &Standing) -> bool {
        match self {
            Self::Solo(_) => standing.total == i64::from(self.points()),
            Self::Daily(_) => standing.games == 1,
            Self::Duel(_) | Self::Contest(_) | Self::Team(_) => false,
        }
    }

    /// Whether giving up counts against its player now, though it did not at an earlier position.
    pub(crate) fn has_come_to_count(&self, since: usize) -> bool {
        since == 0 && matches!(self, Self::Solo(solo) if solo.board.is_playing() && solo.counts())
    }

    /// The request in which its one player last opened it or guessed in it.
    pub(crate) fn opened(&self) -> Option<RequestId> {
        match self {
            Self::Solo(Solo { opened, .. })
            | Self::Daily(Daily { opened, .. })
            | Self::Contest(ContestGame { opened, .. }) => *opened,
            Self::Duel(duel) => duel.own.opened,
            Self::Team(_) => None,
        }
    }

    pub(in crate::game) fn attention(&self, player: PlayerId) -> Attention {
        match self {
            Self::Team(team) => team.mate(player).map_or(Attention::Bystander, |mate| Attention::Opened(mate.opened)),
            Self::Solo(_) | Self::Daily(_) | Self::Contest(_) | Self::Duel(_) => {
                self.opened().map_or(Attention::Unopened, Attention::Opened)
            }
        }
    }

    /// When this player last opened it or guessed in it, or else when it began.
    pub(in crate::game) fn touched(&self, player: PlayerId) -> Timestamp {
        match self.attention(player) {
            Attention::Opened(request) => request.time(),
            Attention::Bystander | Attention::Unopened => self.board().started(),
        }
    }

    /// A draft and notes belong to one player, so a shared board has none.
    pub(crate) fn has_keypad(&self) -> bool {
        !self.is_shared()
    }

    pub(crate) fn has_guide(&self) -> bool {
        matches!(self, Self::Solo(Solo { guide: true, .. }))
    }

    /// If it has a guide, the index of the first clue that rules this code out.
    pub(crate) fn clue_broken_by(&self, code: Code) -> Option<usize> {
        let board = self.has_guide().then(|| self.board())?;
        board.clues().into_iter().position(|clue| !board.rules().fits(code, clue))
    }

    pub(crate) fn check_playable_by(&self, player: PlayerId) -> Result<(), Refusal> {
        if self.player().is_none_or(|own| own == player) { Ok(()) } else { Err(Refusal::NotYourBoard) }
    }

    pub(crate) fn check_may_guess(&self, actor: Actor) -> Result<(), Refusal> {
        self.check_live(actor)?;
        self.in_turns().map_or(Ok(()), Duel::check_turn)
    }

    pub(crate) fn check_may_give_up(&self, actor: Actor) -> Result<(), Refusal> {
        self.check_live(actor)?;
        match self {
            Self::Team(team) if !team.may_be_ended_by(actor) => Err(Refusal::NotTeamStarter),
            Self::Solo(_) | Self::Daily(_) | Self::Contest(_) | Self::Duel(_) | Self::Team(_) => Ok(()),
        }
    }

    /// Whether giving up costs something that a new game would not bring back.
    pub(crate) fn is_costly_to_give_up(&self) -> bool {
        match self {
            Self::Solo(_) => false,
            Self::Duel(duel) => !duel.is_choosing(),
            Self::Daily(_) | Self::Contest(_) | Self::Team(_) => true,
        }
    }

    /// What goes on the moderators' record if this player gives it up.
    pub(crate) fn logged_on_giving_up(&self, player: PlayerId) -> Option<ModeratorAction> {
        match self {
            Self::Team(team) => (team.starter != Some(player)).then_some(ModeratorAction::EndTeamGame),
            Self::Solo(_) | Self::Daily(_) | Self::Contest(_) | Self::Duel(_) => None,
        }
    }

    /// The game, if it is one that gives hints.
    pub(crate) fn with_hints(&self) -> Result<&Solo, Refusal> {
        match self {
            Self::Solo(solo) if solo.pays() => Ok(solo),
            Self::Solo(_) | Self::Daily(_) | Self::Contest(_) | Self::Duel(_) | Self::Team(_) => {
                Err(Refusal::NoHints(self.kind()))
            }
        }
    }

    pub(crate) fn check_reviewable(&self, by: PlayerId, today: Day) -> Result<(), Refusal> {
        let board = self.board();
        let was_cut_short = matches!(self, Self::Duel(duel) if duel.result().is_some_and(|it| it != DuelResult::Void));
        if self.is_private() && self.player() != Some(by) {
            Err(Refusal::ReviewIsPrivate)
        } else if self.keeps_its_secret(today) {
            Err(Refusal::ReviewTomorrow)
        } else if board.rules().mode().is_none() {
            Err(Refusal::ReviewOfPractice)
        } else if !(board.is_played_out() || was_cut_short) || board.guesses().is_empty() {
            Err(Refusal::ReviewOfUnfinished)
        } else {
            Ok(())
        }
    }

    pub(crate) fn check_shareable(&self) -> Result<(), Refusal> {
        if self.kind() == Kind::Daily && self.board().is_played_out() { Ok(()) } else { Err(Refusal::NothingToShare) }
    }

    fn check_live(&self, actor: Actor) -> Result<(), Refusal> {
        self.check_playable_by(actor.player)?;
        if self.is_live(actor.now) { Ok(()) } else { Err(Refusal::GameOver) }
    }
}
