//! Rules on storage: its speed, its tiers and its protection.

use super::{Host, Scene};
use crate::explain::{Fact, Figure, Finding, Findings, Fix, Message, exceeds};
use crate::project::{Amount, Edit, Limits, Rule, Subject};
use crate::sizing::server::fewest_drives;
use crate::sizing::{GroupRole, Server};
use rackwright_catalog::units::Bytes;
use rackwright_catalog::{
    Chassis, Drive, DriveForm, DriveInterface, Drives, Raid, Role, StorageTier,
};

pub(super) fn apply(scene: &Scene<'_>, findings: &mut Findings) {
    findings.extend(
        [throughput, capacity, tiers]
            .into_iter()
            .filter_map(|rule| rule(scene)),
    );
    for host in scene.hosts() {
        findings.extend(
            [short_array, unprotected]
                .into_iter()
                .filter_map(|rule| rule(scene, host)),
        );
    }
}

/// The cheapest NVMe drives to add so that a server reads `per_gpu` for each of its GPUs.
fn more_drives(scene: &Scene<'_>, host: Host<'_>, per_gpu: f64) -> Option<Fix> {
    let (parts, wanted) = (scene.parts(), per_gpu * f64::from(host.report.gpus));
    let reads = |server: &Server<'_>| {
        server
            .report(&scene.project.assumptions)
            .volumes
            .iter()
            .map(|volume| volume.read.0)
            .sum::<f64>()
    };
    let present = reads(host.server);
    let options = parts
        .all::<Drive>()
        .filter(|drive| drive.interface != DriveInterface::Sata)
        .filter_map(|drive| {
            let (used, slots) = host.server.slot_use(drive.part);
            let count = ((wanted - present) / drive.read.0).ceil().max(1.0) as u16;
            if host.server.misfit(drive.part).is_some() || count > slots.saturating_sub(used) {
                return None;
            }
            let set = Drives {
                part: drive.part.id.clone(),
                count,
                raid: Raid::Stripe,
                tier: StorageTier::Fast,
            };
            let build = host.changed(|build| build.drives.push(set));
            host.would(&build, parts, |server| !exceeds(wanted, reads(server)))
                .then_some((drive, count, build))
        });
    let (drive, count, build) = options.min_by_key(|(drive, count, _)| {
        scene.price(drive.part) * rust_decimal::Decimal::from(*count)
    })?;
    Some(
        Message::new("add-drives")
            .with("count", count)
            .with("part", drive.part)
            .does(host.build_edit(|old| *old = build)),
    )
}

fn throughput(scene: &Scene<'_>) -> Option<Finding> {
    let storage = &scene.report.storage;
    let read = storage.judged_read()?;
    if !exceeds(storage.need.value(), read.value()) {
        return None;
    } else if scene.inventory.needs_shared_storage() {
        let finding = Finding::warning(
            Rule::StorageThroughput,
            "slow-storage",
            Subject::Group(storage.slowest?),
        );
        return Some(finding.exceeding(&storage.need, read));
    }
    let per_gpu = storage.need.value() / scene.report.gpus as f64;
    let short = scene.hosts().filter(|host| {
        exceeds(
            per_gpu * f64::from(host.report.gpus),
            host.report.volumes.iter().map(|volume| volume.read.0).sum(),
        )
    });
    let fixes: Option<Vec<Fix>> = short
        .map(|host| more_drives(scene, host, per_gpu))
        .collect();
    let fix = fixes.and_then(|fixes| {
        let message = fixes.first()?.message.clone();
        Some(message.does(Edit::Several(
            fixes.into_iter().map(|fix| fix.edit).collect(),
        )))
    });
    Some(
        Finding::warning(
            Rule::StorageThroughput,
            "slow-storage",
            Subject::Group(storage.slowest?),
        )
        .exceeding(&storage.need, &storage.read)
        .fixed_by(fix),
    )
}

fn capacity(scene: &Scene<'_>) -> Option<Finding> {
    let (project, room) = (scene.project, scene.report.storage.room_for_data.as_ref()?);
    let data = Figure::entered("data-size", Amount::storage(project.data_size()?));
    if scene.report.servers == 0 || !exceeds(data.value(), room.value()) {
        return None;
    }
    let mut stores = scene
        .hosts()
        .filter(|host| host.totals.role == GroupRole::Storage);
    let fix = match stores
        .next()
        .filter(|_| scene.report.storage.shared.is_some())
    {
        None => Some(Message::new("complete").does(scene.completing())),
        Some(host) => {
            let each: f64 = host
                .report
                .volumes
                .iter()
                .map(|volume| volume.usable.0)
                .sum();
            let count =
                f64::from(host.totals.count) + ((data.value() - room.value()) / each).ceil();
            (count <= f64::from(Limits::DEVICES / 10)).then(|| {
                let (group, phase, count) = (host.group.id, scene.report.phase, count as u32);
                Message::new("more-storage")
                    .with("count", count)
                    .does(Edit::SetCount {
                        group,
                        phase,
                        count,
                    })
            })
        }
    };
    Some(
        Finding::error(Rule::SharedStorage, "small-storage", Subject::Project)
            .exceeding(&data, room)
            .fixed_by(fix),
    )
}

