//! Lays out the storage, in-band and out-of-band networks, and puts servers on them.

use super::adapters::{CLUSTER_SPEED, OFFICE_SPEED, Plug, storage_ports};
use crate::explain::Refusal;
use crate::project::{
    Completion, Duty, Fabric, FabricId, FabricLayout, FabricShape, GroupId, NetworkRole, Piece,
    Project, Scale, Subject, Technology,
};
use crate::sizing::network::{lower, mate};
use crate::sizing::{Device, Equipment, GroupRole, Inventory, suggest};
use rackwright_catalog::units::Ratio;
use rackwright_catalog::{Catalog, Network, Protocol, Switch};
use rust_decimal::Decimal;
use std::cmp::Reverse;

/// These follow NVIDIA's DGX SuperPOD: 4:3 for storage, four uplinks on a 64-port leaf, and four border links.
const STORAGE_RATIO: Ratio = Ratio(4.0 / 3.0);
const IN_BAND_RATIO: Ratio = Ratio(15.0);
const BORDER_LINKS: u32 = 4;
/// Of an in-band network that carries the storage traffic too.
const CONVERGED_RATIO: Ratio = Ratio(3.0);

impl Project {
    pub(super) fn at_largest(&self) -> Inventory<'_> {
        Inventory::new(self, self.design(), self.later_phases.len())
    }

    fn servers_that(&self, keep: impl Fn(&Equipment<'_>, GroupRole) -> bool) -> Vec<GroupId> {
        let inventory = self.at_largest();
        let kept = (inventory.servers()).filter(|(own, _)| keep(own, GroupRole::of(own, self)));
        kept.map(|(own, _)| own.id()).collect()
    }

    fn add_fabric(
        &mut self,
        network: Network,
        change: impl FnOnce(&mut Fabric),
    ) -> Result<FabricId, Refusal> {
        let design = self.design_mut()?;
        let id = FabricId(design.take_ids(FabricId::OWNED));
        change(design.fabrics.push_mut(Fabric::new(
            id,
            network,
            Vec::new(),
            suggest::any_switch(network),
        )));
        Ok(id)
    }

    pub(super) fn add_networks(
        &mut self,
        plan: &mut Completion,
        parts: &Catalog,
    ) -> Result<(), Refusal> {
        let (design, is_cluster) = (self.design(), plan.scale == Scale::Cluster);
        let has = |role| {
            design.fabric_for(role).is_some() || design.bundles.iter().any(|own| own.role() == role)
        };
        let adds_inner = plan.wants(Piece::InBand) && !has(NetworkRole::InBand);
        let adds_outer = plan.wants(Piece::OutOfBand) && !has(NetworkRole::OutOfBand);
        let (mut has_storage, plain) = (
            has(NetworkRole::Storage),
            design.fabric_for(NetworkRole::Management),
        );
        let replaced = plain
            .filter(|_| adds_outer)
            .map(|fabric| Subject::Fabric(fabric.id));
        self.design_mut()?.remove(replaced.as_slice());
        if is_cluster
            && !has_storage
            && plan.wants(Piece::Storage)
            && self.can_spare_storage_ports(plan, parts)
        {
            let compute = self.design().fabric_for(NetworkRole::Compute).cloned();
            plan.storage_fabric = Some(self.add_fabric(Network::Storage, |fabric| {
                fabric.oversubscription = STORAGE_RATIO;
                fabric.sized_for = compute.as_ref().map_or(0, |compute| compute.sized_for);
                if let Some(compute) = compute {
                    (fabric.switch, fabric.spine) = (compute.switch, compute.spine);
                    fabric.manager_ports = compute.manager_ports;
                }
            })?);
            let design = self.design_mut()?;
            design.completion = Some(plan.clone());
            let networks = &mut design.networks;
            networks.storage.technology = match networks.compute.technology {
                Technology::InfiniBand => Technology::InfiniBand,
                _ => Technology::Roce,
            };
            networks.storage.host_subnet_manager = networks.compute.host_subnet_manager;
            has_storage = true;
        }
        if adds_inner {
            let is_redundant = is_cluster || plan.scale == Scale::Room && self.needs.production;
            self.add_fabric(Network::Management, |fabric| {
                fabric.layout = FabricLayout::InBand;
                fabric.oversubscription = if has_storage {
                    IN_BAND_RATIO
                } else {
                    CONVERGED_RATIO
                };
                (fabric.shape, fabric.manager_ports) = match (is_cluster, is_redundant) {
                    (true, _) => (FabricShape::Automatic, BORDER_LINKS),
                    (false, true) => (FabricShape::Automatic, 2),
                    (false, false) => (FabricShape::OneSwitch, 1),
                };
            })?;
        }
        if adds_outer {
            self.add_fabric(Network::Management, |fabric| {
                fabric.layout = FabricLayout::OutOfBand
            })?;
        }
        self.join_networks(&self.servers_that(|_, _| true), plan, parts)
    }

    /// Whether every working server has ports for storage besides the two of the in-band network.
    fn can_spare_storage_ports(&self, plan: &Completion, parts: &Catalog) -> bool {
        let inventory = self.at_largest();
        let mut workers = (inventory.servers()).filter(|(own, _)| GroupRole::of(own, self).works());
        workers.all(|(_, server)| match storage_ports(server) {
            0 => false,
            1..4 => {
                !plan.wants(Piece::InBand)
                    || server.nics_on(Network::Management).is_some()
                    || self.with_adapter(server, Plug::Cluster, parts).is_some()
            }
            _ => true,
        })
    }

    /// Puts these servers on the networks that serve their kind, and changes a switch that no longer suits.
    pub(super) fn join_networks(
        &mut self,
        groups: &[GroupId],
        plan: &Completion,
        parts: &Catalog,
    ) -> Result<(), Refusal> {
        let ids = |project: &Self, keep: &dyn Fn(&Equipment<'_>, GroupRole) -> bool| {
            project.servers_that(|own, role| groups.contains(&own.id()) && keep(own, role))
        };
        let stored = ids(self, &|own, role| {
            let is_client =
                role.works() || role == GroupRole::Storage && own.group.duty != Some(Duty::Home);
            is_client && own.device.has_ports_on(Network::Storage)
        });
        self.join(NetworkRole::Storage, &stored)?;
        let design = self.design();
        let hosts = ids(self, &|own, role| match role {
            GroupRole::FabricManager => false,
            GroupRole::Storage => !design.wires(own.id(), NetworkRole::Storage),
            _ => true,
        });
        if design.fabric_for(NetworkRole::InBand).is_some() {
            let (mut able, plug) = (Vec::new(), self.plug(plan.scale));
            for id in hosts {
                if self.give_in_band_ports(id, plug, parts)? {
                    able.push(id);
                }
            }
            self.join(NetworkRole::InBand, &able)?;
        }
        let managed = ids(self, &|own, _| {
            own.server().is_some_and(|server| server.chassis.bmc)
        });
        self.join(NetworkRole::OutOfBand, &managed)?;
        self.design_mut()?.remove(&[]);
        self.settle_parts();

        let fabrics = [NetworkRole::Storage, NetworkRole::InBand]
            .map(|role| self.design().fabric_for(role).cloned());
        for fabric in fabrics.into_iter().flatten() {
            let technology = self.design().networks.get(fabric.network).technology;

            let better = self.choosing(|inventory, parts| {
                let is_placeholder = fabric.switch == suggest::any_switch(Network::Management);
                match (fabric.role(), lower(&fabric, inventory, parts)) {
                    (NetworkRole::InBand, Ok(_)) if !is_placeholder => None,
                    (NetworkRole::InBand, _) => {
                        in_band_switch(&fabric, plan.scale, inventory, parts)
                    }
                    (_, Ok(_)) => None,
                    (_, Err(_)) => suggest::fabric_switch(&fabric, technology, inventory, parts),
                }
            });
            self.set_fabric(better.unwrap_or(fabric))?;
        }
        Ok(())
    }

    fn join(&mut self, role: NetworkRole, groups: &[GroupId]) -> Result<(), Refusal> {
        let design = self.design_mut()?;
        let new: Vec<GroupId> = groups
            .iter()
            .copied()
            .filter(|id| !design.wires(*id, role))
            .collect();
        if let Some(fabric) = design
            .fabrics
            .iter_mut()
            .find(|fabric| fabric.role() == role)
        {
            fabric.members.extend(new);
        }
        Ok(())
    }
}

