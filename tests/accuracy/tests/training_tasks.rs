//! Experts, narrow numbers, adapters and memory savings in training.

#![allow(clippy::unwrap_used)]

use rackwright_accuracy::checks::answer;
use rackwright_accuracy::servers::{assert_near, cluster, model};
use rackwright_catalog::units::{Bytes, GigabytesPerSecond, Seconds};
use rackwright_predict::table::{Cell, TRAINING};
use rackwright_predict::*;

fn plan(id: &str, cluster: &Cluster, change: impl Fn(&mut TrainingTask)) -> TrainingEstimate {
    let mut task = TrainingTask::default();
    change(&mut task);
    plan_training_task(&task, model(id), cluster).unwrap()
}

#[test]
fn narrower_numbers_are_faster_only_where_the_gpu_has_them() {
    let on = |gpu| {
        NumberFormat::ALL.map(|format| {
            plan("llama-3.1-70b", &cluster(gpu, 64), |task| {
                task.precision = format
            })
        })
    };
    let speed = |found: TrainingEstimate| found.tokens_per_second.value;
    let [wide, eight, blocks, four] = on("b200").map(speed);
    assert!((1.3..1.8).contains(&(eight / wide)) && (1.15..1.6).contains(&(four / eight)));
    assert_near(blocks, eight, 1e-9);
    for (gpu, native) in [("h100-sxm", 1), ("a100-sxm-80", 0)] {
        let found = on(gpu);
        assert_near(speed(found[3]), speed(found[native]), 1e-9);
        for (index, each) in found.iter().enumerate() {
            assert_eq!(
                each.caveats.contains(Caveat::PrecisionUnsupported),
                index > native
            );
        }
    }
}

/// DeepSeek-V3 took 2.664 million H800-hours for 14.8 trillion tokens (arXiv 2412.19437). The run
/// is in no table, and an H800 is an H100 with less NVLink.
#[test]
fn the_range_holds_the_real_training_of_deepseek() {
    let found = plan("deepseek-v3", &cluster("h100-sxm", 2048), |task| {
        (task.precision, task.global_batch) = (NumberFormat::Fp8, Some(15_360));
    });
    let (speed, published) = (
        found.tokens_per_second,
        2048.0 * 14.8e12 / (2.664e6 * 3600.0),
    );
    assert!((speed.low..speed.high).contains(&published), "{speed:?}");
    assert!(found.fits && found.layout.expert > 1);
}

#[test]
fn uneven_routing_costs_speed_and_is_labelled() {
    let [forced, real] = [true, false].map(|balanced| {
        plan("qwen3-30b-a3b", &cluster("b200", 8), |task| {
            (task.balanced_experts, task.overrides.expert) = (balanced, Some(8))
        })
    });
    assert!((0.8..0.98).contains(&(real.tokens_per_second.value / forced.tokens_per_second.value)));
    assert!(forced.caveats.is_empty() && real.caveats.contains(Caveat::ExpertParallelism));
}

#[test]
fn adapters_fit_where_all_the_weights_cannot_be_trained() {
    let with = |method| {
        plan("llama-3.1-70b", &cluster("h100-sxm", 8), |task| {
            task.method = method
        })
    };
    let [full, lora, qlora] = [Method::Full, Method::Lora, Method::Qlora].map(with);
    assert!(!full.fits && lora.fits && qlora.fits);
    // Rank 16 on all seven products of 80 layers, as PEFT counts it.
    assert_near(lora.trained_weights, 207_093_760.0, 1e-9);
    assert!(lora.memory.optimizer < Bytes::GB);
}

#[test]
fn savings_are_a_last_resort_and_can_be_forbidden() {
    // 7.6 billion weights take 137 GB at 18 bytes each, and 76 GB at 10.
    let one = cluster("rtx-pro-6000", 1);
    let saved = plan("qwen2.5-7b", &one, |_| {});
    assert_eq!((saved.fits, saved.savings), (true, MemorySavings::Lean));
    let memory = saved.memory;
    assert_near(
        (memory.weights + memory.gradients + memory.optimizer).0,
        76e9,
        0.01,
    );
    assert!(!plan("qwen2.5-7b", &one, |task| task.memory_savings = false).fits);
    assert_eq!(
        plan("qwen2.5-7b", &one.with_gpus(8), |_| {}).savings,
        MemorySavings::None
    );
}

#[test]
fn offloading_needs_room_in_the_host() {
    let with = |memory| {
        let mut server = cluster("h100-sxm", 8);
        server.host = Some(Host {
            cores: 112,
            memory: Bytes::GIB * memory,
            memory_bandwidth: GigabytesPerSecond(600.0),
            fp64: None,
        });
        plan("llama-3.1-8b", &server, |task| {
            task.overrides = LayoutOverrides {
                tensor: Some(1),
                context: Some(1),
                pipeline: Some(1),
                micro_batch: Some(8),
                recompute: Some(Recompute::None),
                ..Default::default()
            };
        })
    };
    assert_eq!(
        (with(2048.0).fits, with(2048.0).savings),
        (true, MemorySavings::Offload)
    );
    assert!(!with(64.0).fits);
}

#[test]
fn savings_do_not_promise_what_cannot_run() {
    let row = "gpu=h100-sxm gpus=8 seq_len=4096 global_batch=64";
    for impossible in [
        "model=llama-3.1-70b zero_stage=3 recompute=full",
        "model=llama-3.1-70b method=lora zero_stage=1",
        "model=llama-3.1-405b method=lora zero_stage=3 recompute=full software=stock",
        "model=llama-3.1-8b seq_len=131072 zero_stage=3",
        "model=llama-3.1-8b gpu=rtx-4090 gpus=1 recompute=full",
    ] {
        let cells = answer(&TRAINING, &format!("{row} {impossible}")).unwrap();
        assert_eq!(cells[4], Cell::Flag(false), "{impossible}");
    }
}

#[test]
fn a_short_job_keeps_its_batch_and_its_start_up_on_any_cluster() {
    let found = plan("llama-3.1-8b", &cluster("h100-sxm", 32_768), |task| {
        task.tokens = 100_000_000
    });
    assert!(found.global_batch * 4096 < 6 << 20);
    assert!(found.time_to_train.low > Seconds(300.0));
}

#[test]
fn a_released_job_reads_as_a_task_with_the_same_meaning() {
    let job = TrainingJob {
        precision: Precision::Fp8,
        tokens: 7,
        ..TrainingJob::default()
    };
    let task: TrainingTask = ron::from_str(&ron::to_string(&job).unwrap()).unwrap();
    assert_eq!((task.released(), &task), (job.clone(), &(&job).into()));
}
