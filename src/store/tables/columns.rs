//! How each of `game`'s small types is stored. Reading is strict: anything else is damage.

use jiff::Timestamp;

use crate::game::{
    ChannelId, Day, Game, GameId, GameResult, Mode, PlayerId, Rating, RequestId, RoleId, Score,
    Slot, Style, Track,
};
use crate::locales::Language;
use crate::outbox::Failure;
use crate::store::engine::sql::Column;

macro_rules! column {
    ($($type:ty),+ as $stored:ty: $store:expr, $load:expr) => {$(
        impl Column for $type {
            type Stored = $stored;

            fn store(&self) -> $stored {
                let store: fn(&Self) -> $stored = $store;
                store(self)
            }

            fn load(stored: $stored) -> Option<Self> {
                let load: fn($stored) -> Option<Self> = $load;
                load(stored)
            }
        }
    )+};
}

column!(i64 as i64: |number| *number, Some);
column!(String as String: String::clone, Some);
column!(u32 as i64: |&number| number.into(), |number| number.try_into().ok());
column!(u64 as i64: |bits| bits.cast_signed(), |bits| Some(bits.cast_unsigned()));
column!(bool as i64: |&flag| flag.into(), |number| Some(number != 0));
column!(Timestamp as i64:
    |time| time.as_microsecond(), |micros| Timestamp::from_microsecond(micros).ok());
column!(Day as i64: |&day| i32::from(day).into(), |days| i32::try_from(days).ok().map(Day::from));
column!(ChannelId, GameId, PlayerId, RequestId, RoleId as i64: |id| id.0, |id| Some(Self(id)));
column!(Language as String: |&language| language.into(), |tag| Some(tag.into()));
column!(Track as String: |track| track.name().into(), |name| Track::named(&name));
column!(Rating as String: ToString::to_string, |text| text.parse().ok());
column!(Failure, GameResult, Mode, Slot, Style as String:
    |&it| <&str>::from(it).into(), |name| name.parse().ok());
// serde's own error is dropped, since it could quote a secret.
column!(Game, Score as String:
    |it| serde_json::to_string(it).expect("a game has only text, numbers and lists"),
    |json| serde_json::from_str(&json).ok());
