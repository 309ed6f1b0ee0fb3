//! Serving against public questions and published load tests.

#![allow(clippy::unwrap_used)]

use rackwright_accuracy::checks;
use rackwright_accuracy::families::serving::{
    CACHE, FAMILY, FIRST_TOKEN_P99, LARGE_PER_TOKEN, LARGE_THROUGHPUT, SMALL_PER_TOKEN,
    SMALL_THROUGHPUT,
};
use rackwright_accuracy::servers::{assert_near, cluster, model};
use rackwright_catalog::units::{Bytes, Seconds};
use rackwright_predict::*;

fn serve(job: &ServingJob, gpu: &str, gpus: u32) -> Result<ServingEstimate, Refusal> {
    estimate_serving(job, model("llama-3.1-70b"), &cluster(gpu, gpus))
}

fn split(tensor: u32) -> ServingJob {
    ServingJob {
        tensor: Some(tensor),
        pipeline: Some(1),
        ..ServingJob::default()
    }
}

#[test]
fn five_users_at_128k_leave_four_h100s_no_real_margin() {
    let job = |tensor, cache| ServingJob {
        weights: WeightFormat::Fp8,
        cache,
        input_tokens: 130_048,
        output_tokens: 1024,
        load: Load::Users(5),
        ..split(tensor)
    };
    let memory = serve(&job(4, CacheFormat::Bf16), "h100-sxm", 4)
        .unwrap()
        .memory;
    assert_near(memory.cache * 4.0 / Bytes::GB, 214.7, 0.001);
    // The embeddings stay at 16 bits, which adds 2 GB to the worked figures.
    assert_near(
        (memory.weights + memory.cache) * 4.0 / Bytes::GB,
        285.0,
        0.01,
    );
    assert!(memory.total() / memory.usable > 0.9);
    let smaller = serve(&job(2, CacheFormat::Fp8), "h200-sxm", 2).unwrap();
    assert_near(
        (smaller.memory.weights + smaller.memory.cache) * 2.0 / Bytes::GB,
        178.0,
        0.015,
    );
    assert!(smaller.holds_all_users);
}

#[test]
fn nvlink_does_not_pool_memory() {
    assert!(!serve(&split(1), "a100-sxm-80", 2).unwrap().fits);
    let chosen = serve(&ServingJob::default(), "a100-sxm-80", 2).unwrap();
    assert!(chosen.fits && chosen.split.gpus() == 2);
    assert_near(chosen.memory.weights / Bytes::GB, 70.5, 0.005);
}

#[test]
fn idle_experts_take_memory_too() {
    let found =
        estimate_serving(&split(1), model("mixtral-8x7b"), &cluster("h100-sxm", 1)).unwrap();
    assert!(!found.fits);
    assert_near(found.memory.weights / Bytes::GIB, 87.0, 0.001);
}

#[test]
fn six_gpus_cannot_split_64_heads_but_run_three_pairs() {
    let refusal = Refusal::IndivisibleHeads {
        heads: 64,
        kv_heads: 8,
        tensor: 6,
    };
    assert_eq!(serve(&split(6), "rtx-6000-ada", 6), Err(refusal));
    let pairs = serve(
        &ServingJob {
            weights: WeightFormat::Int4,
            ..split(2)
        },
        "rtx-6000-ada",
        6,
    )
    .unwrap();
    assert!(pairs.fits && pairs.replicas == 3);
}

fn load_test() -> ServingJob {
    ServingJob {
        weights: WeightFormat::Fp8,
        cache: CacheFormat::Fp8,
        input_tokens: 5000,
        output_tokens: 500,
        engine: Engine::TensorRtLlm,
        ..split(2)
    }
}

/// NVIDIA measured 623 tokens/s a replica at 38.8 ms a token, so 2,000 tokens/s need four.
#[test]
fn a_latency_target_sizes_the_replicas_and_a_spare_doubles_one_server() {
    let job = |spare| ServingJob {
        load: Load::RequestsPerSecond(4.0),
        first_token_target: Some(Seconds(1.0)),
        per_token_target: Some(Seconds(0.04)),
        spare,
        ..load_test()
    };
    let size = |job| size_serving(&job, model("llama-3.1-70b"), &cluster("h100-sxm", 1));
    let plain = size(job(false)).unwrap();
    assert_eq!((plain.gpus, plain.estimate.replicas), (8, 4));
    assert_near(plain.estimate.output_tokens_per_second.value, 2000.0, 0.001);
    assert!(!serve(&job(false), "h100-sxm", 6).unwrap().meets_targets);
    let spared = size(job(true)).unwrap();
    assert_eq!((spared.gpus, spared.spare_gpus, spared.servers), (16, 8, 2));
    let instant = ServingJob {
        per_token_target: Some(Seconds(0.001)),
        ..job(false)
    };
    assert_eq!(size(instant), Err(Refusal::TargetUnreachable));
}

#[test]
fn latency_rises_with_load_until_requests_queue() {
    let curve = serving_curve(
        &load_test(),
        model("llama-3.1-70b"),
        &cluster("h100-sxm", 2),
    )
    .unwrap();
    assert!(curve.is_sorted_by_key(|point| point.per_token.value.0));
    assert!(curve.is_sorted_by_key(|point| point.first_token.value.0));
    let (first, last) = (curve.first().unwrap(), curve.last().unwrap());
    assert_eq!(first.bottleneck, Bottleneck::MemoryBandwidth);
    assert!(last.running < last.users && last.first_token.value > Seconds(5.0));
}

#[test]
fn the_published_errors_hold_and_meet_their_targets() {
    let fitted = checks::holds_what_is_published(&FAMILY);
    let unseen = |quantity| fitted.unseen(quantity, |_| true);
    // The first release's figures on its own table.
    assert!(fitted.seen(&SMALL_THROUGHPUT, |_| true).mean_error() <= 0.146);
    assert!(unseen(&SMALL_THROUGHPUT).mean_error() <= 0.217);
    assert!(unseen(&SMALL_PER_TOKEN).median_error() <= 0.132);
    assert!(unseen(&LARGE_THROUGHPUT).mean_error() <= 0.25);
    assert!(unseen(&LARGE_PER_TOKEN).median_error() <= 0.20);
    assert!(unseen(&CACHE).median_error() <= 0.05);
    let tails = unseen(&FIRST_TOKEN_P99).0;
    let within_two = tails.iter().filter(|ratio| (0.5..=2.0).contains(*ratio));
    assert!(2 * within_two.count() > tails.len());
    for run in &fitted.runs {
        let id = run.record.text("id");
        assert!(run.predict(&fitted.constants).fits(), "{id}");
    }
}

#[test]
fn a_gpu_is_labelled_unmeasured_exactly_when_the_tables_lack_it() {
    checks::labels_unmeasured_gpus(&FAMILY, |one| {
        let found = estimate_serving(&Default::default(), model("phi-4"), one).unwrap();
        found.caveats.contains(Caveat::UnmeasuredGpu)
    });
}
