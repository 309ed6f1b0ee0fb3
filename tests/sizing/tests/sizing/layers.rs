//! The engine's folders are layers: each uses only those that `lib.rs` declares before it, and none holds a sentence.

use rackwright_sizing_tests::repository;
use std::fs;
use std::path::{Path, PathBuf};

/// Each file's code, without comments and unit tests.
fn files(path: &Path) -> Vec<(PathBuf, String)> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries
            .flat_map(|entry| files(&entry.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let lines = text.lines().take_while(|line| *line != "#[cfg(test)]");
    let code: Vec<&str> = lines
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect();
    vec![(path.to_owned(), code.join("\n"))]
}

fn engine() -> Vec<(PathBuf, String)> {
    let root = repository().join("app/engine/src");
    let relative =
        |(path, code): (PathBuf, _)| (path.strip_prefix(&root).unwrap().to_owned(), code);
    files(&root).into_iter().map(relative).collect()
}

/// What a file reaches for above its own layer. A name from the crate's root counts, since it hides its layer.
fn upward(layers: &[&str], path: &Path, code: &str) -> Vec<String> {
    let own = path
        .iter()
        .next()
        .unwrap()
        .to_str()
        .unwrap()
        .trim_end_matches(".rs");
    let allowed = &layers[..=layers.iter().position(|layer| *layer == own).unwrap()];
    let depth = path.iter().count() - usize::from(path.ends_with("mod.rs"));
    let code = code.replace(&"super::".repeat(depth), "crate::");
    let is_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let names = code
        .split("crate::")
        .skip(1)
        .flat_map(|rest| match rest.strip_prefix('{') {
            Some(list) => list.split('}').next().unwrap().split(',').collect(),
            None => vec![rest],
        });
    names
        .filter_map(|name| name.trim().split(|letter| !is_name(letter)).next())
        .filter(|name| !name.is_empty() && !allowed.contains(name))
        .map(|name| format!("{}: {name}", path.display()))
        .collect()
}

#[test]
fn imports_point_one_way() {
    let (roots, others): (Vec<_>, Vec<_>) = engine()
        .into_iter()
        .partition(|(path, _)| path == Path::new("lib.rs"));
    let declared = roots[0].1.lines();
    let layers: Vec<&str> = declared
        .filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'))
        .collect();
    assert_eq!(layers[..3], ["project", "explain", "sizing"]);
    let found = others
        .iter()
        .flat_map(|(path, code)| upward(&layers, path, code));
    assert_eq!(Vec::from_iter(found), [""; 0]);
}

#[test]
fn an_upward_import_is_noticed_however_it_is_written() {
    let found = |code| upward(&["low", "high"], Path::new("low/part.rs"), code).len();
    assert_eq!(found("use crate::low::A; use super::B;"), 0);
    for code in [
        "use crate::high::A;",
        "use crate::{low, high};",
        "crate::A::new()",
        "use super::super::high;",
    ] {
        assert_eq!(found(code), 1, "{code}");
    }
}

#[test]
fn the_engine_holds_no_sentence() {
    let is_word = |word: &&str| {
        word.len() > 1
            && word
                .trim_end_matches([',', '.'])
                .chars()
                .all(char::is_alphabetic)
    };
    for (path, code) in engine() {
        for line in code.lines().filter(|line| !line.contains("reason = ")) {
            let line = line.replace("\\\"", "");
            for text in line.split('"').skip(1).step_by(2) {
                assert!(
                    text.split(' ').filter(is_word).count() < 2,
                    "{}: {text}",
                    path.display()
                );
            }
        }
    }
}
