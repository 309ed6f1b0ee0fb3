//! From a job's time on one GPU to its time on another.

use crate::explain::Figure;
use crate::project::{Amount, Batch, ReferenceGpu, Unit};
use rackwright_catalog::units::Ratio;
use rackwright_catalog::{Catalog, Gpu, Typed};
use rackwright_predict::Accelerator;

impl ReferenceGpu {
    pub fn of(gpu: Typed<'_, Gpu>) -> Self {
        Self {
            name: gpu.part.name.clone(),
            bf16: gpu.bf16,
            memory_bandwidth: gpu.memory_bandwidth,
        }
    }

    pub(crate) fn usual() -> Option<Self> {
        Catalog::bundled().typed(&"h100-sxm".into()).map(Self::of)
    }

    /// How many times longer a job takes on `gpu`. Nothing is known of the job, so half its time is taken to go with
    /// the GPU's arithmetic, and half with its memory.
    pub(crate) fn slow_down(&self, gpu: &Accelerator) -> Figure {
        let ratio = |label, unit, reference: f64, own: f64| {
            (Figure::derived("reference-rate", Amount::new(reference, unit)).tape())
                .over(Figure::derived(
                    "own-rate",
                    Amount::new(own.max(1e-6), unit),
                ))
                .is(label, Unit::Factor)
        };
        let (reference, own) = (self.memory_bandwidth.0, gpu.memory_bandwidth.0);
        (ratio("arithmetic-ratio", Unit::Teraflops, self.bf16.0, gpu.bf16.0).tape())
            .plus(ratio(
                "bandwidth-ratio",
                Unit::GigabytesPerSecond,
                reference,
                own,
            ))
            .times(Figure::assumed("equal-weights", Ratio(0.5)))
            .is("slow-down", Unit::Factor)
    }
}

impl Batch {
    pub(crate) fn duration_on(&self, gpu: &Accelerator) -> Figure {
        let timed = Figure::entered("job-duration", self.duration);
        match &self.reference {
            Some(reference) => {
                (timed.tape().times(reference.slow_down(gpu))).is("job-time-here", Unit::Seconds)
            }
            None => timed,
        }
    }
}
