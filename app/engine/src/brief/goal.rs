//! One measure for every kind of goal: how many times over a design meets it.

use crate::{Estimate, Job, Report, Workload, WorkloadKind, WorkloadReport};
use rackwright_catalog::units::Seconds;
use rackwright_predict::{Cluster, Load, Model, ServingJob, estimate_serving};

/// What is asked of a service that runs flat out, and so has no load to meet.
pub(super) const USUAL_TOKENS_PER_SECOND: f64 = 1_000.0;

impl Workload {
    /// What the advisor sizes for in a project that has no workload.
    pub fn assumed() -> Self {
        Self::new(WorkloadKind::Serving)
    }

    /// With a usual goal wherever the client has named none.
    pub fn with_usual_goal(&self) -> Self {
        let mut aimed = self.clone();
        match &mut aimed.job {
            Job::Training(_) => aimed.deadline = self.deadline.or(Some(Seconds::DAY * 30.0)),
            Job::Finetuning(_) | Job::Vision(_) => {
                aimed.deadline = self.deadline.or(Some(Seconds::DAY));
            }
            Job::Simulation(_) => aimed.runs_per_day = self.runs_per_day.or(Some(4.0)),
            Job::Independent(_) => aimed.runs_per_day = self.runs_per_day.or(Some(100.0)),
            // Nobody waits on a batch. Otherwise a second, then twenty-five tokens a second, reads as fluent.
            Job::Serving(job) if job.load != Load::Saturated && !self.has_goal() => {
                job.first_token_target = Some(Seconds(1.0));
                job.per_token_target = Some(Seconds(0.04));
            }
            Job::Serving(_) => {}
        }
        aimed
    }

    pub fn has_goal(&self) -> bool {
        match &self.job {
            Job::Serving(job) => job.first_token_target.or(job.per_token_target).is_some(),
            Job::Simulation(_) | Job::Independent(_) => self.runs_per_day.is_some(),
            _ => self.deadline.is_some(),
        }
    }
}

/// How many times over a design meets the goal of the workload that it serves worst. Below one is a miss,
/// and zero a workload that does not fit. `None` where there is no workload, or one has no prediction.
pub fn headroom(report: &Report) -> Option<f64> {
    let each: Option<Vec<f64>> = report.workloads.iter().map(as_drawn).collect();
    each?.into_iter().reduce(f64::min)
}

pub(crate) fn as_drawn(report: &WorkloadReport) -> Option<f64> {
    let (platform, prediction) = (report.platform.as_ref()?, report.prediction.as_ref().ok()?);
    let aimed = report.workload.with_usual_goal();
    Some(match aimed.job {
        Job::Serving(_) => on(&aimed, &platform.cluster, platform.servers),
        _ => of_estimate(&aimed, &prediction.estimate),
    })
}

/// The headroom of a workload that has a goal, on any hardware.
pub(crate) fn on(aimed: &Workload, cluster: &Cluster, servers: u32) -> f64 {
    match (&aimed.job, &aimed.model) {
        (Job::Serving(job), Some(model)) if job.spare => {
            let left = cluster.gpus.saturating_sub(cluster.gpus_per_server);
            of_service(job, model, &cluster.with_gpus(left))
        }
        (Job::Serving(job), Some(model)) => of_service(job, model, cluster),
        _ => Estimate::of(aimed, cluster, servers).map_or(0.0, |found| of_estimate(aimed, &found)),
    }
}

fn of_estimate(aimed: &Workload, estimate: &Estimate) -> f64 {
    let shortfall = estimate.shortfall(aimed).filter(|_| estimate.fits());
    (shortfall.map(f64::recip))
        .filter(|headroom| headroom.is_finite())
        .unwrap_or(0.0)
}

/// The greatest load that is served within the targets and without a queue for memory, over the load asked for.
fn of_service(job: &ServingJob, model: &Model, cluster: &Cluster) -> f64 {
    /// The search spans so many doublings on each side of the load asked for.
    const DOUBLINGS: f64 = 16.0;
    const HALVINGS: usize = 13;
    let served = |load| {
        let job = ServingJob {
            load,
            ..job.clone()
        };
        estimate_serving(&job, model, cluster)
            .ok()
            .filter(|found| found.meets_targets)
    };
    let users = |asked: u32, doublings: f64| (f64::from(asked) * doublings.exp2()) as u32;
    let passes = |doublings: f64| match job.load {
        Load::Users(asked) => served(Load::Users(users(asked, doublings).max(1)))
            .is_some_and(|found| found.running >= found.users),
        Load::RequestsPerSecond(rate) => {
            served(Load::RequestsPerSecond(rate * doublings.exp2())).is_some()
        }
        Load::Saturated => false,
    };
    if job.load == Load::Saturated {
        let speed = served(job.load).map(|found| found.output_tokens_per_second.value);
        return speed.unwrap_or(0.0) / USUAL_TOKENS_PER_SECOND;
    }
    // Starting at the load itself keeps the verdict exact, however coarse the rest is.
    let (mut low, mut high) = match () {
        () if passes(0.0) => (0.0, DOUBLINGS),
        () if passes(-DOUBLINGS) => (-DOUBLINGS, 0.0),
        () => return 0.0,
    };
    for _ in 0..HALVINGS {
        let middle = f64::midpoint(low, high);
        *(if passes(middle) { &mut low } else { &mut high }) = middle;
    }
    match job.load {
        Load::Users(asked) => f64::from(users(asked, low).max(1)) / f64::from(asked.max(1)),
        _ => low.exp2(),
    }
}
