//! Adapters, switches and what joins them. A cage is a socket; a port is one logical link in it.

use crate::units::{Gbps, Kilograms, Metres, Seconds, Watts};
use serde::{Deserialize, Serialize};

/// The three networks, which are wired and analysed apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Network {
    Compute,
    Storage,
    Management,
}

impl Network {
    pub const ALL: [Self; 3] = [Self::Compute, Self::Storage, Self::Management];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Protocol {
    InfiniBand,
    Ethernet,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cage {
    Rj45,
    Sfp28,
    Qsfp28,
    Qsfp56,
    Qsfp112,
    QsfpDd,
    Qsfp112Dd,
    /// On adapters, which bring their own heatsink.
    OsfpFlat,
    /// On switches.
    OsfpFinned,
}

impl Cage {
    /// Whether a module made for `plug` works in this cage. Only the QSFP family steps down.
    pub fn accepts(self, plug: Self) -> bool {
        use Cage::{Qsfp28, Qsfp56, Qsfp112, Qsfp112Dd, QsfpDd};
        self == plug
            || matches!(
                (self, plug),
                (Qsfp56, Qsfp28)
                    | (Qsfp112 | QsfpDd, Qsfp28 | Qsfp56)
                    | (Qsfp112Dd, Qsfp28 | Qsfp56 | Qsfp112 | QsfpDd)
            )
    }
}

/// Like cages on one device.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PortBank {
    pub cage: Cage,
    pub cages: u16,
    /// Logical ports at the native speed.
    pub ports: u16,
    pub speed: Gbps,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub breakouts: Vec<Breakout>,
}

/// More ports at a lower speed, over a whole bank.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Breakout {
    pub ports: u16,
    pub speed: Gbps,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Nic {
    pub protocols: Vec<Protocol>,
    pub cage: Cage,
    pub ports: u8,
    pub speed: Gbps,
    /// Below `speed` when each port splits on Ethernet.
    pub ethernet_speed: Gbps,
    pub pcie_generation: u8,
    pub lanes: u8,
    /// What the card moves over all its ports together.
    pub throughput: Gbps,
    /// Without optics.
    pub power: Watts,
    pub rdma: bool,
    pub gpu_direct: bool,
    pub ultra_ethernet: bool,
    /// Whether it has a management controller of its own, with a gigabit port.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bmc: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Switch {
    pub protocol: Protocol,
    pub asic: String,
    pub ports: PortBank,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub uplinks: Option<PortBank>,
    pub buffer_mb: Option<u32>,
    pub latency: Option<Seconds>,
    pub height: u8,
    pub depth: Option<Metres>,
    pub weight: Option<Kilograms>,
    /// Typical, without optics.
    pub power: Option<Watts>,
    /// The vendor's maximum, with optics.
    pub maximum_power: Option<Watts>,
    pub supplies: Option<u8>,
    /// Has credits, or PFC and ECN, so that it can carry RDMA.
    pub lossless: bool,
    pub in_network_reduction: bool,
    pub ultra_ethernet: bool,
    /// Runs an InfiniBand subnet manager itself.
    pub subnet_manager: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Cable {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub part_number: String,
    pub kind: CableKind,
    pub protocols: Vec<Protocol>,
    pub links: u8,
    pub speed: Gbps,
    pub medium: Medium,
    pub reach: Metres,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum CableKind {
    /// Both ends attached: copper, or an active optical cable. It splits into `legs` plugs.
    Assembly {
        head: Cage,
        leg: Cage,
        legs: u8,
        head_power: Option<Watts>,
        leg_power: Option<Watts>,
    },
    /// One module. An optical link needs one at each end, and a fibre.
    Transceiver {
        cage: Cage,
        power: Option<Watts>,
    },
    Fibre,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Medium {
    Copper,
    Multimode,
    SingleMode,
    /// Several wavelengths on one pair of single-mode fibres. It does not mate with parallel optics.
    SingleModeDuplex,
}
