//! What an hour on a workload's servers costs.

use super::platform::Member;
use crate::inventory::Inventory;
use crate::{Amount, Category, Figure, Report, Unit};
use rackwright_catalog::units::Ratio;
use rust_decimal::prelude::ToPrimitive;

/// The years over which equipment is written off.
const SERVICE_YEARS: f64 = 4.0;
const DOLLARS_PER_KILOWATT_HOUR: f64 = 0.12;

/// The labels of an hour's cost, and of the count that it is for.
pub(super) fn cost_labels(on_gpus: bool) -> (&'static str, &'static str) {
    if on_gpus {
        ("gpu-hour", "paying-gpus")
    } else {
        ("server-hour", "paying-servers")
    }
}

/// These servers bear the whole design's price and power in proportion to their own price.
pub(super) fn hourly_cost(
    members: &[Member<'_, '_>],
    units: f64,
    on_gpus: bool,
    inventory: &Inventory<'_>,
    report: &Report,
) -> Figure {
    let price = |own: bool| -> f64 {
        let lines = report
            .bill
            .lines
            .iter()
            .filter(|line| line.category == Category::Servers);
        let lines = lines.filter(|line| {
            !own || members
                .iter()
                .any(|(equipment, _)| Some(equipment.id()) == line.group)
        });
        lines.filter_map(|line| line.total()?.to_f64()).sum()
    };
    let share = if price(false) > 0.0 {
        price(true) / price(false)
    } else {
        1.0
    };
    let equipment = (report.bill.figure.tape())
        .over(Figure::assumed(
            "service-years",
            Amount::factor(SERVICE_YEARS),
        ))
        .over(Figure::constant("hours-in-year", 8_766_u32))
        .is("hourly-equipment", Unit::Money);
    let energy = (report.power.total.typical.tape())
        .times(Figure::entered(
            "facility-overhead",
            Amount::factor(inventory.project.site.pue.0),
        ))
        .over(Figure::constant("watts-in-kilowatt", 1_000_u32))
        .times(Figure::assumed(
            "kilowatt-hour-price",
            Amount::new(DOLLARS_PER_KILOWATT_HOUR, Unit::Money),
        ))
        .is("hourly-energy", Unit::Money);
    (equipment.tape().plus(energy))
        .times(Figure::derived("workload-share", Ratio(share)))
        .over(Figure::entered(cost_labels(on_gpus).1, units as u64))
        .is(cost_labels(on_gpus).0, Unit::Money)
}
