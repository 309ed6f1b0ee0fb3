//! What is said only of work that answers requests.

use super::{Performance, bottleneck_key};
use crate::say;
use rackwright_catalog::units::{Ratio, Seconds};
use rackwright_engine::predict::{Band, Load, ServingEstimate};
use rackwright_engine::{Figure, ServiceLevel, Unit};

/// A service at a fixed rate of requests. Its output is the demand, so its latency and spare capacity are the news.
struct AtRate<'a> {
    level: ServiceLevel,
    served: &'a ServingEstimate,
    /// `None` where the load is more than the targets allow.
    spare: Option<Ratio>,
    keeps_up: bool,
}

impl<'a> Performance<'a> {
    fn at_rate(self) -> Option<AtRate<'a>> {
        let (prediction, level) = (self.running()?, self.report.work.job.service()?);
        let served = prediction.capacity.and(prediction.estimate.served())?;
        Some(AtRate {
            level,
            served,
            spare: self
                .figure("spare-capacity")
                .map(|share| Ratio(share.value())),
            keeps_up: !served.is_swamped(level.load),
        })
    }

    fn figure(self, label: &str) -> Option<&'a Figure> {
        (self.running()?.figures.iter()).find(|figure| figure.label == label)
    }

    fn time_span(self, time: Band<Seconds>) -> String {
        let band = Band {
            low: time.low.0,
            value: time.value.0,
            high: time.high.0,
        };
        self.span(band, Unit::Seconds)
    }

    /// "14 ms a token, 35% spare".
    pub(super) fn rate_headline(self) -> Option<String> {
        let (words, rate) = (self.words, self.at_rate()?);
        if !rate.keeps_up {
            let most = words.figure(rate.served.requests_per_second);
            return Some(say!(words, "performance-rate-most", amount = most));
        }
        Some(say!(
            words,
            "performance-rate-headline",
            each = words.duration(rate.level.per_token_of(rate.served).value),
            spare = words.percent(rate.spare.unwrap_or_default())
        ))
    }

    pub(super) fn rate_range(self) -> Option<String> {
        let rate = self.at_rate()?;
        let answered = rate.served.output_tokens_per_second;
        Some(if rate.keeps_up {
            self.time_span(rate.level.per_token_of(rate.served))
        } else {
            self.span(
                answered.scaled(rate.served.requests_per_second / answered.value),
                Unit::Factor,
            )
        })
    }

    /// `None` for one that cannot keep up, whose latency has no end.
    pub(super) fn rate_sentence(self, name: &str) -> Option<String> {
        let (words, rate) = (self.words, self.at_rate().filter(|rate| rate.keeps_up)?);
        let (level, served) = (rate.level, rate.served);
        let latency = |time: Band<Seconds>, statistic| {
            say!(
                words,
                "performance-latency",
                time = words.duration(time.value),
                range = self.time_span(time),
                statistic = statistic
            )
        };
        let outlook = match rate.spare {
            Some(spare) => say!(words, "performance-spare", share = words.percent(spare)),
            None if self.lacks_spare() => say!(words, "performance-no-failure"),
            None if !self.report.work.has_goal() => say!(words, "performance-not-fluent"),
            None => {
                let limit = words.get(bottleneck_key(served.bottleneck));
                say!(words, "performance-no-spare", limit = limit)
            }
        };
        Some(say!(
            words,
            "performance-rate",
            name = name,
            first = latency(
                level.first_token_of(served),
                level.first_token_statistic.id()
            ),
            each = latency(level.per_token_of(served), level.per_token_statistic.id()),
            outlook = outlook
        ))
    }

    /// [`Performance::sentence`], for where there is only one line.
    pub fn short_sentence(self) -> String {
        match self
            .rate_headline()
            .filter(|_| self.report.work.usage.is_none())
        {
            Some(headline) => say!(
                self.words,
                "performance-short",
                name = self.name(),
                headline = headline
            ),
            None => self.sentence(),
        }
    }

    /// "p99 840 ms", to stand beside a mean latency.
    pub fn tail(self, mean: &Figure) -> Option<String> {
        let tail = self.figure(&format!("{}-p99", mean.label))?;
        Some(say!(
            self.words,
            "performance-tail",
            time = self.narrator.figure(tail)
        ))
    }

    /// Whether it misses its targets only with a server down.
    pub fn lacks_spare(self) -> bool {
        let Some((level, prediction)) = self.report.work.job.service().zip(self.running()) else {
            return false;
        };
        level.spare
            && prediction.meets_goal == Some(false)
            && (prediction.estimate.served())
                .is_some_and(|whole| whole.meets_targets && whole.carries(level.load))
    }

    /// The load at which a typed speed is taken to have been measured, for a served model.
    pub fn measured_load(self) -> Option<String> {
        Some(match self.report.work.job.service()?.load {
            Load::Users(users) => say!(self.words, "measured-at-users", count = users),
            _ => say!(self.words, "measured-at-full-load"),
        })
    }

    /// How many GPUs it needs, if it is a service or one workload among several.
    pub fn sizing(self) -> Option<String> {
        let is_alone =
            self.narrator.report.workloads.len() == 1 && self.report.work.usage.is_none();
        if let Some(placement) = self.report.placement.as_ref().filter(|_| !is_alone) {
            let unit = if self.report.work.job.needs_gpus() {
                "gpus"
            } else {
                "servers"
            };
            let (count, amount) = (
                placement.gpus,
                crate::week::share(self.words, placement.gpus),
            );
            return Some(say!(
                self.words,
                "performance-needs",
                count = count,
                amount = amount,
                unit = unit
            ));
        }
        let size = self.report.serving_size()?;
        Some(say!(
            self.words,
            "performance-sizing",
            gpus = size.gpus,
            servers = size.servers,
            spare = size.spare_gpus,
        ))
    }
}
