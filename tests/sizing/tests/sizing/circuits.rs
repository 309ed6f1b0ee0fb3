//! Outlets, feeds, PDUs and the UPS, against published tables and public requests.

use rackwright_catalog::Phases::{One, Three};
use rackwright_catalog::units::{Amperes, Ratio, Seconds, Volts, Watts};
use rackwright_catalog::{Phases, Spec};
use rackwright_engine::{Circuit, Project, Rule, Severity, Status, UpsPlan};
use rackwright_sizing_tests::{Sketch, assert_near, fitted};

/// Small servers that the vendor rates at exactly so many watts.
pub fn rated(chassis: &str, count: u32, watts: f64) -> Sketch {
    Sketch::bare(chassis, count).chassis(chassis, |chassis| {
        chassis.maximum_power = Some(Watts(watts))
    })
}

/// A tower whose CPU takes `cpu` watts and whose board, memory and drive take 100.
fn workstation(gpu: &str, count: u16, cpu: f64) -> Sketch {
    let sketch = Sketch::bare("generic-tower", 1)
        .fit("threadripper-pro-7975wx")
        .gpus(gpu, count);
    let sketch = sketch.dimms("ddr5-rdimm-4800-64", 8).build(|build| {
        (build.drives, build.cpus) = (Vec::new(), fitted("threadripper-pro-7975wx", 1))
    });
    let sketch = sketch.chassis("generic-tower", |chassis| {
        (chassis.board_power, chassis.supplies.output) = (Watts(28.0), Watts(3_300.0))
    });
    sketch.part("threadripper-pro-7975wx", |part| {
        if let Spec::Cpu(own) = &mut part.spec {
            (own.power, own.maximum_power) = (Watts(cpu), None)
        }
    })
}

/// HP, "Power basics for IT professionals", and NVIDIA's data centre design guide for the DGX H100.
#[test]
fn circuits_give_their_published_capacity() {
    let table = [
        (One, 120.0, 20.0, 1_920.0, 1.82),
        (One, 230.0, 32.0, 7_360.0, 6.99),
        (One, 230.0, 63.0, 14_490.0, 13.77),
        (Three, 208.0, 30.0, 8_646.0, 8.21),
        (Three, 208.0, 60.0, 17_293.0, 16.43),
        (Three, 400.0, 32.0, 22_170.0, 21.06),
        (Three, 415.0, 32.0, 23_002.0, 21.85),
        (Three, 415.0, 60.0, 34_502.0, 32.78),
    ];
    for (phases, volts, amperes, apparent, kilowatts) in table {
        let circuit = Circuit::feed(phases, Volts(volts), Amperes(amperes));
        assert_eq!(circuit.apparent_power().0.round(), apparent);
        let report = Sketch::bare("generic-2u", 1)
            .site(|site| site.feed = circuit)
            .report();
        assert_eq!(
            (report.power.rack.feed.value() / 10.0).round() / 100.0,
            kilowatts
        );
    }
}

/// https://jbarrow.ai/2026-05-18-gpu-workstation/
#[test]
fn four_450_watt_gpus_trip_a_15_ampere_outlet_unless_capped_at_236_watts() {
    let sketch = workstation("rtx-4090", 4, 280.0).outlet(120.0, 15.0, 0.8);
    assert_eq!(sketch.report().power.outlet.value(), 1_440.0);
    assert_near(sketch.report().power.total.maximum.value(), 2_370.0, 0.001);
    assert_near(
        sketch.finding(Rule::CircuitLoad).figure.unwrap().value(),
        19.7,
        0.003,
    );
    let capped = sketch.fix(Rule::CircuitLoad, "limit-gpus");
    assert_eq!(
        capped.0.design().groups[0].build.gpu_power_limit,
        Some(Watts(236.0))
    );
    assert!(!capped.has(Rule::CircuitLoad));
}

