//! A workload as the engine reads it and the project file holds it.

use crate::project::{GroupId, Hours, Input, Priority, Usage};
use rackwright_catalog::units::{Bytes, GigabytesPerSecond, Ratio, Seconds, Teraflops};
use rackwright_predict::{
    Anchor, FinetuningJob, IndependentJobs, Model, Service, SimulationTask, ThroughputJob,
    TrainingTask, VisionJob,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Stays with a workload when others are added, moved or removed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct WorkloadId(pub(crate) u32);

impl WorkloadId {
    /// Of a workload that is not yet in a project, which gives it a real one.
    pub(crate) const NEW: Self = Self(u32::MAX);
    const PREFIX: &str = "workload-";

    fn new() -> Self {
        Self::NEW
    }

    /// The step in the key of a paragraph that is about this workload.
    pub fn key(self) -> String {
        format!("{}{}", Self::PREFIX, self.0)
    }

    pub(super) fn in_key(key: &str) -> Option<Self> {
        (key.split('/')).find_map(|step| step.strip_prefix(Self::PREFIX)?.parse().ok().map(Self))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Workload")]
#[non_exhaustive]
pub struct Work {
    #[serde(default = "WorkloadId::new")]
    pub id: WorkloadId,
    /// Empty for a name that follows from the job.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// It holds the client's own measurement of speed, and the latency targets of serving.
    pub job: Task,
    /// A copy, so that the project gives the same figures on any laptop.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub model: Option<Model>,
    /// The goal of training, fine-tuning and vision training.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deadline: Option<Seconds>,
    /// The goal of simulations and independent jobs, and of small models in what their client counts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub runs_per_day: Option<f64>,
    /// `None`, or a group that an option lacks, takes the most powerful set of like servers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<GroupId>,
    /// The bus bandwidth that the client measured between servers, for large messages.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub measured_bandwidth: Option<GigabytesPerSecond>,
    /// What an hour of one GPU, or of one server without GPUs, costs in all. `None` derives it from the design.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hourly_price: Option<f64>,
    /// The client's words, from which the job's load and goal then follow.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub usage: Option<Usage>,
    /// `None` is all hours for a service or a run, and any hour for separate jobs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hours: Option<Hours>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub priority: Option<Priority>,
    /// What nobody has typed or confirmed yet.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub assumed: BTreeSet<Input>,
}

/// What a workload does. Each variant has a folder in `workloads/kinds`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Job")]
#[non_exhaustive]
pub enum Task {
    Training(TrainingTask),
    Finetuning(FinetuningJob),
    Serving(Service),
    Simulation(SimulationTask),
    Vision(VisionJob),
    Independent(Batch),
    Throughput(ThroughputJob),
    Notebooks(Notebooks),
}

/// Jobs that each keep to one GPU.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Batch {
    /// One job's time on the reference GPU, if that is never kept waiting.
    pub duration: Seconds,
    /// What one job needs to keep its GPU busy.
    pub memory: Bytes,
    pub cores: u32,
    pub read: GigabytesPerSecond,
    /// In jobs per day.
    pub anchor: Option<Anchor>,
    /// Without one, a job takes as long on any GPU.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reference: Option<ReferenceGpu>,
}

/// The GPU on which a job was timed. It is a copy, so that the project gives the same figures on any laptop.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ReferenceGpu {
    pub name: String,
    pub bf16: Teraflops,
    pub memory_bandwidth: GigabytesPerSecond,
}

/// People who each take a part of a GPU now and then. `Work::runs_per_day` counts their seats.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Notebooks {
    pub memory: Bytes,
    /// The share of their hours in which a user has the GPU.
    pub active: Ratio,
    /// In seats.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub anchor: Option<Anchor>,
}

impl Default for Batch {
    fn default() -> Self {
        Self::from(&IndependentJobs::default())
    }
}

impl Work {
    pub fn of(job: Task, model: Option<&Model>) -> Self {
        Self {
            id: WorkloadId::NEW,
            name: String::new(),
            job,
            model: model.cloned(),
            deadline: None,
            runs_per_day: None,
            group: None,
            measured_bandwidth: None,
            hourly_price: None,
            usage: None,
            hours: None,
            priority: None,
            assumed: BTreeSet::new(),
        }
    }

    pub(crate) fn with_job(&self, job: Task) -> Self {
        Self {
            job,
            ..self.clone()
        }
    }
}
