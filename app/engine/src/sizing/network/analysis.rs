//! What one network can carry, and what it loses when something fails.

use super::cuts::{Cuts, Fault};
use super::failures::{Failure, failures};
use super::graph::Graph;
use super::roce::{self, RoceSheet};
use super::wiring::Wiring;
use super::{LinkReport, SwitchReport};
use crate::explain::Figure;
use crate::project::{Amount, GroupId, NetworkRole, Subject, Technology, Unit};
use crate::sizing::Inventory;
use rackwright_catalog::units::{Gbps, Metres, Ratio, Seconds};
use rackwright_catalog::{Basis, Network};
use std::collections::BTreeMap;

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct NetworkReport {
    pub network: Network,
    pub technology: Technology,
    /// Hosts with a link on it, and their GPUs.
    pub nodes: u64,
    pub gpus: u64,
    /// From the leaves up. Empty when servers are wired back to back.
    pub tiers: Vec<Tier>,
    /// Links that end on a server or on the fabric manager.
    pub node_links: u64,
    /// What all servers together can put on it.
    pub injection: Figure,
    /// What one node of each group can put on it.
    pub node_injection: Vec<(GroupId, Gbps)>,
    /// Across the worst cut into halves, in one direction.
    pub bisection: Figure,
    /// Set where the wiring is uneven, so that some cut may be thinner than `bisection`.
    pub upper_bound: bool,
    /// Switches on the longest path between two servers.
    pub hops: u32,
    /// Through the switches and cables of that path, without the adapters.
    pub latency: Figure,
    pub spare_ports: u64,
    /// Sets of servers that cannot reach each other. One is a whole network.
    pub islands: u64,
    /// The GPUs outside the largest island.
    pub isolated_gpus: u64,
    /// One of each kind of switch and link.
    pub failures: Vec<Failure>,
    pub in_network_reduction: bool,
    pub roce: Option<RoceSheet>,
    #[doc(hidden)]
    pub role: NetworkRole,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Tier {
    pub switches: u64,
    /// To the tier above.
    pub uplinks: u64,
    /// Of its worst switch. The top tier has none.
    pub oversubscription: Option<Figure>,
    /// The most nodes that reach each other without going above this tier.
    pub domain_nodes: u64,
    /// The share of their injection that can leave such a domain.
    pub(crate) domain_share: Ratio,
}

impl NetworkReport {
    /// The worst of its tiers.
    pub fn oversubscription(&self) -> Option<&Figure> {
        let all = self
            .tiers
            .iter()
            .filter_map(|tier| tier.oversubscription.as_ref());
        all.max_by(|one, other| one.value().total_cmp(&other.value()))
    }

    /// The share of a server's injection that crosses the worst cut.
    pub fn share(&self) -> Ratio {
        Ratio(
            self.tiers
                .iter()
                .map(|tier| tier.domain_share.0)
                .fold(1.0, f64::min),
        )
    }

    /// What a failure cuts off, and of how many: GPUs or, in a network without any, servers.
    pub(crate) fn cut_off(&self, failure: &Failure) -> (u64, u64) {
        match self.gpus {
            0 => (failure.stranded_nodes, self.nodes),
            gpus => (failure.stranded_gpus, gpus),
        }
    }

    /// Whether the failure of one switch cuts all the work off. It goes on without the management network.
    #[doc(hidden)]
    pub fn hangs_on_one_switch(&self) -> bool {
        let mut switches = (self.failures.iter())
            .filter(|failure| matches!(failure.subject, Subject::Group(_)))
            .map(|failure| self.cut_off(failure));
        self.network != Network::Management
            && switches.any(|(lost, all)| lost > 0 && lost + self.isolated_gpus >= all)
    }

    pub(crate) fn injection_of(&self, group: GroupId) -> Option<Gbps> {
        self.node_injection
            .iter()
            .find(|(other, _)| *other == group)
            .map(|(_, rate)| *rate)
    }
}

/// Analyses one network, and records the tier of each of its groups of switches.
pub(super) fn analyse(
    role: NetworkRole,
    inventory: &Inventory<'_>,
    wirings: &[&Wiring<'_>],
    links: &[LinkReport],
    switches: &mut BTreeMap<usize, SwitchReport>,
) -> Option<NetworkReport> {
    let (network, graph) = (role.network(), Graph::new(role, inventory, wirings));
    let protocol = wirings.first()?.strand.fit.protocol;
    let technology = inventory
        .design
        .networks
        .get(network)
        .technology
        .on(protocol);
    let domains = graph.domains(Fault::None);
    let cuts = graph.cuts(Fault::None, &domains);
    let tier_of = |equipment: usize| {
        graph
            .groups
            .get(&equipment)
            .and_then(|all| graph.tiers.get(all.start))
            .copied()
    };
    let top = graph
        .groups
        .keys()
        .filter_map(|&equipment| tier_of(equipment))
        .max()
        .unwrap_or(0);
    for &equipment in graph.groups.keys() {
        if let Some(switch) = switches.get_mut(&equipment) {
            switch.place(role, tier_of(equipment).unwrap_or(0), top);
        }
    }
    let lower_tier = |wiring: &Wiring<'_>| {
        let ends = wiring
            .strand
            .sources
            .iter()
            .map(|source| &source.span)
            .chain([&wiring.strand.target]);
        let tiers: Vec<u8> = ends
            .map(|span| tier_of(span.equipment).unwrap_or(0))
            .collect();
        let lowest = tiers.iter().copied().min().unwrap_or(0);
        let between_servers = tier_of(wiring.strand.target.equipment).is_none();
        (between_servers || tiers.iter().any(|tier| *tier > lowest)).then_some(lowest)
    };
    let links_from = |tier: u8| -> u64 {
        wirings
            .iter()
            .filter(|wiring| lower_tier(wiring) == Some(tier))
            .map(|wiring| wiring.strand.links())
            .sum()
    };
    let tiers = (1..=top)
        .zip(&cuts.domains)
        .map(|(tier, &(domain_nodes, share))| Tier {
            switches: (graph.groups.iter())
                .filter(|(equipment, _)| tier_of(**equipment) == Some(tier))
                .map(|(_, all)| all.len() as u64)
                .sum(),
            uplinks: links_from(tier),
            oversubscription: oversubscription(&graph, &cuts, tier),
            domain_nodes,
            domain_share: Ratio(share),
        });

    let mut node_injection: BTreeMap<usize, f64> = BTreeMap::new();
    let mut injected: BTreeMap<usize, (u64, f64)> = BTreeMap::new();
    for attachment in &graph.attachments {
        let each: f64 = attachment.links.iter().map(|(_, rate)| rate).sum();
        node_injection
            .entry(attachment.equipment)
            .and_modify(|least| *least = least.min(each))
            .or_insert(each);
        let (nodes, total) = injected.entry(attachment.equipment).or_default();
        *nodes += attachment.nodes;
        *total += each * attachment.nodes as f64;
    }
    let terms = injected.iter().map(|(&equipment, &(nodes, total))| {
        (Figure::derived("node-injection", Gbps(total / nodes as f64)).tape())
            .times(Figure::entered("nodes", nodes))
            .is("group", Unit::Gbps)
            .about_group(inventory.equipment[equipment].id())
    });
    let injection = Figure::sum("injection", Unit::Gbps, terms);
    let share = if cuts.islands > 1 || injection.value() == 0.0 {
        0.0
    } else {
        2.0 * cuts.bisection / injection.value()
    };
    let bisection = (injection.tape())
        .over(Figure::constant("halves", 2_u8))
        .times(Figure::derived("cut-share", Ratio(share)))
        .is("bisection", Unit::Gbps);

    let within_tier = graph
        .trunks
        .iter()
        .any(|trunk| trunk.tiers[0] == trunk.tiers[1]);
    let nodes = injected.values().map(|(nodes, _)| nodes).sum();
    let own = || {
        graph
            .groups
            .keys()
            .filter_map(|&equipment| inventory.equipment[equipment].switch())
    };
    let links: Vec<&LinkReport> = links
        .iter()
        .filter(|link| link.bundle.role().reported() == role)
        .collect();

    let (hops, latency) = longest_path(inventory, &graph, &links, top, within_tier);
    Some(NetworkReport {
        role,
        network,
        technology,
        nodes,
        gpus: graph
            .attachments
            .iter()
            .map(|attachment| attachment.gpus)
            .sum::<f64>()
            .round() as u64,
        tiers: tiers.collect(),
        node_links: links_from(0),
        node_injection: (node_injection.into_iter())
            .map(|(equipment, rate)| (inventory.equipment[equipment].id(), Gbps(rate)))
            .collect(),
        injection,
        bisection,
        upper_bound: !is_even(&graph) || (top == 0 && nodes > 2),
        hops,
        latency,
        spare_ports: (graph
            .groups
            .keys()
            .filter_map(|equipment| switches.get(equipment)))
        .map(|switch| switch.spare_ports)
        .sum(),
        islands: cuts.islands,
        isolated_gpus: cuts.stranded.1.round() as u64,
        failures: failures(inventory, &graph, (&cuts, &domains), wirings),
        in_network_reduction: top > 0 && own().all(|switch| switch.in_network_reduction),
        roce: matches!(technology, Technology::Roce | Technology::UltraEthernet)
            .then(|| roce::sheet(inventory, &links))
            .flatten(),
    })
}

fn oversubscription(graph: &Graph<'_>, cuts: &Cuts, tier: u8) -> Option<Figure> {
    let with_exits = (0..graph.tiers.len())
        .filter(|&switch| graph.tiers[switch] == tier && cuts.exits[switch] > 0.0);
    let ratio = |switch: &usize| graph.below[*switch] / cuts.exits[*switch];
    let worst = with_exits.max_by(|one, other| ratio(one).total_cmp(&ratio(other)))?;
    let figure = (Figure::derived("downlinks", Gbps(graph.below[worst])).tape())
        .over(Figure::derived("uplinks", Gbps(cuts.exits[worst])))
        .at_least(Figure::constant(
            "non-blocking",
            Amount::new(1, Unit::Oversubscription),
        ));
    Some(figure.is("oversubscription", Unit::Oversubscription))
}

/// Whether the cuts around domains are known to be the thinnest: each set of switches spreads
/// its uplinks evenly over one group above it.
fn is_even(graph: &Graph<'_>) -> bool {
    let pair = graph.tiers.len() == 2;
    pair || graph.trunks.iter().all(|trunk| {
        let near = trunk.near_equipment();
        let one_parent = (graph
            .trunks
            .iter()
            .filter(|other| other.near_equipment() == near))
        .all(|other| other.wiring.bundle.id == trunk.wiring.bundle.id);
        let feeding = graph
            .trunks
            .iter()
            .find(|lower| lower.wiring.strand.target.equipment == near);
        // Blocks of one bundle need not line up with those of another.
        let far = trunk.wiring.strand.target.equipment;
        let mut beside = graph
            .trunks
            .iter()
            .filter(|other| other.wiring.strand.target.equipment == far);
        let aligned = trunk.spans_far_group()
            || beside.all(|other| other.wiring.bundle.id == trunk.wiring.bundle.id);
        trunk.tiers[0] < trunk.tiers[1]
            && one_parent
            && aligned
            && trunk.is_even(feeding.map_or(1, |lower| lower.far_per_lane()))
    })
}

fn longest_path(
    inventory: &Inventory<'_>,
    graph: &Graph<'_>,
    links: &[&LinkReport],
    top: u8,
    within_tier: bool,
) -> (u32, Figure) {
    /// Light in glass, and signals in copper, cover a metre in about this.
    const PER_METRE: Seconds = Seconds(5e-9);
    let (mut hops, mut length, mut terms) = (0, Metres::ZERO, Vec::new());
    let longest_into = |groups: &[GroupId]| {
        let arriving = links.iter().filter(|link| {
            groups.is_empty() || link.bundle.to.is_some_and(|to| groups.contains(&to))
        });
        arriving
            .map(|link| link.longest)
            .fold(Metres::ZERO, Metres::max)
    };
    for tier in 1..=top {
        let groups = (graph.groups.iter())
            .filter(|(_, all)| graph.tiers.get(all.start) == Some(&tier))
            .map(|(&equipment, _)| &inventory.equipment[equipment]);
        let crossings = if tier < top || within_tier { 2_u32 } else { 1 };
        let slowest = (groups.clone().filter_map(|group| group.switch())).max_by(|one, other| {
            one.latency
                .map_or(1.0, |time| time.0)
                .total_cmp(&other.latency.map_or(1.0, |time| time.0))
        });
        terms.extend(slowest.map(|switch| {
            let each = match switch.latency {
                Some(time) => Figure::of_part("switch-latency", time, switch.part, "latency"),
                None => Figure::missing("switch-latency", Unit::Seconds).about_part(switch.part),
            };
            each.tape()
                .times(Figure::derived("crossings", crossings))
                .is("in-switches", Unit::Seconds)
                .about_part(switch.part)
        }));
        hops += crossings;
        length += longest_into(&groups.map(|group| group.id()).collect::<Vec<_>>()) * 2.0;
    }
    if top == 0 {
        length = longest_into(&[]);
    }
    let cables = (Figure::input("path-length", length, Basis::Derived).tape())
        .times(Figure::constant("time-per-metre", PER_METRE))
        .is("in-cables", Unit::Seconds);
    (
        hops,
        Figure::sum("latency", Unit::Seconds, terms.into_iter().chain([cables])),
    )
}
