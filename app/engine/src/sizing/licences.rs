//! The lines of a quote that are counted from the equipment: licences, support and spares.

use crate::project::{Charge, Counted, Extra, ExtraLine, Money};
use crate::sizing::{Equipment, Inventory};
use rackwright_catalog::{Metric, PriceBasis};
use rust_decimal::Decimal;

fn units(equipment: &Equipment<'_>, counted: &Counted) -> u64 {
    let gpu = equipment
        .server()
        .and_then(|server| Some(server.gpus?.0.part));
    let parts = [Some(equipment.device.part()), gpu];
    let is_included = (parts.iter().flatten()).any(|part| counted.included_with.contains(&part.id));
    let runs =
        (counted.vendor.as_ref()).is_none_or(|vendor| gpu.is_some_and(|gpu| gpu.vendor == *vendor));
    match counted.metric {
        _ if is_included || !runs => 0,
        Metric::Gpu => equipment.gpus(),
        Metric::GpuServer if gpu.is_some() => equipment.nodes(),
        Metric::Switch if equipment.switch().is_some() => equipment.count.into(),
        Metric::Server if equipment.server().is_some() => equipment.count.into(),
        _ => 0,
    }
}

/// `None` for a bundled line of which this design needs nothing.
pub(super) fn line(
    inventory: &Inventory<'_>,
    extra: &Extra,
    hardware: Decimal,
) -> Option<ExtraLine> {
    let pricing = &inventory.project.pricing;
    let mut all = inventory.design.counted.iter();
    let (Charge::PerNode { price }, Some(counted)) =
        (extra.charge, all.find(|own| own.extra == extra.id))
    else {
        let servers = inventory.servers().map(|(group, _)| i64::from(group.count));
        return Some(extra.line(pricing, servers.sum(), hardware));
    };
    let count: u64 = inventory
        .equipment
        .iter()
        .map(|own| units(own, counted))
        .sum();
    let mut line = extra.line(pricing, count as i64, hardware);
    let bundled = |usd| {
        pricing
            .currency
            .round(pricing.currency.convert(Money::Dollars(usd)))
    };
    let offered = counted
        .offered
        .filter(|offered| price == Some(bundled(offered.usd)));
    line.metric = Some(counted.metric);
    line.basis = offered.map(|offered| match offered.assumed {
        true => PriceBasis::Assumed,
        false => PriceBasis::Indicative,
    });
    (count > 0 || counted.offered.is_none()).then_some(line)
}

/// Of one type of cable or module: a twentieth, and at least two. No reference design lists any.
pub(super) fn spares(installed: u64) -> u64 {
    installed.div_ceil(20).max(2)
}
