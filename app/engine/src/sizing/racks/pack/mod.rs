//! Packs servers into racks in order, and stands the racks on the floor.

mod allowance;
mod switches;

use super::buildings::{self, Tie};
use super::load::Load;
use super::{Geometry, Mounted, RackPlan, pins};
use crate::project::{Assumption, Pattern, RackKind};
use crate::sizing::network::{self, Wiring};
use crate::sizing::{Equipment, Inventory, RackLimits, facility};
use allowance::Allowance;
use rackwright_catalog::units::{Metres, Watts};
use rackwright_catalog::{ChassisForm, Network};
use std::ops::Range;

#[derive(Default)]
struct Filling {
    items: Vec<Mounted>,
    load: Load,
    servers: u32,
    per_rack: Option<u32>,
    /// A rack-scale system takes nothing else.
    closed: bool,
    /// Whether it holds a server that makes it more than a support rack.
    computes: bool,
    /// For a rack of switches: the first and last server racks that it serves.
    anchors: Range<usize>,
}

impl Filling {
    fn add(&mut self, position: usize, equipment: &Equipment<'_>, members: Range<u32>, each: Load) {
        let count = members.end - members.start;
        self.load = self.load.plus(each, count);
        // Most racks hold one kind of server, and a design may have 400,000 racks.
        self.items.reserve_exact(usize::from(self.items.is_empty()));
        match self.items.last_mut() {
            Some(last)
                if last.equipment == position && last.first + last.count == members.start =>
            {
                last.count += count
            }
            _ => self.items.push(Mounted {
                group: equipment.id(),
                first: members.start,
                count,
                unit: 0,
                height: equipment.height(),
                pinned: false,
                equipment: position,
            }),
        }
    }
}

struct Packer<'p> {
    inventory: &'p Inventory<'p>,
    wirings: &'p [Wiring<'p>],
    compute: Allowance<'p>,
    support: Allowance<'p>,
    server_racks: Vec<Filling>,
    /// For each group: from which node on it lies at, or serves, which server rack.
    anchors: Vec<Vec<(u64, usize)>>,
    ties: Vec<Tie>,
}

