//! How a game can go for a player, and how many have gone each way.

use serde::{Deserialize, Serialize};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum GameResult {
    Won,
    Lost,
    Draw,
    Void,
}

impl GameResult {
    pub(in crate::game) fn opposite(self) -> Self {
        match self {
            Self::Won => Self::Lost,
            Self::Lost => Self::Won,
            Self::Draw | Self::Void => self,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) won: i64,
    pub(crate) drawn: i64,
    pub(crate) lost: i64,
}

impl Tally {
    pub(crate) fn add(&mut self, result: GameResult, times: i64) {
        match result {
            GameResult::Won => self.won += times,
            GameResult::Draw => self.drawn += times,
            GameResult::Lost => self.lost += times,
            GameResult::Void => {}
        }
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::default()
    }
}
