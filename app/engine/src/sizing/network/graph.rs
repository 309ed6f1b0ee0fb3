//! One network as switches with counted links.
//!
//! The work grows with the switches, never with the links. Servers never forward traffic.

use super::cuts::Fault;
use super::trunk::Trunk;
use super::wiring::{Source, Span, Wiring};
use crate::project::NetworkRole;
use crate::sizing::{Equipment, Inventory};
use rackwright_catalog::Role;
use std::collections::BTreeMap;
use std::ops::Range;

/// Nodes that are wired alike.
pub(super) struct Attachment {
    pub equipment: usize,
    pub nodes: u64,
    pub gpus: f64,
    pub(super) storage: bool,
    /// The switch of each link, and the gigabits that the node can put on it.
    pub links: Vec<(usize, f64)>,
}

pub(super) struct Graph<'w> {
    /// The tier of each switch. Servers are tier zero, and so is a switch that no server can reach.
    pub tiers: Vec<u8>,
    /// The switches of each group, by its place in the inventory.
    pub groups: BTreeMap<usize, Range<usize>>,
    pub(crate) attachments: Vec<Attachment>,
    pub trunks: Vec<Trunk<'w>>,
    /// Gigabits of wire that reach each switch from the tier below.
    pub below: Vec<f64>,
    /// Whether a GPU is only of use while it reaches a storage server.
    pub(super) needs_storage: bool,
}

impl<'w> Graph<'w> {
    pub fn new(
        network: NetworkRole,
        inventory: &Inventory<'_>,
        wirings: &[&'w Wiring<'w>],
    ) -> Self {
        let is_server = |span: &Span| inventory.equipment[span.equipment].server().is_some();
        let tiers = group_tiers(inventory, wirings);
        let (groups, attachments, trunks, below) = Default::default();
        let mut graph = Self {
            tiers: Vec::new(),
            groups,
            attachments,
            trunks,
            below,
            needs_storage: false,
        };
        for (&equipment, &tier) in &tiers {
            let first = graph.tiers.len();
            graph
                .tiers
                .resize(first + inventory.equipment[equipment].count as usize, tier);
            graph.groups.insert(equipment, first..graph.tiers.len());
        }
        // Servers wired back to back all reach each other, as if through one switch.
        let mut meshes = BTreeMap::new();
        for wiring in wirings
            .iter()
            .filter(|wiring| is_server(&wiring.strand.target))
        {
            meshes.entry(wiring.bundle.id).or_insert_with(|| {
                graph.tiers.push(1);
                graph.tiers.len() - 1
            });
        }
        graph.below = vec![0.0; graph.tiers.len()];
        let first = |span: &Span| {
            graph
                .groups
                .get(&span.equipment)
                .map(|all| all.start + span.nodes.start as usize)
        };
        let mut taps: BTreeMap<usize, Vec<Tap<'_>>> = BTreeMap::new();
        for &wiring in wirings {
            let target = &wiring.strand.target;
            let speed = wiring.strand.fit.speed.0;
            let Some(far) = first(target).or(meshes.get(&wiring.bundle.id).copied()) else {
                continue;
            };
            for source in &wiring.strand.sources {
                if let Some(near) = first(&source.span) {
                    let tiers = [graph.tiers[near], graph.tiers[far]];
                    graph.trunks.push(Trunk {
                        wiring,
                        source,
                        first: [near, far],
                        tiers,
                    });
                    continue;
                }
                let spans = [&source.span]
                    .into_iter()
                    .chain(is_server(target).then_some(target));
                for span in spans {
                    taps.entry(span.equipment).or_default().push(Tap {
                        nodes: &span.nodes,
                        source,
                        far,
                        speed,
                    });
                }
            }
        }
        for (equipment, taps) in taps {
            graph.attach(network, equipment, &inventory.equipment[equipment], &taps);
        }
        for trunk in &graph.trunks {
            if let Some(upper) = (0..2).find(|&end| trunk.tiers[end] > trunk.tiers[1 - end]) {
                trunk.add_wire(upper, Fault::None, &mut graph.below);
            }
        }
        graph.needs_storage =
            network == NetworkRole::Storage && graph.attachments.iter().any(|nodes| nodes.storage);
        graph
    }

