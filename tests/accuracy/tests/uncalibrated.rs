//! Simulations, vision training and independent jobs.

#![allow(clippy::unwrap_used)]

use rackwright_accuracy::servers::{assert_near, cluster, model, on};
use rackwright_catalog::units::{Bytes, GigabytesPerSecond};
use rackwright_catalog::{Catalog, Spec};
use rackwright_predict::*;

fn host(cores: u32) -> Host {
    Host {
        cores,
        memory: Bytes::GIB * 768.0,
        memory_bandwidth: GigabytesPerSecond(920.0),
        fp64: None,
    }
}

fn flow(transport: Transport, servers: u32, anchor: Option<Anchor>) -> SimulationEstimate {
    let job = SimulationJob {
        cells: 200_000_000,
        anchor,
        ..SimulationJob::default()
    };
    estimate_simulation(
        &job,
        &on(&Cluster::cpu_only(host(128), None), transport, 100.0),
        servers,
    )
    .unwrap()
}

#[test]
fn strong_scaling_thins_the_partitions_until_the_network_decides() {
    let [few, many] = [8, 64].map(|servers| flow(Transport::InfiniBand, servers, None));
    assert_near(few.cells_per_rank, 195_000.0, 0.01);
    assert_near(few.halo_share.0, 0.10, 0.04);
    assert_near(many.halo_share.0, 0.21, 0.02);
    assert!(many.efficiency < few.efficiency && many.runs_per_day.value > few.runs_per_day.value);
    assert_eq!(few.bottleneck, Bottleneck::MemoryBandwidth);
    let tcp = flow(Transport::Tcp, 64, None);
    assert!(tcp.runs_per_day.value < 0.7 * many.runs_per_day.value);
    assert!(matches!(
        tcp.bottleneck,
        Bottleneck::HaloExchange | Bottleneck::Reductions
    ));
}

#[test]
fn one_measured_run_anchors_a_simulation() {
    let plain = flow(Transport::Roce, 8, None);
    let anchor = Anchor {
        measured: 2.0,
        predicted: plain.runs_per_day.value,
    };
    let anchored = flow(Transport::Roce, 8, Some(anchor));
    assert_near(anchored.runs_per_day.value, 2.0, 1e-9);
    assert!(
        anchored.runs_per_day.high < 3.0 && anchored.caveats.contains(Caveat::UncalibratedWorkload)
    );
}

#[test]
fn weak_scaling_keeps_the_work_of_a_server_and_fp64_counts() {
    let job = SimulationJob {
        scaling: Scaling::Weak,
        processor: Processor::Gpu,
        operations_per_cell: 1e5,
        ..SimulationJob::default()
    };
    let run = |gpu, servers| estimate_simulation(&job, &cluster(gpu, 8), servers).unwrap();
    assert_eq!(run("b200", 1).compute, run("b200", 64).compute);
    assert_eq!(run("b300", 1).bottleneck, Bottleneck::Compute);
    assert!(run("b300", 1).run_time.value > run("b200", 1).run_time.value * 5.0);
}

#[test]
fn cores_or_storage_starve_vision_training() {
    let run = |cores, read| {
        let rate = GigabytesPerSecond(read);
        let storage = Some(Storage {
            read: rate,
            write: rate,
        });
        let server = Cluster {
            host: Some(host(cores)),
            storage,
            ..cluster("h100-sxm", 8)
        };
        estimate_vision(&VisionJob::default(), &server).unwrap()
    };
    assert_eq!(run(32, 50.0).bottleneck, Bottleneck::LoaderCores);
    assert_near(run(32, 50.0).images_per_second.value, 32.0 * 250.0, 1e-9);
    assert_eq!(run(512, 1.0).bottleneck, Bottleneck::Storage);
    assert_near(run(512, 1.0).images_per_second.value, 1e9 / 115_000.0, 1e-9);
    assert_eq!(run(512, 50.0).bottleneck, Bottleneck::Compute);
    let unknown = estimate_vision(&VisionJob::default(), &cluster("h100-sxm", 8)).unwrap();
    assert!(unknown.caveats.contains(Caveat::InputPipelineUnknown));
}

#[test]
fn fast_links_pay_for_coupled_work_only() {
    let servers = cluster("h100-sxm", 32);
    let jobs = servers.link_gains(|servers| {
        estimate_independent(&IndependentJobs::default(), servers)
            .unwrap()
            .jobs_per_day
            .value
    });
    assert!(!jobs.nvlink_pays() && !jobs.infiniband_pays());
    let training = servers.link_gains(|servers| {
        let found = plan_training(&TrainingJob::default(), model("llama-3.1-70b"), servers);
        found.unwrap().tokens_per_second.value
    });
    assert!(training.infiniband_pays() && training.nvlink.0 > 1.0);
}

#[test]
fn jobs_survive_a_project_file_and_refuse_unknown_fields() {
    macro_rules! check {
        ($($job:ty),*) => {$(
            let text = ron::to_string(&<$job>::default()).unwrap();
            assert_eq!(ron::from_str::<$job>(&text).unwrap(), ron::from_str("()").unwrap());
            assert!(ron::from_str::<$job>("(colour: 1)").is_err());
        )*};
    }
    check!(
        TrainingJob,
        FinetuningJob,
        ServingJob,
        SimulationJob,
        VisionJob,
        IndependentJobs
    );
}

#[test]
fn an_unknown_architecture_is_uncalibrated_and_is_not_taken_for_another() {
    let serve = |architecture: &str| {
        let mut part = Catalog::bundled().get(&"mi300x".into()).unwrap().clone();
        if let Spec::Gpu(gpu) = &mut part.spec {
            gpu.architecture = architecture.into();
        }
        let parts: Catalog = [part].into_iter().collect();
        let server = Cluster::new(parts.typed(&"mi300x".into()).unwrap(), 8, 8);
        assert_eq!(
            server.gpu.is_of_unknown_architecture(),
            architecture == "tensix"
        );
        estimate_serving(&ServingJob::default(), model("qwen3-30b-a3b"), &server).unwrap()
    };
    let [amd, unknown] = ["cdna3", "tensix"].map(serve);
    assert_eq!(amd, serve(" CDNA 3"));
    assert!(amd.caveats.is_empty());
    assert!(unknown.caveats.contains(Caveat::UnmeasuredGpu));
    let speed = unknown.output_tokens_per_second;
    assert_near(speed.high / speed.value, 2.0, 1e-9);
    assert_ne!(speed.value, amd.output_tokens_per_second.value);
}
