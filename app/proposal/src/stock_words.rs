//! Titles and names that came with the program follow the proposal's language until somebody edits them.

use rackwright_engine::{Project, Report};
use rackwright_present::{Language, Words};

/// The keys of the examples' own words, and of the advisor's names for options.
const STOCK: [&str; 2] = ["example-", "pick-"];

pub(crate) fn translate(words: Words, project: &mut Project, report: &mut Report) {
    let mut keys = words.keys();
    keys.retain(|key| STOCK.iter().any(|start| key.starts_with(start)));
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
        let says = |key: &str, language| Words::new(language).find(key) == Some(text.as_str());
        let in_any = |key: &&&str| Language::ALL.into_iter().any(|own| says(key, own));
        if let Some(key) = keys.iter().find(in_any) {
            words.get(key).clone_into(text);
        }
    }
}
