//! A workload's prediction in words, tables and charts, for screen and paper alike.

mod bars;
mod charts;

pub use charts::Measure;

use crate::{Column, Narrator, Table, Words, say};
use rackwright_catalog::units::{Ratio, Seconds};
use rackwright_engine::predict::{
    Bottleneck, Caveat, Layout, Load, Method, Network, Recompute, ScaleUp, Sharding, Transport,
};
use rackwright_engine::{
    Amount, Estimate, Figure, Job, Platform, Prediction, Report, Workload, WorkloadReport,
};

/// Speaks about one workload of a report. Copy it freely.
#[derive(Debug, Clone, Copy)]
pub struct Performance<'a> {
    narrator: Narrator<'a>,
    words: Words,
    pub report: &'a WorkloadReport,
}

/// The user's name for a workload, or else what it is: "Llama 3.1 70B on 1 T tokens".
pub fn workload_name(words: Words, workload: &Workload) -> String {
    if !workload.name.trim().is_empty() {
        return workload.name.clone();
    }
    let model = workload
        .model
        .as_ref()
        .map_or(words.get("workload-no-model"), |model| &model.name);
    let compact = |count: u64| words.compact(count as f64);
    match &workload.job {
        Job::Training(job) => say!(
            words,
            "workload-training",
            model = model,
            tokens = compact(job.tokens)
        ),
        Job::Finetuning(job) => {
            let method = match job.method {
                Method::Full => "full",
                Method::Lora => "lora",
                Method::Qlora => "qlora",
            };
            say!(
                words,
                "workload-finetuning",
                model = model,
                method = method,
                tokens = compact(job.tokens)
            )
        }
        Job::Serving(job) => match job.load {
            Load::Users(users) => say!(
                words,
                "workload-serving-users",
                model = model,
                count = users
            ),
            Load::RequestsPerSecond(rate) => {
                say!(words, "workload-serving-rate", model = model, count = rate)
            }
            Load::Saturated => say!(words, "workload-serving-saturated", model = model),
        },
        Job::Simulation(job) => say!(words, "workload-simulation", cells = compact(job.cells)),
        Job::Vision(job) => say!(words, "workload-vision", images = compact(job.images)),
        Job::Independent(job) => say!(
            words,
            "workload-independent",
            time = words.duration(job.duration)
        ),
    }
}

/// What an edit does to the first workload that it affects: "4 days sooner".
pub fn change(words: Words, before: &Report, after: &Report) -> Option<String> {
    before
        .workloads
        .iter()
        .zip(&after.workloads)
        .find_map(|(before, after)| {
            let (old, new) = match (before.headline(), after.headline()) {
                (None, None) => return None,
                (None, Some(_)) => return Some(words.get("change-now-runs").to_owned()),
                (Some(_), None) => return Some(words.get("change-no-longer-runs").to_owned()),
                (Some(old), Some(new)) => (old, new),
            };
            let difference = new.figure.value() - old.figure.value();
            let share =
                Some(difference.abs() / old.figure.value()).filter(|share| *share >= 0.005)?;
            let (time, percent) = (
                words.duration(Seconds(difference.abs())),
                words.percent(Ratio(share)),
            );
            Some(match (new.is_time(), difference > 0.0) {
                (true, false) => say!(words, "change-sooner", time = time),
                (true, true) => say!(words, "change-later", time = time),
                (false, true) => say!(words, "change-faster", share = percent),
                (false, false) => say!(words, "change-slower", share = percent),
            })
        })
}

impl<'a> Performance<'a> {
    pub fn new(narrator: Narrator<'a>, report: &'a WorkloadReport) -> Self {
        Self {
            narrator,
            words: narrator.words,
            report,
        }
    }

    pub fn all(narrator: Narrator<'a>) -> impl Iterator<Item = Self> {
        narrator
            .report
            .workloads
            .iter()
            .map(move |report| Self::new(narrator, report))
    }

    pub fn name(self) -> String {
        workload_name(self.words, &self.report.workload)
    }