    fn attach(
        &mut self,
        network: NetworkRole,
        position: usize,
        equipment: &Equipment<'_>,
        taps: &[Tap<'_>],
    ) {
        let cards = equipment.server().and_then(|server| {
            let (nic, set) = server.nics_for(network)?;
            let each = nic
                .throughput
                .min(server.nic_link(&nic).bandwidth().in_bits());
            (!(server.has_own_ports() && network == NetworkRole::Compute))
                .then_some((usize::from(set.count / server.nodes()), each.0))
        });
        let mut node = 0;
        while node < equipment.nodes() {
            let (mut nodes, mut links) = (equipment.nodes() - node, Vec::new());
            for tap in taps.iter().filter(|tap| node < tap.nodes.end) {
                if node < tap.nodes.start {
                    nodes = nodes.min(tap.nodes.start - node);
                    continue;
                }
                let (deal, member) = (tap.source.deal, tap.source.offset + node - tap.nodes.start);
                nodes = nodes
                    .min(tap.nodes.end - node)
                    .min(deal.like_members(member));
                links.extend(
                    (0..deal.links)
                        .map(|link| (tap.far + deal.target(member, link) as usize, tap.speed)),
                );
            }
            // Ports cannot move more than their cards, nor cards more than their slots.
            let wire: f64 = links.iter().map(|(_, speed)| speed).sum();
            let host = cards.map_or(wire, |(cards, each)| cards.min(links.len()) as f64 * each);
            for (switch, speed) in &mut links {
                self.below[*switch] += *speed * nodes as f64;
                *speed *= (host / wire).min(1.0);
            }
            if !links.is_empty() {
                let (gpus, storage) = (
                    equipment.gpus_per_node() * nodes as f64,
                    equipment.has_role(Role::Storage),
                );
                self.attachments.push(Attachment {
                    equipment: position,
                    nodes,
                    gpus,
                    storage,
                    links,
                });
            }
            node += nodes;
        }
    }
}

/// Some of a server group's nodes on one bundle.
struct Tap<'w> {
    nodes: &'w Range<u64>,
    source: &'w Source,
    far: usize,
    speed: f64,
}

/// The tier of each group of switches: how many links from a server it is.
fn group_tiers(inventory: &Inventory<'_>, wirings: &[&Wiring<'_>]) -> BTreeMap<usize, u8> {
    /// Deeper chains are counted as this tier, which makes them links within it.
    const DEEPEST: u8 = 8;
    let pairs: Vec<[usize; 2]> = (wirings.iter().map(|wiring| &wiring.strand))
        .flat_map(|strand| {
            strand
                .sources
                .iter()
                .map(|source| [source.span.equipment, strand.target.equipment])
        })
        .flat_map(|[near, far]| [[near, far], [far, near]])
        .collect();
    let attached: Vec<usize> = (wirings.iter().filter(|wiring| wiring.bundle.attached))
        .flat_map(|wiring| {
            wiring
                .strand
                .sources
                .iter()
                .map(|source| source.span.equipment)
        })
        .collect();
    let is_server = |equipment: usize| {
        inventory.equipment[equipment].server().is_some() || attached.contains(&equipment)
    };
    let mut tiers = BTreeMap::new();
    let mut tier = 0_u8;
    loop {
        let reached = |equipment| {
            if tier == 0 {
                is_server(equipment)
            } else {
                tiers.contains_key(&equipment)
            }
        };
        let next: Vec<usize> = (pairs.iter())
            .filter(|[near, far]| reached(*near) && !is_server(*far) && !tiers.contains_key(far))
            .map(|[_, far]| *far)
            .collect();
        if next.is_empty() {
            break;
        }
        tier = (tier + 1).min(DEEPEST);
        tiers.extend(next.into_iter().map(|equipment| (equipment, tier)));
    }
    for [equipment, _] in pairs
        .into_iter()
        .filter(|[equipment, _]| !is_server(*equipment))
    {
        tiers.entry(equipment).or_insert(0);
    }
    tiers
}
