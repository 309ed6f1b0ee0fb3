//! The output of nccl-tests, as text or as JSON.

mod likeness;
mod report;
mod text;

use super::{ImportError, Remark, json, read_file};
use rackwright_catalog::units::{Bytes, GigabytesPerSecond};
use rackwright_engine::{BandwidthTest, TestedLinks};
use rackwright_predict::Collective;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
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
    /// Its place among the log's runs, from one.
    pub number: usize,
}

/// What either format tells of a run.
#[derive(Default, Clone)]
struct Run {
    /// Such as "all_reduce_perf" or "AllReduce".
    name: String,
    ranks: BTreeSet<(u32, u32)>,
    /// For each host's name, how many ranks ran on each device. A device that is not told apart is empty.
    hosts: BTreeMap<String, BTreeMap<String, u32>>,
    gpu_name: String,
    rows: Vec<Row>,
    is_finished: bool,
    /// The GPUs and the servers, where the log gives their numbers and no list.
    stated: Option<(u32, u32)>,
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
    } else if report::is_list(&text) {
        report::read_list(&json::parse(&text)?)?
    } else {
        text::read(&text)?
    };
    let (mut usable, mut cause) = (Vec::new(), None);
    for (number, run) in (1..).zip(runs) {
        match run.summary(number) {
            Ok(run) => usable.push(run),
            Err(remark) => cause = cause.or(Some(remark)),
        }
    }
    if usable.is_empty() {
        return Err(cause.unwrap_or(Remark::new("import-log-none")).into());
    }
    // A ring shows a server's bandwidth most plainly, and a test is run again because something was mended.
    usable.sort_by_key(|run| {
        Reverse((
            run.servers,
            run.operation != Some(Collective::AllToAll),
            run.number,
        ))
    });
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

impl Row {
    /// The numbers of GPUs that give its two bandwidths, which are printed with two decimals.
    fn gpus(self, test: Collective) -> Option<std::ops::RangeInclusive<u32>> {
        const ROUNDING: f64 = 0.006;
        const MOST: f64 = 1e6;
        let passes = match test {
            Collective::AllReduce => 2.0,
            Collective::AllGather | Collective::ReduceScatter | Collective::AllToAll => 1.0,
            _ => return None,
        };
        // The bus bandwidth is the algorithm's times passes × (n − 1) / n.
        let share = |error: f64| (self.bus + error) / (self.algorithm - error) / passes;
        let count = |share: f64| (1.0 - share).max(MOST.recip()).recip();
        let (fewest, most) = (
            count(share(-ROUNDING)).ceil(),
            count(share(ROUNDING)).floor(),
        );
        (self.algorithm > ROUNDING && share(-ROUNDING) < 1.0 && fewest <= most)
            .then_some(fewest as u32..=most as u32)
    }
}

impl Run {
    fn add_rank(&mut self, (group, rank): (u32, u32), host: &str, device: &str, gpu_name: &str) {
        if self.ranks.insert((group, rank)) {
            let devices = self.hosts.entry(host.to_owned()).or_default();
            *devices.entry(device.to_owned()).or_default() += 1;
        }
        self.gpu_name = super::remark::excerpt(gpu_name, 60);
    }

    /// Containers often share one name, and then each device comes up once for each server.
    fn servers(&self) -> u32 {
        let repeats = |devices: &BTreeMap<String, u32>| {
            // A process that sees one GPU calls it device 0, whichever it is.
            let told_apart = devices
                .iter()
                .filter(|(device, _)| devices.len() > 1 || device.contains(':'));
            told_apart.map(|(_, count)| *count).max().unwrap_or(1)
        };
        self.hosts.values().map(repeats).sum()
    }

    fn summary(mut self, number: usize) -> Result<BandwidthRun, Remark> {
        let named = operation(&self.name)?;
        if self.ranks.first().map(|first| first.0) != self.ranks.last().map(|last| last.0) {
            return Err(Remark::new("import-log-split"));
        }
        // A long list of ranks is often shortened, so the highest number tells more than their count.
        let gpus = self.ranks.last().map(|(_, rank)| rank.saturating_add(1));
        if gpus.or(self.stated.map(|(gpus, _)| gpus)) == Some(1) {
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
        let operation = named.or(must_reduce.then_some(Collective::AllReduce));
        let is_whole = gpus.is_some_and(|gpus| gpus as usize == self.ranks.len());
        let (mut gpus, mut servers) = (gpus, is_whole.then(|| self.servers()));
        if servers > Some(self.hosts.len() as u32) {
            warnings.push(Remark::new("import-log-same-name").with("servers", self.servers()));
        }
        if let Some((listed, implied)) = gpus.zip(operation.and_then(|test| median.gpus(test)))
            && implied.start() > &listed
        {
            // The fullest server shows how many GPUs each has, if the list got past it or it has the usual eight.
            let each = (self
                .hosts
                .values()
                .map(|devices| devices.values().sum::<u32>())
                .max())
            .filter(|each| self.hosts.len() > 1 || *each == 8);
            let mut counts = implied.filter(|count| each.is_none_or(|each| count % each == 0));
            gpus = counts.next().filter(|_| counts.next().is_none());
            servers = gpus.zip(each).map(|(gpus, each)| gpus / each);
            let cut = |gpus| {
                Remark::new("import-log-cut")
                    .with("listed", listed)
                    .with("gpus", gpus)
            };
            warnings.extend(gpus.map(cut));
        }
        Ok(BandwidthRun {
            operation,
            gpus: self.stated.map(|(gpus, _)| gpus).or(gpus),
            servers: self.stated.map(|(_, servers)| servers).or(servers),
            number,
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
