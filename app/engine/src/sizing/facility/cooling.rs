//! Cooling: all power becomes heat, which leaves through air or through coolant.

use super::loops::{CoolantPlant, plant};
use super::power::site_figure;
use crate::explain::Figure;
use crate::project::{Amount, Project, Unit};
use crate::sizing::{Equipment, GroupReport, Inventory, RackPlan};
use rackwright_catalog::units::{Celsius, Kelvin, Ratio, Watts};

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct CoolingReport {
    /// At maximum power.
    pub heat: Figure,
    pub btu_per_hour: Figure,
    pub tons: Figure,
    pub air: Figure,
    pub liquid: Figure,
    pub airflow: Figure,
    pub coolant_flow: Figure,
    /// Present where the site has direct liquid cooling and something uses it.
    pub plant: Option<CoolantPlant>,
}

pub(crate) fn liquid_share(equipment: &Equipment<'_>) -> f64 {
    equipment
        .server()
        .map_or(0.0, |server| server.chassis.liquid_share.0)
}

/// The air that carries `heat` away at the site's temperature rise and altitude.
pub(crate) fn airflow(project: &Project, heat: &Figure) -> Figure {
    /// In J/(m³ K): 1.204 kg/m³ and 1,005 J/(kg K), at 20 °C and sea level.
    const HEAT_CAPACITY: f64 = 1.204 * 1_005.0;
    let cooling = &project.site.cooling;
    // The standard atmosphere.
    let density = (1.0 - 2.255_77e-5 * cooling.altitude.0).powf(5.255_88);
    (heat.tape().over(Figure::constant(
        "air-heat-capacity",
        Amount::factor(HEAT_CAPACITY),
    )))
    .over(site_figure(project, "air-rise", cooling.air_rise))
    .over(site_figure(project, "air-density", Ratio(density)))
    .times(Figure::constant("seconds-per-hour", 3_600_u32))
    .is("airflow", Unit::CubicMetresPerHour)
}

/// Cold plates must keep the chips below one temperature, so a warmer supply leaves the coolant less room to warm.
pub(super) fn coolant_rise(project: &Project) -> Figure {
    /// Fitted to Lenovo's table of flows for the GB300 NVL72, which starts at a supply of 25 °C.
    const RETURN: Celsius = Celsius(55.0);
    const LARGEST_RISE: Kelvin = Kelvin(30.0);
    let cooling = &project.site.cooling;
    match cooling.coolant_supply {
        Some(supply) => (Figure::assumed("coolant-return", RETURN).tape())
            .minus(site_figure(project, "coolant-supply", supply))
            .at_most(Figure::assumed("largest-rise", LARGEST_RISE))
            .is("coolant-rise", Unit::Kelvin),
        None => site_figure(project, "coolant-rise", cooling.coolant_rise),
    }
}

pub(crate) fn coolant_flow(project: &Project, heat: &Figure) -> Figure {
    /// In J/(L K): water, and 25% propylene glycol at 1.02 kg/L and 3.9 kJ/(kg K).
    const WATER: f64 = 4_186.0;
    const QUARTER_GLYCOL: f64 = 1.02 * 3_900.0;
    let cooling = &project.site.cooling;
    let capacity = WATER + (QUARTER_GLYCOL - WATER) * cooling.glycol.0 / 0.25;
    (heat.tape().over(Figure::constant(
        "coolant-heat-capacity",
        Amount::factor(capacity),
    )))
    .over(coolant_rise(project))
    .times(Figure::constant("seconds-per-minute", 60_u32))
    .is("coolant-flow", Unit::LitresPerMinute)
}

pub(crate) fn cooling(
    inventory: &Inventory<'_>,
    groups: &[GroupReport],
    racks: &RackPlan,
    maximum: &Figure,
) -> CoolingReport {
    let project = inventory.project;
    let each = || inventory.equipment.iter().zip(groups);
    let cooled = each().filter_map(|(equipment, group)| {
        let chassis = equipment.server()?.chassis;
        let share = Figure::of_part(
            "liquid-share",
            chassis.liquid_share,
            chassis.part,
            "liquid_share",
        );
        (share.value() > 0.0).then(|| {
            group.total(
                &group
                    .draw
                    .maximum
                    .tape()
                    .times(share)
                    .is("liquid-each", Unit::Watts),
            )
        })
    });
    let liquid = Figure::sum("liquid-heat", Unit::Watts, cooled);
    let heat = maximum.tape().is("heat", Unit::Watts);
    let air = heat
        .tape()
        .minus(liquid.clone())
        .is("air-heat", Unit::Watts);
    // Less air than the fans pull would make them draw their own exhaust back in.
    let fans = each().filter_map(|(equipment, group)| {
        let chassis = equipment.server()?.chassis;
        Some(group.total(&Figure::of_part(
            "fan-airflow",
            chassis.airflow?,
            chassis.part,
            "airflow",
        )))
    });
    let fans = Figure::sum("fans-airflow", Unit::CubicMetresPerHour, fans);
    let mut needed = airflow(project, &air);
    if fans.value() > needed.value() {
        needed = needed
            .tape()
            .at_least(fans)
            .is("airflow", Unit::CubicMetresPerHour);
    }
    let btu_per_hour = (heat.tape().times(Figure::constant(
        "btu-per-watt",
        Amount::factor(Watts(1.0).btu_per_hour()),
    )))
    .is("heat", Unit::BtuPerHour);
    let flow = coolant_flow(project, &liquid);
    CoolingReport {
        tons: btu_per_hour
            .tape()
            .over(Figure::constant("btu-per-ton", 12_000_u32))
            .is("heat", Unit::Tons),
        btu_per_hour,
        plant: plant(project, racks, &liquid),
        airflow: needed,
        coolant_flow: flow,
        heat,
        air,
        liquid,
    }
}
