//! The arithmetic that "why this number?" shows.

use crate::explain::Figure;
use crate::project::{Amount, Batch, Unit};
use crate::workloads::kinds::working::{Hardware, Worked, feed};
use rackwright_catalog::units::Seconds;
use rackwright_predict::IndependentEstimate;

pub(in crate::workloads::kinds) fn worked(
    job: &Batch,
    estimate: &IndependentEstimate,
    on: &Hardware<'_>,
) -> Worked {
    let [busy, cores, read] = feed(&estimate.feed);
    let mut jobs = (Figure::constant("one-day", Seconds::DAY).tape())
        .over(job.duration_on(&on.platform.cluster.gpu))
        .times(Figure::entered("gpus-at-work", on.platform.size()))
        .times(busy.clone());
    if let Some(anchor) = job.anchor {
        jobs = jobs.times(Figure::entered(
            "measured-correction",
            Amount::factor(anchor.factor().0),
        ));
    }
    let memory = Figure::entered("memory-per-gpu", Amount::memory(job.memory));
    Worked {
        figures: vec![jobs.is("jobs-per-day", Unit::Factor), busy, cores, read],
        memory: Some(on.on_each_gpu(memory)),
    }
}
