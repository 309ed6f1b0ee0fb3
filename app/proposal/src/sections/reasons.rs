//! Why the design is as it is. Each reason follows from today's figures, so none can outlive an edit.

use crate::dossier::Dossier;
use crate::pieces::prose;
use rackwright_catalog::Network;
use rackwright_catalog::units::Ratio;
use rackwright_engine::{Amount, GroupRole, Report, Topic, Unit, Verdict, headroom, requirements};
use rackwright_present::compare::option_name;
use rackwright_present::{Narrator, say};
use rust_decimal::prelude::ToPrimitive;

/// Each with the name of its paragraph.
pub(super) fn all(dossier: &Dossier<'_>) -> Vec<(&'static str, String)> {
    let narrator = dossier.narrator;
    let all = [
        ("size", size(narrator)),
        ("memory", memory(narrator)),
        ("network", network(narrator)),
        ("storage", storage(narrator)),
        ("room", room(narrator)),
        ("choice", choice(dossier)),
    ];
    all.into_iter()
        .filter_map(|(name, text)| Some((name, text?)))
        .collect()
}

pub(super) fn times_the_goal(narrator: Narrator<'_>) -> Option<String> {
    let times = headroom(narrator.report).filter(|times| *times >= 0.01)?;
    Some(rackwright_present::brief::margin(narrator.words, times))
}

fn size(narrator: Narrator<'_>) -> Option<String> {
    let Narrator { words, report, .. } = narrator;
    if report.workloads.is_empty() {
        return Some(say!(words, "why-no-work"));
    }
    // Work without a goal needs only the GPUs that it fits on, which is no reason for the size.
    let has_goals = report.workloads.iter().all(|own| own.work.has_goal());
    let needed = (report.sharing.gpus_needed)
        .filter(|needed| *needed > 0 && report.gpus > 1 && (has_goals || *needed > report.gpus));
    let spare: u32 = report
        .sharing
        .pools
        .iter()
        .filter(|pool| pool.on_gpus)
        .map(|pool| pool.spare)
        .sum();
    let text = prose([
        needed.map(|needed| {
            say!(
                words,
                if needed > report.gpus {
                    "why-short"
                } else {
                    "why-size"
                },
                needed = needed,
                gpus = report.gpus
            )
        }),
        needed
            .filter(|_| spare > 0)
            .map(|_| say!(words, "why-spare", count = spare)),
        times_the_goal(narrator)
            .filter(|_| headroom(report) >= Some(1.0))
            .map(|times| {
                say!(
                    words,
                    "why-margin",
                    times = times,
                    count = report.workloads.len()
                )
            }),
    ]);
    (!text.is_empty()).then_some(text)
}

fn memory(narrator: Narrator<'_>) -> Option<String> {
    let running = narrator
        .report
        .workloads
        .iter()
        .filter(|own| own.headline().is_some() && own.work.model.is_some());
    let sizes = running.filter_map(|own| {
        Some((
            own.work.model.as_ref()?,
            own.platform.as_ref()?.gpu.as_ref()?,
        ))
    });
    let (model, gpu) =
        sizes.max_by(|one, other| one.0.parameters().total_cmp(&other.0.parameters()))?;
    Some(say!(
        narrator.words,
        if narrator.report.gpus > 1 {
            "why-memory-shared"
        } else {
            "why-memory"
        },
        model = &model.name,
        gpu = narrator.part_name(gpu)
    ))
}

fn network(narrator: Narrator<'_>) -> Option<String> {
    let Narrator { words, report, .. } = narrator;
    let is_spread = report.workloads.iter().any(|own| {
        own.work.job.is_coupled() && own.platform.as_ref().is_some_and(|on| on.servers > 1)
    });
    let workers: u32 = report
        .groups
        .iter()
        .filter(|group| group.role.works())
        .map(|group| group.count)
        .sum();
    match report.network(Network::Compute) {
        Some(network) => {
            let key = if is_spread {
                "why-network"
            } else {
                "why-network-ahead"
            };
            Some(say!(
                words,
                key,
                technology = narrator.technology_name(network.technology)
            ))
        }
        None if is_spread || report.workloads.is_empty() => None,
        None => Some(say!(
            words,
            if workers > 1 {
                "why-apart"
            } else {
                "why-one-machine"
            }
        )),
    }
}

fn storage(narrator: Narrator<'_>) -> Option<String> {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    let usable = narrator.figure(&report.storage.shared.as_ref()?.usable);
    let has_own = report
        .groups
        .iter()
        .any(|group| group.role == GroupRole::Storage);
    has_own.then(|| match project.data_size() {
        Some(size) => say!(
            words,
            "why-storage-asked",
            usable = usable,
            data = words.storage(size)
        ),
        None => say!(words, "why-storage", usable = usable),
    })
}

fn room(narrator: Narrator<'_>) -> Option<String> {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    let most = report
        .racks
        .classes
        .iter()
        .map(|class| &class.maximum)
        .max_by(|one, other| one.value().total_cmp(&other.value()))?;
    let limit = project.site.limits().per_rack.filter(|limit| {
        most.known().is_some_and(|most| most <= limit.0) && report.racks.count() > 1
    })?;
    Some(say!(
        words,
        "why-racks",
        racks = report.racks.count(),
        limit = words.power(limit)
    ))
}

/// Where it stands among the options that meet every requirement.
fn choice(dossier: &Dossier<'_>) -> Option<String> {
    let narrator = dossier.narrator;
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    let complies = |own: &&Report| {
        own.bill.is_whole()
            && requirements(project, own).iter().all(|asked| {
                asked.verdict == Verdict::Pass || (asked.topic == Topic::Sound && !own.has_errors())
            })
    };
    Some(report)
        .filter(|own| !dossier.options.is_empty() && !dossier.asked.is_empty() && complies(own))?;
    let cheaper = (dossier.options.iter()).filter(|other| other.bill.total < report.bill.total);
    let mut cheaper = Vec::from_iter(cheaper);
    cheaper.sort_by_key(|other| other.bill.total);
    let Some(cheapest) = cheaper.into_iter().find(complies) else {
        return Some(say!(words, "why-cheapest"));
    };
    let extra = (report.bill.total.saturating_sub(cheapest.bill.total)).to_f64()?;
    let gain = headroom(report)
        .zip(headroom(cheapest))
        .map(|(own, other)| own / other - 1.0);
    Some(prose([
        Some(say!(
            words,
            "why-dearer",
            name = option_name(words, project, cheapest.option),
            extra = narrator.amount(Amount::new(extra, Unit::Money))
        )),
        gain.filter(|gain| *gain >= 0.01).map(|gain| {
            say!(
                words,
                "why-gain",
                gain = words.percent(Ratio((gain * 100.0).floor() / 100.0))
            )
        }),
    ]))
}
