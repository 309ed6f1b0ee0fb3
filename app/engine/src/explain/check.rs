//! One demand against one capacity.

use crate::explain::Figure;
use crate::project::{Assumption, Assumptions, Subject};

/// From best to worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Within,
    /// The demand or the capacity is unknown.
    NotChecked,
    Tight,
    Over,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Check {
    /// Names the message `check-LABEL`.
    pub label: &'static str,
    pub demand: Figure,
    pub capacity: Option<Figure>,
    pub status: Status,
    pub subject: Subject,
    /// Whether being nearly full is a worry, as it is for a circuit and is not for a switch's ports.
    pub(crate) gauge: bool,
}

/// Sums in floating point may land a hair above a limit that they equal.
const ROUNDING: f64 = 1.0 + 1e-9;

pub(crate) fn exceeds(demand: f64, capacity: f64) -> bool {
    demand > capacity * ROUNDING
}

impl Check {
    /// A hard limit, which is tight when nearly reached.
    pub(crate) fn limit(
        label: &'static str,
        demand: Figure,
        capacity: Option<Figure>,
        subject: Subject,
        assumptions: &Assumptions,
    ) -> Self {
        let check = Self::slots(label, demand, capacity, subject);
        let tight = check.status == Status::Within
            && check.share() > Some(assumptions.get(Assumption::TightShare));
        Self {
            status: if tight { Status::Tight } else { check.status },
            gauge: true,
            ..check
        }
    }

    /// A hard limit that is made to be filled.
    pub(crate) fn slots(
        label: &'static str,
        demand: Figure,
        capacity: Option<Figure>,
        subject: Subject,
    ) -> Self {
        let status = match capacity.as_ref().and_then(Figure::known) {
            Some(capacity) if exceeds(demand.value(), capacity) => Status::Over,
            Some(_) if demand.unknown == 0 => Status::Within,
            _ => Status::NotChecked,
        };
        Self {
            label,
            demand,
            capacity,
            status,
            subject,
            gauge: false,
        }
    }

    /// A rule of thumb, or a limit that only costs speed.
    pub(crate) fn guide(
        label: &'static str,
        demand: Figure,
        capacity: Figure,
        subject: Subject,
    ) -> Self {
        let check = Self::slots(label, demand, Some(capacity), subject);
        Self {
            status: check.status.min(Status::Tight),
            ..check
        }
    }

    pub(crate) fn gauged(self) -> Self {
        Self {
            gauge: true,
            ..self
        }
    }

    /// Demand over capacity.
    pub fn share(&self) -> Option<f64> {
        let capacity = self.capacity.as_ref()?.known()?;
        Some(if self.demand.value() == 0.0 {
            0.0
        } else {
            (self.demand.value() / capacity).min(f64::from(f32::MAX))
        })
    }

    pub(crate) fn rank(&self) -> (Status, bool, u64) {
        (
            self.status,
            self.gauge,
            (self.share().unwrap_or(0.0) * 1e6) as u64,
        )
    }
}
