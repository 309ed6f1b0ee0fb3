//! The numbers that a delivered system must reach before the client accepts it.

use crate::evaluation::evaluate;
use crate::explain::Figure;
use crate::project::{Project, Work};
use crate::report::Report;
use rackwright_catalog::Network;
use rackwright_catalog::units::{Bytes, GigabytesPerSecond, Seconds, Watts};
use rackwright_predict::{Cluster, Collective, Load, estimate_collective};

/// Large enough to fill the links, and small enough for any GPU's memory.
const MESSAGE: Bytes = Bytes(2.0 * 1024.0 * 1024.0 * 1024.0);
const BURN_IN_HOURS: u32 = 72;
const TOWER_BURN_IN_HOURS: u32 = 48;

/// Predicted limits are the low end of their range, rounded down. What is unknown has no test.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum AcceptanceTest {
    Gpus(u64),
    HostLinks(Network, u64),
    AllReduce {
        gpus: u32,
        message: Bytes,
        bus_bandwidth: GigabytesPerSecond,
    },
    /// `speed` is in the unit of [`crate::Estimate::speed`].
    Throughput {
        workload: usize,
        speed: f64,
    },
    /// The client's own load on a served model, with a server down if `spare`.
    Load {
        workload: usize,
        load: Load,
        spare: bool,
    },
    /// These two are the client's targets in the test before them, for the mean or the p99 as that workload says.
    FirstToken(Seconds),
    PerToken(Seconds),
    StorageRead(GigabytesPerSecond),
    MostPower(Watts),
    BurnInHours(u32),
}

/// To two significant digits, which is all that the end of a range is good for.
fn rounded_down(limit: f64) -> f64 {
    let step = 10_f64.powf(limit.log10().floor() - 1.0);
    if step.is_normal() {
        (limit / step).floor() * step
    } else {
        limit
    }
}

fn all_reduce(cluster: &Cluster) -> Option<AcceptanceTest> {
    let estimate = estimate_collective(Collective::AllReduce, MESSAGE, cluster).ok()?;
    let slowest = estimate.time.value.0 / estimate.time.high.0;
    (cluster.gpus > 1).then_some(AcceptanceTest::AllReduce {
        gpus: cluster.gpus,
        message: MESSAGE,
        bus_bandwidth: GigabytesPerSecond(rounded_down(estimate.bus_bandwidth.0 * slowest)),
    })
}

fn largest_cluster(report: &Report) -> Option<Cluster> {
    (report.workloads.iter())
        .filter(|own| own.work.job.needs_gpus())
        .filter_map(|own| own.pool.as_ref())
        .max_by_key(|platform| platform.cluster.gpus)
        .map(|platform| platform.cluster.to_owned())
}

/// Inside one server, and then across all that are joined.
fn all_reduces(project: &Project, report: &Report) -> Vec<AcceptanceTest> {
    // The links are tested even where no workload uses them.
    let stand_in = || {
        let mut project = project.clone();
        project.set_work(vec![Work::assumed()]);
        largest_cluster(&evaluate(&project, report.option, report.phase))
    };
    let Some(mut cluster) = largest_cluster(report).or_else(stand_in) else {
        return Vec::new();
    };
    let whole = all_reduce(&cluster).filter(|_| cluster.gpus > cluster.gpus_per_server);
    cluster.gpus = cluster.gpus.min(cluster.gpus_per_server);
    all_reduce(&cluster).into_iter().chain(whole).collect()
}

/// In the order in which they are run.
pub fn acceptance_tests(project: &Project, report: &Report) -> Vec<AcceptanceTest> {
    use AcceptanceTest as Test;
    let mut tests = Vec::new();
    if report.servers == 0 {
        return tests;
    }
    tests.extend((report.gpus > 0).then_some(Test::Gpus(report.gpus)));
    tests.extend(Network::ALL.into_iter().filter_map(|network| {
        let own = report.networks.iter().filter(|own| own.network == network);
        Some(Test::HostLinks(
            network,
            own.map(|own| own.node_links).reduce(u64::saturating_add)?,
        ))
    }));
    if report.gpus > 1 {
        tests.extend(all_reduces(project, report));
    }
    for (workload, own) in report.workloads.iter().enumerate() {
        let (Some(_), Ok(prediction)) = (own.headline(), &own.prediction) else {
            continue;
        };
        let speed = rounded_down(prediction.estimate.speed().low);
        let throughput = Test::Throughput { workload, speed };
        let Some(level) = own.work.job.service() else {
            tests.push(throughput);
            continue;
        };
        tests.push(match level.load {
            Load::Saturated => throughput,
            // Any system holds some users if it may take as long as it likes.
            Load::Users(_) if !own.work.has_goal() => throughput,
            load => Test::Load {
                workload,
                load,
                spare: level.spare,
            },
        });
        tests.extend(level.first_token.map(Test::FirstToken));
        tests.extend(level.per_token.map(Test::PerToken));
    }
    let (need, read) = (
        report.storage.need.known(),
        report.storage.judged_read().and_then(Figure::known),
    );
    let read = need.zip(read).map(|(need, read)| need.min(read));
    tests.extend(
        read.filter(|rate| *rate > 0.0)
            .map(|rate| Test::StorageRead(GigabytesPerSecond(rate))),
    );
    let power = report.power.total.maximum.known();
    tests.extend(power.map(|power| Test::MostPower(Watts(power))));
    tests.push(Test::BurnInHours(burn_in_hours(report)));
    tests
}

pub(super) fn burn_in_hours(report: &Report) -> u32 {
    match report.racks.count() {
        0 => TOWER_BURN_IN_HOURS,
        _ => BURN_IN_HOURS,
    }
}
