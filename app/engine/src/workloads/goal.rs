//! One measure for every kind of goal: how many times over a design meets it.

use super::service::{holds, rate_capacity, serve};
use crate::explain::Figure;
use crate::project::{Unit, Work};
use crate::workloads::{Estimate, Goal, ServiceLevel, TaskKind, WorkloadReport};
use rackwright_predict::{Cluster, Load};

/// What is asked of a service that runs flat out, and so has no load to meet.
pub(crate) const USUAL_TOKENS_PER_SECOND: f64 = 1_000.0;

impl Work {
    /// What the advisor sizes for in a project that has no workload.
    pub fn assumed() -> Self {
        TaskKind::Serving.fresh(u64::MAX)
    }

    /// With a usual goal wherever the client has named none.
    pub fn with_usual_goal(&self) -> Self {
        let mut aimed = self.clone();
        // Nobody waits on a batch.
        let is_awaited = || {
            self.job
                .service()
                .is_some_and(|level| level.load != Load::Saturated)
        };
        match self.job.profile().goal {
            _ if self.has_goal() => {}
            Goal::Deadline(usual) => aimed.deadline = Some(usual),
            Goal::Runs(usual) => aimed.runs_per_day = Some(usual),
            Goal::Service if is_awaited() => aimed.job = self.job.fluent(),
            Goal::Service => {}
        }
        aimed
    }

    pub(crate) fn without_goal(&self) -> Self {
        let job = (self.job).asking(|level| (level.first_token, level.per_token) = (None, None));
        Self {
            job,
            deadline: None,
            runs_per_day: None,
            ..self.clone()
        }
    }

    pub fn has_goal(&self) -> bool {
        match self.job.profile().goal {
            Goal::Deadline(_) => self.deadline.is_some(),
            Goal::Runs(_) => self.runs_per_day.is_some(),
            Goal::Service => (self.job.service())
                .is_some_and(|level| level.first_token.or(level.per_token).is_some()),
        }
    }
}

pub(crate) fn as_drawn(report: &WorkloadReport) -> Option<f64> {
    if report.has_no_room() {
        return Some(0.0);
    }
    let (platform, prediction) = (report.platform.as_ref()?, report.prediction.as_ref().ok()?);
    let aimed = report.as_placed().with_usual_goal();
    let own = match (prediction.capacity.zip(aimed.demand()), aimed.job.service()) {
        (Some((most, rate)), _) => most.value / rate,
        (_, Some(_)) => on(&aimed, &platform.cluster, platform.servers),
        (_, None) => of_estimate(&aimed, &prediction.estimate),
    };
    Some(own.min(report.reach()))
}

/// The headroom of a workload that has a goal, on any hardware.
pub(crate) fn on(aimed: &Work, cluster: &Cluster, servers: u32) -> f64 {
    let capacity = rate_capacity(aimed, cluster, || holds(aimed, cluster));
    if let Some((most, rate)) = capacity.zip(aimed.demand()) {
        return most.value / rate;
    }
    match aimed.job.service() {
        Some(level) => of_service(aimed, level, cluster),
        None => {
            Estimate::of(aimed, cluster, servers).map_or(0.0, |found| of_estimate(aimed, &found))
        }
    }
}

fn of_estimate(aimed: &Work, estimate: &Estimate) -> f64 {
    let shortfall = estimate.shortfall(aimed).filter(|_| estimate.fits());
    (shortfall.map(f64::recip))
        .filter(|headroom| headroom.is_finite())
        .unwrap_or(0.0)
}

/// The most users that are served within the targets and without a queue for memory, over those asked for.
fn of_service(work: &Work, level: ServiceLevel, cluster: &Cluster) -> f64 {
    /// The search spans so many doublings on each side of the load asked for.
    const DOUBLINGS: f64 = 16.0;
    const HALVINGS: usize = 13;
    let Load::Users(asked) = level.load else {
        let most = (work.model.as_ref()).map(|model| work.job.as_kind().capacity(model, cluster));
        return most.unwrap_or_default().value * f64::from(level.output_tokens)
            / USUAL_TOKENS_PER_SECOND;
    };
    let users = |doublings: f64| ((f64::from(asked) * doublings.exp2()) as u32).max(1);
    let passes = |doublings: f64| {
        let job = (work.job).asking(|level| level.load = Load::Users(users(doublings)));
        serve(&job, work, cluster).is_some_and(|found| found.holds)
    };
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
    f64::from(users(low)) / f64::from(asked.max(1))
}

/// The unit in which a design is said to carry what the client counts.
pub(crate) fn unit_of(asked: &Figure) -> Unit {
    match asked.amount.unit {
        Unit::Tokens => Unit::Tokens,
        _ => Unit::Items,
    }
}
