//! Vision training and independent jobs.

#![allow(clippy::unwrap_used)]

use rackwright_accuracy::servers::{assert_near, cluster, model};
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
    // Lambda measured 22,048 images a second on eight H100s.
    assert_eq!(run(512, 50.0).bottleneck, Bottleneck::MemoryBandwidth);
    assert_near(run(512, 50.0).images_per_second.value, 22_048.0, 0.1);
    assert!(run(512, 50.0).caveats.is_empty());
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
        SimulationTask,
        TrainingTask,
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
