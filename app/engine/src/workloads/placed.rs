//! One workload on the hardware that it was given.

use super::{Estimate, Headline, Placement, Platform, WorkloadReport, estimate, goal, prediction};
use crate::explain::{Figure, Message};
use crate::project::{Amount, Subject, Work};
use crate::sizing::Inventory;

impl WorkloadReport {
    /// In a design that has no servers for it.
    pub(super) fn homeless(work: &Work) -> Self {
        let key = if work.job.needs_gpus() {
            "no-gpus"
        } else {
            "no-processors"
        };
        Self {
            workload: work.released(),
            work: work.clone(),
            platform: None,
            prediction: Err(Message::new(key)),
            placement: None,
            pool: None,
            alone: None,
        }
    }

    pub(super) fn on(
        work: &Work,
        place: usize,
        platform: Platform,
        placement: Option<Placement>,
        inventory: &Inventory<'_>,
    ) -> Self {
        let mut report = Self {
            placement,
            ..Self::homeless(work)
        };
        let (placed, subject) = (report.as_placed(), Subject::Workload(place as u32));
        report.prediction = match Estimate::of(&placed, &platform.cluster, platform.servers) {
            Err(refusal) => Err(estimate::explain(refusal)),
            Ok(estimate) => match estimate.objection() {
                Some(reason) => Err(reason),
                None => Ok(prediction::predict(
                    &placed, &platform, &estimate, subject, inventory,
                )),
            },
        };
        report.platform = Some(platform);
        if report.reach() < 1.0 {
            report.fail();
        }
        report
    }

    /// Of work that no number of these servers would serve, although its main model may run well on them.
    pub(super) fn unreachable(mut self) -> Self {
        self.pool = self
            .platform
            .clone()
            .map(|platform| platform.part_time(1.0));
        if self.reach() < 1.0 {
            self.fail();
        }
        self
    }

    fn fail(&mut self) {
        (self.prediction.iter_mut()).for_each(|prediction| prediction.meets_goal = Some(false));
    }

    /// What is asked of the hardware that it was given.
    pub(crate) fn as_placed(&self) -> Work {
        match &self.placement {
            Some(placement) if placement.shares_spare => {
                (self.work).with_job(self.work.job.asking(|level| level.spare = false))
            }
            _ => self.work.clone(),
        }
    }

    /// The multiple of its goal that is allowed by what its prediction does not see: the small models beside it, and
    /// the time within which a request must be done.
    pub(crate) fn reach(&self) -> f64 {
        match &self.placement {
            Some(placement) => placement.helpers_reach.unwrap_or(f64::INFINITY),
            None if self.work.pace().is_some() || self.work.index().is_some() => 0.0,
            None => f64::INFINITY,
        }
    }

    /// Whether it would run, if the other work left it enough GPUs to start on.
    #[doc(hidden)]
    pub fn has_no_room(&self) -> bool {
        (self.prediction.as_ref()).is_err_and(|reason| reason.key == "no-room")
    }

    /// Whether it runs, and misses no goal that is set.
    #[doc(hidden)]
    pub fn is_served(&self) -> bool {
        let prediction = self.headline().and(self.prediction.as_ref().ok());
        prediction.is_some_and(|prediction| prediction.meets_goal != Some(false))
    }

    /// The same, with the usual goal for a run that has none.
    #[doc(hidden)]
    pub fn reaches_goal(&self) -> bool {
        self.is_served() && (self.work.job.service().is_some() || goal::as_drawn(self) >= Some(1.0))
    }

    /// The same, with the usual targets too for a service that has none. Requirements are judged on those.
    #[doc(hidden)]
    pub fn reaches_usual_goal(&self) -> bool {
        self.reaches_goal() && (self.work.has_goal() || goal::as_drawn(self) >= Some(1.0))
    }

    /// How many times over it meets its goal at the slow end of the prediction's range.
    #[doc(hidden)]
    pub fn slowest_headroom(&self) -> Option<f64> {
        let prediction = self.prediction.as_ref().ok()?;
        let band = prediction.capacity.unwrap_or(prediction.estimate.speed());
        Some(goal::as_drawn(self)? * band.low / band.value)
    }

    /// For work in the client's words, the most of what they count that its share carries.
    #[doc(hidden)]
    pub fn carried(&self) -> Option<Headline> {
        let (amount, prediction) = (self.work.amount()?, self.prediction.as_ref().ok()?);
        let times = self.headline().and(goal::as_drawn(self))?;
        let band = prediction.capacity.unwrap_or(prediction.estimate.speed());

        let figure = (amount.tape())
            .times(Figure::derived("times-over", Amount::factor(times)))
            .is("carried", goal::unit_of(&amount));
        let end = |end: f64| figure.value() * end / band.value.max(f64::MIN_POSITIVE);
        Some(Headline {
            low: end(band.low),
            high: end(band.high),
            figure,
        })
    }

    /// From the client's words to the load, and what the week gives it. Each has its arithmetic.
    #[doc(hidden)]
    pub fn week_figures(&self) -> Vec<Figure> {
        let (work, pool) = (&self.work, self.pool.as_ref().map(|pool| &pool.cluster));
        let wait = (self.placement.as_ref()).and_then(|placement| placement.wait.clone());
        let search = [
            pool.and_then(|pool| work.finders(pool))
                .map(|finders| finders.time),
            pool.and_then(|pool| work.first_indexing(pool)),
        ];
        (work.load_figures().into_iter().chain(wait))
            .chain(
                work.index()
                    .into_iter()
                    .flat_map(|index| [index.ram, index.disk]),
            )
            .chain(search.into_iter().flatten())
            .collect()
    }
}
