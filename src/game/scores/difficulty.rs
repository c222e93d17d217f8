//! How hard a step, an explanation or a puzzle is, and what a puzzle is rated.

use serde::{Deserialize, Serialize};

/// An explanation or a puzzle is as hard as its hardest step. Players know it as `level`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Difficulty {
    /// Uses one clue, or only the rules.
    Easy,
    /// Compares or adds two clues.
    Medium,
    /// Supposes something, and reaches a contradiction.
    Hard,
}

impl Difficulty {
    pub(crate) fn rating(self) -> i64 {
        match self {
            Self::Easy => 1100,
            Self::Medium => 1500,
            Self::Hard => 1900,
        }
    }

    /// The one that is the most even match for a player with this rating.
    pub(crate) fn nearest(rating: i64) -> Self {
        let all = <Self as strum::VariantArray>::VARIANTS.iter().copied();
        let nearest = all.min_by_key(|it| it.rating().abs_diff(rating));
        nearest.unwrap_or(Self::Medium)
    }
}
