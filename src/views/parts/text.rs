//! Text as meaning. It gets its language and its look only when a front end renders it.

use std::collections::HashMap;

use jiff::Timestamp;
use unicode_width::UnicodeWidthStr;

use crate::game::{
    Alphabet, By, ChannelId, Clue, Code, Difficulty, Feedback, Kind, Level, Mode, Period, Place,
    RoleId, Rules, Scoring, Style, start_that_fits,
};

/// A [`Phrase`] for a message in `locales/`. A wrong key or argument does not compile.
macro_rules! say {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        // Never called, since it would build a hash map for each phrase.
        let _check = || i18n_embed_fl::fl!($crate::views::Unloaded, $key $(, $name = ())*);
        let args = [$((stringify!($name), $crate::views::Arg::from($value))),*];
        $crate::views::Phrase::new($key, args)
    }};
}
pub(crate) use say;

/// A [`Line`] of anything that turns into a [`Span`].
macro_rules! spans {
    ($($span:expr),* $(,)?) => { vec![$($crate::views::Span::from($span)),*] };
}
pub(crate) use spans;

pub(crate) type Line = Vec<Span>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Span {
    Phrase(Phrase),
    /// Figures and punctuation of the bot's own, or a phrase's words once it is translated.
    Text(String),
    Strong(Line),
    Mono(Line),
    /// A name or anything else that a person wrote, which must stay text.
    User(String),
    /// A code with its colours, where it has any.
    Code(Rules, Code),
    /// A code as it is typed.
    Spelt(Rules, Code),
    /// One digit or colour, named in a sentence.
    Symbol(Rules, u8),
    /// Hidden until it is tapped.
    Spoiler(Line),
    /// Written with a full stop, which becomes the language's own separator.
    Decimal(String),
    /// Colours alone, to go beside their spelling.
    Pegs(Code),
    /// Every colour, with what is typed for it.
    Palette(Rules),
    /// The same in words, for a sentence.
    ColourNames(Rules),
    Feedback(Rules, Feedback),
    /// A mark for each place, which says how many were right but not which.
    Squares(Rules, Feedback),
    /// A table, in columns that line up.
    Guesses(Rules, Vec<GuessRow>),
    /// Each player's name and guesses, side by side.
    Columns(Rules, Vec<(Span, Vec<Clue>)>),
    /// A countdown. The phrase says the same, for where it cannot tick.
    Deadline(Timestamp, Phrase),
    /// Decoration, with a space after it. The words must make sense without it.
    Icon(Icon),
    Role(RoleId),
    Channel(ChannelId),
    /// With the bot's own URL.
    Link(Phrase, String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GuessRow {
    /// As wide as the table's widest.
    pub(crate) number: String,
    pub(crate) clue: Clue,
    /// Whose guess it was, on a shared board.
    pub(crate) by: Option<Span>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Bull,
    Cow,
    Party,
    Streak,
    Freeze,
    Gold,
    Silver,
    Bronze,
    Idea,
    Trophy,
    Warning,
    Pencil,
    Out,
    In,
    Best,
    Good,
    Doubtful,
    Bad,
}

/// A Fluent message and its arguments.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Phrase {
    pub(super) key: &'static str,
    pub(super) args: Box<[(&'static str, Arg)]>,
}

impl Phrase {
    /// For [`say!`], which checks the key and the arguments.
    pub(crate) fn new(key: &'static str, args: impl Into<Box<[(&'static str, Arg)]>>) -> Self {
        Self {
            key,
            args: args.into(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Arg {
    Number(i64),
    /// Picks one of a message's variants.
    Variant(&'static str),
    /// Set into the sentence as it is. Fluent never sees it, so it cannot be taken for markup.
    Spans(Line),
}

/// Stands where `fl!` expects a language's loader.
pub(crate) struct Unloaded;

impl Unloaded {
    pub(crate) fn get(self, _key: &str) {}

    pub(crate) fn get_args_concrete(self, _key: &str, _args: HashMap<&str, ()>) {}
}

/// Cut to a length that no reply's limits have to think about.
pub(crate) fn user(text: impl AsRef<str>) -> Span {
    const MOST: usize = 40;
    let text = text.as_ref().replace(char::is_control, "\u{fffd}");
    let kept = start_that_fits(&text, |start| start.chars().count() <= MOST);
    Span::User(if kept.len() < text.len() {
        format!("{kept}…")
    } else {
        text
    })
}

pub(in crate::views) fn strong(span: impl Into<Span>) -> Span {
    Span::Strong(vec![span.into()])
}

pub(in crate::views) fn mono(span: impl Into<Span>) -> Span {
    Span::Mono(vec![span.into()])
}

pub(in crate::views) fn decimal(value: f64, places: usize) -> Span {
    Span::Decimal(format!("{value:.places$}"))
}

/// Cuts a name to this many columns, of which a wide character takes two.
pub(crate) fn fitted(name: &str, columns: usize) -> String {
    // Marks that take no room of their own could otherwise be piled up without end.
    let kept = start_that_fits(name, |start| {
        start.width() <= columns && start.chars().count() <= columns
    });
    if kept.len() < name.len() {
        format!("{kept}…")
    } else {
        kept.into()
    }
}

pub(in crate::views) fn joined(
    joint: impl Into<Span>,
    items: impl IntoIterator<Item = impl Into<Span>>,
) -> Line {
    let joint = joint.into();
    items
        .into_iter()
        .flat_map(|item| [joint.clone(), item.into()])
        .skip(1)
        .collect()
}

pub(in crate::views) fn sentences(sentences: impl IntoIterator<Item = Phrase>) -> Line {
    joined(say!("sentence-gap"), sentences)
}

pub(in crate::views) fn list(items: impl IntoIterator<Item = impl Into<Span>>) -> Line {
    joined(say!("list-gap"), items)
}

macro_rules! convert {
    ($($from:ty),+ => $to:ty: $convert:expr) => {$(
        impl From<$from> for $to {
            fn from(value: $from) -> Self {
                let convert: fn($from) -> Self = $convert;
                convert(value)
            }
        }
    )+};
}

convert!(&str => Span: |text| Span::Text(text.into()));
convert!(String => Span: Span::Text);
convert!(Phrase => Span: Span::Phrase);
convert!(Icon => Span: Span::Icon);
convert!(Phrase => Line: |phrase| vec![phrase.into()]);
convert!(i8, u8, u16, u32 => Arg: |number| Arg::Number(number.into()));
convert!(i64 => Arg: Arg::Number);
convert!(usize => Arg: |number| Arg::Number(number as i64));
convert!(Alphabet, By, Difficulty, Kind, Level, Mode, Period, Place, Scoring, Style => Arg:
    |choice| Arg::Variant(choice.into()));
convert!(String, Phrase => Arg: |span| Arg::Spans(vec![span.into()]));
convert!(Span => Arg: |span| Arg::Spans(vec![span]));
convert!(Line => Arg: Arg::Spans);

#[cfg(test)]
#[test]
fn a_name_is_cut_between_graphemes() {
    for (name, columns, cut) in [
        ("ab🇳🇴🇳🇴", 5, "ab🇳🇴…"),
        ("a👨‍👩‍👧", 4, "a…"),
        ("a👍🏽👍🏽", 4, "a👍🏽…"),
        ("e\u{301}e\u{301}", 3, "e\u{301}…"),
    ] {
        assert_eq!(fitted(name, columns), cut);
    }
    let long = crate::game::Person::new(
        crate::game::PlayerId(1),
        &format!("a{}", "🇳🇴".repeat(16)),
        None,
    );
    assert_eq!(long.name, format!("a{}", "🇳🇴".repeat(15)));
    assert_eq!(
        user(format!("a{}", "🇳🇴".repeat(20))),
        Span::User(format!("a{}…", "🇳🇴".repeat(19)))
    );
}
