//! The counted links between two groups of switches.

use super::cuts::{Fault, Sets};
use super::wiring::{Source, Wiring};
use std::ops::Range;

/// Links between switches.
pub(super) struct Trunk<'w> {
    pub wiring: &'w Wiring<'w>,
    pub(super) source: &'w Source,
    /// The first switch of each end.
    pub(super) first: [usize; 2],
    pub tiers: [u8; 2],
}

impl Trunk<'_> {
    /// The switches at one end.
    pub(super) fn switches(&self, end: usize) -> Range<usize> {
        let span = [&self.source.span, &self.wiring.strand.target][end];
        self.first[end]..self.first[end] + span.len() as usize
    }

    /// Whether another switch at the same end reaches just the switches that this one does.
    pub(super) fn has_twin(&self, end: usize, switch: usize) -> bool {
        let Some((tile, period)) = self.source.deal.tiles() else {
            return false;
        };
        if end == 1 {
            return tile > 1;
        }
        let (deal, members) = (self.source.deal, self.source.members());
        let member = members.start + (switch - self.first[0]) as u64;
        let block = deal.members_of(member / deal.members);
        let others = [member.checked_add(period), member.checked_sub(period)];
        (others.iter().flatten()).any(|other| members.contains(other) && block.contains(other))
    }

    /// Adds the gigabits of its live links to the switches at one end.
    pub(super) fn add_wire(&self, end: usize, fault: Fault, wire: &mut [f64]) {
        let (deal, speed, members) = (
            self.source.deal,
            self.wiring.strand.fit.speed.0,
            self.source.members(),
        );
        // The dead switch, in the deal's numbers, if it is at the other end.
        let dead = |first: usize, all: Range<u64>| match fault {
            Fault::Switch(dead) => dead
                .checked_sub(first)
                .map(|index| all.start + index as u64)
                .filter(|dead| all.contains(dead)),
            _ => None,
        };
        let one = |number: u64| number..number + 1;
        let dead_near = dead(self.first[0], members.clone());
        if end == 0 {
            let dead = dead(self.first[1], 0..self.wiring.strand.target.len());
            let each = deal.links as f64 * speed;
            wire[self.switches(0)]
                .iter_mut()
                .for_each(|wire| *wire += each);
            if let Some(switch) = dead_near {
                wire[self.first[0] + (switch - members.start) as usize] -= each;
            }
            if let Some(dead) = dead {
                let block = dead / deal.switches;
                for member in deal
                    .members_of(block)
                    .filter(|member| members.contains(member))
                {
                    let lost = deal.between(block, &one(member), &one(dead));
                    wire[self.first[0] + (member - members.start) as usize] -= lost as f64 * speed;
                }
            }
        } else {
            let blocks = deal.blocks_of(&members);
            let mut arriving = vec![0; (blocks.end * deal.switches) as usize];
            for block in blocks {
                deal.add_arriving(block, &members, &mut arriving);
            }
            for (target, links) in (0..).zip(arriving).filter(|(_, links)| *links > 0) {
                let lost = dead_near.map_or(0, |dead| {
                    deal.between(dead / deal.members, &one(dead), &one(target))
                });
                let switch = self.first[1] + target as usize;
                if fault != Fault::Switch(switch) {
                    wire[switch] += (links - lost) as f64 * speed;
                }
            }
        }
        if let Fault::Link(_) = fault {
            let switch = [
                self.first[0],
                self.first[1] + deal.target(members.start, 0) as usize,
            ][end];
            wire[switch] -= speed;
        }
    }

    /// Joins the switches that its live links join. Each near switch reaches whole ranges of far ones.
    pub(super) fn join(&self, fault: Fault, sets: &mut Sets) {
        let dead = if let Fault::Switch(dead) = fault {
            dead
        } else {
            usize::MAX
        };
        // How far, from each far switch on, its neighbours are reached by one and the same near switch.
        let mut ends = vec![0; self.wiring.strand.target.len() as usize];
        let (deal, members) = (self.source.deal, self.source.members());
        for (switch, mut reach) in self.switches(0).zip(deal.reaches(members.clone())) {
            if matches!(fault, Fault::Link(_)) && switch == self.first[0] {
                reach = deal.reach(members.start, 1);
            }
            for range in reach
                .into_iter()
                .filter(|range| switch != dead && !range.is_empty())
            {
                let (start, end) = (
                    self.first[1] + range.start as usize,
                    self.first[1] + range.end as usize,
                );
                for live in [start..end.min(dead), start.max(dead.saturating_add(1))..end] {
                    if !live.is_empty() {
                        sets.join(switch, live.start);
                        let furthest = &mut ends[live.start - self.first[1]];
                        *furthest = live.end.max(*furthest);
                    }
                }
            }
        }
        let mut furthest = 0;
        for (switch, end) in (self.first[1]..).zip(ends) {
            furthest = furthest.max(end);
            if switch + 1 < furthest {
                sets.join(switch, switch + 1);
            }
        }
    }

    /// Whether every near switch, or failing that every block of them, reaches the far ones evenly.
    pub(crate) fn is_even(&self, near_per_domain: u64) -> bool {
        let deal = self.source.deal;
        deal.links_per_pair().is_some()
            || (deal.links * near_per_domain).is_multiple_of(deal.switches) && near_per_domain > 1
    }

    /// How many far switches its near ones share as a set.
    pub(crate) fn far_per_lane(&self) -> u64 {
        let [first, second] = self.source.deal.reach(self.source.offset, 0);
        first.end - first.start + second.end - second.start
    }

    /// Whether its far switches are all one block.
    pub(crate) fn spans_far_group(&self) -> bool {
        self.source.deal.switches == self.wiring.strand.target.len()
    }

    pub(crate) fn near_equipment(&self) -> usize {
        self.source.span.equipment
    }
}
