//! What stays the same for every deployment of one service on one cluster.

use super::engine::EngineCosts;
use super::service::{Service, Tuning};
use super::software::{CacheNumbers, Engine, WeightNumbers};
use crate::cluster::Cluster;
use crate::constants::Constants;
use crate::constants::serving::Values;
use crate::maths::count;
use crate::model::Model;
use crate::shape::Shape;

#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub service: &'a Service,
    pub model: &'a Model,
    pub cluster: &'a Cluster,
    /// The constants of serving, and those of all families.
    pub constants: &'a Values,
    pub all: &'a Constants,
    pub shape: Shape,
    pub engine: EngineCosts,
    /// The embedding and the output projection, what else every token uses, and the routed experts.
    pub ends: Numbers,
    pub dense: Numbers,
    pub experts: Numbers,
    /// Bytes of one cached value, and the rate of arithmetic on them.
    pub cache: Numbers,
    pub tuning: Tuning,
    pub speculative: bool,
    pub input: f64,
    pub output: f64,
    /// The tokens of a prompt that the prefix cache does not supply, and the seconds of attention for each.
    pub fresh: f64,
    pub prompt_attention: f64,
}

/// How one kind of number is stored and multiplied.
#[derive(Clone, Copy)]
pub(super) struct Numbers {
    pub bytes: f64,
    pub rate: f64,
    /// The GPU has no arithmetic for them, so its kernels widen them first.
    pub unpacked: bool,
}

impl<'a> Setting<'a> {
    /// One without speculative decoding and one with it, as far as the service leaves that open.
    pub(super) fn choices(
        service: &'a Service,
        model: &'a Model,
        cluster: &'a Cluster,
        all: &'a Constants,
    ) -> [Option<Self>; 2] {
        let first = Self::new(service, model, cluster, all);
        let open = service.speculative.is_none() && first.tuning == Tuning::Tuned;
        let second = Self {
            speculative: true,
            ..first
        };
        [Some(first), open.then_some(second)]
    }

    fn new(
        service: &'a Service,
        model: &'a Model,
        cluster: &'a Cluster,
        all: &'a Constants,
    ) -> Self {
        let (shape, gpu, constants) = (Shape::of(model), &cluster.gpu, &all.serving);
        let engine = EngineCosts::of(service, model, &shape, gpu, all);
        let (rates, desk_side) = (engine.rates, service.engine.is_desk_side());
        let weights = if desk_side {
            service.weights.for_engine(service.engine)
        } else {
            service.weights
        };
        // Mixtures of experts are published in FP8 with a scale for each block, which costs arithmetic.
        let blocks = if shape.routed > 0.0 {
            constants.block_scaled_matrix
        } else {
            1.0
        };
        let numbers = |format| {
            let native = match format {
                WeightNumbers::Bf16 => Some(rates.bf16),
                WeightNumbers::Fp8 if gpu.fp8.0 > 0.0 => Some(rates.fp8 * blocks),
                WeightNumbers::Fp4 if gpu.fp4.0 > 0.0 && !desk_side => Some(rates.fp4),
                _ => None,
            };
            Numbers {
                bytes: weight_bytes(format, model, desk_side),
                rate: engine.matrix * native.unwrap_or(rates.bf16 * engine.unpacking),
                unpacked: native.is_none(),
            }
        };
        // Attention suffers most from four bits, so such checkpoints of mixtures keep it wider.
        let dense = match weights {
            WeightNumbers::Fp4 if desk_side && shape.routed > 0.0 => WeightNumbers::Q8,
            WeightNumbers::Fp4 if model.four_bit_experts_only => WeightNumbers::Bf16,
            WeightNumbers::Int4 if model.latent.is_some() => WeightNumbers::Bf16,
            WeightNumbers::Fp4 if model.latent.is_some() => WeightNumbers::Fp8,
            weights => weights,
        };
        // Only a GGUF file packs these too.
        let ends = if desk_side || WeightNumbers::GGUF.contains(&dense) {
            numbers(dense)
        } else {
            Numbers {
                bytes: 2.0,
                rate: rates.bf16,
                unpacked: false,
            }
        };
        // Before the GPUs with FP4, attention widens a narrow cache to 16 bits.
        let narrow_attention = if gpu.fp4.0 > 0.0 && !desk_side {
            rates.fp8
        } else {
            rates.bf16
        };
        let (cache_bytes, cache_rate) = match service.cache {
            CacheNumbers::Bf16 => (2.0, rates.bf16),
            CacheNumbers::Fp8 => (1.0, narrow_attention),
            CacheNumbers::Fp4 => (NVFP4_BYTES, narrow_attention),
        };

        let input = count(service.input_tokens);
        // The last token of a prompt is always read, as it gives the first of the answer.
        let fresh = (input * (1.0 - service.prefix_reuse.0)).max(1.0).min(input);
        let attention = |length: f64| length * shape.causal_operations(length.max(1.0));
        Self {
            service,
            model,
            cluster,
            constants,
            all,
            shape,
            engine,
            ends,
            dense: numbers(dense),
            experts: numbers(weights),
            cache: Numbers {
                bytes: cache_bytes,
                rate: cache_rate * all.training.tuned_attention,
                unpacked: false,
            },
            tuning: service.tuning(model),
            speculative: service.speculative.unwrap_or(false),
            input,
            output: count(service.output_tokens),
            fresh,
            prompt_attention: (attention(input) - attention(input - fresh))
                / fresh
                / rates.attention(all.training.tuned_attention, input),
        }
    }

    pub(super) fn has_foreign_engine(&self) -> bool {
        self.service.engine == Engine::TensorRtLlm && self.cluster.gpu.lacks_cuda
    }

    /// The steps in which one prompt is read.
    pub(super) fn chunks(&self) -> f64 {
        (self.fresh / self.engine.chunk).ceil()
    }
}

/// One byte of scale for 16 values.
const NVFP4_BYTES: f64 = 9.0 / 16.0;

/// Bytes that one weight takes once it is loaded. Formats below eight bits carry a scale for each block.
fn weight_bytes(format: WeightNumbers, model: &Model, desk_side: bool) -> f64 {
    /// One byte of scale for 32 values.
    const MXFP4_BYTES: f64 = 17.0 / 32.0;
    let padding = |width: u32, tile: f64| (count(width) / tile).ceil() * tile / count(width);
    match format {
        WeightNumbers::Bf16 => 2.0,
        WeightNumbers::Fp8 => 1.0,
        WeightNumbers::Fp4 if desk_side => MXFP4_BYTES,
        WeightNumbers::Fp4 => match model.experts.filter(|_| model.four_bit_experts_only) {
            // These kernels pad both sides of a matrix to whole tiles.
            Some(experts) => {
                MXFP4_BYTES * padding(model.hidden, 256.0) * padding(experts.ffn, 128.0)
            }
            None => NVFP4_BYTES,
        },
        // Models with latent attention are published with a 16-bit scale for 32 values, and others with one for 128.
        WeightNumbers::Int4 if model.latent.is_some() => 18.0 / 32.0,
        WeightNumbers::Int4 => 0.52,
        // The "M" mixes keep some matrices wider, so these are means over a whole file.
        WeightNumbers::Q8 => 8.5 / 8.0,
        WeightNumbers::Q6 => 6.56 / 8.0,
        WeightNumbers::Q5 => 5.7 / 8.0,
        WeightNumbers::Q4 => 4.85 / 8.0,
        WeightNumbers::Q3 => 3.95 / 8.0,
    }
}
