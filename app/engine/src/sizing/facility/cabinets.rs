//! The floor that UPS modules and coolant units take.

use super::{CoolingReport, PowerReport};
use crate::project::Project;
use rackwright_catalog::units::{Metres, Watts};
use rackwright_catalog::{CoolantUnit, Ups};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum CabinetKind {
    Ups,
    CoolantUnit,
}

/// Like cabinets that stand beside the racks.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Cabinet {
    pub kind: CabinetKind,
    pub count: u32,
    pub rating: Watts,
    pub width: Metres,
    pub depth: Metres,
}

impl Cabinet {
    /// Plug-in UPSs are left out, since they stand with the devices that they carry.
    pub fn all(project: &Project, power: &PowerReport, cooling: &CoolingReport) -> Vec<Self> {
        // Where the size is not known, a cabinet is taken to be a rack's width for each so many watts.
        let assumed = |kind, count, rating: Watts, in_a_width: f64| Self {
            kind,
            count,
            rating,
            width: Metres(0.6) * (rating.0 / in_a_width).ceil().clamp(1.0, 10.0),
            depth: Metres(1.0),
        };
        let ups = power
            .ups
            .as_ref()
            .filter(|ups| !ups.plug_in)
            .and_then(|ups| {
                let model = project.parts.typed::<Ups>(&ups.part)?;
                Some(assumed(CabinetKind::Ups, ups.units, model.power, 200e3))
            });
        let coolant = cooling.plant.as_ref().and_then(|plant| {
            let model = project.parts.typed::<CoolantUnit>(&plant.part)?;
            let usual = assumed(CabinetKind::CoolantUnit, plant.units, model.heat, 700e3);
            Some(Self {
                width: model.width.unwrap_or(usual.width),
                depth: model.depth.unwrap_or(usual.depth),
                ..usual
            })
        });
        coolant.into_iter().chain(ups).collect()
    }
}
