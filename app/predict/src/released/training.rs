//! The training job of the first release.

use crate::cluster::Cluster;
use crate::constants::training::assumed;
use crate::model::Model;
use crate::outcome::{Anchor, Refusal};
use crate::training::{
    Layout, LayoutOverrides, NumberFormat, Software, TrainingEstimate, TrainingTask,
    estimate_training_task, plan_training_task,
};
use rackwright_catalog::units::Seconds;
use serde::{Deserialize, Serialize};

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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Precision {
    Bf16,
    /// For the linear layers only.
    Fp8,
}

impl TrainingJob {
    /// The stall of a checkpoint that is written in the background. No storage makes one shorter.
    pub const BACKGROUND_STALL: Seconds = Seconds(assumed::BACKGROUND_CHECKPOINT_SECONDS);
}

impl Default for TrainingJob {
    fn default() -> Self {
        TrainingTask::default().released()
    }
}

impl From<&TrainingJob> for TrainingTask {
    fn from(job: &TrainingJob) -> Self {
        Self::default().amended(job)
    }
}

impl TrainingTask {
    /// With a program's changes to the released job, and with all that it could not see.
    #[must_use]
    pub fn amended(&self, job: &TrainingJob) -> Self {
        Self {
            tokens: job.tokens,
            sequence_length: job.sequence_length,
            global_batch: job.global_batch,
            software: job.software,
            flash_attention: job.flash_attention,
            overrides: job.overrides,
            checkpoint_stall: job.checkpoint_stall,
            restart: job.restart,
            gpu_time_between_failures: job.gpu_time_between_failures,
            anchor: job.anchor,
            precision: match job.precision {
                same if same == self.released().precision => self.precision,
                Precision::Bf16 => NumberFormat::Bf16,
                Precision::Fp8 => NumberFormat::Fp8,
            },
            ..self.clone()
        }
    }

    /// The nearest released job: it trains every weight, and in nothing narrower than FP8.
    pub fn released(&self) -> TrainingJob {
        TrainingJob {
            tokens: self.tokens,
            sequence_length: self.sequence_length,
            global_batch: self.global_batch,
            software: self.software,
            flash_attention: self.flash_attention,
            overrides: self.overrides,
            checkpoint_stall: self.checkpoint_stall,
            restart: self.restart,
            gpu_time_between_failures: self.gpu_time_between_failures,
            anchor: self.anchor,
            precision: match self.precision {
                NumberFormat::Bf16 => Precision::Bf16,
                _ => Precision::Fp8,
            },
        }
    }
}

/// Estimates one layout, ignoring the job's overrides. It allocates nothing.
pub fn estimate_training(
    job: &TrainingJob,
    model: &Model,
    cluster: &Cluster,
    layout: &Layout,
) -> Result<TrainingEstimate, Refusal> {
    estimate_training_task(&job.into(), model, cluster, layout)
}

/// Estimates the fastest layout that fits and keeps the job's overrides. When none fits, the
/// estimate is of the layout that needs least memory, and `fits` is false.
pub fn plan_training(
    job: &TrainingJob,
    model: &Model,
    cluster: &Cluster,
) -> Result<TrainingEstimate, Refusal> {
    plan_training_task(&job.into(), model, cluster)
}
