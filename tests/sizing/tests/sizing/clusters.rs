//! Whole designs, from two servers to a million GPUs.

use rackwright_catalog::Network;
use rackwright_catalog::units::{Gbps, Metres, Ratio, Watts};
use rackwright_engine::{
    Edit, NetworkSettings, Phase, Rule, ScaleUpKind, Severity, Technology, evaluate, pfc_headroom,
};
use rackwright_sizing_tests::{Sketch, assert_near};

fn settings(sketch: Sketch, change: impl FnOnce(&mut NetworkSettings)) -> Sketch {
    let mut settings = sketch.0.design().networks.compute;
    change(&mut settings);
    sketch.edit(Edit::SetNetwork(Network::Compute, settings))
}

/// https://github.com/NVIDIA/nccl/issues/1095
#[test]
fn two_dgx_h100s_need_no_switch_and_a_third_does() {
    let sketch = Sketch::new("dgx-h100", 2);
    assert_eq!(sketch.counts(), ([0; 3], [8, 0, 0]));
    assert_eq!(sketch.compute().bisection.value() / 8.0, 400.0);
    assert!(sketch.errors().is_empty() && !sketch.has(Rule::SwitchlessLimit));
    let by_hand = Sketch::bare("dgx-h100", 2).wire(0, 0);
    assert_eq!(
        by_hand.finding(Rule::SubnetManager).severity,
        Severity::Advice
    );
    assert_eq!(
        by_hand.count(3).finding(Rule::SwitchlessLimit).severity,
        Severity::Warning
    );
}

#[test]
fn a_256_gpu_cluster_has_its_published_shape_and_halves_at_2_to_1() {
    let sketch = settings(Sketch::new("dgx-h100", 32), |settings| {
        settings.optics_only = true
    });
    assert_eq!(
        sketch.report().groups[0].draw.maximum.value() * 32.0,
        326_400.0
    );
    assert_eq!(sketch.counts(), ([8, 4, 0], [256, 256, 0]));
    let network = sketch.compute();
    assert_eq!(
        (network.bisection.value(), network.hops, network.upper_bound),
        (51_200.0, 3, false)
    );
    assert_eq!(
        (
            sketch.billed("optic-800g-2sr4"),
            sketch.report().racks.count()
        ),
        (384, 9)
    );
    assert_eq!(sketch.clone().count(128).counts().0, [32, 16, 0]);
    let thinner = sketch.fabric(|fabric| fabric.oversubscription = Ratio(2.0));
    assert_eq!(
        (thinner.counts(), thinner.compute().bisection.value()),
        (([8, 2, 0], [256, 128, 0]), 25_600.0)
    );
}

#[test]
fn halving_the_power_of_a_rack_doubles_the_racks_and_lengthens_the_cables() {
    let with = |kilowatts: f64| {
        let report = Sketch::started("dgx-h100", 32, |flags| {
            flags.rack_cooling = Some(Watts(kilowatts * 1e3))
        })
        .report();
        let with_servers = report
            .racks
            .places
            .iter()
            .filter(|rack| rack.items[0].group == report.groups[0].id);
        (
            with_servers.count(),
            report
                .cable_schedule()
                .map(|link| link.length.0)
                .sum::<f64>(),
        )
    };
    let (dense, sparse) = (with(42.0), with(21.0));
    assert_eq!((dense.0, sparse.0), (8, 16));
    assert!(sparse.1 > dense.1);
}

#[test]
fn a_cluster_becomes_roce_or_another_server_in_one_edit() {
    let three = Sketch::new("dgx-h100", 32)
        .network(Network::Storage, None)
        .network(Network::Management, None);
    assert_eq!(
        (three.report().networks.len(), three.errors().len()),
        (3, 0)
    );
    let roce = settings(three.edit(Edit::DuplicateOption), |settings| {
        settings.technology = Technology::Roce
    });
    assert_eq!(
        (roce.compute().bisection.value(), roce.errors().len()),
        (51_200.0, 0)
    );
    assert!(roce.compute().roce.is_some() && roce.report().checklist.contains(&Rule::RoceTuning));
    assert_eq!(
        evaluate(&roce.0, 0, 0).networks[0].technology,
        Technology::InfiniBand
    );
    let group = roce.id(0);
    let h200 = roce.edit(Edit::Replace {
        group,
        part: "dgx-h200".into(),
    });
    assert_eq!(
        (
            h200.billed("dgx-h200"),
            h200.compute().gpus,
            h200.errors().len()
        ),
        (32, 256, 0)
    );
}

