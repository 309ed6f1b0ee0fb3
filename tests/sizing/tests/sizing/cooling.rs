//! Heat, air and coolant, against figures worked by hand and those of NVIDIA and the Open Compute Project.

use crate::circuits::rated;
use rackwright_catalog::units::{Celsius, CubicMetresPerHour, Kilograms, Metres, Ratio, Watts};
use rackwright_engine::{CoolingMethod, Rule, Severity, Status};
use rackwright_sizing_tests::{Sketch, assert_near};

fn liquid_cooled(watts: f64, share: f64) -> Sketch {
    let sketch = Sketch::bare("gb200-nvl72", 1).build(|build| build.gpus = None);
    sketch.chassis("gb200-nvl72", |chassis| {
        (
            chassis.maximum_power,
            chassis.liquid_share,
            chassis.standard.gpus,
        ) = (Some(Watts(watts)), Ratio(share), None)
    })
}

#[test]
fn all_power_becomes_heat() {
    let cooling = Sketch::bare("dgx-h100", 4).report().cooling;
    assert_eq!(cooling.heat.value(), 40_800.0);
    assert_near(cooling.btu_per_hour.value(), 139_200.0, 0.001);
    assert_near(cooling.tons.value(), 11.6, 0.001);
    // The DGX B200 user guide.
    assert_eq!(
        Sketch::bare("dgx-b200", 1)
            .report()
            .cooling
            .btu_per_hour
            .value()
            .round(),
        48_794.0
    );
}

#[test]
fn airflow_follows_the_temperature_rise_and_the_altitude() {
    let at = |metres| {
        Sketch::bare("dgx-h100", 4)
            .site(|site| site.cooling.altitude = Metres(metres))
            .report()
            .cooling
            .airflow
            .value()
    };
    assert_near(at(0.0), 8_090.0, 0.001);
    assert_near(CubicMetresPerHour(at(0.0)).cfm(), 4_760.0, 0.001);
    for (metres, density) in [(760.0, 0.913), (1_500.0, 0.835), (2_240.0, 0.761)] {
        assert_near(at(0.0) / at(metres), density, 0.001);
    }
}

#[test]
fn the_room_supplies_at_least_what_the_fans_pull() {
    let report = Sketch::bare("dgx-h100", 4)
        .site(|site| site.cooling.air_rise.0 = 30.0)
        .report();
    assert_near(
        CubicMetresPerHour(report.cooling.airflow.value()).cfm(),
        4.0 * 1_105.0,
        0.001,
    );
}

/// ASHRAE TC 9.9: above 900 m, a degree less for each 300 m.
#[test]
fn the_allowed_inlet_falls_with_altitude() {
    let warm = |metres| {
        Sketch::bare("dgx-h100", 1).site(|site| {
            (site.cooling.inlet, site.cooling.altitude) = (Celsius(28.0), Metres(metres))
        })
    };
    assert_eq!(
        [1_500.0, 1_600.0].map(|metres| warm(metres).has(Rule::RoomConditions)),
        [false, true]
    );
}

/// The Open Compute Project's guideline is 1.5 L/min for each kilowatt.
#[test]
fn a_120_kilowatt_rack_takes_162_litres_a_minute_and_leaves_12_kilowatts_to_the_room() {
    let cooling = liquid_cooled(120e3, 0.9).report().cooling;
    assert_near(cooling.coolant_flow.value(), 162.0, 0.01);
    assert_near(cooling.coolant_flow.value() / 108.0, 1.51, 0.002);
    assert_near(cooling.air.value(), 12e3, 1e-9);
}

/// The University of Münster's 2025 tender: 90% of the heat into water, and a lift for 630 kg.
#[test]
fn a_tender_for_water_cooling_is_checked_for_its_share_and_its_lift() {
    let tender = |sketch: Sketch| {
        sketch.site(|site| {
            (site.cooling.glycol, site.cooling.required_liquid_share) =
                (Ratio(0.0), Some(Ratio(0.9)));
            site.floor.lift_limit = Some(Kilograms(630.0));
        })
    };
    let met = tender(liquid_cooled(100e3, 0.9));
    assert_near(met.report().cooling.coolant_flow.value(), 129.0, 0.001);
    assert_near(met.report().cooling.air.value(), 10e3, 1e-9);
    assert_eq!(met.errors(), ["too-heavy-for-lift"]);
    assert!(tender(liquid_cooled(100e3, 0.87)).has(Rule::LiquidLoop));
    assert_eq!(
        tender(Sketch::bare("dgx-h100", 4))
            .finding(Rule::RackLimits)
            .severity,
        Severity::Advice
    );
}

/// https://github.com/netbox-community/netbox/issues/15006
#[test]
fn liquid_cooled_servers_still_heat_the_air() {
    let sketch =
        liquid_cooled(40e3, 0.75).site(|site| site.cooling.air_per_rack = Some(Watts(8e3)));
    let report = sketch.report();
    assert_eq!(
        (report.cooling.liquid.value(), report.cooling.air.value()),
        (30e3, 10e3)
    );
    assert_eq!(
        Watts(report.cooling.air.value()).btu_per_hour().round(),
        34_121.0
    );
    assert_eq!(sketch.errors(), ["hot-racks"]);
    assert_eq!(
        (
            report.budgets.power.status(),
            report.budgets.cooling.status()
        ),
        (Status::Within, Status::Over)
    );
}

#[test]
fn cold_plates_need_a_loop_and_a_room_nobody_described_is_not_checked() {
    let dry =
        liquid_cooled(40e3, 0.75).site(|site| site.cooling.method = CoolingMethod::Containment);
    assert_eq!(dry.errors(), ["no-liquid-loop"]);
    assert_eq!(
        rated("generic-tower", 1, 900.0)
            .report()
            .budgets
            .cooling
            .status(),
        Status::NotChecked
    );
}
