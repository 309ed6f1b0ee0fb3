//! Whether work that answers requests keeps its service level, and how its replicas lie.

use super::Case;
use crate::explain::{Fact, Finding, Fix, Message, Severity};
use crate::project::{Amount, Rule, Task};
use crate::workloads::{Estimate, Prediction, ServiceLevel, service};
use rackwright_catalog::units::Seconds;
use rackwright_predict::{Cluster, Load, ServingEstimate, Statistic};

fn meets_targets(estimate: &Estimate) -> bool {
    estimate.served().is_some_and(|served| served.meets_targets)
}

pub(super) fn latency(
    case: &Case<'_>,
    level: ServiceLevel,
    estimate: &ServingEstimate,
) -> Option<Finding> {
    let (platform, workload) = (case.platform, case.workload);
    let meets = service::meets_targets(workload, level, estimate);
    let size_of = |job: &Task| {
        job.as_kind()
            .size(workload.model.as_ref()?, &platform.cluster)
    };
    let size = || size_of(&workload.job);
    let passes = move |estimate: &Estimate| {
        meets_targets(estimate)
            && (!level.spare || estimate.served().is_some_and(|served| served.holds))
    };
    let enough = |cluster: &Cluster, servers| Case::passes_on(workload, cluster, servers, passes);
    let more = || -> Option<Fix> {
        let size = size()?;
        case.growing(
            f64::from(size.gpus - size.spare_gpus) / f64::from(platform.size().max(1)),
            enough,
        )
    };
    if meets == Some(false) {
        let over = |time: Seconds, target: Option<Seconds>| {
            Some((time, target?)).filter(|(time, target)| time > target)
        };
        let finding = |key| case.finding(Severity::Error, Rule::LatencyTarget, key);
        let slow = |key, statistic: Statistic, (time, target): (Seconds, Seconds)| {
            finding(key)
                .with("statistic", Fact::Choice(statistic.id()))
                .with("demand", time)
                .with("limit", target)
                .with_extent(time / target)
        };
        let finding = match (
            level.load,
            over(level.first_token_of(estimate).value, level.first_token),
            over(level.per_token_of(estimate).value, level.per_token),
        ) {
            (Load::RequestsPerSecond(rate), ..) if estimate.requests_per_second < 0.999 * rate => {
                finding(if size_of(&workload.job.unpinned()).is_none() {
                    "out-of-reach"
                } else {
                    "overloaded"
                })
                .with("demand", Amount::factor(rate))
                .with("limit", Amount::factor(estimate.requests_per_second))
                .with_extent(rate / estimate.requests_per_second)
            }
            (_, _, Some(times)) => slow("tokens-slow", level.per_token_statistic, times),
            (_, times, None) => slow("first-token-slow", level.first_token_statistic, times?),
        };
        return Some(
            finding
                .fixed_by(case.unpinning(passes))
                .fixed_by(more())
                .fixed_by(
                    case.lightening(meets_targets)
                        .into_iter()
                        .filter(|_| !level.spare),
                ),
        );
    }
    if level.spare && !estimate.holds {
        return Some(
            case.finding(Severity::Warning, Rule::LatencyTarget, "no-spare")
                .fixed_by(case.unpinning(passes))
                .fixed_by(more()),
        );
    }
    let adopt = || case.changing(Message::new("set-targets"), workload.job.fluent());
    (meets.is_none() && level.load != Load::Saturated).then(|| {
        case.finding(Severity::Advice, Rule::GoalFirst, "no-goal")
            .fixed_by([adopt()])
    })
}

pub(super) fn partition(case: &Case<'_>, prediction: &Prediction) -> Option<Finding> {
    let estimate = prediction.estimate.served()?;
    let island = case.platform.cluster.island();
    let within = |other: &Estimate| {
        other.served().is_some_and(|other| {
            other.fits
                && other.split.gpus() <= island
                && other.meets_targets >= estimate.meets_targets
        })
    };
    (estimate.split.gpus() > island).then(|| {
        let finding = case.finding(Severity::Advice, Rule::InferencePartition, "replica-spans");
        let fixes =
            (case.unpinning(within)).map_or_else(|| case.lightening(within), |fix| vec![fix]);
        finding
            .with("gpus", estimate.split.gpus())
            .with("island", island)
            .fixed_by(fixes)
    })
}
