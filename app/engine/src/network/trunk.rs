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
    /// Its near switches, each with the number that the deal gives it.
    fn members(&self) -> impl Iterator<Item = (usize, u64)> {
        (self.first[0]..).zip(self.source.members())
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
        if end == 0 {
            let dead = dead(self.first[1], 0..self.wiring.strand.target.len());
            for (switch, member) in self
                .members()
                .filter(|(switch, _)| fault != Fault::Switch(*switch))
            {
                let lost = dead.map_or(0, |dead| {
                    deal.between(member / deal.members, &one(member), &one(dead))
                });
                wire[switch] += (deal.links - lost) as f64 * speed;
            }
        } else {
            let dead = dead(self.first[0], members.clone());
            for block in deal.blocks_of(&members) {
                for target in deal
                    .switches_of(block)
                    .filter(|target| fault != Fault::Switch(self.first[1] + *target as usize))
                {
                    let lost = dead.map_or(0, |dead| deal.between(block, &one(dead), &one(target)));
                    wire[self.first[1] + target as usize] +=
                        (deal.between(block, &members, &one(target)) - lost) as f64 * speed;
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
        for (switch, member) in self.members().filter(|(switch, _)| *switch != dead) {
            let lost = u64::from(matches!(fault, Fault::Link(_)) && member == self.source.offset);
            for range in self.source.deal.reach(member, lost) {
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
    pub fn is_even(&self, near_per_domain: u64) -> bool {
        let deal = self.source.deal;
        deal.links_per_pair().is_some()
            || (deal.links * near_per_domain).is_multiple_of(deal.switches) && near_per_domain > 1
    }

    /// How many far switches its near ones share as a set.
    pub fn far_per_lane(&self) -> u64 {
        let [first, second] = self.source.deal.reach(self.source.offset, 0);
        first.end - first.start + second.end - second.start
    }

    /// Whether its far switches are all one block.
    pub fn spans_far_group(&self) -> bool {
        self.source.deal.switches == self.wiring.strand.target.len()
    }

    pub fn near_equipment(&self) -> usize {
        self.source.span.equipment
    }
}
