//! What the fullest GPU holds during training.

use super::run::Run;
use super::{Layout, Recompute, Sharding, Software, TrainingTask};
use crate::constants::{measured, training::assumed};
use crate::maths::{count, positive};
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

/// What training stacks do when a job does not fit as it is. Each includes those before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum MemorySavings {
    None,
    /// Gradients and Adam's moments in 16 bits, and norms and activation functions computed twice.
    Lean,
    /// Activations wait in the host's memory, as far as PCIe moves them behind the forward pass.
    Offload,
}

impl MemorySavings {
    pub(super) fn open_to(job: &TrainingTask) -> &'static [Self] {
        if job.memory_savings {
            &[Self::None, Self::Lean, Self::Offload]
        } else {
            &[Self::None]
        }
    }
}

impl Run<'_> {
    /// Adopts the least savings with which the layout fits, and none if it fits with none.
    pub(super) fn save_what_it_takes(&mut self, layout: &Layout) -> (TrainingMemory, bool) {
        for &savings in MemorySavings::open_to(self.job) {
            self.savings = savings;
            let memory = self.memory(layout);
            if memory.total() <= self.cluster.gpu.memory {
                return (memory, true);
            }
        }
        self.savings = MemorySavings::None;
        (self.memory(layout), false)
    }

    pub(super) fn memory(&self, layout: &Layout) -> TrainingMemory {
        let (dense, routed) = self.local_weights(layout);
        let (local, shard) = (dense + routed, self.own_weights(layout));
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
        // A 32-bit copy of each weight, and Adam's two moments. The lean form keeps only the
        // 16 bits that the working copy lacks, and the moments in 16 bits.
        let state = if self.savings == MemorySavings::None {
            12.0
        } else {
            6.0
        };
        TrainingMemory::new(
            self.weight_bytes() * weights,
            self.gradient_bytes(layout) * gradients,
            state * self.trained_share * shard,
            self.activations(layout),
            assumed::TRAINING_SLACK,
        )
    }

    fn activations(&self, layout: &Layout) -> f64 {
        let shape = &self.shape;
        let (tensor, stages) = (count(layout.tensor), count(layout.pipeline));
        let stream = 2.0 * shape.stream_values() / self.stream_split(layout);
        let inner = 2.0 * shape.inner_values() / tensor;
        // Products in narrow numbers keep their inputs in them.
        let inputs = 2.0 * shape.hidden / self.stream_split(layout) + shape.ffn_width / tensor;
        let spared = inputs * (2.0 - self.format.bytes());
        let scores = if self.job.flash_attention {
            0.0
        } else {
            5.0 * shape.heads * self.length / tensor
        };
        let whole = stream + inner + scores - spared;
        let kept = match layout.recompute {
            Recompute::None if self.savings > MemorySavings::None => {
                assumed::SELECTIVE_KEEPS * (whole - scores) + scores
            }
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
        let held = self.tokens(layout) * in_flight * layers;
        let kept = (kept - self.offloaded(layout, held)).max(0.0);
        // A fused loss turns the logits into their gradient in place.
        let logit_bytes =
            if self.job.software == Software::Tuned || self.savings > MemorySavings::None {
                2.0
            } else {
                6.0
            };
        let logits = logit_bytes * shape.vocab / tensor;
        let first = in_flight * layers * kept + whole - kept;
        let last = layers * kept + logits.max(whole - kept);
        self.tokens(layout) * first.max(last)
    }

    /// Bytes for each token and layer that leave for the host, when a GPU holds `held` of those.
    fn offloaded(&self, layout: &Layout, held: f64) -> f64 {
        if self.savings < MemorySavings::Offload {
            return 0.0;
        }
        let (cluster, shape) = (self.cluster, &self.shape);
        let forward =
            2.0 * shape.active() / shape.layers / count(layout.tensor) / self.matrix_rate();
        let rate =
            positive(cluster.pcie.bandwidth.0) * 1e9 * self.constants.collective.pcie_efficiency;
        let room = cluster
            .host
            .map_or(cluster.gpu.memory.0 * assumed::OFFLOAD_ROOM, |host| {
                host.memory.0 * assumed::OFFLOAD_HOST_SHARE / count(cluster.gpus_per_server)
            });
        (forward * rate).min(positive(room) / held)
    }
}
