//! One estimate should take at most 5 µs, and a curve with layout search at most 50 ms.

use divan::{Bencher, black_box};
use rackwright_accuracy::servers::{cluster, model};
use rackwright_predict::{
    ServingJob, TrainingJob, estimate_training, plan_training, serving_curve,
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
