//! Where one training step's time goes.

use super::routes::Routes;
use super::step_time::StepTime;
use super::{Layout, Precision, Recompute, Sharding, Software, TrainingJob};
use crate::accelerator::{Family, Rates};
use crate::cluster::Cluster;
use crate::collective::Collective;
use crate::constants::{Constants, training::assumed};
use crate::maths::{count, exposed};
use crate::model::Model;
use crate::shape::Shape;
use rackwright_catalog::units::Seconds;

/// What stays the same from one layout to the next.
pub(super) struct Run<'a> {
    pub job: &'a TrainingJob,
    pub cluster: &'a Cluster,
    pub constants: &'a Constants,
    pub shape: Shape,
    pub length: f64,
    pub batch: f64,
    pub fp8: bool,
    rates: Rates,
}

/// Seconds that one micro-batch keeps a GPU busy, for all the layers.
struct Work {
    products: f64,
    attention: f64,
    streaming: f64,
    recompute: f64,
}

impl<'a> Run<'a> {
    pub(super) fn new(
        job: &'a TrainingJob,
        model: &Model,
        cluster: &'a Cluster,
        constants: &'a Constants,
    ) -> Self {
        Self {
            job,
            cluster,
            constants,
            shape: Shape::of(model),
            length: count(job.sequence_length),
            batch: count(job.batch_on(cluster.gpus)),
            fp8: job.precision == Precision::Fp8 && cluster.gpu.fp8.0 > 0.0,
            rates: cluster.gpu.rates(constants),
        }
    }

    pub(super) fn micro_batches(&self, layout: &Layout) -> f64 {
        (self.batch / (count(layout.data) * count(layout.micro_batch)))
            .round()
            .max(1.0)
    }

    pub(super) fn sequences(&self, layout: &Layout) -> f64 {
        self.micro_batches(layout) * count(layout.data) * count(layout.micro_batch)
    }

    /// Tokens of one micro-batch on one GPU.
    pub(super) fn tokens(&self, layout: &Layout) -> f64 {
        count(layout.micro_batch) * self.length / count(layout.context)
    }

    pub(super) fn operations_per_token(&self) -> f64 {
        let shape = &self.shape;
        6.0 * (shape.active() + shape.head) + 3.0 * shape.causal_operations(self.length)
    }

    /// GPU-seconds per token that no layout can beat.
    pub(super) fn least_time_per_token(&self) -> f64 {
        let shape = &self.shape;
        let streamed = shape.layers * (shape.stream_values() + shape.inner_values());
        6.0 * (shape.dense + self.expert_work()) / self.matrix_rate()
            + (6.0 * shape.head + 3.0 * shape.causal_operations(self.length)) / self.rates.bf16
            + streamed * self.activation_bytes() / self.rates.streaming()
    }

    /// GPUs over which the residual stream is divided.
    pub(super) fn stream_split(&self, layout: &Layout) -> f64 {
        // Sequence parallelism came to the early stacks together with selective recomputation.
        let early = self.job.software == Software::Legacy;
        if early && layout.recompute != Recompute::Selective {
            1.0
        } else {
            count(layout.tensor)
        }
    }

    /// Tuned stacks accumulate and reduce gradients in 32 bits.
    pub(super) fn gradient_bytes(&self, layout: &Layout) -> f64 {
        if self.job.software == Software::Tuned && !layout.regathers() {
            4.0
        } else {
            2.0
        }
    }

    /// Dense and expert weights that the fullest GPU computes with.
    pub(super) fn local_weights(&self, layout: &Layout) -> (f64, f64) {
        let (shape, stages) = (&self.shape, count(layout.pipeline));
        let share = (shape.layers / stages).ceil() / shape.layers;
        let ends = if stages > 1.0 {
            shape.head
        } else {
            shape.vocabulary
        };
        (
            (shape.dense * share + ends) / count(layout.tensor),
            shape.routed * share / count(layout.expert_split().0),
        )
    }

    pub(super) fn virtual_stages(&self, layout: &Layout) -> f64 {
        let most = (self.shape.layers / count(layout.pipeline)).ceil();
        if layout.pipeline > 1 {
            count(layout.virtual_stages).min(most)
        } else {
            1.0
        }
    }

    /// The dense weights that would take as long as one token's routed experts.
    fn expert_work(&self) -> f64 {
        let shape = &self.shape;
        shape.routed * shape.routed_share * (1.0 + assumed::EXPERT_HALF_WIDTH / shape.expert_width)
    }