    /// Of a workload that runs and fits.
    fn running(self) -> Option<&'a Prediction> {
        self.report
            .prediction
            .as_ref()
            .ok()
            .filter(|prediction| prediction.estimate.fits())
    }

    /// The headline figure with its unit: "48 days", "12 runs a day".
    pub fn headline(self) -> Option<String> {
        let figure = self.narrator.figure(&self.report.headline()?.figure);
        Some(match self.report.workload.job {
            Job::Simulation(_) => say!(self.words, "performance-runs", amount = figure),
            Job::Independent(_) => say!(self.words, "performance-jobs", amount = figure),
            _ => figure,
        })
    }

    /// The headline's 80% range, without a unit that the headline has named: "43 to 55".
    pub fn range(self) -> Option<String> {
        let headline = self.report.headline()?;
        let written = |value| {
            self.narrator.amount(Amount {
                value,
                ..headline.figure.amount
            })
        };
        let [low, middle, high] =
            [headline.low, headline.figure.value(), headline.high].map(written);
        let unit = middle.rsplit_once(' ').map_or("", |(_, unit)| unit);
        let bare = |text: &str| Some(text.strip_suffix(unit)?.strip_suffix(' ')?.to_owned());
        Some(match bare(&low).zip(bare(&high)) {
            Some((low, high)) => say!(self.words, "format-range", low = low, high = high),
            None => self.words.range(&low, &high),
        })
    }

    /// "Llama 3.1 70B on 1 T tokens: 48 days (43 to 55), limited by compute".
    pub fn sentence(self) -> String {
        let (words, name) = (self.words, self.name());
        let prediction = match &self.report.prediction {
            Ok(prediction) => prediction,
            Err(reason) => {
                return say!(
                    words,
                    "performance-none",
                    name = name,
                    reason = self.narrator.message("unpredicted", reason)
                );
            }
        };
        if let Some((headline, range)) = self.headline().zip(self.range()) {
            let limit = words.get(bottleneck_key(prediction.estimate.bottleneck()));
            return say!(
                words,
                "performance-sentence",
                name = name,
                headline = headline,
                range = range,
                limit = limit
            );
        }
        let written = |figure: Option<&Figure>| {
            figure
                .map(|figure| self.narrator.figure(figure))
                .unwrap_or_default()
        };
        let memory = prediction.memory.as_ref();
        say!(
            words,
            "performance-misfit",
            name = name,
            kind = self.report.workload.kind().id(),
            demand = written(memory.map(|check| &check.demand)),
            limit = written(memory.and_then(|check| check.capacity.as_ref())),
        )
    }

    /// The hardware that it runs on, and how the work is spread over it.
    pub fn setting(self) -> Option<String> {
        let (words, platform) = (self.words, self.report.platform.as_ref()?);
        let gpu = platform
            .gpu
            .as_ref()
            .filter(|_| self.report.workload.job.needs_gpus());
        let mut parts = vec![match gpu {
            Some(gpu) => {
                let gpu = self.narrator.part_short_name(gpu);
                say!(
                    words,
                    "setting-gpus",
                    gpus = platform.size(),
                    gpu = gpu,
                    servers = platform.servers
                )
            }
            None => {
                let cores = platform.cluster.host.map_or(0, |host| host.cores);
                say!(
                    words,
                    "setting-cpus",
                    servers = platform.servers,
                    cores = cores
                )
            }
        }];
        if gpu.is_some() && platform.cluster.gpus_per_server > 1 {
            let key = match platform.cluster.scale_up {
                ScaleUp::Pcie => "setting-pcie",
                ScaleUp::Switched { .. } => "setting-nvlink",
                ScaleUp::Mesh { .. } => "setting-mesh",
                ScaleUp::Bridged { .. } => "setting-bridges",
            };
            parts.push(words.get(key).to_owned());
        }
        let network = platform
            .cluster
            .network
            .as_ref()
            .filter(|_| platform.servers > 1);
        parts.extend(network.map(|network| self.network_name(network)));
        Some(parts.join(" · "))
    }

    fn network_name(self, network: &Network) -> String {
        let key = match network.transport {
            Transport::InfiniBand => "name-infiniband",
            Transport::Roce => "name-roce",
            Transport::UltraEthernet => "name-ultra-ethernet",
            Transport::Tcp | Transport::Efa => "setting-tcp",
        };
        let (technology, rate) = (self.words.get(key), self.words.bit_rate(network.bandwidth));
        let name = say!(
            self.words,
            "setting-network",
            technology = technology,
            rate = rate
        );
        match network
            .domains
            .iter()
            .map(|domain| domain.share)
            .reduce(Ratio::min)
        {
            Some(share) => format!("{name}, {}", self.words.ratio(Ratio(share.0.recip()))),
            None => name,
        }
    }

    /// How the model is split over the GPUs.
    pub fn split(self) -> Option<String> {
        let words = self.words;
        Some(match &self.report.prediction.as_ref().ok()?.estimate {
            Estimate::Training(estimate) => layout_name(words, &estimate.layout),
            Estimate::Finetuning(estimate) if estimate.sharded => {
                words.get("split-sharded").to_owned()
            }
            Estimate::Finetuning(_) => words.get("split-copies").to_owned(),
            Estimate::Serving(estimate) => say!(
                words,
                "split-replicas",
                replicas = estimate.replicas,
                gpus = estimate.split.gpus(),
                tensor = estimate.split.tensor,
                pipeline = estimate.split.pipeline,
            ),
            _ => return None,
        })
    }

    /// Whether the goal is met, and a few words that say so.
    pub fn goal(self) -> Option<(bool, String)> {
        let (workload, meets) = (&self.report.workload, self.running()?.meets_goal?);
        let verdict = if meets { "met" } else { "missed" };
        let text = match workload.job {
            Job::Serving(_) => say!(self.words, "goal-targets", verdict = verdict),
            Job::Simulation(_) | Job::Independent(_) => {
                say!(
                    self.words,
                    "goal-runs",
                    verdict = verdict,
                    goal = self.words.figure(workload.runs_per_day?)
                )
            }
            _ => say!(
                self.words,
                "goal-deadline",
                verdict = verdict,
                goal = self.words.duration(workload.deadline?)
            ),
        };
        Some((meets, text))
    }

    /// How many GPUs a serving workload needs.
    pub fn sizing(self) -> Option<String> {
        let size = self.report.serving_size()?;
        Some(say!(
            self.words,
            "performance-sizing",
            gpus = size.gpus,
            servers = size.servers,
            replicas = size.estimate.replicas,
            each = size.estimate.split.gpus(),
            spare = size.spare_gpus,
        ))
    }

    /// Whether the prediction lies inside what was calibrated.
    pub fn is_calibrated(self) -> bool {
        self.running()
            .is_some_and(|prediction| prediction.estimate.caveats().is_empty())
    }

    /// What to bear in mind, a sentence each. The first says what the range means.
    pub fn caveats(self) -> Vec<String> {
        let (words, workload) = (self.words, &self.report.workload);
        let Some(prediction) = self.running() else {
            return Vec::new();
        };
        let first = if self.is_calibrated() {
            "caveat-none"
        } else {
            "caveat-some"
        };
        let keys = prediction.estimate.caveats().iter().map(caveat_key);
        let mut notes: Vec<String> = [first]
            .into_iter()
            .chain(keys)
            .map(|key| words.get(key).to_owned())
            .collect();
        notes.extend(workload.job.anchor().map(|anchor| {
            say!(
                words,
                "caveat-anchored",
                factor = words.times(anchor.factor())
            )
        }));
        if let (Estimate::Training(estimate), Some(platform)) =
            (&prediction.estimate, &self.report.platform)
        {
            let idle = platform.size().saturating_sub(estimate.gpus);
            notes.extend((idle > 0).then(|| say!(words, "caveat-idle-gpus", count = idle)));
        }
        if matches!(workload.job, Job::Serving(_)) {
            notes.push(words.get("caveat-mean-latency").to_owned());
        }
        if self.narrator.report.workloads.len() > 1 {
            notes.push(words.get("caveat-alone").to_owned());
        }
        notes
    }

    /// What a curve assumes beyond servers that nothing joins.
    pub fn assumed_network(self) -> Option<String> {
        let unwired = |platform: &&Platform| {
            platform.network.is_none() && self.report.workload.job.is_coupled()
        };
        let platform = self.report.platform.as_ref().filter(unwired)?;
        Some(say!(
            self.words,
            "performance-assumed",
            network = self.network_name(&platform.growth_network)
        ))
    }

    /// The headline first. Costs come last, and only if `costs` is set.
    pub fn figures(self, costs: bool) -> Vec<&'a Figure> {
        let Ok(prediction) = &self.report.prediction else {
            return Vec::new();
        };
        let memory = prediction.memory.as_ref().map(|check| &check.demand);
        if self.running().is_none() {
            return Vec::from_iter(memory);
        }
        let hourly = self
            .report
            .platform
            .as_ref()
            .map(|platform| &platform.hourly_cost);
        let money = [&prediction.cost]
            .into_iter()
            .chain(hourly)
            .filter(|_| costs);
        [&prediction.headline.figure]
            .into_iter()
            .chain(&prediction.figures)
            .chain(memory)
            .chain(money)
            .collect()
    }

    /// [`Performance::figures`] as rows.
    pub fn table(self, costs: bool) -> Table {
        let mut table = Table::new([Column::left(""), Column::right("")]);
        for figure in self.figures(costs) {
            table.row([
                self.narrator.figure_label(figure),
                self.narrator.figure(figure),
            ]);
        }
        table
    }
}

