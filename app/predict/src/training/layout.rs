//! How a training job is spread over its GPUs.

use serde::{Deserialize, Serialize};

/// What data-parallel replicas share out: ZeRO stages 0 to 3.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Sharding {
    None,
    Optimizer,
    Gradients,
    /// FSDP.
    Weights,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Recompute {
    None,
    Selective,
    Full,
}

/// How a job is spread. It uses `tensor × context × data × pipeline` GPUs, in that order of rank.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Layout {
    pub tensor: u32,
    pub context: u32,
    pub data: u32,
    pub pipeline: u32,
    /// Taken from the GPUs of one pipeline stage, so it adds none.
    pub expert: u32,
    pub virtual_stages: u32,
    /// Sequences per replica and pass.
    pub micro_batch: u32,
    pub sharding: Sharding,
    pub recompute: Recompute,
}

impl Layout {
    pub fn gpus(&self) -> u64 {
        [self.tensor, self.context, self.data, self.pipeline]
            .iter()
            .fold(1_u64, |gpus, &ways| gpus.saturating_mul(ways.max(1).into()))
    }
}

/// The parts of a layout that an expert has pinned. The search chooses the rest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LayoutOverrides {
    pub tensor: Option<u32>,
    pub context: Option<u32>,
    pub pipeline: Option<u32>,
    pub expert: Option<u32>,
    pub virtual_stages: Option<u32>,
    pub micro_batch: Option<u32>,
    pub sharding: Option<Sharding>,
    pub recompute: Option<Recompute>,
}
