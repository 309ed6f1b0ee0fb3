//! Fine-tuning with PyTorch, Transformers and PEFT.

mod memory;
mod remedy;

pub use remedy::{Change, Remedy, finetuning_remedies};

use crate::cluster::Cluster;
use crate::collective::{Collective, Route};
use crate::constants::finetuning::COVERAGE;
use crate::constants::{Constants, measured};
use crate::maths::{count, exposed, together};
use crate::model::Model;
use crate::outcome::{Anchor, Band, Bottleneck, Caveat, Caveats, Refusal};
use crate::shape::Shape;
use crate::training::TrainingMemory;
use memory::{placement, weights};
use rackwright_catalog::units::Seconds;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FinetuningJob {
    pub method: Method,
    /// Of the adapters, which sit on every linear layer.
    pub rank: u32,
    pub tokens: u64,
    pub sequence_length: u32,
    /// Sequences per GPU and pass.
    pub micro_batch: u32,
    /// Passes per optimizer step.
    pub accumulation: u32,
    /// Gradient checkpointing.
    pub recompute: bool,
    /// Share the weights out over the GPUs (FSDP). `None` does so only when copies do not fit.
    pub shard: Option<bool>,
    /// In tokens per second.
    pub anchor: Option<Anchor>,
}

impl Default for FinetuningJob {
    fn default() -> Self {
        Self {
            method: Method::Lora,
            rank: 16,
            tokens: 100_000_000,
            sequence_length: 2048,
            micro_batch: 2,
            accumulation: 1,
            recompute: true,
            shard: None,
            anchor: None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Method {
    /// 32-bit weights under 16-bit autocast.
    Full,
    /// Adapters on a 16-bit base.
    Lora,
    /// Adapters on a 4-bit base.
    Qlora,
}

#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct FinetuningEstimate {
    /// Of all the GPUs together.
    pub tokens_per_second: Band,
    pub time: Band<Seconds>,
    /// One optimizer step, and the part of it spent waiting for other GPUs.
    pub step: Seconds,
    pub traffic: Seconds,
    pub memory: TrainingMemory,
    pub fits: bool,
    pub sharded: bool,
    pub bottleneck: Bottleneck,
    pub caveats: Caveats,
}

pub fn estimate_finetuning(
    job: &FinetuningJob,
    model: &Model,
    cluster: &Cluster,
) -> Result<FinetuningEstimate, Refusal> {
    estimate(job, model, cluster, &Constants::FITTED)
}

pub(crate) fn estimate(
    job: &FinetuningJob,
    model: &Model,
    cluster: &Cluster,
    constants: &Constants,
) -> Result<FinetuningEstimate, Refusal> {
    model.admit(1, 1)?;
    cluster.admit(cluster.gpus.into())?;
    let (shape, gpus) = (Shape::of(model), count(cluster.gpus));
    let (memory, sharded) = placement(job, model, &shape, cluster.gpu.memory, cluster.gpus);
    let fits = memory.total() <= cluster.gpu.memory;

    let (length, passes) = (count(job.sequence_length), count(job.accumulation));
    let tokens = length * count(job.micro_batch);
    let (trained, frozen) = weights(job, model, &shape);
    let (device, host) = pass_time(job, &shape, cluster, constants);
    let update =
        constants.finetuning.update_bytes * trained / cluster.gpu.rates(constants).streaming();
    let busy = together(
        device + update / passes / if sharded { gpus } else { 1.0 },
        host,
    );
    let route = Route::new(cluster, constants, cluster.gpus, 1);
    let by_layer =
        |operation, bytes: f64| shape.layers * route.time(operation, bytes / shape.layers);
    let traffic = if sharded {
        let gathers = 2.0 * by_layer(Collective::AllGather, frozen + 2.0 * trained);
        let scatter = by_layer(Collective::ReduceScatter, 2.0 * trained);
        passes
            * exposed(
                gathers + scatter,
                busy,
                constants.training.stock_data_overlap,
            )
    } else {
        exposed(
            by_layer(Collective::AllReduce, 4.0 * trained),
            busy,
            constants.training.stock_data_overlap,
        )
    };

    let speed_up = Anchor::speed_up(job.anchor);
    let step = passes * busy + traffic;
    let speed = gpus * passes * tokens / step * speed_up;
    let host_bound = host > 0.8 * busy;
    let caveats = cluster
        .caveats(&COVERAGE, cluster.gpus)
        .with(Caveat::UnmeasuredSoftware, job.method == Method::Qlora)
        .with(
            Caveat::UnmeasuredArchitecture,
            model.experts.is_some() || model.recurrent.is_some(),
        )
        .with(Caveat::BeyondModelContext, model.exceeds_context(length))
        .with(Caveat::HostBound, host_bound);
    let range = caveats.range(constants.finetuning.finetuning_range, job.anchor);
    Ok(FinetuningEstimate {
        tokens_per_second: Band::around(speed, range),
        time: Band::around(Seconds(job.tokens as f64 / speed), range),
        step: Seconds(step / speed_up),
        traffic: Seconds(traffic / speed_up),
        memory,
        fits,
        sharded,
        bottleneck: match () {
            () if !fits => Bottleneck::MemoryCapacity,
            () if traffic > 0.2 * step => Bottleneck::DataTraffic,
            () if host_bound => Bottleneck::HostOverhead,
            () => Bottleneck::Compute,
        },
        caveats,
    })
}

/// Seconds that one micro-batch takes on the GPU, and to launch from the host.
fn pass_time(
    job: &FinetuningJob,
    shape: &Shape,
    cluster: &Cluster,
    constants: &Constants,
) -> (f64, f64) {
    let rates = cluster.gpu.rates(constants);
    let length = count(job.sequence_length);
    let tokens = length * count(job.micro_batch);
    let again = f64::from(u8::from(job.recompute));
    // Frozen weights need no gradient of their own, which saves one product in three.
    let (products, bytes, launch) = match job.method {
        Method::Full => (
            3.0,
            constants.finetuning.full_activation_bytes,
            measured::HOST_LAYER_SECONDS,
        ),
        _ => (
            2.0,
            constants.finetuning.adapter_activation_bytes,
            measured::HOST_ADAPTER_LAYER_SECONDS,
        ),
    };
    let operations = 2.0 * ((products + again) * shape.active() + products * shape.head);
    let attention = (3.5 + again) * shape.causal_operations(length)
        / rates.attention(measured::PYTORCH_ATTENTION, length);
    let values = shape.layers * (shape.stream_values() + shape.inner_values());
    let repeat = 1.0 + again * constants.finetuning.forward_share;
    let streamed =
        values * bytes * repeat + shape.vocab * constants.finetuning.full_activation_bytes;
    // Each pass reads 4-bit weights and writes them in 16 bits.
    let unpack = if job.method == Method::Qlora {
        4.5 * (shape.dense + shape.routed)
    } else {
        0.0
    };
    let device = tokens * (operations / rates.bf16 + attention)
        + (tokens * streamed + (2.0 + again) * unpack) / rates.streaming();
    (device, shape.layers * launch * repeat)
}
