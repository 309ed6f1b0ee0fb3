//! Rules on a server's RAM.

use super::{Host, Scene};
use crate::explain::{Finding, Findings, Fix, Message, exceeds};
use crate::project::{Amount, Rule};
use crate::sizing::{Server, suggest};
use rackwright_catalog::units::{Bytes, Ratio};
use rackwright_catalog::{Dimm, Ecc, Fitted, MemoryType};

pub(super) fn apply(scene: &Scene<'_>, host: Host<'_>, findings: &mut Findings) {
    let rules = [no_memory, too_little, no_ecc, ddr4, channels];
    findings.extend(rules.into_iter().filter_map(|rule| rule(scene, host)));
}

fn install(scene: &Scene<'_>, host: Host<'_>, dimms: Fitted) -> Option<Fix> {
    let each = scene.parts().typed::<Dimm>(&dimms.part)?.capacity();
    let message =
        Message::new("fit-memory").with("size", Amount::memory(each * dimms.count.into()));
    Some(
        message
            .with("count", dimms.count)
            .with("each", Amount::memory(each))
            .does(host.build_edit(|build| build.dimms = Some(dimms))),
    )
}

/// Memory that fills the channels evenly. It is at least `size`, or failing that as much as before or as there can be.
pub(super) fn refit(
    scene: &Scene<'_>,
    host: Host<'_>,
    size: Option<Bytes>,
    ecc: bool,
) -> Option<Fix> {
    let ecc = ecc || host.server.dimms.is_some_and(|(dimm, _)| dimm.ecc);
    let at_least = |size| {
        suggest::cheapest_memory(
            host.server,
            size,
            ecc,
            scene.parts(),
            &scene.project.pricing,
        )
    };
    let [present, wanted] =
        [&host.report.ram, &host.report.ram_wanted].map(|figure| Bytes(figure.value()));
    let dimms = match size {
        Some(size) => at_least(size),
        None => at_least(present.max(wanted))
            .or_else(|| at_least(present))
            .or_else(|| at_least(Bytes::ZERO)),
    };
    install(scene, host, dimms?)
}

fn no_memory(scene: &Scene<'_>, host: Host<'_>) -> Option<Finding> {
    (host.server.cpus.is_some() && host.report.ram.known() == Some(0.0)).then(|| {
        Finding::error(Rule::PhysicalFit, "no-memory", host.subject()).fixed_by(refit(
            scene,
            host,
            None,
            scene.production(),
        ))
    })
}

/// A rule of thumb that NVIDIA's own systems break, so it only warns.
fn too_little(scene: &Scene<'_>, host: Host<'_>) -> Option<Finding> {
    let (ram, wanted) = (&host.report.ram, &host.report.ram_wanted);
    (ram.known()? > 0.0 && exceeds(wanted.value(), ram.value())).then(|| {
        // Nobody can add to soldered memory.
        let finding = if host.server.dimms.is_some() {
            Finding::warning
        } else {
            Finding::advice
        };
        (finding(Rule::RamTwiceVram, "little-ram", host.subject())
            .exceeding(wanted, ram)
            .with("vram", &host.report.vram))
        .fixed_by(refit(scene, host, Some(Bytes(wanted.value())), false))
    })
}

fn no_ecc(scene: &Scene<'_>, host: Host<'_>) -> Option<Finding> {
    let ((dimm, _), (cpu, _)) = host.server.dimms.zip(host.server.cpus)?;
    (scene.production() && (!dimm.ecc || cpu.ecc == Ecc::No)).then(|| {
        let fix = (cpu.ecc != Ecc::No)
            .then(|| refit(scene, host, None, true))
            .flatten();
        Finding::error(Rule::RamEcc, "no-ecc", host.subject())
            .with("part", dimm.part)
            .fixed_by(fix)
    })
}

fn ddr4(scene: &Scene<'_>, host: Host<'_>) -> Option<Finding> {
    let older = |server: &Server<'_>| {
        server
            .dimms
            .is_some_and(|(dimm, _)| dimm.memory_type == MemoryType::Ddr4)
    };
    (older(host.server) && host.report.gpus > 0).then(|| {
        (Finding::warning(Rule::RamDdr5, "ddr4", host.subject())
            .with("chassis", host.server.chassis.part))
        .fixed_by(scene.other_chassis(host, |other| !older(other)))
    })
}

/// Even channels outrank free slots, so headroom is only advised where both can be had.
fn channels(scene: &Scene<'_>, host: Host<'_>) -> Option<Finding> {
    let ((dimm, count), channels) = host.server.dimms.zip(host.server.channels())?;
    let slots = host.report.slots.dimms;
    if count % channels != 0 {
        let in_use = Ratio(f64::from(count.min(channels)) / f64::from(channels));
        let finding = Finding::warning(
            Rule::MemoryChannels,
            if count < channels {
                "idle-channels"
            } else {
                "uneven-channels"
            },
            host.subject(),
        );
        let fix = refit(scene, host, None, false).filter(|_| slots >= channels);
        return Some(
            finding
                .with("count", count)
                .with("channels", channels)
                .with("share", in_use)
                .fixed_by(fix),
        );
    }
    if count < slots
        || slots <= channels
        || host.server.chassis.factory_built
        || host.report.gpus == 0
        || exceeds(host.report.ram_wanted.value(), host.report.ram.value())
    {
        return None;
    }
    let larger = scene.parts().all::<Dimm>().filter(|other| {
        let enough = other.capacity() * f64::from(channels) >= dimm.capacity() * f64::from(count);
        let build = host.changed(|build| {
            build.dimms = Some(Fitted {
                part: other.part.id.clone(),
                count: channels,
            })
        });
        enough
            && other.ecc >= dimm.ecc
            && host.would(&build, scene.parts(), |server| {
                server
                    .misfit(other.part)
                    .or(server.overfull(other.part))
                    .is_none()
            })
    });
    let larger = larger.min_by_key(|other| scene.price(other.part))?;
    let fix = install(
        scene,
        host,
        Fitted {
            part: larger.part.id.clone(),
            count: channels,
        },
    );
    Some(
        Finding::advice(Rule::DimmHeadroom, "no-free-dimm-slot", host.subject())
            .with("slots", slots)
            .fixed_by(fix),
    )
}
