//! What is drawn shows in the prediction.

use crate::designs::{Drawing, cards, dgx, finetuning, servers, training};
use rackwright_catalog::Catalog;
use rackwright_catalog::units::{Gbps, Ratio, Watts};
use rackwright_engine::predict::table::{Cell, Table};
use rackwright_engine::predict::{LayoutOverrides, Method, Recompute, Sharding, TrainingJob};
use rackwright_engine::{
    Edit, Estimate, FabricLayout, Interconnect, Project, Technology, Workload, WorkloadKind,
};
use rackwright_present::Words;
use rackwright_present::performance::change;

fn llama() -> Workload {
    Workload::new(WorkloadKind::Training)
}

/// Gathers its weights over the network in every pass.
fn sharded() -> Workload {
    let overrides = LayoutOverrides {
        tensor: Some(1),
        pipeline: Some(1),
        context: Some(1),
        sharding: Some(Sharding::Weights),
        ..LayoutOverrides::default()
    };
    training(
        "llama-3.1-70b",
        TrainingJob {
            overrides,
            global_batch: Some(512),
            ..TrainingJob::default()
        },
    )
}

fn efficiency(project: &Project, gpus: u32) -> f64 {
    project.report().workloads[0].curves().curves[0]
        .at(gpus)
        .unwrap()
        .efficiency
        .value
        .0
}

#[test]
fn a_slower_adapter_bends_the_curve() {
    let fast = dgx(32).running(llama());
    let slow = fast.rewired("connectx-6-lx-2x25g", 1, Technology::Roce);
    let kept = |gpus| efficiency(&slow, gpus) / efficiency(&fast, gpus);
    assert!(efficiency(&fast, 1024) > 0.8);
    assert!(
        kept(1024) < 0.7 && kept(1024) < kept(64) - 0.1,
        "{} and {}",
        kept(64),
        kept(1024)
    );
}

#[test]
fn the_curve_passes_through_the_headline() {
    for kind in WorkloadKind::ALL {
        let report = dgx(12)
            .running(Workload::new(kind))
            .report()
            .workloads
            .remove(0);
        let (curves, estimate) = (
            report.curves(),
            report.prediction.as_ref().unwrap().estimate,
        );
        let point = curves
            .on(Interconnect::AsDrawn)
            .unwrap()
            .at(report.platform.as_ref().unwrap().size())
            .unwrap();
        assert_eq!(point.time, estimate.time(), "{kind:?}");
        assert!(
            curves.curves[0]
                .points
                .iter()
                .all(|point| point.efficiency.value.0 <= 1.0 + 1e-9)
        );
    }
}

#[test]
fn oversubscription_shows() {
    let whole = dgx(64)
        .with_fabric(|fabric| fabric.layout = FabricLayout::TopOfRack)
        .running(sharded());
    let thin = whole.with_fabric(|fabric| fabric.oversubscription = Ratio(3.0));
    let domains = |project: &Project| {
        project
            .report()
            .workloads
            .remove(0)
            .platform
            .unwrap()
            .growth_network
            .domains
    };
    assert!(domains(&whole).is_empty());
    let drawn = thin.report().networks[0]
        .oversubscription()
        .unwrap()
        .value();
    assert!(drawn > 2.0 && (domains(&thin)[0].share.0 * drawn - 1.0).abs() < 1e-9);
    assert!(
        thin.speed() < 0.98 * whole.speed(),
        "{} and {}",
        thin.speed(),
        whole.speed()
    );
}

#[test]
fn adapters_on_one_socket_show() {
    let near = dgx(32)
        .rewired("connectx-6-dx-2x100g", 2, Technology::Roce)
        .running(sharded());
    let far = near.built(|build| build.nics[0].socket = Some(0));
    assert!(
        far.speed() < 0.97 * near.speed(),
        "{} and {}",
        far.speed(),
        near.speed()
    );
}

#[test]
fn a_slot_caps_its_adapter() {
    // PCIe 4.0 x16 carries 252 Gb/s, whatever the port's speed.
    let project = servers("dgx-a100", 4)
        .rewired("connectx-7-400g", 8, Technology::InfiniBand)
        .running(llama());
    let Gbps(rate) = project
        .report()
        .workloads
        .remove(0)
        .platform
        .unwrap()
        .growth_network
        .bandwidth;
    assert!((rate / 8.0 - 252.0).abs() < 1.0, "{rate}");
}

