//! What one GPU of a group holds, and the room that is left for the cache.

use super::deployment::ServingGroup;
use super::setting::Setting;
use super::software::Engine;
use crate::constants::desk;
use crate::constants::serving::{assumed, measured};
use crate::maths::{count, positive};
use rackwright_catalog::units::Bytes;

/// Memory of one GPU.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
#[non_exhaustive]
pub struct ServingMemory {
    pub weights: Bytes,
    /// For the replica's users, each at full length.
    pub cache: Bytes,
    pub cache_per_user: Bytes,
    /// What the engine takes before the cache: activations, recorded graphs and buffers for its collectives.
    pub workspace: Bytes,
    /// The share of the GPU's memory that an engine takes.
    pub usable: Bytes,
}

impl ServingMemory {
    pub fn total(&self) -> Bytes {
        self.weights + self.cache + self.workspace
    }

    /// Requests at full length that there is room for.
    pub(super) fn slots(&self) -> f64 {
        (self.usable - self.weights - self.workspace).0.max(0.0) / positive(self.cache_per_user.0)
    }
}

impl Setting<'_> {
    /// Bytes that one sequence of `context` tokens takes on one GPU of each stage, added up.
    pub(super) fn cache_bytes(&self, group: ServingGroup, context: f64) -> f64 {
        let (model, tensor) = (self.model, group.tensor());
        self.cache.bytes * model.cache_values(tensor) * model.cached_positions(context)
            + model.recurrent_state_bytes().0 / count(tensor)
    }

    /// The fullest GPU of a group with no users, whose requests reach `length` tokens.
    pub(super) fn memory(&self, group: ServingGroup, length: f64) -> ServingMemory {
        let shape = &self.shape;
        let drafting = f64::from(u8::from(self.speculative));
        let share = ((shape.layers / count(group.pipeline)).ceil() + drafting) / shape.layers;
        let ends = if group.pipeline > 1 {
            shape.head
        } else {
            shape.vocabulary
        };
        let experts = count(self.model.experts.map_or(1, |experts| experts.count));
        let dealt = experts / count(group.expert);
        let routed = shape.routed * self.experts.bytes * dealt.ceil() / dealt / count(group.width);
        let sliced = (share * shape.dense * self.dense.bytes + ends * self.ends.bytes)
            / count(group.tensor());
        let usual_share = if self.service.engine.is_desk_side() {
            desk::assumed::MEMORY_SHARE
        } else {
            assumed::SERVING_MEMORY_SHARE
        };
        let memory_share =
            (self.service.memory_share).map_or(usual_share, |share| positive(share.0).min(1.0));
        let system_gib = f64::from(u8::from(self.cluster.gpu.unified_memory)) * assumed::SYSTEM_GIB;
        ServingMemory {
            weights: Bytes(sliced + share * routed),
            cache: Bytes::ZERO,
            cache_per_user: Bytes(share * self.cache_bytes(group, length)),
            workspace: Bytes::GIB * (self.workspace_gib(group) + system_gib),
            usable: Bytes(positive(self.cluster.gpu.memory.0) * memory_share),
        }
    }

    fn workspace_gib(&self, group: ServingGroup) -> f64 {
        if self.service.engine.is_desk_side() {
            return desk::assumed::WORKSPACE_GIB;
        }
        // These two leave their activations outside the share that they are given.
        let outside = matches!(self.service.engine, Engine::Sglang | Engine::TensorRtLlm);
        if outside || !self.cluster.gpu.is_large() {
            return measured::LEAST_WORKSPACE_GIB;
        }
        let linked = group.width > 1 && self.cluster.is_direct(group.width);
        measured::WORKSPACE_GIB
            + match (linked, self.shape.routed > 0.0) {
                (false, false) => 0.0,
                (false, true) => measured::EXPERT_WORKSPACE_GIB,
                (true, false) => measured::COLLECTIVE_WORKSPACE_GIB,
                (true, true) => {
                    measured::COLLECTIVE_WORKSPACE_GIB + measured::SPLIT_EXPERT_WORKSPACE_GIB
                }
            }
    }
}