/// The cheapest that gives the working servers the usual speed. A cluster keeps to its compute switches' maker, and
/// to ports of that speed, so that each host has a cable of its own.
fn in_band_switch(
    fabric: &Fabric,
    scale: Scale,
    inventory: &Inventory<'_>,
    parts: &Catalog,
) -> Option<Fabric> {
    let (project, is_cluster) = (inventory.project, scale == Scale::Cluster);
    let members: Vec<_> = fabric
        .members
        .iter()
        .filter_map(|id| inventory.get(*id))
        .collect();
    let worker = members
        .iter()
        .find(|own| GroupRole::of(own, project).works())
        .or(members.first())?;
    let wanted = match worker.server()?.nics_for(NetworkRole::InBand) {
        _ if !is_cluster => OFFICE_SPEED,
        Some((nic, _)) if fabric.oversubscription < IN_BAND_RATIO => nic.ethernet_speed,
        _ => CLUSTER_SPEED,
    };
    let compute = inventory.design.fabric_for(NetworkRole::Compute);
    let maker = compute.and_then(|fabric| Some(&parts.get(&fabric.switch)?.vendor));
    let able = parts.all::<Switch>().filter(|switch| {
        switch.protocol == Protocol::Ethernet && switch.ports.speed >= OFFICE_SPEED
    });
    let mut ranked: Vec<_> = able
        .map(|switch| {
            let unlike = [
                switch.ports.speed != wanted,
                Some(&switch.part.vendor) != maker,
            ]
            .map(|unlike| unlike && is_cluster);
            let is_unknown = switch.power.is_none() || !project.pricing.has_price(switch.part);
            (
                (
                    switch.ports.speed < wanted,
                    is_unknown,
                    unlike,
                    project.pricing.rank(switch.part),
                ),
                switch,
            )
        })
        .collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    // Lowering is the slow part, so only the first few that can be built are compared.
    let built = ranked
        .into_iter()
        .filter_map(|((slow, unknown, unlike, price), switch)| {
            let candidate = Fabric {
                switch: switch.part.id.clone(),
                spine: suggest::spine_for(switch, parts),
                ..fabric.clone()
            };
            let lowered = lower(&candidate, inventory, parts).ok()?;
            let fit = mate(
                [&worker.device, &Device::Switch(switch)],
                NetworkRole::InBand,
                Protocol::Ethernet,
                None,
                parts,
            )
            .ok()?
            .fit;
            let count: u32 = lowered.groups.iter().map(|group| group.count).sum();
            let speed = Reverse(fit.speed.min(wanted).0 as u64);
            Some((
                (
                    speed,
                    fit.bank[1],
                    slow,
                    unknown,
                    unlike,
                    price * Decimal::from(count),
                ),
                candidate,
            ))
        });
    built
        .take(3)
        .min_by_key(|(rank, _)| *rank)
        .map(|(_, fabric)| fabric)
}
