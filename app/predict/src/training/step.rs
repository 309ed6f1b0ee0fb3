//! Where one training step's time goes.

use super::routes::Routes;
use super::run::Run;
use super::step_time::StepTime;
use super::{Layout, Recompute, Sharding, Software};
use crate::collective::Collective;
use crate::maths::{count, exposed};
use rackwright_catalog::units::Seconds;

impl Run<'_> {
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
            .dispatch(stream / tensor * self.imbalance(layout), shape.visits);
        let dispatches =
            2.0 * passes * shape.expert_layers * dispatch / constants.training.dispatch_efficiency;
        // An interleaved pipeline has a second micro-batch at hand, which computes meanwhile.
        let chunks = self.virtual_stages(layout);
        let expert_wait = if chunks > 1.0 && self.job.software == Software::Tuned {
            exposed(dispatches, busy, data_overlap)
        } else {
            dispatches
        };
        let layers = busy + tensor_wait + context_wait + expert_wait;

        // The slowest stage sets the pace: one with a layer more, or the last with the logits.
        let logits = 2.0 * self.products() * tokens * shape.head / tensor / rates.bf16;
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
        let update = 32.0 * self.trained_share * self.own_weights(layout) / rates.streaming();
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
        if layout.regathers() {
            // The weights come for each direction, and the gradients leave.
            let bytes = (2.0 * self.weight_bytes() + gradient_bytes) / 3.0;
            return (3.0 * send(Collective::AllGather, bytes), 0.0);
        }
        let gather = send(Collective::AllGather, 2.0 * self.trained_share);
        let scatter = send(Collective::ReduceScatter, gradient_bytes);
        if layout.sharding == Sharding::Gradients && layout.pipeline <= 1 {
            let micro_batches = self.micro_batches(layout);
            (scatter + gather / micro_batches, 0.0)
        } else {
            (0.0, scatter + gather)
        }
    }
}
