//! Puts each switch near the middle of what it serves.

use super::{Filling, Packer};
use crate::project::{Assumption, Pattern};
use crate::sizing::racks::buildings::Tie;
use crate::sizing::{Device, Rack};
use rackwright_catalog::Network;
use std::collections::BTreeMap;

impl Packer<'_> {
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
    pub(super) fn anchor_switches(&mut self) -> BTreeMap<usize, Pattern> {
        let mut patterns = BTreeMap::new();
        // By id, which a bundle keeps when its fabric is detached. Management switches stand by the others.
        let mut wirings: Vec<_> = self.wirings.iter().collect();
        wirings.sort_by_key(|wiring| (wiring.bundle.role().is_banded(), wiring.bundle.id));
        loop {
            let next = wirings.iter().find(|wiring| {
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

    pub(super) fn switches(
        &mut self,
        patterns: &BTreeMap<usize, Pattern>,
        cuts: &[usize],
    ) -> Vec<Filling> {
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
        let easy = (self.inventory.project.assumptions).get(Assumption::TightShare);
        for (anchor, position, mut members) in runs {
            let equipment = &self.inventory.equipment[position];
            let mut fill = |rack: &mut Filling, share: f64, at_least: u32| {
                let allowance = if rack.computes {
                    &self.compute
                } else {
                    &self.support
                };
                let (each, wanted) = (allowance.loads[position], members.len() as u32);
                let count = (allowance.room(rack, &[], position, wanted, share))
                    .max(at_least)
                    .min(wanted);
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
                .any(|rack| fill(rack, 1.0, 0));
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
pub(super) fn interleave(servers: Vec<Filling>, switches: Vec<Filling>) -> Vec<Rack> {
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
