//! Every language's messages, held against the English ones.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use strum::VariantNames;

use crate::game::{Alphabet, Difficulty, Kind, Level, Mode, Rules, Scoring, Style};
use crate::locales::Language;

const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// The arguments that are whole numbers. Any other is text by the time that Fluent sees it.
const COUNTS: &str = "behind best champions codes cost count dailies days drawn duels exact finds found \
                      games guesses hints hours least length limit lost minutes missing more most \
                      near played players points rivals seconds solved streak wins won";

struct Messages(BTreeMap<&'static str, Pattern<&'static str>>);

/// A choice between variants: its argument, and their names.
type Choice = (&'static str, BTreeSet<&'static str>);

impl Messages {
    fn of(language: Language) -> Self {
        let parsed = fluent_syntax::parser::parse(language.locale().messages)
            .map_err(|(_, errors)| errors)
            .unwrap();
        let mut messages = BTreeMap::new();
        for entry in parsed.body {
            if let Entry::Message(message) = entry {
                let key = message.id.name;
                assert!(
                    messages.insert(key, message.value.unwrap()).is_none(),
                    "{key} is there twice"
                );
            }
        }
        Self(messages)
    }

    /// Those of the messages that it refers to as well.
    fn expressions<'a>(
        &'a self,
        pattern: &'a Pattern<&'static str>,
    ) -> Vec<&'a Expression<&'static str>> {
        let mut found = Vec::new();
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else {
                continue;
            };
            found.push(expression);
            match expression {
                Expression::Select { variants, .. } => {
                    found.extend(
                        variants
                            .iter()
                            .flat_map(|variant| self.expressions(&variant.value)),
                    );
                }
                Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                    found.extend(self.expressions(&self.0[id.name]));
                }
                Expression::Inline(_) => {}
            }
        }
        found
    }

    fn arguments(&self, key: &str) -> BTreeSet<&'static str> {
        self.expressions(&self.0[key])
            .into_iter()
            .filter_map(argument)
            .collect()
    }

    fn choices(&self, key: &str) -> Vec<Choice> {
        self.expressions(&self.0[key])
            .into_iter()
            .filter_map(choice)
            .collect()
    }

    /// Every way that it can read, with `{}` for each argument.
    fn readings(&self, pattern: &Pattern<&'static str>) -> Vec<String> {
        pattern
            .elements
            .iter()
            .fold(vec![String::new()], |starts, element| {
                let ends = match element {
                    PatternElement::TextElement { value } => vec![value.to_string()],
                    PatternElement::Placeable { expression } => match expression {
                        Expression::Select { variants, .. } => variants
                            .iter()
                            .flat_map(|it| self.readings(&it.value))
                            .collect(),
                        Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                            self.readings(&self.0[id.name])
                        }
                        Expression::Inline(_) => vec!["{}".into()],
                    },
                };
                starts
                    .iter()
                    .flat_map(|start| ends.iter().map(move |end| format!("{start}{end}")))
                    .collect()
            })
    }
}

fn choice(expression: &Expression<&'static str>) -> Option<Choice> {
    let Expression::Select { variants, .. } = expression else {
        return None;
    };
    let names = variants.iter().filter_map(|variant| match variant.key {
        VariantKey::Identifier { name } => Some(name),
        VariantKey::NumberLiteral { .. } => None,
    });
    Some((argument(expression)?, names.collect()))
}

fn choices_in(pattern: &Pattern<&'static str>) -> Vec<Choice> {
    let mut found = Vec::new();
    for element in &pattern.elements {
        if let PatternElement::Placeable {
            expression: select @ Expression::Select { variants, .. },
        } = element
        {
            found.extend(choice(select));
            found.extend(
                variants
                    .iter()
                    .flat_map(|variant| choices_in(&variant.value)),
            );
        }
    }
    found
}

