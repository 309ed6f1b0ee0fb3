//! The bounds of a workload's values.

use crate::project::{Invalid, Place, Project, Work};
use rackwright_catalog::units::Seconds;
use rackwright_predict::Model;
use std::ops::RangeInclusive;

type Range = RangeInclusive<f64>;

pub struct WorkloadLimits;

impl WorkloadLimits {
    /// Tokens, cells, images, steps and parameters.
    pub const TOTAL: Range = 1.0..=1e15;
    /// Lengths, batches, users and the widths of a model.
    pub const COUNT: Range = 1.0..=16_777_216.0;
    /// Counts that may be zero.
    pub const ANY_COUNT: Range = 0.0..=16_777_216.0;
    /// The parts of a layout, and the layers and heads of a model.
    pub const WAYS: Range = 1.0..=4_096.0;
    pub const SECONDS: Range = 1e-4..=1e13;
    /// Rates, sizes in bytes and prices.
    pub const POSITIVE: Range = 1e-6..=1e15;
}

impl Project {
    /// Finds the first value beyond the limits. References that lead nowhere are findings instead.
    pub fn check(&self) -> Result<(), Invalid> {
        self.check_frame()?;
        self.work().iter().try_for_each(check)?;
        (self.models.iter().enumerate()).try_for_each(|(index, model)| {
            check_model(&Place(&|| format!("models[{index}].")), model)
        })
    }
}

/// Checks the values of one workload.
pub(crate) struct Bounds<'a>(Place<'a>);

impl Bounds<'_> {
    pub fn range(&self, field: &str, found: impl Into<f64>, range: Range) -> Result<(), Invalid> {
        self.0.range(field, found, range)
    }

    fn optional(&self, field: &str, found: Option<f64>, range: Range) -> Result<(), Invalid> {
        found.map_or(Ok(()), |found| self.range(field, found, range))
    }

    pub fn count(&self, field: &str, found: u32) -> Result<(), Invalid> {
        self.range(field, found, WorkloadLimits::COUNT)
    }

    pub fn total(&self, field: &str, found: u64) -> Result<(), Invalid> {
        self.range(field, found as f64, WorkloadLimits::TOTAL)
    }

    pub fn positive(&self, field: &str, found: impl Into<Option<f64>>) -> Result<(), Invalid> {
        self.optional(field, found.into(), WorkloadLimits::POSITIVE)
    }

    pub fn ways(&self, field: &str, found: impl Into<Option<u32>>) -> Result<(), Invalid> {
        self.optional(field, found.into().map(f64::from), WorkloadLimits::WAYS)
    }

    pub fn time(&self, field: &str, found: impl Into<Option<Seconds>>) -> Result<(), Invalid> {
        self.optional(
            field,
            found.into().map(|time| time.0),
            WorkloadLimits::SECONDS,
        )
    }
}

pub(crate) fn check(work: &Work) -> Result<(), Invalid> {
    let name = match work.name.as_str() {
        "" => work.kind().id(),
        name => name,
    };
    let place = || format!("workloads[\"{name}\"].");
    let bounds = Bounds(Place(&place));
    bounds.time("deadline", work.deadline)?;
    bounds.positive("runs_per_day", work.runs_per_day)?;
    bounds.positive(
        "measured_bandwidth",
        work.measured_bandwidth.map(|rate| rate.0),
    )?;
    bounds.positive("hourly_price", work.hourly_price)?;
    if let Some(anchor) = work.job.anchor() {
        bounds.positive("job.anchor.measured", anchor.measured)?;
        bounds.range("job.anchor.predicted", anchor.predicted, 0.0..=1e30)?;
    }
    if let Some(model) = &work.model {
        check_model(&Place(&|| place() + "model."), model)?;
    }
    for (dial, value) in work.usage.iter().flat_map(|usage| &usage.dials) {
        bounds.range(&format!("usage.dials.{dial:?}"), *value, dial.range())?;
    }
    work.job.as_kind().check(&bounds)
}

fn check_model(place: &Place<'_>, model: &Model) -> Result<(), Invalid> {
    use WorkloadLimits as Limits;
    place.range("layers", model.layers, Limits::WAYS)?;
    place.range("heads", model.heads, Limits::WAYS)?;
    place.range("kv_heads", model.kv_heads, Limits::WAYS)?;
    place.range("hidden", model.hidden, Limits::COUNT)?;
    place.range("head_dim", model.head_dim, Limits::COUNT)?;
    place.range("vocab", model.vocab, Limits::COUNT)?;
    place.range("ffn", model.ffn, Limits::ANY_COUNT)?;
    if let Some(experts) = model.experts {
        place.range("experts.count", experts.count, Limits::WAYS)?;
        place.range("experts.active", experts.active, 1.0..=experts.count.into())?;
    }
    if let Some(scale) = model.cache_scale {
        place.range("cache_scale.full", scale.full, 1e-4..=1e4)?;
        place.range("cache_scale.sliding", scale.sliding, 1e-4..=1e4)?;
    }
    Ok(())
}
