//! Pre-training on many GPUs.

mod memory;
mod reliability;
mod routes;
mod search;
mod step;
mod step_time;

pub use memory::TrainingMemory;
pub use reliability::{Reliability, reliability};
pub use search::plan_training;
pub use step_time::StepTime;

use crate::cluster::Cluster;
use crate::constants::training::COVERAGE;
use crate::constants::{Constants, training::assumed};
use crate::maths::{count, positive};
use crate::model::Model;
use crate::outcome::{Anchor, Band, Bottleneck, Caveat, Caveats, Refusal};
use rackwright_catalog::units::{Ratio, Seconds, Teraflops};
use routes::Routes;
use serde::{Deserialize, Serialize};
use step::Run;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TrainingJob {
    pub tokens: u64,
    pub sequence_length: u32,
    /// Sequences per step. `None` grows with the cluster: 8,192 tokens a GPU, from 4 to 64 Mi.
    pub global_batch: Option<u32>,
    pub precision: Precision,
    pub software: Software,
    pub flash_attention: bool,
    pub overrides: LayoutOverrides,
    /// How long a checkpoint stalls the job. `None` times it by the storage.
    pub checkpoint_stall: Option<Seconds>,
    pub restart: Seconds,
    /// Time between failures that stop the job, times the GPUs in it.
    pub gpu_time_between_failures: Seconds,
    /// In tokens per second.
    pub anchor: Option<Anchor>,
}

impl Default for TrainingJob {
    fn default() -> Self {
        Self {
            tokens: 1_000_000_000_000,
            sequence_length: 4096,
            global_batch: None,
            precision: Precision::Bf16,
            software: Software::Tuned,
            flash_attention: true,
            overrides: LayoutOverrides::default(),
            checkpoint_stall: None,
            restart: Seconds(assumed::RESTART_SECONDS),
            gpu_time_between_failures: Seconds::HOUR * assumed::GPU_HOURS_BETWEEN_FAILURES,
            anchor: None,
        }
    }
}

impl TrainingJob {
    /// The stall of a checkpoint that is written in the background. No storage makes one shorter.
    pub const BACKGROUND_STALL: Seconds = Seconds(assumed::BACKGROUND_CHECKPOINT_SECONDS);

