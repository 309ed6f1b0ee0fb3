//! What one GPU holds during fine-tuning.

use super::{FinetuningJob, Method};
use crate::constants::measured;
use crate::maths::{count, largest};
use crate::model::Model;
use crate::shape::Shape;
use crate::training::TrainingMemory;
use rackwright_catalog::units::Bytes;

/// The memory of each of `gpus` GPUs, and whether the weights are shared out.
pub(super) fn placement(
    job: &FinetuningJob,
    model: &Model,
    shape: &Shape,
    capacity: Bytes,
    gpus: u32,
) -> (TrainingMemory, bool) {
    let copied = memory(job, model, shape, 1.0);
    if gpus > 1 && job.shard.unwrap_or(copied.total() > capacity) {
        (memory(job, model, shape, count(gpus)), true)
    } else {
        (copied, false)
    }
}

/// Weights of adapters on every linear layer that a token passes.
pub(crate) fn adapter_weights(rank: u32, shape: &Shape) -> f64 {
    let attention = 4.0 * shape.hidden + 2.0 * shape.query_width + shape.cache_width;
    let blocks = shape.ffn_tensors * (shape.hidden + shape.ffn_width);
    count(rank) * shape.layers * (attention + blocks)
}

impl Method {
    /// What one weight of the layers takes in the copy that is multiplied.
    pub(crate) fn weight_bytes(self) -> f64 {
        // NF4 with its block scales takes 4.127 bits.
        if self == Self::Qlora { 0.516 } else { 2.0 }
    }
}

/// Weights that are trained, and bytes of those that are frozen.
pub(super) fn weights(job: &FinetuningJob, model: &Model, shape: &Shape) -> (f64, f64) {
    let adapters = adapter_weights(job.rank, shape);
    match job.method {
        Method::Full => (model.parameters(), 0.0),
        Method::Lora => (adapters, 2.0 * model.parameters()),
        Method::Qlora => (
            adapters,
            job.method.weight_bytes() * (shape.dense + shape.routed) + 2.0 * shape.vocabulary,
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
        measured::ALLOCATOR_SLACK,
    )
}
