//! What a brief asks, and which answers are the client's own.

use crate::{Project, Site, Workload};
use rackwright_catalog::units::Watts;
use serde::{Deserialize, Serialize};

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
}

impl Question {
    const ALL: [Self; 10] = [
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
    ];

    /// Whether "there is none" can be the client's answer. The others are answered only by a figure.
    pub fn can_be_confirmed(self) -> bool {
        !matches!(
            self,
            Self::Workload | Self::Goal | Self::Room | Self::Support
        )
    }
}

/// The limits that a client can name without describing the room.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SiteLimits {
    pub power_cap: Option<Watts>,
    pub cap_includes_facility: bool,
    pub racks: Option<u32>,
    /// The heat that one rack may give to the room's air.
    pub per_rack: Option<Watts>,
}

impl Site {
    pub fn limits(&self) -> SiteLimits {
        SiteLimits {
            power_cap: self.power_cap,
            cap_includes_facility: self.cap_includes_facility,
            racks: self.floor.rack_limit,
            per_rack: self.cooling.air_per_rack,
        }
    }

    pub(crate) fn set_limits(&mut self, limits: SiteLimits) {
        self.power_cap = limits.power_cap;
        self.cap_includes_facility = limits.cap_includes_facility;
        self.floor.rack_limit = limits.racks;
        self.cooling.air_per_rack = limits.per_rack;
    }
}

impl Project {
    /// The questions whose answer is a default, and so an assumption.
    pub fn unanswered(&self) -> Vec<Question> {
        let (brief, needs, site) = (&self.brief, &self.needs, &self.site);
        let given = |question: &Question| match question {
            Question::Workload => !self.workloads.is_empty(),
            Question::Goal => {
                !self.workloads.is_empty() && self.workloads.iter().all(Workload::has_goal)
            }
            Question::Budget => needs.budget.is_some(),
            Question::Power => site.power_cap.is_some(),
            Question::Racks => {
                site.floor.rack_limit.is_some() || brief.setting == Some(super::Setting::Office)
            }
            Question::Room => !site.assumed,
            Question::Growth => brief.growth.is_some(),
            Question::Criticality => needs.production,
            Question::Support => !needs.production || needs.replacement_hours.is_some(),
            Question::Preferences => brief.gpu_vendor.is_some() || brief.technology.is_some(),
        };
        let confirmed =
            |question: &Question| question.can_be_confirmed() && brief.confirmed.contains(question);
        (Question::ALL.into_iter())
            .filter(|question| !given(question) && !confirmed(question))
            .collect()
    }
}
