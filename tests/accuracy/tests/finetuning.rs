//! Fine-tuning against measured runs and worked figures.

#![allow(clippy::unwrap_used)]

use rackwright_accuracy::checks;
use rackwright_accuracy::families::finetuning::{FAMILY, PEAK_MEMORY, SPEED};
use rackwright_accuracy::reference::runs;
use rackwright_accuracy::servers::{assert_near, cluster, model};
use rackwright_predict::*;

#[test]
fn the_published_errors_hold_and_meet_their_targets() {
    let fitted = checks::holds_what_is_published(&FAMILY);
    assert!(fitted.seen(&PEAK_MEMORY, |_| true).mean_error() <= 0.05);
    assert!(fitted.seen(&SPEED, |_| true).mean_error() <= 0.12);
}

#[test]
fn a_gpu_is_labelled_unmeasured_exactly_when_the_tables_lack_it() {
    checks::labels_unmeasured_gpus(&FAMILY, |one| {
        let found = estimate_finetuning(&Default::default(), model("phi-4"), one).unwrap();
        found.caveats.contains(Caveat::UnmeasuredGpu)
    });
}

#[test]
fn fine_tuning_never_promises_a_run_that_ran_out_of_memory() {
    let mut false_refusals = 0;
    for run in runs(&FAMILY).unwrap() {
        let promised = run.predict(&Constants::FITTED).fits();
        let fitted = run.record.text("measured_fits") == "true";
        assert!(fitted || !promised, "{}", run.record.text("id"));
        false_refusals += u32::from(fitted && !promised);
    }
    assert!(false_refusals <= 2);
}

#[test]
fn four_l40s_tune_70b_with_adapters_only() {
    let (large, four) = (model("llama-3.1-70b"), cluster("l40s", 4));
    let job = |method| FinetuningJob {
        method,
        micro_batch: 1,
        ..FinetuningJob::default()
    };
    let used = |method| {
        let job = FinetuningJob {
            shard: Some(true),
            ..job(method)
        };
        estimate_finetuning(&job, large, &four)
            .unwrap()
            .memory
            .total()
            / four.gpu.memory
    };
    assert_near(used(Method::Full) * 4.0 * four.gpu.memory.0, 1260e9, 0.05);
    // LoRA's weights alone fit, but the job is within a tenth of the limit.
    assert!(
        (0.9..1.1).contains(&used(Method::Lora)),
        "{}",
        used(Method::Lora)
    );
    assert!(used(Method::Qlora) < 0.6);

    let remedies = finetuning_remedies(&job(Method::Full), large, &four);
    assert_eq!(remedies[0].changes[0], Change::Method(Method::Qlora));
    assert!(matches!(remedies[1].changes[0], Change::Gpus(32)));
    for remedy in remedies {
        assert!(
            estimate_finetuning(&remedy.job, large, &four.with_gpus(remedy.gpus))
                .unwrap()
                .fits
        );
    }
}

#[test]
fn the_smallest_remedy_keeps_the_batch() {
    let (small, one) = (model("llama-3.1-8b"), cluster("h100-sxm", 1));
    let job = FinetuningJob {
        sequence_length: 4096,
        recompute: false,
        ..FinetuningJob::default()
    };
    let remedy = &finetuning_remedies(&job, small, &one)[0];
    assert_eq!(
        (&remedy.changes[..], remedy.job.accumulation),
        (&[Change::MicroBatch(1)][..], 2)
    );
    assert_eq!(finetuning_remedies(&remedy.job, small, &one), []);
}

#[test]
fn more_gpus_stop_helping_once_the_batch_is_as_large_as_is_useful() {
    let on = |gpus| {
        estimate_finetuning(
            &FinetuningJob::default(),
            model("llama-3.1-8b"),
            &cluster("h100-sxm", gpus),
        )
        .unwrap()
    };
    let [few, many, most] = [8, 1024, 32_000].map(on);
    assert_eq!((few.gpus, many), (8, most));
    // 100 million tokens in 100 steps are 488 sequences a step, two on each GPU.
    assert_eq!(most.gpus, 244);
    assert!(most.time.low > most.start_up && most.start_up.0 > 60.0);
}

#[test]
fn gpus_that_only_hold_the_model_add_no_speed() {
    let job = FinetuningJob {
        method: Method::Full,
        tokens: 1_000_000,
        ..FinetuningJob::default()
    };
    let found =
        estimate_finetuning(&job, model("llama-3.1-405b"), &cluster("h100-sxm", 4096)).unwrap();
    assert!(found.fits && (65..256).contains(&found.gpus), "{found:?}");
    assert_near(
        found.tokens_per_second.value * found.step.0,
        128.0 * 2048.0,
        1e-9,
    );
}
