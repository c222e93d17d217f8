//! The languages. Each has one line here, and a folder in `locales/`.

use std::str::{FromStr, SplitWhitespace};

use serde::{Deserialize, Serialize};

macro_rules! languages {
    ($(
        $tag:literal, $discord:literal, $name:literal,
        $thousands:literal, $decimal:literal, $marks:ident;
    )*) => {
        // Not a constant, which every unit of compilation would get its own copy of.
        static LOCALES: &[Locale] = &[$(Locale {
            tag: $tag,
            discord: $discord,
            name: $name,
            thousands: $thousands,
            decimal: $decimal,
            marks: Marks::$marks,
            messages: include_str!(concat!("../locales/", $tag, "/bullpen.ftl")),
            colours: include_str!(concat!("../locales/", $tag, "/colours.txt")),
        }),*];

        /// What `/settings language` takes.
        pub(crate) const LANGUAGE_CHOICES: &[&str] = &["auto", $($tag),*];
    };
}

// Its folder, Discord's locale, its own name, its separators of thousands and of decimals, and its
// marks.
languages! {
    "en", "en-US", "English", ",", ".", Animals;
    "es", "es-ES", "Español", ".", ",", Animals;
    "pt-BR", "pt-BR", "Português", ".", ",", Animals;
    "fr", "fr", "Français", "\u{202f}", ",", Letters;
    "de", "de", "Deutsch", ".", ",", Animals;
    "ru", "ru", "Русский", "\u{a0}", ",", Animals;
    "ja", "ja", "日本語", ",", ".", Letters;
    "ko", "ko", "한국어", ",", ".", Letters;
    "zh-CN", "zh-CN", "简体中文", ",", ".", Letters;
    "zh-TW", "zh-TW", "繁體中文", ",", ".", Letters;
}

pub(crate) struct Locale {
    pub(crate) tag: &'static str,
    pub(crate) discord: &'static str,
    pub(crate) name: &'static str,
    pub(crate) thousands: &'static str,
    pub(crate) decimal: &'static str,
    pub(crate) marks: Marks,
    pub(crate) messages: &'static str,
    colours: &'static str,
}

/// How a board shows feedback.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Marks {
    Animals,
    /// Such as 1A2B, where bulls and cows mean nothing.
    Letters,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(crate) struct Language(u8);

/// From a stored tag. A language that a later version drops must not lock its games away.
impl From<String> for Language {
    fn from(tag: String) -> Self {
        tag.parse().unwrap_or_default()
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.locale().tag.into()
    }
}

impl Language {
    pub(crate) const ENGLISH: Self = Self(0);
    pub(crate) const COUNT: usize = LOCALES.len();

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn locale(self) -> &'static Locale {
        &LOCALES[self.index()]
    }

    /// What people type for each colour's symbol, its usual name first, and with no symbol their
    /// words for "and".
    pub(crate) fn colour_words(
        self,
    ) -> impl Iterator<Item = (Option<u8>, SplitWhitespace<'static>)> {
        let lines = self
            .locale()
            .colours
            .lines()
            .filter_map(|line| line.split_once(':'));
        lines.map(|(digit, words)| {
            (
                digit
                    .parse()
                    .ok()
                    .and_then(|digit: u8| digit.checked_sub(1)),
                words.split_whitespace(),
            )
        })
    }
}

/// The nearest to a tag as Discord or a system writes it: `es-419`, `pt_PT.UTF-8`, `zh-Hant`.
impl FromStr for Language {
    type Err = ();

    fn from_str(given: &str) -> Result<Self, ()> {
        if let Some(exact) = Self::all().find(|it| it.locale().discord == given) {
            return Ok(exact);
        }
        let given = given.to_ascii_lowercase();
        let wanted = match language_and_region(&given) {
            ("zh", "hk" | "mo" | "hant") => ("zh", "tw"),
            wanted => wanted,
        };
        let same_language =
            Self::all().filter(|it| language_and_region(it.locale().tag).0 == wanted.0);
        same_language
            .min_by_key(|it| {
                !language_and_region(it.locale().tag)
                    .1
                    .eq_ignore_ascii_case(wanted.1)
            })
            .ok_or(())
    }
}

fn language_and_region(tag: &str) -> (&str, &str) {
    let mut parts = tag.split(['-', '_', '.', '@']);
    (
        parts.next().unwrap_or_default(),
        parts.next().unwrap_or_default(),
    )
}

#[cfg(test)]
#[test]
fn a_tag_finds_its_nearest_language() {
    let nearest = |tag: &str| tag.parse().map_or("none", |it: Language| it.locale().tag);
    let given = [
        "en-GB",
        "es-419",
        "PT_pt.UTF-8",
        "de_AT@euro",
        "zh",
        "zh_HK",
        "zh-Hant-TW",
        "vi",
        "C.UTF-8",
        "",
    ];
    assert_eq!(
        given.map(nearest),
        [
            "en", "es", "pt-BR", "de", "zh-CN", "zh-TW", "zh-TW", "none", "none", "none"
        ]
    );
    assert!(
        Language::all()
            .all(|it| [it.locale().tag, it.locale().discord].map(str::parse) == [Ok(it); 2])
    );
}
