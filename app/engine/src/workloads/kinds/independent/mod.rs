//! Jobs that each keep to one GPU.

mod figures;
mod reference;

pub(super) use figures::worked;

use super::{Goal, Kind, Outcome, Profile, Summary};
use crate::explain::Phrase;
use crate::project::{Amount, Batch, Invalid, ReferenceGpu, Rule, Task, Work};
use crate::workloads::Estimate;
use crate::workloads::limits::Bounds;
use rackwright_catalog::units::Bytes;
use rackwright_predict::{
    Anchor, Cluster, Feed, IndependentEstimate, Model, Refusal, estimate_independent,
};

pub(super) fn usual(_gpus: u64) -> Work {
    let jobs = Batch {
        reference: ReferenceGpu::usual(),
        ..Batch::default()
    };
    Work::of(Task::Independent(jobs), None)
}

impl Kind for Batch {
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
        let mut inputs = vec![
            ("job-duration", Phrase::amount(self.duration)),
            (
                "job-each-memory",
                Phrase::Amount(Amount::storage(self.memory)),
            ),
            ("job-each-cores", Phrase::Exact(self.cores.into())),
        ];
        let reference = self.reference.as_ref();
        inputs.extend(reference.map(|gpu| ("job-reference", gpu.name.as_str().into())));
        inputs
    }

    fn check(&self, bounds: &Bounds<'_>) -> Result<(), Invalid> {
        bounds.time("job.duration", self.duration)?;
        bounds.positive("job.memory", self.memory.0)?;
        bounds.count("job.cores", self.cores)?;
        if let Some(gpu) = &self.reference {
            bounds.positive("job.reference.bf16", gpu.bf16.0)?;
            bounds.positive("job.reference.memory_bandwidth", gpu.memory_bandwidth.0)?;
        }
        bounds.positive("job.read", self.read.0)
    }

    fn anchor(&mut self) -> &mut Option<Anchor> {
        &mut self.anchor
    }

    fn estimate(&self, _: Option<&Model>, cluster: &Cluster, _: u32) -> Result<Estimate, Refusal> {
        let mut jobs = self.released();
        jobs.duration.0 = self.duration_on(&cluster.gpu).value();
        estimate_independent(&jobs, cluster).map(Estimate::Independent)
    }

    fn memory_each(&self, _: &Estimate) -> Option<Bytes> {
        Some(self.memory)
    }
}

impl Outcome for IndependentEstimate {
    fn stretch(&mut self, share: f64) {
        self.jobs_per_day = self.jobs_per_day.scaled(share);
    }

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
