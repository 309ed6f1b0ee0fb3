//! The six models behind one face.

use super::{Job, Workload};
use crate::Message;
use rackwright_catalog::units::Seconds;
use rackwright_predict::{
    Band, Bottleneck, Caveats, Cluster, FinetuningEstimate, IndependentEstimate, Refusal,
    ServingEstimate, SimulationEstimate, TrainingEstimate, VisionEstimate, estimate_finetuning,
    estimate_independent, estimate_serving, estimate_simulation, estimate_training,
    estimate_vision, plan_training,
};

#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Estimate {
    Training(TrainingEstimate),
    Finetuning(FinetuningEstimate),
    Serving(ServingEstimate),
    Simulation(SimulationEstimate),
    Vision(VisionEstimate),
    Independent(IndependentEstimate),
}

impl Estimate {
    pub(crate) fn of(
        workload: &Workload,
        cluster: &Cluster,
        servers: u32,
    ) -> Result<Self, Refusal> {
        let model = workload.model.as_ref().ok_or(Refusal::EmptyModel);
        Ok(match &workload.job {
            Job::Training(job) => Self::Training(plan_training(job, model?, cluster)?),
            Job::Finetuning(job) => Self::Finetuning(estimate_finetuning(job, model?, cluster)?),
            Job::Serving(job) => Self::Serving(estimate_serving(job, model?, cluster)?),
            Job::Simulation(job) => Self::Simulation(estimate_simulation(job, cluster, servers)?),
            Job::Vision(job) => Self::Vision(estimate_vision(job, cluster)?),
            Job::Independent(job) => Self::Independent(estimate_independent(job, cluster)?),
        })
    }

    /// The same work over other links. Training keeps its layout, which spares a search on every edit.
    pub(super) fn rewired(
        &self,
        workload: &Workload,
        cluster: &Cluster,
        servers: u32,
    ) -> Result<Self, Refusal> {
        match (self, &workload.job, &workload.model) {
            (Self::Training(old), Job::Training(job), Some(model)) => {
                estimate_training(job, model, cluster, &old.layout).map(Self::Training)
            }
            _ => Self::of(workload, cluster, servers),
        }
    }

    /// Tokens or images per second, or runs per day.
    pub fn speed(&self) -> Band {
        match self {
            Self::Training(estimate) => estimate.tokens_per_second,
            Self::Finetuning(estimate) => estimate.tokens_per_second,
            Self::Serving(estimate) => estimate.output_tokens_per_second,
            Self::Simulation(estimate) => estimate.runs_per_day,
            Self::Vision(estimate) => estimate.images_per_second,
            Self::Independent(estimate) => estimate.jobs_per_day,
        }
    }

    /// Of one run, where the work has an end.
    pub fn time(&self) -> Option<Band<Seconds>> {
        match self {
            Self::Training(estimate) => Some(estimate.time_to_train),
            Self::Finetuning(estimate) => Some(estimate.time),
            Self::Simulation(estimate) => Some(estimate.run_time),
            Self::Vision(estimate) => Some(estimate.time),
            Self::Serving(_) | Self::Independent(_) => None,
        }
    }

    pub fn fits(&self) -> bool {
        match self {
            Self::Training(estimate) => estimate.fits,
            Self::Finetuning(estimate) => estimate.fits,
            Self::Serving(estimate) => estimate.fits,
            Self::Simulation(estimate) => estimate.fits,
            Self::Vision(_) => true,
            Self::Independent(estimate) => estimate.fits,
        }
    }

    pub fn bottleneck(&self) -> Bottleneck {
        self.verdict().0
    }

    pub fn caveats(&self) -> Caveats {
        self.verdict().1
    }

    fn verdict(&self) -> (Bottleneck, Caveats) {
        match self {
            Self::Training(estimate) => (estimate.bottleneck, estimate.caveats),
            Self::Finetuning(estimate) => (estimate.bottleneck, estimate.caveats),
            Self::Serving(estimate) => (estimate.bottleneck, estimate.caveats),
            Self::Simulation(estimate) => (estimate.bottleneck, estimate.caveats),
            Self::Vision(estimate) => (estimate.bottleneck, estimate.caveats),
            Self::Independent(estimate) => (estimate.bottleneck, estimate.caveats),
        }
    }

    /// The time that one run, one job or a million output tokens keep all the servers for.
    pub(super) fn time_per_result(&self) -> Band<Seconds> {
        let work = if matches!(self, Self::Serving(_)) {
            1e6
        } else {
            Seconds::DAY.0
        };
        let Band { low, value, high } = self.speed();
        let time = |speed: f64| Seconds(work / speed.max(f64::MIN_POSITIVE.sqrt()));
        self.time().unwrap_or(Band {
            low: time(high),
            value: time(value),
            high: time(low),
        })
    }

    /// What the goal asks over what is predicted, so above one is a miss. Serving has targets instead.
    pub(crate) fn shortfall(&self, workload: &Workload) -> Option<f64> {
        match self {
            Self::Serving(_) => None,
            Self::Simulation(_) | Self::Independent(_) => {
                Some(workload.runs_per_day? / self.speed().value)
            }
            _ => Some(self.time()?.value / workload.deadline?),
        }
    }
}

/// Its key names the message `unpredicted-KEY`.
pub(super) fn explain(refusal: Refusal) -> Message {
    match refusal {
        Refusal::NoGpus => Message::new("no-gpus"),
        Refusal::UnknownProcessor => Message::new("no-processors"),
        Refusal::NoNetwork => Message::new("no-network"),
        Refusal::EmptyModel => Message::new("no-model"),
        Refusal::TargetUnreachable => Message::new("unreachable"),
        Refusal::IndivisibleHeads {
            heads,
            kv_heads,
            tensor,
        } => Message::new("split-heads")
            .with("heads", heads)
            .with("cached", kv_heads)
            .with("ways", tensor),
        Refusal::IndivisibleExperts { experts, expert } => Message::new("split-experts")
            .with("experts", experts)
            .with("ways", expert),
        Refusal::TooManyStages { layers, stages } => Message::new("split-layers")
            .with("layers", layers)
            .with("ways", stages),
        Refusal::TooFewGpus { needed, available } => Message::new("split-gpus")
            .with("needed", needed)
            .with("available", available),
    }
}
