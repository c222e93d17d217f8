//! The stretches of days that leaderboards cover, and where the totals of each are kept.

use crate::game::places::calendar::Day;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Period {
    #[default]
    All,
    Month,
    Week,
    Today,
    Yesterday,
    LastWeek,
    LastMonth,
}

/// Months, weeks and days each take turns in two slots. So a player's totals for one outlast the
/// next, and no more are stored however many pass.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Slot {
    All,
    Month0,
    Month1,
    Week0,
    Week1,
    Day0,
    Day1,
}

impl Period {
    /// Those that a game counts in when it is played.
    pub(in crate::game) const CURRENT: [Self; 4] =
        [Self::All, Self::Month, Self::Week, Self::Today];

    /// Its first day, as seen on `today`.
    pub(crate) fn start(self, today: Day) -> Day {
        match self {
            Self::All => Day::EPOCH,
            Self::Month => Day(today.0.first_of_month()),
            Self::Week => today.monday(),
            Self::Today => today,
            Self::Yesterday => today.plus(-1),
            Self::LastWeek => Self::Week.start(today).plus(-7),
            Self::LastMonth => Self::Month.start(Self::Month.start(today).plus(-1)),
        }
    }

    pub(crate) fn starts_on(self, day: Day) -> bool {
        self.start(day) == day
    }

    pub(in crate::game) fn slot(self, start: Day) -> Slot {
        let (slots, number) = match self {
            Self::All => return Slot::All,
            Self::Month | Self::LastMonth => {
                ([Slot::Month0, Slot::Month1], i64::from(start.0.month()) - 1)
            }
            Self::Week | Self::LastWeek => (
                [Slot::Week0, Slot::Week1],
                start.since(Day::EPOCH).div_euclid(7),
            ),
            Self::Today | Self::Yesterday => ([Slot::Day0, Slot::Day1], start.since(Day::EPOCH)),
        };
        slots[number.rem_euclid(2) as usize]
    }

    pub(crate) fn is_one_day(self) -> bool {
        matches!(self, Self::Today | Self::Yesterday)
    }
}

/// Contests follow one another as days do, so the totals keep them in the same way.
pub(in crate::game) fn contest_day(number: u32) -> Day {
    Day::EPOCH.plus(number.cast_signed())
}
