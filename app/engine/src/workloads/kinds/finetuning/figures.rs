//! The arithmetic that "why this number?" shows.

use crate::explain::Figure;
use crate::project::Unit;
use crate::workloads::kinds::working::{
    Hardware, Worked, parts, start_up, tokens, training_memory,
};
use rackwright_predict::{FinetuningEstimate, FinetuningJob};

pub(in crate::workloads::kinds) fn worked(
    job: &FinetuningJob,
    estimate: &FinetuningEstimate,
    on: &Hardware<'_>,
) -> Worked {
    let terms = [
        ("step-work", (estimate.step - estimate.traffic).0),
        ("step-data", estimate.traffic.0),
    ];
    let step = parts("step-time", Unit::Seconds, terms);
    let batch = (tokens("sequence-length", job.sequence_length.into()).tape())
        .times(Figure::entered("sequences-per-pass", job.micro_batch))
        .times(Figure::entered("passes-per-step", job.accumulation))
        .times(Figure::derived("gpus-at-work", estimate.learning_gpus))
        .is("tokens-per-step", Unit::Tokens);
    let speed = batch
        .tape()
        .over(step.clone())
        .is("token-speed", Unit::TokensPerSecond);
    let time = tokens("tokens-to-train", job.tokens as f64)
        .tape()
        .over(speed.clone())
        .plus(start_up(estimate.start_up))
        .is("time-to-train", Unit::Seconds);
    Worked {
        figures: vec![time, speed, step],
        memory: Some(on.on_each_gpu(training_memory(&estimate.memory))),
    }
}
