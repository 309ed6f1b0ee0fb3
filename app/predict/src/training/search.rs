//! Finds the fastest layout that fits.

use super::routes::Routes;
use super::run::Run;
use super::{
    Layout, MemorySavings, Recompute, Sharding, TrainingEstimate, TrainingTask, admit,
    estimate_training_task,
};
use crate::cluster::Cluster;
use crate::constants::Constants;
use crate::cut::Blocks;
use crate::maths::count;
use crate::model::Model;
use crate::outcome::Refusal;

const TENSOR: [u32; 7] = [1, 2, 4, 8, 3, 6, 16];
const PIPELINE: [u32; 14] = [1, 2, 4, 8, 16, 3, 5, 6, 10, 12, 20, 32, 48, 64];
const CONTEXT: [u32; 7] = [1, 2, 4, 8, 16, 32, 64];
const EXPERT: [u32; 7] = [8, 1, 2, 4, 16, 32, 64];
const MICRO_BATCH: [u32; 5] = [1, 2, 4, 8, 16];
const SHARDING: [Sharding; 2] = [Sharding::Optimizer, Sharding::Weights];
const RECOMPUTE: [Recompute; 3] = [Recompute::None, Recompute::Selective, Recompute::Full];
/// Attention kernels starve on shorter pieces of a sequence.
const SHORTEST_PIECE: u32 = 2048;

/// Estimates the fastest layout that fits and keeps the job's overrides. When none fits, the
/// estimate is of the layout that needs least memory, and `fits` is false. Memory savings are a
/// last resort, as they change the numbers that the optimizer keeps.
pub fn plan_training_task(
    job: &TrainingTask,
    model: &Model,
    cluster: &Cluster,
) -> Result<TrainingEstimate, Refusal> {
    let pins = &job.overrides;
    let run = Run::new(job, model, cluster, &Constants::FITTED);
    let batch = job.batch_on(cluster.gpus) / pins.micro_batch.unwrap_or(1).max(1);
    let layout = |tensor: u32, pipeline: u32, context: u32, expert: u32| {
        let replica = tensor
            .saturating_mul(pipeline)
            .saturating_mul(context)
            .max(1);
        let data = (cluster.gpus / replica).min(batch).max(1);
        // Every copy of the experts must be whole.
        let step = (expert / tensor.saturating_mul(context).max(1)).max(1);
        Layout {
            tensor: tensor.max(1),
            context: context.max(1),
            data: (data - data % step).max(1),
            pipeline: pipeline.max(1),
            expert: expert.max(1),
            virtual_stages: pins.virtual_stages.unwrap_or(1).max(1),
            micro_batch: pins.micro_batch.unwrap_or(1).max(1),
            sharding: pins.sharding.unwrap_or(Sharding::Optimizer),
            recompute: pins.recompute.unwrap_or(Recompute::Full),
        }
    };
    let [tensor, pipeline, context, expert] =
        [pins.tensor, pins.pipeline, pins.context, pins.expert].map(|pin| pin.unwrap_or(1));
    let plainest = layout(tensor, pipeline, context, expert);
    cluster.admit(cluster.gpus.into())?;

    let mut search = Search {
        least_time: run.least_time_per_token(),
        run,
        best: None,
        nearest: None,
    };
    let island = cluster.island();
    let aligned = |ways: u32| {
        cluster.gpus <= island || island.is_multiple_of(ways) || ways.is_multiple_of(island)
    };
    let experts = model.experts.map_or(1, |experts| experts.count);
    let mut splits = Vec::new();
    for pipeline in choices(pins.pipeline, &PIPELINE, |_| true) {
        for tensor in choices(pins.tensor, &TENSOR, |ways| {
            aligned(ways) && model.cut(ways, 1, Blocks::Never).is_none()
        }) {
            let long_enough = |ways| ways == 1 || job.sequence_length / ways >= SHORTEST_PIECE;
            for context in choices(pins.context, &CONTEXT, long_enough) {
                for expert in choices(pins.expert, &EXPERT, |ways| ways <= experts.max(1)) {
                    let layout = layout(tensor, pipeline, context, expert);
                    if admit(model, cluster, &layout).is_ok() {
                        splits.push(layout);
                    }
                }
            }
        }
    }
    for &savings in MemorySavings::open_to(job) {
        search.run.savings = savings;
        splits.iter().for_each(|&split| search.try_split(split));
        if search.best.is_some() {
            break;
        }
    }
    // With no candidate at all, estimating the plainest one says why.
    let chosen = search
        .best
        .or(search.nearest)
        .map_or(plainest, |(layout, _)| layout);
    estimate_training_task(job, model, cluster, &chosen)
}