#[test]
fn a_campus_of_24576_gpus_takes_43_megawatts() {
    let sketch = Sketch::started("dgx-h100", 3_072, |flags| {
        flags.switch = Some("qm9700".into())
    })
    .site(|site| site.pue = Ratio(1.25));
    assert_eq!(sketch.counts(), ([768, 768, 384], [24_576; 3]));
    let report = sketch.report();
    assert_near(
        report.groups[0].draw.maximum.value() * 3_072.0,
        31.3e6,
        0.002,
    );
    // A planner's allowance of 10% for the network gives 34.5 MW.
    assert_near(report.power.total.maximum.value(), 34.5e6, 0.01);
    assert_near(report.power.facility.value(), 43.1e6, 0.01);
    assert_eq!(sketch.errors(), [""; 0]);
    let capped = sketch
        .site(|site| (site.power_cap, site.cap_includes_facility) = (Some(Watts(30e6)), true));
    assert_eq!(capped.clone().count(5 * 384).errors(), [""; 0]);
    assert_eq!(capped.count(6 * 384).errors(), ["over-site-cap"]);
}

#[test]
fn the_largest_clusters_are_built_whole_and_non_blocking() {
    for gpus in [131_072, 1_000_000] {
        let sketch = Sketch::new("dgx-h100", gpus / 8);
        let (report, network) = (sketch.report(), sketch.compute());
        assert_eq!(
            (report.gpus, network.node_links, network.islands),
            (gpus.into(), gpus.into(), 1)
        );
        assert_near(network.bisection.value(), f64::from(gpus) * 200.0, 1e-9);
        assert_eq!(sketch.errors(), [""; 0], "{gpus}");
    }
}

#[test]
fn an_nvl72_is_one_domain_of_72_gpus_in_a_rack_of_its_own() {
    let one = Sketch::new("gb200-nvl72", 1).report();
    let scale_up = one.groups[0].server().unwrap().scale_up.clone().unwrap();
    assert_eq!(
        (scale_up.kind, scale_up.domain, scale_up.bandwidth.value()),
        (ScaleUpKind::NvlinkSwitched, 72, 900.0)
    );
    assert_eq!(
        (one.gpus, one.racks.count(), one.power.total.maximum.value()),
        (72, 1, 132e3)
    );
    let eight = Sketch::new("gb200-nvl72", 8);
    assert_eq!(
        (
            eight.compute().node_links,
            eight.compute().bisection.value()
        ),
        (576, 576.0 * 200.0)
    );
    let report = eight.report();
    assert_eq!(eight.billed("rack-42u") as u64, report.racks.count() - 8);
    assert!(report.cooling.plant.unwrap().heat.value() >= report.cooling.liquid.value());
}

/// sonic-buildimage, `ACS-SN5600/pg_profile_lookup.ini`.
#[test]
fn pfc_headroom_equals_the_twelve_published_values() {
    let table = [
        (5.0, [113_664.0, 131_072.0, 231_424.0, 257_024.0]),
        (40.0, [126_976.0, 157_696.0, 283_648.0, 362_496.0]),
        (300.0, [225_280.0, 355_328.0, 677_888.0, 1_150_976.0]),
    ];
    for (metres, published) in table {
        assert_eq!(
            [100.0, 200.0, 400.0, 800.0]
                .map(|speed| pfc_headroom(Gbps(speed), Metres(metres)).value()),
            published
        );
    }
}

#[test]
fn links_to_equipment_of_a_later_phase_wait_for_it() {
    let sketch = Sketch::bare("dgx-h100", 2)
        .add("qm9700", 1)
        .wire(0, 1)
        .add("dgx-h100", 2)
        .wire(2, 1)
        .edit(Edit::SetPhases(vec![Phase { month: 12 }]));
    let group = sketch.last();
    let later = sketch.edit(Edit::Several(vec![
        Edit::SetCount {
            group,
            phase: 1,
            count: 3,
        },
        Edit::SetCount {
            group,
            phase: 0,
            count: 0,
        },
    ]));
    assert_eq!((later.errors().len(), later.compute().node_links), (0, 16));
    assert_eq!(evaluate(&later.0, 0, 1).networks[0].node_links, 24);
}

#[test]
fn only_a_storage_server_and_its_one_client_share_storage_without_a_switch() {
    let store = "supermicro-as-2115hs-tnr";
    let tiers = |sketch: Sketch| {
        sketch.network(Network::Storage, None).report().networks[0]
            .tiers
            .len()
    };
    assert_eq!(tiers(Sketch::bare("dgx-b200", 1).add(store, 1)), 0);
    // No cable joins a 200G QSFP112 port to a 400G OSFP one.
    assert_eq!(tiers(Sketch::bare("dgx-h100", 1).add(store, 1)), 1);
    assert_eq!(
        [store, "dgx-h100"].map(|server| tiers(Sketch::bare(server, 2))),
        [1, 1]
    );
}
