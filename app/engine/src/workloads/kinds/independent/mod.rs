//! Jobs that each keep to one GPU.

mod figures;

pub(super) use figures::worked;

use super::{Goal, Kind, Outcome, Profile, Summary};
use crate::explain::Phrase;
use crate::project::{Amount, Invalid, Rule, Task, Work};
use crate::workloads::Estimate;
use crate::workloads::limits::Bounds;
use rackwright_predict::{
    Anchor, Cluster, Feed, IndependentEstimate, IndependentJobs, Model, Refusal,
    estimate_independent,
};

pub(super) fn usual(_gpus: u64) -> Work {
    Work::of(Task::Independent(IndependentJobs::default()), None)
}

impl Kind for IndependentJobs {
    fn profile(&self) -> Profile {
        Profile {
            goal: Goal::Runs(100.0),
            coupled: false,
            has_model: false,
            speed: "issuing-test-runs",
            headline: Some("performance-jobs"),
            splits: false,
            misfit: (Rule::VramNotPooled, "job-fit"),
            ..Profile::USUAL
        }
    }

    fn name(&self, _: Phrase) -> Phrase {
        Phrase::of("workload-independent").with("time", Phrase::amount(self.duration))
    }

    fn inputs(&self) -> Vec<(&'static str, Phrase)> {
        vec![
            ("job-duration", Phrase::amount(self.duration)),
            (
                "job-each-memory",
                Phrase::Amount(Amount::storage(self.memory)),
            ),
            ("job-each-cores", Phrase::Exact(self.cores.into())),
        ]
    }

    fn check(&self, bounds: &Bounds<'_>) -> Result<(), Invalid> {
        bounds.time("job.duration", self.duration)?;
        bounds.positive("job.memory", self.memory.0)?;
        bounds.count("job.cores", self.cores)?;
        bounds.positive("job.read", self.read.0)
    }

    fn anchor(&mut self) -> &mut Option<Anchor> {
        &mut self.anchor
    }

    fn estimate(&self, _: Option<&Model>, cluster: &Cluster, _: u32) -> Result<Estimate, Refusal> {
        estimate_independent(self, cluster).map(Estimate::Independent)
    }
}

impl Outcome for IndependentEstimate {
    fn summary(&self) -> Summary {
        Summary {
            speed: self.jobs_per_day,
            time: None,
            fits: self.fits,
            bottleneck: self.bottleneck,
            caveats: self.caveats,
        }
    }

    fn feed(&self) -> Option<Feed> {
        Some(self.feed)
    }
}
