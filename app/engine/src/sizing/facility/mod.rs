//! What the equipment asks of the building: power and cooling.

mod cabinets;
mod chain;
mod cooling;
mod feeds;
mod loops;
pub(crate) mod phases;
mod power;
mod sides;
mod ups;
mod voltage;

pub use cabinets::{Cabinet, CabinetKind};
pub use chain::PowerChain;
pub use cooling::CoolingReport;
pub(crate) use cooling::{airflow, coolant_flow, cooling, liquid_share};
pub use feeds::Feeding;
pub use loops::{CoolantLoop, CoolantPlant, Water};
pub use power::{PowerReport, RackLimits};
pub(crate) use power::{current, draw, maximum_draw, power, rack_limits};
pub use ups::UpsReport;
pub(crate) use ups::{Protected, ups};
pub(crate) use voltage::{is_too_high, overvoltages};
