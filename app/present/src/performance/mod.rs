//! A workload's prediction in words, tables and charts, for screen and paper alike.

mod bars;
mod caveats;
mod charts;
mod imported;
mod service;
mod setting;
mod usage;

pub use charts::Measure;
pub use imported::{model_table, test_doubt, test_summary, tested_links};
pub use setting::transport_name;

use crate::{Column, Narrator, Table, Words, say};
use rackwright_catalog::units::{Ratio, Seconds};
use rackwright_engine::predict::{Band, Bottleneck};
use rackwright_engine::{Amount, Figure, Goal, Prediction, Report, Unit, Work, WorkloadReport};

/// Speaks about one workload of a report. Copy it freely.
#[derive(Debug, Clone, Copy)]
pub struct Performance<'a> {
    narrator: Narrator<'a>,
    words: Words,
    pub report: &'a WorkloadReport,
}

/// The user's name for a workload, or else what it is: "Llama 3.1 70B on 1 T tokens".
pub fn work_name(words: Words, work: &Work) -> String {
    words.phrase(&work.title())
}

/// The same, for the first release's shape of a workload.
pub fn workload_name(words: Words, workload: &rackwright_engine::Workload) -> String {
    work_name(words, &workload.into())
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
        work_name(self.words, &self.report.work)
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
        if let Some((headline, _)) = self.carried() {
            return Some(headline);
        }
        let figure = self.narrator.figure(&self.report.headline()?.figure);
        let profile = self.report.work.job.profile();
        Some(
            self.rate_headline()
                .unwrap_or_else(|| match profile.headline {
                    Some(key) => say!(self.words, key, amount = figure, items = profile.items),
                    None => figure,
                }),
        )
    }

    /// The headline's 80% range, without a unit that the headline has named: "43 to 55".
    pub fn range(self) -> Option<String> {
        if let Some((_, range)) = self.carried() {
            return Some(range);
        }
        let headline = self.report.headline()?;
        let band = Band {
            low: headline.low,
            value: headline.figure.value(),
            high: headline.high,
        };
        Some((self.rate_range()).unwrap_or_else(|| self.span(band, headline.figure.amount.unit)))
    }

    /// The two ends of a range, without the unit if it is that of the middle.
    fn span(self, band: Band, unit: Unit) -> String {
        let written = |value| self.narrator.amount(Amount::new(value, unit));
        let [low, middle, high] = [band.low, band.value, band.high].map(written);
        let suffix = middle.rsplit_once(' ').map_or("", |(_, suffix)| suffix);
        let bare = |text: &str| Some(text.strip_suffix(suffix)?.strip_suffix(' ')?.to_owned());
        // A "k" or an "M" is part of the number.
        match bare(&low).zip(bare(&high)).filter(|_| unit != Unit::Items) {
            Some((low, high)) => say!(self.words, "format-range", low = low, high = high),
            None => self.words.range(&low, &high),
        }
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
        if let Some(sentence) = self
            .usage_sentence(&name)
            .or_else(|| self.rate_sentence(&name))
        {
            return sentence;
        }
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
            kind = self.report.work.kind().id(),
            demand = written(memory.map(|check| &check.demand)),
            limit = written(memory.and_then(|check| check.capacity.as_ref())),
        )
    }

    /// Whether the goal is met, and a few words that say so.
    pub fn goal(self) -> Option<(bool, String)> {
        let (workload, meets) = (&self.report.work, self.running()?.meets_goal?);
        let verdict = if meets { "met" } else { "missed" };
        let text = match workload.job.profile().goal {
            Goal::Service if self.lacks_spare() => say!(self.words, "goal-spare"),
            Goal::Service => say!(self.words, "goal-targets", verdict = verdict),
            _ if workload.usage.is_some() => say!(self.words, "goal-usage", verdict = verdict),
            Goal::Runs(_) => {
                say!(
                    self.words,
                    "goal-runs",
                    verdict = verdict,
                    goal = self.words.figure(workload.runs_per_day?),
                    items = workload.job.profile().items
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

    /// What the client's measurement does to the prediction.
    pub fn correction(self) -> Option<String> {
        let (words, anchor) = (self.words, self.report.work.job.anchor()?);
        Some(say!(
            words,
            "measured-correction",
            measured = words.figure(anchor.measured),
            predicted = words.figure(anchor.predicted),
            factor = words.times(anchor.factor())
        ))
    }

    /// The most telling first. Costs come last, and only if `costs` is set.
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
        // At a rate of requests the output is the demand, which tells least.
        let (before, after) = match prediction.capacity {
            Some(_) => (None, Some(&prediction.headline.figure)),
            None => (Some(&prediction.headline.figure), None),
        };
        (before.into_iter())
            // The room that is left is told in the client's words, which also count the small models beside it.
            .chain(prediction.figures.iter().filter(|figure| {
                self.report.work.usage.is_none()
                    || !["spare-capacity", "request-capacity"].contains(&figure.label)
            }))
            .chain(after)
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
