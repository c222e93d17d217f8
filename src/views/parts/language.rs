//! Putting a [`Phrase`] into words.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::text::{Arg, Line, Phrase, Span};
use crate::game::Rules;

type Bundle = FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| bundle("en", include_str!("../../../locales/en/bullpen.ftl")));

/// In a formatted message, this is on both sides of the name of an argument that is made of spans.
const SLOT: char = '\0';

#[derive(Clone, Copy)]
pub(crate) struct Language(&'static Bundle);

impl Language {
    pub(crate) fn english() -> Self {
        Self(&ENGLISH)
    }

    /// The phrase's words and markup, with its arguments' own spans in their places.
    pub(crate) fn translate(self, phrase: &Phrase) -> Line {
        let value = |name, arg: &Arg| match *arg {
            Arg::Number(number) => FluentValue::from(number),
            Arg::Variant(variant) => variant.into(),
            Arg::Spans(_) => format!("{SLOT}{name}{SLOT}").into(),
        };
        let args: FluentArgs = phrase.args.iter().map(|(&name, arg)| (name, value(name, arg))).collect();
        let pattern = self.0.get_message(phrase.key).and_then(|message| message.value());
        let text = pattern.map(|pattern| self.0.format_pattern(pattern, Some(&args), &mut Vec::new()));

        let argument = |name: &str| match phrase.args.get(name) {
            Some(Arg::Spans(spans)) => spans.clone(),
            _ => Line::new(),
        };
        let words = |text: &str| alternating(text.split(SLOT), |text| vec![text.into()], argument);
        let coded = |text: &str| alternating(text.split('`'), words, |text| vec![Span::Mono(words(text))]);
        alternating(text.unwrap_or_default().split("**"), coded, |text| vec![Span::Strong(coded(text))])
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
            Span::Code(mode, code) => Rules::standard(*mode).spell(*code),
            Span::Pegs(_)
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

fn bundle(tag: &str, source: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(tag.parse().into_iter().collect());
    // The renderers isolate users' text themselves, and only where it needs that.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(number.value as i64)),
        _ => None,
    }));
    bundle.add_resource_overriding(FluentResource::try_new(source.into()).unwrap_or_else(|(readable, _)| readable));
    bundle
}

fn grouped(number: i64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::views::{say, spans, user};

    #[test]
    fn markup_becomes_spans_and_users_text_stays_one_of_its_own() {
        let name = || user("**a** `b` { $c }");
        assert_eq!(
            Language::english().translate(&say!("duel-result-win", name = name())),
            spans![name(), " ", Span::Strong(spans!["wins!"])]
        );
        assert_eq!(Language::english().plain(&say!("board-earned", points = 1_234_005_u32)), "+1,234,005 points");
    }
}
