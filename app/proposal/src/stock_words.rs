//! Titles and names that came with the program follow the proposal's language until somebody edits them.

use rackwright_engine::{Project, Report};
use rackwright_present::{Language, Words};
use std::collections::BTreeMap;

/// The keys of the examples' own words, and of the advisor's names for options.
const STOCK: [&str; 2] = ["example-", "pick-"];

pub(crate) fn translate(words: Words, project: &mut Project, report: &mut Report) {
    let mut keys = words.keys();
    keys.retain(|key| STOCK.iter().any(|start| key.starts_with(start)));
    let mut stock = BTreeMap::new();
    for key in keys {
        let texts = Language::ALL.map(|language| Words::new(language).find(key));
        for text in texts.into_iter().flatten() {
            stock.entry(text).or_insert(key);
        }
    }
    let details = &mut project.details;
    let names = project.options.iter_mut().flat_map(|design| {
        (design.groups.iter_mut().map(|group| &mut group.name)).chain([&mut design.name])
    });
    let texts = [&mut details.title, &mut details.summary]
        .into_iter()
        .chain(names)
        .chain(report.groups.iter_mut().map(|group| &mut group.name))
        .chain((report.findings.iter_mut()).filter_map(|finding| finding.accepted.as_mut()));
    for text in texts {
        if let Some(key) = stock.get(text.as_str()) {
            words.get(key).clone_into(text);
        }
    }
}
