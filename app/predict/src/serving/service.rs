//! What is asked of a served model, and how it may be deployed.

use super::deployment::Deployment;
use super::software::{CacheNumbers, Engine, WeightNumbers};
use crate::model::Model;
use crate::outcome::Anchor;
use crate::stored::is_default;
use rackwright_catalog::units::{Ratio, Seconds, plain_figure};
use serde::{Deserialize, Serialize};

/// A language model's traffic, targets and software. Each part of the deployment that is `None` is searched.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Service {
    pub weights: WeightNumbers,
    pub cache: CacheNumbers,
    pub input_tokens: u32,
    pub output_tokens: u32,
    pub load: Load,
    pub arrival: Arrival,
    pub engine: Engine,
    /// GPUs that share each layer of a group, and its stages of layers.
    pub tensor: Option<u32>,
    pub pipeline: Option<u32>,
    pub first_token_target: Option<Seconds>,
    pub per_token_target: Option<Seconds>,
    /// The targets must hold with one server down.
    pub spare: bool,
    /// In output tokens per second.
    pub anchor: Option<Anchor>,
    #[serde(skip_serializing_if = "is_default")]
    pub first_token_statistic: Statistic,
    #[serde(skip_serializing_if = "is_default")]
    pub per_token_statistic: Statistic,
    /// `None` leaves it to [`Self::tuning`].
    #[serde(skip_serializing_if = "is_default")]
    pub software: Option<Tuning>,
    /// The share of a prompt that is found in the prefix cache, and need not be read again.
    #[serde(skip_serializing_if = "is_default")]
    pub prefix_reuse: Ratio,
    /// The share of each GPU's memory that the engine may take. `None` is the engines' default.
    #[serde(skip_serializing_if = "is_default")]
    pub memory_share: Option<Ratio>,
    /// GPUs of a group that the experts are dealt to. With one, every expert is sliced instead.
    #[serde(skip_serializing_if = "is_default")]
    pub expert: Option<u32>,
    /// Each GPU runs attention for requests of its own.
    #[serde(skip_serializing_if = "is_default")]
    pub data_attention: Option<bool>,
    /// Some groups only read prompts, and the others only write answers.
    #[serde(skip_serializing_if = "is_default")]
    pub separate_pools: Option<bool>,
    /// A small head (MTP or EAGLE) drafts tokens, which the model checks in one step.
    #[serde(skip_serializing_if = "is_default")]
    pub speculative: Option<bool>,
    /// Groups that write answers.
    #[serde(skip_serializing_if = "is_default")]
    pub groups: Option<u32>,
    /// GPUs in each group that reads prompts, and the number of those groups.
    #[serde(skip_serializing_if = "is_default")]
    pub prefill_gpus: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub prefill_groups: Option<u32>,
}

impl Default for Service {
    fn default() -> Self {
        Self {
            weights: WeightNumbers::Bf16,
            cache: CacheNumbers::Bf16,
            input_tokens: 1024,
            output_tokens: 512,
            load: Load::Users(16),
            arrival: Arrival::Steady,
            engine: Engine::Vllm,
            tensor: None,
            pipeline: None,
            first_token_target: None,
            per_token_target: None,
            spare: false,
            anchor: None,
            first_token_statistic: Statistic::Mean,
            per_token_statistic: Statistic::Mean,
            software: None,
            prefix_reuse: Ratio::ZERO,
            memory_share: None,
            expert: None,
            data_attention: None,
            separate_pools: None,
            speculative: None,
            groups: None,
            prefill_gpus: None,
            prefill_groups: None,
        }
    }
}

impl Service {
    /// The same service with some fields changed.
    #[must_use]
    pub fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut changed = self.clone();
        change(&mut changed);
        changed
    }

    /// The same service with its whole deployment left to the search.
    #[must_use]
    pub fn unpinned(&self) -> Self {
        Self {
            tensor: None,
            pipeline: None,
            expert: None,
            data_attention: None,
            separate_pools: None,
            speculative: None,
            groups: None,
            prefill_gpus: None,
            prefill_groups: None,
            ..self.clone()
        }
    }

    /// The same service held to one deployment. The search still chooses how a prefill group uses its GPUs.
    #[must_use]
    pub fn pinned(&self, deployment: Deployment) -> Self {
        let Deployment {
            decode, prefill, ..
        } = deployment;
        Self {
            tensor: Some(decode.group.width),
            pipeline: Some(decode.group.pipeline),
            expert: Some(decode.group.expert),
            data_attention: Some(decode.group.data_attention),
            separate_pools: Some(prefill.is_some()),
            speculative: Some(deployment.speculative),
            groups: Some(decode.groups),
            prefill_gpus: prefill.map(|pool| pool.group.gpus()),
            prefill_groups: prefill.map(|pool| pool.groups),
            ..self.clone()
        }
    }

    /// The software that was chosen, or else the one that is assumed. A large mixture of experts is seldom run on
    /// plain software, unless somebody has already decided on a tensor split for it.
    pub fn tuning(&self, model: &Model) -> Tuning {
        const LARGE_PARAMETERS: f64 = 200e9;
        if self.engine.is_desk_side() {
            return Tuning::Plain;
        }
        self.software.unwrap_or_else(|| {
            let large = || model.expert_layers() > 0.0 && model.parameters() >= LARGE_PARAMETERS;
            let sliced = self.tensor.is_some() && self.expert.is_none();
            if !sliced && large() {
                Tuning::Tuned
            } else {
                Tuning::Plain
            }
        })
    }

    /// Whether requests come independently of each other. Only a fixed number of users can start together.
    pub fn arrives_at_random(&self) -> bool {
        match self.arrival {
            Arrival::Random => true,
            Arrival::Steady => matches!(self.load, Load::RequestsPerSecond(_)),
            Arrival::Batch => false,
        }
    }

    pub fn has_targets(&self) -> bool {
        self.first_token_target.or(self.per_token_target).is_some()
    }
}

/// Demand on the whole cluster.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Load {
    /// Requests in progress at once.
    Users(u32),
    RequestsPerSecond(#[serde(deserialize_with = "plain_figure")] f64),
    /// As many as the GPUs take. With random arrivals, as many as they take within the targets.
    Saturated,
}

/// When requests come.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Arrival {
    /// A new request follows each finished one.
    Steady,
    /// All at once.
    Batch,
    /// Independently of each other, as a Poisson process.
    Random,
}

/// Which figure of a latency a target is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Statistic {
    #[default]
    Mean,
    /// What 99 requests in 100 stay within.
    P99,
}

impl Statistic {
    /// A word for messages to select on.
    pub fn id(self) -> &'static str {
        self.of("mean", "p99")
    }

    pub fn of<T>(self, mean: T, p99: T) -> T {
        match self {
            Self::Mean => mean,
            Self::P99 => p99,
        }
    }
}

/// How much work goes into the deployment.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Tuning {
    /// An engine as it is installed: like replicas, each with a tensor split and a pipeline.
    Plain,
    /// Also expert parallelism, data-parallel attention, separate pools and speculative decoding.
    Tuned,
}
