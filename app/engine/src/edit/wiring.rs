//! Wiring by hand, and building, changing and detaching fabrics.

use super::{Refusal, bundle_id, gone};
use crate::inventory::{Device, Inventory};
use crate::network::{lower, mate};
use crate::{
    Bundle, Fabric, FabricId, GroupId, Message, NetworkSettings, Pattern, Project, Report, Subject,
    suggest,
};
use rackwright_catalog::{Catalog, Network, PartId, Role, Switch};

impl Project {
    pub(super) fn wire(&mut self, from: GroupId, to: GroupId) -> Result<(), Refusal> {
        let (report, parts) = (self.last_phase(), self.available_parts());
        let [near, far] = [from, to].map(|id| report.group(id));
        let (near, far) = near.zip(far).ok_or_else(gone)?;
        // Links run from servers to switches, and from lower tiers to higher ones.
        let height = |group: &crate::GroupReport| {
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
            let free = |switch: &crate::SwitchReport, end: usize| {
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
            ..Bundle::new(id, network, from, to, pattern)
        });
        Ok(())
    }

    /// The design with everything that any phase buys, so that groups of a later phase can be wired too.
    fn last_phase(&self) -> Report {
        let sizing = Self {
            workloads: Vec::new(),
            ..self.clone()
        };
        crate::evaluate(&sizing, self.current, self.later_phases.len())
    }

