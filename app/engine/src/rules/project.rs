//! Rules on the project as a whole: what is unknown, missing or too dear, and the checklist.

use super::{Host, Scene};
use crate::explain::{Fact, Finding, Findings, Fix, Message};
use crate::project::{
    Amount, Category, Charge, Edit, Extra, ExtraKind, Invalid, Needs, Rule, Subject, Technology,
    Unit,
};
use crate::report::Report;
use crate::sizing::{BillLine, Payback};
use rackwright_catalog::PartId;
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

pub(super) fn apply(scene: &Scene<'_>, findings: &mut Findings) {
    missing_parts(scene, findings);
    unknown_figures(scene, findings);
    findings.extend(
        [support, budget, prices, fitting]
            .into_iter()
            .filter_map(|rule| rule(scene)),
    );
    findings.extend(renting_wins(scene.report));
}

pub(crate) fn beyond_limits(invalid: &Invalid) -> Finding {
    Finding::error(Rule::UnknownInput, "beyond-limits", Subject::Project)
        .with("why", Fact::Misfit(Box::new(invalid.clone().into())))
}

fn missing_parts(scene: &Scene<'_>, findings: &mut Findings) {
    let (project, inventory) = (scene.project, scene.inventory);
    let missing = |id: &PartId, subject| {
        Finding::error(Rule::MissingReference, "missing-part", subject)
            .with("part", Fact::Text(id.to_string()))
    };
    for group in inventory
        .design
        .groups
        .iter()
        .filter(|group| group.count_in(inventory.phase) > 0)
    {
        let subject = Subject::Group(group.id);
        let Some(equipment) = inventory.get(group.id) else {
            findings.push(
                missing(&group.part, subject)
                    .fixed_by([Message::new("remove-group").does(Edit::Remove(vec![subject]))]),
            );
            continue;
        };
        let found = |id: &PartId| {
            equipment
                .server()
                .is_none_or(|server| server.parts().any(|(part, _)| part.id == *id))
        };
        group
            .build
            .parts()
            .filter(|(id, _)| !found(id))
            .for_each(|(id, _)| findings.push(missing(id, subject)));
    }
    let site = &project.site;
    let absent = [
        project
            .parts
            .typed::<rackwright_catalog::Rack>(&site.rack)
            .is_none()
            .then_some(&site.rack),
        site.pdu
            .as_ref()
            .filter(|id| project.parts.typed::<rackwright_catalog::Pdu>(id).is_none()),
        site.ups
            .as_ref()
            .map(|ups| &ups.part)
            .filter(|id| project.parts.typed::<rackwright_catalog::Ups>(id).is_none()),
        site.cooling.coolant_unit.as_ref().filter(|id| {
            project
                .parts
                .typed::<rackwright_catalog::CoolantUnit>(id)
                .is_none()
        }),
    ];
    absent
        .into_iter()
        .flatten()
        .for_each(|id| findings.push(missing(id, Subject::Site)));
    for fabric in &inventory.design.fabrics {
        if fabric
            .members
            .iter()
            .any(|member| inventory.design.group(*member).is_none())
        {
            let mut mended = fabric.clone();
            mended
                .members
                .retain(|member| inventory.design.group(*member).is_some());
            let fix = Message::new("remove-links").does(Edit::SetFabric(mended));
            findings.push(
                Finding::error(
                    Rule::MissingReference,
                    "dangling-link",
                    Subject::Fabric(fabric.id),
                )
                .fixed_by([fix]),
            );
        }
    }
}

fn unknown_figures(scene: &Scene<'_>, findings: &mut Findings) {
    for (equipment, group) in scene.inventory.equipment.iter().zip(&scene.report.groups) {
        let what = match () {
            () if group.draw.typical.unknown > 0
                && equipment.server().is_none_or(|server| server.missing == 0) =>
            {
                "power"
            }
            () if scene.report.racks.loose.contains(&group.id) => continue,
            () if equipment.weight().is_none() || equipment.depth().is_none() => "size",
            () => continue,
        };
        let finding = Finding::warning(
            Rule::UnknownInput,
            "unknown-figure",
            Subject::Group(group.id),
        );
        findings.push(
            finding
                .with("part", equipment.device.part())
                .with("what", Fact::Choice(what)),
        );
    }
}

