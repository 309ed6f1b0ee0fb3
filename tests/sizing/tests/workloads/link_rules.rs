//! The rules on links that are too slow for a workload, or dearer than it needs.

use crate::designs::{Drawing, cards, dgx, finetuning};
use crate::rules::{fires, pinned, simulation};
use rackwright_catalog::units::{Bytes, Ratio, Seconds};
use rackwright_catalog::{Network, Nics};
use rackwright_engine::predict::{
    FinetuningJob, LayoutOverrides, Method, Sharding, SimulationJob, bundled_model,
};
use rackwright_engine::{Edit, FabricLayout, Job, Rule, Technology, Workload, WorkloadKind};

#[test]
fn nvlink_is_recommended_only_where_it_pays() {
    let pair = cards("generic-4u", "a100-pcie-80", 2);
    let job = FinetuningJob {
        method: Method::Full,
        micro_batch: 1,
        sequence_length: 1024,
        ..FinetuningJob::default()
    };
    let sharded = Workload::of(Job::Finetuning(job), bundled_model("llama-2-7b"));
    assert_eq!(
        fires(&pair.running(sharded), Rule::NvlinkNeeded, "nvlink-needed"),
        1
    );
    let bridged = pair
        .built(|build| build.gpu_bridges = true)
        .running(Workload::new(WorkloadKind::Independent));
    assert_eq!(fires(&bridged, Rule::NvlinkUnneeded, "nvlink-unneeded"), 1);
}

#[test]
fn ethernet_is_enough_only_if_every_workload_agrees() {
    let mut project = dgx(4).running(Workload::new(WorkloadKind::Independent));
    assert_eq!(fires(&project, Rule::EthernetEnough, "ethernet-enough"), 1);
    // So short a deadline takes several servers, also beside the jobs.
    project.workloads.push(Workload {
        deadline: Some(rackwright_catalog::units::Seconds::MINUTE * 15.0),
        ..finetuning("llama-3.1-8b", Method::Full)
    });
    assert!(
        project
            .report()
            .findings
            .iter()
            .all(|finding| finding.rule != Rule::EthernetEnough)
    );
}

#[test]
fn servers_must_be_joined() {
    let tuning = Workload::new(WorkloadKind::Finetuning);
    assert_eq!(
        fires(
            &dgx(1).counted(4).running(tuning.clone()),
            Rule::TwoLayers,
            "servers-apart"
        ),
        1
    );
    assert_eq!(
        fires(
            &cards("generic-2u", "l40s", 4).counted(4).running(tuning),
            Rule::TwoLayers,
            "servers-apart"
        ),
        1
    );
}

#[test]
fn slow_networks_are_named() {
    let llama = Workload::new(WorkloadKind::Training);
    let tcp = dgx(32).rewired("connectx-6-dx-2x100g", 1, Technology::Ethernet);
    assert_eq!(
        fires(&tcp.running(llama), Rule::RdmaMissing, "rdma-missing"),
        2
    );

    let thin = dgx(32).rewired("connectx-6-dx-2x100g", 1, Technology::Roce);
    let one = Some(1);
    let flat = LayoutOverrides {
        tensor: one,
        pipeline: one,
        context: one,
        sharding: Some(Sharding::Weights),
        ..LayoutOverrides::default()
    };
    assert!(
        fires(
            &thin.running(pinned("llama-3.1-70b", flat)),
            Rule::DataParallelBandwidth,
            "gradients-dominate"
        ) > 0
    );
    let wide = LayoutOverrides {
        tensor: Some(16),
        ..LayoutOverrides::default()
    };
    assert!(
        fires(
            &thin.running(pinned("llama-3.1-70b", wide)),
            Rule::ModelParallelLatency,
            "split-crosses-network"
        ) > 0
    );

    let chatty = simulation(SimulationJob {
        cells: 400_000_000,
        halo_per_cell: Bytes(48.0),
        ..SimulationJob::default()
    });
    assert_eq!(
        fires(
            &dgx(16)
                .rewired("connectx-6-lx-2x25g", 1, Technology::Roce)
                .running(chatty),
            Rule::MpiHalo,
            "halo-dominates"
        ),
        1
    );
}

#[test]
fn a_thin_fabric_is_named_before_traffic_dominates() {
    // Somewhere between a whole fabric and one that dominates each step lies one that is merely slow.
    let whole = dgx(64)
        .with_fabric(|fabric| fabric.layout = FabricLayout::TopOfRack)
        .running(Workload::new(WorkloadKind::Training));
    let thinned = [3.0, 7.0, 15.0, 31.0, 63.0]
        .map(|ratio| whole.with_fabric(|fabric| fabric.oversubscription = Ratio(ratio)));
    let slow = thinned.iter().find(|project| {
        project
            .report()
            .findings
            .iter()
            .any(|finding| finding.rule == Rule::FabricSpeed)
    });
    assert_eq!(fires(slow.unwrap(), Rule::FabricSpeed, "fabric-speed"), 1);
}

#[test]
fn a_fix_that_rewires_keeps_the_other_servers_on_the_network() {
    let hurried = Workload {
        deadline: Some(Seconds::HOUR),
        ..finetuning("llama-3.1-8b", Method::Lora)
    };
    let project = cards("generic-2u", "l40s", 4).built(|build| {
        build.nics.push(Nics {
            part: "connectx-7-400g".into(),
            count: 1,
            network: Network::Storage,
            socket: None,
        })
    });
    let project = project
        .with(Edit::Add {
            part: "supermicro-as-2115hs-tnr".into(),
            at: None,
        })
        .running(hurried);
    let (gpus, store) = (project.design().groups[0].id, project.design().groups[1].id);
    let project = project.with(Edit::Wire {
        from: gpus,
        to: store,
    });
    let report = project.report();
    let finding = report
        .findings
        .iter()
        .find(|finding| finding.message.key == "deadline-missed")
        .unwrap();
    let after = project.with(finding.fixes[0].edit.clone()).report();
    assert!(report.storage.shared_read.is_some() && after.storage.shared_read.is_some());
    assert!(after.gpus > report.gpus);
}
