//! The parts of one training step.

use crate::maths::largest;
use crate::outcome::Bottleneck;
use rackwright_catalog::units::Seconds;

/// The parts add up to the step. Traffic counts only where computing does not hide it.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
#[non_exhaustive]
pub struct StepTime {
    /// Matrix products and attention, forward and back.
    pub compute: Seconds,
    pub recompute: Seconds,
    /// Norms, activations, the loss, the optimizer and gaps between kernels.
    pub memory_bound: Seconds,
    pub tensor: Seconds,
    pub context: Seconds,
    pub expert: Seconds,
    pub pipeline: Seconds,
    pub bubble: Seconds,
    pub data: Seconds,
    /// Waiting for the slowest GPU.
    pub stragglers: Seconds,
}

impl StepTime {
    pub fn total(&self) -> Seconds {
        self.compute
            + self.recompute
            + self.memory_bound
            + self.traffic()
            + self.bubble
            + self.stragglers
    }

    pub fn traffic(&self) -> Seconds {
        self.tensor + self.context + self.expert + self.pipeline + self.data
    }

    pub(super) fn scaled(self, factor: f64) -> Self {
        Self {
            compute: self.compute * factor,
            recompute: self.recompute * factor,
            memory_bound: self.memory_bound * factor,
            tensor: self.tensor * factor,
            context: self.context * factor,
            expert: self.expert * factor,
            pipeline: self.pipeline * factor,
            bubble: self.bubble * factor,
            data: self.data * factor,
            stragglers: self.stragglers * factor,
        }
    }

    /// The largest wait once waiting takes a fifth of the step, and otherwise the GPU itself.
    pub(super) fn bottleneck(&self) -> Bottleneck {
        if (self.traffic() + self.bubble) / self.total() < 0.2 {
            let streaming = [(Bottleneck::MemoryBandwidth, self.memory_bound.0)];
            return largest((Bottleneck::Compute, self.compute.0), &streaming);
        }
        largest(
            (Bottleneck::DataTraffic, self.data.0),
            &[
                (Bottleneck::TensorTraffic, self.tensor.0),
                (Bottleneck::ContextTraffic, self.context.0),
                (Bottleneck::ExpertTraffic, self.expert.0),
                (Bottleneck::PipelineTraffic, self.pipeline.0),
                (Bottleneck::PipelineBubble, self.bubble.0),
            ],
        )
    }
}
