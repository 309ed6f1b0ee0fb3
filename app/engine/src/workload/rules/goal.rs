//! Whether there is a goal, and whether the design meets it.

use super::{Case, fit};
use crate::workload::{Estimate, Job, Prediction, Workload, service};
use crate::{Amount, Finding, Fix, Message, Rule, Severity};
use rackwright_catalog::units::Seconds;
use rackwright_predict::{Cluster, Load, ServingEstimate, ServingJob, size_serving};

/// A larger fabric has more hops than the one that a fix is worked out on.
const MARGIN: f64 = 1.02;

pub(super) fn goal(case: &Case<'_>, prediction: &Prediction) -> Option<Finding> {
    let (workload, headline) = (case.workload, &prediction.headline);
    if let (Job::Serving(job), Estimate::Serving(estimate)) = (&workload.job, &prediction.estimate)
    {
        return latency(
            case,
            job,
            estimate,
            service::meets_targets(workload, job, estimate),
        );
    }
    // The goal that nine runs in ten would meet.
    let (reachable, goal) = if headline.is_time() {
        let unit = [Seconds::DAY, Seconds::HOUR]
            .into_iter()
            .find(|unit| headline.high > 2.0 * unit.0)
            .unwrap_or(Seconds::MINUTE);
        let time = unit * (headline.high / unit.0).ceil();
        (
            Workload {
                deadline: Some(time),
                ..workload.clone()
            },
            Amount::from(time),
        )
    } else {
        let digit = 10_f64.powf(headline.low.log10().floor() - 1.0);
        let runs = (headline.low / digit).floor() * digit;
        (
            Workload {
                runs_per_day: Some(runs),
                ..workload.clone()
            },
            Amount::factor(runs),
        )
    };
    let key = if headline.is_time() {
        "set-deadline"
    } else {
        "set-runs"
    };
    let adopt = crate::workload::check(&reachable).ok().map(|()| {
        Message::new(key)
            .with("goal", goal)
            .does(case.replacing(reachable))
    });
    let Some(shortfall) = prediction.estimate.shortfall(workload) else {
        return Some(
            case.finding(Severity::Advice, Rule::GoalFirst, "no-goal")
                .fixed_by(adopt),
        );
    };
    if shortfall <= 1.0 {
        return None;
    }
    let meets = |estimate: &Estimate| {
        estimate.fits()
            && estimate
                .shortfall(workload)
                .is_some_and(|left| left * MARGIN <= 1.0)
    };
    let more = case.growing(shortfall, |cluster, servers| {
        Case::passes_on(workload, cluster, servers, meets)
    });
    let (key, asked) = match workload.deadline.filter(|_| headline.is_time()) {
        Some(deadline) => ("deadline-missed", Amount::from(deadline)),
        None => ("runs-missed", Amount::factor(workload.runs_per_day?)),
    };
    let finding = case
        .finding(Severity::Warning, Rule::GoalFirst, key)
        .exceeding(&headline.figure, asked);
    Some(
        finding
            .with_extent(shortfall.min(1e9))
            .fixed_by(more)
            .fixed_by(adopt),
    )
}

fn meets_targets(estimate: &Estimate) -> bool {
    matches!(estimate, Estimate::Serving(serving) if serving.meets_targets)
}

fn latency(
    case: &Case<'_>,
    job: &ServingJob,
    estimate: &ServingEstimate,
    meets: Option<bool>,
) -> Option<Finding> {
    let (platform, workload) = (case.platform, case.workload);
    let survives = |cluster: &Cluster, servers: u32| {
        let left = cluster.with_gpus(cluster.gpus.saturating_sub(cluster.gpus_per_server));
        Case::passes_on(workload, &left, servers.saturating_sub(1), meets_targets)
    };
    let enough = |cluster: &Cluster, servers| {
        Case::passes_on(workload, cluster, servers, meets_targets)
            && (!job.spare || survives(cluster, servers))
    };
    let more = || -> Option<Fix> {
        let size = size_serving(job, workload.model.as_ref()?, &platform.cluster).ok()?;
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
        let slow = |key, (time, target): (Seconds, Seconds)| {
            finding(key)
                .with("demand", time)
                .with("limit", target)
                .with_extent(time / target)
        };
        let finding = match (
            job.load,
            over(estimate.first_token.value, job.first_token_target),
            over(estimate.per_token.value, job.per_token_target),
        ) {
            (Load::RequestsPerSecond(rate), ..) if estimate.requests_per_second < 0.999 * rate => {
                let sized = workload
                    .model
                    .as_ref()
                    .map(|model| size_serving(job, model, &platform.cluster));
                let hopeless = sized.is_some_and(|size| size.is_err());
                finding(if hopeless {
                    "out-of-reach"
                } else {
                    "overloaded"
                })
                .with("demand", Amount::factor(rate))
                .with("limit", Amount::factor(estimate.requests_per_second))
                .with_extent(rate / estimate.requests_per_second)
            }
            (_, _, Some(times)) => slow("tokens-slow", times),
            (_, times, None) => slow("first-token-slow", times?),
        };
        return Some(
            finding
                .fixed_by(more())
                .fixed_by(fit::quantising(case, job, meets_targets).filter(|_| !job.spare)),
        );
    }
    if job.spare && !survives(&platform.cluster, platform.servers) {
        return Some(
            case.finding(Severity::Warning, Rule::LatencyTarget, "no-spare")
                .fixed_by(more()),
        );
    }
    // A first token within a second, then twenty-five a second, reads as fluent.
    let fluent = ServingJob {
        first_token_target: Some(Seconds(1.0)),
        per_token_target: Some(Seconds(0.04)),
        ..job.clone()
    };
    let adopt =
        || Message::new("set-targets").does(case.replacing(case.with_job(Job::Serving(fluent))));
    (meets.is_none() && job.load != Load::Saturated).then(|| {
        case.finding(Severity::Advice, Rule::GoalFirst, "no-goal")
            .fixed_by([adopt()])
    })
}

pub(super) fn partition(case: &Case<'_>, prediction: &Prediction) -> Option<Finding> {
    let (Job::Serving(job), Estimate::Serving(estimate)) =
        (&case.workload.job, &prediction.estimate)
    else {
        return None;
    };
    let island = case.platform.cluster.island();
    let within = |other: &Estimate| matches!(other, Estimate::Serving(other) if other.fits && other.split.gpus() <= island && other.meets_targets >= estimate.meets_targets);
    (estimate.split.gpus() > island).then(|| {
        let finding = case.finding(Severity::Advice, Rule::InferencePartition, "replica-spans");
        let fix = case.trying(
            Message::new("free-layout"),
            fit::unpinned(&case.workload.job),
            within,
        );
        finding
            .with("gpus", estimate.split.gpus())
            .with("island", island)
            .fixed_by(fix.or_else(|| fit::quantising(case, job, within)))
    })
}
