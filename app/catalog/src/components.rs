//! The parts that go inside a server. `None` is an unknown figure, and zero an absent ability.

use crate::PortBank;
use crate::units::{Bytes, GigabytesPerSecond, Teraflops, Watts, plain_figure};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gpu {
    /// Such as `hopper` or `cdna3`.
    pub architecture: String,
    pub form: GpuForm,
    /// Slots that a PCIe card covers.
    pub slot_width: u8,
    pub cooling: GpuCooling,
    /// The figure on the box, which is neither GB nor GiB. Size with [`Gpu::memory`].
    pub advertised_gb: u16,
    /// What the driver reports.
    pub driver_mib: Option<u32>,
    pub memory_type: String,
    pub memory_bandwidth: GigabytesPerSecond,
    pub bf16: Teraflops,
    pub fp8: Teraflops,
    pub fp4: Teraflops,
    pub fp64_vector: Teraflops,
    pub fp64_matrix: Teraflops,
    pub power: Watts,
    pub pcie_generation: u8,
    pub link: GpuLink,
    /// From one GPU to all its peers.
    pub link_bandwidth: GigabytesPerSecond,
    /// Between one pair in the largest domain.
    pub link_pair_bandwidth: GigabytesPerSecond,
    /// The most GPUs that the link joins.
    pub link_domain: u16,
    pub peer_to_peer: Option<bool>,
    pub ecc: Ecc,
    /// Sold for desktops, under a driver licence that excludes data centres.
    #[serde(default)]
    pub consumer: bool,
    /// Ethernet ports on the GPU itself that leave the server.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_ports: Option<PortBank>,
}

impl Gpu {
    /// Whether its memory is the processor's too, as in DGX Spark.
    #[doc(hidden)]
    pub fn has_unified_memory(&self) -> bool {
        self.form == GpuForm::Superchip && self.memory_type.to_uppercase().starts_with("LPDDR")
    }

    /// Drivers report about this share of the advertised figure, read as GiB.
    const REPORTED_SHARE: f64 = 0.995;

    /// Memory as the driver reports it, or an estimate where no report is known.
    pub fn memory(&self) -> Bytes {
        match self.driver_mib {
            Some(mib) => Bytes::MIB * f64::from(mib),
            None => Bytes::GIB * (f64::from(self.advertised_gb) * Self::REPORTED_SHARE),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum GpuForm {
    Pcie,
    Sxm,
    Oam,
    Superchip,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum GpuCooling {
    /// A module that its server cools.
    Host,
    /// A card without a fan.
    Passive,
    Active,
    Liquid,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum GpuLink {
    None,
    NvlinkSwitched,
    NvlinkBridge,
    XgmiMesh,
    RoceMesh,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ecc {
    Yes,
    /// With the right board or setting.
    Optional,
    No,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Cpu {
    pub socket: String,
    pub cores: u16,
    pub threads: u16,
    pub power: Watts,
    /// Where turbo or a configurable limit goes above `power`.
    pub maximum_power: Option<Watts>,
    pub pcie_generation: u8,
    pub lanes_alone: u16,
    /// For each socket of two, after those that join the sockets.
    pub lanes_paired: u16,
    pub memory_type: MemoryType,
    pub dimm_kind: DimmKind,
    pub memory_channels: Option<u8>,
    pub memory_transfers: Option<u16>,
    pub memory_bandwidth: GigabytesPerSecond,
    /// The most that one socket takes; for soldered memory, what it has.
    pub memory_limit_gib: u32,
    pub ecc: Ecc,
    pub sockets: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum MemoryType {
    Ddr4,
    Ddr5,
    Lpddr5x,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum DimmKind {
    Unbuffered,
    Registered,
    Soldered,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Dimm {
    pub memory_type: MemoryType,
    pub dimm_kind: DimmKind,
    pub capacity_gib: u16,
    pub memory_transfers: u16,
    pub memory_bandwidth: GigabytesPerSecond,
    pub ecc: bool,
    pub power: Watts,
}

impl Dimm {
    pub fn capacity(&self) -> Bytes {
        Bytes::GIB * f64::from(self.capacity_gib)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Drive {
    pub interface: DriveInterface,
    pub form: DriveForm,
    pub spinning: bool,
    #[serde(deserialize_with = "plain_figure")]
    pub capacity_tb: f64,
    pub read: GigabytesPerSecond,
    pub write: GigabytesPerSecond,
    pub power: Watts,
    pub idle_power: Watts,
    /// Drive writes per day.
    pub endurance: Option<crate::units::Ratio>,
}

impl Drive {
    pub fn capacity(&self) -> Bytes {
        Bytes::TB * self.capacity_tb
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum DriveInterface {
    Sata,
    /// Four lanes of this PCIe generation.
    Nvme(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum DriveForm {
    M2,
    U2,
    U3,
    E1s,
    E3s,
    /// 2.5 inch.
    Small,
    /// 3.5 inch.
    Large,
    /// All the drives of a storage system, which protects them itself. The capacity is usable, and the rates are the
    /// system's rating. Its id starts with the system's.
    Array,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PcieLink {
    pub generation: u8,
    pub lanes: u8,
}

impl PcieLink {
    /// The rate in each direction after line coding.
    pub fn bandwidth(self) -> GigabytesPerSecond {
        let gigabits_per_lane = match self.generation {
            0 | 1 => 2.5 * 0.8,
            2 => 5.0 * 0.8,
            3 => 8.0 * 128.0 / 130.0,
            4 => 16.0 * 128.0 / 130.0,
            5 => 32.0 * 128.0 / 130.0,
            _ => 64.0 * 242.0 / 256.0,
        };
        GigabytesPerSecond(gigabits_per_lane * f64::from(self.lanes) / 8.0)
    }
}
