//! Networks: from intent to switches, from bundles to links, and from links to cables and cuts.

mod analysis;
mod banks;
mod cabling;
mod cuts;
mod deal;
mod failures;
mod graph;
mod in_band;
mod lower;
mod out_of_band;
mod plan;
mod ports;
mod resolve;
mod roce;
mod schedule;
mod tiers;
mod trunk;
mod wiring;

pub use analysis::{NetworkReport, Tier};
pub use cabling::CableCount;
pub use failures::Failure;
pub(crate) use lower::{Lowered, lower, lower_management};
pub(crate) use out_of_band::connect_racks;
pub(crate) use ports::{Fits, mate};
pub(crate) use resolve::wire;
pub use roce::{RoceBuffer, RocePorts, RoceSheet, pfc_headroom};
pub use schedule::{Outside, Port, ScheduledLink};
pub(crate) use schedule::{cable_schedule, outside_ends};
pub(crate) use wiring::{Unwired, Wiring};

use crate::explain::Figure;
use crate::project::{Amount, Bundle, FabricId, NetworkRole, Unit};
use crate::sizing::{Inventory, RackPlan};
use cabling::Cabling;
use rackwright_catalog::units::{Gbps, Metres, Watts};
use rackwright_catalog::{Network, PortBank};
use std::collections::BTreeMap;
use wiring::Strand;

/// What one bundle comes to, drawn or generated.
#[derive(Debug, Clone, PartialEq)]
pub struct LinkReport {
    pub bundle: Bundle,
    pub fabric: Option<FabricId>,
    /// Logical links. Zero, with no speed, where the bundle cannot be made: a finding says why.
    pub links: u64,
    /// The most that one member has.
    pub links_per_member: u64,
    /// The slowest of its links.
    pub speed: Option<Gbps>,
    /// Set where each leaf carries whole rails.
    pub rails: Option<u64>,
    pub longest: Metres,
    pub cables: Vec<CableCount>,
    pub(crate) strands: Vec<(Strand, Cabling)>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum SwitchRole {
    /// Not wired to any server, or the only tier.
    #[default]
    Switch,
    Leaf,
    Spine,
    Core,
}

#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct SwitchReport {
    pub role: SwitchRole,
    /// From one for the switches that servers are wired to; zero where no server reaches it.
    pub tier: u8,
    /// Normally one.
    pub networks: Vec<Network>,
    /// Its ports, then its separate uplinks if it has any.
    pub banks: Vec<BankUse>,
    /// Over the whole group.
    pub spare_ports: u64,
    /// `networks` in full.
    #[doc(hidden)]
    pub roles: Vec<NetworkRole>,
}

/// One bank on the fullest switch of a group.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct BankUse {
    pub cages: u64,
    pub cages_used: u64,
    /// Logical ports in use, and those plus what the free cages would give at the same speed.
    pub ports_used: u64,
    pub ports: u64,
}

impl SwitchReport {
    fn place(&mut self, role: NetworkRole, tier: u8, top: u8) {
        self.networks.push(role.network());
        self.roles.push(role);
        self.tier = self.tier.max(tier);
        self.role = match self.tier {
            1 if top > 1 => SwitchRole::Leaf,
            0 | 1 => SwitchRole::Switch,
            2 => SwitchRole::Spine,
            _ => SwitchRole::Core,
        };
    }
}

impl LinkReport {
    /// The longest route that no cable reaches, and the furthest that one does.
    pub(crate) fn beyond_reach(&self) -> Option<(Metres, Metres)> {
        let routes = self
            .strands
            .iter()
            .map(|(_, cabling)| (cabling.longest, cabling.reach));
        routes.into_iter().find(|(longest, reach)| longest > reach)
    }
}

pub(crate) struct Networking {
    pub links: Vec<LinkReport>,
    pub networks: Vec<NetworkReport>,
    /// By place in the inventory.
    pub switches: BTreeMap<usize, SwitchReport>,
    pub optics: BTreeMap<usize, Figure>,
}

