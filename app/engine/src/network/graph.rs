//! One network as switches with counted links, and the cuts through it.
//!
//! The work grows with the switches, never with the links. Servers never forward traffic.

use super::wiring::{Source, Span, Wiring};
use crate::inventory::{Equipment, Inventory};
use rackwright_catalog::{Network, Role};
use std::collections::BTreeMap;
use std::ops::Range;

/// Nodes that are wired alike.
pub(super) struct Attachment {
    pub equipment: usize,
    pub nodes: u64,
    pub gpus: f64,
    storage: bool,
    /// The switch of each link, and the gigabits that the node can put on it.
    pub links: Vec<(usize, f64)>,
}

/// Links between switches.
pub(super) struct Trunk<'w> {
    pub wiring: &'w Wiring<'w>,
    source: &'w Source,
    /// The first switch of each end.
    first: [usize; 2],
    pub tiers: [u8; 2],
}

pub(super) struct Graph<'w> {
    /// The tier of each switch. Servers are tier zero, and so is a switch that no server can reach.
    pub tiers: Vec<u8>,
    /// The switches of each group, by its place in the inventory.
    pub groups: BTreeMap<usize, Range<usize>>,
    pub attachments: Vec<Attachment>,
    pub trunks: Vec<Trunk<'w>>,
    /// Gigabits of wire that reach each switch from the tier below.
    pub below: Vec<f64>,
    /// Whether a GPU is only of use while it reaches a storage server.
    needs_storage: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Fault {
    None,
    Switch(usize),
    /// The first link of a trunk.
    Link(usize),
}

pub(super) struct Cuts {
    /// Gigabits, one way.
    pub bisection: f64,
    /// Nodes and GPUs outside the largest set of servers that all reach each other.
    pub stranded: (u64, f64),
    pub islands: u64,
    /// For each tier: the most nodes under one domain, and the least share that can leave one.
    pub domains: Vec<(u64, f64)>,
    /// Gigabits of wire that leave each switch for its own tier or a higher one.
    pub exits: Vec<f64>,
}

struct Sets(Vec<usize>);

impl Sets {
    fn root(&mut self, mut item: usize) -> usize {
        while self.0[item] != item {
            self.0[item] = self.0[self.0[item]];
            item = self.0[item];
        }
        item
    }

    fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.root(one), self.root(other));
        self.0[one.max(other)] = one.min(other);
    }

    fn roots(&mut self) -> Vec<usize> {
        (0..self.0.len()).map(|item| self.root(item)).collect()
    }
}

impl<'w> Graph<'w> {
    pub fn new(network: Network, inventory: &Inventory<'_>, wirings: &[&'w Wiring<'w>]) -> Self {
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
            network == Network::Storage && graph.attachments.iter().any(|nodes| nodes.storage);
        graph
    }

