//! Failures, checkpoints and the share of time that is left.

use crate::maths::positive;
use rackwright_catalog::units::{Ratio, Seconds};

#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Reliability {
    pub time_between_failures: Seconds,
    pub checkpoint_stall: Seconds,
    /// The interval that loses least, by Daly (2006).
    pub checkpoint_interval: Seconds,
    /// Young's (1974) first-order interval.
    pub young_interval: Seconds,
    /// Stalls, and work done again after a failure.
    pub lost_to_checkpoints: Ratio,
    pub lost_to_restarts: Ratio,
    pub useful_share: Ratio,
}

/// For a job that fails every `time_between_failures` on average.
pub fn reliability(
    time_between_failures: Seconds,
    stall: Seconds,
    restart: Seconds,
) -> Reliability {
    let [mean, stall, restart] = [time_between_failures.0, stall.0, restart.0].map(positive);
    let young = (2.0 * stall * mean).sqrt();
    let ratio = stall / (2.0 * mean);
    let interval = if ratio < 1.0 {
        young * (1.0 + ratio.sqrt() / 3.0 + ratio / 9.0) - stall
    } else {
        mean
    };
    let (checkpoints, restarts) = (stall / interval + interval / (2.0 * mean), restart / mean);
    let lost = checkpoints + restarts;
    // The first-order sum passes one when failures are frequent, though a job still creeps on.
    // Beyond a half it continues along the hyperbola with the same value and slope.
    let useful = if lost <= 0.5 { 1.0 - lost } else { 0.25 / lost };
    let scale = (1.0 - useful) / lost;
    Reliability {
        time_between_failures: Seconds(mean),
        checkpoint_stall: Seconds(stall),
        checkpoint_interval: Seconds(interval),
        young_interval: Seconds(young),
        lost_to_checkpoints: Ratio(checkpoints * scale),
        lost_to_restarts: Ratio(restarts * scale),
        useful_share: Ratio(useful),
    }
}
