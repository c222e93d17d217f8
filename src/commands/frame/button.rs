//! Every button and form, and its id. An id names a row or carries its own state, so it outlives the
//! process. Old messages keep their ids for ever: add to this table, but never change a line of it.

use std::fmt;
use std::str::FromStr;

use jiff::Timestamp;

use super::{Access, Rank, Topic};
use crate::commands::botguess::Round;
use crate::commands::leaderboard::By;
use crate::game::Mode;
use crate::store::{GameId, Kind, Period, PlayerId};

macro_rules! buttons {
    ($($name:ident($($field:ident: $type:ty),*) = $tag:literal, $rank:ident, $access:ident;)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum Button {
            $($name($($type),*),)*
        }

        impl Button {
            /// Its name in ids and metrics, who may press it, and what it needs of the database.
            pub(super) fn spec(&self) -> (&'static str, Rank, Access) {
                match self {
                    $(Self::$name(..) => ($tag, Rank::$rank, Access::$access),)*
                }
            }
        }

        impl fmt::Display for Button {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.spec().0)?;
                match self {
                    $(Self::$name($($field),*) => { $(write!(f, ":{}", $field)?;)* })*
                }
                Ok(())
            }
        }

        impl FromStr for Button {
            type Err = ();

            fn from_str(id: &str) -> Result<Self, ()> {
                let mut parts = id.split(':');
                let button = match parts.next() {
                    $(Some($tag) => Self::$name($(parts.next().ok_or(())?.parse::<$type>().map_err(drop)?),*),)*
                    _ => return Err(()),
                };
                parts.next().map_or(Ok(button), |_| Err(()))
            }
        }
    };
}

buttons! {
    NewGame(mode: Mode, length: u8, private: bool) = "new", Player, Write;
    Guess(game: GameId) = "guess", Player, Read;
    GuessForm(game: GameId) = "guess-form", Player, Write;
    Open(kind: Kind) = "open", Player, Write;
    GiveUp(game: GameId) = "giveup", Player, Read;
    ConfirmGiveUp(game: GameId, position: usize) = "giveup-yes", Player, Write;
    Page(by: By, mode: Mode, period: Period, page: u32) = "page", Player, Read;
    Daily() = "daily", Player, Write;
    NextDaily() = "daily-next", Player, Write;
    Share(game: GameId) = "share", Player, Read;
    Accept(challenge: GameId) = "accept", Player, Write;
    Decline(challenge: GameId) = "decline", Player, Write;
    Rematch(challenge: GameId) = "rematch", Player, Write;
    Team(mode: Mode) = "team", Player, Write;
    Hint(game: GameId) = "hint", Player, Read;
    ConfirmHint(game: GameId, position: usize) = "hint-yes", Player, Read;
    Review(game: GameId) = "review", Player, Read;
    Answer(round: Round) = "bot", Player, Read;
    WrongCode(round: Round) = "wrong", Player, Read;
    RealCode(round: Round) = "real", Player, Read;
    Help(topic: Topic) = "help", Player, None;
    Export() = "export", Player, Read;
    Delete() = "delete", Player, None;
    ConfirmDelete(ticket: Ticket) = "delete-yes", Player, Write;
    ResetGames(ticket: Ticket) = "resetgames-yes", Manager, Write;
    ResetScores(ticket: Ticket, player: PlayerId) = "resetscores-yes", Manager, Write;
    ResetAllScores(ticket: Ticket) = "resetallscores-yes", Manager, Write;
}

/// Makes a `Confirm` good for one player, once, and for a short while.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ticket {
    pub(super) player: PlayerId,
    pub(super) issued: Timestamp,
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
        Ok(Self { player: player.parse().map_err(drop)?, issued })
    }
}
