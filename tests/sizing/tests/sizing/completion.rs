//! Complete designs, against published bills.

use rackwright_catalog::units::Bytes;
use rackwright_catalog::{Licence, Metric, Network};
use rackwright_engine::{
    Edit, GroupRole, NetworkRole, Outside, Piece, Report, Rule, Scheduler, Status, Subject, Topic,
    Verdict, requirements,
};
use rackwright_sizing_tests::{Sketch, assert_near, reference};
use std::collections::BTreeSet;

fn complete(server: &str, count: u32) -> Sketch {
    Sketch::started(server, count, |starter| starter.complete = true)
}

fn again(sketch: Sketch, change: impl FnOnce(&mut rackwright_engine::Completion)) -> Sketch {
    let mut plan = sketch.0.design().completion.clone().unwrap_or_default();
    change(&mut plan);
    sketch.edit(Edit::Complete(plan))
}

fn resized(sketch: Sketch, count: u32) -> Sketch {
    let group = sketch.id(0);
    sketch.edit(Edit::SetCount {
        group,
        phase: 0,
        count,
    })
}

fn of_role(report: &Report, role: GroupRole) -> u64 {
    let own = report.groups.iter().filter(|group| group.role == role);
    own.map(|group| u64::from(group.count)).sum()
}

fn counted(report: &Report, column: &str) -> u64 {
    let tiers = |role| report.network_for(role).unwrap().tiers.iter();
    let switches = |role| tiers(role).map(|tier| tier.switches).sum();
    let links = |role| {
        report.network_for(role).unwrap().node_links
            + tiers(role).map(|tier| tier.uplinks).sum::<u64>()
    };
    match column {
        "compute_switches" => switches(NetworkRole::Compute),
        "storage_switches" => switches(NetworkRole::Storage),
        "in_band_switches" => switches(NetworkRole::InBand),
        "in_band_links" => links(NetworkRole::InBand),
        "out_of_band_switches" => switches(NetworkRole::OutOfBand),
        "out_of_band_links" => links(NetworkRole::OutOfBand),
        "manager_servers" => of_role(report, GroupRole::FabricManager),
        "control_servers" => of_role(report, GroupRole::Control),
        "racks" => report.racks.count(),
        "pdus" => report
            .outside_ends()
            .filter(|end| matches!(end, Outside::Pdu { .. }))
            .count() as u64,
        other => panic!("no count is called {other}"),
    }
}

#[test]
fn published_bills_are_matched_within_15_percent() {
    const ALL: &str = "compute_switches storage_switches in_band_switches in_band_links out_of_band_switches \
        out_of_band_links manager_servers control_servers racks pdus";
    // The manual explains the counts that are left out.
    let cases = [
        ("superpod-h100-127", Scheduler::Slurm, ALL),
        ("superpod-h200-127", Scheduler::Kubernetes, ALL),
        (
            "superpod-b200-127",
            Scheduler::Both,
            "compute_switches out_of_band_switches manager_servers control_servers",
        ),
        (
            "basepod-b200-4",
            Scheduler::Kubernetes,
            "in_band_switches out_of_band_switches out_of_band_links manager_servers control_servers",
        ),
        (
            "basepod-b200-8",
            Scheduler::Kubernetes,
            "in_band_switches out_of_band_switches out_of_band_links manager_servers control_servers",
        ),
        (
            "dell-era-12",
            Scheduler::Slurm,
            "out_of_band_switches manager_servers control_servers",
        ),
    ];
    let rows = reference("whole-clusters.csv");
    for (id, scheduler, columns) in cases {
        let row = rows.iter().find(|row| row["id"] == id).unwrap();
        let sketch = Sketch::started(&row["server"], row["count"].parse().unwrap(), |starter| {
            starter.switch = Some(row["switch"].as_str().into());
            starter.manager_ports = row["manager_servers"].parse().ok();
            if columns == ALL {
                (starter.per_rack, starter.feeds) = (Some(4), Some(3));
            }
        });
        let report = again(sketch, |plan| plan.scheduler = scheduler).report();
        assert!(!report.has_errors(), "{id}");
        for column in columns
            .split_whitespace()
            .filter(|column| !row[*column].is_empty())
        {
            let (found, published) = (
                counted(&report, column) as f64,
                row[column].parse::<f64>().unwrap(),
            );
            assert!(
                (found - published).abs() <= 0.15 * published,
                "{id}, {column}: {found} against {published}"
            );
        }
        if let Ok(read) = row["storage_read_gb_s"].parse::<f64>() {
            let shared = report.storage.shared.unwrap();
            assert_near(shared.read.value(), read, 0.15);
            assert!(
                shared.write.0 >= row["storage_write_gb_s"].parse().unwrap(),
                "{id}"
            );
        }
    }
}

