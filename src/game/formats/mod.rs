//! The ways to play. Each is a file that implements [`Format`], and has a line in the list below.

pub(super) mod duel;
pub(super) mod format;
pub(super) mod kind;

mod archive;
mod contest;
mod daily;
mod hidden;
mod puzzle;
mod race;
mod solo;
mod team;
mod turns;

use std::ops::{Deref, DerefMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub(crate) use archive::PastDaily;
pub(crate) use contest::{Contest, ContestGame, Entry, Lasting};
pub(crate) use daily::{Daily, DailyCode};
pub(crate) use hidden::{HiddenCode, HiddenGame};
pub(crate) use puzzle::{Origin, Puzzle};
pub(crate) use race::Race;
pub(crate) use solo::Solo;
pub(crate) use team::Team;
pub(crate) use turns::{Turns, Urgency};

use format::Format;
use kind::Kind;

/// Declares [`Game`], and has it answer as the format that it holds.
macro_rules! formats {
    ($($name:ident($format:ty),)*) => {
        /// A game in any format. It is stored under its variant's name, which therefore never
        /// changes.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        pub(crate) enum Game {
            $($name($format),)*
        }

        const KINDS: &[Kind] = &[$(<$format>::KIND),*];

        impl Game {
            pub(crate) fn kind(&self) -> Kind {
                match self {
                    $(Self::$name(_) => <$format>::KIND,)*
                }
            }
        }

        impl Deref for Game {
            type Target = dyn Format;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$name(game) => game,)*
                }
            }
        }

        impl DerefMut for Game {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self {
                    $(Self::$name(game) => game,)*
                }
            }
        }
    };
}

// In the order that a board offers them. Formats of one kind stand together.
formats! {
    Solo(Solo),
    Daily(Daily),
    Race(Race),
    Turns(Turns),
    Contest(ContestGame),
    Team(Team),
    Puzzle(Puzzle),
    Hidden(HiddenGame),
    Archive(PastDaily),
}

impl Kind {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        KINDS.chunk_by(Kind::eq).map(|same| same[0])
    }
}

impl FromStr for Kind {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        Self::all().find(|kind| kind.name() == name).ok_or(())
    }
}
