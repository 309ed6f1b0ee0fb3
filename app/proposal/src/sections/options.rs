//! The options side by side, where there are several.

use crate::flow::{Block, Flow};
use crate::pieces::prose;
use rackwright_engine::{Chapter, Project, Report, Verdict, evaluate};
use rackwright_present::compare::{self, Options, Saving};
use rackwright_present::{Narrator, Rect, RowKind, say};

/// More columns than this do not fit across a page.
const ACROSS: usize = 4;
const CHART_HEIGHT: f32 = 145.0;

/// Every option in the proposal's phase, or none if there is nothing to compare or it is not printed.
pub(super) fn reports(narrator: Narrator<'_>) -> Vec<Report> {
    let (project, count) = (narrator.project, narrator.project.options.len());
    (0..count)
        .filter(|_| count > 1 && super::prints(narrator, Chapter::Options))
        .map(|option| evaluate(project, option, narrator.report.phase))
        .collect()
}

pub(super) fn write(flow: &mut Flow, narrator: Narrator<'_>, reports: &[Report]) {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    if reports.is_empty() {
        return;
    }
    let options = Options {
        words,
        project,
        reports,
    };
    let (base, count) = (report.option, reports.len());
    flow.section(words.get("proposal-options"), 0.3);
    let all_comply = options.narrators().all(|own| {
        let asked = super::requirements::rows(own);
        !asked.is_empty() && asked.iter().all(|row| row.verdict == Verdict::Pass)
    });
    let name = options.name(base);
    flow.lead(&prose([
        Some(say!(
            words,
            "proposal-options-lead",
            count = count,
            name = name
        )),
        all_comply.then(|| say!(words, "proposal-options-comply")),
    ]));
    for reports in reports.chunks(ACROSS) {
        let mut table = Options { reports, ..options }.table();
        if all_comply {
            // The last part, that of the checks, would only repeat the lead.
            let last = (table.rows.iter()).rposition(|row| row.kind == RowKind::Section);
            table.rows.truncate(last.unwrap_or(usize::MAX));
        }
        if super::is_small(narrator) {
            // A short proposal has no room for a second unit cost, nor for the note on how the two differ.
            let hourly = words.get("compare-gpu-hour");
            (table.rows).retain(|row| row.cells.first().is_none_or(|label| label != hourly));
        }
        flow.space(12.0);
        flow.hold();
        flow.together(|flow| flow.table(&table));
    }
    if !project.workloads.is_empty() && !super::is_small(narrator) {
        flow.space(7.0);
        flow.hold();
        flow.note(words.get("proposal-options-costs"));
    }
    let distinct = options.distinct_findings();
    if !distinct.rows.is_empty() {
        flow.heading(words.get("compare-distinct"));
        flow.table(&distinct);
    }
    if super::is_small(narrator) {
        return;
    }
    for other in (0..count).filter(|other| *other != base) {
        let pair = [base, other].map(Project::option_key).join("/");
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
    if count == 2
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
