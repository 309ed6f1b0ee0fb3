//! A workload as the project file holds it.

use crate::GroupId;
use rackwright_catalog::units::{GigabytesPerSecond, Seconds};
use rackwright_predict::{
    Anchor, FinetuningJob, IndependentJobs, Model, Processor, ServingJob, SimulationJob,
    TrainingJob, VisionJob, bundled_model,
};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Workload {
    /// Empty for a name that follows from the job.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// It holds the client's own measurement of speed, and the latency targets of serving.
    pub job: Job,
    /// A copy, so that the project gives the same figures on any laptop.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub model: Option<Model>,
    /// The goal of training, fine-tuning and vision training.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deadline: Option<Seconds>,
    /// The goal of simulations and independent jobs.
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

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Training(TrainingJob),
    Finetuning(FinetuningJob),
    Serving(ServingJob),
    Simulation(SimulationJob),
    Vision(VisionJob),
    Independent(IndependentJobs),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum WorkloadKind {
    Training,
    Finetuning,
    Serving,
    Simulation,
    Vision,
    Independent,
}

impl WorkloadKind {
    pub const ALL: [Self; 6] = [
        Self::Training,
        Self::Finetuning,
        Self::Serving,
        Self::Simulation,
        Self::Vision,
        Self::Independent,
    ];

    /// For messages to select on.
    pub fn id(self) -> &'static str {
        match self {
            Self::Training => "training",
            Self::Finetuning => "finetuning",
            Self::Serving => "serving",
            Self::Simulation => "simulation",
            Self::Vision => "vision",
            Self::Independent => "independent",
        }
    }
}

impl Workload {
    /// A typical workload of its kind, without a goal.
    pub fn new(kind: WorkloadKind) -> Self {
        let (job, model) = match kind {
            WorkloadKind::Training => {
                (Job::Training(TrainingJob::default()), Some("llama-3.1-70b"))
            }
            WorkloadKind::Finetuning => (
                Job::Finetuning(FinetuningJob::default()),
                Some("llama-3.1-8b"),
            ),
            WorkloadKind::Serving => (Job::Serving(ServingJob::default()), Some("llama-3.1-8b")),
            WorkloadKind::Simulation => (Job::Simulation(SimulationJob::default()), None),
            WorkloadKind::Vision => (Job::Vision(VisionJob::default()), None),
            WorkloadKind::Independent => (Job::Independent(IndependentJobs::default()), None),
        };
        Self::of(job, model.and_then(bundled_model))
    }

    pub fn of(job: Job, model: Option<&Model>) -> Self {
        let (name, deadline, runs_per_day, group, measured_bandwidth, hourly_price) =
            Default::default();
        Self {
            name,
            job,
            model: model.cloned(),
            deadline,
            runs_per_day,
            group,
            measured_bandwidth,
            hourly_price,
        }
    }

    /// Like [`Workload::new`], but training starts from a model that these GPUs could finish.
    pub fn suited_to(kind: WorkloadKind, gpus: u64) -> Self {
        if kind != WorkloadKind::Training || gpus >= 64 {
            return Self::new(kind);
        }
        let job = TrainingJob {
            tokens: 10_000_000_000,
            ..TrainingJob::default()
        };
        Self::of(Job::Training(job), bundled_model("llama-3.1-8b"))
    }

    pub fn kind(&self) -> WorkloadKind {
        match self.job {
            Job::Training(_) => WorkloadKind::Training,
            Job::Finetuning(_) => WorkloadKind::Finetuning,
            Job::Serving(_) => WorkloadKind::Serving,
            Job::Simulation(_) => WorkloadKind::Simulation,
            Job::Vision(_) => WorkloadKind::Vision,
            Job::Independent(_) => WorkloadKind::Independent,
        }
    }
}

impl Job {
    pub fn anchor(&self) -> Option<Anchor> {
        *self.clone().anchor_mut()
    }

    pub(super) fn anchor_mut(&mut self) -> &mut Option<Anchor> {
        match self {
            Self::Training(job) => &mut job.anchor,
            Self::Finetuning(job) => &mut job.anchor,
            Self::Serving(job) => &mut job.anchor,
            Self::Simulation(job) => &mut job.anchor,
            Self::Vision(job) => &mut job.anchor,
            Self::Independent(job) => &mut job.anchor,
        }
    }

    pub fn needs_gpus(&self) -> bool {
        !matches!(self, Self::Simulation(job) if job.processor == Processor::Cpu)
    }

    /// Whether all its servers work on one problem, and so must reach each other.
    pub fn is_coupled(&self) -> bool {
        !matches!(self, Self::Serving(_) | Self::Independent(_))
    }
}
