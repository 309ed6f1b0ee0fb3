//! What the room needs around the equipment.

use crate::units::{
    Amperes, Kilograms, LitresPerMinute, Metres, VoltAmperes, Volts, WattHours, Watts,
};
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
    /// Its nominal voltage, line to line where it has three phases. `None` is ordered to suit the feed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub highest_input: Option<Volts>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Ups {
    pub power: Watts,
    pub apparent_power: VoltAmperes,
    pub battery: WattHours,
    /// The most units that can share one output, which is one for a plug-in unit. `None` goes by its size.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parallel: Option<u8>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CoolantUnit {
    pub heat: Watts,
    pub flow: LitresPerMinute,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub width: Option<Metres>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub depth: Option<Metres>,
}
