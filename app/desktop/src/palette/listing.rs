//! Which parts the palette lists, and in what order.

use super::{Key, SHELVES, is_component, shelf};
use crate::context::Context;
use crate::library::is_own;
use crate::widgets::searchable;
use rackwright_catalog::{Part, PartId, PartKind, Spec};
use rackwright_present::{Narrator, Words, parts};
use std::collections::BTreeSet;

pub(super) struct Listing {
    pub sections: Vec<Section>,
    /// Of the parts on the shelf or found by the search, whichever maker is chosen.
    pub makers: BTreeSet<String>,
}

pub(super) struct Section {
    pub title: Option<&'static str>,
    /// With the reason why each does not suit the selected server.
    pub parts: Vec<(PartId, Option<String>)>,
}

/// Generic and factory-built servers lead, as most designs start from one. Other parts go from large to small.
fn rank(part: &Part) -> (PartKind, u8, i64) {
    let (class, size) = match &part.spec {
        Spec::Chassis(chassis) if chassis.socket.is_none() => (0, -f64::from(chassis.height)),
        Spec::Chassis(chassis) if chassis.is_appliance() => (3, chassis.height.into()),
        Spec::Chassis(chassis) if chassis.factory_built => (1, -chassis.gpu_slot_power.0),
        Spec::Chassis(chassis) => (2, chassis.gpu_slot_power.0 * f64::from(chassis.gpu_slots)),
        Spec::Gpu(gpu) => (
            u8::from(part.price.is_none()),
            gpu.bf16.0 + f64::from(gpu.advertised_gb),
        ),
        Spec::Nic(nic) => (0, nic.throughput.0 + nic.speed.0),
        Spec::Switch(switch) => (
            switch.protocol as u8,
            switch.ports.speed.0 * f64::from(switch.ports.ports),
        ),
        Spec::Cpu(cpu) => (0, cpu.cores.into()),
        Spec::Dimm(dimm) => (0, dimm.capacity_gib.into()),
        Spec::Drive(drive) => (u8::from(drive.spinning), drive.read.0 * 100.0),
        _ => (
            0,
            -part
                .price
                .map_or(0.0, |price| price.usd.try_into().unwrap_or(0.0)),
        ),
    };
    (part.kind(), class, -size as i64)
}

/// Whether each word of a query is found in what is said of a part.
pub(crate) fn matches(words: Words, part: &Part, query: &str) -> bool {
    if query.is_empty() {
        return true;
    }
    let on_shelf = SHELVES.iter().find(|(own, _)| Some(*own) == shelf(part));
    let text = [
        part.vendor.as_str(),
        parts::name(words, part),
        part.id.as_str(),
        &parts::summary(words, part),
        parts::kind_name(words, part.kind()),
        on_shelf.map_or("", |(_, key)| words.get(key)),
        if is_own(&part.id) {
            words.get("library-own")
        } else {
            ""
        },
    ];
    // People type "10 GbE" for what the cards call "10G".
    let searchable = |text: &str| searchable(text).replace(" gbe", "g").replace("gbe", "g");
    let text = searchable(&Vec::from_iter(text.into_iter().chain(part.aliases())).join(" "));
    searchable(query)
        .split_whitespace()
        .all(|word| text.contains(word))
}

pub(super) fn list(cx: &Context<'_>, key: &Key) -> Listing {
    let (project, catalog) = (
        cx.library.stocked(cx.project),
        cx.library.available(cx.project),
    );
    let narrator = Narrator::new(cx.words, &project, cx.report);
    let is_listed = |part: &&Part| match shelf(part) {
        Some(shelf) if key.query.is_empty() => shelf == key.shelf,
        Some(_) => matches(cx.words, part, &key.query),
        None => false,
    };
    let mut found: Vec<&Part> = catalog.iter().filter(is_listed).collect();
    let mut makers: BTreeSet<String> = found.iter().map(|part| part.vendor.clone()).collect();
    makers.remove("");
    found.retain(|part| key.maker.as_ref().is_none_or(|maker| *maker == part.vendor));
    found.sort_by_key(|part| rank(part));
    // With no server selected, adapters and switches are most likely wanted for the largest group.
    let largest = (cx.report.server_groups()).max_by_key(|(group, server)| {
        (u64::from(group.count) * u64::from(server.gpus), group.count)
    });
    if let Some(server) = key.server.or(largest.map(|(group, _)| group.id)) {
        cx.project.sort_by_suitability(server, &mut found);
    }
    found.sort_by_key(|part| !is_own(&part.id));
    let (mut fitting, mut neutral, mut unfit) = (Vec::new(), Vec::new(), Vec::new());
    for part in found {
        match key
            .server
            .filter(|_| is_component(part))
            .map(|server| cx.project.misfit(server, part))
        {
            Some(None) => fitting.push((part.id.clone(), None)),
            Some(Some(misfit)) => unfit.push((part.id.clone(), Some(narrator.refusal(&misfit)))),
            None => neutral.push((part.id.clone(), None)),
        }
    }
    let others = (!fitting.is_empty() || !unfit.is_empty()).then_some("palette-others");
    let sections = [
        (Some("palette-fits"), fitting),
        (others, neutral),
        (Some("palette-unfit"), unfit),
    ]
    .into_iter();
    let sections = sections
        .filter(|(_, parts)| !parts.is_empty())
        .map(|(key, parts)| Section {
            title: key.map(|key| cx.words.get(key)),
            parts,
        })
        .collect();
    Listing { sections, makers }
}
