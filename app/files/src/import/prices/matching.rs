//! From what a list calls a part to the part. Spelling may vary; nothing else may.

use super::spelling::words;
use rackwright_catalog::{Catalog, Part, PartId};
use rackwright_present::{Language, Words, parts};
use std::collections::{BTreeMap, BTreeSet};

pub(super) struct Index<'a> {
    catalog: &'a Catalog,
    ids: BTreeMap<String, BTreeSet<&'a PartId>>,
    names: BTreeMap<String, BTreeSet<&'a PartId>>,
    short_names: BTreeMap<String, BTreeSet<&'a PartId>>,
    /// The words of each part's vendor and full name.
    full: Vec<(Vec<String>, &'a PartId)>,
}

fn key(text: &str) -> String {
    words(text).concat()
}

/// Whether some words in a row spell the key. "GH200" does not hold "H200", nor does that hold "H20".
fn holds(words: &[String], key: &str) -> bool {
    (0..words.len()).any(|from| {
        let mut rests = words[from..].iter().scan(key, |rest, word| {
            *rest = rest.strip_prefix(word.as_str())?;
            Some(*rest)
        });
        rests.any(str::is_empty)
    })
}

fn names(part: &Part) -> Vec<&str> {
    let translated = Language::ALL.map(|language| parts::name(Words::new(language), part));
    let mut names = [&translated[..], &[&part.name, part.id.as_str()]].concat();
    names.extend(part.aliases());
    // Brackets hold a remark, or the vendor's part number.
    if let Some((name, rest)) = part.name.split_once(" (") {
        names.push(name);
        names.extend(rest.strip_suffix(')').filter(|inner| {
            inner.len() > 9 && !inner.contains(|c: char| c == ' ' || c.is_lowercase())
        }));
    }
    names
}

impl<'a> Index<'a> {
    pub fn new(catalog: &'a Catalog) -> Self {
        let [mut ids, mut all_names, mut short_names] = [const { BTreeMap::new() }; 3];
        let mut full = Vec::new();
        for part in catalog.iter() {
            let add =
                |map: &mut BTreeMap<String, BTreeSet<&'a PartId>>, vendor: &str, name: &str| {
                    let name = key(name);
                    for key in [key(vendor) + &name, name.clone()]
                        .into_iter()
                        .filter(|_| !name.is_empty())
                    {
                        map.entry(key).or_default().insert(&part.id);
                    }
                };
            add(&mut ids, "", part.id.as_str());
            (names(part).iter()).for_each(|name| add(&mut all_names, &part.vendor, name));
            add(&mut short_names, &part.vendor, &part.short_name);
            full.push(([words(&part.vendor), words(&part.name)].concat(), &part.id));
        }
        Self {
            catalog,
            ids,
            names: all_names,
            short_names,
            full,
        }
    }

    /// The part, or else those that the text could mean.
    pub fn find(&self, text: &str) -> Result<PartId, Vec<PartId>> {
        if let Some(part) = self.catalog.get(&text.into()) {
            return Ok(part.id.clone());
        }
        let key = if text.len() <= 400 {
            key(text)
        } else {
            String::new()
        };
        let owned = |ids: &BTreeSet<&PartId>| ids.iter().map(|&id| id.clone()).collect::<Vec<_>>();
        let (found, is_sure) = match (
            self.ids.get(&key).or(self.names.get(&key)),
            self.short_names.get(&key),
        ) {
            (Some(ids), _) => (owned(ids), true),
            // "H200" is short for one part, but also in the name of another.
            (None, Some(short)) => {
                let holding = self.full.iter().filter(|(name, _)| holds(name, &key));
                let holding: BTreeSet<&PartId> = holding.map(|(_, id)| *id).collect();
                (
                    owned(&(short | &holding)),
                    *short == holding && key.contains(|c: char| c.is_ascii_digit()),
                )
            }
            (None, None) => (Vec::new(), false),
        };
        match &found[..] {
            [only] if is_sure => Ok(only.clone()),
            _ => Err(found),
        }
    }
}
