//! Building, changing and detaching fabrics.

use super::gone;
use super::wiring::is_wired;
use crate::explain::{Fact, Message, Refusal};
use crate::project::{
    Bundle, Design, Edit, Fabric, FabricId, Group, GroupId, NetworkSettings, Project, Subject,
    Technology,
};
use crate::sizing::network::{lower, mate};
use crate::sizing::{Device, Fabrics, Inventory, suggest};
use rackwright_catalog::units::Gbps;
use rackwright_catalog::{Catalog, Chassis, Network, Nic, PartId, Role, Switch};

impl Project {
    pub(super) fn join_fabric(&mut self, id: FabricId, group: GroupId) -> Result<(), Refusal> {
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
    pub(super) fn choosing<T>(&self, choose: impl FnOnce(&Inventory<'_>, &Catalog) -> T) -> T {
        let everything = Self {
            parts: self.available_parts(),
            ..self.clone()
        };
        choose(
            &Inventory::new(&everything, everything.design(), self.later_phases.len()),
            &everything.parts,
        )
    }

    /// Builds a compute fabric, after giving a network card to each of these working servers that has none:
    /// the card of the others if they have one, and otherwise the cheapest that is fit for a cluster.
    pub fn fabric_with_adapters(&self, members: Vec<GroupId>) -> Edit {
        const CLUSTER_SPEED: Gbps = Gbps(100.0);
        let (network, parts) = (Network::Compute, self.available_parts());
        let groups = || (members.iter()).filter_map(|id| self.design().group(*id));
        let usual = groups().find_map(|group| Some(&group.build.nics_on(network)?.part));
        let is_bare = |group: &&Group| {
            let works = (parts.typed::<Chassis>(&group.part))
                .is_some_and(|chassis| matches!(chassis.role, Role::Gpu | Role::Workstation));
            works && Device::of(group, &parts).is_some_and(|device| !device.has_ports_on(network))
        };
        let fit = |group: &Group| {
            let nic = parts.all::<Nic>().min_by_key(|nic| {
                let fit = nic.rdma && nic.speed >= CLUSTER_SPEED;
                (
                    Some(&nic.part.id) != usual,
                    !fit,
                    self.pricing.rank(nic.part),
                )
            })?;
            let edit = Edit::Fit {
                group: group.id,
                part: nic.part.id.clone(),
                network: Some(network),
            };
            (group.build.nics.is_empty() && self.edited(&edit).is_ok()).then_some(edit)
        };
        let mut edits: Vec<Edit> = groups().filter(is_bare).filter_map(fit).collect();
        edits.push(Edit::BuildFabric {
            members,
            network,
            switch: None,
        });
        Edit::Several(edits)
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
                    Message::new("not-a-switch").with("part", Fact::Text(id.to_string()))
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
            .filter(|fabric| fabric.role() == network.into())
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
                    switch.ultra_ethernet || technology != Technology::UltraEthernet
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
            .filter(|fabric| fabric.members.contains(&id) && !fabric.role().is_banded())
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
        let lowered = self
            .choosing(|inventory, _| Fabrics::lower(inventory).take(id))
            .ok_or_else(gone)??;
        let design = self.design_mut()?;
        design.last_id = design.last_id.max(id.last_owned());
        design.fabrics.retain(|fabric| fabric.id != id);
        design.groups.extend(lowered.groups);
        design.bundles.extend(lowered.bundles);
        Ok(())
    }
}

impl Design {
    /// Takes servers off a network, with the switches among `switches` that then serve nothing.
    fn unwire(&mut self, servers: &[GroupId], network: Network, switches: &[GroupId]) {
        for fabric in self
            .fabrics
            .iter_mut()
            .filter(|fabric| fabric.role().reported() == network.into())
        {
            fabric.members.retain(|member| !servers.contains(member));
        }
        for bundle in self
            .bundles
            .iter_mut()
            .filter(|bundle| bundle.role().reported() == network.into())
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
