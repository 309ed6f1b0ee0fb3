//! Lengths from the floor, cables from the lengths, and the modules that they need.

use super::ports::{Means, Parts};
use super::wiring::{Strand, Wiring};
use crate::sizing::{Inventory, RackPlan};
use rackwright_catalog::PartId;
use rackwright_catalog::units::{Metres, Watts};
use std::collections::BTreeMap;

/// So many of one cable at one length, or of one module.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct CableCount {
    pub part: PartId,
    /// `None` for a transceiver.
    pub length: Option<Metres>,
    pub count: u64,
}

/// How the links of one strand are made. Like links get the same cable, chosen by the longest of them.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Cabling {
    /// The assembly, or the fibre.
    pub cable: PartId,
    pub modules: Option<[PartId; 2]>,
    /// The end whose cages each take one cable of several links.
    pub head: Option<usize>,
    pub(crate) fibres_per_link: u64,
    pub counts: Vec<CableCount>,
    pub longest: Metres,
    pub reach: Metres,
    pub copper: bool,
    /// For each cage in use.
    pub power: [Option<Watts>; 2],
}

/// Cables are sold in these lengths, in metres.
const STOCK: [u32; 18] = [
    1, 2, 3, 5, 7, 10, 15, 20, 30, 40, 50, 75, 100, 150, 200, 300, 500, 1_000,
];

/// For each whole number of metres, the place in [`STOCK`] of the shortest cable that covers it.
const STOCK_FOR: [u8; 1_001] = {
    let (mut places, mut metres, mut place) = ([0; 1_001], 0, 0);
    while metres < places.len() {
        place += (STOCK[place] < metres as u32) as usize;
        places[metres] = place as u8;
        metres += 1;
    }
    places
};

pub(crate) fn stock_length(route: Metres) -> u32 {
    let stock = STOCK
        .into_iter()
        .find(|stock| f64::from(*stock) >= route.0 - 1e-9);
    stock.unwrap_or_else(|| ((route.0 / 500.0).ceil() * 500.0) as u32)
}

/// The links at each stock length. Racks are taken in pairs, so the work does not grow with the links.
fn lengths(strand: &Strand, racks: &RackPlan) -> BTreeMap<u32, u64> {
    let mut lengths = BTreeMap::new();
    let mut stocked = [0; STOCK.len()];
    let mut count = |route: Metres, links: u64| {
        // Rounding up by a cast is much quicker than by `ceil`.
        match STOCK_FOR.get((route.0 + (1.0 - 1e-9)) as usize) {
            Some(index) => stocked[usize::from(*index)] += links,
            None => *lengths.entry(stock_length(route)).or_default() += links,
        }
    };
    let mut far = Vec::new();
    for source in &strand.sources {
        let (members, span) = (source.members(), &source.span);
        for block in source.deal.blocks_of(&members) {
            let in_block = source.deal.members_of(block);
            let node = |member: u64| {
                member.clamp(members.start, members.end) - members.start + span.nodes.start
            };
            let (first, switches) = (strand.target.nodes.start, source.deal.switches_of(block));
            far.clear();
            far.extend(
                racks
                    .stretches(
                        strand.target.equipment,
                        first + switches.start..first + switches.end,
                    )
                    .map(|(targets, rack)| {
                        (targets.start - first..targets.end - first, racks.spot(rack))
                    }),
            );
            for (nodes, near_rack) in
                racks.stretches(span.equipment, node(in_block.start)..node(in_block.end))
            {
                let near = source.member(nodes.start)..source.member(nodes.end);
                let (links_to, from) = (source.deal.leaving(block, near), racks.spot(near_rack));
                for (targets, to) in &far {
                    let links = links_to(targets);
                    if links > 0 {
                        count(racks.geometry.route(from, *to), links);
                    }
                }
            }
        }
    }
    for &switch in &strand.managers {
        count(manager_route(strand, switch, racks), 1);
    }
    for alike in
        (strand.fittings).chunk_by(|one, next| (one.rack, one.target) == (next.rack, next.target))
    {
        let switch = racks.rack_of(strand.target.equipment, alike[0].target.into());
        count(racks.route(Some(alike[0].rack), switch), alike.len() as u64);
    }
    lengths.extend(
        STOCK
            .into_iter()
            .zip(stocked)
            .filter(|(_, links)| *links > 0),
    );
    lengths
}

