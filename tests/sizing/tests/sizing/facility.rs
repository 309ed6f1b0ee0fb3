//! The chain from the utility to the chip, against Schneider's Reference Design 110 and NVIDIA's DGX SuperPOD.

use crate::circuits::rated;
use rackwright_catalog::Phases::{self, One, Three};
use rackwright_catalog::Spec;
use rackwright_catalog::units::{Amperes, Celsius, Ratio, VoltAmperes, Volts, Watts};
use rackwright_engine::{
    Circuit, PowerChain, RackKind, Rule, Severity, Status, UpsPlan, UpsScheme, Water,
};
use rackwright_sizing_tests::{Sketch, assert_near};

fn fed(server: &str, count: u32, phases: Phases, volts: f64, amperes: f64) -> Sketch {
    Sketch::started(server, count, |flags| {
        (flags.per_rack, flags.feeds, flags.phases) = (Some(count), Some(2), Some(phases));
        (flags.volts, flags.amperes) = (Some(Volts(volts)), Some(Amperes(amperes)));
        flags.rack_cooling = Some(Watts(30e3));
    })
}

fn with_modules(sketch: Sketch, kilowatts: f64, scheme: UpsScheme) -> Sketch {
    let sketch = sketch.part("ups-1250kva", |part| {
        if let Spec::Ups(ups) = &mut part.spec {
            (ups.power, ups.apparent_power) =
                (Watts(kilowatts * 1e3), VoltAmperes(kilowatts * 1e3));
        }
    });
    sketch.site(|site| {
        (site.ups, site.floor.distribution.ups) = (Some(UpsPlan::of("ups-1250kva".into())), scheme)
    })
}

fn chain(sketch: &Sketch) -> PowerChain {
    let report = sketch.report();
    PowerChain::of(&sketch.0, &report.racks, &report.power).unwrap()
}

/// https://github.com/nautobot/nautobot/issues/9476
#[test]
fn seven_servers_overload_a_phase_of_a_feed_that_six_do_not() {
    let seven = fed("dell-r760xa", 7, Three, 400.0, 32.0);
    assert_eq!(seven.errors(), ["phase-overloaded"]);
    assert_near(
        seven.finding(Rule::FeedFailover).figure.unwrap().value(),
        36.6,
        0.002,
    );
    assert_eq!(seven.report().budgets.power.status(), Status::Over);
    assert!(!fed("dell-r760xa", 6, Three, 400.0, 32.0).has(Rule::FeedFailover));
    assert_eq!(
        seven
            .clone()
            .fix(Rule::FeedFailover, "other-circuit")
            .errors(),
        [""; 0]
    );
    assert_eq!(seven.fix(Rule::FeedFailover, "repack").errors(), [""; 0]);
}

#[test]
fn between_two_lines_each_line_carries_two_of_the_loads() {
    let sketch = rated("generic-2u", 4, 2_000.0)
        .per_rack(4)
        .feeds(2, Three, 208.0, 30.0);
    // 4 kW and 2 kW on two pairs of lines, 60 degrees apart.
    let expected = (16e6_f64 + 8e6 + 4e6).sqrt() / 208.0;
    assert_near(
        sketch.report().racks.classes[0].current.value(),
        expected,
        1e-9,
    );
}

#[test]
fn a_phase_that_holds_only_at_a_power_factor_of_one_is_a_warning() {
    let sketch = Sketch::bare("dgx-h100", 4).per_rack(4);
    let sketch = sketch.site(|site| site.feed = Circuit::feed(Three, Volts(415.0), Amperes(32.0)));
    assert_eq!(
        sketch.finding(Rule::FeedFailover).severity,
        Severity::Warning
    );
    let known = sketch.site(|site| site.feed.power_factor = Ratio(0.97));
    assert_eq!(known.errors(), ["phase-overloaded"]);
}

#[test]
fn north_american_voltages_are_derated_at_any_breaker_size() {
    let sketch = fed("dell-r760xa", 5, Three, 208.0, 40.0);
    assert_near(sketch.report().power.rack.power.value(), 10_950.0, 0.001);
    assert_eq!(sketch.errors(), ["feed-overloaded"]);
    let derating = |(volts, amperes)| {
        Circuit::feed(One, Volts(volts), Amperes(amperes))
            .derating
            .0
    };
    assert_eq!(
        [(120.0, 25.0), (208.0, 32.0), (240.0, 40.0), (480.0, 125.0)].map(derating),
        [0.8; 4]
    );
    assert_eq!(
        [(230.0, 40.0), (240.0, 13.0), (415.0, 63.0)].map(derating),
        [1.0; 3]
    );
    let stored = sketch.site(|site| site.feed.derating = Ratio(1.0));
    assert_eq!(stored.finding(Rule::CircuitLoad).message.key, "not-derated");
}

