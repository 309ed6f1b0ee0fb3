//! The output of nccl-tests, as text or as JSON.

mod report;
mod text;

use super::{ImportError, Remark, json, read_file};
use rackwright_catalog::units::{Bytes, GigabytesPerSecond};
use rackwright_engine::{BandwidthTest, TestedLinks};
use rackwright_predict::Collective;
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::Path;

const MEBIBYTE: f64 = 1_048_576.0;
/// Below this, a collective's time is mostly latency.
const LEAST_SIZE: Bytes = Bytes(MEBIBYTE);
/// Below this, fast links have not reached their speed.
const AMPLE_SIZE: Bytes = Bytes(256.0 * MEBIBYTE);
const RUNS: usize = 200;

/// One table of a log, at its largest message.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct BandwidthRun {
    /// `None` where the log does not show it, as older ones do not.
    pub operation: Option<Collective>,
    /// `None` where the list of ranks is missing.
    pub gpus: Option<u32>,
    pub servers: Option<u32>,
    /// As the driver names it. It may be empty.
    pub gpu_name: String,
    pub size: Bytes,
    pub bus_bandwidth: GigabytesPerSecond,
    pub warnings: Vec<Remark>,
}

/// What either format tells of a run.
#[derive(Default, Clone)]
struct Run {
    /// Such as "all_reduce_perf" or "AllReduce".
    name: String,
    ranks: BTreeSet<(u32, u32)>,
    hosts: BTreeSet<String>,
    gpu_name: String,
    rows: Vec<Row>,
    is_finished: bool,
}

#[derive(Clone, Copy)]
struct Row {
    size: f64,
    algorithm: f64,
    bus: f64,
}

/// The usable runs of a log, the most telling first. There is at least one.
pub fn open_bandwidth_log(path: impl AsRef<Path>) -> Result<Vec<BandwidthRun>, ImportError> {
    read_file(path.as_ref(), bandwidth_runs)
}

/// As [`open_bandwidth_log`].
pub fn bandwidth_runs(bytes: &[u8]) -> Result<Vec<BandwidthRun>, ImportError> {
    let text = json::text(bytes)?;
    let runs = if json::is_object(&text) {
        vec![report::read(&json::parse(&text)?)?]
    } else {
        text::read(&text)?
    };
    let (mut usable, mut cause) = (Vec::new(), None);
    for run in runs {
        match run.summary() {
            Ok(run) => usable.push(run),
            Err(remark) => cause = cause.or(Some(remark)),
        }
    }
    if usable.is_empty() {
        return Err(cause.unwrap_or(Remark::new("import-log-none")).into());
    }
    // A ring shows a server's bandwidth most plainly.
    usable.sort_by_key(|run| Reverse((run.servers, run.operation != Some(Collective::AllToAll))));
    usable.truncate(RUNS);
    Ok(usable)
}

/// `Err` for a test whose bus bandwidth is not that of a server's links.
fn operation(name: &str) -> Result<Option<Collective>, Remark> {
    let plain = name.to_lowercase().replace(['_', '-', ' '], "");
    let is_named = |test: &Collective| plain.contains(&test.name().replace('_', ""));
    // "reduce" comes last, since other names hold it.
    match BandwidthRun::OPERATIONS.into_iter().find(is_named) {
        Some(operation) => Ok(Some(operation)),
        None if ["sendrecv", "gather", "scatter", "hypercube"]
            .iter()
            .any(|word| plain.contains(word)) =>
        {
            Err(Remark::new("import-log-other-test").quoting("name", name))
        }
        None => Ok(None),
    }
}

impl Run {
    fn add_rank(&mut self, group: u32, rank: u32, host: &str, gpu_name: &str) {
        self.ranks.insert((group, rank));
        self.hosts.insert(host.to_owned());
        self.gpu_name = super::remark::excerpt(gpu_name, 60);
    }

    fn summary(mut self) -> Result<BandwidthRun, Remark> {
        let named = operation(&self.name)?;
        if self.ranks.first().map(|first| first.0) != self.ranks.last().map(|last| last.0) {
            return Err(Remark::new("import-log-split"));
        }
        // A long list of ranks is often shortened, so the highest number tells more than their count.
        let gpus = self.ranks.last().map(|(_, rank)| rank.saturating_add(1));
        if gpus == Some(1) {
            return Err(Remark::new("import-log-one-gpu"));
        }
        self.rows.retain(|row| row.bus > 0.0);
        let size = self.rows.iter().map(|row| row.size).reduce(f64::max);
        let size = size.ok_or(Remark::new("import-log-no-rows"))?;
        if size < LEAST_SIZE.0 {
            return Err(Remark::new("import-log-tiny").with("bytes", size));
        }
        // Several types, operators or rounds may have run at that size.
        self.rows.retain(|row| row.size == size);
        self.rows
            .sort_by(|one, other| one.bus.total_cmp(&other.bus));
        let median = self.rows[(self.rows.len() - 1) / 2];
        if !(0.001..=1e5).contains(&median.bus) || size > 1e15 {
            return Err(Remark::new("import-log-no-rows"));
        }
        let mut warnings = Vec::new();
        if size < AMPLE_SIZE.0 {
            warnings.push(Remark::new("import-log-small").with("mebibytes", size / MEBIBYTE));
        }
        warnings.extend((!self.is_finished).then(|| Remark::new("import-log-unfinished")));
        // Only an all-reduce moves more over the bus than it is given.
        let must_reduce = median.algorithm > 0.0 && median.bus > 1.2 * median.algorithm;
        let is_whole = gpus.is_some_and(|gpus| gpus as usize == self.ranks.len());
        Ok(BandwidthRun {
            operation: named.or(must_reduce.then_some(Collective::AllReduce)),
            gpus,
            servers: is_whole.then_some(self.hosts.len() as u32),
            gpu_name: self.gpu_name,
            size: Bytes(size),
            bus_bandwidth: GigabytesPerSecond(median.bus),
            warnings,
        })
    }
}

impl BandwidthRun {
    /// The tests whose bus bandwidth shows that of a server's links.
    pub const OPERATIONS: [Collective; 6] = [
        Collective::AllReduce,
        Collective::AllGather,
        Collective::ReduceScatter,
        Collective::AllToAll,
        Collective::Broadcast,
        Collective::Reduce,
    ];

    /// What a project keeps of it. `None` while the test or its size is unknown.
    pub fn on(&self, links: TestedLinks) -> Option<BandwidthTest> {
        Some(BandwidthTest {
            operation: self.operation?,
            gpus: self.gpus?,
            servers: self.servers?,
            size: self.size,
            bus_bandwidth: self.bus_bandwidth,
            links,
        })
    }
}
