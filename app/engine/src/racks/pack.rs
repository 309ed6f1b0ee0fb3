//! Packs servers into racks in order, then puts each switch near the middle of what it serves.

use super::buildings::{self, Tie};
use super::load::Load;
use super::{Geometry, Mounted, Rack, RackPlan, pins};
use crate::inventory::{Device, Equipment, Inventory};
use crate::network::{self, Wiring};
use crate::{Assumption, Pattern, RackLimits, facility};
use rackwright_catalog::units::Metres;
use rackwright_catalog::{ChassisForm, Network};
use std::collections::BTreeMap;
use std::ops::Range;

#[derive(Default)]
struct Filling {
    items: Vec<Mounted>,
    load: Load,
    servers: u32,
    per_rack: Option<u32>,
    /// A rack-scale system takes nothing else.
    closed: bool,
    /// For a rack of switches: the first and last server racks that it serves.
    anchors: Range<usize>,
}

impl Filling {
    fn add(&mut self, position: usize, equipment: &Equipment<'_>, members: Range<u32>, each: Load) {
        let count = members.end - members.start;
        self.load = self.load.plus(each, count);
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
    limit: Load,
    loads: Vec<Load>,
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
    let loads = inventory
        .equipment
        .iter()
        .enumerate()
        .map(|(position, equipment)| {
            let draw = facility::draw(&equipment.device, optics.get(&position), project);
            Load::of(equipment, draw.maximum.value(), project.site.feeds)
        });
    let mut packer = Packer {
        inventory,
        wirings,
        limit: Load([
            limits.units.into(),
            limits.power.value(),
            limits.air.value(),
            // A missing loop is a finding of its own, which more racks would not mend.
            limits
                .liquid
                .as_ref()
                .map_or(f64::INFINITY, |liquid| liquid.value()),
            limits.load.0,
            limits.outlets.map_or(f64::INFINITY, f64::from),
        ]),
        loads: loads.collect(),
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
        places = interleave(packer.server_racks, switch_racks);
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
    fn reserve_for(&self, position: usize) -> Load {
        let own = self.wirings.iter().filter(|wiring| {
            wiring.bundle.network == Network::Compute
                && wiring.bundle.pattern == Pattern::Blocks
                && wiring
                    .strand
                    .sources
                    .iter()
                    .any(|source| source.span.equipment == position)
        });
        own.fold(Load::default(), |load, wiring| {
            load.plus(self.loads[wiring.strand.target.equipment], 1)
        })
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
            let (each, reserve) = (self.loads[position], self.reserve_for(position));
            let closed = equipment.has_form(ChassisForm::RackScale);
            let per_rack = if closed {
                Some(1)
            } else {
                equipment.group.per_rack
            };
            let room = |rack: &Filling| match per_rack {
                _ if rack.closed || rack.per_rack != per_rack || (closed && rack.servers > 0) => 0,
                Some(pinned) => pinned.saturating_sub(rack.servers),
                None => rack.load.plus(reserve, 1).room_for(each, self.limit),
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
                rack.add(position, equipment, member..member + count, each);
                (rack.servers, rack.closed) = (rack.servers + count, closed);
                self.anchors[position].push((u64::from(member) * equipment.nodes_each(), index));
                member += count;
            }
        }
    }

    fn anchor(&self, equipment: usize, node: u64) -> Option<usize> {
        let runs = &self.anchors[equipment];
        Some(
            runs.get(
                runs.partition_point(|(first, _)| *first <= node)
                    .checked_sub(1)?,
            )?
            .1,
        )
    }

    /// Anchors each block of switches at the middle of the block that it serves, tier by tier.
    fn anchor_switches(&mut self) -> BTreeMap<usize, Pattern> {
        let mut patterns = BTreeMap::new();
        loop {
            let next = self.wirings.iter().find(|wiring| {
                let placed = |equipment: usize| !self.anchors[equipment].is_empty();
                let target = wiring.strand.target.equipment;
                let switches = self.inventory.equipment[target].switch().is_some();
                switches
                    && !placed(target)
                    && wiring
                        .strand
                        .sources
                        .iter()
                        .any(|source| placed(source.span.equipment))
            });
            let Some(wiring) = next else { return patterns };
            // The first and the last server rack under each block, by its first switch.
            let mut spans: BTreeMap<u64, (usize, usize)> = BTreeMap::new();
            for source in &wiring.strand.sources {
                let members = source.members();
                for block in source.deal.blocks_of(&members) {
                    let within = source.deal.members_of(block);
                    let ends = [
                        within.start.max(members.start),
                        within.end.min(members.end) - 1,
                    ];
                    for member in ends {
                        let node = member - members.start + source.span.nodes.start;
                        if let Some(rack) = self.anchor(source.span.equipment, node) {
                            let span = spans
                                .entry(source.deal.switches_of(block).start)
                                .or_insert((rack, rack));
                            *span = (span.0.min(rack), span.1.max(rack));
                        }
                    }
                }
            }
            let from_servers = (wiring.strand.sources.iter()).any(|source| {
                self.inventory.equipment[source.span.equipment]
                    .server()
                    .is_some()
            });
            // Servers' cables reach least far, and the compute network has most of them.
            let weight = (if from_servers { 100 } else { 1 })
                * (if wiring.bundle.network == Network::Compute {
                    10
                } else {
                    1
                });
            self.ties.extend(spans.values().map(|&(low, high)| Tie {
                racks: low..=high,
                weight,
            }));
            let mut anchors: Vec<_> = spans
                .into_iter()
                .map(|(first, (low, high))| (first, low.midpoint(high)))
                .collect();
            match anchors.first_mut() {
                Some((first, _)) => *first = 0,
                None => anchors.push((0, 0)),
            }
            self.anchors[wiring.strand.target.equipment] = anchors;
            patterns.insert(wiring.strand.target.equipment, wiring.bundle.pattern);
        }
    }

    fn switches(&mut self, patterns: &BTreeMap<usize, Pattern>, cuts: &[usize]) -> Vec<Filling> {
        /// A rack of switches serves server racks no further apart than this.
        const SPAN: usize = 16;
        /// Up to so many server racks, switches go into them where there is room.
        const SMALL_ROOM: usize = 2;
        /// In a room of a few racks, so few switches do not get one to themselves either.
        const FEW: u32 = 4;
        let switches =
            (self.inventory.equipment.iter()).filter(|equipment| equipment.switch().is_some());
        let few = switches.map(|equipment| equipment.count).sum::<u32>() < FEW
            && self.server_racks.len() <= FEW as usize
            && self.server_racks.iter().all(|rack| rack.per_rack.is_none());
        let building = |rack: usize| cuts.partition_point(|cut| *cut <= rack);
        let mut runs = Vec::new();
        for (position, equipment) in self.inventory.equipment.iter().enumerate() {
            if let Device::Switch(_) = equipment.device {
                let unwired = [(0, self.server_racks.len().saturating_sub(1))];
                let anchors = if self.anchors[position].is_empty() {
                    &unwired[..]
                } else {
                    &self.anchors[position]
                };
                let ends = anchors
                    .iter()
                    .skip(1)
                    .map(|(first, _)| *first as u32)
                    .chain([equipment.count]);
                runs.extend(
                    anchors
                        .iter()
                        .zip(ends)
                        .map(|(&(first, anchor), end)| (anchor, position, first as u32..end)),
                );
            }
        }
        // By id, which a switch keeps when its fabric is detached.
        runs.sort_by_key(|(anchor, position, _)| {
            (*anchor, self.inventory.equipment[*position].id())
        });
        let mut racks: Vec<Filling> = Vec::new();
        // Racks of switches are few, so they are not filled until a budget turns amber.
        let easy = self.limit.with_power(
            self.inventory
                .project
                .assumptions
                .get(Assumption::TightShare),
        );
        for (anchor, position, mut members) in runs {
            let (equipment, each) = (&self.inventory.equipment[position], self.loads[position]);
            let mut fill = |rack: &mut Filling, limit: Load, at_least: u32| {
                let count = rack
                    .load
                    .room_for(each, limit)
                    .max(at_least)
                    .min(members.len() as u32);
                if count > 0 && !rack.closed {
                    rack.add(
                        position,
                        equipment,
                        members.start..members.start + count,
                        each,
                    );
                    members.start += count;
                }
                members.is_empty()
            };
            let hosts = match patterns.get(&position) {
                Some(Pattern::Blocks) => anchor..anchor + 1,
                _ if few || self.server_racks.len() <= SMALL_ROOM => 0..self.server_racks.len(),
                _ => 0..0,
            };
            let mut done = self
                .server_racks
                .get_mut(hosts)
                .into_iter()
                .flatten()
                .any(|rack| fill(rack, self.limit, 0));
            if let Some(rack) = racks
                .last_mut()
                .filter(|rack| !done && anchor - rack.anchors.start <= SPAN)
                .filter(|rack| building(rack.anchors.start) == building(anchor))
            {
                let before = rack.load.0[0];
                done = fill(rack, easy, 0);
                if rack.load.0[0] > before {
                    rack.anchors.end = anchor;
                }
            }
            while !done {
                done = fill(
                    racks.push_mut(Filling {
                        anchors: anchor..anchor,
                        ..Filling::default()
                    }),
                    easy,
                    1,
                );
            }
        }
        racks
    }
}

/// Stands each rack of switches after the server rack at the middle of those it serves.
fn interleave(servers: Vec<Filling>, switches: Vec<Filling>) -> Vec<Rack> {
    let mut switches: Vec<_> = (switches.into_iter())
        .map(|rack| (rack.anchors.start.midpoint(rack.anchors.end), rack.items))
        .collect();
    switches.sort_by_key(|(after, _)| *after);
    let rack = |items| Rack {
        items,
        ..Rack::default()
    };
    let mut places = Vec::with_capacity(servers.len() + switches.len());
    let mut switches = switches.into_iter().peekable();
    for (index, filling) in servers.into_iter().enumerate() {
        places.push(rack(filling.items));
        while let Some((_, items)) = switches.next_if(|(after, _)| *after == index) {
            places.push(rack(items));
        }
    }
    places.extend(switches.map(|(_, items)| rack(items)));
    places
}