fn layout_name(words: Words, layout: &Layout) -> String {
    let ways = [
        ("split-tensor", layout.tensor),
        ("split-context", layout.context),
        ("split-pipeline", layout.pipeline),
        ("split-data", layout.data),
    ];
    let used = ways
        .into_iter()
        .filter(|(key, ways)| *ways > 1 || (layout.gpus() == 1 && *key == "split-data"));
    let mut parts = vec![
        used.map(|(key, ways)| say!(words, key, ways = ways))
            .collect::<Vec<_>>()
            .join(" × "),
    ];
    parts.extend((layout.expert > 1).then(|| say!(words, "split-expert", ways = layout.expert)));
    let sharding = match layout.sharding {
        _ if layout.data == 1 => None,
        Sharding::None => None,
        Sharding::Optimizer => Some("sharding-optimizer"),
        Sharding::Gradients => Some("sharding-gradients"),
        Sharding::Weights => Some("sharding-weights"),
    };
    let recompute = match layout.recompute {
        Recompute::None => None,
        Recompute::Selective => Some("split-selective"),
        Recompute::Full => Some("split-recompute"),
    };
    parts.extend(
        sharding
            .into_iter()
            .chain(recompute)
            .map(|key| words.get(key).to_owned()),
    );
    parts.push(say!(words, "split-micro-batch", count = layout.micro_batch));
    say!(words, "split-layout", parts = parts.join(", "))
}