/// A lone server keeps a tier on a drive of its own.
fn own_drives(scene: &Scene<'_>, tier: StorageTier) -> Option<Fix> {
    /// The least that is worth calling a tier of capacity or an archive.
    const LARGE: Bytes = Bytes(7.5e12);
    let lone = scene.report.servers == 1;
    let host = scene
        .hosts()
        .find(|host| host.report.gpus > 0 && (lone || tier == StorageTier::Fast))?;
    let suitable = scene.parts().all::<Drive>().filter(|drive| {
        let (used, slots) = host.server.slot_use(drive.part);
        let suits = match tier {
            StorageTier::Fast => drive.interface != DriveInterface::Sata,
            StorageTier::Capacity => !drive.spinning && drive.capacity() >= LARGE,
            StorageTier::Archive => drive.spinning && drive.capacity() >= LARGE,
        };
        suits && used + host.server.nodes() <= slots && host.server.misfit(drive.part).is_none()
    });
    let (drive, count) = (
        suitable.min_by_key(|drive| scene.price(drive.part))?,
        host.server.nodes(),
    );
    let set = Drives {
        part: drive.part.id.clone(),
        count,
        raid: Raid::Stripe,
        tier,
    };
    Some(
        Message::new("add-drives")
            .with("count", count)
            .with("part", drive.part)
            .does(host.build_edit(|build| build.drives.push(set))),
    )
}

/// Adds the cheapest storage server that ships with such drives.
fn storage_server(scene: &Scene<'_>, suits: impl Fn(&Drives) -> bool) -> Option<Fix> {
    let stores = scene.parts().all::<Chassis>().filter(|chassis| {
        chassis.role == Role::Storage
            && !chassis.is_appliance()
            && chassis.standard.drives.iter().any(&suits)
    });
    let store = stores.min_by_key(|chassis| scene.price(chassis.part))?;
    Some(Message::new("add-storage-server").does(Edit::Add {
        part: store.part.id.clone(),
        at: None,
    }))
}

fn tiers(scene: &Scene<'_>) -> Option<Finding> {
    let has = |tier| {
        scene
            .report
            .storage
            .tiers
            .iter()
            .any(|present| present.tier == tier)
    };
    let all = [
        (StorageTier::Fast, "fast"),
        (StorageTier::Capacity, "capacity"),
        (StorageTier::Archive, "archive"),
    ];
    let (tier, missing) = all
        .into_iter()
        .find(|(tier, _)| !has(*tier))
        // A complete design has the storage that was asked for.
        .filter(|(tier, _)| {
            *tier == StorageTier::Fast || scene.inventory.design.completion.is_none()
        })
        .filter(|_| scene.report.gpus > 0)?;
    Some(
        Finding::advice(Rule::StorageTiers, "missing-tier", Subject::Project)
            .with("tier", Fact::Choice(missing))
            .fixed_by(own_drives(scene, tier))
            .fixed_by(storage_server(scene, |set| set.tier == tier)),
    )
}

fn short_array(_: &Scene<'_>, host: Host<'_>) -> Option<Finding> {
    let short = |set: &Drives| set.count < fewest_drives(set.raid);
    let (drive, set) = host.server.drives.iter().find(|(_, set)| short(set))?;
    let edit = host.build_edit(|build| {
        build
            .drives
            .iter_mut()
            .filter(|set| short(set))
            .for_each(|set| set.raid = Raid::Stripe)
    });
    let finding = Finding::error(Rule::DataProtection, "short-array", host.subject())
        .with("part", drive.part)
        .with("count", set.count);
    Some(
        finding
            .with("needed", fewest_drives(set.raid))
            .fixed_by([Message::new("no-raid").does(edit)]),
    )
}

/// A stripe is right for a cache. It is wrong where it is the only copy.
fn unprotected(scene: &Scene<'_>, host: Host<'_>) -> Option<Finding> {
    let striped = |host: Host<'_>| {
        host.report
            .volumes
            .iter()
            .all(|volume| volume.raid == Raid::Stripe)
    };
    let only_copy = host.server.chassis.role == Role::Storage || scene.hosts().all(striped);
    let is_array = (host.server.drives.iter()).any(|(drive, _)| drive.form == DriveForm::Array);
    if is_array
        || !scene.production()
        || !only_copy
        || !striped(host)
        || host.report.volumes.is_empty()
    {
        return None;
    }
    let protect = host.changed(|build| {
        for set in build.drives.iter_mut().take(1) {
            set.count = set.count.max(2);
            set.raid = match set.count {
                2 => Raid::Mirror,
                3..=5 => Raid::SingleParity,
                _ => Raid::DoubleParity,
            };
        }
    });
    let fits = host.would(&protect, scene.parts(), |server| {
        server
            .parts()
            .all(|(part, _)| server.overfull(part).is_none())
    });
    // An array cannot span the trays of a rack-scale system.
    let fix = (fits && host.server.nodes() == 1)
        .then(|| Message::new("protect-drives").does(host.build_edit(|build| *build = protect)));
    let elsewhere = storage_server(scene, |set| set.raid != Raid::Stripe)
        .filter(|_| host.server.chassis.role != Role::Storage);
    Some(
        Finding::warning(Rule::DataProtection, "unprotected-data", host.subject())
            .fixed_by(fix)
            .fixed_by(elsewhere),
    )
}
