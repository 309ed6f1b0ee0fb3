//! The cuts through a network, whole or with one fault: what crosses them, and who is cut off.

use super::graph::Graph;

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

pub(super) struct Sets(Vec<usize>);

impl Sets {
    fn root(&mut self, mut item: usize) -> usize {
        while self.0[item] != item {
            self.0[item] = self.0[self.0[item]];
            item = self.0[item];
        }
        item
    }

    pub(super) fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.root(one), self.root(other));
        self.0[one.max(other)] = one.min(other);
    }

    fn roots(&mut self) -> Vec<usize> {
        (0..self.0.len()).map(|item| self.root(item)).collect()
    }
}

impl Graph<'_> {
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

fn sum_by(roots: &[usize], values: &[f64], counts: impl Fn(usize) -> bool) -> Vec<f64> {
    let mut sums = vec![0.0; roots.len()];
    for (switch, (root, value)) in roots.iter().zip(values).enumerate() {
        if counts(switch) {
            sums[*root] += value;
        }
    }
    sums
}
