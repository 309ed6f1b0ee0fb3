//! A deployment in words.

use crate::explain::Phrase;
use rackwright_predict::{Deployment, Engine, ServingEstimate, Tuning};

/// "2 prefill and 1 decode group of 32 GPUs (experts over 32, data-parallel attention), on tuned software (vLLM)".
pub(super) fn name(estimate: &ServingEstimate) -> Phrase {
    let Deployment {
        decode,
        prefill,
        speculative,
        ..
    } = estimate.deployment;
    let group = decode.group;
    let groups = match prefill {
        None => Phrase::of("split-replicas"),
        Some(pool) if pool.group.gpus() == group.gpus() => {
            Phrase::of("split-like-pools").with("readers", pool.groups)
        }
        Some(pool) => Phrase::of("split-pools")
            .with("readers", pool.groups)
            .with("each", pool.group.gpus()),
    };
    let groups = groups
        .with("groups", decode.groups)
        .with("gpus", group.gpus());
    let ways = [
        ("split-tensor", group.tensor()),
        ("split-pipeline", group.pipeline),
        ("split-expert", group.expert),
    ];
    let features = [
        ("split-data-attention", group.data_attention),
        ("split-speculative", speculative),
    ];
    let parts: Vec<Phrase> = (ways.into_iter().filter(|(_, ways)| *ways > 1))
        .map(|(key, ways)| Phrase::of(key).with("ways", ways))
        .chain((features.into_iter().filter(|(_, used)| *used)).map(|(key, _)| Phrase::of(key)))
        .collect();
    let groups = if parts.is_empty() {
        groups
    } else {
        Phrase::of("split-detailed")
            .with("groups", groups)
            .with("parts", Phrase::Joined(", ", parts))
    };
    let software = match estimate.tuning {
        Tuning::Plain => "plain",
        _ => "tuned",
    };
    Phrase::of("split-served")
        .with("groups", groups)
        .with("software", software)
        .with(
            "engine",
            match estimate.engine {
                Engine::Other => Phrase::of("split-other-engine"),
                engine => engine.name().into(),
            },
        )
}
