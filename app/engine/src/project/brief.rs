//! The client's brief. Goals live in the workloads, the budget in the needs and limits in the site;
//! this holds what they lack.

use crate::project::{Invalid, Site, Technology};
use rackwright_catalog::units::{Ratio, Watts};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Brief {
    pub aim: Aim,
    /// The demand in the project's last phase, as a multiple of today's goal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub growth: Option<Ratio>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setting: Option<Setting>,
    /// The only maker of GPUs that the client will have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gpu_vendor: Option<String>,
    /// Of the network between the servers that compute.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub technology: Option<Technology>,
    /// Questions to which the client's own answer was the default, such as "no budget".
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub confirmed: BTreeSet<Question>,
}

/// What the advisor is asked for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Aim {
    #[default]
    MeetGoal,
    /// The most that the budget and the site allow.
    Most,
}

/// Where the equipment will stand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Setting {
    /// Towers on wall outlets.
    Office,
    /// Racks.
    ServerRoom,
}

impl Brief {
    pub const MOST_GROWTH: f64 = 100.0;
    /// When growth is due, in a project that has no later phase to say so.
    pub const USUAL_MONTHS: u32 = 36;

    pub(crate) fn check(&self) -> Result<(), Invalid> {
        match self.growth {
            Some(Ratio(found)) if !(1.0..=Self::MOST_GROWTH).contains(&found) => {
                Err(Invalid::OutOfRange {
                    place: "brief.growth".into(),
                    found,
                    lowest: 1.0,
                    highest: Self::MOST_GROWTH,
                })
            }
            _ => Ok(()),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Question {
    Workload,
    Goal,
    Budget,
    Power,
    Racks,
    Room,
    Growth,
    Criticality,
    Support,
    Preferences,
    #[doc(hidden)]
    Cuda,
}

impl Question {
    pub(crate) const ALL: [Self; 11] = [
        Self::Workload,
        Self::Goal,
        Self::Budget,
        Self::Power,
        Self::Racks,
        Self::Room,
        Self::Growth,
        Self::Criticality,
        Self::Support,
        Self::Preferences,
        Self::Cuda,
    ];

    /// Whether "there is none" can be the client's answer. The others are answered only by a figure.
    pub fn can_be_confirmed(self) -> bool {
        !matches!(
            self,
            Self::Workload | Self::Goal | Self::Room | Self::Support | Self::Cuda
        )
    }
}

/// The limits that a client can name without describing the room.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SiteLimits {
    pub power_cap: Option<Watts>,
    pub cap_includes_facility: bool,
    pub racks: Option<u32>,
    /// The most that one rack may draw, however it is cooled.
    pub per_rack: Option<Watts>,
}

impl Site {
    pub fn limits(&self) -> SiteLimits {
        SiteLimits {
            power_cap: self.power_cap,
            cap_includes_facility: self.cap_includes_facility,
            racks: self.floor.rack_limit,
            per_rack: self.rack_cap(),
        }
    }

    pub(crate) fn set_limits(&mut self, limits: SiteLimits) {
        self.power_cap = limits.power_cap;
        self.cap_includes_facility = limits.cap_includes_facility;
        self.floor.rack_limit = limits.racks;
        if limits.per_rack == self.rack_cap() {
            return;
        }
        // Unless the room says otherwise, it cools what a rack may draw.
        if !self.has_own_air_limit() {
            self.cooling.air_per_rack = limits.per_rack;
        } else if self.cooling.air_per_rack == self.cooling.whole_rack {
            self.cooling.air_per_rack = None;
        }
        self.cooling.whole_rack = limits.per_rack;
    }
}