/// What the modules in one device of each group draw, given what each cage of each strand does.
fn optics_power<'s>(
    inventory: &Inventory<'_>,
    strands: impl Iterator<Item = (&'s Strand, [Option<Watts>; 2])>,
) -> BTreeMap<usize, Figure> {
    let mut terms: BTreeMap<usize, Vec<Figure>> = BTreeMap::new();
    for (strand, power) in strands {
        for (end, equipment, cages) in strand.cages() {
            let each = match power[end] {
                Some(Watts::ZERO) => continue,
                Some(power) => Figure::derived("module-power", power),
                None => Figure::missing("module-power", Unit::Watts),
            };
            let average = cages as f64 / f64::from(inventory.equipment[equipment].count);
            let modules = Figure::derived("modules-each", Amount::factor(average));
            terms
                .entry(equipment)
                .or_default()
                .push(each.tape().times(modules).is("modules", Unit::Watts));
        }
    }
    terms
        .into_iter()
        .map(|(equipment, terms)| (equipment, Figure::sum("optics", Unit::Watts, terms)))
        .collect()
}

/// The optics' power before cables are chosen. Packing on this breaks the circle between place and power.
pub(crate) fn worst_optics(
    inventory: &Inventory<'_>,
    wirings: &[Wiring<'_>],
) -> BTreeMap<usize, Figure> {
    optics_power(
        inventory,
        wirings.iter().map(|wiring| {
            (
                &wiring.strand,
                [0, 1].map(|end| Some(wiring.worst_power(end))),
            )
        }),
    )
}

pub(crate) fn evaluate(
    inventory: &Inventory<'_>,
    bundles: &[(&Bundle, Option<FabricId>)],
    wirings: &[Wiring<'_>],
    racks: &RackPlan,
) -> Networking {
    let links: Vec<LinkReport> = (bundles.iter())
        .map(|&(bundle, fabric)| {
            let own = wirings
                .iter()
                .filter(|wiring| std::ptr::eq(wiring.bundle, bundle));
            let strands = own.filter_map(|wiring| {
                Some((
                    wiring.strand.clone(),
                    cabling::cable(wiring, inventory, racks)?,
                ))
            });
            link_report(bundle, fabric, strands.collect())
        })
        .collect();
    let mut switches = switch_use(inventory, wirings);
    let networks = NetworkRole::REPORTED.into_iter().filter_map(|role| {
        let mut own: Vec<_> = (wirings.iter())
            .filter(|wiring| wiring.bundle.role().reported() == role)
            .collect();
        // Hosts on both switches of a pair send nothing over the link between them.
        if role == NetworkRole::InBand && own.iter().all(|wiring| wiring.bundle.links > Some(1)) {
            own.retain(|wiring| wiring.bundle.to.is_some());
        }
        match own
            .iter()
            .any(|wiring| wiring.bundle.role() == NetworkRole::OutOfBand)
        {
            true => Some(out_of_band::report(inventory, &own, &mut switches)),
            false => analysis::analyse(role, inventory, &own, &links, &mut switches),
        }
    });
    let networks = networks.collect();
    let strands = links.iter().flat_map(|link| &link.strands);
    let optics = optics_power(
        inventory,
        strands.map(|(strand, cabling)| (strand, cabling.power)),
    );
    Networking {
        links,
        networks,
        switches,
        optics,
    }
}

fn link_report(
    bundle: &Bundle,
    fabric: Option<FabricId>,
    strands: Vec<(Strand, Cabling)>,
) -> LinkReport {
    let deals = || {
        strands
            .iter()
            .flat_map(|(strand, _)| &strand.sources)
            .map(|source| source.deal)
    };
    let links_per_member = deals().map(|deal| deal.links).max().unwrap_or(0);
    LinkReport {
        bundle: bundle.clone(),
        fabric,
        links: strands.iter().map(|(strand, _)| strand.links()).sum(),
        links_per_member,
        speed: strands
            .iter()
            .map(|(strand, _)| strand.fit.speed)
            .reduce(Gbps::min),
        rails: (links_per_member > 1
            && deals().all(|deal| deal.keeps_rails_whole() && deal.switches > 1))
        .then_some(links_per_member),
        longest: strands
            .iter()
            .map(|(_, cabling)| cabling.longest)
            .fold(Metres::ZERO, Metres::max),
        cables: strands
            .iter()
            .flat_map(|(_, cabling)| cabling.counts.clone())
            .collect(),
        strands,
    }
}

fn switch_use(inventory: &Inventory<'_>, wirings: &[Wiring<'_>]) -> BTreeMap<usize, SwitchReport> {
    /// The cages and the links on each switch of a group, and the most links in one of its cages.
    type Use = (Vec<(u64, u64)>, u64);
    let mut banks: BTreeMap<(usize, usize), Use> = BTreeMap::new();
    for Wiring { bundle, strand, .. } in wirings {
        let near = (strand.sources.iter()).map(|source| {
            (
                0,
                &source.span,
                vec![source.deal.links; source.span.len() as usize],
            )
        });
        let is_switch = |equipment: usize| inventory.equipment[equipment].switch().is_some();
        let near = near.take(
            if !(bundle.attached && bundle.role() == NetworkRole::OutOfBand)
                && strand
                    .sources
                    .iter()
                    .any(|source| is_switch(source.span.equipment))
            {
                usize::MAX
            } else {
                0
            },
        );
        for (end, span, links) in near.chain([(1, &strand.target, strand.target_links())]) {
            let switches = inventory.equipment[span.equipment].nodes() as usize;
            let (used, per_cage) = banks
                .entry((span.equipment, strand.fit.bank[end]))
                .or_insert_with(|| (vec![(0, 0); switches], 1));
            *per_cage = strand.fit.per_cage[end].max(*per_cage);
            let mut used = used.iter_mut().skip(span.nodes.start as usize);
            for run in links.chunk_by(|one, next| one == next) {
                let (cages, links) = (strand.fit.cages_for(end, run[0]), run[0]);
                (used.by_ref().take(run.len()))
                    .for_each(|used| *used = (used.0 + cages, used.1 + links));
            }
        }
    }
    let report = |equipment: usize, count: u32, own: &[&PortBank]| {
        let (mut uses, mut spare_ports) = (Vec::new(), 0);
        for (index, bank) in own.iter().enumerate() {
            let cages = u64::from(bank.cages);
            let empty = (
                vec![(0, 0); count as usize],
                u64::from(bank.ports / bank.cages.max(1)),
            );
            let (used, per_cage) = banks.get(&(equipment, index)).unwrap_or(&empty);
            let modes = bank.breakouts.iter().map(|mode| mode.ports);
            let most = u64::from(modes.fold(bank.ports, u16::max));
            let free = |&(taken, links): &(u64, u64)| {
                (cages.saturating_sub(taken) * per_cage).min(most.saturating_sub(links))
            };
            let fullest = used.iter().max().copied().unwrap_or_default();
            // The chip can run out of ports before every cage is split.
            let cages = if fullest.1 > most {
                cages.min(most / per_cage.max(&1))
            } else {
                cages
            };
            let ports = if fullest.0 > cages {
                cages * per_cage
            } else {
                fullest.1 + free(&fullest)
            };
            spare_ports += used.iter().map(free).sum::<u64>();
            uses.push(BankUse {
                cages,
                cages_used: fullest.0,
                ports_used: fullest.1,
                ports,
            });
        }
        SwitchReport {
            banks: uses,
            spare_ports,
            ..SwitchReport::default()
        }
    };
    (inventory.equipment.iter().enumerate())
        .filter_map(|(position, equipment)| {
            let switch = equipment.switch()?.spec;
            let own: Vec<_> = [&switch.ports].into_iter().chain(&switch.uplinks).collect();
            Some((position, report(position, equipment.count, &own)))
        })
        .collect()
}