    fn attach(
        &mut self,
        network: Network,
        position: usize,
        equipment: &Equipment<'_>,
        taps: &[Tap<'_>],
    ) {
        let cards = equipment.server().and_then(|server| {
            let (nic, set) = server.nics_on(network)?;
            let each = nic
                .throughput
                .min(server.nic_link(&nic).bandwidth().in_bits());
            (!(server.has_own_ports() && network == Network::Compute))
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

    pub fn top_tier(&self) -> u8 {
        self.tiers.iter().copied().max().unwrap_or(0)
    }

    pub fn cuts(&self, fault: Fault) -> Cuts {
        let size = self.tiers.len();
        let live = |&&(switch, _): &&(usize, f64)| fault != Fault::Switch(switch);
        let (mut injection, mut exits) = (vec![0.0; size], vec![0.0; size]);
        for attachment in &self.attachments {
            for (switch, rate) in attachment.links.iter().filter(live) {
                injection[*switch] += rate * attachment.nodes as f64;
            }
        }
        // Domains grow tier by tier. A link within a tier joins two of that tier's domains.
        let (mut sets, mut levels) = (Sets((0..size).collect()), Vec::new());
        for tier in 1..=self.top_tier() {
            levels.push(sets.roots());
            for (index, trunk) in self.trunks.iter().enumerate() {
                let lower =
                    (0..2).filter(|&end| trunk.tiers[end] == tier && trunk.tiers[1 - end] >= tier);
                let fault = if matches!(fault, Fault::Link(other) if other != index) {
                    Fault::None
                } else {
                    fault
                };
                let mut leaves_tier = false;
                for end in lower {
                    trunk.add_wire(end, fault, &mut exits);
                    leaves_tier = true;
                }
                if leaves_tier {
                    trunk.join(fault, &mut sets);
                }
            }
        }
        let parts = sets.roots();
        let total = sum_by(&parts, &injection, |_| true);
        let mut shares = vec![1.0_f64; size];
        let mut domains = Vec::new();
        for (tier, roots) in (1..).zip(&levels) {
            let inside = sum_by(roots, &injection, |_| true);
            let leaving = sum_by(roots, &exits, |switch| self.tiers[switch] == tier);
            let mut least = 1.0_f64;
            for domain in (0..size).filter(|&domain| inside[domain] > 0.0) {
                let crossing = inside[domain].min(total[parts[domain]] - inside[domain]);
                // Below this, what is outside is only the rounding of the sums.
                if crossing > 1e-3 {
                    let share = leaving[domain] / crossing;
                    shares[parts[domain]] = shares[parts[domain]].min(share);
                    least = least.min(share);
                }
            }
            if fault == Fault::None {
                let nodes = self
                    .tally(roots, fault)
                    .into_iter()
                    .map(|tally| tally.nodes)
                    .max();
                domains.push((nodes.unwrap_or(0), least));
            }
        }
        let (stranded, islands) = self.reach(&parts, fault);
        let bisection = (0..size).map(|part| shares[part] * total[part] / 2.0).sum();
        Cuts {
            bisection,
            stranded,
            islands,
            domains,
            exits,
        }
    }

    /// What is attached to each set of switches, counting a server once however many links it has there.
    fn tally(&self, roots: &[usize], fault: Fault) -> Vec<Tally> {
        let mut tallies = vec![Tally::default(); roots.len()];
        for (index, attachment) in self.attachments.iter().enumerate() {
            for (switch, _) in attachment
                .links
                .iter()
                .filter(|(switch, _)| fault != Fault::Switch(*switch))
            {
                let tally = &mut tallies[roots[*switch]];
                if tally.last.replace(index) != Some(index) {
                    tally.nodes += attachment.nodes;
                    tally.gpus += attachment.gpus;
                    tally.storage |= attachment.storage;
                }
            }
        }
        tallies
    }

    fn reach(&self, parts: &[usize], fault: Fault) -> ((u64, f64), u64) {
        let tallies = self.tally(parts, fault);
        let usable = tallies
            .iter()
            .filter(|tally| tally.storage || !self.needs_storage);
        let best = usable.max_by(|one, other| {
            one.gpus
                .total_cmp(&other.gpus)
                .then(one.nodes.cmp(&other.nodes))
        });
        let (nodes, gpus) = best.map_or((0, 0.0), |best| (best.nodes, best.gpus));
        let stranded_nodes = self
            .attachments
            .iter()
            .map(|attachment| attachment.nodes)
            .sum::<u64>()
            - nodes;
        let stranded_gpus = self
            .attachments
            .iter()
            .map(|attachment| attachment.gpus)
            .sum::<f64>()
            - gpus;
        if stranded_nodes == 0 || fault != Fault::None {
            return ((stranded_nodes, stranded_gpus), 1);
        }
        // Planes that share their servers are one island.
        let mut islands = Sets(parts.to_vec());
        for attachment in &self.attachments {
            for pair in attachment.links.windows(2) {
                islands.join(pair[0].0, pair[1].0);
            }
        }
        let occupied = self
            .tally(&islands.roots(), fault)
            .into_iter()
            .filter(|tally| tally.nodes > 0);
        (
            (stranded_nodes, stranded_gpus),
            (occupied.count() as u64).max(2),
        )
    }
}

#[derive(Clone, Default)]
struct Tally {
    nodes: u64,
    gpus: f64,
    storage: bool,
    last: Option<usize>,
}

/// Some of a server group's nodes on one bundle.
struct Tap<'w> {
    nodes: &'w Range<u64>,
    source: &'w Source,
    far: usize,
    speed: f64,
}

fn sum_by(roots: &[usize], values: &[f64], counts: impl Fn(usize) -> bool) -> Vec<f64> {
    let mut sums = vec![0.0; roots.len()];
    for (switch, (root, value)) in roots.iter().zip(values).enumerate() {
        if counts(switch) {
            sums[*root] += value;
        }
    }
    sums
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
    let is_server = |equipment: usize| inventory.equipment[equipment].server().is_some();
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

impl Trunk<'_> {
    /// Its near switches, each with the number that the deal gives it.
    fn members(&self) -> impl Iterator<Item = (usize, u64)> {
        (self.first[0]..).zip(self.source.members())
    }

    /// Adds the gigabits of its live links to the switches at one end.
    fn add_wire(&self, end: usize, fault: Fault, wire: &mut [f64]) {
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
    fn join(&self, fault: Fault, sets: &mut Sets) {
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
