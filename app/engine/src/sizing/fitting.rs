//! What dropping a component into a server does to its build.

use crate::explain::Refusal;
use crate::project::Pricing;
use crate::sizing::server::fewest_drives;
use crate::sizing::{Server, suggest};
use rackwright_catalog::units::Bytes;
use rackwright_catalog::{
    Build, Catalog, Chassis, Drive, DriveInterface, Drives, Fitted, GpuForm, Network, Nics, Part,
    PartId, Raid, Role, Spec, StorageTier, Typed,
};

/// The build with one more of `part`, or with `part` in place of the others of its kind.
pub(crate) fn with_part(
    server: &Server<'_>,
    part: &Part,
    network: Option<Network>,
    parts: &Catalog,
    pricing: &Pricing,
) -> Result<Build, Refusal> {
    if let Some(misfit) = server.misfit(part) {
        return Err(misfit);
    }
    let (mut build, slots) = (server.build.clone(), server.slots());
    // Another model takes the old one's places. The same model adds a step.
    let count = |old: Option<(&PartId, u16)>, step: u16| match old {
        Some((id, count)) if *id == part.id => count.saturating_add(step),
        Some((_, count)) => count,
        None => step,
    };
    let refit = |old: &Option<Fitted>, step: u16| {
        Some(Fitted {
            part: part.id.clone(),
            count: count(old.as_ref().map(|old| (&old.part, old.count)), step),
        })
    };
    match &part.spec {
        // Modules come on a board that is always full.
        Spec::Gpu(gpu) => {
            build.gpus = refit(
                &build.gpus,
                if gpu.form == GpuForm::Pcie {
                    1
                } else {
                    slots.gpus
                },
            )
        }
        Spec::Cpu(cpu) => {
            build.cpus = refit(&build.cpus, 1);
            if let Some(cpus) = build.cpus.as_mut().filter(|cpus| {
                server
                    .build
                    .cpus
                    .as_ref()
                    .is_some_and(|old| old.part != cpus.part)
            }) {
                cpus.count = cpus
                    .count
                    .min(u16::from(cpu.sockets.max(1)) * server.nodes());
            }
            refit_memory(server, &mut build, parts, pricing);
        }
        Spec::Dimm(_) => {
            let (channels, fitted) = (
                server.channels().unwrap_or(1),
                server.dimms.map_or(0, |(_, count)| count),
            );
            let step = (channels - fitted % channels)
                .min(slots.dimms.saturating_sub(fitted))
                .max(1);
            build.dimms = refit(&build.dimms, step);
        }
        Spec::Nic(_) => {
            let same = build
                .nics
                .iter()
                .find(|set| set.part == part.id)
                .map(|set| set.network);
            let usual = if matches!(server.chassis.role, Role::Storage | Role::Management) {
                Network::Storage
            } else {
                Network::Compute
            };
            let network = network.or(same).unwrap_or(usual);
            let old = server.build.nics_on(network);
            let count = count(old.map(|set| (&set.part, set.count)), server.nodes());
            build.nics.retain(|set| set.network != network);
            build.nics.push(Nics {
                part: part.id.clone(),
                count,
                network,
                socket: old.and_then(|set| set.socket),
            });
            build.nics.sort_by_key(|set| set.network);
        }
        Spec::Drive(drive) => fit_drive(server, &mut build, Typed { part, spec: drive }),
        _ => {}
    }
    match Server::new(server.chassis, &build, parts).overfull(part) {
        Some(misfit) => Err(misfit),
        None => Ok(build),
    }
}

/// Another CPU may need other memory, or have other channels to fill. The size is kept where it can be.
fn refit_memory(before: &Server<'_>, build: &mut Build, parts: &Catalog, pricing: &Pricing) {
    let server = Server::new(before.chassis, build, parts);
    let Some((dimm, count)) = server.dimms else {
        return;
    };
    let usable = server.misfit(dimm.part).is_none() && server.overfull(dimm.part).is_none();
    if usable
        && server
            .channels()
            .is_none_or(|channels| count % channels == 0)
    {
        return;
    }
    let size = dimm.capacity() * count.into();
    let dimms = suggest::cheapest_memory(&server, size, dimm.ecc, parts, pricing)
        .or_else(|| suggest::cheapest_memory(&server, Bytes::ZERO, false, parts, pricing));
    build.dimms = dimms.or(build.dimms.take());
}

fn fit_drive(server: &Server<'_>, build: &mut Build, drive: Typed<'_, Drive>) {
    /// The fast tier's drives are no larger than this.
    const FAST_LIMIT: Bytes = Bytes(8e12);
    let (used, slots) = server.slot_use(drive.part);
    let same_slots = |set: &Drives| {
        let other = server
            .drives
            .iter()
            .find(|(other, _)| other.part.id == set.part);
        other.is_some_and(|(other, _)| {
            (other.form == rackwright_catalog::DriveForm::M2)
                == (drive.form == rackwright_catalog::DriveForm::M2)
        })
    };
    let tier = match drive.interface {
        _ if drive.spinning => StorageTier::Archive,
        DriveInterface::Nvme(_)
            if drive.capacity() <= FAST_LIMIT && server.chassis.role != Role::Storage =>
        {
            StorageTier::Fast
        }
        _ => StorageTier::Capacity,
    };
    if let Some(set) = build
        .drives
        .iter_mut()
        .find(|set| set.part == drive.part.id)
    {
        set.count += if set.raid == Raid::Mirror && set.count % 2 == 0 && used + 2 <= slots {
            2
        } else {
            1
        };
    } else if let Some(set) = build
        .drives
        .iter_mut()
        .rfind(|set| used >= slots && same_slots(set))
    {
        (set.part, set.tier) = (drive.part.id.clone(), tier);
    } else {
        build.drives.push(Drives {
            part: drive.part.id.clone(),
            count: fewest_drives(Raid::Stripe),
            raid: Raid::Stripe,
            tier,
        });
    }
}

/// The standard build of another chassis, with whatever of `old` goes into it.
pub(crate) fn carried_over(old: &Build, chassis: Typed<'_, Chassis>, parts: &Catalog) -> Build {
    let mut build = chassis.standard.clone();
    let server = Server::new(chassis, &chassis.spec.standard, parts);
    let slots = server.slots();
    let goes_in = |id: &PartId| {
        parts
            .get(id)
            .is_some_and(|part| server.misfit(part).is_none())
    };
    if let Some(gpus) = old
        .gpus
        .as_ref()
        .filter(|gpus| !chassis.factory_built && goes_in(&gpus.part))
    {
        let cards = chassis.gpu_forms.contains(&GpuForm::Pcie);
        build.gpus = Some(Fitted {
            part: gpus.part.clone(),
            count: if cards {
                gpus.count.min(slots.gpus)
            } else {
                slots.gpus
            },
        });
        (build.gpu_power_limit, build.gpu_bridges) = (old.gpu_power_limit, old.gpu_bridges);
    }
    let cards: u16 = old.nics.iter().map(|set| set.count).sum();
    if !chassis.factory_built && (1..=slots.nics).contains(&cards) {
        build.nics = old
            .nics
            .iter()
            .map(|set| Nics {
                socket: None,
                ..set.clone()
            })
            .collect();
    }
    build
}
