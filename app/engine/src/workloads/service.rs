//! Whether a served model does all that the client asked of it, and how much more it could.

use super::WorkloadReport;
use crate::explain::Figure;
use crate::project::{Amount, Task, Unit, Work};
use crate::workloads::{ServiceLevel, goal};
use rackwright_catalog::units::Ratio;
use rackwright_predict::{Band, Cluster, Load, ServingEstimate};

/// Whether the client named a rate to keep up with or a latency to keep to.
fn is_demanding(workload: &Work, level: ServiceLevel) -> bool {
    workload.has_goal() || matches!(level.load, Load::RequestsPerSecond(_))
}

/// The verdict with every server up. `None` where nothing is asked.
pub(crate) fn meets_targets(
    workload: &Work,
    level: ServiceLevel,
    estimate: &ServingEstimate,
) -> Option<bool> {
    is_demanding(workload, level).then_some(estimate.meets_targets)
}

/// The verdict on all that is asked, which is never a pass where the list of requirements has a failure.
/// With it comes the capacity, at a rate of requests.
pub(super) fn judge(
    workload: &Work,
    level: ServiceLevel,
    estimate: &ServingEstimate,
    cluster: &Cluster,
) -> (Option<bool>, Option<Band>) {
    if !level.spare && !is_demanding(workload, level) {
        return (None, None);
    }
    // Without targets of the client's own, the requirements assume the usual ones, and those need a search.
    let aimed = workload.with_usual_goal();
    let holds_aim = if workload.has_goal() {
        estimate.holds
    } else {
        holds(&aimed, cluster)
    };
    let verdict = if estimate.holds {
        (holds_aim && !workload.exceeds_context()).then_some(true)
    } else {
        Some(false)
    };
    (verdict, rate_capacity(&aimed, cluster, || holds_aim))
}

/// How `job` would answer with this workload's model.
pub(super) fn serve(job: &Task, work: &Work, cluster: &Cluster) -> Option<ServingEstimate> {
    let servers = cluster.gpus.div_ceil(cluster.gpus_per_server.max(1));
    let estimate = job
        .as_kind()
        .estimate(work.model.as_ref(), cluster, servers);
    estimate.ok()?.served().copied()
}

pub(super) fn holds(work: &Work, cluster: &Cluster) -> bool {
    serve(&work.job, work, cluster).is_some_and(|served| served.holds)
}

/// The most requests a second that are answered within the targets, with a server down if that is asked.
/// `None` unless the load is a rate.
pub(crate) fn rate_capacity(
    aimed: &Work,
    cluster: &Cluster,
    holds: impl FnOnce() -> bool,
) -> Option<Band> {
    /// Keeps a service that misses its targets from showing as just full.
    const SHORT: f64 = 0.99;
    let level = aimed.job.service()?;
    let Load::RequestsPerSecond(rate) = level.load else {
        return None;
    };
    let most = aimed.job.as_kind().capacity(aimed.model.as_ref()?, cluster);
    // The two searches may divide the GPUs differently, and the verdict at the load itself prevails.
    let value = if holds() {
        most.value.max(rate)
    } else {
        most.value.min(SHORT * rate)
    };
    Some(Band {
        low: most.low.min(value),
        value,
        high: most.high.max(value),
    })
}

/// The share of a capacity that the load leaves, then that capacity.
pub(super) fn spare_capacity(work: &Work, most: f64) -> Vec<Figure> {
    let rate = work.demand().unwrap_or_default();
    let capacity = Figure::derived("request-capacity", Amount::factor(most));
    let spare = (most >= rate).then(|| {
        let used = (Figure::entered("requests-per-second", Amount::factor(rate)).tape())
            .over(capacity.clone())
            .is("capacity-used", Unit::Share);
        (Figure::constant("whole-capacity", Ratio(1.0)).tape())
            .minus(used)
            .is("spare-capacity", Unit::Share)
    });
    spare.into_iter().chain([capacity]).collect()
}

impl Work {
    /// Whether its requests are too long for its model, which then answers none until its context is extended.
    pub(crate) fn exceeds_context(&self) -> bool {
        (self.model.as_ref().zip(self.job.service()))
            .is_some_and(|(model, level)| model.exceeds_context(level.length().into()))
    }

    /// The requests a second that a service must keep up with, or the users that it must serve within targets.
    pub fn demand(&self) -> Option<f64> {
        match self.job.service()?.load {
            Load::Users(users) => self.has_goal().then_some(users.into()),
            Load::RequestsPerSecond(rate) => Some(rate),
            Load::Saturated => None,
        }
    }
}

impl WorkloadReport {
    /// The greatest [`Work::demand`] that would be met, with a server down if that is asked.
    /// `None` unless the workload has one, and runs. It takes a search.
    pub fn capacity(&self) -> Option<f64> {
        let asked = self.headline().and(self.work.demand())?;
        Some(goal::as_drawn(self)? * asked)
    }
}
