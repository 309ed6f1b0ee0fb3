//! The fields of a chassis and of its standard build.

use super::{About, STANDARD, Walk, field};
use crate::parts::field::Qualifier;
use crate::parts::scale::Scale;
use crate::parts::value::{Reference, References, SocketNumber};
use rackwright_catalog::{
    Build, Chassis, Drives, Fitted, Network, Nics, PartId, PartKind, Raid, StorageTier,
};

const MOST_DRIVE_SETS: usize = 16;

#[rustfmt::skip]
pub(super) fn chassis(walk: &mut Walk<'_, '_>, chassis: &mut Chassis) {
    walk.section("heading-chassis");
    walk.add(field("role").essential(), &mut chassis.role);
    walk.add(field("form").essential(), &mut chassis.form);
    walk.add(field("height").unit("U").main(), &mut chassis.height);
    walk.add(field("depth").scale(Scale::ShortLength).sheet(), &mut chassis.depth);
    walk.add(field("weight").scale(Scale::Weight).sheet(), &mut chassis.weight);
    walk.add(field("weighed_with_parts"), &mut chassis.weighed_with_parts);
    walk.add(field("nodes"), &mut chassis.nodes);
    walk.add(field("bmc").sheet(), &mut chassis.bmc);

    walk.section("heading-power");
    walk.within("supplies", |walk| {
        let supplies = &mut chassis.supplies;
        walk.add(field("count").label("part-supplies-count").main(), &mut supplies.count);
        walk.add(field("needed").essential(), &mut supplies.needed);
        walk.add(field("output").label("part-supplies-output").unit("W").main(), &mut supplies.output);
        walk.add(field("efficiency").recorded_as("efficiency").scale(Scale::Percent), &mut supplies.efficiency);
        walk.add(field("lowest_input").recorded_as("lowest_input").unit("V"), &mut supplies.lowest_input);
        walk.add(field("highest_input").recorded_as("highest_input").unit("V").empty("part-usual"), &mut supplies.highest_input);
        walk.add(field("throttles").recorded_as("throttles"), &mut supplies.throttles);
    });
    walk.add(field("board_power").unit("W"), &mut chassis.board_power);
    walk.add(field("maximum_power").unit("W").sheet(), &mut chassis.maximum_power);

    walk.section("part-cooling");
    walk.add(field("forced_air"), &mut chassis.forced_air);
    walk.add(field("airflow").scale(Scale::Airflow).sheet(), &mut chassis.airflow);
    walk.add(field("liquid_share").scale(Scale::Percent).sheet(), &mut chassis.liquid_share);
    walk.add(field("inlet_limit").scale(Scale::Temperature).sheet(), &mut chassis.inlet_limit);

    walk.section("palette-gpus");
    walk.add(field("gpu_slots").main(), &mut chassis.gpu_slots);
    walk.add(field("gpu_slot_power").unit("W").main(), &mut chassis.gpu_slot_power);
    walk.add(field("gpu_slot_width"), &mut chassis.gpu_slot_width);
    walk.add(field("gpu_forms"), &mut chassis.gpu_forms);
    walk.add(field("gpu_topology"), &mut chassis.gpu_topology);
    walk.add(field("gpu_options"), &mut References(PartKind::Gpu, &mut chassis.gpu_options));

    walk.section("heading-board");
    walk.add(field("sockets"), &mut chassis.sockets);
    walk.add(field("socket").code().empty("choice-any"), &mut chassis.socket);
    walk.add(field("pcie_generation").sheet(), &mut chassis.pcie_generation);
    walk.add(field("lanes_paired").empty("choice-as-cpu"), &mut chassis.lanes_paired);
    walk.add(field("chipset_lanes"), &mut chassis.chipset_lanes);
    walk.add(field("dimm_slots").main(), &mut chassis.dimm_slots);
    walk.add(field("memory_type").empty("choice-as-cpu"), &mut chassis.memory_type);

    walk.section("heading-nics-and-drives");
    walk.add(field("nic_slots").main(), &mut chassis.nic_slots);
    walk.add(field("nic_slot_lanes"), &mut chassis.nic_slot_lanes);
    walk.add(field("twin_port_cages"), &mut chassis.twin_port_cages);
    walk.add(field("drive_bays").main(), &mut chassis.drive_bays);
    walk.add(field("drive_forms"), &mut chassis.drive_forms);
    walk.add(field("m2_slots"), &mut chassis.m2_slots);

    walk.section(STANDARD);
    walk.add(field("factory_built").essential(), &mut chassis.factory_built);
    walk.add(field("priced_with_parts").essential(), &mut chassis.priced_with_parts);
    build(walk, &mut chassis.standard);
}

