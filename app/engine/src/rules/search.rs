//! Whether the design has the RAM and the disk for the indexes of document search.

use super::Scene;
use crate::explain::{Figure, Finding, Findings, Fix, Message, exceeds};
use crate::project::{Amount, Rule, Subject, Unit};
use crate::sizing::suggest;
use crate::workloads::SearchIndex;
use rackwright_catalog::units::Bytes;
use rackwright_catalog::{Drive, Drives, Raid, StorageTier};

/// By default OpenSearch gives an index half of the RAM outside its own heap.
const INDEX_SHARE: f64 = 0.5;

pub(super) fn apply(scene: &Scene<'_>, findings: &mut Findings) {
    let all = scene
        .report
        .workloads
        .iter()
        .filter_map(|own| own.work.index());
    let all: Vec<SearchIndex> = all.collect();
    if all.is_empty() || scene.report.servers == 0 {
        return;
    }
    let ram = Figure::sum(
        "index-ram",
        Unit::Memory,
        all.iter().map(|own| own.ram.clone()),
    );
    let room = scene.report.ram.value() * INDEX_SHARE;
    if exceeds(ram.value(), room) {
        let finding = Finding::error(Rule::SearchIndex, "index-ram", Subject::Project);
        let fix = more_ram(scene, (ram.value() - room) / INDEX_SHARE);
        findings.push(
            finding
                .exceeding(&ram, Amount::memory(Bytes(room)))
                .fixed_by(fix),
        );
    }
    let disk = Figure::sum(
        "index-disk",
        Unit::Storage,
        all.into_iter().map(|own| own.disk),
    );
    let tiers = scene.report.storage.tiers.iter();
    let fast = tiers.filter(|tier| tier.tier != StorageTier::Archive);
    let room = fast.map(|tier| tier.usable.value()).sum::<f64>() + 0.0;
    if exceeds(disk.value(), room) {
        let finding = Finding::error(Rule::SearchIndex, "index-disk", Subject::Project);
        let fix = more_drives(scene, disk.value() - room);
        findings.push(
            finding
                .exceeding(&disk, Amount::storage(Bytes(room)))
                .fixed_by(fix),
        );
    }
}

fn more_ram(scene: &Scene<'_>, lacking: f64) -> Option<Fix> {
    let mut hosts = scene
        .hosts()
        .filter(|host| !host.server.chassis.factory_built);
    hosts.find_map(|host| {
        let each = Bytes(host.server.ram().value() + lacking / f64::from(host.totals.count));
        let modules = suggest::cheapest_memory(
            host.server,
            each,
            scene.production(),
            scene.parts(),
            &scene.project.pricing,
        )?;
        let edit = host.build_edit(|build| build.dimms = Some(modules));
        Some(Message::new("index-ram").does(edit))
    })
}

fn more_drives(scene: &Scene<'_>, lacking: f64) -> Option<Fix> {
    scene.hosts().find_map(|host| {
        let each = Bytes(lacking / f64::from(host.totals.count));
        let sets = scene.parts().all::<Drive>().filter_map(|drive| {
            let (used, slots) = host.server.slot_use(drive.part);
            let count = ((each / drive.capacity()).ceil() as u16).saturating_mul(2);
            let fits =
                used.saturating_add(count) <= slots && host.server.misfit(drive.part).is_none();
            (fits && !drive.spinning).then_some((drive, count))
        });
        let (drive, count) = sets.min_by_key(|(drive, count)| (*count, scene.price(drive.part)))?;
        let set = Drives {
            part: drive.part.id.clone(),
            count,
            raid: Raid::Mirror,
            tier: StorageTier::Fast,
        };
        let message = Message::new("add-drives")
            .with("count", count)
            .with("part", drive.part);
        Some(message.does(host.build_edit(|build| build.drives.push(set))))
    })
}
