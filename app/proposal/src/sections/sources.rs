//! How the main figures are worked out, and where the parts' figures were published.

use super::{ROOM, parts_in_use};
use crate::flow::{BODY, Flow, SMALL};
use rackwright_engine::{Figure, Origin};
use rackwright_present::{Column, Narrator, Style, Table, say};

pub(super) fn write(flow: &mut Flow, narrator: Narrator<'_>) {
    let words = narrator.words;
    flow.section(words.get("issuing-sources"), ROOM);
    flow.lead(words.get("issuing-sources-lead"));
    flow.space(12.0);
    flow.hold();
    flow.table(&formulas(narrator));
    flow.heading(words.get("issuing-part-sources"));
    let mut rows: Vec<(Vec<&str>, Option<String>)> = Vec::new();
    for part in parts_in_use(narrator) {
        let source = part.provenance.sources.iter().find_map(|own| address(own));
        match rows.iter_mut().find(|(_, other)| *other == source) {
            Some((names, _)) => names.push(&part.name),
            None => rows.push((vec![&part.name], source)),
        }
    }
    rows.sort_by_key(|(_, source)| source.is_none());
    for (names, source) in rows {
        flow.space(4.0);
        flow.together(|flow| {
            flow.lines(0.0, &names.join(", "), Style { size: 8.0, ..BODY });
            let source = source.as_deref().unwrap_or(words.get("issuing-no-source"));
            flow.lines(0.0, source, Style { size: 7.0, ..SMALL });
        });
    }
    flow.space(10.0);
    flow.hold();
    flow.note(&say!(
        words,
        "issuing-engine",
        version = env!("CARGO_PKG_VERSION")
    ));
}

/// The catalog's note of a source, as an address that a reader can open.
fn address(source: &str) -> Option<String> {
    if let Some(file) = source.strip_prefix("github:") {
        let (repository, rest) = file.split_once('@')?;
        let (commit, path) = rest.split_once(':')?;
        return Some(format!(
            "https://github.com/{repository}/blob/{commit}/{path}"
        ));
    }
    source.get(source.find("http")?..).map(str::to_owned)
}

fn formulas(narrator: Narrator<'_>) -> Table {
    let Narrator { words, report, .. } = narrator;
    let (power, cooling) = (&report.power, &report.cooling);
    let site = [
        &report.vram,
        &power.total.maximum,
        &power.facility,
        &cooling.btu_per_hour,
    ];
    let headlines = (report.workloads.iter()).filter_map(|own| Some(&own.headline()?.figure));
    let bisections = report.networks.iter().take(1).map(|own| &own.bisection);
    let figures = (site
        .into_iter()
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
    let Origin::Steps(steps) = &figure.origin else {
        return None;
    };
    if let [(_, only)] = &steps[..] {
        return working(narrator, only);
    }
    let terms = narrator.explain(figure).into_iter().map(|step| {
        let term = say!(
            narrator.words,
            "issuing-term",
            label = step.label,
            value = step.value
        );
        format!("{} {term}", step.sign)
    });
    Some(terms.collect::<Vec<_>>().join(" ").trim().to_owned())
}
