//! The out-of-band network: a gigabit port for each management controller, switch and PDU.

use super::lower::{LEAVES, Lowered, model};
use super::plan::{Plan, narrow};
use super::wiring::{Fitting, Wiring};
use super::{Failure, NetworkReport, SwitchReport, Tier};
use crate::explain::{Figure, Message};
use crate::project::{
    Fabric, FabricId, Group, GroupId, NetworkRole, Pattern, RackKind, Subject, Technology, Unit,
};
use crate::sizing::{Equipment, Inventory, RackPlan, facility};
use rackwright_catalog::units::{Gbps, Ratio};
use rackwright_catalog::{Cage, Catalog, ChassisForm, Network};
use std::collections::BTreeMap;

/// NVIDIA's bills fill 40 of a switch's 48 ports.
const FILLED: f64 = 40.0 / 48.0;
/// An NVL72 has nine link trays and eight power shelves, and no PDU.
const IN_RACK_SCALE: u8 = 17;
/// Up to so many ports, the room is small enough for any switch to reach any device.
const ONE_SET: u64 = 640;
/// Above so many, the floor is wider than copper reaches, so even a small group cannot share switches.
const BEYOND_COPPER: u64 = 8_000;
/// Power fills a rack of large switches at about this many.
const SWITCHES_IN_RACK: u64 = 12;

fn members<'a, 'b>(
    fabric: &'b Fabric,
    inventory: &'b Inventory<'a>,
) -> impl Iterator<Item = &'b Equipment<'a>> {
    (fabric.members.iter().filter_map(|id| inventory.get(*id)))
        .filter(|member| member.server().is_some())
}

/// About how many ports the servers' racks will take. The switches are needed before the racks can be packed.
pub(super) fn rack_ports(fabric: &Fabric, inventory: &Inventory<'_>) -> u64 {
    let (project, limits) = (inventory.project, facility::rack_limits(inventory.project));
    let ports = members(fabric, inventory).map(|member| {
        let count = f64::from(member.count);
        if member.has_form(ChassisForm::Tower) {
            return 0.0;
        } else if member.has_form(ChassisForm::RackScale) {
            return count * f64::from(IN_RACK_SCALE);
        }
        let kind = member.rack_kind();
        let in_rack = member.group.per_rack.map(f64::from).unwrap_or_else(|| {
            let watts = facility::maximum_draw(&member.device, None, project).value();
            let to_air = watts * (1.0 - facility::liquid_share(member));
            let by_power = (limits.most_watts(kind) / watts).min(limits.air.value() / to_air);
            by_power
                .min((limits.units / member.height()).into())
                .floor()
                .max(1.0)
        });
        count / in_rack * f64::from(project.site.feeds_of(kind))
    });
    ports.sum::<f64>().ceil() as u64
}

pub(super) fn lower(
    fabric: &Fabric,
    inventory: &Inventory<'_>,
    parts: &Catalog,
    generated: &[&Group],
) -> Result<Lowered, Message> {
    lower_with(
        fabric,
        inventory,
        parts,
        generated,
        rack_ports(fabric, inventory),
    )
}

/// It manages the switches that are drawn, and the `generated` ones.
pub(super) fn lower_with(
    fabric: &Fabric,
    inventory: &Inventory<'_>,
    parts: &Catalog,
    generated: &[&Group],
    rack_ports: u64,
) -> Result<Lowered, Message> {
    let switch = model(&fabric.switch, parts)?;
    if switch.ports.cage != Cage::Rj45 {
        return Err(Message::new("no-copper").with("switch", switch.part));
    }
    let each = (f64::from(switch.ports.cages) * FILLED).max(1.0) as u64;
    let (mut plan, mut for_servers) = (Plan::new(fabric), rack_ports);
    let mut classes: BTreeMap<u16, Vec<GroupId>> = BTreeMap::new();
    for member in members(fabric, inventory) {
        let ports = member.server().map_or(1, |server| server.controllers());
        classes.entry(ports).or_default().push(member.id());
        for_servers += member.nodes() * u64::from(ports);
    }
    if classes.is_empty() {
        return Ok(plan.lowered);
    }
    let drawn = inventory
        .equipment
        .iter()
        .filter(|own| own.switch().is_some() && own.fabric.is_none());
    let mut switches: Vec<(GroupId, u64)> = (drawn.map(|own| (own.id(), own.count.into())))
        .chain(generated.iter().map(|group| (group.id, group.count.into())))
        .collect();
    // By id, which a switch keeps when its fabric is detached.
    switches.sort_unstable();
    let feeds = u64::from(inventory.project.site.feeds_of(RackKind::Support));
    let ports_of = |sets: &[(GroupId, u64)]| {
        let count: u64 = sets.iter().map(|(_, count)| count).sum();
        count + count * feeds / SWITCHES_IN_RACK
    };
    // In a hall, copper does not reach from one tier to the next, so each large group has switches of its own.
    let ports = for_servers + ports_of(&switches);
    let is_hall = ports > ONE_SET;
    let mut places = LEAVES..FabricId::PER_PLANE;
    let room = places.len().saturating_sub(classes.len() + 1);
    let (mut apart, mut rest) = (Vec::new(), Vec::new());
    for set in switches {
        let has_own = is_hall && (set.1 > 2 * each || ports > BEYOND_COPPER) && apart.len() < room;
        (if has_own { &mut apart } else { &mut rest }).push(set);
    }
    let shared = if is_hall { 0 } else { ports_of(&rest) };
    let main = plan.group(
        LEAVES,
        &fabric.switch,
        (for_servers + shared).div_ceil(each),
    );
    for ((ports, groups), place) in classes.into_iter().rev().zip(&mut places) {
        plan.bundle(place, groups, Some(main), Pattern::Blocks)
            .links = Some(ports.into());
    }
    let sets = apart
        .chunks(1)
        .chain([rest.as_slice()])
        .filter(|sets| !sets.is_empty());
    for (sets, place) in sets.zip(places) {
        let to = match is_hall {
            true => plan.group(place, &fabric.switch, ports_of(sets).div_ceil(each)),
            false => main,
        };
        let bundle = plan.bundle(
            place,
            sets.iter().map(|(id, _)| *id).collect(),
            Some(to),
            Pattern::Blocks,
        );
        (bundle.links, bundle.attached) = (Some(1), true);
    }
    Ok(plan.lowered)
}

