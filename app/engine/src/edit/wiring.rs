//! Wiring by hand, with sensible ports chosen.

use super::{bundle_id, gone};
use crate::evaluation::evaluate;
use crate::explain::{Message, Refusal};
use crate::project::{Bundle, Fabric, GroupId, NetworkRole, Pattern, Project};
use crate::report::Report;
use crate::sizing::network::mate;
use crate::sizing::{Device, GroupReport, SwitchReport};
use rackwright_catalog::{Cage, Catalog, Network, Protocol, Role, Switch};

impl Project {
    pub(super) fn wire(&mut self, from: GroupId, to: GroupId) -> Result<(), Refusal> {
        let (report, parts) = (self.last_phase(), self.available_parts());
        let [near, far] = [from, to].map(|id| report.group(id));
        let (near, far) = near.zip(far).ok_or_else(gone)?;
        // Links run from servers to switches, and from lower tiers to higher ones.
        let height = |group: &GroupReport| {
            group.switch().map_or(0, |switch| {
                if switch.tier == 0 {
                    u8::MAX
                } else {
                    switch.tier
                }
            })
        };
        let (near, far) = if height(near) > height(far) {
            (far, near)
        } else {
            (near, far)
        };
        if let (Some(fabric), Some(_)) = (far.fabric, near.server()) {
            return self.join_fabric(fabric, near.id);
        }
        let joins = |bundle: &Bundle| {
            [near.id, far.id]
                .iter()
                .all(|id| bundle.ends().any(|end| end == *id))
                && (near.id != far.id || bundle.to.is_none())
        };
        if self.design().bundles.iter().any(joins) {
            return Err(Message::new("already-wired"));
        }
        let serving = [far, near]
            .into_iter()
            .find_map(|group| group.switch()?.networks.first().copied());
        if let Some(network) = serving.filter(|_| near.server().is_some()) {
            self.move_adapters(near.id, network, &report)?;
        }
        let is_office = near.server().is_some() && is_office_switch(far, &parts);
        if is_office && !self.mates(near.id, far.id, &parts) {
            self.give_twisted_pair(near.id, &parts)?;
        }
        let serving = serving.or(is_office.then_some(Network::Management));
        let design = self.design();
        let [lower, upper] = [near.id, far.id]
            .map(|id| design.group(id).and_then(|group| Device::of(group, &parts)));
        let devices = lower.zip(upper).ok_or_else(|| Message::new("generated"))?;
        let network = self.network_for(
            [&devices.0, &devices.1],
            [near.id, far.id],
            serving,
            &report,
            &parts,
        )?;

        let (from, to) = match (far.switch(), near.id == far.id) {
            (_, true) if near.count < 2 => return Err(Message::new("wire-to-itself")),
            (_, true) => (vec![near.id], None),
            (None, false) => (vec![near.id, far.id], None),
            (Some(_), false) => (vec![near.id], Some(far.id)),
        };
        let protocol = design.networks.get(network).technology.protocol();
        let fit = mate([&devices.0, &devices.1], network, protocol, None, &parts)?.fit;
        let links = near.switch().zip(far.switch()).map(|(lower, upper)| {
            let free = |switch: &SwitchReport, end: usize| {
                let used = switch
                    .banks
                    .get(fit.bank[end])
                    .map_or(0, |bank| bank.cages_used);
                fit.cages[end].saturating_sub(used) * fit.per_cage[end]
            };
            // As many as leave it unblocked, and as many as both ends have room for, evenly over the far switches.
            let uplink_bank = lower.banks.len() > 1 && fit.bank[0] == 1;
            let wanted = if uplink_bank {
                fit.ports(0)
            } else {
                fit.ports(0) / 2
            };
            let (lowers, uppers) = (u64::from(near.count), u64::from(far.count));
            let most = wanted
                .min(free(lower, 0))
                .min(free(upper, 1) * uppers / lowers);
            (if most >= uppers && to.is_some() {
                most / uppers * uppers
            } else {
                most
            }) as u32
        });
        if links == Some(0) {
            return Err(Message::new("no-free-ports"));
        }
        let by_rail = near.server().is_some() && to.is_some() && fit.ports(0) > 1;
        let design = self.design_mut()?;
        let pattern = if by_rail {
            Pattern::Rails
        } else {
            Pattern::Spread
        };
        let id = bundle_id(design);
        design.bundles.push(Bundle {
            links,
            band: (is_office && network == Network::Management).then_some(NetworkRole::InBand),
            ..Bundle::new(id, network, from, to, pattern)
        });
        Ok(())
    }

