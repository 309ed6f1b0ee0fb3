//! The sheet for the client's facilities team.

use super::room;
use crate::flow::Flow;
use crate::pieces::prose;
use rackwright_catalog::{Pdu, Phases};
use rackwright_engine::{RackClass, Unit};
use rackwright_present::racks::{self, Elevations, FloorPlan, Holding};
use rackwright_present::{
    Drawing, Language, Measures, Narrator, Table, Words, facility, say, site,
};
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// Further kinds of rack are only in the table.
const MOST_DRAWN: usize = 10;

/// So few racks hang on a panel that the building already has, and need no diagram unless a UPS comes with them.
const ON_A_PANEL: u64 = 4;

/// In the table's order. Where there are too many, one for each mix of equipment comes before the commonest.
fn drawn<'a>(narrator: Narrator<'a>) -> Vec<&'a RackClass> {
    let mut classes: Vec<_> = narrator.report.racks.classes.iter().enumerate().collect();
    classes.sort_by_key(|(_, class)| Reverse(class.places.len()));
    let mut seen = BTreeSet::new();
    let (mut chosen, alike): (Vec<_>, Vec<_>) = classes.into_iter().partition(|(_, class)| {
        let holdings = (class.contents.iter()).map(|(group, _)| Holding::of(narrator, *group));
        seen.insert(holdings.collect::<BTreeSet<_>>())
    });
    chosen.extend(alike);
    chosen.truncate(MOST_DRAWN);
    chosen.sort_by_key(|(index, _)| *index);
    chosen.into_iter().map(|(_, class)| class).collect()
}

/// Up to four racks are drawn large. More go five abreast, in strips of which a page holds two.
fn elevations(flow: &mut Flow, narrator: Narrator<'_>) {
    let (elevations, classes) = (Elevations::new(narrator), drawn(narrator));
    let (abreast, tallest) = match classes.len() {
        ..=4 => (4, 0.6),
        5 => (5, 0.6),
        _ => (5, 0.44),
    };
    let pitch = elevations.card().width + 10.0;
    let scale = (flow.width / (pitch * abreast as f32 - 9.0))
        .min(flow.height * tallest / elevations.card().height);
    for classes in classes.chunks(abreast) {
        let mut strip = Drawing::new();
        for (column, class) in classes.iter().enumerate() {
            strip.append(
                elevations
                    .class(narrator, class)
                    .translated(pitch * column as f32, 0.0),
            );
        }
        flow.picture(strip.scaled(scale), flow.height);
    }
}

/// Few rows have a status, so it stands before the value and the values share the right edge.
fn status_first(mut table: Table) -> Table {
    for row in table.rows.iter_mut().filter(|row| row.cells.len() == 3) {
        row.cells.swap(1, 2);
        row.colours.iter_mut().for_each(|(column, _)| *column = 1);
    }
    table
}

/// Air conditioners are sold by the BTU in Brazil too.
pub(super) fn uses_btu(words: Words) -> bool {
    words.measures() == Measures::UnitedStates || words.language() == Language::Portuguese
}

/// The window gives heat and airflow in every unit. Paper gives those of its reader.
fn cooling(narrator: Narrator<'_>) -> Vec<site::Section> {
    let (words, mut sections) = (narrator.words, site::cooling(narrator));
    for section in &mut sections {
        section.lines.retain_mut(|line| {
            let Some(figure) = &line.figure else {
                return true;
            };
            match figure.amount.unit {
                Unit::BtuPerHour => uses_btu(words),
                Unit::Tons => words.measures() == Measures::UnitedStates,
                Unit::CubicMetresPerHour => {
                    line.value = narrator.figure(figure);
                    line.label != words.get("site-airflow-cfm")
                }
                _ => true,
            }
        });
    }
    sections
}

/// What to install and confirm, in words that can be handed on.
fn electrician(narrator: Narrator<'_>) -> String {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    let (site, racked) = (&project.site, report.racks.count() > 0);
    let mut checks = report.budgets.power.checks.iter();
    let outlet = checks.find(|check| check.label == "outlet").map(|check| {
        say!(
            words,
            "proposal-electrician-outlet",
            circuit = site::circuit_name(words, &site.outlet),
            current = narrator.figure(&check.demand)
        )
    });
    let larger_pdu = report.racks.classes.iter().find_map(|class| {
        let feeding = report.power.rack.feeding(class.kind);
        let pdu = project.parts.typed::<Pdu>(feeding.pdu.as_ref()?)?;
        (pdu.current > feeding.circuit.amperes).then(|| {
            say!(
                words,
                "proposal-electrician-pdu",
                pdu = words.current(pdu.current),
                feed = words.current(feeding.circuit.amperes)
            )
        })
    });
    let phases = match site.feed.phases {
        Phases::Three => "three",
        Phases::One => "one",
    };
    prose([
        outlet,
        (report.power.ups.as_ref()).map(|_| say!(words, "proposal-electrician-ups")),
        larger_pdu,
        racked.then(|| say!(words, "proposal-balance", phases = phases)),
    ])
}

