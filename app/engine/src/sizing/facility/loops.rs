//! Coolant loops: the racks on each, their coolant units, and their pipes.

use super::cooling::{coolant_flow, coolant_rise};
use super::power::site_figure;
use crate::explain::Figure;
use crate::project::{Amount, CoolingMethod, Limits, Project, Unit};
use crate::sizing::RackPlan;
use rackwright_catalog::units::{Kelvin, Metres, Watts};
use rackwright_catalog::{CoolantUnit, PartId, Typed};
use rust_decimal::Decimal;

#[derive(Debug, Clone, PartialEq)]
pub struct CoolantPlant {
    pub part: PartId,
    /// On all loops, with the spares.
    pub units: u32,
    /// Without spares.
    pub(crate) units_needed: u32,
    /// What the units of all loops handle, without the spares.
    pub heat: Figure,
    pub flow: Figure,
    #[doc(hidden)]
    pub loops: u32,
    /// Every loop is built like the fullest.
    #[doc(hidden)]
    pub fullest: CoolantLoop,
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct CoolantLoop {
    pub racks: u32,
    pub heat: Figure,
    pub flow: Figure,
    pub working: u32,
    pub spares: u32,
    /// Of the working units.
    pub rated_heat: Figure,
    pub rated_flow: Figure,
}

/// The number of loops, and the racks and heat of the fullest. A loop takes neighbours, and stays in its building.
fn divide(plan: &RackPlan, racks_per_loop: Option<u32>) -> (u32, u32, Watts) {
    let (mut loops, mut fullest) = (0, (0, Watts::ZERO));
    for building in plan
        .places
        .chunk_by(|one, next| one.building == next.building)
    {
        let heats: Vec<Watts> = (building.iter())
            .filter_map(|rack| plan.classes.get(rack.class? as usize))
            .map(|class| Watts(class.liquid.value()))
            .filter(|heat| *heat > Watts::ZERO)
            .collect();
        let count = heats
            .len()
            .div_ceil(racks_per_loop.unwrap_or(u32::MAX).max(1) as usize);
        for racks in heats.chunks(heats.len().div_ceil(count.max(1)).max(1)) {
            let heat: Watts = racks.iter().copied().sum();
            loops += 1;
            if heat > fullest.1 {
                fullest = (racks.len() as u32, heat);
            }
        }
    }
    (loops.max(1), fullest.0, fullest.1)
}

pub(super) fn plant(project: &Project, plan: &RackPlan, all: &Figure) -> Option<CoolantPlant> {
    let cooling = &project.site.cooling;
    if cooling.method != CoolingMethod::DirectLiquid || all.value() == 0.0 {
        return None;
    }
    let (loops, racks, heat) = divide(plan, cooling.racks_per_loop);
    let heat = match loops {
        1 => all.clone(),
        _ => Figure::derived("fullest-loop", heat).with_unknown(all.unknown),
    };
    let flow = coolant_flow(project, &heat);
    let needed = |unit: &CoolantUnit| {
        let filled = (heat.value() / unit.heat.0).max(flow.value() / unit.flow.0);
        (filled.ceil() as u32).clamp(1, Limits::DEVICES)
    };
    let on_all_loops = |each: u32| each.saturating_mul(loops).min(Limits::DEVICES);
    let wanted =
        |unit: &CoolantUnit| on_all_loops(needed(unit) + u32::from(cooling.spare_coolant_unit));
    let cost = |unit: &Typed<'_, CoolantUnit>| {
        /// Nobody pipes more units than this into one loop of a planned size.
        const MANIFOLD: u32 = 4;
        let crowded = cooling.racks_per_loop.is_some() && needed(unit) > MANIFOLD;
        let price = (unit.part.price).map_or(Decimal::MAX, |price| {
            price.usd * Decimal::from(wanted(unit))
        });
        (crowded, price)
    };
    let unit = match &cooling.coolant_unit {
        Some(id) => project.parts.typed(id)?,
        None => project.parts.all::<CoolantUnit>().min_by_key(cost)?,
    };
    let units = cooling.coolant_units.unwrap_or(wanted(&unit));
    let spares = u32::from(units / loops > needed(&unit));
    let working = units / loops - spares;
    let rated = |count: u32| {
        let ratings: [(Amount, _); 2] = [(unit.heat.into(), "heat"), (unit.flow.into(), "flow")];
        ratings.map(|(each, field)| {
            (Figure::of_part("coolant-unit-rating", each, unit.part, field).tape())
                .times(Figure::derived("working-units", count))
                .is("coolant-plant", each.unit)
        })
    };
    let ([all_heat, all_flow], [rated_heat, rated_flow]) = (rated(working * loops), rated(working));
    Some(CoolantPlant {
        part: unit.part.id.clone(),
        units,
        units_needed: needed(&unit).saturating_mul(loops),
        heat: all_heat,
        flow: all_flow,
        loops,
        fullest: CoolantLoop {
            racks,
            heat,
            flow,
            working,
            spares,
            rated_heat,
            rated_flow,
        },
    })
}

/// What the plumber needs beyond the heat and the flow.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Water {
    /// The coolant's supply and return, and the warmest water from the building. `None` until the supply is given.
    pub temperatures: Option<[Figure; 3]>,
    /// The warmest of ASHRAE's classes of facility water that is cool enough, such as 32 for W32.
    pub class: Option<u8>,
    /// The least inner diameter of a loop's header.
    pub bore: Metres,
    /// The next nominal size, such as 150 for DN150. `None` if the loop must be divided.
    pub pipe: Option<u16>,
}

impl Water {
    /// In metres a second. Faster coolant wears the pipe.
    pub const SPEED: f64 = 2.1;

    /// How much warmer the coolant returns than it is supplied.
    pub fn rise(project: &Project) -> Figure {
        coolant_rise(project)
    }

    pub fn of(project: &Project, plant: &CoolantPlant) -> Self {
        /// At which coolant units are rated.
        const APPROACH: Kelvin = Kelvin(4.0);
        const PIPES: [u16; 14] = [
            25, 32, 40, 50, 65, 80, 100, 125, 150, 200, 250, 300, 400, 500,
        ];
        let rise = coolant_rise(project);
        let temperatures = project.site.cooling.coolant_supply.map(|supply| {
            let supply = site_figure(project, "coolant-supply", supply);
            let back = supply.tape().plus(rise);
            let facility = supply.tape().minus(Figure::assumed("approach", APPROACH));
            [
                supply,
                back.is("coolant-return", Unit::Celsius),
                facility.is("facility-water", Unit::Celsius),
            ]
        });
        let class = temperatures.as_ref().and_then(|[.., facility]| {
            [45, 40, 32, 27, 17]
                .into_iter()
                .find(|class| f64::from(*class) <= facility.value())
        });
        let area = plant.fullest.flow.value() / 60_000.0 / Self::SPEED;
        let bore = Metres((4.0 * area / std::f64::consts::PI).sqrt());
        Self {
            temperatures,
            class,
            bore,
            pipe: PIPES
                .into_iter()
                .find(|size| f64::from(*size) >= bore.0 * 1e3),
        }
    }
}