/// https://hotchpotch.dev/articles/rtx5090x2-pc/
#[test]
fn two_rtx_5090s_exceed_both_the_outlet_and_the_supply_on_100_volts() {
    let sketch = workstation("rtx-5090", 2, 230.0).outlet(100.0, 15.0, 1.0);
    assert_near(sketch.report().power.total.maximum.value(), 1_609.0, 0.001);
    assert_near(
        sketch.finding(Rule::InputVoltage).extent,
        1_480.0 / 1_300.0,
        1e-6,
    );
    assert!(sketch.has(Rule::CircuitLoad));
    let ample_outlet = sketch.clone().outlet(100.0, 30.0, 1.0);
    assert_eq!(ample_outlet.report().budgets.power.status(), Status::Over);
    let rewired = sketch.outlet(200.0, 20.0, 1.0);
    assert_eq!(rewired.errors(), [""; 0]);
    let checks = rewired.report().budgets.power.checks;
    assert_near(
        checks
            .iter()
            .find(|check| check.label == "outlet")
            .unwrap()
            .demand
            .value(),
        8.0,
        0.01,
    );
}

/// https://github.com/netbox-community/netbox/issues/479
#[test]
fn a_rack_is_judged_with_one_feed_lost_and_its_load_counts_once() {
    let sketch = rated("generic-2u", 10, 3_000.0)
        .per_rack(10)
        .feeds(2, Three, 400.0, 32.0);
    assert_eq!(sketch.report().power.total.maximum.value(), 30_000.0);
    let finding = sketch.finding(Rule::FeedFailover);
    assert_eq!(finding.severity, Severity::Error);
    assert_near(finding.extent, 1.35, 0.003);
    assert!(!sketch.has(Rule::CircuitLoad));
}

/// The DGX user guides: supplies of 3+3, 4+2 and 5+1.
#[test]
fn a_feed_takes_all_the_supplies_that_are_corded_to_it() {
    let slows = |server, feeds| {
        Sketch::bare(server, 1)
            .feeds(feeds, Three, 415.0, 60.0)
            .has(Rule::FeedFailover)
    };
    let table =
        ["dgx-a100", "dgx-h100", "dgx-b200"].map(|server| [slows(server, 2), slows(server, 3)]);
    assert_eq!(table, [[false, false], [true, false], [true, true]]);
    let h100 = Sketch::bare("dgx-h100", 1).feeds(2, Three, 415.0, 60.0);
    assert_eq!(h100.finding(Rule::FeedFailover).severity, Severity::Warning);
    let unyielding = h100.chassis("dgx-h100", |chassis| chassis.supplies.throttles = false);
    assert_eq!(unyielding.report().budgets.power.status(), Status::Over);
    assert_eq!(
        unyielding.finding(Rule::FeedFailover).severity,
        Severity::Error
    );
}

/// NVIDIA caps the GPUs at 800 W when a DGX B200 is down to four supplies.
#[test]
fn a_power_limit_lets_a_dgx_b200_ride_out_a_lost_feed() {
    let capped = Sketch::bare("dgx-b200", 1).fix(Rule::FeedFailover, "limit-gpus");
    assert_near(
        capped.0.design().groups[0].build.gpu_power_limit.unwrap().0,
        750.0,
        0.067,
    );
}

#[test]
fn four_dgx_h100s_fit_three_feeds_of_415_volts_and_32_amperes() {
    let with = |feeds| {
        Sketch::bare("dgx-h100", 4).per_rack(4).site(|site| {
            (site.feeds, site.feed) = (feeds, Circuit::feed(Three, Volts(415.0), Amperes(32.0)))
        })
    };
    assert_eq!(with(3).errors(), [""; 0]);
    assert_eq!(with(2).errors(), ["feed-overloaded"]);
}

/// The University of Mainz's 2021 tender: 60 kW side coolers, and two three-phase feeds of 32 A.
#[test]
fn cooling_allows_five_servers_both_feeds_four_and_one_feed_two() {
    let with = |per_rack| {
        Sketch::started("dgx-h100", 20, |flags| {
            (flags.per_rack, flags.feeds, flags.phases) = (per_rack, Some(2), Some(Phases::Three));
            (flags.volts, flags.amperes, flags.rack_cooling) =
                (Some(Volts(400.0)), Some(Amperes(32.0)), Some(Watts(60e3)));
        })
    };
    let most = |key| {
        (1..9)
            .take_while(|count| !with(Some(*count)).errors().contains(&key))
            .last()
    };
    assert_eq!(
        ["hot-racks", "rack-overloaded", "feed-overloaded"].map(most),
        [Some(5), Some(4), Some(2)]
    );
    let packed = with(None);
    assert_eq!(packed.errors(), [""; 0]);
    assert_eq!(
        packed.report().racks.classes[0].contents,
        [(packed.id(0), 2)]
    );
}

