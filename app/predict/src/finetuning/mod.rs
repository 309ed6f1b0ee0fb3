//! Fine-tuning with PyTorch, Transformers and PEFT.

mod memory;
mod remedy;

pub(crate) use memory::adapter_weights;
pub use remedy::{Change, Remedy, finetuning_remedies};

use crate::cluster::Cluster;
use crate::collective::{Collective, Route};
use crate::constants::finetuning::{ADAPTER_COVERAGE, COVERAGE, assumed};
use crate::constants::{Constants, assumed::LAUNCH_SECONDS, measured};
use crate::maths::{count, exposed, positive, smallest_passing, together};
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
    /// With the start-up.
    pub time: Band<Seconds>,
    /// Launching the job and loading the weights.
    #[doc(hidden)]
    pub start_up: Seconds,
    /// GPUs at work. More would only make the batch larger than is useful.
    #[doc(hidden)]
    pub gpus: u32,
    /// Those of them whose sequences count towards a step. The others only help to hold the model.
    #[doc(hidden)]
    pub learning_gpus: u32,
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
    let shape = Shape::of(model);
    let (working, learning) = gpus_at_work(job, model, &shape, cluster);
    let gpus = count(working);
    let (memory, sharded) = placement(job, model, &shape, cluster.gpu.memory, working);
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
    let route = Route::new(cluster, constants, working, 1);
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
    let speed = count(learning) * passes * tokens / step * speed_up;
    let host_bound = host > 0.8 * busy;
    let (coverage, calibrated) = match job.method {
        Method::Lora if working <= 1 => (&COVERAGE, constants.finetuning.finetuning_range),
        Method::Full => (&COVERAGE, constants.finetuning.finetuning_range),
        Method::Lora | Method::Qlora => (&ADAPTER_COVERAGE, constants.training.adapter_range),
    };
    let caveats = cluster
        .caveats(coverage, working)
        .with(
            Caveat::UnmeasuredArchitecture,
            model.experts.is_some() || model.recurrent.is_some(),
        )
        .with(Caveat::BeyondModelContext, model.exceeds_context(length))
        .with(Caveat::HostBound, host_bound);
    let range = caveats.range(calibrated, job.anchor);
    let start_up = start_up(model, cluster);
    Ok(FinetuningEstimate {
        tokens_per_second: Band::around(speed, range),
        time: Band::around(Seconds(job.tokens as f64 / speed), range).after(start_up),
        start_up,
        gpus: working,
        learning_gpus: learning,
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

/// The GPUs that the job takes, and those whose sequences the optimizer gains from. Each GPU adds
/// a micro-batch to the step, so the second is bounded; the first exceeds it only to hold the model.
fn gpus_at_work(
    job: &FinetuningJob,
    model: &Model,
    shape: &Shape,
    cluster: &Cluster,
) -> (u32, u32) {
    let tokens = (job.tokens / assumed::FEWEST_STEPS).min(assumed::LARGEST_BATCH_TOKENS);
    let sequences = (tokens as u32 / job.sequence_length.max(1)).max(assumed::USUAL_SEQUENCES);
    let learning = sequences.div_ceil(job.micro_batch.max(1)).min(cluster.gpus);
    let capacity = cluster.gpu.memory;
    let enough = |gpus| {
        gpus >= learning && placement(job, model, shape, capacity, gpus).0.total() <= capacity
    };
    if learning == cluster.gpus || enough(learning) {
        return (learning, learning);
    }
    (
        smallest_passing(cluster.gpus, enough).unwrap_or(cluster.gpus),
        learning,
    )
}

fn start_up(model: &Model, cluster: &Cluster) -> Seconds {
    let read = cluster
        .storage
        .map(|storage| storage.read.0)
        .filter(|&rate| rate > 0.0);
    let rate = read.unwrap_or(f64::MAX).min(assumed::LOADING_GB_PER_SECOND);
    Seconds(LAUNCH_SECONDS + 2.0 * model.parameters() / (positive(rate) * 1e9))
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
        constants.training.unpack_bytes * (shape.dense + shape.routed)
    } else {
        0.0
    };
    let device = tokens * (operations / rates.bf16 + attention)
        + (tokens * streamed + (2.0 + again) * unpack) / rates.streaming();
    (device, shape.layers * launch * repeat)
}
