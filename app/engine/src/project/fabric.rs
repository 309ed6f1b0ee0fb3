//! What the consultant wants of a network. Evaluation works out the switches and links.

use super::GroupId;
use rackwright_catalog::units::{Gbps, Ratio};
use rackwright_catalog::{Network, PartId, Protocol};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct FabricId(pub u32);

impl FabricId {
    /// A fabric owns the ids that follow its own, so its switches keep their places as it changes.
    pub(crate) const OWNED: u32 = 1_000;
    pub(crate) const PER_PLANE: u32 = 100;

    pub(crate) fn last_owned(self) -> u32 {
        self.0.saturating_add(Self::OWNED - 1)
    }

    pub(crate) fn owns(self, id: u32) -> bool {
        (self.0..=self.last_owned()).contains(&id)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fabric {
    pub id: FabricId,
    pub network: Network,
    pub members: Vec<GroupId>,
    pub switch: PartId,
    /// The model for spines and cores, where it differs from the leaves'.
    #[serde(default)]
    pub spine: Option<PartId>,
    pub shape: FabricShape,
    pub layout: FabricLayout,
    /// Of the leaves' uplinks.
    pub oversubscription: Ratio,
    /// Of the spines' uplinks, where there is a third tier.
    pub core_oversubscription: Ratio,
    /// Separate copies of the fabric, between which each server divides its ports.
    pub planes: u8,
    /// Whether rails share a leaf while there are too few servers to fill one each.
    pub share_leaves: bool,
    /// Whether servers take the ports that a leaf's uplinks do not need. Otherwise they take half, as in
    /// vendors' designs, and uplinks can be added later.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fill_leaves: bool,
    /// `None` takes the switch's full speed, unless that would cost a tier.
    #[serde(default)]
    pub uplink_speed: Option<Gbps>,
    #[serde(default)]
    pub manager_ports: u32,
    /// Top of rack only. `None` fills each leaf.
    #[serde(default)]
    pub servers_per_leaf: Option<u32>,
    /// Three tiers only. `None` makes pods as large as the spines allow.
    #[serde(default)]
    pub servers_per_pod: Option<u32>,
    /// The phase whose top tier is bought from the start, so that growing until then moves no cable.
    #[serde(default)]
    pub sized_for: usize,
}

impl Fabric {
    pub(crate) fn new(
        id: FabricId,
        network: Network,
        members: Vec<GroupId>,
        switch: PartId,
    ) -> Self {
        Self {
            id,
            network,
            members,
            switch,
            spine: None,
            shape: FabricShape::Automatic,
            layout: match network {
                Network::Management => FabricLayout::TopOfRack,
                _ => FabricLayout::Rails,
            },
            oversubscription: Ratio(1.0),
            core_oversubscription: Ratio(1.0),
            planes: 1,
            share_leaves: true,
            fill_leaves: false,
            uplink_speed: None,
            manager_ports: 0,
            servers_per_leaf: None,
            servers_per_pod: None,
            sized_for: 0,
        }
    }

    #[doc(hidden)]
    pub fn role(&self) -> NetworkRole {
        match (self.network, self.layout) {
            (Network::Management, FabricLayout::InBand) => NetworkRole::InBand,
            (Network::Management, FabricLayout::OutOfBand) => NetworkRole::OutOfBand,
            (network, _) => network.into(),
        }
    }

    /// The plane of one of its groups, where it has several.
    pub(crate) fn plane_of(&self, group: GroupId) -> Option<u32> {
        (self.planes > 1).then(|| group.0.saturating_sub(self.id.0) / FabricId::PER_PLANE)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum FabricShape {
    /// The smallest that joins every port.
    Automatic,
    BackToBack,
    OneSwitch,
    Pair,
    TwoTiers,
    ThreeTiers,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum FabricLayout {
    Rails,
    TopOfRack,
    /// Of a management network: each host has a link to both leaves of a pair. Its `manager_ports` are the border
    /// to the client's network.
    #[doc(hidden)]
    InBand,
    /// Of a management network: a gigabit port for each management controller, switch and PDU.
    #[doc(hidden)]
    OutOfBand,
}

/// The full type of `Network`. A complete design has two management networks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum NetworkRole {
    Compute,
    Storage,
    /// For logins, deployment and home directories.
    InBand,
    /// One network for all of management, on a server's management adapters or else its gigabit port.
    Management,
    OutOfBand,
}

impl NetworkRole {
    /// One for each network that a report can have. An out-of-band network takes the place of a plain one.
    pub const REPORTED: [Self; 4] = [Self::Compute, Self::Storage, Self::InBand, Self::Management];

    pub fn network(self) -> Network {
        match self {
            Self::Compute => Network::Compute,
            Self::Storage => Network::Storage,
            Self::InBand | Self::Management | Self::OutOfBand => Network::Management,
        }
    }

    /// Its place among [`Self::REPORTED`].
    pub fn reported(self) -> Self {
        match self {
            Self::OutOfBand => Self::Management,
            other => other,
        }
    }

    /// Whether it is one of the two halves of management, which only completing a design lays out.
    pub fn is_banded(self) -> bool {
        matches!(self, Self::InBand | Self::OutOfBand)
    }
}

impl From<Network> for NetworkRole {
    fn from(network: Network) -> Self {
        match network {
            Network::Compute => Self::Compute,
            Network::Storage => Self::Storage,
            Network::Management => Self::Management,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Technology {
    InfiniBand,
    Roce,
    UltraEthernet,
    /// TCP, without RDMA.
    Ethernet,
}

impl Technology {
    pub const ALL: [Self; 4] = [
        Self::InfiniBand,
        Self::Roce,
        Self::UltraEthernet,
        Self::Ethernet,
    ];

    pub fn protocol(self) -> Protocol {
        match self {
            Self::InfiniBand => Protocol::InfiniBand,
            _ => Protocol::Ethernet,
        }
    }

    /// What this choice comes to on equipment that speaks `protocol`.
    pub(crate) fn on(self, protocol: Protocol) -> Self {
        match (protocol, self) {
            (Protocol::InfiniBand, _) => Self::InfiniBand,
            (Protocol::Ethernet, Self::InfiniBand) => Self::Roce,
            (Protocol::Ethernet, chosen) => chosen,
        }
    }
}

/// Choices that hold for a whole network, generated or wired by hand.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NetworkSettings {
    /// The switches decide between InfiniBand and Ethernet; this says how Ethernet is run.
    pub technology: Technology,
    /// Whether links that copper could reach get optics all the same.
    pub optics_only: bool,
    /// Whether a server runs the InfiniBand subnet manager.
    pub host_subnet_manager: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Networks {
    pub compute: NetworkSettings,
    pub storage: NetworkSettings,
    pub management: NetworkSettings,
}

impl Default for Networks {
    fn default() -> Self {
        let with = |technology| NetworkSettings {
            technology,
            optics_only: false,
            host_subnet_manager: false,
        };
        Self {
            compute: with(Technology::InfiniBand),
            storage: with(Technology::Roce),
            management: with(Technology::Ethernet),
        }
    }
}

impl Networks {
    pub fn get(&self, network: Network) -> NetworkSettings {
        match network {
            Network::Compute => self.compute,
            Network::Storage => self.storage,
            Network::Management => self.management,
        }
    }

    pub(crate) fn get_mut(&mut self, network: Network) -> &mut NetworkSettings {
        match network {
            Network::Compute => &mut self.compute,
            Network::Storage => &mut self.storage,
            Network::Management => &mut self.management,
        }
    }
}
