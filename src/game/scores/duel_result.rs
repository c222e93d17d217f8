//! How a duel can end, and how many have ended each way.

/// For one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum DuelResult {
    Won,
    Lost,
    Draw,
    Void,
}

impl DuelResult {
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
    pub(crate) fn add(&mut self, result: DuelResult, times: i64) {
        match result {
            DuelResult::Won => self.won += times,
            DuelResult::Draw => self.drawn += times,
            DuelResult::Lost => self.lost += times,
            DuelResult::Void => {}
        }
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::default()
    }
}
