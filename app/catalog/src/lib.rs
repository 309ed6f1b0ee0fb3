//! Quantities, hardware parts and the bundled catalog.

mod catalog;
mod components;
mod facility;
mod network;
mod part;
mod server;
pub mod units;

pub use catalog::{Catalog, Typed};
pub use components::{
    Cpu, Dimm, DimmKind, Drive, DriveForm, DriveInterface, Ecc, Gpu, GpuCooling, GpuForm, GpuLink,
    MemoryType, PcieLink,
};
pub use facility::{CoolantUnit, Pdu, Phases, Rack, Ups};
pub use network::{
    Breakout, Cable, CableKind, Cage, Medium, Network, Nic, PortBank, Protocol, Switch,
};
pub use part::{Basis, Part, PartId, PartKind, Price, PriceBasis, Provenance, Spec, SpecKind};
pub use server::{
    Build, Chassis, ChassisForm, Drives, Fitted, GpuTopology, Nics, Raid, Role, StorageTier,
    Supplies,
};
