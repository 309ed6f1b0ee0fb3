//! How long work that is not served at once waits before it starts.

use super::calendar::Periods;
use super::claim::Claim;
use crate::explain::Figure;
use crate::project::{Task, Unit};
use crate::workloads::{Platform, goal};
use rackwright_catalog::units::Seconds;
use rackwright_predict::mean_wait;

impl Claim {
    /// For the hours in which it has GPUs, and then in the queue for one. `None` where nothing waits.
    pub(super) fn waiting(&self, on: &Platform, periods: Periods) -> Option<Figure> {
        let (slots, gpus) = (on.size(), self.time_in(on));
        let jobs = match &self.aimed.job {
            Task::Independent(job) => {
                let load = goal::on(&self.aimed, &on.cluster, on.servers).recip();
                Some((
                    Seconds(job.duration_on(&on.cluster.gpu).value()),
                    load * gpus,
                ))
            }
            _ => None,
        };
        // A part of a GPU is a whole one that is slower.
        let slower = f64::from(slots) / gpus;
        let queue = self.queue().or(jobs).map(|(job, busy)| {
            match mean_wait(slots, busy * slower, job * slower) {
                Some(wait) => {
                    Figure::derived("queue-wait", Seconds((wait.0 * 100.0).round() / 100.0))
                }
                None => Figure::missing("queue-wait", Unit::Seconds),
            }
        });
        let hours = (self.is_elastic() && periods != Periods::ALL)
            .then(|| Figure::derived("hours-wait", periods.mean_wait()));
        let terms: Vec<Figure> = hours.into_iter().chain(queue).collect();
        (!terms.is_empty()).then(|| Figure::sum("mean-wait", Unit::Seconds, terms))
    }
}
