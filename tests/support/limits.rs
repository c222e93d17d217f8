//! What Discord would refuse, from its documented limits.

use std::collections::HashSet;

use serde_json::Value;

#[derive(Default)]
struct Faults(Vec<String>);

impl Faults {
    fn require(&mut self, holds: bool, fault: &str) {
        self.0.extend((!holds).then(|| fault.to_owned()));
    }

    /// In UTF-16 units, the strictest way of counting.
    fn length(&mut self, what: &str, text: &Value, least: usize, most: usize) -> usize {
        let length = text.as_str().unwrap_or_default().encode_utf16().count();
        self.require(
            (least..=most).contains(&length),
            &format!("{what} is {length} long"),
        );
        length
    }
}

pub(crate) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

pub(crate) fn message_faults(message: &Value) -> Vec<String> {
    let mut faults = Faults::default();
    faults.length("content", &message["content"], 0, 2000);
    faults.require(
        message["allowed_mentions"]["parse"] == serde_json::json!([]),
        "it may ping anyone that it names",
    );
    let mut in_all = 0;
    for embed in items(&message["embeds"]) {
        in_all += faults.length("title", &embed["title"], 0, 256)
            + faults.length("description", &embed["description"], 1, 4096)
            + faults.length("author", &embed["author"]["name"], 0, 256)
            + faults.length("footer", &embed["footer"]["text"], 0, 2048);
        let elements = formatted_elements(embed["description"].as_str().unwrap_or_default());
        faults.require(elements <= 199, &format!("{elements} formatted elements"));
        let image = embed["image"]["url"]
            .as_str()
            .and_then(|url| url.strip_prefix("attachment://"));
        let is_attached = |name: &str| {
            items(&message["attachments"])
                .iter()
                .any(|file| file["filename"] == name)
        };
        faults.require(image.is_none_or(is_attached), "its image is not attached");
    }
    let has_text = message["content"]
        .as_str()
        .is_some_and(|text| !text.is_empty());
    faults.require(
        in_all <= 6000 && (in_all > 0 || has_text),
        "it is empty, or its embeds are over 6,000 in all",
    );
    for file in items(&message["attachments"]) {
        faults.length("alt text", &file["description"], 0, 1024);
    }
    let rows = items(&message["components"]);
    let mut ids = HashSet::new();
    faults.require(rows.len() <= 5, "over 5 rows");
    for row in rows {
        faults.require(
            (1..=5).contains(&items(&row["components"]).len()),
            "a row is empty or over 5 buttons",
        );
        for button in items(&row["components"]) {
            let options = items(&button["options"]);
            let mut values = HashSet::new();
            for option in options {
                faults.length("label", &option["label"], 1, 100);
                faults.length("value", &option["value"], 1, 100);
                faults.require(values.insert(&option["value"]), "a repeated value");
            }
            faults.require(options.len() <= 25, "over 25 options");
            faults.length("label", &button["label"], options.is_empty().into(), 80);
            faults.length("custom_id", &button["custom_id"], 1, 100);
            faults.require(
                ids.insert(button["custom_id"].to_string()),
                "a repeated custom_id",
            );
        }
    }
    faults.0
}

/// Emoji, mentions, and pieces of bold or code. Clients cut a description off after 199.
fn formatted_elements(markdown: &str) -> usize {
    let outside_blocks: String = markdown.split("```").step_by(2).collect();
    let mut chars = outside_blocks.chars();
    let mut elements = markdown.matches("```").count() / 2;
    let mut stars = 0;
    while let Some(c) = chars.next() {
        match c {
            '\\' => drop(chars.next()),
            '`' => elements += usize::from(chars.any(|c| c == '`')),
            '*' => stars += 1,
            '<' | '\u{20e3}' | '\u{2600}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}' => elements += 1,
            _ => {}
        }
    }
    elements + stars / 4
}

pub(crate) fn form_faults(form: &Value) -> Vec<String> {
    let mut faults = Faults::default();
    faults.length("title", &form["title"], 1, 45);
    faults.length("custom_id", &form["custom_id"], 1, 100);
    faults.require(
        (1..=5).contains(&items(&form["components"]).len()),
        "no field, or over 5",
    );
    for part in items(&form["components"]) {
        if part["type"] == 10 {
            faults.length("text", &part["content"], 1, 4000);
            continue;
        }
        let field = &part["components"][0];
        faults.length("label", &field["label"], 1, 45);
        faults.length("placeholder", &field["placeholder"], 0, 100);
        faults.length("value", &field["value"], 0, 4000);
    }
    faults.0
}

/// For a list of commands, or of one command's options.
pub(crate) fn command_faults(list: &Value) -> Vec<String> {
    let mut faults = Faults::default();
    faults.require(
        items(list).is_sorted_by_key(|item| item["required"] != true),
        "a required option comes late",
    );
    for item in items(list) {
        faults.length("name", &item["name"], 1, 32);
        faults.length("description", &item["description"], 1, 100);
        faults.require(items(&item["choices"]).len() <= 25, "over 25 choices");
        let names = items(&item["choices"])
            .iter()
            .map(|choice| &choice["name_localizations"]);
        for texts in names
            .chain([&item["description_localizations"]])
            .filter_map(Value::as_object)
        {
            texts
                .iter()
                .for_each(|(locale, text)| _ = faults.length(locale, text, 1, 100));
        }
        faults.require(characters(item) <= 8000, "over 8,000 characters in all");
        faults.0.extend(command_faults(&item["options"]));
    }
    faults.0
}

/// In a command, an option or a choice, counting each field's longest translation.
fn characters(item: &Value) -> usize {
    let longest = |field: &str| {
        let translations = item[format!("{field}_localizations")]
            .as_object()
            .into_iter()
            .flat_map(|it| it.values());
        translations
            .chain([&item[field]])
            .filter_map(Value::as_str)
            .map(|text| text.chars().count())
            .max()
    };
    let inner = items(&item["options"])
        .iter()
        .chain(items(&item["choices"]))
        .map(characters);
    ["name", "description", "value"]
        .into_iter()
        .filter_map(longest)
        .chain(inner)
        .sum()
}

/// A message's words, from top to bottom.
pub(crate) fn text(message: &Value) -> String {
    let embed = &message["embeds"][0];
    let parts = [
        &message["content"],
        &embed["author"]["name"],
        &embed["title"],
        &embed["description"],
        &embed["footer"]["text"],
    ];
    parts
        .into_iter()
        .filter_map(Value::as_str)
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("\n")
}
