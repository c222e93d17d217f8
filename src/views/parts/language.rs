//! Putting a [`Phrase`] into words.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentValue};

use super::catalogue::Catalogue;
use super::text::{Arg, Line, Phrase, Span, list, say};
use crate::game::{Code, Feedback, Rules};
use crate::locales::Language;

/// Each is parsed when its language is first spoken.
static CATALOGUES: [OnceLock<Catalogue>; Language::COUNT] =
    [const { OnceLock::new() }; Language::COUNT];

/// In a formatted message, this is on both sides of the name of an argument that is made of spans.
const SLOT: char = '\0';

impl Language {
    /// The phrase's words and markup, with its arguments' own spans in their places.
    pub(crate) fn translate(self, phrase: &Phrase) -> Line {
        let words_in = |language: Self| {
            let catalogue = CATALOGUES[language.index()].get_or_init(|| Catalogue::of(language));
            format(catalogue, phrase)
        };
        let text = words_in(self)
            .or_else(|| words_in(Self::ENGLISH))
            .unwrap_or_default();
        let argument = |name: &str| match phrase.args.iter().find(|(given, _)| *given == name) {
            Some((_, Arg::Spans(spans))) => spans.clone(),
            _ => Line::new(),
        };
        let words = |text: &str| alternating(text.split(SLOT), |text| vec![text.into()], argument);
        let coded =
            |text: &str| alternating(text.split('`'), words, |text| vec![Span::Mono(words(text))]);
        alternating(text.split("**"), coded, |text| {
            vec![Span::Strong(coded(text))]
        })
    }

    /// For a label, a title or anywhere else that shows no markup.
    pub(crate) fn plain(self, phrase: &Phrase) -> String {
        self.plain_line(&self.translate(phrase))
    }

    pub(crate) fn plain_line(self, line: &[Span]) -> String {
        let plain = |span: &Span| match span {
            Span::Phrase(phrase) | Span::Deadline(_, phrase) | Span::Link(phrase, _) => {
                self.plain(phrase)
            }
            Span::Text(text) | Span::User(text) => text.clone(),
            Span::Strong(line) | Span::Mono(line) | Span::Spoiler(line) => self.plain_line(line),
            Span::Code(rules, code) | Span::Spelt(rules, code) => self.spell(*rules, *code),
            Span::Decimal(digits) => digits.replace('.', self.locale().decimal),
            Span::Symbol(rules, symbol) => self.symbol_name(*rules, *symbol),
            Span::ColourNames(rules) => self.colour_names(*rules),
            Span::Pegs(_)
            | Span::Palette(_)
            | Span::Feedback(..)
            | Span::Guesses(..)
            | Span::Columns(..)
            | Span::Icon(_)
            | Span::Role(_)
            | Span::Channel(_)
            | Span::Squares(..) => String::new(),
        };
        line.iter().map(plain).collect()
    }

    /// For plain phrases that are needed only once, and should not leave the language in memory.
    pub(crate) fn in_passing(self) -> impl Fn(&Phrase) -> String {
        let catalogue = Catalogue::of(self);
        move |phrase| format(&catalogue, phrase).unwrap_or_else(|| Self::ENGLISH.plain(phrase))
    }

    /// Colours' initials mean something only in English.
    pub(crate) fn spell(self, rules: Rules, code: Code) -> String {
        if self == Self::ENGLISH {
            rules.spell(code)
        } else {
            rules.digits(code)
        }
    }

    /// Each of the rules' colours, as a code of one place, and its usual name.
    pub(crate) fn named_colours(self, rules: Rules) -> impl Iterator<Item = (Code, &'static str)> {
        self.colour_words()
            .filter_map(|(symbol, mut words)| Some((Code::new([symbol?]), words.next()?)))
            .take(rules.symbols().into())
    }

    fn symbol_name(self, rules: Rules, symbol: u8) -> String {
        let digit = rules.digits(Code::new([symbol]));
        match self.named_colours(rules).nth(symbol.into()) {
            _ if !rules.has_colours() => digit,
            Some((_, name)) if self == Self::ENGLISH => name.into(),
            // A guess is spelt in digits here, and must be matched with the name.
            Some((_, name)) => format!("{name} [{digit}]"),
            None => digit,
        }
    }

    fn colour_names(self, rules: Rules) -> String {
        let named = |(colour, name)| format!("{} {name}", self.spell(rules, colour));
        self.plain_line(&list(self.named_colours(rules).map(named)))
    }

    /// Such as `1B 2C` or `1A2B`.
    pub(crate) fn lettered(self, Feedback { exact, near }: Feedback) -> String {
        self.plain(&say!("feedback-letters", exact = exact, near = near))
    }
}

fn format(catalogue: &Catalogue, phrase: &Phrase) -> Option<String> {
    let value = |name, arg: &Arg| match *arg {
        Arg::Number(number) => FluentValue::from(number),
        Arg::Variant(variant) => variant.into(),
        Arg::Spans(_) => format!("{SLOT}{name}{SLOT}").into(),
    };
    let args: FluentArgs = phrase
        .args
        .iter()
        .map(|(name, arg)| (*name, value(name, arg)))
        .collect();
    catalogue.format(phrase.key, &args)
}

/// Reads text that was split at a mark, where every other piece lies between two marks.
fn alternating<'a>(
    pieces: impl Iterator<Item = &'a str>,
    outside: impl Fn(&str) -> Line,
    inside: impl Fn(&str) -> Line,
) -> Line {
    let pieces = pieces.enumerate().filter(|(_, piece)| !piece.is_empty());
    pieces
        .flat_map(|(index, piece)| {
            if index % 2 == 0 {
                outside(piece)
            } else {
                inside(piece)
            }
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::views::{spans, user};

    #[test]
    fn markup_becomes_spans_and_users_text_stays_one_of_its_own() {
        let name = || user("**a** `b` { $c }");
        assert_eq!(
            Language::ENGLISH.translate(&say!("duel-result-win", name = name())),
            spans![name(), " ", Span::Strong(spans!["wins!"])]
        );
        assert_eq!(
            Language::ENGLISH.plain(&say!("board-earned", points = 1_234_005_u32)),
            "+1,234,005 points"
        );
    }
}
