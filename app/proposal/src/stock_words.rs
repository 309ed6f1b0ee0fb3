//! Titles and names that came with the program follow the proposal's language until somebody edits them.

use rackwright_engine::{Project, Report};
use rackwright_present::{Language, Words};
use std::borrow::Cow;
use std::collections::BTreeMap;

/// The keys of the examples' own words, and of the advisor's names for options.
const STOCK: [&str; 2] = ["example-", "pick-"];

/// Each stock text in another language, with what it is in this one.
fn translations(words: Words) -> BTreeMap<&'static str, &'static str> {
    let (mut keys, mut all) = (words.keys(), BTreeMap::new());
    keys.retain(|key| STOCK.iter().any(|start| key.starts_with(start)));
    for key in keys {
        let texts = Language::ALL.map(|language| Words::new(language).find(key));
        for text in texts.into_iter().flatten() {
            all.entry(text).or_insert(words.get(key));
        }
    }
    all.retain(|text, translated| text != translated);
    all
}

/// A report is as large as its design, so it is copied only if it has such a text.
pub(crate) fn translate(words: Words, project: &mut Project, report: &mut Cow<'_, Report>) {
    let stock = translations(words);
    let translate = |text: &mut String| {
        if let Some(translated) = stock.get(text.as_str()) {
            (*translated).clone_into(text);
        }
    };
    let details = &mut project.details;
    let names = project.options.iter_mut().flat_map(|design| {
        (design.groups.iter_mut().map(|group| &mut group.name)).chain([&mut design.name])
    });
    names
        .chain([&mut details.title, &mut details.summary])
        .for_each(translate);
    let has_stock = (report.groups.iter().map(|group| &group.name))
        .chain((report.findings.iter()).filter_map(|finding| finding.accepted.as_ref()))
        .any(|text| stock.contains_key(text.as_str()));
    if has_stock {
        let report = report.to_mut();
        (report.groups.iter_mut().map(|group| &mut group.name))
            .chain((report.findings.iter_mut()).filter_map(|finding| finding.accepted.as_mut()))
            .for_each(translate);
    }
}
