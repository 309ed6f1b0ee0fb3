//! Whether a served model does all that the client asked of it, and how much more it could.

use super::{Job, Platform, Workload, WorkloadReport};
use crate::brief::goal;
use rackwright_predict::{Cluster, Load, ServingEstimate, ServingJob, estimate_serving};

/// Whether the client named a rate to keep up with or a latency to keep to.
fn is_demanding(workload: &Workload, job: &ServingJob) -> bool {
    workload.has_goal() || matches!(job.load, Load::RequestsPerSecond(_))
}

/// The verdict with every server up. `None` where nothing is asked.
pub(super) fn meets_targets(
    workload: &Workload,
    job: &ServingJob,
    estimate: &ServingEstimate,
) -> Option<bool> {
    is_demanding(workload, job).then_some(estimate.meets_targets)
}

/// The verdict on all that is asked. It is never a pass where the list of requirements has a failure.
pub(super) fn meets_goal(
    workload: &Workload,
    job: &ServingJob,
    estimate: &ServingEstimate,
    platform: &Platform,
) -> Option<bool> {
    let whole = &platform.cluster;
    let left = || whole.with_gpus(whole.gpus.saturating_sub(whole.gpus_per_server));
    let survives = |workload: &Workload| !job.spare || holds(workload, &left());
    if !job.spare && !is_demanding(workload, job) {
        return None;
    }
    if !(estimate.meets_targets && estimate.carries(job.load) && survives(workload)) {
        return Some(false);
    }
    // Without targets of the client's own, the requirements assume the usual ones.
    let usual = workload.with_usual_goal();
    (workload.has_goal() || holds(&usual, whole) && survives(&usual)).then_some(true)
}

fn holds(workload: &Workload, cluster: &Cluster) -> bool {
    let (Job::Serving(job), Some(model)) = (&workload.job, &workload.model) else {
        return false;
    };
    estimate_serving(job, model, cluster)
        .is_ok_and(|estimate| estimate.meets_targets && estimate.carries(job.load))
}

impl Workload {
    /// The requests a second that a service must keep up with, or the users that it must serve within targets.
    pub fn demand(&self) -> Option<f64> {
        let Job::Serving(job) = &self.job else {
            return None;
        };
        match job.load {
            Load::Users(users) => self.has_goal().then_some(users.into()),
            Load::RequestsPerSecond(rate) => Some(rate),
            Load::Saturated => None,
        }
    }
}

impl WorkloadReport {
    /// The greatest [`Workload::demand`] that would be met, with a server down if that is asked.
    /// `None` unless the workload has one, and runs. It takes a search.
    pub fn capacity(&self) -> Option<f64> {
        let asked = self.headline().and(self.workload.demand())?;
        Some(goal::as_drawn(self)? * asked)
    }
}