/// The pinned value alone, or else the usual ones that are allowed.
fn choices<T: Copy>(
    pin: Option<T>,
    usual: &[T],
    allowed: impl Fn(T) -> bool,
) -> impl Iterator<Item = T> {
    let usual = if pin.is_some() { &[] } else { usual };
    pin.into_iter()
        .chain(usual.iter().copied().filter(move |&value| allowed(value)))
}

struct Search<'a> {
    run: Run<'a>,
    least_time: f64,
    /// With its tokens per second.
    best: Option<(Layout, f64)>,
    /// With the bytes that it needs.
    nearest: Option<(Layout, f64)>,
}

impl Search<'_> {
    fn try_split(&mut self, split: Layout) {
        let pins = self.run.job.overrides;
        let per_stage = (self.run.shape.layers / count(split.pipeline)) as u32;
        let interleavings = [per_stage.clamp(1, 8), per_stage.clamp(1, 8).div_ceil(3), 1];
        let distinct = if per_stage < 2 || split.pipeline == 1 {
            2
        } else {
            0
        };
        let sensible = |sharding| sharding == Sharding::Optimizer || split.pipeline == 1;
        for sharding in choices(pins.sharding, &SHARDING, sensible) {
            let mut routes = None;
            for virtual_stages in choices(pins.virtual_stages, &interleavings[distinct..], |_| true)
            {
                let whole = |size| size == 1 || count(size) * count(split.data) <= self.run.batch;
                let sizes = MICRO_BATCH.iter().filter(|&&size| whole(size)).count();
                for micro_batch in choices(pins.micro_batch, &MICRO_BATCH[..sizes], |_| true) {
                    let (micro_batch, virtual_stages) = (micro_batch.max(1), virtual_stages.max(1));
                    let layout = Layout {
                        sharding,
                        virtual_stages,
                        micro_batch,
                        ..split
                    };
                    // A larger micro-batch only widens the bubble and needs more memory.
                    if !self.could_win(&layout) || !self.try_layout(layout, &mut routes) {
                        break;
                    }
                }
            }
        }
    }

    fn could_win(&self, layout: &Layout) -> bool {
        let (stages, micro_batches) = (count(layout.pipeline), self.run.micro_batches(layout));
        let chunks = self.run.virtual_stages(layout);
        // Interleaving needs a micro-batch for every stage.
        if chunks > 1.0 && micro_batches < stages && self.run.job.overrides.virtual_stages.is_none()
        {
            return false;
        }
        let bubble = (stages - 1.0) / (chunks * micro_batches);
        let ceiling = layout.gpus() as f64 / (self.least_time * (1.0 + bubble));
        self.best.is_none_or(|(_, speed)| ceiling > speed)
    }

    /// Tries the least recomputation that fits, and says whether any does.
    fn try_layout(&mut self, layout: Layout, routes: &mut Option<Routes>) -> bool {
        let run = &self.run;
        let mut fits = false;
        for recompute in choices(run.job.overrides.recompute, &RECOMPUTE, |_| true) {
            let layout = Layout {
                recompute,
                ..layout
            };
            let need = run.memory(&layout).total();
            if need > run.cluster.gpu.memory {
                let plain = run.savings == MemorySavings::None;
                if plain && self.nearest.is_none_or(|(_, least)| need.0 < least) {
                    self.nearest = Some((layout, need.0));
                }
                continue;
            }
            fits = true;
            let routes = routes.get_or_insert_with(|| Routes::new(run, &layout));
            let speed = run.sequences(&layout) * run.length / run.step(&layout, routes).total().0;
            if self.best.is_none_or(|(_, best)| speed > best) {
                self.best = Some((layout, speed));
            }
            // Early stacks gain sequence parallelism with selective recomputation, which can pay.
            if run.stream_split(&layout) == count(layout.tensor) {
                break;
            }
        }
        fits
    }
}
