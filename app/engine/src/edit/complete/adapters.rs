//! Gives servers the ports that the in-band network needs.

use crate::explain::Refusal;
use crate::project::{GroupId, NetworkRole, Project, Scale};
use crate::sizing::{Device, Server};
use rackwright_catalog::units::Gbps;
use rackwright_catalog::{Build, Cage, Catalog, Network, Nic, Nics, Protocol, Typed};

pub(super) const OFFICE_SPEED: Gbps = Gbps(10.0);
pub(super) const CLUSTER_SPEED: Gbps = Gbps(100.0);

/// How the hosts plug into the in-band network.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Plug {
    TwistedPair,
    Room,
    Cluster,
}

impl Project {
    /// An office is wired with twisted pair, unless a server there already has another kind of port.
    pub(super) fn plug(&self, scale: Scale) -> Plug {
        let inventory = self.at_largest();
        let mut ports = (inventory.servers())
            .filter(|(own, _)| own.group.duty.is_none())
            .filter_map(|(_, server)| server.nics_for(NetworkRole::InBand));
        match scale {
            Scale::Cluster => Plug::Cluster,
            Scale::Office if ports.all(|(nic, _)| nic.cage == Cage::Rj45) => Plug::TwistedPair,
            Scale::Office | Scale::Room => Plug::Room,
        }
    }

    fn adapter<'a>(&self, plug: Plug, parts: &'a Catalog) -> Option<Typed<'a, Nic>> {
        let speed = if plug == Plug::Cluster {
            CLUSTER_SPEED
        } else {
            OFFICE_SPEED
        };
        let able = parts.all::<Nic>().filter(|nic| {
            nic.protocols.contains(&Protocol::Ethernet)
                && nic.ethernet_speed >= speed
                && nic.ports >= 2
                && (nic.cage == Cage::Rj45) == (plug == Plug::TwistedPair)
        });
        able.min_by_key(|nic| self.pricing.rank(nic.part))
    }

    /// Its build with the cheapest adapter that will do for the in-band network, if a slot is free.
    pub(super) fn with_adapter(
        &self,
        server: &Server<'_>,
        plug: Plug,
        parts: &Catalog,
    ) -> Option<Build> {
        let nic = self.adapter(plug, parts)?;
        let mut build = server.build.clone();
        build.nics.push(Nics {
            part: nic.part.id.clone(),
            count: server.nodes(),
            network: Network::Management,
            socket: None,
        });
        let after = Server::new(server.chassis, &build, parts);
        let has_lanes = |server: &Server<'_>| {
            let pcie = server.pcie();
            pcie.lanes
                .is_none_or(|lanes| pcie.lanes_used.value() <= lanes.value())
        };
        let width = |server: &Server<'_>| server.pcie().gpu_link.map(|link| link.lanes);
        let fits = after.overfull(nic.part).is_none()
            && has_lanes(&after)
            && width(&after) == width(server);
        // A maker's system is ordered as it is, unless that leaves it without any adapter.
        (fits && (!server.chassis.factory_built || server.nics.is_empty())).then_some(build)
    }

    /// Its build with a twisted-pair adapter in place of the usual one, if nothing is plugged into that.
    fn with_idle_adapter_changed(
        &self,
        id: GroupId,
        server: &Server<'_>,
        parts: &Catalog,
    ) -> Option<Build> {
        let ([idle], design) = (server.build.nics.as_slice(), self.design()) else {
            return None;
        };
        let is_idle = [idle.network.into(), NetworkRole::InBand]
            .iter()
            .all(|role| !design.wires(id, *role));
        let is_usual = server.build.nics == server.chassis.standard.nics
            && design.owned_count(Some(id), &server.chassis.part.id) == 0;
        let bare = Build {
            nics: Vec::new(),
            ..server.build.clone()
        };
        self.with_adapter(
            &Server::new(server.chassis, &bare, parts),
            Plug::TwistedPair,
            parts,
        )
        .filter(|_| {
            is_idle && is_usual && (!server.chassis.factory_built || server.chassis.is_appliance())
        })
    }

    /// Readies a server for an office switch. Without a free slot it is left with the port on its board.
    pub(in crate::edit) fn give_twisted_pair(
        &mut self,
        id: GroupId,
        parts: &Catalog,
    ) -> Result<(), Refusal> {
        let device = self
            .design()
            .group(id)
            .and_then(|own| Device::of(own, parts));
        if let Some(Device::Server(server)) = device
            && server.nics_on(Network::Management).is_none()
            && let Some(build) = (self.with_idle_adapter_changed(id, &server, parts))
                .or_else(|| self.with_adapter(&server, Plug::TwistedPair, parts))
        {
            self.group_mut(id)?.build = build;
        }
        Ok(())
    }

    /// Uses the ports that a server has, or else an idle adapter, or else fits one. False if it has none.
    pub(super) fn give_in_band_ports(
        &mut self,
        id: GroupId,
        plug: Plug,
        parts: &Catalog,
    ) -> Result<bool, Refusal> {
        let design = self.design();
        let Some(Device::Server(server)) =
            design.group(id).and_then(|group| Device::of(group, parts))
        else {
            return Ok(false);
        };
        let speaks = |network| {
            server
                .nics_on(network)
                .is_some_and(|(nic, _)| nic.protocols.contains(&Protocol::Ethernet))
        };
        let is_stored = design.wires(id, NetworkRole::Storage);
        let spare = if speaks(Network::Storage) {
            storage_ports(&server) / if is_stored { 2 } else { 1 }
        } else {
            0
        };
        let is_added = design.group(id).is_some_and(|group| group.duty.is_some());
        let is_odd = (server.nics_for(NetworkRole::InBand))
            .is_some_and(|(nic, _)| (nic.cage == Cage::Rj45) != (plug == Plug::TwistedPair));
        if let Some(nic) = self.adapter(plug, parts).filter(|_| is_added && is_odd) {
            let sets = self.group_mut(id)?.build.nics.iter_mut();
            sets.for_each(|set| set.part.clone_from(&nic.part.id));
            return Ok(true);
        } else if server.nics_on(Network::Management).is_some() {
            return Ok(speaks(Network::Management));
        } else if spare >= 2 || spare == 1 && !is_stored {
            return Ok(true);
        }
        let idle = (plug != Plug::TwistedPair
            && speaks(Network::Compute)
            && !design.wires(id, NetworkRole::Compute))
        .then(|| {
            let mut build = server.build.clone();
            let own = build
                .nics
                .iter_mut()
                .filter(|set| set.network == Network::Compute);
            own.for_each(|set| set.network = Network::Management);
            build
        });
        // A server with many GPUs is likely to want its compute adapters later.
        let build = (idle.clone().filter(|_| server.gpu_count() <= 4))
            .or_else(|| self.with_adapter(&server, plug, parts))
            .or_else(|| self.with_adapter(&server, plug.min(Plug::Room), parts))
            .or(idle)
            .or_else(|| {
                self.with_idle_adapter_changed(id, &server, parts)
                    .filter(|_| plug == Plug::TwistedPair)
            });
        let Some(mut build) = build else {
            // The port on its board takes twisted pair.
            return Ok(spare > 0 || plug == Plug::TwistedPair);
        };
        build.nics.sort_by_key(|set| set.network);
        self.group_mut(id)?.build = build;
        Ok(true)
    }
}

/// Of one node.
pub(super) fn storage_ports(server: &Server<'_>) -> u16 {
    (server.nics_on(Network::Storage)).map_or(0, |(nic, set)| {
        (set.count / server.nodes()).saturating_mul(nic.ports.into())
    })
}
