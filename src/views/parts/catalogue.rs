//! One language's messages, as Fluent has parsed them.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::locales::Language;

/// Stands for the separator of thousands, since Fluent's formatter cannot be told its language.
const THOUSANDS: char = '\u{1}';

pub(super) struct Catalogue {
    language: Language,
    bundle: FluentBundle<FluentResource>,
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
        let messages = FluentResource::try_new(locale.messages.into());
        bundle.add_resource_overriding(messages.unwrap_or_else(|(readable, _)| readable));
        Self { language, bundle }
    }

    /// `None` if the language lacks the message.
    pub(super) fn format(&self, key: &str, args: &FluentArgs) -> Option<String> {
        let pattern = self.bundle.get_message(key)?.value()?;
        let text = self
            .bundle
            .format_pattern(pattern, Some(args), &mut Vec::new());
        Some(text.replace(THOUSANDS, self.language.locale().thousands))
    }
}

fn grouped(number: i64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{}{THOUSANDS}{:03}", grouped(number / 1000), number % 1000)
    }
}
