//! The advisor's answer in words, and its plot of price against performance.

use crate::chart::{Axis, Chart, Scale, Series};
use crate::compare::by_model;
use crate::{Colour, Narrator, Unit, Words, say};
use rackwright_catalog::{Network, Role, Spec};
use rackwright_engine::{
    Advice, Considered, Edit, Pick, Project, Report, Suggestion, Technology, Verdict,
};
use rust_decimal::prelude::ToPrimitive;

/// One suggestion, as a card or a paragraph shows it.
#[derive(Debug, Clone, PartialEq)]
pub struct SuggestionText {
    /// "Recommended".
    pub title: String,
    /// "256 × H200 SXM 141 GB".
    pub processors: String,
    /// "32 × SYS-821GE-TNHR · 9 racks · 340 kW".
    pub equipment: String,
    pub price: String,
    pub reasons: Vec<String>,
    pub colour: Colour,
}

/// "256 × H100", or with two kinds of server "32 × L40S + 72 × EPYC 9755".
fn processors(narrator: Narrator<'_>) -> String {
    let each = working(narrator).filter_map(|group| {
        let fitted = group.build.gpus.as_ref().or(group.build.cpus.as_ref())?;
        Some((
            &fitted.part,
            u64::from(group.count) * u64::from(fitted.count),
        ))
    });
    by_model(narrator, each)
}

/// The groups that have GPUs, or that workloads run on.
fn working(narrator: Narrator<'_>) -> impl Iterator<Item = &rackwright_engine::Group> {
    let Narrator {
        project, report, ..
    } = narrator;
    let groups = project
        .options
        .get(report.option)
        .into_iter()
        .flat_map(|design| &design.groups);
    groups.filter(|group| {
        let mut pools = report.sharing.pools.iter();
        group.build.gpus.is_some() || pools.any(|pool| pool.groups.contains(&group.id))
    })
}

fn colour(advice: &Advice, index: usize) -> Colour {
    match advice.recommended() {
        Some(chosen) if chosen == index => Colour::ACCENT,
        chosen => Colour::series(index - usize::from(chosen.is_some_and(|chosen| chosen < index))),
    }
}

fn title(words: Words, suggestion: &Suggestion) -> &'static str {
    words.get(&format!("pick-{}", suggestion.pick.id()))
}

/// The first requirement that a design does not pass, which its reasons then lead with.
fn unmet(narrator: Narrator<'_>) -> Option<String> {
    let mut rows = super::requirement_rows(narrator);
    rows.retain(|row| row.verdict != Verdict::Pass);
    let row = rows.iter().min_by_key(|row| row.verdict != Verdict::Fail)?;
    let (words, others) = (narrator.words, rows.len() - 1);
    Some(say!(
        words,
        "reason-unmet",
        name = &row.name,
        asked = &row.asked,
        found = &row.found,
        count = others
    ))
}

pub fn suggestions(words: Words, advice: &Advice) -> Vec<SuggestionText> {
    let picks = advice.suggestions.iter().map(|suggestion| suggestion.pick);
    let alternatives = picks.filter(|pick| *pick == Pick::Alternative).count();
    let each = advice
        .suggestions
        .iter()
        .enumerate()
        .map(|(index, suggestion)| {
            let (report, narrator) = (
                &suggestion.report,
                Narrator::new(words, &advice.project, &suggestion.report),
            );
            let servers = working(narrator).map(|group| (&group.part, group.count.into()));
            SuggestionText {
                title: match suggestion.pick {
                    Pick::Alternative if alternatives > 1 => processors(narrator),
                    _ => title(words, suggestion).to_owned(),
                },
                processors: processors(narrator),
                equipment: say!(
                    words,
                    "advice-equipment",
                    servers = by_model(narrator, servers),
                    racks = report.racks.count(),
                    power = narrator.figure(&report.power.total.maximum)
                ),
                price: narrator.figure(&report.bill.figure),
                reasons: (unmet(narrator).into_iter())
                    .chain(
                        suggestion
                            .reasons
                            .iter()
                            .map(|reason| narrator.message("reason", reason)),
                    )
                    .collect(),
                colour: colour(advice, index),
            }
        });
    each.collect()
}

