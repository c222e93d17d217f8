//! One language's messages, each parsed when it is first used. Parsed whole, a file takes ten times its size.

use std::collections::HashSet;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::locales::Language;

/// Stands for the separator of thousands, since Fluent's formatter cannot be told its language.
const THOUSANDS: char = '\u{1}';
/// Past this many it starts afresh. Otherwise a language would in time take more than if parsed whole.
const MOST_KEPT: usize = 200;

pub(super) struct Catalogue {
    language: Language,
    source: &'static str,
    bundle: FluentBundle<FluentResource>,
    /// Whether or not they were found.
    sought: HashSet<&'static str>,
}

impl Catalogue {
    pub(super) fn of(language: Language) -> Self {
        let locale = language.locale();
        let mut bundle = FluentBundle::new_concurrent(locale.tag.parse().into_iter().collect());
        // The renderers isolate users' text themselves, and only where it needs that.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(grouped(number.value as i64)),
            _ => None,
        }));
        Self { language, source: locale.messages, bundle, sought: HashSet::new() }
    }

    /// Quicker for one that is asked for many messages and then dropped.
    pub(super) fn parsed_whole(mut self) -> Self {
        self.parse(self.source);
        self
    }

    pub(super) fn learn(&mut self, key: &'static str) {
        if self.sought.len() > MOST_KEPT {
            *self = Self::of(self.language);
        }
        self.parse_with_references(key);
    }

    /// `key` names a message or a term.
    fn parse_with_references(&mut self, key: &'static str) {
        if self.bundle.has_message(key) || !self.sought.insert(key) {
            return;
        }
        let Some(entry) = entry(self.source, key) else { return };
        self.parse(entry);
        for placeable in entry.split('{').skip(1) {
            if let Some(name) = leading_name(placeable.trim_start()) {
                self.parse_with_references(name);
            }
        }
    }

    /// `None` unless the message has been parsed.
    pub(super) fn format(&self, key: &str, args: &FluentArgs) -> Option<String> {
        let text = self.bundle.format_pattern(self.bundle.get_message(key)?.value()?, Some(args), &mut Vec::new());
        Some(if text.contains(THOUSANDS) {
            text.replace(THOUSANDS, self.language.locale().thousands)
        } else {
            text.into()
        })
    }

    fn parse(&mut self, text: &str) {
        let messages = FluentResource::try_new(text.into());
        self.bundle.add_resource_overriding(messages.unwrap_or_else(|(readable, _)| readable));
    }
}

/// From the last line that defines `key`, as in a file parsed whole, to where the next message or term begins.
fn entry<'a>(source: &'a str, key: &str) -> Option<&'a str> {
    let mut end = source.len();
    for start in source.rmatch_indices('\n').map(|(at, _)| at + 1).chain([0]) {
        let rest = &source[start..];
        match leading_name(rest).filter(|name| rest[name.len()..].trim_start().starts_with('=')) {
            Some(name) if name == key => return Some(&source[start..end]),
            Some(_) => end = start,
            None => {}
        }
    }
    None
}

fn leading_name(text: &str) -> Option<&str> {
    text.split(|it: char| !it.is_ascii_alphanumeric() && !"-_".contains(it)).next().filter(|name| !name.is_empty())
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
    use fluent_syntax::ast::Entry;

    use super::*;

    #[test]
    fn every_message_is_the_same_alone_as_in_its_whole_file() {
        for language in Language::all() {
            let whole = Catalogue::of(language).parsed_whole();
            for entry in fluent_syntax::parser::parse(whole.source).unwrap().body {
                let Entry::Message(message) = entry else { continue };
                let (key, args, mut alone) = (message.id.name, FluentArgs::new(), Catalogue::of(language));
                alone.learn(key);
                let parsed = alone.bundle.get_message(key).and_then(|it| it.value());
                assert_eq!(parsed, message.value.as_ref(), "{key} in {language:?}");
                assert_eq!(alone.format(key, &args), whole.format(key, &args), "{key} in {language:?}");
            }
        }
    }

    #[test]
    fn a_language_that_says_everything_keeps_only_some_of_it() {
        let (whole, args) = (Catalogue::of(Language::ENGLISH).parsed_whole(), FluentArgs::new());
        let mut kept = Catalogue::of(Language::ENGLISH);
        let keys: Vec<_> = whole.source.lines().filter_map(leading_name).collect();
        for key in &keys {
            kept.learn(key);
            assert_eq!(kept.format(key, &args), whole.format(key, &args), "{key}");
        }
        assert!(keys.iter().filter(|key| kept.bundle.has_message(key)).count() < keys.len() / 2);
    }

    #[test]
    fn only_what_a_message_needs_is_parsed_however_its_file_is_laid_out() {
        let source = "herd = replaced\r\nherd-size = 0\r\nherd={ $n ->\r\n  [one] {\r\none_cow}\r\n\r\n *[other] {\r\n  -cows }\r\n}!\r\n# A note\r\n\
                      -cows = cows\r\nbroken = {\r\nring = { -loop }\r\n-loop = { ring }\r\none_cow   = a cow";
        let mut catalogue = Catalogue { source, ..Catalogue::of(Language::ENGLISH) };
        let mut say = |key, n: i64| {
            catalogue.learn(key);
            catalogue.format(key, &FluentArgs::from_iter([("n", n)]))
        };
        assert_eq!([say("herd", 2), say("herd", 1)], ["cows!", "a cow!"].map(|it| Some(it.into())));
        assert_eq!([say("broken", 1), say("absent", 1), say("her", 1)], [None, None, None]);
        assert!(say("ring", 1).is_some());
        assert!(!catalogue.bundle.has_message("herd-size"));
    }
}