/// https://github.com/netbox-community/netbox/issues/17843
#[test]
fn a_load_reads_the_same_at_every_level_and_the_weakest_in_series_limits_it() {
    let sketch = rated("generic-2u", 1, 2_300.0)
        .feeds(1, One, 230.0, 30.0)
        .drop_on_canvas("pdu-1ph-16a");
    let sketch = sketch.part("pdu-1ph-16a", |part| {
        if let Spec::Pdu(pdu) = &mut part.spec {
            pdu.current = Amperes(15.0)
        }
    });
    let report = sketch.clone().drop_on_canvas("ups-6kva").report();
    let levels = [
        &report.groups[0].draw.maximum,
        &report.racks.classes[0].maximum,
        &report.power.total.maximum,
    ];
    assert_eq!(levels.map(|figure| figure.value()), [2_300.0; 3]);
    assert_eq!(
        report.power.ups.unwrap().power_needed.value(),
        2_300.0 * 1.25
    );
    assert_eq!(report.power.rack.power.value(), 15.0 * 230.0);
    assert_eq!(
        sketch
            .count(2)
            .per_rack(2)
            .fix(Rule::CircuitLoad, "automatic-pdu")
            .errors(),
        [""; 0]
    );
}

/// https://github.com/netbox-community/netbox/issues/11041
#[test]
fn nothing_is_rounded_before_it_is_judged() {
    let budget = |watts| {
        rated("generic-tower", 1, watts)
            .outlet(120.0, 15.0, 0.8)
            .report()
            .budgets
            .power
    };
    assert_near(
        budget(400.0).binding().unwrap().share().unwrap(),
        0.2778,
        0.0002,
    );
    assert_eq!(
        [1_440.0, 1_440.0 * 1.0004].map(|watts| budget(watts).status()),
        [Status::Tight, Status::Over]
    );
}

/// https://tools.gera.services/battery-backup-load-calculator
#[test]
fn a_ups_is_sized_as_in_the_published_example() {
    let plan = UpsPlan {
        runtime: Seconds::MINUTE * 30.0,
        ..UpsPlan::of("ups-3kva".into())
    };
    let sketch = rated("generic-tower", 1, 1_500.0)
        .site(|site| (site.outlet.power_factor, site.ups) = (Ratio(0.9), Some(plan)));
    let ups = sketch.report().power.ups.unwrap();
    assert_near(ups.apparent_needed.value() / 1.25, 1_667.0, 0.001);
    assert_near(ups.battery_needed.value(), 1_042.0, 0.001);
    // A second plug-in unit would add nothing to the first one's battery.
    assert_eq!((ups.units_for_load, ups.units), (1, 1));
    assert_eq!(sketch.errors(), ["short-runtime"]);
    assert_eq!(sketch.fix(Rule::UpsRuntime, "use-units").errors(), [""; 0]);
}

#[test]
fn four_dgx_h100s_need_54_kva_and_9_kilowatt_hours_for_ten_minutes() {
    let ups = Sketch::bare("dgx-h100", 4)
        .drop_on_canvas("ups-60kva")
        .report()
        .power
        .ups
        .unwrap();
    assert_near(ups.apparent_needed.value(), 53_700.0, 0.001);
    assert_near(ups.power_needed.value(), 51_000.0, 1e-9);
    assert_near(ups.battery_needed.value(), 9_400.0, 0.005);
}

#[test]
fn a_site_cap_can_include_the_cooling() {
    let capped = |facility| {
        rated("generic-2u", 40, 1_900.0).site(|site| {
            (site.power_cap, site.cap_includes_facility, site.pue) =
                (Some(Watts(90e3)), facility, Ratio(1.25))
        })
    };
    assert!(!capped(false).has(Rule::SiteCap));
    let Project { options, .. } = capped(true).fix(Rule::SiteCap, "fewer-servers").0;
    assert_eq!(options[0].groups[0].count, 72_000 / 1_900);
}
