//! Fine-tuning with PyTorch, Transformers and PEFT.

use crate::cluster::Cluster;
use crate::collective::{Collective, Route};
use crate::constants::{Constants, assumed, measured};
use crate::maths::{count, exposed, largest, smallest_passing, together};
use crate::model::Model;
use crate::outcome::{Anchor, Band, Bottleneck, Caveat, Caveats, Refusal};
use crate::shape::Shape;
use crate::table::Table;
use crate::training::TrainingMemory;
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

/// One way to make a job fit.
#[derive(Debug, Clone, PartialEq)]
pub struct Remedy {
    pub changes: Vec<Change>,
    /// The job and the GPU count with those changes made.
    pub job: FinetuningJob,
    pub gpus: u32,
}

/// Each holds the new value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Shard,
    MicroBatch(u32),
    Recompute,
    Method(Method),
    SequenceLength(u32),
    Gpus(u32),
}

pub fn estimate_finetuning(
    job: &FinetuningJob,
    model: &Model,
    cluster: &Cluster,
) -> Result<FinetuningEstimate, Refusal> {
    estimate(job, model, cluster, &Constants::FITTED)
}

/// The ways to make a job fit, smallest first: settings that leave the result alone, a lighter
/// method, shorter sequences, more GPUs. Empty when it fits already, or nothing helps.
pub fn finetuning_remedies(job: &FinetuningJob, model: &Model, cluster: &Cluster) -> Vec<Remedy> {
    let shape = Shape::of(model);
    let fits = |job: &FinetuningJob, gpus: u32| {
        memory(job, model, &shape, count(gpus)).total() <= cluster.gpu.memory
            && job.shard != Some(false)
            || memory(job, model, &shape, 1.0).total() <= cluster.gpu.memory
    };
    if cluster.gpus == 0 || fits(job, cluster.gpus) {
        return Vec::new();
    }
    // The lightest settings that make `base` fit, if any do.
    let settle = |base: FinetuningJob, gpus: u32| {
        let batches = |recompute, shard| {
            let sizes = std::iter::successors(Some(base.micro_batch.max(1)), |&size| {
                (size > 1).then_some(size / 2)
            });
            let base = base.clone();
            sizes.map(move |micro_batch| FinetuningJob {
                micro_batch,
                recompute,
                shard,
                ..base
            })
        };
        let found = batches(base.recompute, base.shard)
            .chain(batches(true, base.shard))
            .chain(batches(base.recompute, None))
            .chain(batches(true, None))
            .find(|job| fits(job, gpus))?;
        Some(remedy(job, cluster.gpus, found, gpus))
    };
    let here = |job| settle(job, cluster.gpus);
    let mut remedies = Vec::from_iter(here(job.clone()));
    if remedies.is_empty() {
        let mut lighter = [Method::Lora, Method::Qlora]
            .into_iter()
            .filter(|&next| next > job.method);
        remedies.extend(lighter.find_map(|method| {
            here(FinetuningJob {
                method,
                ..job.clone()
            })
        }));
        let mut shorter = (1..32)
            .map(|halvings| job.sequence_length >> halvings)
            .filter(|&n| n >= 512);
        remedies.extend(shorter.find_map(|sequence_length| {
            here(FinetuningJob {
                sequence_length,
                ..job.clone()
            })
        }));
        let enough = smallest_passing(1 << 16, |gpus| settle(job.clone(), gpus).is_some());
        let whole = |gpus: u32| match cluster.gpus_per_server {
            per_server if per_server > 0 && gpus > per_server => gpus.next_multiple_of(per_server),
            _ => gpus,
        };
        remedies.extend(enough.and_then(|gpus| settle(job.clone(), whole(gpus))));
    }
    remedies
}

fn remedy(old: &FinetuningJob, old_gpus: u32, mut job: FinetuningJob, gpus: u32) -> Remedy {
    // More passes keep the batch that the optimizer sees.
    let passes = old.micro_batch.max(1).div_ceil(job.micro_batch);
    job.accumulation = old.accumulation.max(1).saturating_mul(passes);
    let changes = [
        (gpus != old_gpus, Change::Gpus(gpus)),
        (job.method != old.method, Change::Method(job.method)),
        (
            job.sequence_length != old.sequence_length,
            Change::SequenceLength(job.sequence_length),
        ),
        (job.shard != old.shard, Change::Shard),
        (job.recompute != old.recompute, Change::Recompute),
        (
            job.micro_batch < old.micro_batch,
            Change::MicroBatch(job.micro_batch),
        ),
    ];
    let changes = changes
        .into_iter()
        .filter_map(|(made, change)| made.then_some(change))
        .collect();
    Remedy { changes, job, gpus }
}

/// Weights that are trained, and bytes of those that are frozen.
fn weights(job: &FinetuningJob, model: &Model, shape: &Shape) -> (f64, f64) {
    let attention = 4.0 * shape.hidden + 2.0 * shape.query_width + shape.cache_width;
    let blocks = shape.ffn_tensors * (shape.hidden + shape.ffn_width);
    let adapters = count(job.rank) * shape.layers * (attention + blocks);
    match job.method {
        Method::Full => (model.parameters(), 0.0),
        Method::Lora => (adapters, 2.0 * model.parameters()),
        // NF4 with its block scales takes 4.127 bits.
        Method::Qlora => (
            adapters,
            0.516 * (shape.dense + shape.routed) + 2.0 * shape.vocabulary,
        ),
    }
}

