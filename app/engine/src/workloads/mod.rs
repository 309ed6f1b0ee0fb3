//! What the client wants to run, and how fast the design as drawn runs it.

mod assumed;
mod cost;
mod curves;
pub(crate) mod estimate;
pub(crate) mod goal;
mod kinds;
pub(crate) mod ladder;
mod limits;
mod placed;
pub(crate) mod platform;
mod prediction;
pub(crate) mod service;
pub(crate) mod sharing;
mod tested;
pub(crate) mod traffic;
mod usage;
mod work;

pub(crate) use cost::add_tokens;
pub use curves::{Curve, CurvePoint, Curves, Interconnect};
pub(crate) use kinds::Trial;
pub use kinds::{Estimate, Goal, Profile, ServiceLevel, TaskKind};
pub use limits::WorkloadLimits;
pub(crate) use limits::check;
pub use platform::Platform;
pub use sharing::{Period, Placement, PoolUse, SharedGpu, Sharing, Shift};
pub use usage::SearchIndex;

use crate::explain::{Check, Figure, Message, Phrase};
use crate::project::{Task, Unit, Work, Workload};
use crate::sizing::{Inventory, Sizing};
use rackwright_predict as predict;

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct WorkloadReport {
    pub workload: Workload,
    /// The same in full.
    #[doc(hidden)]
    pub work: Work,
    /// What it runs on: its servers, or its share of them beside other work. `None` while the design has none that could.
    pub platform: Option<Platform>,
    /// Or why there is none, as the message `unpredicted-KEY`.
    pub prediction: Result<Prediction, Message>,
    /// `None` where no number of these servers would meet its goal.
    #[doc(hidden)]
    pub placement: Option<Placement>,
    /// All the like servers that it sits on.
    #[doc(hidden)]
    pub pool: Option<Platform>,
    /// With the pool to itself, where it does not meet its goal beside the rest.
    pub(crate) alone: Option<Box<Self>>,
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
    /// Of a service at a rate of requests: the most a second within its targets, with a server down if that is asked.
    #[doc(hidden)]
    pub capacity: Option<predict::Band>,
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

    /// The job corrected by a speed measured on these servers, in the unit of [`Estimate::speed`].
    /// A rate of requests fixes the output whatever the servers can do, so there the speed is that at full load.
    #[doc(hidden)]
    pub fn anchored(&self, measured: Option<f64>) -> Task {
        let mut job = self.work.job.clone();
        *job.as_kind_mut().anchor() = None;
        let tested = self
            .work
            .with_job(match job.service().map(|level| level.load) {
                Some(predict::Load::RequestsPerSecond(_)) => job.saturated().asking(|level| {
                    level.load = predict::Load::RequestsPerSecond(*WorkloadLimits::POSITIVE.end());
                }),
                _ => job.clone(),
            });
        let plain = (self.pool.as_ref())
            .and_then(|platform| Estimate::of(&tested, &platform.cluster, platform.servers).ok());
        *job.as_kind_mut().anchor() =
            measured
                .zip(plain)
                .map(|(measured, plain)| predict::Anchor {
                    measured,
                    predicted: plain.speed().value,
                });
        job
    }

    /// How the work is spread over the GPUs.
    #[doc(hidden)]
    pub fn split(&self) -> Option<Phrase> {
        let outcome = self.prediction.as_ref().ok()?.estimate.outcome();
        let (split, all) = (outcome.split()?, self.platform.as_ref()?.size());
        Some(match outcome.useful_gpus().filter(|&useful| useful < all) {
            Some(useful) => Phrase::of("split-partly-idle")
                .with("split", split)
                .with("useful", useful)
                .with("all", all),
            None => split,
        })
    }

    /// What its kind asks a reader to bear in mind.
    #[doc(hidden)]
    pub fn notes(&self) -> Vec<Phrase> {
        match (&self.prediction, &self.platform) {
            (Ok(prediction), Some(platform)) => {
                let outcome = prediction.estimate.outcome();
                let idle = (outcome.useful_gpus())
                    .and_then(|useful| platform.idle("caveat-useful-batch", useful));
                outcome.notes(platform).into_iter().chain(idle).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The fewest GPUs of this kind that carry a serving workload within its targets.
    pub fn serving_size(&self) -> Option<predict::ServingSize> {
        let (job, platform) = (&self.work.job, self.pool.as_ref()?);
        job.service()
            .filter(|level| level.load != predict::Load::Saturated)?;
        job.as_kind()
            .size(self.work.model.as_ref()?, &platform.cluster)
    }
}

pub(crate) fn predict(
    inventory: &Inventory<'_>,
    sizing: &Sizing,
) -> (Vec<WorkloadReport>, Sharing) {
    // A project beyond its limits is sized as an empty one.
    let work = inventory.project.work();
    let sound = work.iter().take_while(|workload| check(workload).is_ok());
    sharing::place(
        &sound.map(Work::resolved).collect::<Vec<_>>(),
        inventory,
        sizing,
    )
}

/// Stands in until the work has been placed again.
pub(crate) fn pending(
    work: &[Work],
    earlier: &[WorkloadReport],
    sharing: &Sharing,
) -> (Vec<WorkloadReport>, Sharing) {
    let reports = work.iter().map(Work::resolved).map(|work| {
        let old =
            (earlier.iter()).find(|old| (old.work.id, old.work.kind()) == (work.id, work.kind()));
        let mut report = old.cloned().unwrap_or_else(|| WorkloadReport {
            prediction: Err(Message::new("pending")),
            ..WorkloadReport::homeless(&work)
        });
        (report.workload, report.work) = (work.released(), work);
        report
    });
    let is_same = work
        .iter()
        .map(|work| work.id)
        .eq(earlier.iter().map(|old| old.work.id));
    let mut sharing = if is_same {
        sharing.clone()
    } else {
        Sharing::default()
    };
    sharing.is_pending = true;
    (reports.collect(), sharing)
}
