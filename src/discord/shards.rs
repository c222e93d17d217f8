//! Which shards a process runs.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::game::{GuildId, Place};

/// Room for ten million servers.
const MOST_SHARDS: u32 = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shards {
    pub(crate) own: RangeInclusive<u32>,
    pub(crate) total: u32,
}

impl Shards {
    pub(crate) fn all(total: u32) -> Self {
        let total = total.clamp(1, MOST_SHARDS);
        Self {
            own: 0..=total - 1,
            total,
        }
    }

    pub(crate) fn serves(&self, place: Place) -> bool {
        self.own.contains(&self.of(place))
    }

    /// The shard that Discord gives this place to.
    pub(crate) fn of(&self, place: Place) -> u32 {
        match place {
            Place::Server(GuildId(id)) => ((id >> 22) % i64::from(self.total)) as u32,
            Place::Chat(_) | Place::Terminal => 0,
        }
    }
}

impl FromStr for Shards {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let shape = || "it must look like 0-3/8 (shards 0 to 3 of 8) or 2/8".to_owned();
        let number = |digits: &str| digits.trim().parse::<u32>().map_err(|_| shape());
        let (own, total) = text.split_once('/').ok_or_else(shape)?;
        let (first, last) = own.split_once('-').unwrap_or((own, own));
        let first = number(first)?;
        let last = number(last)?;
        let total = number(total)?;
        if !(1..=MOST_SHARDS).contains(&total) {
            Err(format!("the total must be from 1 to {MOST_SHARDS}"))
        } else if first > last {
            Err(format!("the range {first}-{last} runs backwards"))
        } else if last >= total {
            Err(format!(
                "shards count from 0, so the last of {total} is {}",
                total - 1
            ))
        } else {
            Ok(Self {
                own: first..=last,
                total,
            })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_include_their_end_and_bad_ones_name_the_cause() {
        assert_eq!(
            "0-3/8".parse(),
            Ok(Shards {
                own: 0..=3,
                total: 8
            })
        );
        assert_eq!(
            " 2 / 8".parse(),
            Ok(Shards {
                own: 2..=2,
                total: 8
            })
        );
        for (text, cause) in [
            ("3", "look like"),
            ("a/2", "look like"),
            ("-1/2", "look like"),
            ("0/0", "from 1 to"),
            ("0/99999", "from 1 to"),
            ("3-1/8", "backwards"),
            ("4-8/8", "is 7"),
        ] {
            assert!(
                text.parse::<Shards>().unwrap_err().contains(cause),
                "{text}"
            );
        }
    }
}
