//! Equipment that would be plugged into more volts than its supplies take.

use crate::explain::Figure;
use crate::project::{Circuit, GroupId, RackKind};
use crate::sizing::{Equipment, Inventory, RackPlan};
use rackwright_catalog::ChassisForm;
use rackwright_catalog::units::Volts;
use std::collections::BTreeSet;

pub(crate) struct Overvoltage {
    pub group: GroupId,
    /// `None` for a wall outlet.
    pub kind: Option<RackKind>,
    pub circuit: Circuit,
    pub seen: Figure,
    pub highest: Figure,
}

/// Nominal voltages within 5% are one system under two names, such as 400 V and 415 V.
pub(crate) fn is_too_high(volts: Volts, highest: Volts) -> bool {
    volts > highest * 1.05
}

fn highest_input(equipment: &Equipment<'_>) -> Figure {
    let stated = (equipment.server()).and_then(|server| server.chassis.supplies.highest_input);
    let usual = if equipment.has_form(ChassisForm::RackScale) {
        277.0
    } else {
        240.0
    };
    match stated {
        Some(volts) => Figure::of_part(
            "highest-input",
            volts,
            equipment.device.part(),
            "highest_input",
        ),
        None => Figure::assumed("highest-input", Volts(usual)),
    }
}

pub(crate) fn overvoltages(inventory: &Inventory<'_>, racks: &RackPlan) -> Vec<Overvoltage> {
    let site = &inventory.project.site;
    let racked = (racks.classes.iter()).flat_map(|class| {
        class
            .contents
            .iter()
            .map(|(group, _)| (*group, Some(class.kind)))
    });
    let plugged: BTreeSet<_> = racked
        .chain(racks.loose.iter().map(|group| (*group, None)))
        .collect();
    let judge = |(group, kind): (GroupId, Option<RackKind>)| {
        let circuit = kind.map_or(site.outlet, |kind| site.circuit_of(kind));
        let (volts, highest) = (circuit.supply_volts(), highest_input(inventory.get(group)?));
        is_too_high(volts, Volts(highest.value())).then(|| Overvoltage {
            group,
            kind,
            circuit,
            seen: Figure::derived("supply-volts", volts),
            highest,
        })
    };
    plugged.into_iter().filter_map(judge).collect()
}
