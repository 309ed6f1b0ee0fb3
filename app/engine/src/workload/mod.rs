//! What the client wants to run, and how fast the design as drawn runs it.

mod cost;
mod curves;
mod estimate;
mod figures;
mod intent;
mod limits;
mod platform;
mod rules;
mod service;
mod tested;

pub use curves::{Curve, CurvePoint, Curves, Interconnect};
pub use estimate::Estimate;
pub use intent::{Job, Workload, WorkloadKind};
pub use limits::WorkloadLimits;
pub(crate) use limits::{check, check_model};
pub use platform::Platform;
/// The jobs, models and estimates that workloads are made of.
pub use rackwright_predict as predict;
pub use tested::{BandwidthTest, TestedLinks};

use crate::inventory::Inventory;
use crate::{Check, Figure, Finding, Message, Report, Subject, Unit};

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct WorkloadReport {
    pub workload: Workload,
    /// The servers that it runs on. `None` while the design has none that could.
    pub platform: Option<Platform>,
    /// Or why there is none, as the message `unpredicted-KEY`.
    pub prediction: Result<Prediction, Message>,
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Prediction {
    pub estimate: Estimate,
    pub headline: Headline,
    /// On the fullest GPU or, for a simulation, server. Vision training has no memory model.
    pub memory: Option<Check>,
    /// Of one run, one job or a million output tokens.
    pub cost: Figure,
    /// Further figures, the most telling first.
    pub figures: Vec<Figure>,
    /// `None` where no goal is set. A service that must survive a failure is judged with a server down too.
    pub meets_goal: Option<bool>,
}

/// The one figure by which a workload is judged, with the range that holds 80% of measurements.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Headline {
    pub figure: Figure,
    pub low: f64,
    pub high: f64,
}

impl Headline {
    /// Whether less is better. Otherwise it is a rate.
    pub fn is_time(&self) -> bool {
        self.figure.amount.unit == Unit::Seconds
    }
}

impl WorkloadReport {
    /// `None` unless the workload runs and fits.
    pub fn headline(&self) -> Option<&Headline> {
        let prediction = self.prediction.as_ref().ok()?;
        prediction.estimate.fits().then_some(&prediction.headline)
    }

    /// The workload corrected by a speed measured on these servers, in the unit of [`Estimate::speed`].
    /// A rate of requests fixes the output whatever the servers can do, so there the speed is that at full load.
    pub fn calibrated(&self, measured: Option<f64>) -> Workload {
        let mut workload = self.workload.clone();
        *workload.job.anchor_mut() = None;
        let mut tested = workload.clone();
        if let Job::Serving(job) = &mut tested.job
            && matches!(job.load, predict::Load::RequestsPerSecond(_))
        {
            (job.load, job.first_token_target, job.per_token_target) =
                (predict::Load::Saturated, None, None);
        }
        let plain = (self.platform.as_ref())
            .and_then(|platform| Estimate::of(&tested, &platform.cluster, platform.servers).ok());
        *workload.job.anchor_mut() = measured
            .zip(plain)
            .map(|(measured, plain)| predict::Anchor {
                measured,
                predicted: plain.speed().value,
            });
        workload
    }

    /// The fewest GPUs of this kind that carry a serving workload within its targets.
    pub fn serving_size(&self) -> Option<predict::ServingSize> {
        let (Job::Serving(job), Some(model)) = (&self.workload.job, &self.workload.model) else {
            return None;
        };
        let platform = self
            .platform
            .as_ref()
            .filter(|_| job.load != predict::Load::Saturated)?;
        predict::size_serving(job, model, &platform.cluster).ok()
    }
}

pub(crate) struct Workloads {
    pub reports: Vec<WorkloadReport>,
    pub checks: Vec<Check>,
    pub findings: Vec<Finding>,
}

/// Each workload has its servers to itself.
pub(crate) fn evaluate(inventory: &Inventory<'_>, report: &Report) -> Workloads {
    let (mut reports, mut refusals) = (Vec::new(), Vec::new());
    // A project beyond its limits is sized as an empty one.
    let workloads = inventory
        .project
        .workloads
        .iter()
        .take_while(|workload| check(workload).is_ok());
    for (index, workload) in workloads.enumerate() {
        let platform = Platform::of(workload, inventory, report);
        let estimate = platform.as_ref().map(|platform| {
            (
                platform,
                Estimate::of(workload, &platform.cluster, platform.servers),
            )
        });
        let prediction = match &estimate {
            None if workload.job.needs_gpus() => Err(Message::new("no-gpus")),
            None => Err(Message::new("no-processors")),
            Some((_, Err(refusal))) => Err(estimate::explain(*refusal)),
            Some((platform, Ok(estimate))) => Ok(figures::predict(
                workload,
                platform,
                estimate,
                Subject::Workload(index as u32),
                inventory,
            )),
        };
        refusals.push(estimate.and_then(|(_, estimate)| estimate.err()));
        reports.push(WorkloadReport {
            workload: workload.clone(),
            platform,
            prediction,
        });
    }
    let checks = reports
        .iter()
        .filter_map(|report| report.prediction.as_ref().ok()?.memory.clone())
        .collect();
    let findings = rules::apply(inventory, &reports, &refusals);
    Workloads {
        reports,
        checks,
        findings,
    }
}
