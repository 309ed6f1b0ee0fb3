//! What the room needs around the equipment.

use crate::units::{Amperes, Kilograms, LitresPerMinute, Metres, VoltAmperes, WattHours, Watts};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rack {
    pub height: u8,
    pub width: Metres,
    /// The deepest equipment that fits.
    pub depth: Metres,
    pub weight: Kilograms,
    pub load_limit: Kilograms,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phases {
    One,
    Three,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Pdu {
    pub phases: Phases,
    pub current: Amperes,
    pub outlets: u16,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Ups {
    pub power: Watts,
    pub apparent_power: VoltAmperes,
    pub battery: WattHours,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CoolantUnit {
    pub heat: Watts,
    pub flow: LitresPerMinute,
}