#[test]
fn supplies_for_240_volts_cannot_take_277() {
    let sketch = fed("dgx-h100", 1, Three, 480.0, 60.0);
    assert_near(
        sketch.finding(Rule::InputVoltage).figure.unwrap().value(),
        277.0,
        0.001,
    );
    assert_eq!(sketch.errors(), ["high-voltage"]);
    assert_eq!(sketch.report().budgets.power.status(), Status::Over);
    assert!(!fed("dgx-h100", 1, Three, 415.0, 60.0).has(Rule::InputVoltage));
    assert!(
        Sketch::bare("generic-tower", 1)
            .outlet(277.0, 20.0, 0.8)
            .has(Rule::InputVoltage)
    );
    let wide = sketch.chassis("dgx-h100", |chassis| {
        chassis.supplies.highest_input = Some(Volts(277.0))
    });
    assert!(!wide.has(Rule::InputVoltage));
}

#[test]
fn a_superpod_has_three_pdus_in_a_gpu_rack_and_two_in_a_support_rack() {
    let sketch = Sketch::started("dgx-h100", 127, |flags| {
        (flags.per_rack, flags.feeds) = (Some(4), Some(3))
    });
    let (report, chain) = (sketch.report(), chain(&sketch));
    let [(RackKind::Compute, 32, _), (RackKind::Support, support, _)] = chain.racks[..] else {
        panic!("{:?}", chain.racks)
    };
    let pdus = 32 * 3 + support * 2;
    assert_eq!(
        (report.racks.pdus(&report.power.rack), chain.tap_offs),
        (pdus, pdus)
    );
    assert_eq!(sketch.billed("pdu-3ph-63a") as u64, pdus);
    let small = Circuit::feed(Three, Volts(415.0), Amperes(32.0));
    let sketch = sketch.site(|site| site.floor.distribution.support_circuit = Some(small));
    assert_eq!(
        (sketch.billed("pdu-3ph-63a"), sketch.errors()),
        (96, vec![])
    );
    assert!(sketch.billed("pdu-3ph-32a") as u64 >= support * 2);
}

#[test]
fn eight_racks_of_dgx_h100_need_half_as_much_on_each_of_three_sides_as_on_two() {
    for (sides, kilowatts, module, amperes, busway) in [
        (3, 163.2, 200.0, 299.0, 400.0),
        (2, 326.4, 400.0, 597.0, 630.0),
    ] {
        let racks = Sketch::bare("dgx-h100", 32)
            .per_rack(4)
            .site(|site| site.feeds = sides);
        let sketch = with_modules(racks, module, UpsScheme::SpareSide);
        let chain = chain(&sketch);
        assert_near(chain.source_load.value(), kilowatts * 1e3, 1e-9);
        assert_near(chain.busway_current.value(), amperes, 0.002);
        assert_eq!(
            (chain.busways, chain.tap_offs),
            ((1, Amperes(busway)), 8 * u64::from(sides))
        );
        assert_eq!(sketch.billed("ups-1250kva"), i64::from(sides));
    }
}

/// 48 GB300 racks of 142 kW and 48 network racks of 15 kW, on four sides.
fn reference_design(racks: u32) -> Sketch {
    let network =
        |chassis: &mut rackwright_catalog::Chassis| chassis.maximum_power = Some(Watts(1_500.0));
    let sketch = Sketch::bare("gb300-nvl72", racks).add("supermicro-as-1115cs-tnr", racks * 10);
    let sketch = sketch
        .per_rack(10)
        .chassis("supermicro-as-1115cs-tnr", network);
    with_modules(sketch, 1_000.0, UpsScheme::SpareSide)
}

#[test]
fn schneiders_design_has_three_modules_and_a_transformer_of_3150_kva_on_each_of_four_sides() {
    let sketch = reference_design(48);
    let (chain, ups) = (chain(&sketch), sketch.report().power.ups.unwrap());
    assert_near(chain.source_load.value(), 2_512e3, 1e-9);
    assert_eq!((ups.sides, ups.units), (4, 12));
    assert_near(chain.transformer_load.value(), 2_754e3, 0.001);
    assert_eq!(chain.transformers, (1, VoltAmperes(3_150e3)));
    assert_eq!(chain.tap_offs, 48 * 8 + 48 * 2);
    // Eight racks with two feeds cannot be spread quite evenly over four sides, which adds 1%.
    let row = self::chain(&reference_design(8));
    assert_near(row.busway_current.value(), 636.0, 0.015);
    assert_eq!(row.busways, (1, Amperes(800.0)));
}

