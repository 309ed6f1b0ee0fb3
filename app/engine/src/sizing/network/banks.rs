//! The ports that a device has on each network.

use crate::project::NetworkRole;
use crate::sizing::Device;
use rackwright_catalog::units::Gbps;
use rackwright_catalog::{Cage, Network, Part, PortBank, Protocol};

/// For each protocol.
pub(super) type Ports = [Vec<PortBank>; 2];

impl Device<'_> {
    pub(super) fn ports(&self, role: NetworkRole) -> Ports {
        [Protocol::InfiniBand, Protocol::Ethernet].map(|own| self.banks(role, own))
    }

    /// The ports of one node on a network, when it speaks `protocol`.
    pub fn banks(&self, role: impl Into<NetworkRole>, protocol: Protocol) -> Vec<PortBank> {
        let role = role.into();
        let network = role.network();
        let server = match self {
            Self::Switch(switch) if switch.protocol == protocol => {
                return [&switch.ports]
                    .into_iter()
                    .chain(&switch.uplinks)
                    .cloned()
                    .collect();
            }
            Self::Switch(_) => return Vec::new(),
            Self::Server(server) => server,
        };
        let bank = |cage, cages: u16, ports: u16, speed| PortBank {
            cage,
            cages,
            ports,
            speed,
            breakouts: Vec::new(),
        };
        let ethernet = protocol == Protocol::Ethernet;
        let own = server
            .gpus
            .and_then(|(gpu, count)| Some((gpu.spec.own_ports.as_ref()?, count)));
        let found = match (server.nics_for(role), own) {
            (_, Some((own, gpus))) if network == Network::Compute => ethernet.then(|| {
                let gpus = gpus / server.nodes();
                bank(
                    own.cage,
                    own.cages.saturating_mul(gpus),
                    own.ports.saturating_mul(gpus),
                    own.speed,
                )
            }),
            (Some((nic, set)), _) => nic.protocols.contains(&protocol).then(|| {
                let all = (set.count / server.nodes()).saturating_mul(nic.ports.into());
                let cages = match role {
                    NetworkRole::Storage if server.divides_ports => all.div_ceil(2),
                    NetworkRole::InBand if server.divides_ports => all / 2,
                    _ => all,
                };
                let speed = if ethernet {
                    nic.ethernet_speed
                } else {
                    nic.speed
                };
                let split = ((nic.speed / speed) as u16).clamp(1, 8);
                let twin = server.chassis.twin_port_cages
                    && network == Network::Compute
                    && nic.cage == Cage::OsfpFlat
                    && nic.speed == Gbps(400.0)
                    && cages.is_multiple_of(2);
                bank(
                    nic.cage,
                    if twin { cages / 2 } else { cages },
                    cages.saturating_mul(split),
                    speed,
                )
            }),
            (None, _) if role == NetworkRole::OutOfBand => {
                let ports = server.controllers();
                ethernet.then(|| bank(Cage::Rj45, ports, ports, Gbps(1.0)))
            }
            // Every server has a gigabit port, on its management controller or its board.
            (None, _) => (network == Network::Management && ethernet)
                .then(|| bank(Cage::Rj45, 1, 1, Gbps(1.0))),
        };
        found.into_iter().filter(|bank| bank.cages > 0).collect()
    }

    /// Its ports as a member of a network, which for a switch on the out-of-band one is its management port.
    pub(super) fn member_banks(&self, role: NetworkRole, protocol: Protocol) -> Vec<PortBank> {
        match (self, role, protocol) {
            (Self::Switch(_), NetworkRole::OutOfBand, Protocol::InfiniBand) => Vec::new(),
            (Self::Switch(_), NetworkRole::OutOfBand, Protocol::Ethernet) => vec![PortBank {
                cage: Cage::Rj45,
                cages: 1,
                ports: 1,
                speed: Gbps(1.0),
                breakouts: Vec::new(),
            }],
            _ => self.banks(role, protocol),
        }
    }

    pub(crate) fn has_ports_on(&self, network: impl Into<NetworkRole> + Copy) -> bool {
        let protocols = [Protocol::InfiniBand, Protocol::Ethernet];
        protocols
            .into_iter()
            .any(|protocol| !self.banks(network, protocol).is_empty())
    }

    /// The part that a mismatch is blamed on.
    pub(super) fn port_part(&self, network: NetworkRole) -> &Part {
        match self {
            Self::Server(server) => server
                .nics_for(network)
                .map_or(self.part(), |(nic, _)| nic.part),
            Self::Switch(switch) => switch.part,
        }
    }
}
