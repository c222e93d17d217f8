//! Ids, each a type of its own so that no two can be mixed up.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name(pub(crate) i64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                text.parse().map(Self)
            }
        }
    };
}

id!(GuildId);
id!(
    #[derive(Serialize, Deserialize)]
    ChannelId
);
id!(MessageId);
id!(
    /// Not `Serialize`, since an id inside a game's stored state would outlast its player's
    /// deletion.
    PlayerId
);
id!(RoleId);
id!(
    /// Unique, positive, and greater for later requests.
    #[derive(Serialize, Deserialize)]
    RequestId
);
id!(
    /// One board, or the challenge that will become one. It is the id of the request that made it,
    /// negated for the bot's side of a duel.
    #[derive(Serialize, Deserialize)]
    GameId
);

impl PlayerId {
    /// The bot itself, as an opponent. It is never stored among the players.
    pub(crate) const BOT: Self = Self(0);
}

impl RequestId {
    /// When the id was made. The terminal's are microseconds since 1970, which are far below
    /// Discord's.
    pub(crate) fn time(self) -> Timestamp {
        const EPOCH_MILLISECOND: i64 = 1_420_070_400_000;
        if self.0 < 1 << 52 {
            return Timestamp::from_microsecond(self.0).unwrap_or_default();
        }
        Timestamp::from_millisecond((self.0 >> 22) + EPOCH_MILLISECOND).unwrap_or_default()
    }
}

impl From<RequestId> for GameId {
    fn from(request: RequestId) -> Self {
        Self(request.0)
    }
}

#[cfg(test)]
#[test]
fn an_id_holds_its_time() {
    // The example in Discord's reference.
    assert_eq!(
        RequestId(175_928_847_299_117_063).time().to_string(),
        "2016-04-30T11:18:25.796Z"
    );
    assert_eq!(
        RequestId(1_772_625_600_000_000).time().to_string(),
        "2026-03-04T12:00:00Z"
    );
}