#[test]
fn every_size_completes_without_an_error_and_without_a_gap() {
    let sizes = [
        ("lenovo-thinkstation-p8", 1),
        ("dell-precision-3680", 2),
        ("dell-r760xa", 2),
        ("dell-r760xa", 40),
        ("dgx-h100", 1),
        ("dgx-b300", 9),
        ("gb200-nvl72", 1),
        ("gb200-nvl72", 32),
        ("dgx-b200", 700),
        ("dgx-h100", 16_384),
    ];
    for (server, count) in sizes {
        let sketch = complete(server, count);
        let report = sketch.report();
        assert_eq!(sketch.errors(), [""; 0], "{count} × {server}");
        assert!(
            report.bill.missing.is_empty() && report.storage.shared.is_some(),
            "{count} × {server}"
        );
        assert!(
            report.networks.iter().all(|network| network.islands == 1),
            "{count} × {server}"
        );
        assert_eq!(
            again(sketch.clone(), |_| {}).0,
            sketch.0,
            "{count} × {server}: completing twice"
        );
    }
}

#[test]
fn an_office_gets_a_nas_a_switch_and_a_ups() {
    let sketch = complete("lenovo-thinkstation-p8", 1);
    let report = sketch.report();
    assert_eq!(
        [GroupRole::Storage, GroupRole::Switch, GroupRole::Control]
            .map(|role| of_role(&report, role)),
        [1, 1, 0]
    );
    assert_eq!(
        (report.racks.count(), report.power.ups.unwrap().units),
        (0, 1)
    );
    let bare = again(sketch, |plan| {
        plan.without = [Piece::Storage, Piece::InBand, Piece::Ups].into()
    })
    .report();
    assert!(bare.groups.len() == 1 && bare.power.ups.is_none());
}

#[test]
fn what_was_added_follows_the_servers_until_it_is_given_a_count() {
    let stores = |sketch: &Sketch| of_role(&sketch.report(), GroupRole::Storage);
    let grown = resized(complete("dgx-h100", 2), 256);
    assert_eq!(of_role(&grown.report(), GroupRole::Control), 4);
    assert!(grown.report().bill.missing.is_empty());
    let doubled = resized(grown.clone(), 512);
    // 2,048 GPUs read 1,000 GB/s, and twice as many twice that.
    assert!(doubled.report().storage.shared.unwrap().read.value() >= 2_000.0);
    assert!(stores(&doubled) > stores(&grown));

    let group = grown
        .0
        .design()
        .groups
        .iter()
        .find(|group| group.tracks && group.count > 4)
        .unwrap()
        .id;
    let fixed = grown.edit(Edit::SetCount {
        group,
        phase: 0,
        count: 3,
    });
    assert_eq!(resized(fixed, 512).report().group(group).unwrap().count, 3);
}

#[test]
fn new_servers_join_the_networks() {
    let sketch = complete("dgx-h100", 16).add("dgx-b200", 4);
    let (id, report) = (sketch.last(), sketch.report());
    for role in [
        NetworkRole::Storage,
        NetworkRole::InBand,
        NetworkRole::OutOfBand,
    ] {
        assert!(
            report
                .links
                .iter()
                .any(|link| link.bundle.role() == role && link.bundle.from.contains(&id)),
            "{role:?}"
        );
    }
}

#[test]
fn storage_must_hold_the_data_and_local_drives_do_not_count() {
    let size = Edit::SetDataSize(Some(Bytes::TB * 2_000.0));
    let verdict = |sketch: &Sketch| {
        let all = requirements(&sketch.0, &sketch.report());
        all.iter()
            .find(|own| own.topic == Topic::Data)
            .unwrap()
            .verdict
    };
    // These hold 2.1 PB between them.
    let bare = Sketch::new("dgx-h100", 64).edit(size.clone());
    assert_eq!(verdict(&bare), Verdict::Fail);
    let mended = bare.fix(Rule::SharedStorage, "complete");
    assert_eq!(verdict(&mended), Verdict::Pass);
    assert_eq!(verdict(&complete("dgx-h100", 64).edit(size)), Verdict::Pass);
    assert_eq!(
        verdict(&again(mended, |plan| plan.without.extend([Piece::Storage]))),
        Verdict::NotChecked
    );
}

