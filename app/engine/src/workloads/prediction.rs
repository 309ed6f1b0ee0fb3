//! From an estimate to a prediction: its headline, its memory check, its cost and its verdict.

use super::cost::cost_labels;
use super::kinds::Hardware;
use super::{Estimate, Headline, Platform, Prediction, service};
use crate::explain::{Check, Figure};
use crate::project::{BandwidthTest, Subject, Unit, Work};
use crate::sizing::Inventory;
use rackwright_catalog::units::{Ratio, Seconds};

/// A headline for work that has its hardware for only a share of the time.
fn part_time(headline: Figure, share: Ratio) -> Figure {
    let (part, unit) = (Figure::derived("time-share", share), headline.amount.unit);
    let unbroken = Figure {
        label: "without-pause",
        ..headline.clone()
    };
    match unit {
        _ if share >= Ratio(1.0) => headline,
        Unit::Seconds => unbroken.tape().over(part).is(headline.label, unit),
        _ => unbroken.tape().times(part).is(headline.label, unit),
    }
}

pub(super) fn predict(
    work: &Work,
    platform: &Platform,
    estimate: &Estimate,
    subject: Subject,
    inventory: &Inventory<'_>,
) -> Prediction {
    let server = platform
        .groups
        .first()
        .and_then(|group| inventory.get(*group)?.server());
    let gpu = server.and_then(|server| Some(server.gpus?.0));
    let vram = server.and_then(|server| server.vram_each());
    let worked = work.job.worked(
        estimate,
        &Hardware {
            platform,
            gpu,
            vram,
        },
    );
    let mut figures = worked.figures.into_iter();
    let figure = figures
        .next()
        .unwrap_or_else(|| Figure::missing("run-time", Unit::Seconds));
    let figure = part_time(figure, platform.cluster.gpu.time_share());
    let range = match estimate
        .time()
        .filter(|_| figure.amount.unit == Unit::Seconds)
    {
        Some(time) => [time.low / time.value, time.high / time.value],
        None => {
            [estimate.speed().low, estimate.speed().high].map(|end| end / estimate.speed().value)
        }
    };
    let (meets_goal, capacity) = match work.job.service().zip(estimate.served()) {
        Some((level, served)) => service::judge(work, level, served, &platform.cluster),
        None => {
            let meets = |shortfall| shortfall <= 1.0 && estimate.fits();
            (estimate.shortfall(work).map(meets), None)
        }
    };
    let mut hours = (Figure::derived("time-per-result", estimate.time_per_result().value).tape())
        .over(Figure::constant("one-hour", Seconds::HOUR))
        .times(Figure::entered(
            cost_labels(platform.on_gpus).1,
            platform.size(),
        ))
        .times(platform.hourly_cost.clone());
    if platform.paid_share() < Ratio(1.0) {
        hours = hours.times(Figure::derived("paid-share", platform.paid_share()));
    }
    Prediction {
        estimate: *estimate,
        headline: Headline {
            low: figure.value() * range[0],
            high: figure.value() * range[1],
            figure,
        },
        memory: worked.memory.map(|memory| {
            let assumptions = &inventory.project.assumptions;
            Check::limit(
                memory.label,
                memory.need,
                memory.capacity,
                subject,
                assumptions,
            )
        }),
        cost: hours.is(estimate.outcome().priced().0, Unit::Money),
        figures: (capacity
            .iter()
            .flat_map(|most| service::spare_capacity(work, most.value)))
        .chain(figures)
        .chain(platform.tests.iter().map(BandwidthTest::figure))
        .collect(),
        meets_goal,
        capacity,
    }
}
