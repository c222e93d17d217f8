//! How each of `game`'s small types is stored. Reading is strict: anything else is damage.

use jiff::Timestamp;

use crate::game::{
    ChannelId, Day, DuelResult, Ending, GameId, Kind, Mode, Notes, PlayerId, Rated, Rating, RequestId, RoleId, Skill,
    Slot, Stakes, Style, Track,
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
column!(Timestamp as i64: |time| time.as_microsecond(), |micros| Timestamp::from_microsecond(micros).ok());
column!(Day as i64: |day| day.since(Day::EPOCH), |days| Some(Day::EPOCH.plus(days.try_into().ok()?)));
column!(Notes as i64: |notes| notes.0.into(), |bits| bits.try_into().ok().map(Notes));
column!(ChannelId, GameId, PlayerId, RequestId, RoleId as i64: |id| id.0, |id| Some(Self(id)));
column!(Skill as i64: |skill| skill.mark().map_or(-1, i64::from), |mark| Some(u8::try_from(mark).map_or(Skill::TooShort, Skill::Of)));
// One that a later version drops must not lock its games away.
column!(Language as String: |it| it.locale().tag.into(), |tag| Some(tag.parse().unwrap_or_default()));
column!(Track as String: |track| track.name().into(), |name| Track::named(&name));
column!(Rated, Rating as String: ToString::to_string, |text| text.parse().ok());
column!(Stakes as String: |stakes| match stakes {
    Stakes::Ratings => "ratings".into(),
    Stakes::Record => "record".into(),
    Stakes::Bot(level) => <&str>::from(level).into(),
}, |name| match name.as_str() {
    "ratings" => Some(Stakes::Ratings),
    "record" => Some(Stakes::Record),
    level => level.parse().ok().map(Stakes::Bot),
});
column!(DuelResult, Ending, Failure, Kind, Mode, Slot, Style as String: |&it| <&str>::from(it).into(), |name| name.parse().ok());
