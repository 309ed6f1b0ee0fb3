//! What the fullest GPU holds during training.

use super::step::Run;
use super::{Layout, Recompute, Sharding, Software};
use crate::constants::{measured, training::assumed};
use crate::maths::count;
use rackwright_catalog::units::Bytes;

/// Memory of one GPU at its peak.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
#[non_exhaustive]
pub struct TrainingMemory {
    pub weights: Bytes,
    pub gradients: Bytes,
    pub optimizer: Bytes,
    /// With the logits.
    pub activations: Bytes,
    /// The driver's context and the allocator's slack.
    pub reserve: Bytes,
}

impl TrainingMemory {
    /// What the framework reports as its peak.
    pub(crate) fn allocated(&self) -> Bytes {
        self.weights + self.gradients + self.optimizer + self.activations
    }

    /// What the GPU must have.
    pub fn total(&self) -> Bytes {
        self.allocated() + self.reserve
    }

    pub(crate) fn new(
        weights: f64,
        gradients: f64,
        optimizer: f64,
        activations: f64,
        slack: f64,
    ) -> Self {
        let allocated = weights + gradients + optimizer + activations;
        Self {
            weights: Bytes(weights),
            gradients: Bytes(gradients),
            optimizer: Bytes(optimizer),
            activations: Bytes(activations),
            reserve: Bytes(measured::CONTEXT_BYTES + allocated * slack),
        }
    }
}

impl Run<'_> {
    pub(super) fn memory(&self, layout: &Layout) -> TrainingMemory {
        let (dense, routed) = self.local_weights(layout);
        let (local, shard) = (dense + routed, self.optimizer_weights(layout));
        let gathered = (2.0 * local / self.shape.layers).min(local - shard);
        let weights = if layout.regathers() {
            shard + gathered
        } else {
            local
        };
        let scatters = layout.sharding >= Sharding::Gradients && layout.pipeline <= 1;
        let gradients = if scatters {
            shard + gathered / 2.0
        } else {
            local
        };
        TrainingMemory::new(
            2.0 * weights,
            self.gradient_bytes(layout) * gradients,
            // A 32-bit copy of each weight, and Adam's two moments.
            12.0 * shard,
            self.activations(layout),
            assumed::TRAINING_SLACK,
        )
    }

    fn activations(&self, layout: &Layout) -> f64 {
        let shape = &self.shape;
        let (tensor, stages) = (count(layout.tensor), count(layout.pipeline));
        let stream = 2.0 * shape.stream_values() / self.stream_split(layout);
        let inner = 2.0 * shape.inner_values() / tensor;
        // FP8 products keep their inputs in one byte.
        let inputs = 2.0 * shape.hidden / self.stream_split(layout) + shape.ffn_width / tensor;
        let spared = if self.fp8 { inputs } else { 0.0 };
        let scores = if self.job.flash_attention {
            0.0
        } else {
            5.0 * shape.heads * self.length / tensor
        };
        let whole = stream + inner + scores - spared;
        let kept = match layout.recompute {
            Recompute::None => whole,
            Recompute::Selective if self.job.flash_attention => {
                assumed::SELECTIVE_KEEPS * (stream + inner)
            }
            Recompute::Selective => stream + inner,
            Recompute::Full => 2.0 * shape.hidden / self.stream_split(layout),
        };
        // The first stage holds a micro-batch for every stage after it, and more when interleaved.
        let chunks = self.virtual_stages(layout);
        let warm_up = if chunks > 1.0 {
            stages + (stages - 1.0) / chunks
        } else {
            stages
        };
        let in_flight = warm_up.min(self.micro_batches(layout));
        let layers = (shape.layers / stages).ceil();
        // A fused loss turns the logits into their gradient in place.
        let logit_bytes = if self.job.software == Software::Tuned {
            2.0
        } else {
            6.0
        };
        let logits = logit_bytes * shape.vocab / tensor;
        let first = in_flight * layers * kept + whole - kept;
        let last = layers * kept + logits.max(whole - kept);
        self.tokens(layout) * first.max(last)
    }
}