fn support(scene: &Scene<'_>) -> Option<Finding> {
    /// The next business day.
    const USUAL_HOURS: u32 = 24;
    let needs = &scene.project.needs;
    (needs.production && needs.replacement_hours.is_none() && scene.report.servers > 0).then(|| {
        let edit = Edit::SetNeeds(Needs {
            replacement_hours: Some(USUAL_HOURS),
            ..needs.clone()
        });
        Finding::warning(Rule::SupportSla, "no-support", Subject::Project).fixed_by([Message::new(
            "add-support",
        )
        .with("hours", USUAL_HOURS)
        .does(edit)])
    })
}

/// The group that weighs most, and how many of it are left once it has shed `excess`. Their switches can only
/// add to the saving.
fn shedding<'s>(
    scene: &Scene<'s>,
    excess: f64,
    each: impl Fn(Host<'_>) -> f64,
) -> Option<(Host<'s>, u32)> {
    let weight = |host: &Host<'_>| each(*host) * f64::from(host.totals.count);
    let host = scene
        .hosts()
        .max_by(|one, other| weight(one).total_cmp(&weight(other)))
        // An unpriced system has only the credits for what it leaves out, so fewer of them save nothing known.
        .filter(|host| each(*host) > 0.0)?;
    let count = host
        .totals
        .count
        .checked_sub((excess / each(host)).ceil() as u32)?;
    let count = count - count % pod(scene, host, count);
    let installed = (scene.inventory.phase)
        .checked_sub(1)
        .map_or(1, |earlier| host.group.count_in(earlier).max(1));
    (count >= installed).then_some((host, count))
}

/// Where pods of at most `most` servers have been given a size, they are bought whole.
fn pod(scene: &Scene<'_>, host: Host<'_>, most: u32) -> u32 {
    (scene.inventory.design.fabrics.iter())
        .filter(|fabric| fabric.members == [host.group.id] && host.report.nodes == 1)
        .filter_map(|fabric| fabric.servers_per_pod)
        .find(|pod| (1..=most).contains(pod))
        .unwrap_or(1)
}

pub(super) fn fewer_servers(
    scene: &Scene<'_>,
    excess: f64,
    each: impl Fn(Host<'_>) -> f64,
) -> Option<Fix> {
    let (host, count) = shedding(scene, excess, each)?;
    let (group, phase) = (host.group.id, scene.inventory.phase);
    let message =
        (Message::new("fewer-servers").with("count", count)).with("group", Fact::Group(group));
    Some(message.does(Edit::SetCount {
        group,
        phase,
        count,
    }))
}

fn budget(scene: &Scene<'_>) -> Option<Finding> {
    let (budget, bill) = (scene.project.needs.budget?, &scene.report.bill);
    let excess =
        Some(bill.total.saturating_sub(budget).to_f64()?).filter(|excess| *excess > 0.0)?;
    let pricing = &scene.project.pricing;
    let paid = |total: Option<Decimal>, category| pricing.paid(total?, category).to_f64();
    let services = |charged: fn(&Charge) -> bool| -> f64 {
        let lines = bill
            .extras
            .iter()
            .filter(|line| charged(&line.extra.charge));
        lines
            .filter_map(|line| paid(line.total, line.extra.category()))
            .sum()
    };
    // Services that are charged by the server, or as a share of the equipment, shrink with it.
    let equipment: f64 = (bill
        .lines
        .iter()
        .filter_map(|line| paid(line.total(), line.category)))
    .sum();
    let share = services(|charge| matches!(charge, Charge::Share { .. })) / equipment.max(1.0);
    let per_server = services(|charge| matches!(charge, Charge::PerNode { .. }))
        / scene.report.servers.max(1) as f64;
    // So do the cables, which for a plain server can cost much of what it does.
    let is_cable =
        |line: &&BillLine| line.group.is_none() && matches!(line.category, Category::Network(_));
    let cables = bill.lines.iter().filter(is_cable);
    let cables: f64 = cables
        .filter_map(|line| paid(line.total(), line.category))
        .sum();
    let per_server = per_server + cables / scene.report.servers.max(1) as f64;
    let each = |host: Host<'_>| {
        let own = bill
            .lines
            .iter()
            .filter(|line| line.group == Some(host.group.id));
        let all: f64 = own
            .filter_map(|line| paid(line.total(), line.category))
            .sum();
        all / f64::from(host.totals.count) * (1.0 + share) + per_server
    };
    let finding = Finding::error(Rule::BudgetCap, "over-budget", Subject::Project)
        .exceeding(&bill.figure, Amount::new(budget.to_f64()?, Unit::Money));
    // The estimate only tells whether fewer will do. The edit finds how many, so that evaluation stays quick.
    let fix = shedding(scene, excess, each).map(|(host, _)| {
        let (group, phase) = (host.group.id, scene.inventory.phase);
        let pod = pod(scene, host, host.totals.count);
        (Message::new("fit-budget").with("group", Fact::Group(group))).does(Edit::FitBudget {
            group,
            phase,
            pod,
        })
    });
    Some(finding.fixed_by(fix))
}

