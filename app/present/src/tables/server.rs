//! What is in one server, and what that comes to.

use super::{headed, pairs};
use crate::{Narrator, Table, network_word, say};
use rackwright_catalog::units::Watts;
use rackwright_catalog::{Chassis, ChassisForm, Cpu, Fitted, PartId, Raid};
use rackwright_engine::{GroupId, ScaleUpKind};

/// The parts of one member of a group. It has no rows for a group of switches.
pub fn server_parts(narrator: Narrator<'_>, group: GroupId) -> Table {
    let (words, parts) = (narrator.words, &narrator.project.parts);
    let mut table = headed(words, &["component", "part"], &["quantity"]);
    let Some((group, server)) = narrator
        .report
        .group(group)
        .and_then(|group| Some((group, group.server()?)))
    else {
        return table;
    };
    let mut row = |role: String, part: &PartId, note: Option<String>, count: u16| {
        let part = narrator.part_name(part);
        let text = note.map_or(part.clone(), |note| {
            say!(words, "parts-with-note", part = part, note = note)
        });
        table.row([role, text, words.count(count)]);
    };
    let form = parts
        .typed::<Chassis>(&group.part)
        .and_then(|chassis| match chassis.form {
            ChassisForm::Rack => Some(format!("{}U", chassis.height))
                .filter(|height| !chassis.part.name.contains(height)),
            ChassisForm::RackScale => Some(say!(words, "parts-trays", count = chassis.nodes)),
            ChassisForm::Tower => None,
        });
    row(words.get("parts-chassis").to_owned(), &group.part, form, 1);
    let build = &server.build;
    let limit = |limit: Watts| say!(words, "parts-power-limit", limit = words.watts(limit));
    let cpu = build
        .cpus
        .as_ref()
        .and_then(|cpus| parts.typed::<Cpu>(&cpus.part));
    for (key, fitted, note) in [
        ("parts-gpus", &build.gpus, build.gpu_power_limit.map(limit)),
        (
            "parts-cpus",
            &build.cpus,
            cpu.map(|cpu| say!(words, "parts-cores", count = cpu.cores)),
        ),
        ("parts-memory", &build.dimms, None),
    ] {
        if let Some(Fitted { part, count }) = fitted {
            row(words.get(key).to_owned(), part, note, *count);
        }
    }
    for nics in &build.nics {
        row(
            say!(
                words,
                "parts-adapters",
                network = network_word(nics.network)
            ),
            &nics.part,
            None,
            nics.count,
        );
    }
    for drives in &build.drives {
        let raid = match (drives.raid, drives.count) {
            (_, 1) => None,
            (Raid::Stripe, _) => Some("RAID 0"),
            (Raid::Mirror, 2) => Some("RAID 1"),
            (Raid::Mirror, _) => Some("RAID 10"),
            (Raid::SingleParity, _) => Some("RAID 5"),
            (Raid::DoubleParity, _) => Some("RAID 6"),
        };
        let role = say!(
            words,
            "parts-drives",
            tier = super::storage::tier_word(drives.tier)
        );
        row(role, &drives.part, raid.map(str::to_owned), drives.count);
    }
    table
}

/// The memory, links and power of one member of a group.
pub fn server_figures(narrator: Narrator<'_>, group: GroupId) -> Table {
    let words = narrator.words;
    let Some((group, server)) = narrator
        .report
        .group(group)
        .and_then(|group| Some((group, group.server()?)))
    else {
        return pairs(words, []);
    };
    let of = |used: String, all: String| say!(words, "cell-share", used = used, all = all);
    let scale_up = server
        .scale_up
        .as_ref()
        .filter(|link| link.domain > 1)
        .map(|link| {
            let kind = match link.kind {
                ScaleUpKind::NvlinkSwitched | ScaleUpKind::NvlinkMesh => "nvlink",
                ScaleUpKind::NvlinkBridge => "bridge",
                ScaleUpKind::Mesh => "mesh",
                ScaleUpKind::Pcie => "pcie",
            };
            say!(
                words,
                "parts-gpu-link",
                kind = kind,
                rate = narrator.figure(&link.bandwidth),
                count = link.domain
            )
        });
    let (pcie, supply) = (&server.pcie, &server.supply);
    let parts = &narrator.project.parts;
    let (needed, spare) = crate::parts::supply_split(parts, &group.part, supply);
    let chip_link = (server.build.gpus.as_ref())
        .and_then(|gpus| crate::parts::chip_link(words, parts.get(&gpus.part)?));
    let rows = [
        (
            "row-vram",
            (server.gpus > 0).then(|| narrator.figure(&server.vram)),
        ),
        ("row-ram", Some(narrator.figure(&server.ram))),
        (
            "row-channels",
            server
                .channels
                .map(|(used, all)| of(words.count(used), words.count(all))),
        ),
        (
            "row-cores",
            (server.cores > 0).then(|| words.count(server.cores)),
        ),
        ("row-gpu-link", scale_up),
        (
            "row-gpu-pcie",
            chip_link.map(str::to_owned).or(pcie.gpu_link.map(|link| {
                say!(
                    words,
                    "parts-pcie",
                    generation = link.generation,
                    lanes = link.lanes
                )
            })),
        ),
        (
            "row-lanes",
            pcie.lanes
                .as_ref()
                .map(|all| of(narrator.figure(&pcie.lanes_used), narrator.figure(all))),
        ),
        ("row-idle-power", Some(narrator.figure(&group.draw.idle))),
        (
            "row-typical-power",
            Some(narrator.figure(&group.draw.typical)),
        ),
        (
            "row-maximum-power",
            Some(narrator.figure(&group.draw.maximum)),
        ),
        (
            "row-supplies",
            Some(say!(
                words,
                "parts-supplies",
                count = supply.count,
                needed = needed,
                spare = spare
            )),
        ),
    ];
    pairs(
        words,
        rows.into_iter()
            .filter_map(|(key, value)| Some((key, value?))),
    )
}