/// The fabric manager is taken to stand in the rack of the switch that it is wired to.
pub(crate) fn manager_route(strand: &Strand, switch: u64, racks: &RackPlan) -> Metres {
    let rack = racks.rack_of(strand.target.equipment, strand.target.nodes.start + switch);
    racks.route(rack, rack)
}

/// The cheapest that reaches, or else the one that reaches furthest.
fn choose<'m, 'a>(
    wiring: &'m Wiring<'a>,
    longest: Metres,
    optics_only: bool,
) -> Option<&'m Means<'a>> {
    let strand = &wiring.strand;
    let in_whole_cages = strand.managers.is_empty()
        && strand.sources.iter().all(|source| {
            source.span.ports.1 == 1
                && source
                    .deal
                    .links_per_pair()
                    .is_some_and(|links| links % strand.fit.per_cage[0] == 0)
        });
    let rank = |means: &Means<'_>| {
        let unusable = means.joins_cage_to_cage() && !in_whole_cages;
        let short = (longest - means.reach).0.max(0.0);
        (
            unusable,
            short,
            optics_only && means.copper,
            means.price_per_link(),
        )
    };
    (wiring.mating.means.iter()).min_by(|one, other| {
        rank(one)
            .partial_cmp(&rank(other))
            .unwrap_or(std::cmp::Ordering::Equal)
    })
}

pub(super) fn cable(
    wiring: &Wiring<'_>,
    inventory: &Inventory<'_>,
    racks: &RackPlan,
) -> Option<Cabling> {
    let strand = &wiring.strand;
    let lengths = lengths(strand, racks);
    let longest = Metres(lengths.keys().next_back().copied()?.into());
    let means = choose(
        wiring,
        longest,
        inventory
            .design
            .networks
            .get(wiring.bundle.network)
            .optics_only,
    )?;
    let cages = |at: usize| {
        // The fabric manager has a cage for each of its links.
        let managers = if at == 0 {
            strand.managers.len() as u64
        } else {
            0
        };
        managers
            + strand
                .cages()
                .filter(|(end, ..)| *end == at)
                .map(|(.., cages)| cages)
                .sum::<u64>()
    };
    let by_length = |part: &PartId, each: u64| -> Vec<CableCount> {
        let count = |(&length, &links): (&u32, &u64)| CableCount {
            part: part.clone(),
            length: Some(Metres(length.into())),
            count: links * each,
        };
        lengths.iter().map(count).collect()
    };
    let (cable, modules, head, fibres_per_link, counts) = match means.parts {
        // The legs of one splitter are all as long as the longest.
        Parts::Assembly { cable, head } if means.per_cage[head] > 1 => {
            let all = CableCount {
                part: cable.id.clone(),
                length: Some(longest),
                count: cages(head),
            };
            (cable, None, Some(head), 1, vec![all])
        }
        Parts::Assembly { cable, .. } => (cable, None, None, 1, by_length(&cable.id, 1)),
        Parts::Optics {
            modules,
            fibre,
            fibres_per_link,
        } => {
            let mut counts = by_length(&fibre.id, fibres_per_link);
            counts.extend((0..2).map(|end| CableCount {
                part: modules[end].id.clone(),
                length: None,
                count: cages(end),
            }));
            (
                fibre,
                Some(modules.map(|module| module.id.clone())),
                None,
                fibres_per_link,
                counts,
            )
        }
    };
    let Means {
        reach,
        copper,
        power,
        ..
    } = *means;
    Some(Cabling {
        cable: cable.id.clone(),
        modules,
        head,
        fibres_per_link,
        counts,
        longest,
        reach,
        copper,
        power,
    })
}