pub(crate) fn pack(
    inventory: &Inventory<'_>,
    wirings: &[Wiring<'_>],
    limits: &RackLimits,
) -> RackPlan {
    let project = inventory.project;
    let optics = network::worst_optics(inventory, wirings);
    let watts = (inventory.equipment.iter().enumerate()).map(|(position, equipment)| {
        Watts(facility::maximum_draw(&equipment.device, optics.get(&position), project).value())
    });
    let watts: Vec<Watts> = watts.collect();
    let mut packer = Packer {
        inventory,
        wirings,
        compute: Allowance::of(inventory, &watts, limits, RackKind::Compute),
        support: Allowance::of(inventory, &watts, limits, inventory.support_kind()),
        server_racks: Vec::new(),
        ties: Vec::new(),
        anchors: vec![Vec::new(); inventory.equipment.len()],
    };
    let (mut places, mut buildings) = (Vec::new(), Vec::new());
    if inventory.has_racks() {
        packer.servers();
        let patterns = packer.anchor_switches();
        let cuts = buildings::cuts(
            project.site.floor.buildings,
            packer.server_racks.len(),
            &packer.ties,
        );
        let switch_racks = packer.switches(&patterns, &cuts);
        let switches_before = |cut: usize| {
            switch_racks
                .iter()
                .filter(|rack| rack.anchors.start < cut)
                .count()
        };
        buildings.extend(cuts.iter().map(|cut| (cut + switches_before(*cut)) as u32));
        places = switches::interleave(packer.server_racks, switch_racks);
    }
    pins::apply(inventory, &mut places, limits.units);

    let floor = &project.site.floor;
    let ends = buildings.iter().copied().chain([places.len() as u32]);
    let starts = [0].into_iter().chain(buildings.iter().copied());
    let largest = ends
        .zip(starts)
        .map(|(end, start)| end.saturating_sub(start))
        .max();
    let rows = f64::from(largest.unwrap_or(0).div_ceil(floor.racks_per_row.max(1)));
    let bay_width = limits.width * floor.racks_per_row.into() + floor.row_pitch;
    // A square floor keeps the longest cable shortest, and even bays leave no racks standing apart.
    let bays = (rows * (floor.row_pitch / bay_width)).sqrt().round();
    let geometry = Geometry {
        racks_per_row: floor.racks_per_row,
        rows_per_bay: (rows / bays.max(1.0)).ceil() as u32,
        buildings,
        between_buildings: floor
            .buildings
            .map_or(Metres::ZERO, |buildings| buildings.apart),
        rack_width: limits.width,
        row_pitch: floor.row_pitch,
        allowance: floor.tray_rise * 2.0 + floor.slack,
        loose: Metres(project.assumptions.get(Assumption::LooseCable)),
    };
    let mut stretches = vec![Vec::new(); inventory.equipment.len()];
    for (place, rack) in (0..).zip(&mut places) {
        (rack.row, rack.x, rack.y) = geometry.locate(place);
        rack.building = geometry.buildings.partition_point(|first| *first <= place) as u32;
        for item in &rack.items {
            let each = inventory.equipment[item.equipment].nodes_each();
            let nodes = u64::from(item.first) * each..u64::from(item.first + item.count) * each;
            stretches[item.equipment].push((nodes, Some(place)));
        }
    }
    let mut loose = Vec::new();
    for (runs, equipment) in stretches.iter_mut().zip(&inventory.equipment) {
        runs.sort_by_key(|(nodes, _)| nodes.start);
        if runs.is_empty() {
            runs.push((0..equipment.nodes(), None));
            loose.push(equipment.id());
        }
    }
    RackPlan {
        places,
        classes: Vec::new(),
        loose,
        geometry,
        stretches,
    }
}

impl Packer<'_> {
    /// The compute switch that must share a rack with these servers, if they are wired top-of-rack.
    fn reserve_for(&self, position: usize) -> Vec<usize> {
        let own = self.wirings.iter().filter(|wiring| {
            wiring.bundle.network == Network::Compute
                && wiring.bundle.pattern == Pattern::Blocks
                && wiring
                    .strand
                    .sources
                    .iter()
                    .any(|source| source.span.equipment == position)
        });
        own.map(|wiring| wiring.strand.target.equipment).collect()
    }

    fn servers(&mut self) {
        let racked = |equipment: &Equipment<'_>| {
            equipment.server().is_some() && !equipment.has_form(ChassisForm::Tower)
        };
        for (position, equipment) in self
            .inventory
            .equipment
            .iter()
            .enumerate()
            .filter(|(_, equipment)| racked(equipment))
        {
            let reserve = self.reserve_for(position);
            let computes = equipment.rack_kind() != RackKind::Support;
            let allowance = |rack: &Filling| {
                if computes || rack.computes {
                    &self.compute
                } else {
                    &self.support
                }
            };
            let closed = equipment.has_form(ChassisForm::RackScale);
            let per_rack = if closed {
                Some(1)
            } else {
                equipment.group.per_rack
            };
            let room = |rack: &Filling| match per_rack {
                _ if rack.closed || rack.per_rack != per_rack || (closed && rack.servers > 0) => 0,
                Some(pinned) => pinned.saturating_sub(rack.servers),
                None => allowance(rack).room(rack, &reserve, position, equipment.count, 1.0),
            };
            let empty = || Filling {
                per_rack,
                items: Vec::with_capacity(1),
                ..Filling::default()
            };
            // A server that fits no rack still gets one, and a finding.
            let (mut member, in_empty) = (0, room(&empty()).max(1));
            let mut left = self.server_racks.last().map_or(0, room);
            self.server_racks
                .reserve(equipment.count.div_ceil(in_empty) as usize);
            while member < equipment.count {
                if left == 0 {
                    self.server_racks.push(empty());
                    left = in_empty;
                }
                let index = self.server_racks.len() - 1;
                let rack = &mut self.server_racks[index];
                let count = std::mem::take(&mut left).min(equipment.count - member);
                rack.computes |= computes;
                let each = allowance(rack).loads[position];
                rack.add(position, equipment, member..member + count, each);
                (rack.servers, rack.closed) = (rack.servers + count, closed);
                self.anchors[position].push((u64::from(member) * equipment.nodes_each(), index));
                member += count;
            }
        }
    }
}