/// The sheets for the electrician and the plumber, each of which stays in one piece.
fn trades(flow: &mut Flow, narrator: Narrator<'_>) {
    if super::is_small(narrator) {
        return;
    }
    let (racks, has_ups) = (
        narrator.report.racks.count(),
        narrator.report.power.ups.is_some(),
    );
    let one_line =
        facility::one_line(narrator).filter(|_| racks > ON_A_PANEL || (has_ups && racks > 1));
    for sheet in one_line.into_iter().chain(facility::water(narrator)) {
        let [left, right] = (sheet.sections.clone())
            .map(|section| status_first(site::table(narrator.words, &[section])));
        flow.together(|flow| {
            flow.heading(sheet.title);
            flow.picture(sheet.drawing.clone(), flow.height * 0.5);
            flow.space(12.0);
            flow.beside(0.52, |flow| flow.table(&left), |flow| flow.table(&right));
            flow.space(7.0);
            flow.note(&sheet.note);
        });
    }
}

fn power(narrator: Narrator<'_>) -> String {
    let total = &narrator.report.power.total;
    let (typical, maximum) = (
        narrator.amount(&total.typical),
        narrator.amount(&total.maximum),
    );
    let key = if total.maximum.unknown + total.typical.unknown == 0 {
        "proposal-power"
    } else {
        "proposal-power-partly"
    };
    say!(narrator.words, key, typical = typical, maximum = maximum)
}

pub(super) fn write(flow: &mut Flow, narrator: Narrator<'_>) {
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    if report.groups.is_empty() {
        return;
    }
    let (count, heat) = (report.racks.count(), &report.cooling.btu_per_hour);
    // It is meant to be torn off, so a cluster's sheet starts near the top of a page.
    let share = if count > 1 { 0.95 } else { room(narrator) };
    flow.section(words.get("proposal-site"), share);
    flow.lead(&prose([
        Some(power(narrator)),
        Some(match heat.known().filter(|_| uses_btu(words)) {
            Some(_) => say!(words, "proposal-heat", heat = narrator.figure(heat)),
            None => say!(words, "proposal-heat-all"),
        }),
        project
            .site
            .assumed
            .then(|| say!(words, "proposal-site-assumed")),
    ]));
    flow.space(14.0);
    flow.hold();
    let (mut left, mut right) = (site::power(narrator), cooling(narrator));
    let mut apart = None;
    if super::is_small(narrator) {
        let working = [
            "power-needed",
            "power",
            "apparent-needed",
            "apparent",
            "battery",
        ];
        let working = working.map(|name| words.get(&format!("site-ups-{name}")));
        for section in &mut left {
            (section.lines).retain(|line| !working.contains(&line.label.as_str()));
        }
    } else if report.power.ups.is_some() && count > 0 && report.cooling.plant.is_none() {
        // Under the feeds, the UPS would make one column three times as long as the other.
        right.extend(left.pop());
    } else if report.power.ups.is_some() && count > 0 {
        // With coolant too, neither column has room for it.
        apart = left.pop();
    }
    let [left, right] = [left, right].map(|sections| status_first(site::table(words, &sections)));
    flow.beside(0.52, |flow| flow.table(&left), |flow| flow.table(&right));
    if let Some(ups) = apart {
        flow.table(&status_first(site::table(words, &[ups])));
    }
    flow.callout(words.get("proposal-electrician"), &electrician(narrator));
    if count == 0 {
        return;
    }

    if let ([only], 1) = (report.racks.classes.as_slice(), count) {
        flow.heading(words.get("proposal-rack"));
        let figures = status_first(site::table(words, &[site::rack(narrator, only)]));
        let elevation = Elevations::new(narrator).class(narrator, only);
        flow.beside(
            0.26,
            |flow| flow.picture(elevation.clone(), flow.height * 0.41),
            |flow| {
                flow.paragraph(
                    "rack",
                    &say!(
                        words,
                        "proposal-rack-holds",
                        contents = racks::contents(narrator, only)
                    ),
                );
                flow.table(&figures);
                flow.picture(racks::legend(narrator, flow.width, 7.5), flow.height);
            },
        );
        return trades(flow, narrator);
    }
    let kinds = report.racks.classes.len();
    flow.heading(words.get("proposal-floor"));
    let plan = FloorPlan::new(narrator);
    if let Some(buildings) = project
        .site
        .floor
        .buildings
        .filter(|_| plan.building_count() > 1)
    {
        let (count, apart) = (plan.building_count(), words.length(buildings.apart));
        flow.paragraph(
            "buildings",
            &say!(words, "proposal-buildings", count = count, apart = apart),
        );
        flow.space(8.0);
        flow.hold();
    }
    // It stays on the sheet if what is left shows the racks' names, or a whole page would not either.
    let named = plan.bounds().unwrap_or_default();
    let (left, needed) = (flow.room_left() - 8.0, named.height * 0.41 + 42.0);
    let nameless = needed > flow.height * 0.6 || named.width * 0.41 > flow.width;
    let tallest = if left >= needed || (nameless && left > flow.height * 0.3) {
        left
    } else {
        flow.height * 0.6
    };
    flow.picture(plan.printed(narrator, flow.width, tallest), tallest);
    flow.heading(words.get("proposal-racks"));
    flow.paragraph(
        "racks",
        &say!(words, "proposal-racks-lead", racks = count, kinds = kinds),
    );
    flow.space(6.0);
    flow.hold();
    flow.table(&racks::class_table(narrator));
    flow.together(|flow| {
        flow.heading(&say!(words, "proposal-elevations", count = kinds));
        elevations(flow, narrator);
        flow.space(10.0);
        flow.hold();
        flow.picture(racks::legend(narrator, flow.width, 7.5), flow.height);
        if kinds > MOST_DRAWN {
            flow.note(words.get("proposal-racks-left-out"));
        }
    });
    trades(flow, narrator);
}
