//! The power model against vendors' maximums and wall measurements, most of them from MLPerf.

use crate::circuits::rated;
use rackwright_catalog::Spec;
use rackwright_catalog::units::{Ratio, Watts};
use rackwright_engine::{Draw, Rule, Status};
use rackwright_sizing_tests::{Sketch, assert_near, fitted, reference};
use std::collections::BTreeMap;

type Row = BTreeMap<String, String>;

/// The catalog's nearest server, changed as the row says. Cold plates and immersion leave little to fans.
fn server(row: &Row) -> Option<(&'static str, Sketch)> {
    let (chassis, liquid) = match row["server"].as_str() {
        "DGX A100" => ("dgx-a100", None),
        "DGX H100" | "8-GPU HGX H100 node (Brookhaven)" => ("dgx-h100", None),
        "DGX H200" | "NVIDIA 8x H200 system" => ("dgx-h200", None),
        "DGX B200" => ("dgx-b200", None),
        "DGX B300" => ("dgx-b300", None),
        "HPE GB200 NVL72 rack" => ("gb200-nvl72", None),
        "Sustainable Metal Cloud HGX H100" => ("dgx-h100", Some(1.0)),
        "Dell PowerEdge XE9680" => ("dell-xe9680", None),
        "Lenovo ThinkSystem SR780a V3" => ("dgx-b200", Some(0.8)),
        "Fujitsu PRIMERGY CDI" => ("generic-4u", None),
        "Puget Systems workstation" => ("generic-tower", None),
        // A tray on a busbar has no wall figure, and the Gigabyte rows' power limit is not known.
        "DGX GB200 compute tray" | "Gigabyte G482-Z54" => return None,
        other => panic!("no stand-in for {other}"),
    };
    let (count, limit) = (
        row["gpu_count"].parse().unwrap(),
        Watts(row["gpu_power_limit_w"].parse().unwrap()),
    );
    let gpu = row["gpu"].replace("rtx-3090", "rtx-4090");
    let sketch = Sketch::bare(chassis, 1).build(|build| {
        build.gpus = fitted(&gpu, count);
        if row["ram_gb"] == "256" {
            build.dimms = fitted("ddr5-rdimm-4800-32", 8);
        }
    });
    let limited = sketch
        .0
        .parts
        .typed::<rackwright_catalog::Gpu>(&gpu.as_str().into())
        .unwrap()
        .power
        > limit;
    let sketch = sketch.build(|build| build.gpu_power_limit = limited.then_some(limit));
    Some((
        chassis,
        sketch.chassis(chassis, |chassis| {
            chassis.liquid_share = liquid.map_or(chassis.liquid_share, Ratio)
        }),
    ))
}

fn draw(sketch: &Sketch) -> Draw {
    sketch.report().groups[0].draw.clone()
}

/// Modelled over published, less one, with the vendor's maximum taken away so that only the parts count.
fn errors(wanted: impl Fn(&Row) -> bool, figure: fn(&Draw) -> f64) -> Vec<f64> {
    let rows = reference("power.csv").into_iter().filter(wanted);
    let errors = rows.filter_map(|row| {
        let (chassis, sketch) = server(&row)?;
        let modelled = figure(&draw(
            &sketch.chassis(chassis, |chassis| chassis.maximum_power = None),
        ));
        let error = modelled / row["watts"].parse::<f64>().unwrap() - 1.0;
        println!("{:24} {modelled:7.0} W {:+5.1}%", row["id"], error * 100.0);
        Some(error)
    });
    errors.collect()
}

#[track_caller]
fn assert_errors(errors: &[f64], rows: usize, mean: f64, worst: f64) {
    let found = errors.iter().map(|error| error.abs()).sum::<f64>() / errors.len() as f64;
    println!("mean {:.1}%", found * 100.0);
    assert_eq!(errors.len(), rows);
    assert!(
        found <= mean && errors.iter().all(|error| error.abs() <= worst),
        "{errors:?}"
    );
}

#[test]
fn the_parts_alone_come_near_each_vendors_maximum() {
    assert_errors(
        &errors(
            |row| row["kind"] == "vendor_max",
            |draw| draw.maximum.value(),
        ),
        6,
        0.06,
        0.12,
    );
}

#[test]
fn typical_power_is_near_what_was_sustained() {
    assert_errors(
        &errors(
            |row| row["note"].starts_with("sustained"),
            |draw| draw.typical.value(),
        ),
        8,
        0.06,
        0.15,
    );
}

#[test]
fn the_maximum_covers_each_measured_peak() {
    let errors = errors(
        |row| row["note"].starts_with("peak"),
        |draw| draw.maximum.value(),
    );
    assert_eq!(errors.len(), 5);
    assert!(
        errors.iter().all(|error| (0.0..0.25).contains(error)),
        "{errors:?}"
    );
}

