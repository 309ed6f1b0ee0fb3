//! People who each take a part of a GPU now and then, and give its memory back when they pause.

use super::working::{Hardware, Worked};
use super::{Goal, Kind, Profile};
use crate::explain::{Figure, Phrase};
use crate::project::{Amount, Invalid, Notebooks, Rule, Task, Unit, Work};
use crate::workloads::Estimate;
use crate::workloads::limits::Bounds;
use rackwright_catalog::units::{Bytes, Ratio};
use rackwright_predict::{
    Anchor, Bottleneck, Cluster, IndependentEstimate, IndependentJobs, Model, Refusal,
    estimate_independent, users_on,
};

pub(super) fn usual(_gpus: u64) -> Work {
    let job = Notebooks {
        memory: Bytes::GB * 10.0,
        active: Ratio(0.2),
        anchor: None,
    };
    Work::of(Task::Notebooks(job), None)
}

impl Notebooks {
    fn places_on(&self, cluster: &Cluster) -> u32 {
        let each = cluster.gpu.seats(self.memory).map_or(1, |(_, each)| each);
        cluster.gpus.saturating_mul(each)
    }
}

impl Kind for Notebooks {
    fn profile(&self) -> Profile {
        Profile {
            goal: Goal::Runs(5.0),
            coupled: false,
            has_model: false,
            speed: "performance-items",
            headline: Some("performance-items"),
            items: "seats",
            speed_label: Some("seats-served"),
            splits: false,
            misfit: (Rule::VramNotPooled, "job-fit"),
            ..Profile::USUAL
        }
    }

    fn name(&self, _: Phrase) -> Phrase {
        Phrase::of("workload-kind-notebooks")
    }

    fn inputs(&self) -> Vec<(&'static str, Phrase)> {
        Vec::new()
    }

    fn check(&self, bounds: &Bounds<'_>) -> Result<(), Invalid> {
        bounds.range("job.memory", self.memory.0, 1e9..=1e12)?;
        bounds.range("job.active", self.active.0, 0.01..=1.0)
    }

    fn anchor(&mut self) -> &mut Option<Anchor> {
        &mut self.anchor
    }

    /// Like separate jobs in all but what it counts.
    fn estimate(&self, _: Option<&Model>, cluster: &Cluster, _: u32) -> Result<Estimate, Refusal> {
        let jobs = IndependentJobs {
            memory: self.memory,
            ..IndependentJobs::default()
        };
        let mut estimate = estimate_independent(&jobs, cluster)?;
        let factor = self.anchor.map_or(1.0, |anchor| anchor.factor().0);
        let seats = f64::from(users_on(self.places_on(cluster), self.active)) * factor;
        estimate.jobs_per_day = (estimate.jobs_per_day).scaled(seats / estimate.jobs_per_day.value);
        estimate.jobs_per_day.value = seats;
        estimate.feed.gpu_busy = Ratio(1.0);
        estimate.bottleneck = Bottleneck::MemoryCapacity;
        Ok(Estimate::Notebooks(estimate))
    }
}

pub(super) fn worked(job: &Notebooks, estimate: &IndependentEstimate, on: &Hardware<'_>) -> Worked {
    let places = Figure::derived("notebook-places", job.places_on(&on.platform.cluster));
    let each = Amount::factor(estimate.jobs_per_day.value / places.value().max(1.0));
    let seats = (places.tape()).times(Figure::derived("seats-per-place", each));
    let memory = Figure::entered("memory-per-gpu", Amount::memory(job.memory));
    Worked {
        figures: vec![seats.is("seats-served", Unit::Items), places],
        memory: Some(on.on_each_gpu(memory)),
    }
}
