//! The cuts through a network, whole or with one fault: what crosses them, and who is cut off.

use super::graph::Graph;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Fault {
    None,
    Switch(usize),
    /// The first link of a trunk.
    Link(usize),
}

impl Fault {
    /// What it does to one trunk.
    fn on(self, trunk: usize) -> Self {
        match self {
            Self::Link(other) if other != trunk => Self::None,
            fault => fault,
        }
    }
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
    pub(crate) exits: Vec<f64>,
}

/// Disjoint sets, in which no item's parent comes after it.
pub(super) struct Sets(Vec<usize>);

/// The set of each switch, by its first member.
pub(super) struct Domains {
    /// Joined by the links below each tier.
    levels: Vec<Vec<usize>>,
    /// Joined by all links.
    parts: Vec<usize>,
}

impl Sets {
    fn root(&mut self, mut item: usize) -> usize {
        while self.0[item] != item {
            self.0[item] = self.0[self.0[item]];
            item = self.0[item];
        }
        item
    }

    pub(super) fn join(&mut self, one: usize, other: usize) {
        if self.0[one] != self.0[other] {
            let (one, other) = (self.root(one), self.root(other));
            self.0[one.max(other)] = one.min(other);
        }
    }

    fn roots(&mut self) -> Vec<usize> {
        for item in 0..self.0.len() {
            self.0[item] = self.0[self.0[item]];
        }
        self.0.clone()
    }
}

impl Graph<'_> {
    pub(crate) fn top_tier(&self) -> u8 {
        self.tiers.iter().copied().max().unwrap_or(0)
    }

    /// Domains grow tier by tier. A link within a tier joins two of that tier's domains.
    pub fn domains(&self, fault: Fault) -> Domains {
        let (mut sets, mut levels) = (Sets((0..self.tiers.len()).collect()), Vec::new());
        for tier in 1..=self.top_tier() {
            levels.push(sets.roots());
            for (index, trunk) in self.trunks.iter().enumerate() {
                if trunk.tiers[0].min(trunk.tiers[1]) == tier {
                    trunk.join(fault.on(index), &mut sets);
                }
            }
        }
        Domains {
            levels,
            parts: sets.roots(),
        }
    }

    /// Whether a fault is sure to leave all the other switches joined as they were, which spares finding out.
    pub(crate) fn survives(&self, fault: Fault) -> bool {
        match fault {
            Fault::None => true,
            Fault::Link(index) => self.trunks.get(index).is_some_and(|trunk| {
                trunk.has_twin(0, trunk.first[0]) && trunk.has_twin(1, trunk.first[1])
            }),
            Fault::Switch(switch) => {
                let ends = self
                    .trunks
                    .iter()
                    .flat_map(|trunk| [(trunk, 0), (trunk, 1)]);
                let mut own = ends.filter(|(trunk, end)| trunk.switches(*end).contains(&switch));
                own.next()
                    .is_none_or(|(trunk, end)| trunk.has_twin(end, switch))
                    && own.next().is_none()
            }
        }
    }

    /// Gigabits that servers can put on each switch. Only the first tier has any, so the list ends with it.
    fn injection(&self, fault: Fault) -> Vec<f64> {
        let leaves = self.tiers.iter().rposition(|tier| *tier == 1);
        let mut injection = vec![0.0; leaves.map_or(0, |last| last + 1)];
        for attachment in &self.attachments {
            for (switch, rate) in &attachment.links {
                if let Some(sum) = injection
                    .get_mut(*switch)
                    .filter(|_| fault != Fault::Switch(*switch))
                {
                    *sum += rate * attachment.nodes as f64;
                }
            }
        }
        injection
    }

    fn exits(&self, fault: Fault) -> Vec<f64> {
        let mut exits = vec![0.0; self.tiers.len()];
        for (index, trunk) in self.trunks.iter().enumerate() {
            for end in (0..2).filter(|&end| (1..=trunk.tiers[1 - end]).contains(&trunk.tiers[end]))
            {
                trunk.add_wire(end, fault.on(index), &mut exits);
            }
        }
        exits
    }

    pub fn cuts(&self, fault: Fault, Domains { levels, parts }: &Domains) -> Cuts {
        let (injection, exits) = (self.injection(fault), self.exits(fault));
        let total = sum_by(parts, &injection, 0..injection.len());
        let mut shares = vec![1.0_f64; total.len()];
        let mut domains = Vec::new();
        for (tier, roots) in (1..).zip(levels) {
            let mut least = 1.0_f64;
            // Where no link leaves a domain and none joins two, nothing crosses.
            if roots != parts {
                let inside = sum_by(roots, &injection, 0..injection.len());
                let in_tier = self
                    .groups
                    .values()
                    .filter(|all| self.tiers.get(all.start) == Some(&tier));
                let leaving = sum_by(roots, &exits, in_tier.cloned().flatten());
                for (domain, inside) in inside
                    .into_iter()
                    .enumerate()
                    .filter(|(_, inside)| *inside > 0.0)
                {
                    let crossing = inside.min(total[parts[domain]] - inside);
                    // Below this, what is outside is only the rounding of the sums.
                    if crossing > 1e-3 && leaving[domain] < crossing {
                        let share = leaving[domain] / crossing;
                        shares[parts[domain]] = shares[parts[domain]].min(share);
                        least = least.min(share);
                    }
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
        let (stranded, islands) = self.reach(parts, fault);
        let whole = shares.iter().zip(&total).filter(|(_, total)| **total > 0.0);
        let bisection = whole.fold(0.0, |sum, (share, total)| sum + share * total / 2.0);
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
        let mut tallies = Vec::new();
        for (index, attachment) in self.attachments.iter().enumerate() {
            for (switch, _) in attachment
                .links
                .iter()
                .filter(|(switch, _)| fault != Fault::Switch(*switch))
            {
                let root = roots[*switch];
                if tallies.len() <= root {
                    tallies.resize(root + 1, Tally::default());
                }
                let tally = &mut tallies[root];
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

/// The values of some switches, added up at the first switch of each set.
fn sum_by(roots: &[usize], values: &[f64], switches: impl Iterator<Item = usize>) -> Vec<f64> {
    let mut sums = vec![0.0; values.len()];
    switches.for_each(|switch| sums[roots[switch]] += values[switch]);
    sums
}