fn bottleneck_key(bottleneck: Bottleneck) -> &'static str {
    match bottleneck {
        Bottleneck::Compute => "limit-compute",
        Bottleneck::MemoryBandwidth => "limit-memory-bandwidth",
        Bottleneck::MemoryCapacity => "limit-memory-capacity",
        Bottleneck::HostOverhead => "limit-host",
        Bottleneck::TensorTraffic => "limit-tensor",
        Bottleneck::ContextTraffic => "limit-context",
        Bottleneck::ExpertTraffic => "limit-expert",
        Bottleneck::PipelineTraffic => "limit-pipeline",
        Bottleneck::PipelineBubble => "limit-bubble",
        Bottleneck::DataTraffic => "limit-data",
        Bottleneck::Prefill => "limit-prefill",
        Bottleneck::HaloExchange => "limit-halo",
        Bottleneck::Reductions => "limit-reductions",
        Bottleneck::Storage => "limit-storage",
        Bottleneck::LoaderCores => "limit-loaders",
    }
}

fn caveat_key(caveat: Caveat) -> &'static str {
    match caveat {
        Caveat::UncalibratedWorkload => "caveat-workload",
        Caveat::UnmeasuredGpu => "caveat-gpu",
        Caveat::BeyondMeasuredScale => "caveat-scale",
        Caveat::PowerLimit => "caveat-power-limit",
        Caveat::UnmeasuredNetwork => "caveat-network",
        Caveat::Oversubscription => "caveat-oversubscription",
        Caveat::IndirectNicPath => "caveat-nic-path",
        Caveat::MeasuredAboveLineRate => "caveat-line-rate",
        Caveat::ExpertParallelism => "caveat-experts",
        Caveat::UnmeasuredArchitecture => "caveat-architecture",
        Caveat::UnmeasuredSoftware => "caveat-software",
        Caveat::PrecisionUnsupported => "caveat-precision",
        Caveat::BeyondModelContext => "caveat-context",
        Caveat::HostBound => "caveat-host",
        Caveat::InputPipelineUnknown => "caveat-input",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_caveat_has_words() {
        for caveat in Caveat::ALL {
            assert!(
                Words::default().find(caveat_key(caveat)).is_some(),
                "{caveat:?}"
            );
        }
    }
}
