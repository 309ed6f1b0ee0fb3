//! One failure in the client's terms.

use crate::performance::Performance;
use crate::{Column, Narrator, Status, Table, Words, say};
use rackwright_catalog::units::Ratio;
use rackwright_engine::{Cause, Fault, Outage, Subject, WorkloadReport};

/// One consequence.
#[derive(Debug, Clone, PartialEq)]
pub struct Effect {
    pub status: Status,
    pub headline: String,
    pub detail: String,
}

/// "Spine", "One of 8 × Leaf" or "One power feed".
pub fn fault_name(narrator: Narrator<'_>, fault: Fault) -> String {
    let (words, report) = (narrator.words, narrator.report);
    match fault {
        Fault::Member(id) => say!(
            words,
            "outage-member",
            name = narrator.group_name(id),
            count = report.group(id).map_or(1, |group| group.count)
        ),
        Fault::Link(id) => say!(
            words,
            "cell-one-link",
            name = narrator.subject_name(Subject::Bundle(id))
        ),
        Fault::Feed => say!(
            words,
            "outage-feed",
            count = if report.racks.count() == 0 {
                1
            } else {
                u32::from(narrator.project.site.feeds)
            }
        ),
        Fault::Ups => {
            let parts = (report.power.ups.as_ref()).map_or(1, |ups| {
                if ups.plug_in {
                    ups.units
                } else {
                    ups.sides.into()
                }
            });
            say!(words, "outage-ups", count = parts)
        }
        _ => say!(words, "outage-coolant-unit"),
    }
}

/// What the equipment loses. The narrator is that of the whole design.
pub fn loss(narrator: Narrator<'_>, outage: &Outage) -> Effect {
    let (words, damage) = (narrator.words, &outage.damage);
    let is_all = damage.gpus_lost > 0 && damage.gpus_lost == narrator.report.gpus;
    let rates = [
        ("outage-bandwidth", damage.bandwidth_left),
        ("outage-storage", damage.storage_left),
    ];
    let rates = (rates
        .into_iter()
        .filter(|(_, left)| !is_all && (f64::MIN_POSITIVE..1.0).contains(&left.0)))
    .map(|(key, left)| say!(words, key, share = words.percent(left)));
    let cause = match (damage.cause, &narrator.report.power.ups) {
        (Cause::Server, _) if is_all => say!(words, "outage-only-server"),
        (Cause::NoPower, Some(_)) if damage.fault == Fault::Feed && is_all => {
            say!(words, "outage-on-battery")
        }
        (Cause::NoPower, _) if is_all => say!(words, "outage-dark"),
        (cause, _) => words
            .get(&format!("outage-cause-{}", cause.id()))
            .to_owned(),
    };
    Effect {
        status: match damage.cause {
            Cause::Redundant => Status::Within,
            Cause::NoData => Status::Over,
            _ if damage.gpus_lost * 2 > narrator.report.gpus => Status::Over,
            _ => Status::Tight,
        },
        headline: say!(
            words,
            "outage-gpus",
            count = damage.gpus_lost,
            all = narrator.report.gpus
        ),
        detail: Vec::from_iter([cause].into_iter().chain(rates)).join(" "),
    }
}

/// What happens to each workload.
pub fn effects(narrator: Narrator<'_>, outage: &Outage) -> Vec<Effect> {
    let failed = Narrator::new(narrator.words, narrator.project, &outage.report);
    (Performance::all(narrator).zip(Performance::all(failed)))
        .map(|(before, after)| effect(narrator, before, after))
        .collect()
}

/// The share of its speed that a workload has lost, or of what it carries.
fn slowdown(before: &WorkloadReport, after: &WorkloadReport) -> Option<f64> {
    let speed = |own: &WorkloadReport| {
        let headline = own.carried().or(own.headline().cloned())?;
        let value = headline.figure.value();
        Some(if headline.is_time() {
            value.recip()
        } else {
            value
        })
    };
    Some(1.0 - speed(after)? / speed(before)?)
}