#[test]
fn half_of_its_power_shelves_do_not_carry_a_gb300() {
    let on = |server, sides| {
        Sketch::bare(server, 1)
            .site(|site| site.feeds = sides)
            .has(Rule::FeedFailover)
    };
    assert_eq!(
        [
            on("gb200-nvl72", 2),
            on("gb300-nvl72", 2),
            on("gb300-nvl72", 4)
        ],
        [false, true, false]
    );
}

#[test]
fn each_group_of_parallel_modules_gets_a_spare() {
    let modules = |servers| {
        let ups = with_modules(
            Sketch::bare("dgx-h100", servers),
            100.0,
            UpsScheme::SpareModule,
        )
        .report()
        .power
        .ups;
        ups.map(|ups| (ups.units, ups.spares, ups.power.value()))
    };
    assert_eq!(
        [24, 32].map(modules),
        [Some((4, 1, 300e3)), Some((6, 2, 400e3))]
    );
}

#[test]
fn plug_in_units_are_never_pooled() {
    let towers = |count, watts| rated("generic-tower", count, watts).drop_on_canvas("ups-3kva");
    // Two would carry 3.9 kW together, but each carries only one of these towers.
    assert_eq!(towers(3, 1_300.0).billed("ups-3kva"), 3);
    let two = towers(3, 1_300.0).site(|site| site.ups.as_mut().unwrap().units = Some(2));
    assert_eq!(two.errors(), ["small-plug-in-ups"]);
    let heavy = towers(1, 3_000.0);
    assert_eq!(heavy.errors(), ["small-ups"]);
    assert_eq!(
        heavy.fix(Rule::UpsCapacity, "use-units").billed("ups-6kva"),
        1
    );
    let spare = towers(1, 900.0).site(|site| site.floor.distribution.ups = UpsScheme::SpareModule);
    assert_eq!(spare.errors(), ["no-spare-module"]);
    assert_eq!(spare.fix(Rule::UpsCapacity, "use-units").errors(), [""; 0]);
}

#[test]
fn a_runtime_for_a_load_that_is_partly_unknown_is_an_upper_limit() {
    let sketch = Sketch::bare("dgx-h100", 1)
        .add("qm9700", 1)
        .drop_on_canvas("ups-60kva");
    let sketch = sketch.switch("qm9700", |switch| {
        (switch.power, switch.maximum_power) = (None, None)
    });
    let ups = sketch.report().power.ups.unwrap();
    assert!(ups.runtime.is_upper_bound() && !ups.power_needed.is_upper_bound());
}

/// Lenovo's table is for a rack of 135 kW, and Rackwright sizes for 142 kW.
#[test]
fn warmer_coolant_needs_more_flow_and_a_fourth_unit() {
    let at = |supply| {
        let sketch = Sketch::bare("gb300-nvl72", 48).drop_on_canvas("vertiv-coolchip-1350");
        sketch.site(|site| {
            (site.cooling.coolant_supply, site.cooling.glycol) = (Some(Celsius(supply)), Ratio(0.0))
        })
    };
    for (supply, flow) in [
        (25.0, 59.0),
        (30.0, 71.0),
        (35.0, 89.0),
        (40.0, 119.0),
        (45.0, 177.0),
    ] {
        assert_near(
            at(supply).report().racks.classes[0].coolant_flow.value(),
            flow * 1.03,
            0.01,
        );
    }
    let [mild, warm] = [40.0, 45.0].map(|supply| at(supply).report().cooling.plant.unwrap());
    assert_near(mild.fullest.heat.value(), 2_045e3, 0.001);
    assert_eq!(
        (mild.loops, mild.fullest.working, mild.units, warm.units),
        (3, 2, 9, 12)
    );
    let water = Water::of(&at(40.0).0, &mild);
    assert_eq!((water.pipe, water.class), (Some(150), Some(32)));
    let bare = at(40.0).site(|site| site.cooling.coolant_units = Some(6));
    assert_eq!(
        bare.finding(Rule::SinglePointFailure).message.key,
        "no-spare-coolant-unit"
    );
    // Together five would do, but a unit cannot serve two loops.
    let short = at(40.0).site(|site| site.cooling.coolant_units = Some(5));
    assert_eq!(short.report().budgets.cooling.status(), Status::Over);
}

#[test]
fn a_makers_pdu_is_checked_against_the_feeds_voltage() {
    let sketch = Sketch::bare("generic-2u", 1).feeds(2, Three, 400.0, 32.0);
    assert_eq!(
        sketch.clone().drop_on_canvas("apc-ap8865").errors(),
        ["pdu-voltage"]
    );
    assert_eq!(sketch.drop_on_canvas("apc-ap8886").errors(), [""; 0]);
}
