//! Format 1 names a rewritten paragraph `EDITION/TOPIC/NUMBER`, by its place among those that were printed.

use rackwright_engine::{Preset, Project, Report, evaluate};
use rackwright_present::compare::{Options, Saving, bill_differences};
use rackwright_present::{Words, network_word};
use std::cell::LazyCell;

/// Chapters that open with one paragraph, and whose others are in the next table.
const LEADS: [&str; 11] = [
    "assumptions",
    "compliance",
    "delivery",
    "growth",
    "options",
    "ownership",
    "price",
    "requirements",
    "site",
    "sources",
    "system",
];

const FIXED: [(&str, usize, &str); 16] = [
    ("assumed", 1, "requirements/assumed"),
    ("assumptions", 2, "assumptions/doubts"),
    ("buildings", 1, "site/buildings"),
    ("decision", 1, "summary/decision"),
    ("growth", 2, "growth/limit"),
    ("growth", 3, "growth/recabling"),
    ("ownership", 2, "ownership/verdict"),
    ("pods", 1, "system/pods"),
    ("racks", 1, "site/racks"),
    ("site", 2, "site/rack"),
    ("standard-terms", 1, "terms/standard"),
    ("summary", 1, "summary/own"),
    ("summary", 2, "summary/lead"),
    ("terms", 1, "terms/scope"),
    ("work", 1, "requirements/work"),
    ("RoCE", 1, "networks/roce"),
];

/// These topics were their headings, in the edition's language.
const HEADINGS: [([&str; 4], &str); 3] = [
    (
        [
            "When something fails",
            "Verhalten bei Ausfällen",
            "Cuando algo falla",
            "Quando algo falha",
        ],
        "networks/failures",
    ),
    (
        [
            "Cables and optics",
            "Kabel und Optiken",
            "Cables y ópticas",
            "Cabos e módulos ópticos",
        ],
        "networks/cables",
    ),
    (
        ["Storage", "Storage", "Almacenamiento", "Armazenamento"],
        "storage/lead",
    ),
];

/// The summary had a paragraph for this many workloads at most.
const OUTCOMES: usize = 3;

/// Gives each rewrite the name of the paragraph that it stood for. One that stood for none stays as it is.
pub(super) fn name(project: &mut Project) {
    let mut rewrites = std::mem::take(&mut project.proposal.rewrites);
    let reports = LazyCell::new(|| -> Vec<Report> {
        (0..project.options.len())
            .map(|option| evaluate(project, option, 0))
            .collect()
    });
    let renamed = |key: &str| {
        let (edition, rest) = key.split_once('/')?;
        let (topic, number) = rest.rsplit_once('/')?;
        let name = named(project, || &reports, topic, number.parse().ok()?)?;
        Some(format!("{edition}/{name}"))
    };
    for old in Vec::from_iter(rewrites.keys().cloned()) {
        if let Some(new) = renamed(&old).filter(|new| !rewrites.contains_key(new))
            && let Some(rewrite) = rewrites.remove(&old)
        {
            rewrites.insert(new, rewrite);
        }
    }
    project.proposal.rewrites = rewrites;
}

fn named<'a>(
    project: &Project,
    reports: impl Fn() -> &'a [Report],
    topic: &str,
    number: usize,
) -> Option<String> {
    let topic = if topic.contains("RoCE") {
        "RoCE"
    } else {
        topic
    };
    let fixed = FIXED
        .iter()
        .find(|(own, place, _)| (*own, *place) == (topic, number));
    let headed = HEADINGS
        .iter()
        .find(|(headings, _)| headings.contains(&topic));
    if let Some(name) = fixed.map(|found| found.2).or(headed.map(|found| found.1)) {
        return Some(name.to_owned());
    }
    if number == 1 && LEADS.contains(&topic) {
        return Some(format!("{topic}/lead"));
    }
    let report = || reports().get(project.current);
    let work = project.work();
    let workloads = work.iter().map(|work| work.id.key());
    let (chapter, printed): (&str, Vec<String>) = match topic {
        "outcome" => (
            "summary",
            workloads.take(OUTCOMES).chain(["api".to_owned()]).collect(),
        ),
        "performance" => {
            let lead = (!is_short(project, report()?)).then(|| "lead".to_owned());
            (topic, lead.into_iter().chain(workloads).collect())
        }
        "networks" => {
            let networks = report()?.networks.iter();
            (
                topic,
                networks
                    .map(|own| format!("{}-network", network_word(own.network)))
                    .collect(),
            )
        }
        "options" => (topic, comparisons(project, reports())),
        _ => return None,
    };
    Some(format!(
        "{chapter}/{}",
        printed.get(number.checked_sub(1)?)?
    ))
}

fn is_short(project: &Project, report: &Report) -> bool {
    match project.proposal.preset {
        Preset::Automatic => report.racks.count() == 0 && report.networks.is_empty(),
        preset => preset == Preset::Short,
    }
}

fn comparisons(project: &Project, reports: &[Report]) -> Vec<String> {
    let (words, base) = (Words::default(), project.current);
    let options = Options {
        words,
        project,
        reports,
    };
    let mut printed = vec!["lead".to_owned()];
    for other in (0..reports.len()).filter(|other| *other != base) {
        let pair = [base, other].map(Project::option_key).join("/");
        if Saving::between(options, base, other, 0).is_some() {
            printed.push(format!("{pair}/saving"));
        }
        if bill_differences(options, base, other).is_none() {
            printed.push(format!("{pair}/same-bill"));
        }
    }
    printed
}