    fn matrix_rate(&self) -> f64 {
        if self.fp8 {
            self.rates.fp8
        } else {
            self.rates.bf16
        }
    }

    fn activation_bytes(&self) -> f64 {
        let casts = if self.fp8 {
            self.constants.training.fp8_cast_bytes
        } else {
            0.0
        };
        casts
            + match self.job.software {
                Software::Tuned => self.constants.training.tuned_activation_bytes,
                Software::Stock => self.constants.training.stock_activation_bytes,
                Software::Legacy => self.constants.training.legacy_activation_bytes,
            }
    }

    fn work(&self, layout: &Layout) -> Work {
        let Self {
            shape,
            constants,
            rates,
            ..
        } = self;
        let (tokens, tensor) = (self.tokens(layout), count(layout.tensor));
        // A product of m × k by k × n moves 1/m + 1/k + 1/n bytes per operation.
        let operands = constants.training.operand_exposure / rates.streaming();
        let per_operation = |rows: f64, width: f64| {
            self.matrix_rate().recip() + operands * (1.0 / rows + 1.0 / shape.hidden + 1.0 / width)
        };
        let mut products = shape.dense / tensor * per_operation(tokens, shape.hidden / tensor);
        if shape.routed > 0.0 {
            let expert = count(layout.expert);
            let rows = (tokens * shape.routed_share * expert).max(1.0);
            let imbalance = if expert > 1.0 {
                assumed::EXPERT_IMBALANCE
            } else {
                1.0
            };
            products += self.expert_work() / tensor
                * imbalance
                * per_operation(rows, shape.expert_width / tensor);
        }
        let products = 6.0 * tokens * products;
        let attention = tokens / tensor * self.attention_per_token(layout);
        let values =
            shape.stream_values() / self.stream_split(layout) + shape.inner_values() / tensor;
        // Routing, sorting and grouped products triple a layer's kernels.
        let gaps =
            (shape.layers + 2.0 * shape.expert_layers) * constants.training.layer_gap_us * 1e-6;
        let streaming =
            tokens * shape.layers * values * self.activation_bytes() / rates.streaming() + gaps;
        let recompute = match layout.recompute {
            Recompute::None => 0.0,
            Recompute::Selective if self.job.flash_attention => {
                (streaming + constants.training.selective_share * products) / 3.0
            }
            Recompute::Selective => attention / 3.0,
            Recompute::Full => (products + attention + streaming) / 3.0,
        };
        Work {
            products,
            attention,
            streaming,
            recompute,
        }
    }

