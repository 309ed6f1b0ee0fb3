//! Speech, search and pictures: small models, of which every GPU runs or trains its own copy.

mod figures;

pub(super) use figures::worked;

use super::working::gradients;
use super::{Goal, Kind, Outcome, Profile, Summary};
use crate::explain::Phrase;
use crate::project::{Invalid, Rule, Task, Work};
use crate::workloads::limits::Bounds;
use crate::workloads::{Estimate, Platform};
use rackwright_catalog::units::{Bytes, Ratio, Seconds};
use rackwright_predict::{
    Activity, Anchor, Bottleneck, Cluster, Model, Purpose, Refusal, ThroughputEstimate,
    ThroughputJob, estimate_throughput,
};

pub(super) fn usual(_gpus: u64) -> Work {
    Work::of(Task::Throughput(ThroughputJob::default()), None)
}

/// The label of a day's items, and how many of them an office is assumed to have.
fn daily(purpose: Purpose) -> (&'static str, f64) {
    match purpose {
        Purpose::Speech => ("daily-audio", 100.0),
        Purpose::Embedding => ("daily-pages", 1e5),
        Purpose::Reranking => ("daily-queries", 1e4),
        Purpose::Encoder => ("daily-texts", 1e6),
        Purpose::Detection => ("daily-frames", 1e6),
        Purpose::Classification => ("daily-images", 1e6),
        _ => ("daily-images", 1e3),
    }
}

impl Kind for ThroughputJob {
    fn profile(&self) -> Profile {
        let (purpose, trains) = (self.model.purpose(), self.activity == Activity::Training);
        let (label, usual) = daily(purpose);
        Profile {
            goal: if trains {
                Profile::USUAL.goal
            } else {
                Goal::Runs(usual)
            },
            coupled: trains,
            has_model: false,
            speed: "performance-items",
            headline: (!trains).then_some("performance-items"),
            items: purpose.id(),
            speed_label: Some(label),
            splits: false,
            misfit: (Rule::VramNotPooled, "job-fit"),
            ..Profile::USUAL
        }
    }

    fn name(&self, _: Phrase) -> Phrase {
        let name = match self.activity {
            Activity::Training => Phrase::of("workload-throughput-training")
                .with("count", Phrase::Compact(self.items as f64)),
            _ => Phrase::of("workload-throughput"),
        };
        name.with("model", self.model.name())
            .with("items", self.model.purpose().id())
    }

    fn inputs(&self) -> Vec<(&'static str, Phrase)> {
        let software = if self.tuned {
            "job-option-tuned"
        } else {
            "job-option-stock"
        };
        let narrow = self.eight_bits && self.activity != Activity::Training;
        let precision = if narrow {
            "job-option-eight-bits"
        } else {
            "job-option-sixteen-bits"
        };
        vec![
            ("job-model", self.model.name().into()),
            ("job-software", Phrase::of(software)),
            ("job-precision", Phrase::of(precision)),
        ]
    }

    fn check(&self, bounds: &Bounds<'_>) -> Result<(), Invalid> {
        bounds.total("job.items", self.items)?;
        bounds.count("job.batch", self.batch.unwrap_or(1))
    }

    fn anchor(&mut self) -> &mut Option<Anchor> {
        &mut self.anchor
    }

    fn estimate(&self, _: Option<&Model>, cluster: &Cluster, _: u32) -> Result<Estimate, Refusal> {
        estimate_throughput(self, cluster).map(Estimate::Throughput)
    }

    fn memory_each(&self, estimate: &Estimate) -> Option<Bytes> {
        match estimate {
            Estimate::Throughput(estimate) => Some(estimate.memory.total()),
            _ => None,
        }
    }

    fn unpin(&mut self) {
        self.batch = None;
    }
}

impl Outcome for ThroughputEstimate {
    fn stretch(&mut self, share: f64) {
        match &mut self.time {
            Some(time) => *time = time.scaled(share.recip()),
            None => self.items_per_day = self.items_per_day.scaled(share),
        }
    }

    fn summary(&self) -> Summary {
        Summary {
            speed: self.items_per_day,
            time: self.time,
            fits: self.fits,
            bottleneck: self.bottleneck,
            caveats: self.caveats,
        }
    }

    /// One item costs too little to be written in money.
    fn priced(&self) -> (&'static str, f64) {
        let (label, items) = match self.purpose {
            _ if self.time.is_some() => ("cost-of-run", 1.0),
            Purpose::Speech => ("cost-of-audio", 1e3),
            Purpose::Embedding => ("cost-of-pages", 1e6),
            Purpose::Reranking => ("cost-of-queries", 1e3),
            Purpose::Encoder => ("cost-of-texts", 1e6),
            Purpose::Detection => ("cost-of-frames", 1e6),
            Purpose::Classification => ("cost-of-images", 1e6),
            _ => ("cost-of-generated-images", 1e3),
        };
        (label, items * Seconds::DAY.0)
    }

    fn split(&self) -> Option<Phrase> {
        Some(Phrase::of("split-copies"))
    }

    fn useful_gpus(&self) -> Option<u32> {
        Some(self.gpus)
    }

    fn notes(&self, _: &Platform) -> Vec<Phrase> {
        let sample = Phrase::of("caveat-sample").with("items", self.purpose.id());
        vec![sample, Phrase::of("caveat-never-waiting")]
    }

    fn waiting(&self) -> Option<(Rule, &'static str, Ratio)> {
        let all = self.arithmetic + self.streaming + self.host + self.traffic;
        (self.bottleneck == Bottleneck::DataTraffic).then(|| gradients(self.traffic / all))
    }
}
