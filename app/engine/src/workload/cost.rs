//! What an hour on a workload's servers costs.

use super::platform::Member;
use crate::{Category, Figure, Report, Unit};
use rackwright_catalog::units::Ratio;
use rust_decimal::prelude::ToPrimitive;

/// The labels of an hour's cost, and of the count that it is for.
pub(super) fn cost_labels(on_gpus: bool) -> (&'static str, &'static str) {
    if on_gpus {
        ("gpu-hour", "paying-gpus")
    } else {
        ("server-hour", "paying-servers")
    }
}

/// These servers bear the whole design's cost of ownership in proportion to their own price.
pub(super) fn hourly_cost(
    members: &[Member<'_, '_>],
    units: f64,
    on_gpus: bool,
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
    (report.ownership.busy_hour.tape())
        .times(Figure::derived("workload-share", Ratio(share)))
        .over(Figure::entered(cost_labels(on_gpus).1, units as u64))
        .is(cost_labels(on_gpus).0, Unit::Money)
}
