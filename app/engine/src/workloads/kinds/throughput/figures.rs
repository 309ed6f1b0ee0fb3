//! The arithmetic that "why this number?" shows.

use crate::explain::Figure;
use crate::project::{Amount, Unit};
use crate::workloads::kinds::working::{Hardware, Worked, parts, start_up, training_memory};
use rackwright_catalog::units::Seconds;
use rackwright_predict::{ThroughputEstimate, ThroughputJob};

pub(in crate::workloads::kinds) fn worked(
    job: &ThroughputJob,
    estimate: &ThroughputEstimate,
    on: &Hardware<'_>,
) -> Worked {
    let terms = [
        ("step-compute", estimate.arithmetic.0),
        ("step-streaming", estimate.streaming.0),
        ("token-gaps", estimate.host.0),
        ("step-data", estimate.traffic.0),
    ];
    let sample = parts("sample-time", Unit::Seconds, terms);
    let speed = (Figure::derived("gpus-at-work", estimate.gpus).tape())
        .over(sample.clone())
        .is("samples-per-second", Unit::Factor);
    let per_item = Figure::assumed(
        "samples-per-item",
        Amount::factor(estimate.purpose.samples_per_item()),
    );
    let daily = (speed.tape())
        .times(Figure::constant("one-day", Seconds::DAY))
        .over(per_item.clone())
        .is(super::daily(estimate.purpose).0, Unit::Items);
    let time = estimate.time.map(|_| {
        (Figure::entered("items-to-train", job.items).tape())
            .times(per_item)
            .over(speed.clone())
            .plus(start_up(estimate.start_up))
            .is("time-to-train", Unit::Seconds)
    });
    let operations = Figure::derived(
        "operations-per-sample",
        Amount::new(estimate.operations, Unit::Operations),
    );
    let batch = Figure::derived("samples-per-gpu", estimate.batch);
    Worked {
        figures: (time.into_iter())
            .chain([daily, speed, sample, operations, batch])
            .collect(),
        memory: Some(on.on_each_gpu(training_memory(&estimate.memory))),
    }
}