/// The title and the explanation of the limit that binds, where nothing meets the brief.
pub fn shortfall(narrator: Narrator<'_>, advice: &Advice) -> Option<(String, String)> {
    let message = advice.shortfall.as_ref()?;
    let title = narrator
        .words
        .get(&format!("shortfall-title-{}", message.key));
    Some((title.to_owned(), narrator.message("shortfall", message)))
}

/// The edit that adds the suggestions to `project`, each under a name that no other option has.
pub fn adoption(words: Words, project: &Project, advice: &Advice, current: usize) -> Edit {
    let mut taken: Vec<String> = project
        .options
        .iter()
        .map(|design| design.name.clone())
        .collect();
    let names = advice.suggestions.iter().map(|suggestion| {
        let narrator = Narrator::new(words, &advice.project, &suggestion.report);
        let plain = match suggestion.pick {
            Pick::Alternative => processors(narrator),
            _ => title(words, suggestion).to_owned(),
        };
        let numbered = (2..=taken.len() + 2).map(|number| format!("{plain} {number}"));
        let name = [plain.clone()]
            .into_iter()
            .chain(numbered)
            .find(|name| !taken.contains(name));
        taken.extend(name.clone());
        name.unwrap_or(plain)
    });
    advice.adoption(names, current)
}

/// Its processors, its servers and its compute network, a line each.
pub fn considered_name(words: Words, advice: &Advice, found: &Considered) -> String {
    let (project, design) = (&advice.project, &found.design);
    let counted = |count: u64, id| {
        let part = crate::parts::short_name(words, project.part(id)?);
        Some(say!(words, "advice-count", count = count, part = part))
    };
    let computing = design.groups.iter().filter(|group| {
        project.part(&group.part).is_some_and(|part| {
            matches!(&part.spec, Spec::Chassis(own) if !matches!(own.role, Role::Storage | Role::Management))
        })
    });
    let processors = computing.clone().filter_map(|group| {
        let fitted = group.build.gpus.as_ref().or(group.build.cpus.as_ref())?;
        counted(
            u64::from(group.count) * u64::from(fitted.count),
            &fitted.part,
        )
    });
    let servers = computing.filter_map(|group| counted(group.count.into(), &group.part));
    let mut parts = vec![
        processors.collect::<Vec<_>>().join(" + "),
        servers.collect::<Vec<_>>().join(" + "),
    ];
    if (design.fabrics.iter()).any(|fabric| fabric.network == Network::Compute) {
        let key = match design.networks.compute.technology {
            Technology::InfiniBand => "requirement-is-infiniband",
            Technology::Roce => "requirement-is-roce",
            Technology::UltraEthernet => "requirement-is-ultra-ethernet",
            Technology::Ethernet => "requirement-is-ethernet",
        };
        parts.push(words.get(key).to_owned());
    }
    parts.join("\n")
}

/// Every design that was built, with the goal and the budget drawn across. `None` if there were none.
pub fn considered_chart(words: Words, advice: &Advice) -> Option<Chart> {
    let first: &Report = &advice.suggestions.first()?.report;
    let narrator = Narrator::new(words, &advice.project, first);
    let points = |within: bool| {
        let side = advice
            .considered
            .iter()
            .filter(|found| found.within_limits == within);
        let mut points: Vec<_> = side
            .filter_map(|found| Some([found.price.to_f64()?, found.headroom]))
            .collect();
        points.sort_by(|one, other| one[0].total_cmp(&other[0]));
        points
    };
    let mut price = Axis::new(
        words.get("advice-axis-price"),
        Unit::Money(narrator.currency().to_owned()),
        Scale::Log10,
    );
    if let Some(budget) = advice
        .project
        .needs
        .budget
        .and_then(|budget| budget.to_f64())
    {
        price = price.with_target(budget, words.get("advice-budget"), Colour::OVER);
    }
    let speed = Axis::new(words.get("advice-axis-speed"), Unit::Times, Scale::Log2).with_target(
        1.0,
        "",
        Colour::WITHIN,
    );
    let mut chart = Chart::new(words.get("advice-chart"), price, speed)
        .with(Series::scatter("", Colour::MUTED, points(true)))
        .with(Series::scatter("", Colour::BORDER_STRONG, points(false)));
    for (index, suggestion) in advice.suggestions.iter().enumerate() {
        let at = [suggestion.report.bill.figure.value(), suggestion.headroom];
        // A number, as names would overlap where designs are close.
        chart = chart.with_mark(at, words.count(index + 1), colour(advice, index));
    }
    Some(chart)
}