fn prices(scene: &Scene<'_>) -> Option<Finding> {
    let bill = &scene.report.bill;
    let Some(first) = bill.lines.iter().find(|line| line.total().is_none()) else {
        let finding = Finding::warning(Rule::PriceGaps, "unpriced-service", Subject::Project);
        return (bill.unpriced_lines > 0).then(|| finding.with("count", bill.unpriced_lines));
    };
    let finding = Finding::warning(
        Rule::PriceGaps,
        "unpriced",
        first.group.map_or(Subject::Project, Subject::Group),
    );
    Some(
        finding
            .with("count", bill.unpriced_lines)
            .with("part", Fact::Part(first.part.clone()))
            .with_extent(bill.unpriced_lines as f64),
    )
}

/// New parts for the client's own servers do not arrive fitted, as those of a new server do.
fn fitting(scene: &Scene<'_>) -> Option<Finding> {
    let bill = &scene.report.bill;
    if (bill.extras.iter()).any(|line| line.extra.kind == ExtraKind::Installation) {
        return None;
    }
    let systems = bill.lines.chunk_by(|_, next| next.component);
    let upgraded: Vec<_> = systems
        .filter(|lines| lines.iter().any(|line| line.in_owned_servers > line.owned))
        .filter_map(|lines| lines.first())
        .collect();
    let subject = Subject::Group(upgraded.first()?.group?);
    let quantity = u32::try_from(upgraded.iter().map(|server| server.owned).sum::<i64>()).ok()?;
    let extra = Extra {
        charge: Charge::Fixed {
            quantity,
            price: None,
        },
        ..scene.project.new_extra(ExtraKind::Installation)
    };
    let fix = Message::new("quote-fitting").does(Edit::SetExtra {
        extra,
        every_option: false,
    });
    let finding = Finding::warning(Rule::PriceGaps, "unquoted-fitting", subject);
    Some(finding.with("count", quantity).fixed_by([fix]))
}

pub(crate) fn checklist(report: &Report) -> Vec<Rule> {
    /// From so many servers, failures are frequent enough to keep spares for.
    const SPARES_FROM: u64 = 16;
    let roce = report.networks.iter().any(|network| {
        matches!(
            network.technology,
            Technology::Roce | Technology::UltraEthernet
        )
    });
    let lines = [
        (Rule::ProofOfConcept, true),
        (Rule::AcceptanceTests, true),
        (Rule::RoceTuning, roce),
        (Rule::RoceTelemetry, roce),
        (Rule::RoceSkills, roce),
        (
            Rule::GpudirectReady,
            report.networks.iter().any(|network| {
                network.gpus > 0 && network.nodes > 1 && network.technology != Technology::Ethernet
            }),
        ),
        (Rule::Spares, report.servers >= SPARES_FROM),
        (
            Rule::CircuitLoad,
            report.servers > 1 && !report.racks.loose.is_empty(),
        ),
        (
            Rule::Licences,
            (report.bill.extras.iter()).all(|line| line.extra.kind != ExtraKind::Software),
        ),
        (Rule::ExportLifecycle, report.gpus > 0),
        (Rule::OperatingCost, !report.ownership.exclusions.is_empty()),
        (
            Rule::BuyOrRent,
            report.gpus > 0 && report.ownership.verdict.is_none(),
        ),
    ];
    lines
        .into_iter()
        .filter(|(_, applies)| *applies && report.servers > 0)
        .map(|(rule, _)| rule)
        .collect()
}

fn renting_wins(report: &Report) -> Option<Finding> {
    let ownership = &report.ownership;
    let per_hour = ownership.per_gpu_hour.as_ref()?;
    matches!(ownership.verdict?, Payback::Rent { .. }).then(|| Finding {
        figure: Some(per_hour.clone()),
        ..Finding::advice(Rule::BuyOrRent, "renting-wins", Subject::Project)
            .with("years", ownership.years)
            .with("utilisation", &ownership.utilisation)
            .with("owned", Fact::Amount(Amount::from(per_hour)))
    })
}