fn build(walk: &mut Walk<'_, '_>, build: &mut Build) {
    let singles = [
        (
            "standard.cpus",
            PartKind::Cpu,
            "build-cpus",
            &mut build.cpus,
        ),
        (
            "standard.dimms",
            PartKind::Dimm,
            "build-dimms",
            &mut build.dimms,
        ),
        (
            "standard.gpus",
            PartKind::Gpu,
            "build-gpus",
            &mut build.gpus,
        ),
    ];
    for (path, kind, label, set) in singles {
        let old = set.take().map(|set| (set.part, set.count));
        walk.within(path, |walk| {
            let new = counted(walk, kind, label, |about| about, old);
            *set = new.map(|(part, count)| Fitted { part, count });
        });
    }
    // The engine checks these with those of any other build, under that name.
    walk.within("build", |walk| {
        let about = |name| field(name).recorded_as("standard");
        if build.gpus.is_some() {
            let limit = about("gpu_power_limit").unit("W").empty("choice-none");
            walk.add(limit, &mut build.gpu_power_limit);
            let bridges = about("gpu_bridges").label("build-bridges");
            walk.add(bridges, &mut build.gpu_bridges);
        } else {
            (build.gpu_power_limit, build.gpu_bridges) = (None, false);
        }
    });
    walk.within("standard", |walk| {
        walk.section("palette-nics");
        for network in Network::ALL {
            walk.within(&format!("nics[{network:?}]"), |walk| {
                adapters(walk, network, &mut build.nics)
            });
        }
        walk.section("palette-drives");
        walk.list("drives", &mut build.drives, MOST_DRIVE_SETS, drives);
    });
}

/// A choice of part, and how many of it once there is one.
fn counted(
    walk: &mut Walk<'_, '_>,
    kind: PartKind,
    count_label: &'static str,
    qualify: impl Fn(About) -> About,
    old: Option<(PartId, u16)>,
) -> Option<(PartId, u16)> {
    let (part, count) = old.unzip();
    let (mut part, mut count) = (Reference(kind, part), count.unwrap_or(1));
    let choice = field("part").label(crate::parts::kind_key(kind));
    walk.add(qualify(choice.empty("choice-none")), &mut part);
    let part = part.1?;
    walk.add(qualify(field("count").label(count_label)), &mut count);
    Some((part, count))
}

fn adapters(walk: &mut Walk<'_, '_>, network: Network, sets: &mut Vec<Nics>) {
    let qualify = |about: About| {
        about.qualified(Qualifier::Message(match network {
            Network::Compute => "name-compute",
            Network::Storage => "name-storage",
            Network::Management => "name-management",
        }))
    };
    let place = sets.iter().position(|set| set.network == network);
    let old = place.map(|place| sets.remove(place));
    let mut socket = old.as_ref().and_then(|set| set.socket).map(SocketNumber);
    let old = old.map(|set| (set.part, set.count));
    let Some((part, count)) = counted(walk, PartKind::Nic, "part-quantity", qualify, old) else {
        return;
    };
    let placement = field("socket").label("build-placement");
    walk.add(qualify(placement.empty("choice-spread")), &mut socket);
    let set = Nics {
        part,
        count,
        network,
        socket: socket.map(|socket| socket.0),
    };
    let earlier = sets.iter().filter(|set| set.network < network).count();
    sets.insert(place.unwrap_or(earlier), set);
}

fn drives(walk: &mut Walk<'_, '_>, index: usize, set: &mut Option<Drives>) {
    let qualify = |about: About| about.qualified(Qualifier::Number(index));
    let uses = set.as_ref().map(|set| (set.raid, set.tier));
    let (mut raid, mut tier) = uses.unwrap_or((Raid::Stripe, StorageTier::Fast));
    let old = set.take().map(|set| (set.part, set.count));
    if let Some((part, count)) = counted(walk, PartKind::Drive, "part-quantity", qualify, old) {
        walk.add(qualify(field("raid").label("build-raid")), &mut raid);
        walk.add(qualify(field("tier").label("build-tier")), &mut tier);
        *set = Some(Drives {
            part,
            count,
            raid,
            tier,
        });
    }
}
