//! What an hour on a workload's servers costs.

use super::platform::Member;
use crate::explain::Figure;
use crate::project::{Category, Unit};
use crate::sizing::{HOURS_IN_YEAR, Ownership, Sizing};
use crate::workloads::WorkloadReport;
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
    sizing: &Sizing,
) -> Figure {
    let price = |own: bool| -> f64 {
        let lines = sizing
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
    (sizing.ownership.busy_hour.tape())
        .times(Figure::derived("workload-share", Ratio(share)))
        .over(Figure::entered(cost_labels(on_gpus).1, units as u64))
        .is(cost_labels(on_gpus).0, Unit::Money)
}

/// A workload's own cost is that of hours without a pause. Idle hours have to be paid for too.
pub(crate) fn add_tokens(ownership: &mut Ownership, workloads: &[WorkloadReport]) {
    let hours = f64::from(HOURS_IN_YEAR) * f64::from(ownership.years);
    let (actual, busy) = (ownership.total.value(), ownership.busy_hour.value() * hours);
    ownership.per_million_tokens = workloads.iter().find_map(|report| {
        let prediction = report.prediction.as_ref().ok()?;
        let serves = prediction.estimate.served().is_some();
        (serves && prediction.estimate.fits()).then(|| {
            let in_use = report.work.mean_load();
            let in_use = in_use.unwrap_or_else(|| ownership.utilisation.clone());
            let mut tape = prediction.cost.tape().over(in_use);
            if report.work.hourly_price.is_none() && busy > 0.0 {
                tape = tape.times(Figure::derived("idle-saving", Ratio(actual / busy)));
            }
            tape.is("owned-tokens", Unit::Money)
        })
    });
}
