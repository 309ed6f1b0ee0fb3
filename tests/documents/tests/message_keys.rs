//! Every key that the code asks for has a message, and every message has code that asks for it.

#![allow(clippy::unwrap_used)]

use rackwright_catalog::Catalog;
use rackwright_document_tests::files;
use rackwright_engine::TaskKind;
use rackwright_present::Words;
use rackwright_sizing_tests::repository;
use regex::Regex;
use std::collections::BTreeSet;

/// The engine leaves these off its keys, and the narrator puts them on.
const ENGINE_PREFIXES: [&str; 7] = [
    "finding-",
    "fix-",
    "misfit-",
    "reason-",
    "shortfall-",
    "unpredicted-",
    // These are found by their text, when an old project is translated.
    "example-former-",
];

/// The program's code, without comments and tests.
fn source() -> String {
    let is_test = |path: &std::path::Path| {
        path.ends_with("tests.rs") || path.parent().unwrap().ends_with("tests")
    };
    let mut code = String::new();
    for path in files(&repository().join("app"), "rs")
        .iter()
        .filter(|path| !is_test(path))
    {
        let text = std::fs::read_to_string(path).unwrap();
        let lines = text
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .lines();
        code.extend(lines.filter(|line| !line.trim_start().starts_with("//")));
    }
    code
}

fn captures<'a>(pattern: &str, text: &'a str) -> BTreeSet<&'a str> {
    let pattern = Regex::new(pattern).unwrap();
    (pattern
        .captures_iter(text)
        .map(|found| found.get(1).unwrap().as_str()))
    .collect()
}

/// The keys that the code can make: its strings, and its templates such as `figure-{label}` filled with those.
struct Keys {
    strings: BTreeSet<String>,
    /// What stands before and after a template's gaps.
    templates: Vec<(String, String)>,
}

impl Keys {
    fn of(source: &str) -> Self {
        let parts = Catalog::bundled().iter().map(|part| part.id.as_str());
        let examples = rackwright_files::examples()
            .iter()
            .map(|example| example.name);
        let strings = captures(r##"["#]([a-z0-9][a-z0-9_-]*)""##, source)
            .into_iter()
            .chain(parts)
            .chain(examples)
            .chain(TaskKind::ALL.iter().map(|kind| kind.id()));
        let templates = captures(r#""([a-z0-9-]*\{[a-z_]*\}[a-z0-9{}_-]*)""#, source).into_iter();
        let ends = templates.map(|text| {
            (
                text.split('{').next().unwrap(),
                text.rsplit('}').next().unwrap(),
            )
        });
        Self {
            strings: strings.map(|text| text.replace('_', "-")).collect(),
            templates: (ends.chain(ENGINE_PREFIXES.map(|prefix| (prefix, ""))))
                .filter(|(before, after)| before.len() + after.len() > 2)
                .map(|(before, after)| (before.to_owned(), after.to_owned()))
                .collect(),
        }
    }

    fn makes(&self, key: &str) -> bool {
        let fills = |(before, after): &(String, String)| {
            let gap = key
                .strip_prefix(before)
                .and_then(|rest| rest.strip_suffix(after));
            gap.is_some_and(|gap| self.makes(gap))
        };
        self.strings.contains(key) || self.templates.iter().any(fills)
    }
}

#[test]
fn no_message_is_unused() {
    let keys = Keys::of(&source());
    let english: String = (files(&repository().join("assets/locales/en"), "ftl").iter())
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect();
    let quoted = captures(r"\{ ([a-z-]+) \}", &english);
    let unused = Words::default()
        .keys()
        .into_iter()
        .filter(|key| !keys.makes(key) && !quoted.contains(key));
    assert_eq!(Vec::from_iter(unused), [""; 0]);
    for idle in [
        "proposal-power-budget",
        "bar-phase-add",
        "file-error",
        "window-title-help",
    ] {
        assert!(!keys.makes(idle), "{idle} would pass unnoticed");
    }
}

#[test]
fn every_key_that_is_asked_for_by_name_has_a_message() {
    let (source, words) = (source(), Words::default());
    let asked = captures(
        r#"(?:words(?:\(\))?\s*\.(?:get|say)\(|say!\([^,"]+,)\s*"([^"]+)""#,
        &source,
    );
    assert!(asked.len() > 1_000, "{}", asked.len());
    let lacking = asked.into_iter().filter(|key| words.find(key).is_none());
    assert_eq!(Vec::from_iter(lacking), [""; 0]);
}