fn effect(narrator: Narrator<'_>, before: Performance<'_>, after: Performance<'_>) -> Effect {
    /// A smaller change is lost in the rounding of the figures.
    const NOTICED: f64 = 0.005;
    let (words, goal) = (narrator.words, after.goal());
    let slower = slowdown(before.report, after.report).filter(|share| *share >= NOTICED);
    let is_service = after.report.work.job.service().is_some();
    let (key, status) = match (before.headline(), after.headline()) {
        (None, _) => ("outage-never-ran", Status::NotChecked),
        (_, None) => ("outage-stops", Status::Over),
        _ if !before.report.reaches_goal() && !after.report.reaches_goal() && slower.is_none() => {
            ("outage-missed-anyway", Status::Over)
        }
        _ if !after.report.reaches_goal() => ("outage-misses", Status::Over),
        _ if is_service && goal.as_ref().is_some_and(|(met, _)| *met) => {
            ("outage-unnoticed", Status::Within)
        }
        _ if slower.is_some() => ("outage-slows", Status::Tight),
        _ => ("outage-unaffected", Status::Within),
    };
    let figures = after.headline().map(|now| {
        match before
            .headline()
            .filter(|old| *old != now && slower.is_some())
        {
            Some(old) => say!(words, "outage-instead", now = now, old = old),
            None => now,
        }
    });
    let detail = figures.into_iter().chain(goal.map(|(_, text)| text));
    Effect {
        status,
        headline: say!(
            words,
            key,
            name = before.name(),
            share = words.percent(Ratio(slower.unwrap_or(0.0)))
        ),
        detail: Vec::from_iter(detail).join(" · "),
    }
}

/// One failure as a proposal tells it.
#[derive(Debug, Clone)]
pub struct Summary {
    pub name: String,
    /// Whether it takes every GPU, or stops a workload that ran.
    pub stops_work: bool,
    gpus_lost: u64,
    status: Status,
    effect: String,
}

impl Summary {
    pub fn of(narrator: Narrator<'_>, outage: &Outage) -> Self {
        let (words, whole, damage) = (narrator.words, narrator.report, &outage.damage);
        let (loss, effects) = (loss(narrator, outage), effects(narrator, outage));
        let harmed: Vec<&Effect> = effects
            .iter()
            .filter(|own| own.status != Status::Within)
            .collect();
        let after = &outage.report.workloads;
        let is_total = !after.is_empty() && after.iter().all(|own| own.headline().is_none());
        let work = match harmed.len() {
            _ if is_total => vec![say!(words, "outage-all-stops")],
            0 if effects.is_empty() => Vec::new(),
            0 if damage.cause == Cause::NoData => vec![say!(words, "outage-models-loaded")],
            0 => vec![say!(words, "outage-all-well")],
            1..=3 => harmed
                .iter()
                .map(|own| format!("{}.", own.headline))
                .collect(),
            count => vec![say!(
                words,
                "outage-many-harmed",
                count = count,
                all = effects.len()
            )],
        };
        let stops = |(before, after): (&WorkloadReport, &WorkloadReport)| {
            before.headline().is_some() && after.headline().is_none()
        };
        Self {
            name: fault_name(narrator, damage.fault),
            stops_work: (whole.gpus > 0 && damage.gpus_lost == whole.gpus)
                || whole.workloads.iter().zip(after).any(stops),
            gpus_lost: damage.gpus_lost,
            status: loss.status,
            effect: [vec![loss.detail], work]
                .concat()
                .join(" ")
                .trim()
                .to_owned(),
        }
    }
}

/// Each failure with what it does to the work.
pub fn table(words: Words, failures: &[Summary]) -> Table {
    let mut table = Table::new([
        Column::left(words.get("column-failure")),
        Column::right(words.get("outage-column-gpus")),
        Column::left(words.get("outage-column-effect")),
    ]);
    for own in failures {
        let row = table.row([&own.name, &words.count(own.gpus_lost), &own.effect]);
        if own.gpus_lost > 0 {
            row.colour(1, own.status.colour());
        }
    }
    table
}
