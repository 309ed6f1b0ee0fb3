//! Rules on a server's power supplies.

use super::{Host, Scene};
use crate::explain::{Finding, Findings, Fix, Message, exceeds};
use crate::project::{Amount, Assumption, Circuit, Edit, Limits, RackKind, Rule};
use crate::sizing::Server;
use rackwright_catalog::units::{Amperes, Ratio, Volts, Watts};
use rackwright_catalog::{ChassisForm, Phases};

pub(super) fn apply(scene: &Scene<'_>, host: Host<'_>, findings: &mut Findings) {
    let rules = [margin, redundancy, efficiency, input_voltage, lost_feed];
    findings.extend(rules.into_iter().filter_map(|rule| rule(scene, host)));
}

/// The highest GPU power limit, in whole watts, of which `holds` is true. It is one that the driver accepts, and
/// leaves the GPU at least 40% of its rating.
pub(super) fn gpu_limit(
    scene: &Scene<'_>,
    host: Host<'_>,
    holds: impl Fn(&Server<'_>) -> bool,
) -> Option<Fix> {
    const LOWEST_SHARE: f64 = 0.4;
    let (gpu, _) = host.server.gpus?;
    let lowest = super::cards::safe_limit(host.server)?.max(gpu.power * LOWEST_SHARE);
    let works = |watts: u32| {
        host.would(
            &host.changed(|build| build.gpu_power_limit = Some(Watts(watts.into()))),
            &scene.project.parts,
            &holds,
        )
    };
    let (mut low, mut high) = (
        (lowest.0.ceil() as u32).clamp(10, 10_000),
        host.server.gpu_power()?.0.min(10_000.0) as u32,
    );
    if low >= high || !works(low) {
        return None;
    }
    while high - low > 1 {
        let middle = low.midpoint(high);
        *(if works(middle) { &mut low } else { &mut high }) = middle;
    }
    let limit = Watts(low.into());
    Some(
        Message::new("limit-gpus")
            .with("limit", limit)
            .does(host.build_edit(|build| build.gpu_power_limit = Some(limit))),
    )
}

/// A generic chassis takes the next supply size up.
fn larger_supplies(host: Host<'_>, total: f64, over: u8) -> Option<Fix> {
    const SIZES: [f64; 9] = [
        850.0, 1_000.0, 1_300.0, 1_600.0, 2_000.0, 2_400.0, 3_000.0, 3_300.0, 5_500.0,
    ];
    /// Larger supplies need 200 V or more.
    const LOW_LINE_LIMIT: f64 = 1_600.0;
    let size = SIZES
        .into_iter()
        .find(|size| size * f64::from(over) >= total)?;
    let edit = host.chassis_edit("supplies", |chassis| {
        chassis.supplies.output = Watts(size);
        if size > LOW_LINE_LIMIT {
            chassis.supplies.lowest_input = Volts(200.0);
        }
    })?;
    Some(
        Message::new("larger-supplies")
            .with("count", host.report.supply.count)
            .with("size", Watts(size))
            .does(edit),
    )
}

fn margin(scene: &Scene<'_>, host: Host<'_>) -> Option<Finding> {
    let (supply, assumptions) = (&host.report.supply, &scene.project.assumptions);
    // Gaming cards spike well above their rating for milliseconds, which trips a tight desktop supply.
    let spiky = host.server.gpus.is_some_and(|(gpu, _)| gpu.consumer);
    let transient = if spiky {
        scene.assumed(Assumption::TransientMargin)
    } else {
        1.0
    };
    let margin = scene.assumed(Assumption::SupplyMargin).max(transient);
    let (load, output) = (supply.load.value(), supply.output.value());
    let finding = if exceeds(load, output) {
        Finding::error(Rule::PsuMargin, "supplies-overloaded", host.subject())
            .exceeding(&supply.load, &supply.output)
    } else if exceeds(supply.wanted.value(), output) {
        Finding::warning(Rule::PsuMargin, "supplies-thin", host.subject())
            .exceeding(&supply.wanted, &supply.output)
            .with("load", &supply.load)
    } else if exceeds(load * transient, output) {
        let finding = Finding::warning(Rule::PowerTransients, "supply-spikes", host.subject())
            .exceeding(&supply.load, &supply.output);
        finding.with("wanted", Watts(load * transient))
    } else {
        return None;
    };
    let roomy = |other: &Server<'_>| {
        let supply = other.report(assumptions).supply;
        supply.load.value() * margin <= supply.output.value()
    };
    let larger = larger_supplies(host, load * margin, host.server.chassis.supplies.count);
    let other = larger
        .is_none()
        .then(|| scene.other_chassis(host, roomy))
        .flatten();
    Some(
        finding
            .fixed_by(larger)
            .fixed_by(other)
            .fixed_by(gpu_limit(scene, host, roomy)),
    )
}

