//! Speech, search and pictures: models of which every GPU holds its own copy. `docs/predictions.md` has the formulas.

mod models;
mod sample;

pub(crate) use models::Costs;
pub use models::{Purpose, SmallModel};

use crate::cluster::Cluster;
use crate::constants::throughput::{COVERAGE, MEASURED, assumed};
use crate::constants::{Constants, assumed::LAUNCH_SECONDS, measured};
use crate::maths::count;
use crate::outcome::{Anchor, Band, Bottleneck, Caveat, Caveats, Refusal};
use crate::training::TrainingMemory;
use rackwright_catalog::units::Seconds;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ThroughputJob {
    pub model: SmallModel,
    pub activity: Activity,
    /// A compiled engine with large batches, as in MLPerf, and not PyTorch as it is installed.
    pub tuned: bool,
    /// INT8 or FP8 in inference. Training stays in 16 bits.
    pub eight_bits: bool,
    /// What a training run goes through, all epochs together, in what a client counts.
    pub items: u64,
    /// Samples that each GPU takes in a step of training. `None` is as many as fit, up to what is useful.
    pub batch: Option<u32>,
    /// In items a day.
    pub anchor: Option<Anchor>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Activity {
    Inference,
    Training,
}

impl Default for ThroughputJob {
    fn default() -> Self {
        Self {
            model: SmallModel::WhisperLarge,
            activity: Activity::Inference,
            tuned: false,
            eight_bits: false,
            items: 10_000,
            batch: None,
            anchor: None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct ThroughputEstimate {
    pub purpose: Purpose,
    /// Of all the GPUs together. An item is what a client counts, as [`Purpose::samples_per_item`] says.
    pub samples_per_second: Band,
    pub items_per_day: Band,
    /// Of a training run, with its start-up.
    pub time: Option<Band<Seconds>>,
    pub start_up: Seconds,
    /// GPUs at work. In training, more would only make the batch larger than is useful.
    pub gpus: u32,
    /// Samples that each GPU works on at once.
    pub batch: u32,
    /// Of one sample.
    pub operations: f64,
    /// The parts of the time that one sample keeps a GPU.
    pub arithmetic: Seconds,
    pub streaming: Seconds,
    pub host: Seconds,
    pub traffic: Seconds,
    pub memory: TrainingMemory,
    pub fits: bool,
    pub bottleneck: Bottleneck,
    pub caveats: Caveats,
}

pub fn estimate_throughput(
    job: &ThroughputJob,
    cluster: &Cluster,
) -> Result<ThroughputEstimate, Refusal> {
    estimate(job, cluster, &Constants::FITTED)
}

pub(crate) fn estimate(
    job: &ThroughputJob,
    cluster: &Cluster,
    constants: &Constants,
) -> Result<ThroughputEstimate, Refusal> {
    let (costs, trains) = (job.model.costs(), job.activity == Activity::Training);
    cluster.admit(if trains { cluster.gpus.into() } else { 0 })?;
    let per_item = job.model.purpose().samples_per_item();
    let samples = job.items.max(1) as f64 * per_item;
    let fits = |batch: u32| memory(job, &costs, batch).total() <= cluster.gpu.memory;
    let (gpus, batch, time) = if trains {
        let useful = useful_batch(samples);
        let share = useful
            .div_ceil(cluster.gpus)
            .clamp(assumed::LEAST_BATCH, assumed::USUAL_BATCH);
        let batch = (job.batch.map(|batch| batch.max(1)))
            .or_else(|| (1..=share).rev().find(|&batch| fits(batch)))
            .unwrap_or(1);
        let gpus = cluster.gpus.min(useful.div_ceil(batch));
        (
            gpus,
            batch,
            costs.training(cluster, gpus, count(batch), job.tuned, constants),
        )
    } else {
        let batch = (1..=assumed::INFERENCE_BATCH)
            .rev()
            .find(|&batch| fits(batch));
        let time = costs.inference(&cluster.gpu, job.eight_bits, job.tuned, constants);
        (cluster.gpus, batch.unwrap_or(1), time)
    };

    let slow_down = Anchor::speed_up(job.anchor).recip();
    let speed = count(gpus) / (time.total() * slow_down);
    let measured_software = job.tuned != trains;
    let caveats = (cluster.caveats(&COVERAGE, if trains { gpus } else { 1 }))
        .with(Caveat::UnmeasuredSoftware, !measured_software)
        .with(
            Caveat::UnmeasuredArchitecture,
            !MEASURED.contains(&(job.model, job.activity)),
        );
    // Stock inference differs severalfold from one library to the next.
    let is_guess = !job.tuned && !trains;
    let range = (caveats.with(Caveat::UncalibratedWorkload, is_guess))
        .range(constants.throughput.throughput_range, job.anchor);
    let (memory, fits) = (memory(job, &costs, batch), fits(batch));
    let start_up = Seconds(LAUNCH_SECONDS);
    Ok(ThroughputEstimate {
        purpose: job.model.purpose(),
        samples_per_second: Band::around(speed, range),
        items_per_day: Band::around(speed / per_item * Seconds::DAY.0, range),
        time: trains.then(|| Band::around(Seconds(samples / speed), range).after(start_up)),
        start_up,
        gpus,
        batch,
        operations: if trains {
            3.0 * costs.operations
        } else {
            costs.inference_operations()
        },
        arithmetic: Seconds(time.arithmetic * slow_down),
        streaming: Seconds(time.streaming * slow_down),
        host: Seconds(time.host * slow_down),
        traffic: Seconds(time.traffic * slow_down),
        memory,
        fits,
        bottleneck: if fits {
            time.bottleneck()
        } else {
            Bottleneck::MemoryCapacity
        },
        caveats,
    })
}

/// The largest step that the optimizer still gains from, in a run through so many samples.
pub(crate) fn useful_batch(samples: f64) -> u32 {
    ((samples / assumed::FEWEST_STEPS) as u32).clamp(assumed::ALWAYS_USEFUL, assumed::LARGEST_BATCH)
}

fn memory(job: &ThroughputJob, costs: &Costs, batch: u32) -> TrainingMemory {
    let (weights, held) = (costs.parameters, count(batch) * costs.activations);
    let slack = measured::ALLOCATOR_SLACK;
    match job.activity {
        Activity::Training => {
            let activations = assumed::KEPT_ACTIVATION_BYTES * held;
            TrainingMemory::new(
                4.0 * weights,
                4.0 * weights,
                8.0 * weights,
                activations,
                slack,
            )
        }
        Activity::Inference => {
            let live = 2.0 * held * assumed::LIVE_SHARE + count(batch) * costs.cache_bytes;
            let width = if job.eight_bits { 1.0 } else { 2.0 };
            TrainingMemory::new(width * weights, 0.0, 0.0, live, slack)
        }
    }
}
