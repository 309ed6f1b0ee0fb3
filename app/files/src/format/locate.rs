//! Finds in a file's text the value that a check has named by its path.
//!
//! The paths are written for people: they pass over wrappers such as `spec`, and pick an item by its
//! number, id or name. So each step keeps every node that could be meant, and the value decides.

use crate::Position;
use rackwright_engine::Invalid;

/// `key: head(items)`, of which any part may be missing.
#[derive(Default)]
struct Node<'a> {
    start: usize,
    key: &'a str,
    /// A number, a string without its quotes, or a variant's name.
    head: &'a str,
    is_list: bool,
    items: Vec<Node<'a>>,
}

/// For a text that has parsed, and is therefore not nested beyond the parser's limit.
pub(crate) fn position(text: &str, invalid: &Invalid) -> Option<Position> {
    let file = Node {
        items: Scanner { text, at: 0 }.items(),
        ..Node::default()
    };
    // A heading such as `#![enable(..)]` has no comma after it, so the envelope takes its place.
    let envelope = file.items.last()?;
    let (Invalid::OutOfRange { place, .. } | Invalid::Repeated { place, .. }) = invalid;
    let root = match envelope.field("project") {
        Some(project) if !place.starts_with("private") => project,
        _ => envelope,
    };
    let nodes = follow(root, place);
    let exact = match invalid {
        Invalid::OutOfRange { .. } if is_a_tally(place) => None,
        Invalid::OutOfRange { found, .. } => nodes.iter().find_map(|node| node.holding(*found)),
        Invalid::Repeated { what, .. } => nodes.iter().find_map(|node| node.second(what)),
    };
    let node = exact.or(nodes.first().copied())?;
    Some(Position::after(text.get(..node.start)?))
}

/// Whether the figure is a count over a list, which no single value in it is to blame for.
fn is_a_tally(place: &str) -> bool {
    (place.rsplit_once('#'))
        .is_some_and(|(_, measure)| !measure.contains(']') && measure != "alike")
}

/// The nodes that the longest followable start of a path leads to.
fn follow<'n, 'a>(root: &'n Node<'a>, mut path: &str) -> Vec<&'n Node<'a>> {
    let mut nodes = vec![root];
    loop {
        let mut next = Vec::new();
        path = path.trim_start_matches('.');
        if let Some(rest) = path.strip_prefix('[') {
            let quoted = (rest.strip_prefix('"')).and_then(|rest| rest.rsplit_once("\"]"));
            let Some((selector, rest)) = quoted.or_else(|| rest.split_once(']')) else {
                return nodes;
            };
            let index = selector.parse().ok().filter(|_| quoted.is_none());
            let name = selector.trim_start_matches("id ");
            for node in &nodes {
                match index.filter(|_| node.is_list) {
                    Some(index) => next.extend(node.items.get::<usize>(index)),
                    None => next.extend(node.items.iter().filter(|item| item.is_called(name))),
                }
            }
            path = rest;
        } else {
            let (field, rest) = path.split_at(path.find(['.', '[', '#']).unwrap_or(path.len()));
            for node in nodes.iter().filter(|_| !field.is_empty()) {
                match node.field(field) {
                    Some(own) => next.push(own),
                    None => node.gather(field, &mut next),
                }
            }
            path = rest;
        }
        if next.is_empty() {
            return nodes;
        }
        nodes = next;
    }
}

impl<'a> Node<'a> {
    fn field(&self, key: &str) -> Option<&Self> {
        self.items.iter().find(|item| item.key == key)
    }

