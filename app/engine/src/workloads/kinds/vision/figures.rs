//! The arithmetic that "why this number?" shows.

use crate::explain::Figure;
use crate::project::{Amount, Unit};
use crate::workloads::kinds::working::{Hardware, Worked, feed, start_up};
use rackwright_predict::{VisionEstimate, VisionJob};

pub(in crate::workloads::kinds) fn worked(
    job: &VisionJob,
    estimate: &VisionEstimate,
    _: &Hardware<'_>,
) -> Worked {
    let [busy, cores, read] = feed(&estimate.feed);
    let fed = estimate.images_per_second.value
        / f64::from(estimate.gpus.max(1))
        / estimate.feed.gpu_busy.0;
    let speed = (Figure::derived("images-per-fed-gpu", Amount::factor(fed)).tape())
        .times(Figure::derived("gpus-at-work", estimate.gpus))
        .times(busy.clone())
        .is("image-speed", Unit::Factor);
    let time = (Figure::entered("images-in-set", job.images).tape())
        .times(Figure::entered("epochs", job.epochs))
        .over(speed.clone())
        .plus(start_up(estimate.start_up))
        .is("time-to-train", Unit::Seconds);
    Worked {
        figures: vec![time, speed, busy, cores, read],
        memory: None,
    }
}
