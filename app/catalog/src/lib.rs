//! Quantities, hardware parts and the bundled catalog.

mod catalog;
mod components;
mod entry;
mod facility;
mod licence;
mod market;
mod network;
mod ordering;
mod part;
mod server;
pub mod units;

pub use catalog::Catalog;
#[doc(hidden)]
pub use catalog::Typed;
#[doc(hidden)]
pub use components::{
    Cpu, Dimm, DimmKind, Drive, DriveForm, DriveInterface, Ecc, Gpu, GpuCooling, GpuForm, GpuLink,
    MemoryType, PcieLink,
};
#[doc(hidden)]
pub use facility::{CoolantUnit, Pdu, Phases, Rack, Ups};
#[doc(hidden)]
pub use licence::{Licence, Metric};
#[doc(hidden)]
pub use market::{ApiOffer, CloudOffer, Grid};
pub use network::Network;
#[doc(hidden)]
pub use network::{Breakout, Cable, CableKind, Cage, Medium, Nic, PortBank, Protocol, Switch};
#[doc(hidden)]
pub use ordering::{OrderCode, PriceDate};
#[doc(hidden)]
pub use part::{Basis, PartKind, PriceBasis, Provenance, SpecKind};
pub use part::{Part, PartId, Price, Spec};
pub use server::Build;
#[doc(hidden)]
pub use server::{
    Chassis, ChassisForm, Drives, Fitted, GpuTopology, Nics, Raid, Role, StorageTier, Supplies,
};
