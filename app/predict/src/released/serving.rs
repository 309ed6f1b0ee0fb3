//! [`ServingJob`], which is a [`Service`] with mean targets and no more than a tensor split and a pipeline to pin.

use crate::cluster::Cluster;
use crate::model::Model;
use crate::outcome::{Anchor, Refusal};
use crate::serving::{
    Arrival, CacheNumbers, Engine, Load, Service, ServingEstimate, ServingSize, WeightNumbers,
    estimate_service, service_curve, size_service,
};
use rackwright_catalog::units::Seconds;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ServingJob {
    pub weights: WeightFormat,
    pub cache: CacheFormat,
    pub input_tokens: u32,
    pub output_tokens: u32,
    pub load: Load,
    pub arrival: Arrival,
    pub engine: Engine,
    /// GPUs that share each layer, and stages of layers. `None` is chosen.
    pub tensor: Option<u32>,
    pub pipeline: Option<u32>,
    /// Targets for the mean, not for a percentile.
    pub first_token_target: Option<Seconds>,
    pub per_token_target: Option<Seconds>,
    /// The targets must hold with one server down.
    pub spare: bool,
    /// In output tokens per second.
    pub anchor: Option<Anchor>,
}

/// How weights are stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum WeightFormat {
    Bf16,
    Fp8,
    Fp4,
    /// Weights only (AWQ, GPTQ): arithmetic stays at 16 bits.
    Int4,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum CacheFormat {
    Bf16,
    Fp8,
}

impl Default for ServingJob {
    fn default() -> Self {
        Service::default().released()
    }
}

impl From<&ServingJob> for Service {
    fn from(job: &ServingJob) -> Self {
        Self::default().amended(job)
    }
}

impl Service {
    /// The nearest released job. A format that it lacks becomes the most alike.
    pub fn released(&self) -> ServingJob {
        ServingJob {
            weights: match self.weights.for_engine(Engine::Vllm) {
                WeightNumbers::Bf16 => WeightFormat::Bf16,
                WeightNumbers::Fp8 => WeightFormat::Fp8,
                WeightNumbers::Fp4 => WeightFormat::Fp4,
                _ => WeightFormat::Int4,
            },
            cache: match self.cache {
                CacheNumbers::Bf16 => CacheFormat::Bf16,
                CacheNumbers::Fp8 | CacheNumbers::Fp4 => CacheFormat::Fp8,
            },
            input_tokens: self.input_tokens,
            output_tokens: self.output_tokens,
            load: self.load,
            arrival: self.arrival,
            engine: self.engine,
            tensor: self.tensor,
            pipeline: self.pipeline,
            first_token_target: self.first_token_target,
            per_token_target: self.per_token_target,
            spare: self.spare,
            anchor: self.anchor,
        }
    }

    /// With a program's changes to the released job, and with all that it could not see.
    #[must_use]
    pub fn amended(&self, job: &ServingJob) -> Self {
        let shown = self.released();
        Self {
            weights: match job.weights {
                same if same == shown.weights => self.weights,
                WeightFormat::Bf16 => WeightNumbers::Bf16,
                WeightFormat::Fp8 => WeightNumbers::Fp8,
                WeightFormat::Fp4 => WeightNumbers::Fp4,
                WeightFormat::Int4 => WeightNumbers::Int4,
            },
            cache: match job.cache {
                same if same == shown.cache => self.cache,
                CacheFormat::Bf16 => CacheNumbers::Bf16,
                CacheFormat::Fp8 => CacheNumbers::Fp8,
            },
            input_tokens: job.input_tokens,
            output_tokens: job.output_tokens,
            load: job.load,
            arrival: job.arrival,
            engine: job.engine,
            tensor: job.tensor,
            pipeline: job.pipeline,
            first_token_target: job.first_token_target,
            per_token_target: job.per_token_target,
            spare: job.spare,
            anchor: job.anchor,
            ..self.clone()
        }
    }
}

/// Estimates the job on the whole cluster, choosing whatever part of the deployment is not pinned.
/// When none meets the targets, it is the one that carries the load nearest to them.
/// When none fits, the estimate is of the nearest, and `fits` is false.
pub fn estimate_serving(
    job: &ServingJob,
    model: &Model,
    cluster: &Cluster,
) -> Result<ServingEstimate, Refusal> {
    estimate_service(&job.into(), model, cluster)
}

/// Latency against load: estimates from one user a replica to beyond saturation, on one deployment.
pub fn serving_curve(
    job: &ServingJob,
    model: &Model,
    cluster: &Cluster,
) -> Result<Vec<ServingEstimate>, Refusal> {
    service_curve(&job.into(), model, cluster)
}

/// Sizes the job on servers like the cluster's, whatever their present number. Nobody is left
/// queuing for memory. A spare replaces the groups that one failed server takes with it.
pub fn size_serving(
    job: &ServingJob,
    model: &Model,
    cluster: &Cluster,
) -> Result<ServingSize, Refusal> {
    size_service(&job.into(), model, cluster)
}
