//! What comes with the equipment, what the client brings, and what is left out.

use super::{schedule, software};
use crate::dossier::Dossier;
use crate::flow::Flow;
use crate::outline::is_unpriced;
use crate::pieces::{prose, stopped};
use rackwright_engine::{Emissions, ExtraKind, Offer, Support};
use rackwright_present::{Narrator, capitalised, say, site};

pub(super) fn write(flow: &mut Flow, dossier: &Dossier<'_>) {
    let (narrator, words) = (dossier.narrator, dossier.narrator.words);
    flow.section(words.get("offer-title"), super::room(narrator));
    schedule::write(flow, dossier);
    flow.space(if flow.is_compact { 8.0 } else { 18.0 });
    let entries = [
        (
            "software",
            "offer-software",
            (narrator.report.servers > 0).then(|| software::paragraph(narrator)),
        ),
        ("support", "offer-support", Some(support(narrator))),
        ("provided", "offer-provided", Some(provided(narrator))),
        ("excluded", "offer-excluded", Some(excluded(narrator))),
        ("energy", "offer-energy", Some(energy(narrator))),
        ("seller", "issuing-supplier", seller(narrator)),
    ];
    for (name, label, text) in entries {
        if let Some(text) = text {
            flow.entry(name, words.get(label), &text);
        }
    }
}

/// The usual services that the quote lacks.
pub(super) fn absent_services(narrator: Narrator<'_>) -> Vec<&'static str> {
    let (extras, level) = (
        &narrator.report.bill.extras,
        narrator.project.proposal.offer.support,
    );
    let is_promised = level.is_some_and(|level| level != Support::WarrantyOnly);
    let usual = [
        Some((ExtraKind::Installation, "offer-without-installation")),
        (!is_promised).then_some((ExtraKind::Support, "exclusion-support")),
    ];
    (usual.into_iter().flatten())
        .filter(|(kind, _)| extras.iter().all(|line| line.extra.kind != *kind))
        .map(|(_, key)| narrator.words.get(key))
        .collect()
}

fn support(narrator: Narrator<'_>) -> String {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    let offer = &project.proposal.offer;
    let quoted = || {
        report
            .bill
            .extras
            .iter()
            .filter(|line| line.extra.kind == ExtraKind::Support)
    };
    let level = offer.support.unwrap_or(Support::usual(report));
    let marked = |text: String, is_assumed: bool| {
        stopped(if is_assumed {
            say!(words, "requirement-asked-assumed", asked = text)
        } else {
            text
        })
    };
    let years = offer.warranty_years.unwrap_or(Offer::USUAL_WARRANTY_YEARS);
    let replaced = project
        .needs
        .replacement_hours
        .filter(|_| level != Support::WarrantyOnly);
    let needed = project
        .needs
        .replacement_hours
        .filter(|_| level == Support::WarrantyOnly);
    prose([
        Some(marked(
            say!(words, "offer-warranty-is", years = years),
            offer.warranty_years.is_none(),
        )),
        Some(marked(
            say!(words, "offer-support-is", level = level.id()),
            offer.support.is_none(),
        )),
        replaced.map(|hours| {
            marked(
                say!(words, "offer-replaced", hours = hours),
                project.assumes_support(),
            )
        }),
        needed.map(|hours| say!(words, "offer-contract-needed", hours = hours)),
        (quoted().filter_map(|line| line.extra.years).min())
            .map(|years| say!(words, "offer-support-years", years = u32::from(years))),
    ])
}

fn provided(narrator: Narrator<'_>) -> String {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    let (racks, power) = (
        report.racks.count(),
        narrator.figure(&report.power.total.maximum),
    );
    let plan = project
        .options
        .get(report.option)
        .and_then(|design| design.completion.as_ref());
    let own = plan
        .iter()
        .flat_map(|plan| &plan.without)
        .map(|piece| words.get(&format!("piece-{}", piece.id())));
    let own = Vec::from_iter(own);
    prose([
        Some(match racks {
            0 => say!(
                words,
                "offer-provide-outlet",
                circuit = site::circuit_name(words, &project.site.outlet),
                power = power
            ),
            _ => say!(words, "offer-provide-racks", racks = racks, power = power),
        }),
        (report.cooling.plant.as_ref()).map(|_| say!(words, "offer-provide-water")),
        Some(say!(words, "offer-provide-access")),
        (!own.is_empty()).then(|| say!(words, "offer-provide-own", list = words.list(&own))),
    ])
}

fn excluded(narrator: Narrator<'_>) -> String {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    let others = [
        Some("offer-without-works"),
        report.power.ups.is_none().then_some("offer-without-ups"),
        Some("offer-without-data"),
        (report.bill.taxes.is_empty() && !is_unpriced(project)).then_some("exclusion-taxes"),
    ];
    let mut all = absent_services(narrator);
    all.extend(others.into_iter().flatten().map(|key| words.get(key)));
    stopped(capitalised(&all.join("; ")))
}

fn energy(narrator: Narrator<'_>) -> String {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    let (emissions, ownership) = (Emissions::of(project, report), &report.ownership);
    let source = match emissions.grid {
        Some(grid) => say!(
            words,
            "offer-grid-country",
            country = &grid.country,
            year = grid.year.to_string()
        ),
        None if emissions.is_assumed => say!(words, "offer-grid-world"),
        None => say!(words, "offer-grid-own"),
    };
    let tonnes = format!("{} t", words.figure(emissions.yearly.0 / 1e3));
    say!(
        words,
        "offer-energy-is",
        energy = narrator.figure(&ownership.yearly_energy),
        utilisation = narrator.figure(&ownership.utilisation),
        tonnes = if ownership.yearly_energy.unknown > 0 {
            narrator.at_least(tonnes)
        } else {
            tonnes
        },
        grams = words.figure(emissions.grams),
        source = source
    )
}

fn seller(narrator: Narrator<'_>) -> Option<String> {
    let (project, seller) = (narrator.project, &narrator.project.proposal.offer.seller);
    let number = crate::cover::tax_number(narrator).unwrap_or_default();
    let address = Vec::from_iter(
        seller
            .address
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty()),
    )
    .join(", ");
    let parts = [
        project.details.author.trim(),
        &address,
        &number,
        seller.contact.trim(),
    ];
    let known = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty()));
    (*seller != Default::default()).then(|| known.join(" · "))
}
