//! The first release's functions on its closed workload types. Each hands over to the full type.

use crate::project::{Job, Task, Work, Workload, WorkloadKind};
use crate::workloads::{TaskKind, WorkloadReport};
use rackwright_predict::{Anchor, Model};

impl Workload {
    /// A typical workload of its kind, without a goal.
    pub fn new(kind: WorkloadKind) -> Self {
        TaskKind::from(kind).usual().released()
    }

    pub fn of(job: Job, model: Option<&Model>) -> Self {
        Work::of(job.into(), model).released()
    }

    /// Like [`Workload::new`], but training starts from a model that these GPUs could finish.
    pub fn suited_to(kind: WorkloadKind, gpus: u64) -> Self {
        TaskKind::from(kind).suited_to(gpus).released()
    }

    /// What the advisor sizes for in a project that has no workload.
    pub fn assumed() -> Self {
        Work::assumed().released()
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

    /// With a usual goal wherever the client has named none.
    pub fn with_usual_goal(&self) -> Self {
        Work::from(self).with_usual_goal().released()
    }

    pub fn has_goal(&self) -> bool {
        Work::from(self).has_goal()
    }

    /// The requests a second that a service must keep up with, or the users that it must serve within targets.
    pub fn demand(&self) -> Option<f64> {
        Work::from(self).demand()
    }
}

impl From<WorkloadKind> for TaskKind {
    fn from(kind: WorkloadKind) -> Self {
        match kind {
            WorkloadKind::Training => Self::Training,
            WorkloadKind::Finetuning => Self::Finetuning,
            WorkloadKind::Serving => Self::Serving,
            WorkloadKind::Simulation => Self::Simulation,
            WorkloadKind::Vision => Self::Vision,
            WorkloadKind::Independent => Self::Independent,
        }
    }
}

impl WorkloadKind {
    /// For messages to select on.
    pub fn id(self) -> &'static str {
        TaskKind::from(self).id()
    }
}

impl Job {
    pub fn anchor(&self) -> Option<Anchor> {
        Task::from(self.clone()).anchor()
    }

    pub fn needs_gpus(&self) -> bool {
        Task::from(self.clone()).needs_gpus()
    }

    /// Whether all its servers work on one problem, and so must reach each other.
    pub fn is_coupled(&self) -> bool {
        Task::from(self.clone()).is_coupled()
    }
}

impl WorkloadReport {
    /// The workload corrected by a speed measured on these servers, in the unit of [`crate::Estimate::speed`].
    pub fn calibrated(&self, measured: Option<f64>) -> Workload {
        self.work.with_job(self.anchored(measured)).released()
    }
}