    /// Whether one of a server's adapters can be cabled to a switch.
    fn mates(&self, server: GroupId, switch: GroupId, parts: &Catalog) -> bool {
        let [near, far] = [server, switch].map(|id| Device::of(self.design().group(id)?, parts));
        near.zip(far).is_some_and(|(near, far)| {
            let mut networks = Network::ALL
                .into_iter()
                .filter(|own| has_adapters(&near, *own));
            networks.any(|own| mate([&near, &far], own, Protocol::Ethernet, None, parts).is_ok())
        })
    }

    /// The design with everything that any phase buys, so that groups of a later phase can be wired too.
    pub(super) fn last_phase(&self) -> Report {
        let sizing = Self {
            workloads: Vec::new(),
            ..self.clone()
        };
        evaluate(&sizing, self.current, self.later_phases.len())
    }

    /// A storage or management server with one set of unwired adapters joins whichever network it is wired to.
    pub(super) fn move_adapters(
        &mut self,
        id: GroupId,
        network: Network,
        report: &Report,
    ) -> Result<(), Refusal> {
        let chassis = self
            .design()
            .group(id)
            .and_then(|group| self.parts.typed::<rackwright_catalog::Chassis>(&group.part));
        let movable =
            chassis.is_some_and(|chassis| matches!(chassis.role, Role::Storage | Role::Management));
        if let [set] = self.group_mut(id)?.build.nics.as_mut_slice()
            && movable
            && network != Network::Management
            && !is_wired(report, id, set.network)
        {
            set.network = network;
        }
        Ok(())
    }

    /// The network that a new link most likely belongs to, or why no ports match.
    fn network_for(
        &self,
        devices: [&Device<'_>; 2],
        ids: [GroupId; 2],
        serving: Option<Network>,
        report: &Report,
        parts: &Catalog,
    ) -> Result<Network, Refusal> {
        let design = self.design();
        let gigabit_switch =
            matches!(devices[1], Device::Switch(switch) if switch.ports.speed.0 <= 1.0);
        let mut networks: Vec<Network> = (Network::ALL.into_iter())
            .filter(|network| {
                (*network == Network::Management) == gigabit_switch
                    || serving == Some(*network)
                    || has_adapters(devices[0], *network)
            })
            .filter(|network| devices.iter().all(|device| device.has_ports_on(*network)))
            .collect();
        networks.sort_by_key(|&network| {
            (
                gigabit_switch && network != Network::Management,
                serving != Some(network),
                is_wired(report, ids[0], network),
            )
        });
        let mut problem = None;
        for network in networks {
            let in_fabric = |fabric: &Fabric| {
                fabric.network == network && ids.iter().any(|id| fabric.members.contains(id))
            };
            let protocol = design.networks.get(network).technology.protocol();
            let wired = design
                .bundles
                .iter()
                .filter(|bundle| bundle.network == network && bundle.from.contains(&ids[0]));
            match mate(devices, network, protocol, None, parts) {
                Ok(mating)
                    if matches!(devices[0], Device::Switch(_))
                        || mating.fit.ports(0) > wired.count() as u64
                            && !design.fabrics.iter().any(in_fabric) =>
                {
                    return Ok(network);
                }
                Ok(_) => problem.get_or_insert(Message::new("no-free-ports")),
                Err(mismatch) => problem.get_or_insert(mismatch),
            };
        }
        let bare = devices
            .into_iter()
            .find(|device| !device.has_ports_on(Network::Compute))
            .unwrap_or(devices[0]);
        Err(problem.unwrap_or_else(|| {
            Message::new("no-adapter")
                .with("chassis", bare.part())
                .with("network", serving.unwrap_or(Network::Compute))
        }))
    }
}

pub(super) fn is_wired(report: &Report, group: GroupId, network: Network) -> bool {
    report
        .links
        .iter()
        .any(|link| link.bundle.network == network && link.bundle.ends().any(|end| end == group))
}

/// Twisted pair that is faster than any management port.
fn is_office_switch(group: &GroupReport, parts: &Catalog) -> bool {
    (parts.typed::<Switch>(&group.part))
        .is_some_and(|own| own.ports.cage == Cage::Rj45 && own.ports.speed.0 > 1.0)
}

fn has_adapters(device: &Device<'_>, network: Network) -> bool {
    matches!(device, Device::Server(server) if server.nics_on(network).is_some())
}
