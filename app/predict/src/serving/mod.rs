//! Serving a language model.

mod replica;
mod sizing;

pub use sizing::{ServingSize, size_serving};

use crate::cluster::Cluster;
use crate::constants::Constants;
use crate::constants::serving::COVERAGE;
use crate::maths::{count, positive, smallest_passing};
use crate::model::Model;
use crate::outcome::{Anchor, Band, Bottleneck, Caveat, Caveats, Refusal};
use rackwright_catalog::units::{Bytes, Seconds, plain_figure};
use replica::Replica;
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

impl Default for ServingJob {
    fn default() -> Self {
        Self {
            weights: WeightFormat::Bf16,
            cache: CacheFormat::Bf16,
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
        }
    }
}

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

/// Demand on the whole cluster.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Load {
    /// Requests in progress at once.
    Users(u32),
    RequestsPerSecond(#[serde(deserialize_with = "plain_figure")] f64),
    /// As many as the GPUs take.
    Saturated,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Arrival {
    /// A new request follows each finished one.
    Steady,
    /// All at once.
    Batch,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Engine {
    TensorRtLlm,
    Vllm,
    Sglang,
    /// Taken to be like vLLM.
    Other,
}

/// One replica takes `tensor × pipeline` GPUs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Split {
    pub tensor: u32,
    pub pipeline: u32,
}

impl Split {
    pub fn gpus(self) -> u32 {
        self.tensor.max(1).saturating_mul(self.pipeline.max(1))
    }
}

/// Memory of one GPU.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
#[non_exhaustive]
pub struct ServingMemory {
    pub weights: Bytes,
    /// For the replica's users, each at full length.
    pub cache: Bytes,
    pub cache_per_user: Bytes,
    pub workspace: Bytes,
    /// The share of the GPU's memory that an engine takes.
    pub usable: Bytes,
}

impl ServingMemory {
    pub fn total(&self) -> Bytes {
        self.weights + self.cache + self.workspace
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct ServingEstimate {
    pub split: Split,
    pub replicas: u32,
    /// Requests in progress in the whole cluster, and those of them that are not queued.
    pub users: f64,
    pub running: f64,
    /// Requests at full length that the whole cluster's cache holds.
    pub cache_slots: f64,
    pub output_tokens_per_second: Band,
    pub requests_per_second: f64,
    /// With any wait in the queue.
    pub first_token: Band<Seconds>,
    pub per_token: Band<Seconds>,
    pub memory: ServingMemory,
    /// The weights and one request fit.
    pub fits: bool,
    /// Every user's cache fits at full length, so nobody waits for memory.
    pub holds_all_users: bool,
    /// It fits, keeps up with the load and meets both targets, with every server up.
    pub meets_targets: bool,
    pub bottleneck: Bottleneck,
    pub caveats: Caveats,
}

impl ServingEstimate {
    /// Whether it answers requests as fast as they come, and no user waits for a place.
    pub fn carries(&self, load: Load) -> bool {
        const ROUNDING: f64 = 1e-9;
        match load {
            Load::Users(_) => self.running >= self.users,
            Load::RequestsPerSecond(rate) => self.requests_per_second >= rate * (1.0 - ROUNDING),
            Load::Saturated => true,
        }
    }

    /// The worse of the two latencies, each over its target.
    fn lateness(&self, job: &ServingJob) -> f64 {
        let over = |time: Band<Seconds>, target: Option<Seconds>| {
            target.map_or(0.0, |target| time.value.0 / positive(target.0))
        };
        over(self.first_token, job.first_token_target)
            .max(over(self.per_token, job.per_token_target))
    }
}

/// Estimates the job on the whole cluster, choosing whatever part of the split is not pinned.
/// When no split meets the targets, it is the one that carries the load nearest to them.
/// When no split fits, the estimate is of the nearest, and `fits` is false.
pub fn estimate_serving(
    job: &ServingJob,
    model: &Model,
    cluster: &Cluster,
) -> Result<ServingEstimate, Refusal> {
    estimate(job, model, cluster, &Constants::FITTED)
}

/// Latency against load: estimates from one user a replica to beyond saturation, on one split.
pub fn serving_curve(
    job: &ServingJob,
    model: &Model,
    cluster: &Cluster,
) -> Result<Vec<ServingEstimate>, Refusal> {
    const POINTS: i32 = 32;
    let chosen = estimate_serving(job, model, cluster)?;
    let replica = Replica::new(job, model, cluster, chosen.split, &Constants::FITTED);
    let replicas = count(chosen.replicas);
    let first = (chosen.users / replicas).min(1.0) * replicas;
    let last = 1.25 * chosen.users.max(replica.most_running() * replicas) + 1.0;
    let mut loads: Vec<u32> = (0..=POINTS)
        .map(|point| first * (last / first).powf(f64::from(point) / f64::from(POINTS)))
        .chain([chosen.users])
        .map(|users| (users.round() as u32).max(1))
        .collect();
    loads.sort_unstable();
    loads.dedup();
    Ok(loads
        .into_iter()
        .map(|users| at_load(&replica, chosen.replicas, Load::Users(users)))
        .collect())
}

pub(crate) fn estimate(
    job: &ServingJob,
    model: &Model,
    cluster: &Cluster,
    constants: &Constants,
) -> Result<ServingEstimate, Refusal> {
    let merit = |estimate: &ServingEstimate| {
        let only_late = estimate.fits && !estimate.meets_targets && estimate.carries(job.load);
        let figure = match job.load {
            _ if !estimate.fits => -(estimate.memory.weights + estimate.memory.cache_per_user).0,
            _ if only_late => -estimate.lateness(job),
            // Every split that keeps up gives the same throughput, so the quickest answer wins.
            Load::RequestsPerSecond(_) if estimate.meets_targets => -estimate.per_token.value.0,
            _ => estimate.output_tokens_per_second.value,
        };
        (estimate.fits, estimate.meets_targets, only_late, figure)
    };
    let estimates = splits(job, model, cluster)?.into_iter().map(|split| {
        let replica = Replica::new(job, model, cluster, split, constants);
        at_load(&replica, replicas(cluster, split), job.load)
    });
    let better = |best, next| {
        if merit(&next) > merit(&best) {
            next
        } else {
            best
        }
    };
    estimates.reduce(better).ok_or(Refusal::NoGpus)
}

/// The splits that the cluster can run, smallest first; never none.
fn splits(job: &ServingJob, model: &Model, cluster: &Cluster) -> Result<Vec<Split>, Refusal> {
    let admit = |split: &Split| {
        model.admit(split.tensor, split.pipeline)?;
        cluster.admit(u64::from(split.tensor) * u64::from(split.pipeline))
    };
    let ways = |pin: Option<u32>, usual: &[u32]| pin.map_or(usual.to_vec(), |pin| vec![pin.max(1)]);
    let pipelines = ways(job.pipeline, &[1, 2, 3, 4, 6, 8, 16]);
    let mut splits: Vec<Split> = ways(job.tensor, &[1, 2, 3, 4, 6, 8, 16])
        .into_iter()
        .flat_map(|tensor| {
            pipelines
                .iter()
                .map(move |&pipeline| Split { tensor, pipeline })
        })
        .collect();
    splits.sort_by_key(|split| (split.gpus(), split.pipeline));
    splits.first().map_or(Ok(()), admit)?;
    splits.retain(|split| admit(split).is_ok());
    Ok(splits)
}

/// A replica that fits in one island never straddles two.
fn replicas(cluster: &Cluster, split: Split) -> u32 {
    let (island, size) = (cluster.island(), split.gpus());
    if size > island {
        cluster.gpus / size
    } else {
        cluster.gpus / island * (island / size) + cluster.gpus % island / size
    }
}

fn at_load(replica: &Replica, replicas: u32, load: Load) -> ServingEstimate {
    let Replica {
        job,
        model,
        cluster,
        constants,
        split,
        ..
    } = *replica;
    let (output, all) = (count(job.output_tokens), count(replicas));
    let most = replica.most_running();
    // Users on each busy replica, the busy replicas, and whether they keep up.
    let (users, busy, keeps_up) = match load {
        Load::Users(users) => ((count(users) / all).max(1.0), count(users).min(all), true),
        Load::Saturated => (most, all, true),
        Load::RequestsPerSecond(rate) => {
            const STEPS: u32 = 1 << 16;
            let demand = positive(rate) * output / all;
            let users = |step: u32| 1.0 + (most - 1.0) * f64::from(step - 1) / f64::from(STEPS - 1);
            let enough = smallest_passing(STEPS, |step| replica.serve(users(step)).speed >= demand);
            let users = users(enough.unwrap_or(STEPS));
            (
                users,
                all * (demand / replica.serve(users).speed).min(1.0),
                enough.is_some(),
            )
        }
    };
    let service = replica.serve(users);
    let memory = replica.memory(users.ceil());
    let fits = replica.cache_slots() >= 1.0;
    let within = |time: f64, target: Option<Seconds>| target.is_none_or(|target| time <= target.0);
    let unsupported = job.weights == WeightFormat::Fp8 && cluster.gpu.fp8.0 <= 0.0
        || job.weights == WeightFormat::Fp4
            && cluster.gpu.fp4.0 <= 0.0
            && !model.four_bit_experts_only;
    let caveats = cluster
        .caveats(&COVERAGE, split.gpus())
        .with(Caveat::UnmeasuredSoftware, job.engine == Engine::Other)
        .with(Caveat::UnmeasuredArchitecture, model.recurrent.is_some())
        .with(Caveat::PrecisionUnsupported, unsupported)
        .with(
            Caveat::BeyondModelContext,
            model.exceeds_context(count(job.input_tokens) + output),
        );
    let range = |calibrated| caveats.range(calibrated, job.anchor);
    ServingEstimate {
        split,
        replicas,
        users: users * busy,
        running: service.running * busy,
        cache_slots: replica.cache_slots().floor() * all,
        output_tokens_per_second: Band::around(
            service.speed * busy,
            range(constants.serving.serving_range),
        ),
        requests_per_second: service.speed * busy / output,
        first_token: Band::around(
            Seconds(service.first_token),
            range(constants.serving.first_token_range),
        ),
        per_token: Band::around(
            Seconds(service.per_token),
            range(constants.serving.per_token_range),
        ),
        memory,
        fits,
        holds_all_users: memory.total() <= memory.usable,
        meets_targets: fits
            && keeps_up
            && within(service.first_token, job.first_token_target)
            && within(service.per_token, job.per_token_target),
        bottleneck: if fits {
            service.bottleneck
        } else {
            Bottleneck::MemoryCapacity
        },
        caveats,
    }
}