    /// Every field of this name, at any depth.
    fn gather<'n>(&'n self, key: &str, found: &mut Vec<&'n Self>) {
        for item in &self.items {
            if item.key == key {
                found.push(item);
            } else {
                item.gather(key, found);
            }
        }
    }

    fn is_called(&self, name: &str) -> bool {
        let mut names = ["id", "name", "job"].into_iter();
        self.key == name
            || names
                .any(|key| (self.field(key)).is_some_and(|own| own.head.eq_ignore_ascii_case(name)))
    }

    fn holding(&self, found: f64) -> Option<&Self> {
        let own = self.head.replace('_', "").parse::<f64>();
        if own.is_ok_and(|own| own == found || (own.is_nan() && found.is_nan())) {
            return Some(self);
        }
        self.items.iter().find_map(|item| item.holding(found))
    }

    /// The second item that is `what`, such as `GroupId(3)`, `id 3`, `"own-pdu"`, `Storage` or `(GroupId(3), 0)`.
    fn second(&self, what: &str) -> Option<&Self> {
        let wanted: Vec<&str> = (what.split(|letter: char| !letter.is_alphanumeric()))
            .filter(|word| !word.is_empty() && *word != "id" && !word.ends_with("Id"))
            .collect();
        let is_it = |item: &&Self| {
            let keys: [&[&str]; 3] = [&["id"], &["group", "member"], &["network"]];
            let identity = keys.into_iter().find_map(|keys| {
                let heads = keys.iter().map(|key| Some(item.field(key)?.head));
                heads.collect::<Option<Vec<_>>>()
            });
            identity.unwrap_or_else(|| vec![item.head]) == wanted
                || (item.field("id")).is_some_and(|id| id.head == what.trim_matches('"'))
        };
        self.items.iter().filter(is_it).nth(1)
    }
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        self.text.get(self.at..).unwrap_or_default()
    }

    /// The items up to the next closing bracket.
    fn items(&mut self) -> Vec<Node<'a>> {
        let (mut items, mut open) = (Vec::new(), None);
        while let Some(next) = self.next_sign() {
            let start = self.at;
            let fresh = || Node {
                start,
                ..Node::default()
            };
            if !",:()[]{}".contains(next) {
                open.get_or_insert_with(fresh).head = self.word();
                continue;
            }
            self.at += 1;
            match next {
                ')' | ']' | '}' => break,
                ',' => items.extend(open.take()),
                ':' => {
                    let node = open.get_or_insert_with(fresh);
                    // A map's key may be a variant around the name.
                    node.key = node.items.pop().map_or(node.head, |inner| inner.head);
                    node.head = "";
                }
                _ => {
                    let node = open.get_or_insert_with(fresh);
                    (node.is_list, node.items) = (next == '[', self.items());
                }
            }
        }
        items.extend(open);
        items
    }

    /// Passes over spaces and comments.
    fn next_sign(&mut self) -> Option<char> {
        let mut depth = 0_u32;
        loop {
            let rest = self.rest();
            let next = rest.chars().next()?;
            self.at += if rest.starts_with("/*") {
                depth += 1;
                2
            } else if depth > 0 && rest.starts_with("*/") {
                depth -= 1;
                2
            } else if depth > 0 || next.is_whitespace() {
                next.len_utf8()
            } else if rest.starts_with("//") {
                rest.find('\n').unwrap_or(rest.len())
            } else {
                return Some(next);
            };
        }
    }

    /// A name, a number or the inside of a string.
    fn word(&mut self) -> &'a str {
        let rest = self.rest();
        let hashes =
            (rest.strip_prefix('r')).map(|raw| raw.len() - raw.trim_start_matches('#').len());
        let (opening, length, closing) = match hashes {
            Some(hashes) if rest[1 + hashes..].starts_with('"') => {
                let end = format!("\"{}", "#".repeat(hashes));
                (hashes + 2, rest[hashes + 2..].find(&end), end.len())
            }
            _ if rest.starts_with('"') => {
                let mut escaped = false;
                let is_end = |letter| {
                    let was_escaped = escaped;
                    escaped = !escaped && letter == '\\';
                    letter == '"' && !was_escaped
                };
                (1, rest[1..].find(is_end), 1)
            }
            _ => {
                let is_end = |letter: char| letter.is_whitespace() || ",:()[]{}/".contains(letter);
                (0, rest.find(is_end).map(|length| length.max(1)), 0)
            }
        };
        let length = length.unwrap_or(rest.len() - opening);
        self.at += opening + length + closing;
        rest.get(opening..opening + length).unwrap_or_default()
    }
}
