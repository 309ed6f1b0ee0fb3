//! The options side by side, where there are several.

use crate::dossier::Dossier;
use crate::flow::{Block, Flow};
use rackwright_engine::{Project, Report, Severity, requirements};
use rackwright_present::compare::{self, Options, Saving};
use rackwright_present::{Colour, Column, Narrator, Rect, Table, brief, say, tables};

/// More columns than this do not fit across a page.
const ACROSS: usize = 4;
/// The bills of so many options, the nearest in price, are compared line by line.
const BILLS: usize = 2;
const CHART_HEIGHT: f32 = 145.0;

/// A row for each option.
pub(super) fn considered(flow: &mut Flow, dossier: &Dossier<'_>) {
    let Narrator {
        words,
        project,
        report,
    } = dossier.narrator;
    let options = Options {
        words,
        project,
        reports: &dossier.options,
    };
    flow.topic("options");
    let lead = say!(
        words,
        "proposal-options-lead",
        count = dossier.options.len(),
        name = options.name(report.option)
    );
    flow.paragraph("lead", &lead);
    if let left_out @ 1.. = project.options.len().saturating_sub(dossier.options.len()) {
        flow.note(&say!(words, "proposal-options-left-out", count = left_out));
    }
    let has_work = !project.workloads.is_empty();
    let left = ["proposal-option", "why-column-equipment"].map(|key| Column::left(words.get(key)));
    let right = [
        Some("compare-price"),
        has_work.then_some("why-column-times"),
        (!dossier.asked.is_empty()).then_some("compare-requirements-met"),
    ];
    let mut table = Table::new(
        left.into_iter().chain(
            right
                .into_iter()
                .flatten()
                .map(|key| Column::right(words.get(key))),
        ),
    );
    let last = table.columns.len() - 1;
    for own in options.narrators() {
        let (met, count) = brief::tally(&requirements(project, own.report));
        let errors = own.report.open_findings(Severity::Error).count();
        let standing = say!(words, "compare-met", met = met, count = count);
        let cells = [
            Some(options.name(own.report.option)),
            Some(
                Vec::from_iter(
                    compare::gpus(own)
                        .into_iter()
                        .chain([compare::equipment(own)]),
                )
                .join("\n"),
            ),
            Some(tables::bill_total(own)),
            has_work.then(|| super::reasons::times_the_goal(own).unwrap_or_else(|| "–".to_owned())),
            (count > 0).then(|| match errors {
                0 => standing,
                _ => format!(
                    "{standing}\n{}",
                    say!(words, "requirement-errors", count = errors)
                ),
            }),
        ];
        let cells = cells.into_iter().flatten().map(|cell| {
            if flow.is_compact {
                cell.replace('\n', " · ")
            } else {
                cell
            }
        });
        let row = if own.report.option == report.option {
            table.emphasis(cells)
        } else {
            table.row(cells)
        };
        if count > 0 && (met < count || errors > 0) {
            row.colour(last, Colour::OVER);
        }
    }
    flow.table(&table);
}

/// The annex.
pub(super) fn write(flow: &mut Flow, narrator: Narrator<'_>, reports: &[Report]) {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    if reports.is_empty() || super::is_small(narrator) {
        return;
    }
    let options = Options {
        words,
        project,
        reports,
    };
    let base = report.option;
    flow.section(words.get("proposal-options"), 0.3);
    for reports in reports.chunks(ACROSS) {
        flow.space(12.0);
        flow.together(|flow| flow.table(&Options { reports, ..options }.table()));
    }
    if !project.workloads.is_empty() {
        flow.note(words.get("proposal-options-costs"));
    }
    let distinct = options.distinct_findings();
    if !distinct.rows.is_empty() {
        flow.heading(words.get("compare-distinct"));
        flow.table(&distinct);
    }
    let pair = |other| [base, other].map(Project::option_key).join("/");
    let mut others = Vec::from_iter(reports.iter().filter(|other| other.option != base));
    // What the consultant has put in other words stays.
    let is_rewritten = |other: usize| {
        ["saving", "same-bill"]
            .iter()
            .any(|name| flow.is_rewritten(&format!("{}/{name}", pair(other))))
    };
    others.sort_by_key(|other| {
        (
            !is_rewritten(other.option),
            (other.bill.total.saturating_sub(report.bill.total)).abs(),
        )
    });
    others.truncate(
        BILLS.max(
            others
                .iter()
                .filter(|other| is_rewritten(other.option))
                .count(),
        ),
    );
    others.sort_by_key(|other| other.option);
    for other in others.into_iter().map(|other| other.option) {
        let pair = pair(other);
        flow.heading(&say!(
            words,
            "compare-differences",
            other = options.quoted_name(other)
        ));
        if let Some(saving) = Saving::between(options, base, other, 0) {
            flow.paragraph(
                &format!("{pair}/saving"),
                &format!("{} {}", saving.title, saving.detail),
            );
            flow.space(10.0);
            flow.hold();
        }
        match compare::bill_differences(options, base, other) {
            Some(table) => flow.table(&table),
            None => flow.paragraph(&format!("{pair}/same-bill"), words.get("compare-same-bill")),
        }
    }
    // Two options with the same GPUs differ little in bill and curve, so the curve gets no page of its own.
    if reports.len() == 2
        && reports
            .iter()
            .all(|other| other.vram.value() == report.vram.value())
    {
        flow.if_room(|flow| curves(flow, options));
    } else {
        curves(flow, options);
    }
}

fn curves(flow: &mut Flow, options: Options<'_>) {
    let words = options.words;
    let firsts = options
        .reports
        .iter()
        .filter_map(|report| report.workloads.first());
    let curves: Vec<_> = firsts.map(|workload| workload.curves()).collect();
    let mut measures = options.measures(0).into_iter();
    let Some(chart) = measures.find_map(|measure| options.chart(&curves, 0, measure)) else {
        return;
    };
    flow.together(|flow| {
        flow.heading(&chart.name);
        let rect = Rect::new(0.0, 0.0, flow.width, CHART_HEIGHT);
        flow.push(Block::new(chart.drawing(words, rect, 7.5), CHART_HEIGHT));
        flow.note(words.get("compare-curves-note"));
    });
}
