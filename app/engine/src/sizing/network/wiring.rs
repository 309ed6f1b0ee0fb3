//! What a bundle comes to: which ports, how fast, and how many on each switch.

use super::deal::Deal;
use super::ports::{Fit, Mating};
use crate::explain::Message;
use crate::project::{Bundle, FabricId};
use rackwright_catalog::units::Watts;
use std::ops::Range;

/// Consecutive nodes of one group, at one end of a bundle.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Span {
    /// Its place in the inventory, and in the report's groups.
    pub equipment: usize,
    pub nodes: Range<u64>,
    /// A server's ports that these links take: the first, and the step to each next.
    pub ports: (u64, u64),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Source {
    pub span: Span,
    /// The number that the deal gives to its first node.
    pub offset: u64,
    pub deal: Deal,
}

/// Links of one kind from some nodes to some others.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Strand {
    pub sources: Vec<Source>,
    pub target: Span,
    /// The links that each target gets from the sources.
    pub arriving: Vec<u64>,
    /// The targets that have a link to the fabric manager, once for each link.
    pub(crate) managers: Vec<u64>,
    /// The links to what stands in the racks and is no group.
    pub fittings: Vec<Fitting>,
    pub fit: Fit,
    /// In use on all the targets.
    far_cages: u64,
}

/// The management port of a PDU, or of a power shelf or link tray of a rack-scale system.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Fitting {
    pub target: u32,
    pub rack: u32,
    /// Within the rack, from zero.
    pub number: u8,
    pub is_pdu: bool,
}

pub(crate) struct Wiring<'a> {
    pub bundle: &'a Bundle,
    pub(crate) strand: Strand,
    pub(crate) mating: Mating<'a>,
}

/// A bundle that could not be resolved, in whole or in part. The message's key is a finding's.
pub(crate) struct Unwired<'a> {
    pub bundle: &'a Bundle,
    pub fabric: Option<FabricId>,
    pub problem: Message,
}

impl Source {
    pub fn members(&self) -> Range<u64> {
        self.offset..self.offset + self.span.len()
    }

    pub fn member(&self, node: u64) -> u64 {
        self.offset + node - self.span.nodes.start
    }
}

impl Span {
    pub fn len(&self) -> u64 {
        self.nodes.end - self.nodes.start
    }
}

impl Strand {
    pub(super) fn new(sources: Vec<Source>, target: Span, fit: Fit, manager_links: u32) -> Self {
        let mut arriving = vec![0; target.len() as usize];
        for source in &sources {
            let members = source.members();
            for block in source.deal.blocks_of(&members) {
                source.deal.add_arriving(block, &members, &mut arriving);
            }
        }
        let mut managers = Vec::new();
        for _ in 0..manager_links {
            let load = |switch: &u64| {
                arriving[*switch as usize]
                    + managers.iter().filter(|other| *other == switch).count() as u64
            };
            let emptiest = (0..target.len()).rev().min_by_key(load);
            managers.extend(emptiest);
        }
        let strand = Self {
            sources,
            target,
            arriving,
            managers,
            fittings: Vec::new(),
            fit,
            far_cages: 0,
        };
        let links = strand.target_links();
        let alike = links.chunk_by(|one, next| one == next);
        let far_cages = alike
            .map(|run| run.len() as u64 * strand.fit.cages_for(1, run[0]))
            .sum();
        Self {
            far_cages,
            ..strand
        }
    }

    pub fn links(&self) -> u64 {
        self.arriving.iter().sum::<u64>() + (self.managers.len() + self.fittings.len()) as u64
    }

    pub(super) fn add(&mut self, fitting: Fitting) {
        self.fittings.push(fitting);
        self.far_cages += 1;
    }

    /// The links on each target, the manager's included.
    pub(crate) fn target_links(&self) -> Vec<u64> {
        let mut links = self.arriving.clone();
        for &switch in &self.managers {
            links[switch as usize] += 1;
        }
        for fitting in &self.fittings {
            links[fitting.target as usize] += 1;
        }
        links
    }

    /// The cages in use on each group, as (end, place in the inventory, cages).
    pub fn cages(&self) -> impl Iterator<Item = (usize, usize, u64)> {
        let near = self.sources.iter().map(|source| {
            (
                0,
                source.span.equipment,
                source.span.len() * self.fit.cages_for(0, source.deal.links),
            )
        });
        near.chain([(1, self.target.equipment, self.far_cages)])
    }
}

impl Wiring<'_> {
    /// What a cage at one end draws at worst, before the lengths that choose its cable are known.
    pub(crate) fn worst_power(&self, end: usize) -> Watts {
        self.mating
            .means
            .iter()
            .filter_map(|means| means.power[end])
            .fold(Watts::ZERO, Watts::max)
    }
}
