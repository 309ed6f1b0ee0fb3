//! What each workload comes to, with its range and its curves.

use crate::flow::{Block, Flow};
use crate::pieces::{prose, stopped};
use rackwright_engine::{Goal, Hours, WorkloadReport};
use rackwright_present::chart::Chart;
use rackwright_present::performance::Performance;
use rackwright_present::week::Week;
use rackwright_present::{Narrator, Rect, say};

pub(super) fn write(flow: &mut Flow, narrator: Narrator<'_>) {
    let Narrator { words, report, .. } = narrator;
    if report.workloads.is_empty() {
        return;
    }
    flow.section(words.get("proposal-performance"), super::ROOM);
    if !super::is_small(narrator) {
        flow.lead(words.get("proposal-performance-lead"));
        flow.space(16.0);
        flow.hold();
    }
    for workload in &report.workloads {
        flow.together(|flow| one(flow, narrator, workload));
    }
}

/// The week, unless one workload has the system to itself around the clock.
pub(super) fn shared_week(flow: &mut Flow, narrator: Narrator<'_>) {
    let workloads = &narrator.report.workloads;
    let is_telling = workloads.len() > 1 || workloads.iter().any(|own| own.work.hours.is_some());
    if let Some(found) = Week::of(narrator).filter(|_| is_telling) {
        flow.together(|flow| week(flow, narrator, found));
    }
}

fn week(flow: &mut Flow, narrator: Narrator<'_>, week: Week<'_>) {
    let Narrator { words, report, .. } = narrator;
    let fits = report.sharing.fits
        && report
            .workloads
            .iter()
            .all(WorkloadReport::reaches_usual_goal);
    let height = (11.0 * narrator.report.workloads.len() as f32 + 20.0).max(if flow.is_compact {
        84.0
    } else {
        130.0
    });
    flow.heading(&week.title());
    flow.paragraph(
        "week",
        words.get(if fits {
            "proposal-week-fits"
        } else {
            "proposal-week-short"
        }),
    );
    flow.space(12.0);
    flow.push(Block::new(
        week.layout(flow.width, height, 7.5).drawing,
        height,
    ));
    flow.space(8.0);
    flow.table(&week.table());
    if !flow.is_compact {
        flow.note(words.get("week-method"));
    } else if (report.workloads.iter())
        .any(|own| own.work.job.service().is_some() && own.work.hours() != Hours::Always)
    {
        flow.note(words.get("week-pale"));
    }
}

/// Whether the goal is met, as a sentence.
pub(super) fn goal(narrator: Narrator<'_>, workload: &WorkloadReport) -> Option<String> {
    let (words, performance) = (narrator.words, Performance::new(narrator, workload));
    let (meets, _) = performance.goal()?;
    let (verdict, asked) = (if meets { "met" } else { "missed" }, &workload.work);
    let sentence = match asked.job.profile().goal {
        Goal::Service if performance.lacks_spare() => say!(words, "proposal-goal-spare"),
        Goal::Service => say!(words, "proposal-goal-targets", verdict = verdict),
        _ if asked.usage.is_some() => say!(words, "proposal-goal-usage", verdict = verdict),
        Goal::Runs(_) => {
            say!(
                words,
                "proposal-goal-rate",
                verdict = verdict,
                goal = words.figure(asked.runs_per_day?),
                items = asked.job.profile().items
            )
        }
        _ => say!(
            words,
            "proposal-goal-deadline",
            verdict = verdict,
            goal = words.duration(asked.deadline?)
        ),
    };
    let doubt = (meets && slow_end_misses(workload)).then(|| say!(words, "proposal-goal-doubt"));
    Some(prose([Some(sentence), doubt]))
}

/// Whether the goal lies inside the range of the prediction.
pub(super) fn slow_end_misses(workload: &WorkloadReport) -> bool {
    workload.work.has_goal() && workload.slowest_headroom().is_some_and(|times| times < 1.0)
}

/// The screen's "hardware · link · network" as a sentence.
fn setting(narrator: Narrator<'_>, performance: Performance<'_>) -> Option<String> {
    let setting = performance.setting()?;
    let parts: Vec<&str> = setting.split(" · ").collect();
    let (hardware, links) = parts.split_first()?;
    let words = narrator.words;
    Some(say!(
        words,
        "proposal-runs-on",
        hardware = *hardware,
        count = links.len(),
        links = words.list(links)
    ))
}

fn chart(flow: &mut Flow, narrator: Narrator<'_>, chart: &Chart, height: f32) {
    flow.space(12.0);
    flow.push(Block::new(
        chart.drawing(narrator.words, Rect::new(0.0, 0.0, flow.width, height), 7.5),
        height,
    ));
}

fn one(flow: &mut Flow, narrator: Narrator<'_>, workload: &WorkloadReport) {
    let (words, performance) = (narrator.words, Performance::new(narrator, workload));
    flow.heading(&performance.sentence());
    let split = performance
        .split()
        .map(|split| match workload.work.job.service() {
            Some(_) => say!(words, "proposal-replicas", replicas = split),
            None => stopped(split),
        });
    flow.paragraph(
        &workload.work.id.key(),
        &prose([
            goal(narrator, workload),
            setting(narrator, performance),
            split,
            performance.sizing(),
        ]),
    );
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
                140.0
            } else {
                165.0
            },
        );
    }
    let mut figures = performance.table(false);
    for figure in workload.week_figures() {
        figures.row([narrator.figure_label(&figure), narrator.figure(&figure)]);
    }
    figures
        .columns
        .iter_mut()
        .take(1)
        .for_each(|column| column.heading = say!(words, "proposal-at-a-glance"));
    // Work that never talks between GPUs would only repeat one figure.
    let others = (performance.interconnect_table(&curves))
        .filter(|_| workload.work.job.is_coupled() || workload.work.job.service().is_some())
        .unwrap_or_default();
    flow.beside(
        0.46,
        |flow| flow.table(&figures),
        |flow| flow.table(&others),
    );
    let mut caveats = performance.caveats();
    caveats.extend(performance.assumed_network());
    if !caveats.is_empty() {
        flow.note(&caveats.join(" "));
    }
}
