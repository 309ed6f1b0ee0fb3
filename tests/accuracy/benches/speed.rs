//! One estimate should take at most 5 µs, a deployment search 20 ms, and a curve with layout search 50 ms.

use divan::{Bencher, black_box};
use rackwright_accuracy::servers::{cluster, large_service, model, racks};
use rackwright_predict::{
    Load, Service, ServingJob, TrainingJob, estimate_service, estimate_training, plan_training,
    serving_curve, size_service,
};

const MODELS: [&str; 4] = [
    "llama-3.1-8b",
    "llama-3.1-70b",
    "llama-3.1-405b",
    "deepseek-v3",
];

fn main() {
    divan::main();
}

#[divan::bench]
fn one_estimate(bencher: Bencher) {
    let (job, model, cluster) = (
        TrainingJob::default(),
        model("llama-3.1-70b"),
        cluster("h100-sxm", 256),
    );
    if let Ok(plan) = plan_training(&job, model, &cluster) {
        bencher
            .bench(|| estimate_training(black_box(&job), model, black_box(&cluster), &plan.layout));
    }
}

#[divan::bench(args = MODELS)]
fn one_search(bencher: Bencher, id: &str) {
    let (job, model, cluster) = (TrainingJob::default(), model(id), cluster("h100-sxm", 2048));
    bencher.bench(|| plan_training(black_box(&job), model, &cluster));
}

/// Eighteen points, from 1 to 131,072 GPUs.
#[divan::bench(args = MODELS, sample_count = 20)]
fn whole_curve(bencher: Bencher, id: &str) {
    let (job, model, cluster) = (TrainingJob::default(), model(id), cluster("h100-sxm", 8));
    bencher.bench(|| {
        let point =
            |doublings| plan_training(&job, model, &cluster.with_gpus(2_u32.pow(doublings)));
        (0..18).map(point).collect::<Vec<_>>()
    });
}

#[divan::bench]
fn latency_curve(bencher: Bencher) {
    let (job, model, cluster) = (
        ServingJob::default(),
        model("llama-3.1-70b"),
        cluster("h100-sxm", 16),
    );
    bencher.bench(|| serving_curve(black_box(&job), model, &cluster));
}

/// The search's own choice, pinned.
#[divan::bench(args = ["llama-3.1-70b", "deepseek-v3"])]
fn one_serving_estimate(bencher: Bencher, id: &str) {
    let (open, model, cluster) = (large_service(38_000), model(id), racks("gb200", 1152));
    if let Ok(found) = estimate_service(&open, model, &cluster) {
        let service: Service = open.pinned(found.deployment);
        bencher.bench(|| estimate_service(black_box(&service), model, black_box(&cluster)));
    }
}

#[divan::bench(args = [Load::Users(38_000), Load::RequestsPerSecond(1200.0), Load::Saturated])]
fn deployment_search(bencher: Bencher, load: Load) {
    let service = large_service(1).with(|service| service.load = load);
    let (model, cluster) = (model("deepseek-v3"), racks("gb200", 1152));
    bencher.bench(|| estimate_service(black_box(&service), model, &cluster));
}

#[divan::bench(sample_count = 20)]
fn deployment_sizing(bencher: Bencher) {
    let (service, model, cluster) = (
        large_service(38_000),
        model("deepseek-v3"),
        racks("gb200", 72),
    );
    bencher.bench(|| size_service(black_box(&service), model, &cluster));
}
