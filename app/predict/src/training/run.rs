//! What a job asks of each GPU under a layout: tokens, weights and micro-batches.

use super::{Layout, MemorySavings, NumberFormat, Recompute, Sharding, Software, TrainingTask};
use crate::accelerator::Rates;
use crate::cluster::Cluster;
use crate::constants::Constants;
use crate::finetuning::{Method, adapter_weights};
use crate::maths::count;
use crate::model::Model;
use crate::shape::Shape;

/// What stays the same from one layout to the next.
pub(super) struct Run<'a> {
    pub job: &'a TrainingTask,
    pub cluster: &'a Cluster,
    pub constants: &'a Constants,
    pub shape: Shape,
    pub length: f64,
    pub batch: f64,
    /// The job's format, as far as the GPU has it.
    pub format: NumberFormat,
    pub savings: MemorySavings,
    /// Weights that are trained, for each weight of the model.
    pub trained_share: f64,
    pub rates: Rates,
}

impl<'a> Run<'a> {
    pub(super) fn new(
        job: &'a TrainingTask,
        model: &Model,
        cluster: &'a Cluster,
        constants: &'a Constants,
    ) -> Self {
        let shape = Shape::of(model);
        Self {
            job,
            cluster,
            constants,
            shape,
            length: count(job.sequence_length),
            batch: count(job.batch_on(cluster.gpus)),
            format: job.precision.on(&cluster.gpu),
            savings: MemorySavings::None,
            trained_share: match job.method {
                Method::Full => 1.0,
                _ => adapter_weights(job.rank, &shape) / all_weights(&shape),
            },
            rates: cluster.gpu.rates(constants),
        }
    }

    pub(super) fn trained_weights(&self) -> f64 {
        self.trained_share * all_weights(&self.shape)
    }

    /// Matrix products for each weight, forward and back. A frozen one needs no gradient.
    pub(super) fn products(&self) -> f64 {
        if self.job.method == Method::Full {
            3.0
        } else {
            2.0
        }
    }

    /// What one weight of the model takes in memory and on a link.
    pub(super) fn weight_bytes(&self) -> f64 {
        self.job.method.weight_bytes()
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
        2.0 * self.products() * (shape.active() + shape.head)
            + 3.0 * shape.causal_operations(self.length)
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

    /// For each weight of the model. Tuned stacks accumulate and reduce gradients in 32 bits.
    pub(super) fn gradient_bytes(&self, layout: &Layout) -> f64 {
        let wide = self.job.software == Software::Tuned
            && !layout.regathers()
            && self.savings == MemorySavings::None;
        self.trained_share * if wide { 4.0 } else { 2.0 }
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

    /// Weights of the model that one GPU answers for when they are shared out.
    pub(super) fn own_weights(&self, layout: &Layout) -> f64 {
        let (dense, routed) = self.local_weights(layout);
        if layout.sharding == Sharding::None {
            return dense + routed;
        }
        dense / count(layout.replicas()) + routed / count(layout.expert_split().1)
    }
}

fn all_weights(shape: &Shape) -> f64 {
    shape.dense + shape.routed + shape.vocabulary
}
