//! The groups of a layout, and the links that each one crosses.

use super::run::Run;
use super::{Layout, Sharding, Software};
use crate::collective::Route;
use crate::outcome::Bottleneck;

/// The links under each kind of parallel group.
pub(super) struct Routes {
    pub tensor: Route,
    pub context: Route,
    pub expert: Route,
    pub pipeline: Route,
    pub data: Route,
    /// Between the copies of one expert.
    pub(crate) expert_data: Route,
    /// The share of a step lost to the slowest GPU.
    pub stragglers: f64,
}

impl Layout {
    /// GPUs that hold the same dense weights.
    pub(super) fn replicas(&self) -> u32 {
        self.data.max(1).saturating_mul(self.context.max(1))
    }

    fn stage_gpus(&self) -> u32 {
        self.replicas().saturating_mul(self.tensor.max(1))
    }

    /// GPUs that share out one copy of a stage's experts, and the copies.
    pub(super) fn expert_split(&self) -> (u32, u32) {
        let split = self
            .expert
            .max(1)
            .saturating_mul(self.tensor.max(1))
            .min(self.stage_gpus());
        (split, self.stage_gpus() / split)
    }

    /// A pipeline keeps its weights gathered, or every micro-batch would fetch them again.
    pub(super) fn regathers(&self) -> bool {
        self.sharding == Sharding::Weights && self.pipeline <= 1 && self.replicas() > 1
    }
}

impl Routes {
    pub(super) fn new(run: &Run, layout: &Layout) -> Self {
        let route = |members, stride| Route::new(run.cluster, run.constants, members, stride);
        let (split, copies) = layout.expert_split();
        let early = run.job.software == Software::Legacy && layout.sharding == Sharding::Weights;
        let share = if early {
            run.constants.training.legacy_gather_share
        } else {
            1.0
        };
        Self {
            tensor: route(layout.tensor, 1),
            context: route(layout.context, layout.tensor),
            expert: route(layout.expert, split / layout.expert.max(1)),
            pipeline: route(layout.pipeline, layout.stage_gpus()),
            data: route(layout.replicas(), layout.tensor).with_network_share(share),
            expert_data: route(copies, split).with_network_share(share),
            stragglers: run.constants.training.straggler_share * (layout.gpus() as f64).log2(),
        }
    }

    pub(super) fn crosses_network(&self, bottleneck: Bottleneck) -> bool {
        match bottleneck {
            Bottleneck::TensorTraffic => self.tensor.crosses_network(),
            Bottleneck::ContextTraffic => self.context.crosses_network(),
            Bottleneck::ExpertTraffic => self.expert.crosses_network(),
            Bottleneck::PipelineTraffic => self.pipeline.crosses_network(),
            Bottleneck::DataTraffic => self.data.crosses_network(),
            _ => false,
        }
    }
}