#[test]
fn a_cluster_without_storage_or_management_is_priced_at_least() {
    let sketch = Sketch::new("dgx-h100", 32);
    let report = sketch.report();
    assert_eq!(
        report.bill.missing,
        [Piece::Storage, Piece::InBand, Piece::OutOfBand]
    );
    assert!(report.bill.figure.known().is_none());
    let storage = report
        .budgets
        .bandwidth
        .checks
        .iter()
        .find(|check| check.label == "storage");
    assert_eq!(storage.unwrap().status, Status::NotChecked);
    assert!(
        sketch
            .clone()
            .fix(Rule::IncompleteDesign, "complete")
            .report()
            .bill
            .figure
            .known()
            .is_some()
    );
    let owned = again(sketch, |plan| {
        plan.without = [Piece::Storage, Piece::InBand, Piece::OutOfBand].into()
    });
    assert!(owned.report().bill.is_whole());
}

#[test]
fn licences_count_their_own_unit_and_nothing_that_includes_them() {
    assert_eq!(Licence::bundled().len(), 3);
    let sketch = complete("dgx-h100", 16).add("dgx-b200", 4);
    let report = sketch.report();
    let quantity = |metric| {
        report
            .bill
            .extras
            .iter()
            .find(|line| line.metric == Some(metric))
            .map(|line| line.quantity)
    };
    // For three years. A DGX H100 includes AI Enterprise.
    assert_eq!(quantity(Metric::Gpu), Some(4 * 8 * 3));
    assert_eq!(quantity(Metric::GpuServer), Some(20 * 3));
    assert_eq!(
        quantity(Metric::Switch),
        Some(of_role(&report, GroupRole::Switch) as i64 * 3)
    );
    let amd = complete("supermicro-as-8125gs-tnmr2", 16).report();
    assert!(
        amd.bill
            .extras
            .iter()
            .all(|line| line.metric != Some(Metric::Gpu))
    );
}

#[test]
fn spares_are_a_twentieth_and_at_least_two() {
    let report = again(complete("dgx-h100", 32), |plan| plan.spares = true).report();
    let lines = || report.bill.lines.iter();
    assert!(lines().any(|line| line.spare));
    for spare in lines().filter(|line| line.spare) {
        let alike = lines().filter(|line| {
            !line.spare && (&line.part, line.category) == (&spare.part, spare.category)
        });
        let installed: i64 = alike.map(|line| line.quantity).sum();
        assert_eq!(spare.quantity, ((installed + 19) / 20).max(2));
    }
}

#[test]
fn no_management_switch_strands_a_gpu_and_no_port_is_used_twice() {
    let report = complete("dgx-b200", 140).report();
    let management = report
        .networks
        .iter()
        .filter(|network| network.network == Network::Management);
    let switches: Vec<_> = (management.flat_map(|network| &network.failures))
        .filter(|failure| matches!(failure.subject, Subject::Group(_)))
        .collect();
    assert!(switches.len() >= 3 && switches.iter().all(|failure| failure.stranded_gpus == 0));
    let mut seen = BTreeSet::new();
    for link in report.cable_schedule() {
        for port in link.from.into_iter().chain([link.to]) {
            let is_server = report.group(port.group).unwrap().server().is_some();
            assert!(
                seen.insert((port, is_server.then_some(link.role))),
                "{link:?}"
            );
        }
    }
    assert_eq!(
        report.cable_schedule().count() as u64,
        report.links.iter().map(|link| link.links).sum::<u64>()
    );
}

#[test]
fn an_office_gets_an_office_switch_and_a_clusters_storage_hangs_on_none() {
    for server in ["lenovo-thinkstation-p8", "dell-precision-3680", "dgx-spark"] {
        let sketch = complete(server, 1);
        let switch = &sketch.0.design().fabrics[0].switch;
        assert_eq!(switch.as_str(), "netgear-xs508m", "{server}");
        assert!(sketch.report().storage.shared.is_some(), "{server}");
    }
    for count in [4, 8, 32, 64, 3_072] {
        let report = complete("dgx-h100", count).report();
        let storage = report.network(Network::Storage).unwrap();
        assert!(!storage.hangs_on_one_switch(), "{count}");
    }
}