    /// A storage or management server with one set of unwired adapters joins whichever network it is wired to.
    fn move_adapters(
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

    fn join_fabric(&mut self, id: FabricId, group: GroupId) -> Result<(), Refusal> {
        let (mut fabric, report) = (
            self.design().fabric(id).ok_or_else(gone)?.clone(),
            self.last_phase(),
        );
        if is_wired(&report, group, fabric.network) {
            return Err(Message::new("already-wired"));
        }
        self.move_adapters(group, fabric.network, &report)?;
        let parts = self.available_parts();
        let server = self
            .design()
            .group(group)
            .and_then(|group| Device::of(group, &parts));
        if let Some((server, switch)) = server.zip(parts.typed::<Switch>(&fabric.switch)) {
            mate(
                [&server, &Device::Switch(switch)],
                fabric.network,
                switch.protocol,
                None,
                &parts,
            )?;
        }
        fabric.members.push(group);
        self.set_fabric(fabric)
    }

    /// Runs `choose` on the design at its largest, with every available part to hand.
    fn choosing<T>(&self, choose: impl FnOnce(&Inventory<'_>, &Catalog) -> T) -> T {
        let everything = Self {
            parts: self.available_parts(),
            ..self.clone()
        };
        choose(
            &Inventory::new(&everything, everything.design(), self.later_phases.len()),
            &everything.parts,
        )
    }

    pub(super) fn build_fabric(
        &mut self,
        members: &[GroupId],
        network: Network,
        switch: Option<&PartId>,
    ) -> Result<(), Refusal> {
        let members = self.choosing(|inventory, _| {
            let servers: Vec<_> = inventory
                .servers()
                .filter(|(equipment, _)| members.contains(&equipment.id()))
                .collect();
            let able: Vec<GroupId> = servers
                .iter()
                .filter(|(equipment, _)| equipment.device.has_ports_on(network))
                .map(|(equipment, _)| equipment.id())
                .collect();
            match servers.first() {
                None => Err(Message::new("no-servers")),
                Some((_, server)) if able.is_empty() => Err(Message::new("no-adapter")
                    .with("chassis", server.chassis.part)
                    .with("network", network)),
                Some(_) => Ok(able),
            }
        })?;
        let is_switch = |id: &GroupId| {
            self.design()
                .group(*id)
                .is_some_and(|group| self.parts.typed::<Switch>(&group.part).is_some())
        };
        let on_network = self
            .design()
            .bundles
            .iter()
            .filter(|bundle| bundle.network == network);
        let replaced: Vec<GroupId> = on_network
            .flat_map(Bundle::ends)
            .filter(is_switch)
            .collect();
        let design = self.design_mut()?;
        design.unwire(&members, network, &replaced);
        let id = FabricId(design.take_ids(FabricId::OWNED));
        let (plain, technology) = (
            Fabric::new(id, network, members, suggest::any_switch(network)),
            design.networks.get(network).technology,
        );
        let fabric = self.choosing(|inventory, parts| match switch {
            Some(id) => {
                let model = parts.typed(id).ok_or_else(|| {
                    Message::new("not-a-switch").with("part", crate::Fact::Text(id.to_string()))
                })?;
                Ok::<_, Refusal>(Fabric {
                    switch: id.clone(),
                    spine: suggest::spine_for(model, parts),
                    ..plain
                })
            }
            None => {
                Ok(suggest::fabric_switch(&plain, technology, inventory, parts).unwrap_or(plain))
            }
        })?;
        self.design_mut()?.fabrics.push(fabric.clone());
        self.set_fabric(fabric)
    }

    pub(super) fn set_fabric(&mut self, fabric: Fabric) -> Result<(), Refusal> {
        let protocol = self
            .available_parts()
            .typed::<Switch>(&fabric.switch)
            .map(|switch| switch.protocol);
        let design = self.design_mut()?;
        let settings = design.networks.get_mut(fabric.network);
        settings.technology = protocol.map_or(settings.technology, |protocol| {
            settings.technology.on(protocol)
        });
        let old = design
            .fabrics
            .iter_mut()
            .find(|old| old.id == fabric.id)
            .ok_or_else(gone)?;
        *old = fabric;
        Ok(())
    }

    pub(super) fn set_network(
        &mut self,
        network: Network,
        settings: NetworkSettings,
    ) -> Result<(), Refusal> {
        let old = std::mem::replace(self.design_mut()?.networks.get_mut(network), settings);
        let technology = settings.technology;
        let fabrics: Vec<Fabric> = self
            .design()
            .fabrics
            .iter()
            .filter(|fabric| fabric.network == network)
            .cloned()
            .collect();
        for fabric in fabrics.into_iter().filter(|_| old.technology != technology) {
            let swapped = self.choosing(|inventory, parts| {
                let suits = |id: &PartId| {
                    parts
                        .typed::<Switch>(id)
                        .is_some_and(|switch| switch.protocol == technology.protocol())
                };
                let capable = parts.typed::<Switch>(&fabric.switch).is_some_and(|switch| {
                    switch.ultra_ethernet || technology != crate::Technology::UltraEthernet
                });
                if suits(&fabric.switch) && capable {
                    return Some(fabric.clone());
                }
                suggest::fabric_switch(
                    &Fabric {
                        uplink_speed: None,
                        ..fabric.clone()
                    },
                    technology,
                    inventory,
                    parts,
                )
                .filter(|other| suits(&other.switch))
            });
            self.set_fabric(swapped.ok_or_else(|| Message::new("no-switch-for-technology"))?)?;
        }
        Ok(())
    }

    /// After a group's ports have changed, its fabrics change their switches if those no longer mate with them.
    pub(super) fn follow_ports(&mut self, id: GroupId) -> Result<(), Refusal> {
        let fabrics: Vec<Fabric> = self
            .design()
            .fabrics
            .iter()
            .filter(|fabric| fabric.members.contains(&id))
            .cloned()
            .collect();
        for fabric in fabrics {
            let technology = self.design().networks.get(fabric.network).technology;
            let better = self.choosing(|inventory, parts| {
                let problem = lower(&fabric, inventory, parts).err()?;
                matches!(problem.key, "protocol-mismatch" | "no-cable")
                    .then(|| suggest::fabric_switch(&fabric, technology, inventory, parts))?
            });
            better.map_or(Ok(()), |fabric| self.set_fabric(fabric))?;
        }
        Ok(())
    }

    pub(super) fn detach(&mut self, id: FabricId) -> Result<(), Refusal> {
        let fabric = self.design().fabric(id).ok_or_else(gone)?;
        let lowered = self.choosing(|inventory, parts| lower(fabric, inventory, parts))?;
        let design = self.design_mut()?;
        design.last_id = design.last_id.max(id.last_owned());
        design.fabrics.retain(|fabric| fabric.id != id);
        design.groups.extend(lowered.groups);
        design.bundles.extend(lowered.bundles);
        Ok(())
    }
}

impl crate::Design {
    /// Takes servers off a network, with the switches among `switches` that then serve nothing.
    fn unwire(&mut self, servers: &[GroupId], network: Network, switches: &[GroupId]) {
        for fabric in self
            .fabrics
            .iter_mut()
            .filter(|fabric| fabric.network == network)
        {
            fabric.members.retain(|member| !servers.contains(member));
        }
        for bundle in self
            .bundles
            .iter_mut()
            .filter(|bundle| bundle.network == network)
        {
            bundle.from.retain(|member| !servers.contains(member));
        }
        // What the remaining servers reach stays, however its switches are joined among themselves.
        let mut idle = switches.to_vec();
        let in_use = |idle: &[GroupId], id: GroupId| {
            let live = |end: GroupId| !idle.contains(&end);
            let wired = self
                .bundles
                .iter()
                .filter(|bundle| bundle.ends().any(|end| end == id));
            wired
                .filter(|bundle| !bundle.from.is_empty())
                .any(|bundle| bundle.network != network || bundle.from.iter().copied().any(live))
        };
        while let Some(&kept) = idle.iter().find(|id| in_use(&idle, **id)) {
            idle.retain(|id| *id != kept);
        }
        // Removing nothing still drops what has been emptied.
        self.remove(&idle.into_iter().map(Subject::Group).collect::<Vec<_>>());
    }
}

fn is_wired(report: &Report, group: GroupId, network: Network) -> bool {
    report
        .links
        .iter()
        .any(|link| link.bundle.network == network && link.bundle.ends().any(|end| end == group))
}

fn has_adapters(device: &Device<'_>, network: Network) -> bool {
    matches!(device, Device::Server(server) if server.nics_on(network).is_some())
}
