//! The first release's closed shape of a workload, and its conversion to and from [`Work`].
//!
//! Programs still read and change [`Project::workloads`], so that list is kept in step with the full one.

use super::{Batch, Task, Work};
use crate::project::GroupId;
use rackwright_catalog::units::{GigabytesPerSecond, Seconds};
use rackwright_predict::{
    Activity, FinetuningJob, IndependentJobs, Model, ServingJob, SimulationJob, TrainingJob,
    VisionJob,
};
use serde::{Deserialize, Serialize};
use std::mem::discriminant;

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
}

impl From<Job> for Task {
    fn from(job: Job) -> Self {
        match job {
            Job::Training(job) => Self::Training((&job).into()),
            Job::Finetuning(job) => Self::Finetuning(job),
            Job::Serving(job) => Self::Serving((&job).into()),
            Job::Simulation(job) => Self::Simulation((&job).into()),
            Job::Vision(job) => Self::Vision(job),
            Job::Independent(job) => Self::Independent((&job).into()),
        }
    }
}

impl Task {
    /// A kind that [`Job`] lacks needs a stand-in, because programs index workloads and their reports alike.
    fn released(&self) -> Job {
        match self {
            Self::Training(job) => Job::Training(job.released()),
            Self::Finetuning(job) => Job::Finetuning(job.clone()),
            Self::Serving(job) => Job::Serving(job.released()),
            Self::Simulation(job) => Job::Simulation(job.released()),
            Self::Vision(job) => Job::Vision(job.clone()),
            Self::Independent(job) => Job::Independent(job.released()),
            Self::Throughput(job) if job.activity == Activity::Training => {
                Job::Vision(VisionJob::default())
            }
            Self::Throughput(_) | Self::Notebooks(_) => {
                Job::Independent(IndependentJobs::default())
            }
        }
    }

    /// With a program's changes, and with whatever that program could not see.
    fn amended(&self, job: &Job) -> Self {
        match (self, job) {
            _ if self.released() == *job => self.clone(),
            (Self::Training(own), Job::Training(job)) => Self::Training(own.amended(job)),
            (Self::Serving(own), Job::Serving(job)) => Self::Serving(own.amended(job)),
            (Self::Simulation(own), Job::Simulation(job)) => Self::Simulation(own.amended(job)),
            (Self::Independent(own), Job::Independent(job)) => Self::Independent(Batch {
                reference: own.reference.clone(),
                ..job.into()
            }),
            _ => job.clone().into(),
        }
    }
}

impl From<&IndependentJobs> for Batch {
    fn from(jobs: &IndependentJobs) -> Self {
        Self {
            duration: jobs.duration,
            memory: jobs.memory,
            cores: jobs.cores,
            read: jobs.read,
            anchor: jobs.anchor,
            reference: None,
        }
    }
}

impl Batch {
    pub(crate) fn released(&self) -> IndependentJobs {
        IndependentJobs {
            duration: self.duration,
            memory: self.memory,
            cores: self.cores,
            read: self.read,
            anchor: self.anchor,
        }
    }
}

impl From<&Workload> for Work {
    fn from(workload: &Workload) -> Self {
        Self::of(workload.job.clone().into(), None).amended(workload)
    }
}

impl Work {
    pub(crate) fn released(&self) -> Workload {
        Workload {
            name: self.name.clone(),
            job: self.job.released(),
            model: self.model.clone(),
            deadline: self.deadline,
            runs_per_day: self.runs_per_day,
            group: self.group,
            measured_bandwidth: self.measured_bandwidth,
            hourly_price: self.hourly_price,
        }
    }

    /// Whether [`Work::released`] would give this. Every evaluation asks, so it copies no text.
    fn shows_as(&self, workload: &Workload) -> bool {
        (&self.name, &self.model, self.group) == (&workload.name, &workload.model, workload.group)
            && (self.deadline, self.runs_per_day) == (workload.deadline, workload.runs_per_day)
            && self.measured_bandwidth == workload.measured_bandwidth
            && self.hourly_price == workload.hourly_price
            && self.job.released() == workload.job
    }

    fn amended(&self, workload: &Workload) -> Self {
        let mut work = self.with_job(self.job.amended(&workload.job));
        work.name.clone_from(&workload.name);
        work.model.clone_from(&workload.model);
        work.deadline = workload.deadline;
        work.runs_per_day = workload.runs_per_day;
        work.group = workload.group;
        work.measured_bandwidth = workload.measured_bandwidth;
        work.hourly_price = workload.hourly_price;
        // The client's words would set the load back.
        if work.load() != self.load() {
            work.usage = None;
        }
        work
    }

    /// All that follows from the client's words, where it has them.
    fn load(&self) -> impl PartialEq + use<> {
        let (traffic, tokens) = match &self.job {
            Task::Serving(job) => (Some((job.load, job.input_tokens, job.output_tokens)), 0),
            Task::Finetuning(job) => (None, job.tokens),
            _ => (None, 0),
        };
        let goal = (self.deadline, self.runs_per_day);
        (discriminant(&self.job), traffic, tokens, goal)
    }
}

/// Whether a held workload is the shown one, given whether they stand at the same place.
type Likeness<'a> = &'a dyn Fn(&Work, &Workload, bool) -> bool;

/// The full list after a program has changed the released one. `None` if it has not.
///
/// A released workload has no id, so it is recognised by its whole content, or else by its name, or else by its place.
pub(super) fn reconciled(full: &[Work], shown: &[Workload]) -> Option<Vec<Work>> {
    if full.len() == shown.len() && full.iter().zip(shown).all(|(work, own)| work.shows_as(own)) {
        return None;
    }
    let same_kind =
        |work: &Work, own: &Workload| discriminant(&work.job.released()) == discriminant(&own.job);
    let likenesses: [Likeness<'_>; 5] = [
        &|work, own, same_place| same_place && work.shows_as(own),
        &|work, own, _| work.shows_as(own),
        &|work, own, _| !own.name.is_empty() && work.name == own.name && same_kind(work, own),
        &|work, own, _| work.job.released() == own.job && work.model == own.model,
        &|work, own, same_place| same_place && same_kind(work, own),
    ];
    let mut unclaimed: Vec<(usize, &Work)> = full.iter().enumerate().collect();
    let mut found: Vec<Option<Work>> = vec![None; shown.len()];
    for is_like in likenesses {
        for (place, (own, slot)) in shown.iter().zip(&mut found).enumerate() {
            let like = |(old_place, work): &(usize, &Work)| is_like(work, own, *old_place == place);
            if let (None, Some(at)) = (&slot, unclaimed.iter().position(like)) {
                *slot = Some(unclaimed.remove(at).1.amended(own));
            }
        }
    }
    Some(
        (found.into_iter().zip(shown))
            .map(|(found, own)| found.unwrap_or_else(|| own.into()))
            .collect(),
    )
}