#[test]
fn bridges_and_power_limits_show() {
    let plain =
        cards("generic-4u", "a100-pcie-80", 2).running(finetuning("llama-2-7b", Method::Full));
    assert!(plain.built(|build| build.gpu_bridges = true).speed() > 1.02 * plain.speed());
    assert!(
        plain
            .built(|build| build.gpu_power_limit = Some(Watts(180.0)))
            .speed()
            < 0.98 * plain.speed()
    );
}

#[test]
fn unwired_servers_cannot_share_a_job_but_serve_side_by_side() {
    let size = |kind| {
        dgx(1)
            .counted(4)
            .running(Workload::new(kind))
            .report()
            .workloads
            .remove(0)
            .platform
            .unwrap()
            .size()
    };
    assert_eq!(
        (size(WorkloadKind::Training), size(WorkloadKind::Serving)),
        (8, 32)
    );
}

#[test]
fn like_groups_count_together_unless_one_is_chosen() {
    let whole = dgx(32).running(llama());
    let split = whole.with(Edit::Split {
        group: whole.design().groups[0].id,
        count: 8,
    });
    assert!((split.speed() / whole.speed() - 1.0).abs() < 1e-3);
    let chosen = split.running(Workload {
        group: Some(split.design().groups[1].id),
        ..llama()
    });
    assert_eq!(
        chosen.report().workloads.remove(0).platform.unwrap().size(),
        64
    );
}

#[test]
fn the_design_and_the_estimate_table_agree() {
    let overrides = LayoutOverrides {
        tensor: Some(4),
        context: Some(1),
        pipeline: Some(2),
        expert: Some(1),
        virtual_stages: Some(1),
        micro_batch: Some(1),
        sharding: Some(Sharding::Optimizer),
        recompute: Some(Recompute::None),
    };
    let job = TrainingJob {
        overrides,
        global_batch: Some(256),
        ..TrainingJob::default()
    };
    // The table knows neither cable lengths nor switches that sum, so across servers it only comes close.
    for (count, gpus, tolerance) in [(1, "8", 1e-12), (32, "256", 0.01)] {
        let row = format!(
            "gpu=h100-sxm gpus={gpus} model=llama-3.1-8b seq_len=4096 global_batch=256 tp=4 pp=2 fabric=infiniband node_gbps=3200"
        );
        let cell = |column: &str| {
            row.split(' ')
                .find_map(|pair| pair.strip_prefix(column)?.strip_prefix('='))
        };
        let cells = Table::Training.answer(Catalog::bundled(), cell).unwrap();
        let (Cell::Number(each), Cell::Number(memory)) = (cells[0], cells[3]) else {
            panic!("{cells:?}")
        };
        let project = dgx(count).running(training("llama-3.1-8b", job.clone()));
        assert!(
            (project.speed() / f64::from(8 * count) / each - 1.0).abs() < tolerance,
            "{count}"
        );
        assert!(
            (project.prediction().memory.unwrap().demand.value() / 2_f64.powi(30) - memory).abs()
                < 1e-9
        );
    }
}

#[test]
fn a_measurement_corrects_this_design_and_later_ones() {
    let plain = dgx(8).running(llama());
    let measured = plain.running(plain.report().workloads[0].calibrated(Some(0.8 * plain.speed())));
    assert!((measured.speed() / plain.speed() - 0.8).abs() < 1e-9);
    assert!((measured.counted(32).speed() / plain.counted(32).speed() - 0.8).abs() < 1e-9);
    assert_eq!(measured.report().workloads[0].calibrated(None), llama());
}

#[test]
fn an_edit_is_put_in_days() {
    let (small, large) = (dgx(32).running(llama()), dgx(40).running(llama()));
    let days = |project: &Project| match project.prediction().estimate {
        Estimate::Training(estimate) => estimate.time_to_train.value.0 / 86_400.0,
        _ => 0.0,
    };
    let hint = change(Words::default(), &small.report(), &large.report()).unwrap();
    let said: f64 = hint.strip_suffix(" days sooner").unwrap().parse().unwrap();
    assert!((said - (days(&small) - days(&large))).abs() < 0.6, "{hint}");
    assert_eq!(
        change(Words::default(), &small.report(), &small.report()),
        None
    );
}
