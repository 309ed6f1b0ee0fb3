//! Training on many GPUs.

mod layout;
mod memory;
mod reliability;
mod routes;
mod run;
mod search;
mod step;
mod step_time;
mod task;
mod work;

pub use layout::{Layout, LayoutOverrides, Recompute, Sharding};
pub use memory::{MemorySavings, TrainingMemory};
pub use reliability::{Reliability, reliability};
pub use search::plan_training_task;
pub use step_time::StepTime;
pub use task::{NumberFormat, Software, TrainingTask};

use crate::cluster::Cluster;
use crate::constants::training::COVERAGE;
use crate::constants::{Constants, training::assumed};
use crate::cut::{Blocks, Cut};
use crate::finetuning::Method;
use crate::maths::{count, positive};
use crate::model::Model;
use crate::outcome::{Anchor, Band, Bottleneck, Caveat, Caveats, Refusal};
use rackwright_catalog::units::{Ratio, Seconds, Teraflops};
use routes::Routes;
use run::Run;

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
    /// With the start-up, checkpoints, lost work and restarts.
    pub time_to_train: Band<Seconds>,
    /// Launching the job, which takes as long as a restart.
    #[doc(hidden)]
    pub start_up: Seconds,
    pub step: StepTime,
    /// Of the fullest GPU.
    pub memory: TrainingMemory,
    pub fits: bool,
    /// Only a pinned split has one.
    #[doc(hidden)]
    pub cut: Option<Cut>,
    /// What it takes to fit.
    #[doc(hidden)]
    pub savings: MemorySavings,
    /// Of one copy. All of the model's, unless the job trains adapters.
    #[doc(hidden)]
    pub trained_weights: f64,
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
pub fn estimate_training_task(
    job: &TrainingTask,
    model: &Model,
    cluster: &Cluster,
    layout: &Layout,
) -> Result<TrainingEstimate, Refusal> {
    estimate(job, model, cluster, layout, &Constants::FITTED)
}

pub(crate) fn estimate(
    job: &TrainingTask,
    model: &Model,
    cluster: &Cluster,
    layout: &Layout,
    constants: &Constants,
) -> Result<TrainingEstimate, Refusal> {
    admit(model, cluster, layout)?;
    let mut run = Run::new(job, model, cluster, constants);
    let (memory, fits) = run.save_what_it_takes(layout);
    let cut = model.cut(layout.tensor, 1, Blocks::Never);
    let routes = Routes::new(&run, layout);
    let speed_up = Anchor::speed_up(job.anchor);
    let step = run.step(layout, &routes).scaled(speed_up.recip());
    let gpus = u32::try_from(layout.gpus()).unwrap_or(u32::MAX);
    let speed = run.sequences(layout) * run.length / step.total().0;
    let stall = job
        .checkpoint_stall
        .unwrap_or_else(|| checkpoint_stall(run.trained_weights(), cluster));
    let reliability = reliability(
        job.gpu_time_between_failures / count(gpus),
        stall,
        job.restart,
    );
    let caveats = caveats(&run, model, layout, gpus);
    let calibrated = if layout.expert > 1 {
        constants.training.expert_range
    } else {
        constants.training.training_range
    };
    let range = caveats.range(calibrated, job.anchor);
    let time = job.tokens as f64 / speed / reliability.useful_share.0;
    let start_up = Seconds(positive(job.restart.0));
    let running = Band::around(Seconds(time), range);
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
        time_to_train: running.after(start_up),
        start_up,
        step,
        memory,
        fits: fits && cut.is_none(),
        cut,
        savings: run.savings,
        trained_weights: run.trained_weights(),
        sustained,
        utilisation: Ratio(sustained.0 / positive(cluster.gpu.bf16.0)),
        reliability,
        bottleneck,
        network_bound: routes.crosses_network(bottleneck),
        caveats,
    })
}

fn caveats(run: &Run, model: &Model, layout: &Layout, gpus: u32) -> Caveats {
    let job = run.job;
    // Many small experts were measured only when spread out, and adapters only in tuned stacks.
    let crowded = layout.expert <= 1 && model.experts.is_some_and(|experts| experts.count > 8);
    let unmeasured_software = match job.method {
        Method::Full => layout.expert > 1 && job.software != Software::Tuned,
        Method::Lora => job.software != Software::Tuned,
        Method::Qlora => true,
    };
    run.cluster
        .caveats(&COVERAGE, gpus)
        .with(
            Caveat::ExpertParallelism,
            layout.expert > 1 && !job.balanced_experts,
        )
        .with(
            Caveat::UnmeasuredArchitecture,
            crowded || model.recurrent.is_some() || model.partly_understood,
        )
        .with(Caveat::UnmeasuredSoftware, unmeasured_software)
        .with(
            Caveat::BeyondModelContext,
            model.exceeds_context(run.length),
        )
        .with(Caveat::PrecisionUnsupported, run.format != job.precision)
}

impl Band<Seconds> {
    /// The same time, begun after a start-up.
    pub(crate) fn after(self, start_up: Seconds) -> Self {
        Self {
            low: self.low + start_up,
            value: self.value + start_up,
            high: self.high + start_up,
        }
    }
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

fn checkpoint_stall(weights: f64, cluster: &Cluster) -> Seconds {
    let bytes = weights * assumed::CHECKPOINT_BYTES_PER_PARAMETER;
    let storage = cluster.storage.filter(|storage| storage.write.0 > 0.0);
    Seconds(storage.map_or(assumed::CHECKPOINT_SECONDS, |storage| {
        (bytes / (positive(storage.write.0) * 1e9)).max(assumed::BACKGROUND_CHECKPOINT_SECONDS)
    }))
}