    /// The sequences per step that the job aims at on `gpus` GPUs.
    pub(crate) fn batch_on(&self, gpus: u32) -> u32 {
        let tokens = gpus.saturating_mul(8192).clamp(4 << 20, 64 << 20);
        self.global_batch
            .unwrap_or(tokens / self.sequence_length.max(1))
            .max(1)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Precision {
    Bf16,
    /// For the linear layers only.
    Fp8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Software {
    /// Megatron-Core, NeMo, MaxText.
    Tuned,
    /// PyTorch FSDP stacks.
    Stock,
    /// Megatron and DeepSpeed of 2021 to 2023.
    Legacy,
}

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

#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct TrainingEstimate {
    pub layout: Layout,
    /// GPUs at work, which an awkward count or a small batch leaves below the cluster's.
    pub gpus: u32,
    /// The job's batch, rounded to whole micro-batches on every replica.
    pub global_batch: u64,
    /// Of all the GPUs together, while the job runs.
    pub tokens_per_second: Band,
    /// With checkpoints, lost work and restarts.
    pub time_to_train: Band<Seconds>,
    pub step: StepTime,
    /// Of the fullest GPU.
    pub memory: TrainingMemory,
    pub fits: bool,
    /// The model's own operations per GPU, without recomputation.
    pub sustained: Teraflops,
    /// `sustained` over the dense 16-bit peak (MFU).
    pub utilisation: Ratio,
    pub reliability: Reliability,
    pub bottleneck: Bottleneck,
    /// Whether the traffic named by `bottleneck` crosses the scale-out network.
    pub network_bound: bool,
    pub caveats: Caveats,
}

/// Estimates one layout, ignoring the job's overrides. It allocates nothing.
pub fn estimate_training(
    job: &TrainingJob,
    model: &Model,
    cluster: &Cluster,
    layout: &Layout,
) -> Result<TrainingEstimate, Refusal> {
    estimate(job, model, cluster, layout, &Constants::FITTED)
}

pub(crate) fn estimate(
    job: &TrainingJob,
    model: &Model,
    cluster: &Cluster,
    layout: &Layout,
    constants: &Constants,
) -> Result<TrainingEstimate, Refusal> {
    admit(model, cluster, layout)?;
    let run = Run::new(job, model, cluster, constants);
    let routes = Routes::new(&run, layout);
    let speed_up = Anchor::speed_up(job.anchor);
    let step = run.step(layout, &routes).scaled(speed_up.recip());
    let memory = run.memory(layout);
    let fits = memory.total() <= cluster.gpu.memory;
    let gpus = u32::try_from(layout.gpus()).unwrap_or(u32::MAX);
    let speed = run.sequences(layout) * run.length / step.total().0;
    let stall = job
        .checkpoint_stall
        .unwrap_or_else(|| checkpoint_stall(model, cluster));
    let reliability = reliability(
        job.gpu_time_between_failures / count(gpus),
        stall,
        job.restart,
    );
    let many_experts = model.experts.is_some_and(|experts| experts.count > 8);
    let caveats = cluster
        .caveats(&COVERAGE, gpus)
        .with(Caveat::ExpertParallelism, layout.expert > 1)
        .with(
            Caveat::UnmeasuredArchitecture,
            many_experts || model.recurrent.is_some() || model.partly_understood,
        )
        .with(
            Caveat::BeyondModelContext,
            model.exceeds_context(run.length),
        )
        .with(
            Caveat::PrecisionUnsupported,
            job.precision == Precision::Fp8 && cluster.gpu.fp8.0 <= 0.0,
        );
    let range = caveats.range(constants.training.training_range, job.anchor);
    let time = job.tokens as f64 / speed / reliability.useful_share.0;
    let sustained = Teraflops(run.operations_per_token() * speed / count(gpus) / 1e12);
    let bottleneck = if fits {
        step.bottleneck()
    } else {
        Bottleneck::MemoryCapacity
    };
    Ok(TrainingEstimate {
        layout: *layout,
        gpus,
        global_batch: run.sequences(layout) as u64,
        tokens_per_second: Band::around(speed, range),
        time_to_train: Band::around(Seconds(time), range),
        step,
        memory,
        fits,
        sustained,
        utilisation: Ratio(sustained.0 / positive(cluster.gpu.bf16.0)),
        reliability,
        bottleneck,
        network_bound: routes.crosses_network(bottleneck),
        caveats,
    })
}

fn admit(model: &Model, cluster: &Cluster, layout: &Layout) -> Result<(), Refusal> {
    model.admit(layout.tensor.max(1), layout.pipeline)?;
    let (experts, expert) = (
        model.experts.map_or(1, |kind| kind.count),
        layout.expert.max(1),
    );
    if expert > 1 && !experts.is_multiple_of(expert) {
        return Err(Refusal::IndivisibleExperts { experts, expert });
    }
    cluster.admit(layout.gpus())?;
    let stages = u64::from(layout.pipeline.max(1));
    if u64::from(expert) * stages > layout.gpus() {
        return Err(Refusal::TooFewGpus {
            needed: u64::from(expert) * stages,
            available: u32::try_from(layout.gpus()).unwrap_or(u32::MAX),
        });
    }
    Ok(())
}

fn checkpoint_stall(model: &Model, cluster: &Cluster) -> Seconds {
    let bytes = model.parameters() * assumed::CHECKPOINT_BYTES_PER_PARAMETER;
    let storage = cluster.storage.filter(|storage| storage.write.0 > 0.0);
    Seconds(storage.map_or(assumed::CHECKPOINT_SECONDS, |storage| {
        (bytes / (positive(storage.write.0) * 1e9)).max(TrainingJob::BACKGROUND_STALL.0)
    }))
}