/// These are the lowest samples of busy servers, so true idle can only be lower.
#[test]
fn idle_power_lies_a_little_under_the_lowest_samples() {
    let errors = errors(
        |row| row["kind"] == "measured_idle",
        |draw| draw.idle.value(),
    );
    assert_eq!(errors.len(), 3);
    assert!(
        errors.iter().all(|error| (-0.15..=0.0).contains(error)),
        "{errors:?}"
    );
}

#[test]
fn a_standard_system_has_exactly_its_vendors_maximum_with_or_without_optics() {
    for row in reference("power.csv")
        .iter()
        .filter(|row| row["id"].starts_with("dgx") && row["kind"] == "vendor_max")
    {
        let (chassis, _) = server(row).unwrap();
        for count in [1, 64] {
            assert_eq!(
                draw(&Sketch::new(chassis, count)).maximum.value(),
                row["watts"].parse::<f64>().unwrap()
            );
        }
    }
}

/// https://github.com/opendcim/openDCIM/issues/100
#[test]
fn four_350_watt_gpus_add_at_least_1400_watts_at_every_level() {
    let levels = |sketch: &Sketch| {
        let report = sketch.report();
        [
            report.groups[0].draw.maximum.value(),
            report.racks.classes[0].maximum.value(),
            report.power.total.maximum.value(),
        ]
    };
    let empty = Sketch::bare("generic-2u", 1);
    for (before, after) in levels(&empty)
        .into_iter()
        .zip(levels(&empty.gpus("l40s", 4)))
    {
        assert!(after - before >= 1_400.0);
    }
}

#[test]
fn a_vendors_maximum_gives_way_to_a_power_limit_and_to_parts_that_outgrow_it() {
    let capped = draw(
        &Sketch::bare("dgx-h100", 1).build(|build| build.gpu_power_limit = Some(Watts(450.0))),
    )
    .maximum
    .value();
    assert!(
        (5_888.0..=10_200.0 - 8.0 * 250.0).contains(&capped),
        "{capped}"
    );
    let hotter = Sketch::bare("dgx-h100", 1).part("h100-sxm", |part| {
        if let Spec::Gpu(gpu) = &mut part.spec {
            gpu.power = Watts(2_000.0)
        }
    });
    assert!(draw(&hotter).maximum.value() >= 16_000.0);
    assert!(
        draw(&rated("generic-2u", 1, 700.0).gpus("l40s", 4))
            .maximum
            .value()
            >= 700.0 + 1_400.0
    );
}

/// https://github.com/netbox-community/netbox/issues/5650
#[test]
fn a_device_without_figures_makes_totals_lower_bounds_in_either_order() {
    let unknown = "edgecore-ais800-128o";
    let other_way = Sketch::bare(unknown, 1)
        .add("generic-2u", 1)
        .chassis("generic-2u", |chassis| {
            chassis.maximum_power = Some(Watts(500.0))
        });
    for sketch in [rated("generic-2u", 1, 500.0).add(unknown, 1), other_way] {
        let report = sketch
            .clone()
            .needs(|needs| needs.budget = Some(1_000_000.into()))
            .report();
        let total = &report.power.total.maximum;
        assert_eq!(
            (total.value(), total.unknown, total.known()),
            (500.0, 1, None)
        );
        assert_eq!(
            (
                report.racks.classes[0].weight.unknown,
                report.bill.unpriced_lines
            ),
            (1, 1)
        );
        let budgets = [
            &report.budgets.power,
            &report.budgets.cooling,
            &report.budgets.price,
        ];
        assert_eq!(
            budgets.map(|budget| budget.status()),
            [Status::NotChecked; 3]
        );
        assert!(sketch.has(Rule::UnknownInput) && sketch.has(Rule::PriceGaps));
    }
}

#[test]
fn optics_count_once_in_a_switchs_power() {
    let sketch = Sketch::new("dgx-h100", 32);
    let network = rackwright_catalog::Network::Compute;
    let settings = rackwright_engine::NetworkSettings {
        optics_only: true,
        ..sketch.0.design().networks.get(network)
    };
    let leaf = sketch
        .edit(rackwright_engine::Edit::SetNetwork(network, settings))
        .report()
        .groups[1]
        .draw
        .clone();
    // NVIDIA's QM9700: 747 W bare, 17 W for each of 32 modules, and 1,720 W at most with them.
    assert_near(leaf.typical.value(), 747.0 + 32.0 * 17.0, 1e-9);
    assert_eq!(leaf.maximum.value(), 1_720.0);
}
