//! How one class of racks stands against each of a rack's limits.

use super::RackClass;
use crate::explain::{Check, Figure, Status, exceeds};
use crate::project::{Project, Subject};
use crate::sizing::RackLimits;
use rackwright_catalog::units::Watts;

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct RackVerdict {
    pub power: Check,
    /// Against the client's limit on the whole rack, where `air` does not say the same.
    #[doc(hidden)]
    pub cap: Option<Check>,
    pub air: Check,
    /// Present where some of its heat leaves through coolant.
    pub liquid: Option<Check>,
    pub weight: Check,
    pub too_deep: bool,
    /// The worst of all these, and of the fit of the units.
    pub status: Status,
}

impl RackClass {
    pub fn verdict(&self, project: &Project, limits: &RackLimits) -> RackVerdict {
        let check = |label, demand: &Figure, capacity| {
            let subject = self.subject();
            Check::limit(
                label,
                demand.clone(),
                capacity,
                subject,
                &project.assumptions,
            )
        };
        let label = if project.site.feeds > 1 {
            "rack-failover"
        } else {
            "rack-power"
        };
        let power = check(label, &self.maximum, Some(limits.power.clone()));
        let air = check("rack-air", &self.air, Some(limits.air.clone()));
        let cap = (limits.cap.clone())
            .filter(|cap| self.liquid.value() > 0.0 || cap.value() < limits.air.value())
            .map(|cap| check("rack-cap", &self.maximum, Some(cap)));
        let liquid = (self.liquid.value() > 0.0).then(|| {
            let no_loop = || Figure::entered("rack-liquid-limit", Watts::ZERO);
            let limit = limits.liquid.clone().unwrap_or_else(no_loop);
            check("rack-liquid", &self.liquid, Some(limit))
        });
        // A rack-scale system is rated for its own weight, so only the floor limits it.
        let load = if self.system {
            project.site.floor.load_limit
        } else {
            Some(limits.load)
        };
        let load = load.map(|load| Figure::derived("rack-load-limit", load));
        let weight = check("rack-weight", &self.weight, load);
        let too_deep = !self.system && exceeds(self.deepest.0, limits.depth.0);
        let fit = if self.collision || too_deep {
            Status::Over
        } else {
            Status::Within
        };
        let checks = [&power, &air, &weight]
            .into_iter()
            .chain(&liquid)
            .chain(&cap);
        let status = checks.map(|check| check.status).fold(fit, Status::max);
        RackVerdict {
            power,
            cap,
            air,
            liquid,
            weight,
            too_deep,
            status,
        }
    }
}

impl RackClass {
    pub(crate) fn subject(&self) -> Subject {
        Subject::Rack(self.places.first().copied().unwrap_or(0))
    }
}