/// Gives each PDU of the packed racks a port, on a switch that stands near it and has one free.
pub(crate) fn connect_racks(
    inventory: &Inventory<'_>,
    wirings: &mut [Wiring<'_>],
    racks: &RackPlan,
) {
    // By group of switches: the first wiring onto it, and the ports that each has left.
    let mut groups: BTreeMap<usize, (usize, Vec<u64>)> = BTreeMap::new();
    for (index, Wiring { bundle, strand, .. }) in wirings.iter().enumerate() {
        if bundle.role() == NetworkRole::OutOfBand && bundle.to.is_some() {
            let all = || (index, vec![strand.fit.ports(1); strand.arriving.len()]);
            let (_, free) = groups.entry(strand.target.equipment).or_insert_with(all);
            (free.iter_mut().zip(&strand.arriving))
                .for_each(|(free, used)| *free = free.saturating_sub(*used));
        }
    }
    let mut switches: Vec<(u32, usize, u32, u64)> = Vec::new();
    for (equipment, (wiring, free)) in groups {
        for (nodes, place) in racks.stretches(equipment, 0..free.len() as u64) {
            switches.extend(nodes.map(|node| {
                (
                    place.unwrap_or(0),
                    wiring,
                    narrow(node),
                    free[node as usize],
                )
            }));
        }
    }
    switches.sort_unstable();
    let Some(last) = switches.len().checked_sub(1) else {
        return;
    };
    let support = inventory.support_kind();
    let (mut nearest, reach) = (0, 4 * racks.geometry.racks_per_row);
    for (rack, filled) in (0..)
        .zip(&racks.places)
        .filter(|(_, rack)| !rack.items.is_empty())
    {
        let kind = filled.kind(inventory, support);
        let is_pdu = kind != RackKind::System;
        // Switches far behind are given up, but only for one that the sweep has reached.
        while nearest < last
            && switches[nearest].0 + reach < rack
            && switches[nearest + 1].0 <= rack
        {
            nearest += 1;
        }
        let ports = if is_pdu {
            inventory.project.site.feeds_of(kind)
        } else {
            IN_RACK_SCALE
        };
        for number in 0..ports {
            while nearest < last && switches[nearest].3 == 0 {
                nearest += 1;
            }
            // The last racks fall back on ports that were passed over. With none left, a finding says so.
            let chosen = switches[..=nearest]
                .iter()
                .rposition(|(.., free)| *free > 0)
                .unwrap_or(nearest);
            let (_, wiring, target, free) = &mut switches[chosen];
            *free = free.saturating_sub(1);
            wirings[*wiring].strand.add(Fitting {
                target: *target,
                rack,
                number,
                is_pdu,
            });
        }
    }
}

/// No work runs over it, so it has no cuts worth finding, and its failures strand no GPU.
pub(super) fn report(
    inventory: &Inventory<'_>,
    wirings: &[&Wiring<'_>],
    switches: &mut BTreeMap<usize, SwitchReport>,
) -> NetworkReport {
    let mut targets: Vec<usize> = wirings
        .iter()
        .map(|wiring| wiring.strand.target.equipment)
        .collect();
    targets.sort_unstable();
    targets.dedup();
    targets.retain(|target| switches.contains_key(target));
    let (mut failures, mut spare_ports) = (Vec::new(), 0);
    for (target, switch) in switches
        .iter_mut()
        .filter(|(target, _)| targets.contains(target))
    {
        switch.place(NetworkRole::OutOfBand, 1, 1);
        spare_ports += switch.spare_ports;
        failures.push(Failure {
            subject: Subject::Group(inventory.equipment[*target].id()),
            stranded_gpus: 0,
            bandwidth_left: Ratio(1.0),
            stranded_nodes: switch.banks.first().map_or(0, |bank| bank.ports_used),
        });
    }
    let strands = || wirings.iter().map(|wiring| &wiring.strand);
    let sources = || strands().flat_map(|strand| &strand.sources);
    let nodes = sources().map(|source| source.span.len()).sum::<u64>()
        + strands()
            .map(|strand| strand.fittings.len() as u64)
            .sum::<u64>();
    let wire: Gbps = strands()
        .map(|strand| strand.fit.speed * strand.links() as f64)
        .sum();
    NetworkReport {
        network: Network::Management,
        role: NetworkRole::OutOfBand,
        technology: Technology::Ethernet,
        nodes,
        gpus: 0,
        tiers: vec![Tier {
            switches: targets
                .iter()
                .map(|target| u64::from(inventory.equipment[*target].count))
                .sum(),
            uplinks: 0,
            oversubscription: None,
            domain_nodes: nodes,
            domain_share: Ratio(1.0),
        }],
        node_links: strands().map(|strand| strand.links()).sum(),
        injection: Figure::derived("injection", wire),
        node_injection: Vec::new(),
        bisection: Figure::missing("bisection", Unit::Gbps),
        upper_bound: false,
        hops: 1,
        latency: Figure::missing("latency", Unit::Seconds),
        spare_ports,
        islands: 1,
        isolated_gpus: 0,
        failures,
        in_network_reduction: false,
        roce: None,
    }
}