/// The largest of three moments: the end of the forward pass, the loss's backward pass, and the
/// end of the backward pass. Byte counts are the tensors that autograd keeps for a Llama layer.
fn memory(job: &FinetuningJob, model: &Model, shape: &Shape, shards: f64) -> TrainingMemory {
    let tokens = count(job.sequence_length) * count(job.micro_batch);
    let (trained, frozen) = weights(job, model, shape);
    let full = job.method == Method::Full;
    // Full tuning has a 32-bit residual stream, and a cast of it for every product.
    let (stream, input) = if full { (26.0, 4.0) } else { (20.0, 2.0) };
    let layer = stream * shape.hidden
        + 4.0 * shape.query_width
        + 2.0 * shape.cache_width
        + 2.0 * (shape.ffn_tensors + 1.0) * shape.ffn_width;
    let kept = shape.layers
        * if job.recompute {
            input * shape.hidden
        } else {
            layer
        };
    let multiplied = if full {
        shape.dense + shape.routed + shape.head
    } else {
        trained
    };
    // Sharded layers are gathered in 16 bits, two at a time, in place of autocast's copies.
    let (casts, gathered) = if shards > 1.0 {
        let bytes = if full { 2.0 * trained } else { frozen };
        (
            0.0,
            (2.0 * bytes / shape.layers + 2.0 * shape.head).min(bytes),
        )
    } else {
        (2.0 * multiplied, 0.0)
    };
    let unpacked = if job.method == Method::Qlora {
        2.0 * shape.hidden * shape.ffn_width
    } else {
        0.0
    };
    // The matrix library's workspace.
    let resident = (frozen + 4.0 * trained) / shards + gathered + unpacked + 7e7;
    let gradients = 4.0 * trained / shards;
    let earlier = if job.accumulation > 1 { gradients } else { 0.0 };
    // The loss keeps the logits in 16 and 32 bits, then their gradient.
    let forward = (
        casts,
        earlier,
        tokens * (kept + 10.0 * shape.vocab + 14.0 * shape.hidden),
    );
    let loss = (
        if job.recompute { 0.0 } else { casts },
        earlier,
        tokens * (kept + 12.0 * shape.vocab + 4.0 * shape.hidden),
    );
    let working = if job.recompute {
        tokens * (kept + 1.3 * layer)
    } else {
        0.0
    };
    let first_backward = (0.0, earlier, working);
    // A tied embedding has two gradients until they are added.
    let twin = if full && model.tied_embeddings {
        4.0 * shape.head
    } else {
        0.0
    };
    let last_layer = if job.recompute { tokens * layer } else { 0.0 };
    let last_backward = (0.0, gradients, twin.max(last_layer - 4.0 * shape.head));
    let sized = |moment: (f64, f64, f64)| (moment, moment.0 + moment.1 + moment.2);
    let (casts, gradients, activations) = largest(
        sized(forward),
        &[loss, first_backward, last_backward].map(sized),
    );
    TrainingMemory::new(
        resident + casts,
        gradients,
        8.0 * trained / shards,
        activations,
    )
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
    let copied = memory(job, model, &shape, 1.0);
    let sharded = gpus > 1.0 && job.shard.unwrap_or(copied.total() > cluster.gpu.memory);
    let memory = if sharded {
        memory(job, model, &shape, gpus)
    } else {
        copied
    };
    let fits = memory.total() <= cluster.gpu.memory;

    let (length, passes) = (count(job.sequence_length), count(job.accumulation));
    let tokens = length * count(job.micro_batch);
    let (trained, frozen) = weights(job, model, &shape);
    let (device, host) = pass_time(job, &shape, cluster, constants);
    let update = constants.update_bytes * trained / cluster.gpu.rates(constants).streaming();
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
        passes * exposed(gathers + scatter, busy, constants.stock_data_overlap)
    } else {
        exposed(
            by_layer(Collective::AllReduce, 4.0 * trained),
            busy,
            constants.stock_data_overlap,
        )
    };

    let speed_up = Anchor::speed_up(job.anchor);
    let step = passes * busy + traffic;
    let speed = gpus * passes * tokens / step * speed_up;
    let host_bound = host > 0.8 * busy;
    let caveats = cluster
        .caveats(Table::Finetuning, cluster.gpus)
        .with(Caveat::UnmeasuredSoftware, job.method == Method::Qlora)
        .with(
            Caveat::UnmeasuredArchitecture,
            model.experts.is_some() || model.recurrent.is_some(),
        )
        .with(Caveat::BeyondModelContext, model.exceeds_context(length))
        .with(Caveat::HostBound, host_bound);
    let calibrated = if host_bound {
        assumed::HOST_BOUND_RANGE
    } else {
        constants.finetuning_range
    };
    let range = caveats.range(calibrated, job.anchor);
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
            constants.full_activation_bytes,
            measured::HOST_LAYER_SECONDS,
        ),
        _ => (
            2.0,
            constants.adapter_activation_bytes,
            measured::HOST_ADAPTER_LAYER_SECONDS,
        ),
    };
    let operations = 2.0 * ((products + again) * shape.active() + products * shape.head);
    let attention = (3.5 + again) * shape.causal_operations(length)
        / rates.attention(measured::PYTORCH_ATTENTION, length);
    let values = shape.layers * (shape.stream_values() + shape.inner_values());
    let repeat = 1.0 + again * constants.forward_share;
    let streamed = values * bytes * repeat + shape.vocab * constants.full_activation_bytes;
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
