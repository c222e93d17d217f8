//! The source keeps the shape that docs/architecture.md describes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each top-level module, and the others that it may name.
const ARROWS: [(&str, &[&str]); 15] = [
    ("locales", &[]),
    ("game", &["locales"]),
    ("solver", &["game"]),
    ("reasoner", &["game"]),
    ("keypad", &["game"]),
    ("outbox", &["game"]),
    ("zones", &["game"]),
    (
        "store",
        &[
            "locales", "game", "keypad", "outbox", "fault", "paths", "queues",
        ],
    ),
    (
        "views",
        &[
            "locales", "game", "keypad", "outbox", "zones", "solver", "reasoner",
        ],
    ),
    (
        "app",
        &[
            "locales", "game", "keypad", "outbox", "solver", "store", "views", "queues",
        ],
    ),
    (
        "commands",
        &[
            "locales", "game", "keypad", "zones", "solver", "reasoner", "store", "views", "app",
            "queues",
        ],
    ),
    (
        "discord",
        &[
            "locales", "game", "outbox", "views", "app", "fault", "queues",
        ],
    ),
    ("terminal", &["locales", "game", "views", "app"]),
    (
        "service",
        &["game", "store", "app", "commands", "discord", "fault"],
    ),
    (
        "cli",
        &[
            "locales", "game", "solver", "reasoner", "store", "views", "app", "commands",
            "discord", "terminal", "service", "fault", "paths",
        ],
    ),
];

/// The code of every module but the tests, by its path, such as `game::formats::duel`.
fn modules() -> BTreeMap<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut modules = BTreeMap::new();
    let mut folders = vec![root.clone()];
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
        {
            if path.is_dir() && !path.ends_with("tests") {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let name = path.strip_prefix(&root).unwrap().with_extension("");
                let name: Vec<_> = name
                    .iter()
                    .map(|part| part.to_str().unwrap())
                    .filter(|&part| part != "mod")
                    .collect();
                let source = fs::read_to_string(&path).unwrap();
                let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
                modules.insert(name.join("::"), format!("\n{code}"));
            }
        }
    }
    modules
}

/// The modules that this one imports from.
fn imports(name: &str, modules: &BTreeMap<String, String>) -> BTreeSet<String> {
    let parent = name.rsplit_once("::").map_or("crate", |(parent, _)| parent);
    // An import can span lines.
    let uses = modules[name]
        .split("\nuse ")
        .skip(1)
        .filter_map(|rest| rest.split(';').next());
    let paths = uses
        .filter(|path| path.starts_with("super::") || path.starts_with("crate::"))
        .flat_map(|path| {
            let path = path.replacen("super", parent, 1).replace("crate::", "");
            let (stem, items) = path
                .trim_end_matches('}')
                .split_once('{')
                .unwrap_or((&path, ""));
            items
                .split(',')
                .map(|item| format!("{stem}{}", item.trim()))
                .collect::<Vec<_>>()
        });
    let module_of = |path: String| {
        modules
            .keys()
            .filter(|module| format!("{path}::").starts_with(&format!("{module}::")))
            .max()
            .cloned()
    };
    paths.filter_map(module_of).collect()
}

#[test]
fn each_folder_names_only_those_that_its_arrows_point_to() {
    for (name, source) in modules() {
        let Some((own, allowed)) = ARROWS
            .iter()
            .find(|(folder, _)| name.split("::").next() == Some(folder))
        else {
            continue;
        };
        for (named, _) in source
            .split("crate::")
            .skip(1)
            .filter_map(|rest| rest.split_once(|c: char| !c.is_alphanumeric()))
        {
            assert!(
                named == *own || allowed.contains(&named),
                "{name} names {named}"
            );
        }
        assert!(
            !source.replace("::prelude::*;", "").contains("::*;"),
            "{name} hides its imports"
        );
    }
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let modules = modules();
    let mut left: BTreeMap<_, _> = modules
        .keys()
        .map(|name| (name.clone(), imports(name, &modules)))
        .collect();
    assert!(
        left["solver::openings"].contains("solver::books")
            && left["commands::guess"].contains("commands::boards")
    );
    // A folder's own file declares its children, so a child that imports from it closes a circle.
    for name in modules.keys() {
        if let Some((parent, _)) = name.rsplit_once("::") {
            left.get_mut(parent).unwrap().insert(name.clone());
        }
    }
    // Whatever imports nothing that is left, or is imported by nothing that is left, is in no
    // circle.
    while let Some(end) = left.keys().find(|name| {
        left[*name].iter().all(|import| !left.contains_key(import))
            || left.values().all(|it| !it.contains(*name))
    }) {
        left.remove(&end.clone());
    }
    assert_eq!(Vec::from_iter(left.into_keys()), [""; 0]);
}

#[test]
fn every_message_is_used() {
    let messages = include_str!("../locales/en/bullpen.ftl");
    let code: String = modules().into_values().collect();
    let keys: Vec<_> = messages
        .lines()
        .filter_map(|line| Some(line.split_once(" = ")?.0))
        .collect();
    let is_unused = |key: &&&str| {
        !code.contains(&format!("\"{key}\"")) && !messages.contains(&format!("{{ {key} }}"))
    };
    assert_eq!(keys.iter().filter(is_unused).collect::<Vec<_>>(), [&""; 0]);
}
