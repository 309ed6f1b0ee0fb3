//! The arithmetic that "why this number?" shows.

use crate::explain::Figure;
use crate::project::{Amount, Unit};
use crate::workloads::kinds::working::{
    Hardware, Worked, parts, start_up, tokens, training_memory,
};
use rackwright_catalog::units::Ratio;
use rackwright_predict::{TrainingEstimate, TrainingTask};

pub(in crate::workloads::kinds) fn worked(
    job: &TrainingTask,
    estimate: &TrainingEstimate,
    on: &Hardware<'_>,
) -> Worked {
    let Some(gpu) = on.gpu else {
        return Worked::default();
    };
    let (time, reliability) = (estimate.step, estimate.reliability);
    let terms = [
        ("step-compute", time.compute.0),
        ("step-recompute", time.recompute.0),
        ("step-streaming", time.memory_bound.0),
        ("step-tensor", time.tensor.0),
        ("step-context", time.context.0),
        ("step-expert", time.expert.0),
        ("step-pipeline", time.pipeline.0),
        ("step-bubble", time.bubble.0),
        ("step-data", time.data.0),
        ("step-stragglers", time.stragglers.0),
    ];
    let step = parts("step-time", Unit::Seconds, terms);
    let batch = (Figure::derived("sequences-per-step", estimate.global_batch).tape())
        .times(tokens("sequence-length", job.sequence_length.into()))
        .is("tokens-per-step", Unit::Tokens);
    let speed = batch
        .tape()
        .over(step.clone())
        .is("token-speed", Unit::TokensPerSecond);
    let gpus = Figure::derived("gpus-at-work", estimate.gpus);
    let per_token =
        estimate.sustained.0 * 1e12 * f64::from(estimate.gpus) / estimate.tokens_per_second.value;
    let utilisation = (speed.tape())
        .times(Figure::derived(
            "operations-per-token",
            Amount::new(per_token, Unit::Operations),
        ))
        .over(gpus.clone())
        .over(Figure::of_part(
            "peak-operations",
            Amount::new(gpu.bf16.0 * 1e12, Unit::Operations),
            gpu.part,
            "bf16",
        ))
        .is("utilisation", Unit::Share);
    let useful = (Figure::constant("all-the-time", Ratio(1.0)).tape())
        .minus(Figure::derived(
            "lost-to-checkpoints",
            reliability.lost_to_checkpoints,
        ))
        .minus(Figure::derived(
            "lost-to-restarts",
            reliability.lost_to_restarts,
        ))
        .is("useful-share", Unit::Share);
    let to_train = (tokens("tokens-to-train", job.tokens as f64).tape())
        .over(speed.clone())
        .over(useful.clone())
        .plus(start_up(estimate.start_up))
        .is("time-to-train", Unit::Seconds);
    let failures = (Figure::assumed("gpu-time-between-failures", job.gpu_time_between_failures)
        .tape())
    .over(gpus)
    .is("time-between-failures", Unit::Seconds);
    let young = (Figure::derived("young-interval", reliability.young_interval).tape()).times(
        Figure::derived(
            "daly-correction",
            Amount::factor(reliability.checkpoint_interval / reliability.young_interval),
        ),
    );
    let stall = Figure::derived("checkpoint-stall", reliability.checkpoint_stall);
    Worked {
        figures: vec![
            to_train,
            speed,
            utilisation,
            step,
            useful,
            failures,
            young.is("checkpoint-interval", Unit::Seconds),
            stall,
        ],
        memory: Some(on.on_each_gpu(training_memory(&estimate.memory))),
    }
}
