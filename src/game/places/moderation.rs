//! The record of what moderators did, and the tickets that guard what cannot be taken back.

use std::fmt;
use std::str::FromStr;

use jiff::{SignedDuration, Timestamp};

use super::people::{Actor, Authority};
use super::settings::Change;
use crate::game::ids::{PlayerId, RequestId};
use crate::game::refusal::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Whom {
    Everyone,
    Player(PlayerId),
    /// A player who has since deleted their data.
    Erased,
}

impl Whom {
    pub(crate) fn player(self) -> Option<PlayerId> {
        match self {
            Self::Player(player) => Some(player),
            Self::Everyone | Self::Erased => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ModeratorAction {
    ResetGames(Whom),
    ResetScores(Whom),
    UndoScores(Whom),
    Strike(Whom),
    Restore(Whom),
    Block(Whom),
    Unblock(Whom),
    EndTeamGame,
    StartContest,
    EndContest,
    Settings(Vec<Change>),
}

impl ModeratorAction {
    /// As it is stored and exported.
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::ResetGames(Whom::Everyone) => "reset_all_games",
            Self::ResetGames(_) => "reset_games",
            Self::ResetScores(Whom::Everyone) => "reset_all_scores",
            Self::ResetScores(_) => "reset_scores",
            Self::UndoScores(Whom::Everyone) => "undo_all_scores",
            Self::UndoScores(_) => "undo_scores",
            Self::Strike(_) => "strike",
            Self::Restore(_) => "restore",
            Self::Block(_) => "block",
            Self::Unblock(_) => "unblock",
            Self::EndTeamGame => "end_team_game",
            Self::StartContest => "start_contest",
            Self::EndContest => "end_contest",
            Self::Settings(_) => "settings",
        }
    }

    pub(crate) fn target(&self) -> Option<PlayerId> {
        match self {
            Self::ResetGames(whom) | Self::ResetScores(whom) | Self::UndoScores(whom) => {
                whom.player()
            }
            Self::Strike(whom) | Self::Restore(whom) | Self::Block(whom) | Self::Unblock(whom) => {
                whom.player()
            }
            Self::EndTeamGame | Self::StartContest | Self::EndContest | Self::Settings(_) => None,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct LogEntry {
    pub(crate) id: RequestId,
    /// `None` once they have deleted their data.
    pub(crate) actor: Option<PlayerId>,
    pub(crate) action: ModeratorAction,
    pub(crate) at: Timestamp,
}

impl LogEntry {
    pub(crate) fn new(actor: Actor, action: ModeratorAction) -> Self {
        Self {
            id: actor.request,
            actor: Some(actor.player),
            action,
            at: actor.now,
        }
    }

    /// Whose scores come back if this reset is undone. `asked` is the player whom the manager
    /// named.
    pub(crate) fn undoing_for(&self, asked: Option<PlayerId>) -> Result<Whom, Refusal> {
        match self.action {
            ModeratorAction::ResetScores(Whom::Everyone) if asked.is_some() => {
                Err(Refusal::ResetWasEveryones)
            }
            ModeratorAction::ResetScores(whom) => Ok(whom),
            _ => Err(Refusal::NothingToUndo),
        }
    }
}

/// A player whom a moderator is looking at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Suspect {
    pub(crate) player: PlayerId,
    pub(crate) authority: Authority,
}

impl Suspect {
    pub(crate) fn check_answers_to(self, moderator: Actor) -> Result<(), Refusal> {
        if self.player == moderator.player {
            Err(Refusal::ActsOnSelf)
        } else if self.authority == Authority::Manager && moderator.authority < Authority::Manager {
            Err(Refusal::ActsOnManager)
        } else {
            moderator.check_may_reset(self.authority)
        }
    }

    /// An administrator may lift their own block, since nobody else may be able to.
    pub(crate) fn check_may_be_unblocked_by(self, moderator: Actor) -> Result<(), Refusal> {
        if moderator.authority == Authority::Administrator {
            Ok(())
        } else {
            self.check_answers_to(moderator)
        }
    }
}

impl Actor {
    /// Whether they may reset the games or scores of someone with this authority.
    pub(crate) fn check_may_reset(self, theirs: Authority) -> Result<(), Refusal> {
        let is_outranked = theirs == Authority::Administrator && self.authority < theirs;
        if is_outranked {
            Err(Refusal::ActsOnAdministrator)
        } else {
            Ok(())
        }
    }
}

// Short, since a button's id has two other ids in it.
impl fmt::Display for Suspect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rank = match self.authority {
            Authority::Administrator => "a",
            Authority::Manager => "m",
            Authority::Moderator | Authority::ChannelModerator | Authority::Player => "",
        };
        write!(f, "{}{rank}", self.player)
    }
}

impl FromStr for Suspect {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (player, authority) = match (text.strip_suffix('a'), text.strip_suffix('m')) {
            (Some(player), _) => (player, Authority::Administrator),
            (_, Some(player)) => (player, Authority::Manager),
            _ => (text, Authority::Player),
        };
        Ok(Self {
            player: player.parse().map_err(drop)?,
            authority,
        })
    }
}

/// Makes a `Confirm` good for one player, once, and for a short while.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ticket {
    pub(crate) player: PlayerId,
    pub(crate) issued: Timestamp,
}

impl Ticket {
    const LIFE: SignedDuration = SignedDuration::from_mins(15);

    pub(crate) fn check(self, actor: Actor, is_used: bool) -> Result<(), Refusal> {
        if self.player != actor.player {
            Err(Refusal::NotYourQuestion)
        } else if is_used || actor.now.duration_since(self.issued).abs() >= Self::LIFE {
            Err(Refusal::TicketSpent)
        } else {
            Ok(())
        }
    }
}

impl fmt::Display for Ticket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.player, self.issued.as_microsecond())
    }
}

impl FromStr for Ticket {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (player, issued) = text.split_once('.').ok_or(())?;
        let issued = Timestamp::from_microsecond(issued.parse().map_err(drop)?).map_err(drop)?;
        Ok(Self {
            player: player.parse().map_err(drop)?,
            issued,
        })
    }
}
