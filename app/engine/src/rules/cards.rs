//! Rules on what a GPU's driver and its cooler allow.

use super::slots::swap_gpu;
use super::{Host, Scene};
use crate::explain::{Finding, Findings, Message};
use crate::project::Rule;
use crate::sizing::Server;
use rackwright_catalog::units::Watts;
use rackwright_catalog::{ChassisForm, Fitted, Gpu, Part};

pub(super) fn apply(scene: &Scene<'_>, host: Host<'_>, findings: &mut Findings) {
    findings.extend(power_limit(host));
    findings.extend(spacing(scene, host));
}

/// The lowest limit that can be relied on. Where the driver's is unknown, it is the share at which desktop cards stop.
pub(super) fn safe_limit(server: &Server<'_>) -> Option<Watts> {
    const USUAL_SHARE: f64 = 0.7;
    let usual = Watts((server.gpus?.0.power.0 * USUAL_SHARE).ceil());
    Some(server.lowest_gpu_limit().unwrap_or(usual))
}

fn power_limit(host: Host<'_>) -> Option<Finding> {
    let (limit, (gpu, _)) = (host.server.build.gpu_power_limit?, host.server.gpus?);
    let lowest = safe_limit(host.server).filter(|lowest| limit < *lowest)?;
    let finding = match host.server.lowest_gpu_limit() {
        Some(_) => Finding::error(Rule::GpuPowerLimit, "limit-refused", host.subject()),
        None => Finding::warning(Rule::GpuPowerLimit, "limit-unproven", host.subject()),
    };
    let raise = Message::new("limit-gpus")
        .with("limit", lowest)
        .does(host.build_edit(|build| build.gpu_power_limit = Some(lowest)));
    Some(
        finding
            .with("part", gpu.part)
            .with("limit", limit)
            .with("lowest", lowest)
            .with_extent((lowest - limit).0)
            .fixed_by([raise]),
    )
}

const ATX_POSITIONS: u32 = 7;

/// The slot positions that the cards of a self-built tower cover, where that is too many. A maker spaces its own.
fn crowding(server: &Server<'_>) -> Option<u32> {
    let chassis = server.chassis;
    let is_atx = chassis.form == ChassisForm::Tower && chassis.socket.is_none();
    let (gpu, count) = server.gpus.filter(|_| is_atx)?;
    let adapters: u32 = (server.nics.iter().map(|(_, set)| u32::from(set.count))).sum();
    let covered = u32::from(count) * u32::from(gpu.slot_width.max(1)) + adapters;
    // The last card's cooler may hang one position past the board's edge.
    let overhang = u32::from(gpu.slot_width > 1);
    (covered > ATX_POSITIONS + overhang).then_some(covered)
}

fn spacing(scene: &Scene<'_>, host: Host<'_>) -> Option<Finding> {
    let (covered, (gpu, count)) = (crowding(host.server)?, host.server.gpus?);
    let parts = scene.parts();
    let is_roomy = |card: &Fitted| {
        let build = host.changed(|build| build.gpus = Some(card.clone()));
        host.would(&build, parts, |server| crowding(server).is_none())
    };
    let fitted = |part: &Part, count| Fitted {
        part: part.id.clone(),
        count,
    };
    let thinner = (parts.all::<Gpu>())
        .filter(|other| other.advertised_gb >= gpu.advertised_gb && other.bf16 >= gpu.bf16)
        .filter(|other| other.part.vendor == gpu.part.vendor)
        .filter(|other| host.server.misfit(other.part).is_none())
        .filter(|other| !host.server.starves_of_air(other) && is_roomy(&fitted(other.part, count)))
        .min_by_key(|other| scene.price(other.part))
        .map(|other| swap_gpu(host, other.part));
    let fewer = ((1..count).rev().map(|count| fitted(gpu.part, count)))
        .find(is_roomy)
        .map(|kept| {
            Message::new("keep-parts")
                .with("part", gpu.part)
                .with("count", kept.count)
                .does(host.build_edit(|build| build.gpus = Some(kept)))
        });
    Some(
        Finding::warning(Rule::SlotSpacing, "crowded-slots", host.subject())
            .with("part", gpu.part)
            .with("covered", covered)
            .with("positions", ATX_POSITIONS)
            .with_extent(covered.into())
            .fixed_by(thinner)
            .fixed_by(scene.other_chassis(host, |other| crowding(other).is_none()))
            .fixed_by(fewer),
    )
}
