//! The bounds of a workload's values.

use super::{Job, Workload};
use crate::Invalid;
use crate::document::Place;
use rackwright_predict::{Load, Model};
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

pub(crate) fn check(workload: &Workload) -> Result<(), Invalid> {
    use WorkloadLimits as Limits;
    let name = if workload.name.is_empty() {
        workload.kind().id()
    } else {
        &workload.name
    };
    let range = |field: &str, found: f64, range: Range| {
        if range.contains(&found) {
            return Ok(());
        }
        let (lowest, highest) = range.into_inner();
        Err(Invalid::OutOfRange {
            place: format!("workloads[\"{name}\"].{field}"),
            found,
            lowest,
            highest,
        })
    };
    let optional = |field, found: Option<f64>, within| {
        found.map_or(Ok(()), |found| range(field, found, within))
    };
    let count = |field, found: u32| range(field, found.into(), Limits::COUNT);
    let total = |field, found: u64| range(field, found as f64, Limits::TOTAL);
    let positive = |field, found| range(field, found, Limits::POSITIVE);
    let ways = |field, found: Option<u32>| optional(field, found.map(f64::from), Limits::WAYS);

    optional(
        "deadline",
        workload.deadline.map(|time| time.0),
        Limits::SECONDS,
    )?;
    optional("runs_per_day", workload.runs_per_day, Limits::POSITIVE)?;
    optional(
        "measured_bandwidth",
        workload.measured_bandwidth.map(|rate| rate.0),
        Limits::POSITIVE,
    )?;
    optional("hourly_price", workload.hourly_price, Limits::POSITIVE)?;
    if let Some(anchor) = workload.job.anchor() {
        positive("job.anchor.measured", anchor.measured)?;
        range("job.anchor.predicted", anchor.predicted, 0.0..=1e30)?;
    }
    if let Some(model) = &workload.model {
        check_model(&Place(&|| format!("workloads[\"{name}\"].model.")), model)?;
    }
    match &workload.job {
        Job::Training(job) => {
            total("job.tokens", job.tokens)?;
            count("job.sequence_length", job.sequence_length)?;
            count("job.global_batch", job.global_batch.unwrap_or(1))?;
            let pins = job.overrides;
            ways("job.overrides.tensor", pins.tensor)?;
            ways("job.overrides.context", pins.context)?;
            ways("job.overrides.pipeline", pins.pipeline)?;
            ways("job.overrides.expert", pins.expert)?;
            ways("job.overrides.virtual_stages", pins.virtual_stages)?;
            ways("job.overrides.micro_batch", pins.micro_batch)?;
            optional(
                "job.checkpoint_stall",
                job.checkpoint_stall.map(|time| time.0),
                Limits::SECONDS,
            )?;
            range("job.restart", job.restart.0, Limits::SECONDS)?;
            range(
                "job.gpu_time_between_failures",
                job.gpu_time_between_failures.0,
                Limits::SECONDS,
            )
        }
        Job::Finetuning(job) => {
            total("job.tokens", job.tokens)?;
            count("job.sequence_length", job.sequence_length)?;
            count("job.accumulation", job.accumulation)?;
            ways("job.rank", Some(job.rank))?;
            ways("job.micro_batch", Some(job.micro_batch))
        }
        Job::Serving(job) => {
            count("job.input_tokens", job.input_tokens)?;
            count("job.output_tokens", job.output_tokens)?;
            ways("job.tensor", job.tensor)?;
            ways("job.pipeline", job.pipeline)?;
            optional(
                "job.first_token_target",
                job.first_token_target.map(|time| time.0),
                Limits::SECONDS,
            )?;
            optional(
                "job.per_token_target",
                job.per_token_target.map(|time| time.0),
                Limits::SECONDS,
            )?;
            match job.load {
                Load::Users(users) => count("job.load", users),
                Load::RequestsPerSecond(rate) => positive("job.load", rate),
                Load::Saturated => Ok(()),
            }
        }
        Job::Simulation(job) => {
            total("job.cells", job.cells)?;
            total("job.steps", job.steps)?;
            positive("job.operations_per_cell", job.operations_per_cell)?;
            positive("job.traffic_per_cell", job.traffic_per_cell.0)?;
            positive("job.memory_per_cell", job.memory_per_cell.0)?;
            positive("job.halo_per_cell", job.halo_per_cell.0)?;
            range(
                "job.exchanges_per_step",
                job.exchanges_per_step.into(),
                Limits::ANY_COUNT,
            )?;
            range(
                "job.reductions_per_step",
                job.reductions_per_step.into(),
                Limits::ANY_COUNT,
            )
        }
        Job::Vision(job) => {
            total("job.images", job.images)?;
            total("job.parameters", job.parameters)?;
            count("job.epochs", job.epochs)?;
            count("job.batch_per_gpu", job.batch_per_gpu)?;
            positive("job.image_size", job.image_size.0)?;
            positive("job.gigaflops_per_image", job.gigaflops_per_image)?;
            positive("job.images_per_core", job.images_per_core)
        }
        Job::Independent(job) => {
            range("job.duration", job.duration.0, Limits::SECONDS)?;
            positive("job.memory", job.memory.0)?;
            count("job.cores", job.cores)?;
            positive("job.read", job.read.0)
        }
    }
}

pub(crate) fn check_model(place: &Place<'_>, model: &Model) -> Result<(), Invalid> {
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
