//! A command's options: declared once, offered by every front end, and typed when they reach the
//! handler.

use strum::VariantNames;

use super::request::{Member, Value};
use crate::game::formats::Lasting;
use crate::game::{
    By, ChannelId, Clearable, Difficulty, Level, MAX_TYPED, Mode, Period, Person, Role, Style,
};
use crate::views::Phrase;

/// The longest text that an option or a form takes.
pub(crate) const MAX_TEXT: u16 = MAX_TYPED as u16;

/// Declares a struct whose fields are options, each with its description. An `Option` may be left
/// out.
macro_rules! options {
    (struct $type:ident { $($name:ident: $option:ty = $about:expr,)* }) => {
        struct $type {
            $($name: $option,)*
        }

        impl $crate::app::Options for $type {
            fn declare() -> Vec<$crate::app::Opt> {
                vec![$($crate::app::Opt::of::<$option>(stringify!($name), $about)),*]
            }

            fn read(given: &[(String, $crate::app::Value)]) -> Result<Self, &'static str> {
                $(
                    let name = stringify!($name);
                    let value = given.iter().find(|(key, _)| key == name).map(|(_, value)| value);
                    let $name = $crate::app::OptionType::read(value).ok_or(name)?;
                )*
                Ok(Self { $($name,)* })
            }
        }
    };
}
pub(crate) use options;

pub(crate) trait Options: Sized {
    fn declare() -> Vec<Opt>;
    /// The error is the name of an option that is missing or unusable.
    fn read(given: &[(String, Value)]) -> Result<Self, &'static str>;
}

impl Options for () {
    fn declare() -> Vec<Opt> {
        Vec::new()
    }

    fn read(_: &[(String, Value)]) -> Result<Self, &'static str> {
        Ok(())
    }
}

pub(crate) struct Opt {
    pub(crate) name: &'static str,
    pub(crate) about: Phrase,
    pub(crate) accepts: Accepts,
    pub(crate) required: bool,
}

impl Opt {
    pub(crate) fn of<T: OptionType>(name: &'static str, about: Phrase) -> Self {
        Self {
            name,
            about,
            accepts: T::ACCEPTS,
            required: T::read(None).is_none(),
        }
    }
}

pub(crate) enum Accepts {
    /// Up to [`MAX_TEXT`] characters.
    Text,
    /// The same, with suggestions from its command.
    SuggestedText,
    /// From 1 up, with suggestions from its command.
    SuggestedNumber,
    Choice(&'static [&'static str]),
    Between(u8, u8),
    Flag,
    Player,
    Role,
    Channel,
}

pub(crate) trait OptionType: Sized {
    const ACCEPTS: Accepts;

    fn read(value: Option<&Value>) -> Option<Self>;
}

impl<T: OptionType> OptionType for Option<T> {
    const ACCEPTS: Accepts = T::ACCEPTS;

    fn read(value: Option<&Value>) -> Option<Self> {
        value.map_or(Some(None), |value| T::read(Some(value)).map(Some))
    }
}

/// A small whole number.
pub(crate) struct Within<const LEAST: u8, const MOST: u8>(pub(crate) u8);

impl<const LEAST: u8, const MOST: u8> OptionType for Within<LEAST, MOST> {
    const ACCEPTS: Accepts = Accepts::Between(LEAST, MOST);

    fn read(value: Option<&Value>) -> Option<Self> {
        let Value::Number(number) = *value? else {
            return None;
        };
        number
            .try_into()
            .ok()
            .filter(|number| (LEAST..=MOST).contains(number))
            .map(Self)
    }
}

macro_rules! option_type {
    ($($type:ty),+: $accepts:expr, $value:pat => $read:expr) => {$(
        impl OptionType for $type {
            const ACCEPTS: Accepts = $accepts;

            fn read(value: Option<&Value>) -> Option<Self> {
                if let $value = value? { $read } else { None }
            }
        }
    )+};
}

option_type!(String: Accepts::Text, Value::Text(text) => Some(text.clone()));
option_type!(bool: Accepts::Flag, Value::Flag(flag) => Some(*flag));
option_type!(Person: Accepts::Player, Value::Player(member) => Some(member.person.clone()));
option_type!(Member: Accepts::Player, Value::Player(member) => Some(member.clone()));
option_type!(ChannelId: Accepts::Channel, Value::Channel(channel) => Some(*channel));
option_type!(Role: Accepts::Role, Value::Role(role) => Some(*role));
option_type!(Mode: Accepts::Choice(&Mode::NAMES), Value::Text(text) => text.parse().ok());
option_type!(By, Clearable, Difficulty, Lasting, Level, Period, Style:
    Accepts::Choice(Self::VARIANTS), Value::Text(text) => text.parse().ok());
