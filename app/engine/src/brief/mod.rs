//! The client's brief. Goals live in the workloads, the budget in the needs and limits in the site;
//! this holds what they lack, and reads them all as one list of requirements.

pub(crate) mod goal;
mod questions;
pub(crate) mod requirements;

pub use goal::headroom;
pub use questions::{Question, SiteLimits};
pub use requirements::{Requirement, Topic, Verdict, requirements};

use crate::{Invalid, Technology};
use rackwright_catalog::units::Ratio;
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
