//! A chassis, and the parts that are fitted in it.

use crate::units::{Celsius, CubicMetresPerHour, Kilograms, Metres, Ratio, Volts, Watts};
use crate::{DriveForm, GpuForm, MemoryType, Network, PartId};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chassis {
    pub role: Role,
    pub form: ChassisForm,
    /// Rack units. Half units are rounded up.
    pub height: u8,
    pub depth: Metres,
    pub weight: Kilograms,
    /// Whether `weight` includes the parts.
    pub weighed_with_parts: bool,
    /// Hosts in the chassis: the trays of a rack-scale system, otherwise one.
    pub nodes: u8,
    pub sockets: u8,
    /// `None` on a generic chassis, which takes a board to suit its CPU.
    pub socket: Option<String>,
    /// Where the board leaves each of two sockets more lanes than the CPU usually does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lanes_paired: Option<u16>,
    /// Lanes for adapters and drives that do not come from the CPU.
    pub chipset_lanes: u16,
    pub dimm_slots: u16,
    pub memory_type: Option<MemoryType>,
    pub gpu_forms: Vec<GpuForm>,
    pub gpu_slots: u16,
    pub gpu_slot_width: u8,
    pub gpu_slot_power: Watts,
    pub gpu_topology: GpuTopology,
    /// GPUs that the vendor is known to offer. A factory system takes no others.
    pub gpu_options: Vec<PartId>,
    /// Whether ducted fans cool cards that have none.
    pub forced_air: bool,
    pub nic_slots: u16,
    /// Electrical lanes of each adapter slot.
    pub nic_slot_lanes: u8,
    /// Whether pairs of compute adapters share a twin-port cage.
    #[serde(default)]
    pub twin_port_cages: bool,
    pub pcie_generation: u8,
    pub drive_bays: u16,
    pub drive_forms: Vec<DriveForm>,
    pub m2_slots: u16,
    pub supplies: Supplies,
    /// The board and its management, without CPUs, memory, cards and fans.
    pub board_power: Watts,
    /// The vendor's maximum at the wall for the standard build.
    pub maximum_power: Option<Watts>,
    pub airflow: Option<CubicMetresPerHour>,
    /// The share of its heat that leaves through coolant.
    pub liquid_share: Ratio,
    pub inlet_limit: Option<Celsius>,
    pub bmc: bool,
    /// Whether `standard` is what the vendor ships, and not only an example.
    pub factory_built: bool,
    /// Whether the price includes the parts of `standard`.
    pub priced_with_parts: bool,
    pub standard: Build,
}

impl Chassis {
    /// A sealed system, such as a NAS, whose processor and memory are not the buyer's to choose.
    #[doc(hidden)]
    pub fn is_appliance(&self) -> bool {
        self.factory_built && self.gpu_slots == 0 && self.standard.cpus.is_none()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Gpu,
    Workstation,
    Storage,
    Management,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ChassisForm {
    Tower,
    Rack,
    /// A whole rack of its own.
    RackScale,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum GpuTopology {
    /// Cards on the CPUs' own lanes.
    PcieDirect,
    PcieSwitched,
    /// Modules wired to each other, behind PCIe switches.
    Mesh,
    /// Modules on link switches where the GPU has them, behind PCIe switches.
    Switched,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Supplies {
    pub count: u8,
    /// The N of N+M.
    pub needed: u8,
    pub output: Watts,
    /// At full load.
    pub efficiency: Ratio,
    /// The lowest input at which a supply gives its full output.
    pub lowest_input: Volts,
    /// Whether the server slows down, instead of stopping, with too few supplies.
    pub throttles: bool,
    /// The highest nominal input. `None` is 240 V, or 277 V for the power shelves of a rack-scale system.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub highest_input: Option<Volts>,
}

/// The parts in one chassis.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Build {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cpus: Option<Fitted>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gpus: Option<Fitted>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dimms: Option<Fitted>,
    /// At most one set for each network.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub nics: Vec<Nics>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub drives: Vec<Drives>,
    /// For each GPU.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gpu_power_limit: Option<Watts>,
    /// Whether link bridges join PCIe cards that can take them.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub gpu_bridges: bool,
}

impl Build {
    /// Every fitted part with its count.
    pub fn parts(&self) -> impl Iterator<Item = (&PartId, u16)> {
        let singles = [&self.gpus, &self.cpus, &self.dimms].into_iter().flatten();
        singles
            .map(|fitted| (&fitted.part, fitted.count))
            .chain(self.nics.iter().map(|nics| (&nics.part, nics.count)))
            .chain(
                self.drives
                    .iter()
                    .map(|drives| (&drives.part, drives.count)),
            )
    }

    pub fn nics_on(&self, network: Network) -> Option<&Nics> {
        self.nics.iter().find(|nics| nics.network == network)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fitted {
    pub part: PartId,
    pub count: u16,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nics {
    pub part: PartId,
    pub count: u16,
    pub network: Network,
    /// The socket, from zero, that holds them all. `None` spreads them as the GPUs are.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub socket: Option<u8>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drives {
    pub part: PartId,
    pub count: u16,
    pub raid: Raid,
    pub tier: StorageTier,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Raid {
    /// RAID 0, or single drives.
    Stripe,
    /// RAID 1 or 10.
    Mirror,
    /// RAID 5.
    SingleParity,
    /// RAID 6.
    DoubleParity,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum StorageTier {
    /// The system and the data in use.
    Fast,
    /// Processed data and checkpoints.
    Capacity,
    /// Raw data and old models.
    Archive,
}
