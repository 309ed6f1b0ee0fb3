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
    /// The busiest line of a feed, where the phases are uneven and the feed as a whole is not overloaded.
    /// It is only tight while it is the cautious power factor alone that takes it over.
    #[doc(hidden)]
    pub phase: Option<Check>,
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
        let feeding = limits.feeding(self.kind);
        let label = if feeding.has_spare() {
            "rack-failover"
        } else {
            "rack-power"
        };
        let power = check(label, &self.maximum, Some(feeding.power.clone()));
        let phase = (self.uneven && power.status != Status::Over).then(|| {
            let mut phase = check("rack-phase", &self.current, Some(feeding.amperes.clone()));
            let circuit = &feeding.circuit;
            let least = self.current.value() * (circuit.power_factor / circuit.best_power_factor());
            if !exceeds(least, feeding.amperes.value()) {
                phase.status = phase.status.min(Status::Tight);
            }
            phase
        });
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
            .chain(&cap)
            .chain(&phase);
        let status = checks.map(|check| check.status).fold(fit, Status::max);
        RackVerdict {
            power,
            cap,
            phase,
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
