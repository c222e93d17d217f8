//! Buttons and their ids. An id names a row or carries its own state, so it outlives the process.

use super::text::Phrase;

/// Declares a button, or the form that one opens. Its id is its name and fields, joined by colons.
/// Old messages keep their ids, so a button whose meaning changes needs another name or other
/// fields.
macro_rules! button {
    ($(#[$doc:meta])* $type:ident = $name:literal $(, $field:ident: $field_type:ty)*) => {
        $(#[$doc])*
        pub(crate) struct $type {
            $(pub(crate) $field: $field_type,)*
        }

        impl $crate::views::Button for $type {
            const NAME: &str = $name;

            fn id(&self) -> String {
                [$name.to_owned() $(, self.$field.to_string())*].join(":")
            }

            fn from_id(id: &str) -> Option<Self> {
                let mut parts = id.split(':');
                parts.next().filter(|&name| name == $name)?;
                let button = Self { $($field: parts.next()?.parse().ok()?,)* };
                parts.next().is_none().then_some(button)
            }
        }
    };
}
pub(in crate::views) use button;

pub(crate) trait Button: Sized {
    /// In its id and in the metrics.
    const NAME: &str;

    fn id(&self) -> String;
    fn from_id(id: &str) -> Option<Self>;

    fn labelled(&self, label: Phrase, tone: Tone) -> Control {
        Control {
            id: self.id(),
            label,
            tone,
            enabled: true,
            peg: None,
        }
    }
}

/// A button as it appears on a message.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Control {
    pub(crate) id: String,
    pub(crate) label: Phrase,
    pub(crate) tone: Tone,
    pub(crate) enabled: bool,
    /// The symbol whose colour goes beside the label.
    pub(crate) peg: Option<u8>,
}

/// The colour of a message or a button.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tone {
    #[default]
    Plain,
    Active,
    Good,
    Bad,
    Caution,
}
