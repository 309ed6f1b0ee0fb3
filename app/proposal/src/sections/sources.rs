//! How the main figures are worked out, and where the parts' figures were published.

use super::{ROOM, parts_in_use};
use crate::flow::{BODY, Flow, SMALL};
use rackwright_catalog::{Catalog, Part};
use rackwright_engine::{Figure, Origin};
use rackwright_present::{Column, Narrator, Style, Table, parts, say};

pub(super) fn write(flow: &mut Flow, narrator: Narrator<'_>) {
    let words = narrator.words;
    flow.section(words.get("issuing-sources"), ROOM);
    flow.lead(words.get("issuing-sources-lead"));
    flow.space(12.0);
    flow.hold();
    flow.table(&formulas(narrator));
    flow.together(|flow| part_sources(flow, narrator));
    flow.space(10.0);
    flow.note(&say!(
        words,
        "issuing-engine",
        version = env!("CARGO_PKG_VERSION")
    ));
}

/// Parts with the same source share an entry.
fn part_sources(flow: &mut Flow, narrator: Narrator<'_>) {
    let words = narrator.words;
    flow.heading(words.get("issuing-part-sources"));
    let mut rows: Vec<(Vec<&str>, Option<String>)> = Vec::new();
    for part in parts_in_use(narrator) {
        let source = source(part);
        match rows.iter_mut().find(|(_, other)| *other == source) {
            Some((names, _)) => names.push(parts::name(words, part)),
            None => rows.push((vec![parts::name(words, part)], source)),
        }
    }
    rows.sort_by_key(|(_, source)| source.is_none());
    for (names, source) in rows {
        flow.space(4.0);
        flow.together(|flow| {
            flow.lines(0.0, &names.join("; "), Style { size: 8.0, ..BODY });
            flow.hold();
            let source = source.as_deref().unwrap_or(words.get("issuing-no-source"));
            flow.lines(0.0, source, Style { size: 7.0, ..SMALL });
        });
    }
}

/// The sites of makers, and of papers. Other sources stay in the window's "why this number?".
const CITED: [&str; 14] = [
    "amd.com",
    "arxiv.org",
    "cisco.com",
    "ddn.com",
    "dell.com",
    "delltechnologies.com",
    "hp.com",
    "hpe.com",
    "intel.com",
    "juniper.net",
    "lenovo.com",
    "nvidia.com",
    "se.com",
    "supermicro.com",
];

/// The first address that a client may be shown, or what the user typed for a part of their own.
fn source(part: &Part) -> Option<String> {
    let mut sources = part.provenance.sources.iter();
    if Catalog::bundled().get(&part.id).is_none() {
        return sources.next().cloned();
    }
    let is_cited = |address: &&str| {
        let host = address.split('/').nth(2).unwrap_or_default();
        CITED.iter().any(|site| {
            host.strip_suffix(site)
                .is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
        })
    };
    let words = sources.flat_map(|note| note.split_whitespace());
    let address = words
        .filter(|word| word.starts_with("http"))
        .find(is_cited)?;
    Some(address.trim_end_matches([',', ';']).to_owned())
}

fn formulas(narrator: Narrator<'_>) -> Table {
    let Narrator { words, report, .. } = narrator;
    let (power, cooling) = (&report.power, &report.cooling);
    let heat = super::site::uses_btu(words).then_some(&cooling.btu_per_hour);
    let site = [&report.vram, &power.total.maximum, &power.facility];
    let headlines = (report.workloads.iter()).filter_map(|own| Some(&own.headline()?.figure));
    let bisections = report.networks.iter().take(1).map(|own| &own.bisection);
    let figures = (site
        .into_iter()
        .chain(heat)
        .chain([&cooling.airflow, &report.storage.need]))
    .chain(bisections)
    .chain(headlines);
    let mut table = Table::new([
        Column::left(words.get("issuing-figure")),
        Column::left(words.get("issuing-working")),
        Column::right(words.get("issuing-result")),
    ]);
    for figure in figures.filter(|figure| figure.value() > 0.0) {
        if let Some(working) = working(narrator, figure) {
            table.row([
                narrator.figure_label(figure),
                working,
                narrator.figure(figure),
            ]);
        }
    }
    table
}

/// A sum of one term says nothing, so that term's own working stands in for it.
fn working(narrator: Narrator<'_>, figure: &Figure) -> Option<String> {
    if !matches!(figure.origin, Origin::Steps(_)) {
        return None;
    }
    let mut steps = narrator.explain(figure);
    if steps.iter().all(|step| matches!(step.sign, "" | "+")) {
        steps.retain(|step| step.figure.known() != Some(0.0));
    }
    if let [only] = steps.as_slice() {
        return working(narrator, &only.figure);
    }
    let terms = steps.into_iter().enumerate().map(|(index, step)| {
        let sign = if index == 0 { "" } else { step.sign };
        let term = say!(
            narrator.words,
            "issuing-term",
            label = step.label,
            value = step.value
        );
        format!("{sign} {term}")
    });
    Some(terms.collect::<Vec<_>>().join(" ").trim().to_owned())
}