fn argument(expression: &Expression<&'static str>) -> Option<&'static str> {
    let (Expression::Select {
        selector: inner, ..
    }
    | Expression::Inline(inner)) = expression;
    if let InlineExpression::VariableReference { id } = inner {
        Some(id.name)
    } else {
        None
    }
}

/// Checks each English message in each language, and reports all that fail at once.
fn check(holds: impl Fn(Language, &Messages, &Messages, &str) -> bool) {
    let english = Messages::of(Language::ENGLISH);
    let mut failures = Vec::new();
    for language in Language::all() {
        let messages = Messages::of(language);
        let failing = english.0.keys().filter(|key| {
            !(messages.0.contains_key(*key) && holds(language, &messages, &english, key))
        });
        failures.extend(failing.map(|key| format!("{}: {key}", language.locale().tag)));
    }
    assert_eq!(failures, [""; 0]);
}

#[test]
fn every_language_has_every_message_with_the_same_arguments_and_variants() {
    // It only picks between singular and plural, which not every language has.
    let said = |arguments: BTreeSet<_>| &arguments - &BTreeSet::from(["many"]);
    let named = |choices: Vec<Choice>| -> BTreeSet<_> {
        let variants = choices
            .into_iter()
            .flat_map(|(on, names)| names.into_iter().map(move |name| (on, name)));
        variants
            .filter(|(_, name)| !CATEGORIES.contains(name))
            .collect()
    };
    check(|_, messages, english, key| {
        said(messages.arguments(key)) == said(english.arguments(key))
            && named(messages.choices(key)).is_superset(&named(english.choices(key)))
    });
}

/// Fluent falls back on a default variant without a word, so only this finds one that is missing.
#[test]
fn every_selector_has_a_variant_for_every_value() {
    let kinds: Vec<_> = Kind::all().map(Kind::name).collect();
    let values: BTreeMap<_, &[&str]> = BTreeMap::from([
        ("kind", &kinds[..]),
        ("mode", &Mode::NAMES),
        ("choice", &Mode::NAMES),
        ("alphabet", Alphabet::VARIANTS),
        ("scoring", Scoring::VARIANTS),
        ("style", Style::VARIANTS),
        ("level", Level::VARIANTS),
        ("difficulty", Difficulty::VARIANTS),
    ]);
    let never_said = [
        ("botguess-finish-first", "team"),
        ("botguess-finish-elsewhere-first", "solo"),
        ("botguess-finish-elsewhere-first", "team"),
        ("botguess-finish-elsewhere-first", "puzzle"),
        ("botguess-finish-elsewhere-first", "archive"),
        ("hint-none", "puzzle"),
    ];
    let mut missing = BTreeSet::new();
    for language in Language::all() {
        let messages = Messages::of(language);
        for (&key, pattern) in &messages.0 {
            // Not those of the messages that it refers to, which are reported under their own keys.
            for (on, names) in choices_in(pattern) {
                let lacking = values
                    .get(on)
                    .into_iter()
                    .flat_map(|all| all.iter().filter(|it| !names.contains(*it)));
                let lacking = lacking.filter(|&&value| !never_said.contains(&(key, value)));
                missing.extend(
                    lacking
                        .map(|value| format!("{}: {key} lacks [{value}]", language.locale().tag)),
                );
            }
        }
    }
    assert_eq!(Vec::from_iter(missing), [""; 0]);
}

#[test]
fn a_languages_own_messages_are_used() {
    let english = Messages::of(Language::ENGLISH);
    for language in Language::all() {
        for key in Messages::of(language)
            .0
            .keys()
            .filter(|key| !english.0.contains_key(*key))
        {
            assert!(
                language.locale().messages.contains(&format!("{{ {key} }}")),
                "{}: {key}",
                language.locale().tag
            );
        }
    }
}

#[test]
fn plurals_have_their_languages_own_forms() {
    check(|language, messages, _, key| {
        let rules = intl_pluralrules::PluralRules::create(
            language
                .locale()
                .tag
                .split('-')
                .next()
                .unwrap()
                .parse::<unic_langid::LanguageIdentifier>()
                .unwrap(),
            intl_pluralrules::PluralRuleType::CARDINAL,
        );
        let form =
            |count| format!("{:?}", rules.as_ref().unwrap().select(count).unwrap()).to_lowercase();
        let forms: BTreeSet<_> = (0..200_u32).map(form).collect();
        let is_plural =
            |(_, names): &Choice| names.iter().any(|name| CATEGORIES[..5].contains(name));
        let mut plurals = messages.choices(key).into_iter().filter(is_plural);
        let are_complete = plurals
            .all(|(on, names)| COUNTS.split(' ').any(|it| it == on) && names.iter().eq(&forms));
        let counts_things =
            ["guess-count", "point-count", "game-count", "day-count"].contains(&key);
        are_complete
            && (forms.len() == 1 || !counts_things || messages.choices(key).iter().any(is_plural))
    });
}

#[test]
fn markup_is_closed_and_commands_keep_their_names() {
    let commands = |messages: &Messages, key: &str| -> BTreeSet<String> {
        let readings = messages.readings(&messages.0[key]);
        let code = readings
            .iter()
            .flat_map(|text| text.split('`').skip(1).step_by(2));
        code.filter(|code| code.starts_with('/'))
            .map(String::from)
            .collect()
    };
    check(|_, messages, english, key| {
        let is_sound = |text: &String| {
            let words: String = text
                .split('`')
                .step_by(2)
                .collect::<String>()
                .replace("**", "");
            ["**", "`"]
                .iter()
                .all(|mark| text.matches(mark).count() % 2 == 0)
                && !words.contains(['*', '_', '~', '|', '\n'])
        };
        // Discord shows a choice as it is, and some have an underscore.
        let is_plain = key == "choice-name";
        (is_plain || messages.readings(&messages.0[key]).iter().all(is_sound))
            && commands(messages, key) == commands(english, key)
    });
}

#[test]
fn every_folder_is_a_language() {
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).unwrap();
    let folders: BTreeSet<_> = folders
        .map(|folder| folder.unwrap().file_name().into_string().unwrap())
        .collect();
    assert_eq!(
        folders,
        Language::all()
            .map(|it| it.locale().tag.to_owned())
            .collect()
    );
}

#[test]
fn a_repeated_colour_is_named_as_a_colour() {
    let rules: Rules = "4-of-6-colours".parse().unwrap();
    let advice = super::guess::bad_code(rules, rules.read("RRGB").unwrap_err());
    let said = Language::ENGLISH.plain_line(&advice);
    assert!(
        said.starts_with("R is repeated. A code is 4 different colours"),
        "{said}"
    );
}