    fn attention_per_token(&self, layout: &Layout) -> f64 {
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
            (Software::Tuned, _) => constants.training.tuned_attention,
            (_, Family::Ampere | Family::Ada) => constants.training.native_attention,
            _ => constants.training.ported_attention,
        };
        // The backward pass computes the scores again: 3.5 forward passes in all.
        3.5 * causal / rates.attention(share, self.length / count(layout.context))
    }

    pub(super) fn step(&self, layout: &Layout, routes: &Routes) -> StepTime {
        let Self {
            shape,
            constants,
            rates,
            ..
        } = self;
        let (tokens, tensor) = (self.tokens(layout), count(layout.tensor));
        let (stages, micro_batches) = (count(layout.pipeline), self.micro_batches(layout));
        let work = self.work(layout);
        let busy = work.products + work.attention + work.streaming + work.recompute;
        let (model_overlap, data_overlap) = match self.job.software {
            Software::Tuned => (
                constants.training.tuned_tensor_overlap,
                constants.training.tuned_data_overlap,
            ),
            Software::Legacy if !layout.regathers() => (0.0, 0.0),
            _ => (0.0, constants.training.stock_data_overlap),
        };

        // Traffic inside the layers, for one micro-batch through all of them.
        let passes = if layout.recompute == Recompute::Full {
            3.0
        } else {
            2.0
        };
        let stream = 2.0 * tokens * shape.hidden;
        let reduce = if self.stream_split(layout) > 1.0 {
            2.0 * routes.tensor.time(Collective::AllGather, stream)
        } else {
            routes.tensor.time(Collective::AllReduce, stream)
        };
        // Only the product next to a reduction can hide it, and only over direct links.
        let tensor_overlap = if routes.tensor.is_direct() {
            model_overlap
        } else {
            0.0
        };
        let tensor_wait = exposed(
            2.0 * passes * shape.layers * reduce,
            work.products / 2.0,
            tensor_overlap,
        );
        let cache = 2.0 * tokens * count(layout.context) * shape.cache_width / tensor;
        let ring =
            (passes + 1.0) * shape.layers * routes.context.time(Collective::AllGather, cache);
        let context_wait = exposed(ring, work.attention, data_overlap);
        let dispatch = routes
            .expert
            .time(Collective::AllToAll, stream * shape.visits / tensor);
        let dispatches = 2.0 * passes * shape.expert_layers * dispatch;
        let expert_wait = exposed(dispatches, work.products / 2.0, model_overlap);
        let layers = busy + tensor_wait + context_wait + expert_wait;

        // The slowest stage sets the pace: one with a layer more, or the last with the logits.
        let logits = 6.0 * tokens * shape.head / tensor / rates.bf16;
        let loss = tokens * shape.vocab / tensor * self.activation_bytes() / rates.streaming();
        let per_stage = shape.layers / stages;
        let (most, least) = (
            per_stage.ceil() / shape.layers,
            per_stage.floor() / shape.layers,
        );
        let (share, last) = if least * layers + logits + loss >= most * layers {
            (least, 1.0)
        } else {
            (most, 0.0)
        };
        let (dense, routed) = self.local_weights(layout);
        let copies = layout.regathers() && self.job.software != Software::Tuned;
        let bytes = if copies {
            constants.training.shard_copy_bytes
        } else {
            self.gradient_bytes(layout)
        };
        let weights = (dense + routed) * bytes / rates.streaming();
        let stage = share * layers + last * (logits + loss) + weights;
        let chunks = self.virtual_stages(layout);
        let sends = 2.0
            * chunks
            * routes
                .pipeline
                .time(Collective::SendReceive, stream / tensor);
        let pipeline_wait = exposed(sends, stage, data_overlap);
        let slot = stage + pipeline_wait;

        let (each_pass, each_step) = self.data_traffic(layout, routes);
        let data = micro_batches * exposed(each_pass, slot, data_overlap)
            + exposed(
                each_step,
                if each_pass > 0.0 { 0.0 } else { slot },
                data_overlap,
            );
        // Adam reads and writes 16 bytes of state per weight.
        let update = 32.0 * self.optimizer_weights(layout) / rates.streaming();
        let each = |seconds: f64| Seconds(micro_batches * seconds);
        let mut step = StepTime {
            compute: each(share * (work.products + work.attention) + last * logits),
            recompute: each(share * work.recompute),
            memory_bound: each(share * work.streaming + last * loss + weights) + Seconds(update),
            tensor: each(share * tensor_wait),
            context: each(share * context_wait),
            expert: each(share * expert_wait),
            pipeline: each(pipeline_wait),
            bubble: Seconds((stages - 1.0) / chunks * slot),
            data: Seconds(data),
            stragglers: Seconds::ZERO,
        };
        step.stragglers = step.total() * routes.stragglers;
        step
    }

    /// Weights whose optimizer state one GPU holds.
    pub(super) fn optimizer_weights(&self, layout: &Layout) -> f64 {
        let (dense, routed) = self.local_weights(layout);
        if layout.sharding == Sharding::None {
            return dense + routed;
        }
        dense / count(layout.replicas()) + routed / count(layout.expert_split().1)
    }

    /// Seconds of data-parallel traffic for each micro-batch, and once more for the step.
    fn data_traffic(&self, layout: &Layout, routes: &Routes) -> (f64, f64) {
        let (dense, routed) = self.local_weights(layout);
        // Weights travel a layer at a time; gradient buckets are as few as latency asks.
        let pieces = if layout.regathers() {
            self.shape.layers
        } else {
            4.0
        };
        let send = |operation, bytes: f64| {
            pieces
                * (routes.data.time(operation, dense * bytes / pieces)
                    + routes.expert_data.time(operation, routed * bytes / pieces))
        };
        let gradient_bytes = self.gradient_bytes(layout);
        if layout.sharding == Sharding::None {
            return (0.0, send(Collective::AllReduce, gradient_bytes));
        }
        let gather = send(Collective::AllGather, 2.0);
        if layout.regathers() {
            return (3.0 * gather, 0.0);
        }
        let scatter = send(Collective::ReduceScatter, gradient_bytes);
        if layout.sharding == Sharding::Gradients && layout.pipeline <= 1 {
            let micro_batches = self.micro_batches(layout);
            (scatter + gather / micro_batches, 0.0)
        } else {
            (0.0, scatter + gather)
        }
    }
}
