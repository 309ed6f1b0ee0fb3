//! How a service is laid out on GPUs, and which layouts a model allows.

use super::service::Service;
use super::software::{Engine, WeightNumbers};
use crate::cluster::Cluster;
use crate::cut::{Blocks, Cut};
use crate::model::Model;
use crate::outcome::Refusal;

/// GPUs that hold one copy of the model between them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct ServingGroup {
    /// GPUs that share each layer, and stages of layers.
    pub width: u32,
    pub pipeline: u32,
    /// GPUs that the experts are dealt to. It divides the width, and what is left of that slices each expert.
    pub expert: u32,
    /// Each GPU keeps all that is not an expert, and runs it for requests of its own.
    pub data_attention: bool,
}

/// Like groups.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pool {
    pub group: ServingGroup,
    pub groups: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deployment {
    /// Writes the answers. It reads the prompts too, unless there is a pool for that.
    pub decode: Pool,
    pub prefill: Option<Pool>,
    pub speculative: bool,
}

impl Pool {
    pub fn gpus(self) -> u32 {
        self.group.gpus().saturating_mul(self.groups)
    }
}

impl Deployment {
    pub fn gpus(self) -> u32 {
        (self.decode.gpus()).saturating_add(self.prefill.map_or(0, Pool::gpus))
    }
}

impl ServingGroup {
    pub fn gpus(self) -> u32 {
        self.width.max(1).saturating_mul(self.pipeline.max(1))
    }

    /// The ways in which attention and dense blocks are sliced.
    pub fn tensor(self) -> u32 {
        self.width / self.ranks()
    }

    /// How many such groups one failed server can take with it.
    pub(super) fn on_one_server(self, cluster: &Cluster) -> u32 {
        (cluster.gpus_per_server / self.gpus()).max(1)
    }

    /// The GPUs of a stage that each have requests of their own.
    pub(super) fn ranks(self) -> u32 {
        if self.data_attention { self.width } else { 1 }
    }

    /// Refuses a group that the model's heads, layers or experts, or the cluster, cannot form.
    pub(super) fn admit(self, model: &Model, cluster: &Cluster) -> Result<(), Refusal> {
        let experts = model.experts.map_or(0, |experts| experts.count);
        // Engines even out a count that does not divide with spare copies of the busiest experts.
        if self.expert > experts.max(1) || !self.width.is_multiple_of(self.expert) {
            return Err(Refusal::IndivisibleExperts {
                experts,
                expert: self.expert,
            });
        }
        model.admit(self.tensor(), self.pipeline)?;
        cluster.admit(u64::from(self.width) * u64::from(self.pipeline))
    }

    /// The worst cut that this group would make through the feed-forward blocks.
    pub(super) fn cut(self, model: &Model, service: &Service) -> Option<Cut> {
        // TensorRT-LLM quantises with one scale for a tensor, unless the model was trained in blocks, as DeepSeek's were.
        let requantised = service.engine == Engine::TensorRtLlm && model.latent.is_none();
        let blocks = match service.weights {
            WeightNumbers::Int4 => Blocks::Always,
            WeightNumbers::Fp8 if model.experts.is_some() && !requantised => Blocks::Usually,
            _ => Blocks::Never,
        };
        model.cut(self.tensor(), self.width / self.expert, blocks)
    }
}

/// Where groups go. One that fits in an island never straddles two.
#[derive(Clone, Copy)]
pub(super) struct Floor {
    pub gpus: u32,
    pub island: u32,
}

impl Floor {
    pub(super) fn of(cluster: &Cluster) -> Self {
        Self {
            gpus: cluster.gpus,
            island: cluster.island(),
        }
    }

    /// The groups of `size` GPUs that there is room for.
    pub(super) fn holds(self, size: u32) -> u32 {
        let Self { gpus, island } = self;
        if size > island {
            gpus / size
        } else {
            gpus / island * (island / size) + gpus % island / size
        }
    }

    /// The same once a pool has its place.
    pub(super) fn holds_beside(self, size: u32, placed: Pool) -> u32 {
        let Self { gpus, island } = self;
        let other = placed.group.gpus();
        if size > island || other > island {
            let gpus = gpus.saturating_sub(placed.gpus());
            return Self { gpus, island }.holds(size);
        }
        let each = island / other;
        let filled = (placed.groups / each).min(gpus / island);
        let rest = gpus - filled * island;
        let next = rest.min(island);
        let in_next = next.saturating_sub((placed.groups - filled * each).saturating_mul(other));
        let gpus = rest - next;
        filled * (island % other / size) + in_next / size + Self { gpus, island }.holds(size)
    }

    pub(super) fn takes(self, deployment: Deployment) -> bool {
        let Deployment {
            decode, prefill, ..
        } = deployment;
        let beside = |pool: Pool| pool.groups <= self.holds_beside(pool.group.gpus(), decode);
        decode.groups <= self.holds(decode.group.gpus()) && prefill.is_none_or(beside)
    }
}