fn redundancy(scene: &Scene<'_>, host: Host<'_>) -> Option<Finding> {
    let supply = &host.report.supply;
    if !scene.production() || supply.needed != supply.count {
        return None;
    }
    let spare = |other: &Server<'_>| {
        let supply = other.report(&scene.project.assumptions).supply;
        supply.needed < supply.count
    };
    let doubled = host.chassis_edit("supplies", |chassis| {
        chassis.supplies.count = chassis.supplies.count.saturating_mul(2)
    });
    let doubled = doubled.map(|edit| {
        Message::new("double-supplies")
            .with("count", supply.count)
            .does(edit)
    });
    let finding = Finding::warning(Rule::PsuRedundancy, "no-spare-supply", host.subject())
        .with("count", supply.count)
        .with("load", &supply.load);
    Some(
        finding
            .fixed_by(doubled)
            .fixed_by(gpu_limit(scene, host, spare))
            .fixed_by(scene.other_chassis(host, spare)),
    )
}

fn efficiency(scene: &Scene<'_>, host: Host<'_>) -> Option<Finding> {
    let (efficiency, floor) = (
        host.server.chassis.supplies.efficiency,
        Ratio(scene.assumed(Assumption::SupplyEfficiencyFloor)),
    );
    (efficiency < floor).then(|| {
        let edit = host.chassis_edit("efficiency", |chassis| chassis.supplies.efficiency = floor);
        (Finding::advice(Rule::PsuEfficiency, "wasteful-supplies", host.subject())
            .with("efficiency", efficiency)
            .with("floor", floor))
        .fixed_by(edit.map(|edit| Message::new("better-supplies").does(edit)))
    })
}

fn input_voltage(scene: &Scene<'_>, host: Host<'_>) -> Option<Finding> {
    let (site, supplies) = (&scene.project.site, host.server.chassis.supplies);
    let tower = host.server.chassis.form == ChassisForm::Tower;
    let (volts, output) = (
        host.server.input_volts(site),
        host.server.low_line_output(site)?,
    );
    let load = &host.report.supply.load;
    if !exceeds(load.value(), output.0) {
        return None;
    }
    let circuit = Circuit::feed(
        Phases::One,
        Volts(230.0).max(supplies.lowest_input),
        Amperes(if tower { 16.0 } else { 63.0 }),
    );
    let edit = scene.site_edit(|site| match tower {
        true => {
            site.outlet = Circuit {
                power_factor: site.outlet.power_factor,
                ..circuit
            }
        }
        false => {
            (site.feed, site.pdu) = (circuit, None);
            site.share_circuit();
        }
    });
    let finding =
        Finding::error(Rule::InputVoltage, "low-voltage", host.subject()).exceeding(load, output);
    let finding = finding
        .with("volts", volts)
        .with("needed", supplies.lowest_input);
    Some(finding.fixed_by([super::power::circuit_fix(&circuit, edit)]))
}

/// N+M supplies are not feed redundancy: a feed takes all the supplies that are corded to it.
fn lost_feed(scene: &Scene<'_>, host: Host<'_>) -> Option<Finding> {
    let (supply, feeds) = (&host.report.supply, scene.project.site.feeds);
    let left = host.server.supplies_left(&scene.project.site, supply)?;
    let finding = if host.server.stops_with(left) {
        Finding::error(Rule::FeedFailover, "feed-loss-stops", host.subject())
    } else {
        Finding::warning(Rule::FeedFailover, "feed-loss-slows", host.subject())
    };
    let with_feeds = |feeds| {
        let mut site = scene.project.site.clone();
        site.feeds = feeds;
        if host.server.rack_kind() == RackKind::Support {
            site.floor.distribution.support_feeds = None;
        }
        site
    };
    let mut sites = (feeds..=Limits::FEEDS).map(with_feeds);
    let more = sites
        .find(|site| host.server.supplies_left(site, supply).is_none())
        .map(|site| {
            Message::new("more-feeds")
                .with("feeds", site.feeds)
                .does(Edit::SetSite(Box::new(site)))
        });
    let survives =
        |other: &Server<'_>| other.report(&scene.project.assumptions).supply.needed <= left;
    let finding = finding
        .with("chassis", host.server.chassis.part)
        .with("feeds", feeds)
        .with("left", left)
        .with("count", supply.count);
    let finding = finding
        .with("needed", Amount::from(supply.needed))
        .with_extent(f64::from(supply.needed - left));
    Some(
        finding
            .fixed_by(more)
            .fixed_by(gpu_limit(scene, host, survives)),
    )
}
