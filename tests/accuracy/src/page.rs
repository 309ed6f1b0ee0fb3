//! A family's tables in `docs/accuracy.md`. The refit writes them, and the tests read them.

use crate::fit::Fitted;
use crate::reference::{Failure, Run};
use crate::score::Ratios;
use std::collections::BTreeSet;
use std::ops::Range;
use std::path::{Path, PathBuf};

pub const PAGE: &str = "docs/accuracy.md";

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(path)
}

/// Where a family's tables stand in the page.
pub fn place(page: &str, family: &str) -> Result<Range<usize>, Failure> {
    let mark = format!("<!-- {family} -->");
    let missing = || format!("{PAGE} lacks {mark}, or the <!-- end --> after it");
    let start = page.find(&mark).ok_or_else(missing)? + mark.len();
    Ok(start..start + page[start..].find("<!-- end -->").ok_or_else(missing)?)
}

pub fn tables(fitted: &Fitted) -> String {
    let ours = "Mean | Median | Mean, left out | Median, left out";
    let peers_heading = "Quantity | Peer | Rows | Peer's mean | Peer's median | Our mean, left out | Our median, left out";
    [
        table(
            &format!("Quantity | Rows | {ours} | 80% range | Held"),
            1,
            &errors(fitted),
        ),
        table(peers_heading, 2, &peers(fitted)),
        table(
            &format!("Quantity | Source | Rows | {ours}"),
            2,
            &sources(fitted),
        ),
    ]
    .concat()
}

fn table(heading: &str, text_columns: usize, rows: &[String]) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let figures = heading.split('|').count() - text_columns;
    let rule = "|---".repeat(text_columns) + &"|--:".repeat(figures);
    format!("| {heading} |\n{rule}|\n| {} |\n\n", rows.join(" |\n| "))
}

pub fn percent(ratios: &Ratios) -> String {
    let (mean, median) = (ratios.mean_error(), ratios.median_error());
    format!("{:.1}% | {:.1}%", 100.0 * mean, 100.0 * median)
}

fn errors(fitted: &Fitted) -> Vec<String> {
    let row = |quantity| {
        let (seen, unseen) = (
            fitted.seen(quantity, |_| true),
            fitted.unseen(quantity, |_| true),
        );
        let range = quantity.range.map(|_| format!("×/÷ {:.2}", unseen.range()));
        let held = fitted
            .held(quantity)
            .map(|held| format!("{:.0}%", 100.0 * held));
        let cells = [
            quantity.title.to_owned(),
            seen.0.len().to_string(),
            percent(&seen),
            percent(&unseen),
            range.unwrap_or_default(),
            held.unwrap_or_default(),
        ];
        cells.join(" | ")
    };
    fitted.family.quantities.iter().map(row).collect()
}

fn peers(fitted: &Fitted) -> Vec<String> {
    let mut rows = Vec::new();
    for quantity in fitted.family.quantities {
        for (peer, column) in quantity.peers {
            let ratio = |run: &Run| Some(run.record.number(column)? / quantity.measured(run)?);
            let theirs = Ratios(fitted.runs.iter().filter_map(ratio).collect());
            let ours = percent(&fitted.unseen(quantity, |run| ratio(run).is_some()));
            let (title, count, theirs) = (quantity.title, theirs.0.len(), percent(&theirs));
            rows.push(format!("{title} | {peer} | {count} | {theirs} | {ours}"));
        }
    }
    rows
}

fn sources(fitted: &Fitted) -> Vec<String> {
    let mut rows = Vec::new();
    let quantities = fitted.family.quantities.iter();
    for quantity in quantities.filter(|quantity| quantity.listed_by_source) {
        let measured = fitted
            .runs
            .iter()
            .filter(|run| quantity.measured(run).is_some());
        for source in measured.map(|run| &run.source).collect::<BTreeSet<_>>() {
            let chosen = |run: &Run| &run.source == source;
            let (seen, unseen) = (
                fitted.seen(quantity, chosen),
                percent(&fitted.unseen(quantity, chosen)),
            );
            let (title, count, seen) = (quantity.title, seen.0.len(), percent(&seen));
            rows.push(format!("{title} | {source} | {count} | {seen} | {unseen}"));
        }
    }
    rows
}
