//! Putting a [`Phrase`] into words.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::text::{Arg, Line, Phrase, Span, say};
use crate::game::{Code, Feedback, Mode, Rules};
use crate::locales::Language;

type Bundle = FluentBundle<FluentResource>;

/// Each is read when it is first used.
static BUNDLES: [OnceLock<Bundle>; Language::COUNT] = [const { OnceLock::new() }; Language::COUNT];

/// In a formatted message, this is on both sides of the name of an argument that is made of spans.
const SLOT: char = '\0';
/// Stands for the separator of thousands, since Fluent's formatter cannot be told its language.
const THOUSANDS: char = '\u{1}';

impl Language {
    /// The phrase's words and markup, with its arguments' own spans in their places.
    pub(crate) fn translate(self, phrase: &Phrase) -> Line {
        let words_in =
            |language: Self| language.format(BUNDLES[language.index()].get_or_init(|| language.load()), phrase);
        let text = words_in(self).or_else(|| words_in(Self::ENGLISH)).unwrap_or_default();
        if !text.is_empty() && !text.contains([SLOT, '`', '*']) {
            return vec![Span::Text(text)];
        }
        let argument = |name: &str| match phrase.args.iter().find(|(given, _)| *given == name) {
            Some((_, Arg::Spans(spans))) => spans.clone(),
            _ => Line::new(),
        };
        let words = |text: &str| alternating(text.split(SLOT), |text| vec![text.into()], argument);
        let coded = |text: &str| alternating(text.split('`'), words, |text| vec![Span::Mono(words(text))]);
        alternating(text.split("**"), coded, |text| vec![Span::Strong(coded(text))])
    }

    /// For a label, a title or anywhere else that shows no markup.
    pub(crate) fn plain(self, phrase: &Phrase) -> String {
        self.plain_line(&self.translate(phrase))
    }

    pub(crate) fn plain_line(self, line: &[Span]) -> String {
        let plain = |span: &Span| match span {
            Span::Phrase(phrase) | Span::Deadline(_, phrase) | Span::Link(phrase, _) => self.plain(phrase),
            Span::Text(text) | Span::User(text) => text.clone(),
            Span::Strong(line) | Span::Mono(line) => self.plain_line(line),
            Span::Code(mode, code) | Span::Spelt(mode, code) => self.spell(*mode, *code),
            Span::Decimal(digits) => digits.replace('.', self.locale().decimal),
            Span::Pegs(_)
            | Span::Palette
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
        let bundle = self.load();
        move |phrase| self.format(&bundle, phrase).unwrap_or_else(|| Self::ENGLISH.plain(phrase))
    }

    /// Colours' initials mean something only in English.
    pub(crate) fn spell(self, mode: Mode, code: Code) -> String {
        let rules = Rules::standard(mode);
        if self == Self::ENGLISH { rules.spell(code) } else { rules.digits(code) }
    }

    /// Such as `1B 2C` or `1A2B`.
    pub(crate) fn lettered(self, Feedback { exact, near }: Feedback) -> String {
        self.plain(&say!("feedback-letters", exact = exact, near = near))
    }

    fn format(self, bundle: &Bundle, phrase: &Phrase) -> Option<String> {
        let value = |name, arg: &Arg| match *arg {
            Arg::Number(number) => FluentValue::from(number),
            Arg::Variant(variant) => variant.into(),
            Arg::Spans(_) => format!("{SLOT}{name}{SLOT}").into(),
        };
        let args: FluentArgs = phrase.args.iter().map(|(name, arg)| (*name, value(name, arg))).collect();
        let text = bundle.format_pattern(bundle.get_message(phrase.key)?.value()?, Some(&args), &mut Vec::new());
        Some(if text.contains(THOUSANDS) { text.replace(THOUSANDS, self.locale().thousands) } else { text.into() })
    }

    fn load(self) -> Bundle {
        let mut bundle = Bundle::new_concurrent(self.locale().tag.parse().into_iter().collect());
        // The renderers isolate users' text themselves, and only where it needs that.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(grouped(number.value as i64)),
            _ => None,
        }));
        let messages = FluentResource::try_new(self.locale().messages.into());
        bundle.add_resource_overriding(messages.unwrap_or_else(|(readable, _)| readable));
        bundle
    }
}

/// Reads text that was split at a mark, where every other piece lies between two marks.
fn alternating<'a>(
    pieces: impl Iterator<Item = &'a str>,
    outside: impl Fn(&str) -> Line,
    inside: impl Fn(&str) -> Line,
) -> Line {
    let pieces = pieces.enumerate().filter(|(_, piece)| !piece.is_empty());
    pieces.flat_map(|(index, piece)| if index % 2 == 0 { outside(piece) } else { inside(piece) }).collect()
}

fn grouped(number: i64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{}{THOUSANDS}{:03}", grouped(number / 1000), number % 1000)
    }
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
        assert_eq!(Language::ENGLISH.plain(&say!("board-earned", points = 1_234_005_u32)), "+1,234,005 points");
    }
}
