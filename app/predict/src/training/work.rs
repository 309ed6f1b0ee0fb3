//! How long one micro-batch keeps a GPU busy.

use super::run::Run;
use super::{Layout, MemorySavings, NumberFormat, Recompute, Software};
use crate::accelerator::Family;
use crate::constants::training::assumed;
use crate::maths::count;

/// Seconds for all the layers.
pub(super) struct Work {
    pub products: f64,
    pub attention: f64,
    pub streaming: f64,
    pub recompute: f64,
}

impl Run<'_> {
    /// GPU-seconds per token that no layout can beat.
    pub(super) fn least_time_per_token(&self) -> f64 {
        let shape = &self.shape;
        let streamed = shape.layers * (shape.stream_values() + shape.inner_values());
        let products =
            (shape.dense + self.expert_work()) / self.matrix_rate() + shape.head / self.rates.bf16;
        2.0 * self.products() * products
            + self.attention_per_token(1)
            + streamed * self.activation_bytes() / self.rates.streaming()
    }

    /// The dense weights that would take as long as one token's routed experts.
    fn expert_work(&self) -> f64 {
        let shape = &self.shape;
        let half_width = match self.format {
            NumberFormat::Mxfp8 | NumberFormat::Nvfp4 => {
                self.constants.training.fused_expert_half_width
            }
            _ => self.constants.training.expert_half_width,
        };
        let narrowness = half_width / shape.expert_width;
        shape.routed * shape.routed_share * (1.0 + narrowness)
    }

    pub(super) fn matrix_rate(&self) -> f64 {
        match self.format {
            NumberFormat::Bf16 => self.rates.bf16,
            NumberFormat::Fp8 | NumberFormat::Mxfp8 => self.rates.fp8,
            NumberFormat::Nvfp4 => self
                .rates
                .fp4
                .min(self.rates.fp8 * self.constants.training.fp4_gain),
        }
    }

    pub(super) fn activation_bytes(&self) -> f64 {
        let constants = &self.constants.training;
        let casts = if self.format == NumberFormat::Bf16 {
            0.0
        } else {
            constants.fp8_cast_bytes
        };
        casts
            + match self.job.software {
                Software::Tuned => constants.tuned_activation_bytes,
                Software::Stock => constants.stock_activation_bytes,
                Software::Legacy => constants.legacy_activation_bytes,
            }
    }

    /// The busiest GPU's share of the routed tokens, against the mean.
    pub(super) fn imbalance(&self, layout: &Layout) -> f64 {
        if layout.expert > 1 && !self.job.balanced_experts {
            assumed::EXPERT_IMBALANCE
        } else {
            1.0
        }
    }

    pub(super) fn work(&self, layout: &Layout) -> Work {
        let (shape, constants) = (&self.shape, &self.constants.training);
        let (tokens, tensor) = (self.tokens(layout), count(layout.tensor));
        let products = 2.0 * self.products() * tokens / tensor * self.seconds_per_product(layout);
        let attention = tokens / tensor * self.attention_per_token(layout.context);
        let values =
            shape.stream_values() / self.stream_split(layout) + shape.inner_values() / tensor;
        let streamed =
            tokens * shape.layers * values * self.activation_bytes() / self.rates.streaming();
        let gaps =
            shape.layers * constants.layer_gap_us + shape.expert_layers * constants.routing_gap_us;
        let streaming = streamed + gaps * 1e-6;
        let forward_products = products / self.products();
        let recompute = match layout.recompute {
            // The savings repeat the norms and activations, which are half of the forward traffic.
            Recompute::None if self.savings > MemorySavings::None => streamed / 6.0,
            Recompute::None => 0.0,
            Recompute::Selective if self.job.flash_attention => {
                streaming / 3.0 + constants.selective_share * forward_products
            }
            Recompute::Selective => attention / 3.0,
            Recompute::Full => forward_products + (attention + streaming) / 3.0,
        };
        Work {
            products,
            attention,
            streaming,
            recompute,
        }
    }

    /// Seconds of one operation on every weight that a token visits.
    fn seconds_per_product(&self, layout: &Layout) -> f64 {
        let shape = &self.shape;
        let (tokens, tensor) = (self.tokens(layout), count(layout.tensor));
        // A product of m × k by k × n moves 1/m + 1/k + 1/n bytes per operation.
        let operands = self.constants.training.operand_exposure / self.rates.streaming();
        let per_operation = |rows: f64, width: f64| {
            self.matrix_rate().recip() + operands * (1.0 / rows + 1.0 / shape.hidden + 1.0 / width)
        };
        let dense = shape.dense * per_operation(tokens, shape.hidden / tensor);
        if shape.routed <= 0.0 {
            return dense;
        }
        let spread = count(layout.expert_split().0);
        let rows = (tokens / tensor * spread * shape.routed_share).max(1.0);
        let width = shape.expert_width * count(layout.expert) / spread;
        dense + self.expert_work() * self.imbalance(layout) * per_operation(rows, width)
    }

    fn attention_per_token(&self, context: u32) -> f64 {
        let Self {
            shape,
            constants,
            rates,
            ..
        } = self;
        let causal = shape.causal_operations(self.length);
        if !self.job.flash_attention {
            let scores = shape.layers * shape.heads * self.length;
            return 6.0 * causal / rates.bf16
                + scores * constants.training.score_bytes / rates.streaming();
        }
        let share = match (self.job.software, self.cluster.gpu.family) {
            (Software::Tuned, _) if self.cluster.gpu.fast_softmax => {
                constants.training.tuned_attention * constants.training.fast_softmax_gain
            }
            (Software::Tuned, _) => constants.training.tuned_attention,
            (_, Family::Ampere | Family::Ada) => constants.training.native_attention,
            _ => constants.training.ported_attention,
        };
        // The backward pass computes the scores again: 3.5 forward passes in all.
        3.5 * causal / rates.attention(share, self.length / count(context))
    }
}
