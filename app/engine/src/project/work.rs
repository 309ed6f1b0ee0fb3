//! A workload as the engine reads it and the project file holds it.

use crate::project::GroupId;
use rackwright_catalog::units::{GigabytesPerSecond, Seconds};
use rackwright_predict::{
    FinetuningJob, IndependentJobs, Model, Service, SimulationTask, ThroughputJob, TrainingTask,
    VisionJob,
};
use serde::{Deserialize, Serialize};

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
    Independent(IndependentJobs),
    Throughput(ThroughputJob),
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
        }
    }

    pub(crate) fn with_job(&self, job: Task) -> Self {
        Self {
            job,
            ..self.clone()
        }
    }
}
