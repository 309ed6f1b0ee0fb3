//! What each workload comes to, with its range and its curves.

use crate::flow::{Block, Flow};
use crate::pieces::{prose, stopped};
use rackwright_engine::WorkloadReport;
use rackwright_present::chart::Chart;
use rackwright_present::performance::Performance;
use rackwright_present::{Narrator, Rect, Style, say};

pub(super) fn write(flow: &mut Flow, narrator: Narrator<'_>) {
    let Narrator { words, report, .. } = narrator;
    if report.workloads.is_empty() {
        return;
    }
    flow.section(words.get("proposal-performance"), 0.4);
    flow.lead(&say!(
        words,
        "proposal-performance-lead",
        count = report.workloads.len()
    ));
    flow.space(16.0);
    flow.hold();
    let mut said: Vec<String> = Vec::new();
    for workload in &report.workloads {
        one(flow, narrator, workload, &mut said);
    }
}

/// The prediction and the goal, as sentences.
pub(super) fn verdict(performance: Performance<'_>) -> String {
    prose(
        [
            Some(performance.sentence()),
            performance.goal().map(|(_, goal)| goal),
        ]
        .map(|phrase| phrase.map(stopped)),
    )
}

fn chart(flow: &mut Flow, narrator: Narrator<'_>, chart: &Chart, height: f32) {
    flow.space(14.0);
    flow.lines(0.0, &chart.name, Style::new(8.5).bold());
    flow.hold();
    let drawing = chart.drawing(narrator.words, Rect::new(0.0, 6.0, flow.width, height), 7.5);
    flow.push(Block::new(drawing, height + 8.0));
}

/// `said` holds the caveats that earlier workloads have printed.
fn one(flow: &mut Flow, narrator: Narrator<'_>, workload: &WorkloadReport, said: &mut Vec<String>) {
    let (words, performance) = (narrator.words, Performance::new(narrator, workload));
    flow.heading(&performance.name());
    let setting = performance
        .setting()
        .map(|setting| say!(words, "proposal-runs-on", setting = setting));
    flow.paragraph(&prose([
        Some(verdict(performance)),
        setting,
        performance.split().map(stopped),
        performance.sizing(),
    ]));
    let curves = workload.curves();
    let first = performance.measures().iter().find_map(|&measure| {
        let overlays = if measure.compares_interconnects() {
            performance.usual_overlays(&curves)
        } else {
            Vec::new()
        };
        performance.chart(&curves, measure, &overlays)
    });
    if let Some(first) = first {
        chart(
            flow,
            narrator,
            &first,
            if super::is_small(narrator) {
                150.0
            } else {
                200.0
            },
        );
    }
    let mut figures = performance.table(false);
    figures
        .columns
        .iter_mut()
        .take(1)
        .for_each(|column| column.heading = say!(words, "proposal-at-a-glance"));
    let others = performance.interconnect_table(&curves).unwrap_or_default();
    flow.beside(
        0.42,
        |flow| flow.table(&figures),
        |flow| flow.table(&others),
    );
    let mut caveats = performance.caveats();
    // The first says what the range means, which is the same for like workloads.
    if caveats.first().is_some_and(|first| said.contains(first)) {
        caveats.remove(0);
    }
    said.extend(caveats.first().cloned());
    caveats.extend(performance.assumed_network());
    if !caveats.is_empty() {
        flow.note(&caveats.join(" "));
    }
}
