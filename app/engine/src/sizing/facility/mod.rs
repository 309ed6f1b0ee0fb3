//! What the equipment asks of the building: power and cooling.

mod cooling;
mod power;

pub use cooling::{CoolantPlant, CoolingReport};
pub(crate) use cooling::{airflow, coolant_flow, cooling, liquid_share};
pub use power::{PowerReport, RackLimits, UpsReport};
pub(crate) use power::{current, draw, power, rack_limits, ups};
