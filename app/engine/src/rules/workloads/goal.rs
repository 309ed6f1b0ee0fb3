//! Whether there is a goal, and whether the design meets it.

use super::Case;
use crate::explain::{Fact, Finding, Message, Severity};
use crate::project::{Amount, Rule, Work};
use crate::workloads::{self, Estimate, Prediction, WorkloadReport};
use rackwright_catalog::units::Seconds;

/// A larger fabric has more hops than the one that a fix is worked out on.
const MARGIN: f64 = 1.02;

pub(super) fn goal(
    case: &Case<'_>,
    prediction: &Prediction,
    report: &WorkloadReport,
) -> Option<Finding> {
    let own = match report
        .as_placed()
        .job
        .service()
        .zip(prediction.estimate.served())
    {
        Some((level, served)) => super::service::latency(case, level, served),
        None => run(case, prediction),
    };
    let too_slow = || case.finding(Severity::Error, Rule::LatencyTarget, "request-too-slow");
    own.or_else(|| (report.reach() == 0.0).then(too_slow))
}

fn run(case: &Case<'_>, prediction: &Prediction) -> Option<Finding> {
    let (workload, headline) = (case.workload, &prediction.headline);
    // The goal that nine runs in ten would meet.
    let (reachable, goal) = if headline.is_time() {
        let unit = [Seconds::DAY, Seconds::HOUR]
            .into_iter()
            .find(|unit| headline.high > 2.0 * unit.0)
            .unwrap_or(Seconds::MINUTE);
        let time = unit * (headline.high / unit.0).ceil();
        (
            Work {
                deadline: Some(time),
                ..workload.clone()
            },
            Amount::from(time),
        )
    } else {
        let digit = 10_f64.powf(headline.low.log10().floor() - 1.0);
        let runs = (headline.low / digit).floor() * digit;
        (
            Work {
                runs_per_day: Some(runs),
                ..workload.clone()
            },
            Amount::new(runs, headline.figure.amount.unit),
        )
    };
    let key = if headline.is_time() {
        "set-deadline"
    } else {
        "set-runs"
    };
    let items = || Fact::Choice(workload.job.profile().items);
    let adopt = workloads::check(&reachable).ok().map(|()| {
        Message::new(key)
            .with("goal", goal)
            .with("items", items())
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
        None => (
            "runs-missed",
            Amount::new(workload.runs_per_day?, headline.figure.amount.unit),
        ),
    };
    let finding = case
        .finding(Severity::Warning, Rule::GoalFirst, key)
        .exceeding(&headline.figure, asked)
        .with("items", items());
    Some(
        finding
            .with_extent(shortfall.min(1e9))
            .fixed_by(more)
            .fixed_by(adopt),
    )
}
