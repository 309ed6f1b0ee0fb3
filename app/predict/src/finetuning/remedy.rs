//! The smallest changes that make a fine-tuning job fit.

use super::memory::placement;
use super::{FinetuningJob, Method};
use crate::cluster::Cluster;
use crate::maths::smallest_passing;
use crate::model::Model;
use crate::shape::Shape;

/// One way to make a job fit.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Remedy {
    pub changes: Vec<Change>,
    /// The job and the GPU count with those changes made.
    pub job: FinetuningJob,
    pub gpus: u32,
}

/// Each holds the new value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Shard,
    MicroBatch(u32),
    Recompute,
    Method(Method),
    SequenceLength(u32),
    Gpus(u32),
}

/// The ways to make a job fit, smallest first: settings that leave the result alone, a lighter
/// method, shorter sequences, more GPUs. Empty when it fits already, or nothing helps.
pub fn finetuning_remedies(job: &FinetuningJob, model: &Model, cluster: &Cluster) -> Vec<Remedy> {
    let shape = Shape::of(model);
    let capacity = cluster.gpu.memory;
    let fits = |job: &FinetuningJob, gpus| {
        placement(job, model, &shape, capacity, gpus).0.total() <= capacity
    };
    if cluster.gpus == 0 || fits(job, cluster.gpus) {
        return Vec::new();
    }
    // The lightest settings that make `base` fit, if any do.
    let settle = |base: FinetuningJob, gpus: u32| {
        let batches = |recompute, shard| {
            let sizes = std::iter::successors(Some(base.micro_batch.max(1)), |&size| {
                (size > 1).then_some(size / 2)
            });
            let base = base.clone();
            sizes.map(move |micro_batch| FinetuningJob {
                micro_batch,
                recompute,
                shard,
                ..base
            })
        };
        let found = batches(base.recompute, base.shard)
            .chain(batches(true, base.shard))
            .chain(batches(base.recompute, None))
            .chain(batches(true, None))
            .find(|job| fits(job, gpus))?;
        Some(remedy(job, cluster.gpus, found, gpus))
    };
    let here = |job| settle(job, cluster.gpus);
    let mut remedies = Vec::from_iter(here(job.clone()));
    if remedies.is_empty() {
        let mut lighter = [Method::Lora, Method::Qlora]
            .into_iter()
            .filter(|&next| next > job.method);
        remedies.extend(lighter.find_map(|method| {
            here(FinetuningJob {
                method,
                ..job.clone()
            })
        }));
        let mut shorter = (1..32)
            .map(|halvings| job.sequence_length >> halvings)
            .filter(|&n| n >= 512);
        remedies.extend(shorter.find_map(|sequence_length| {
            here(FinetuningJob {
                sequence_length,
                ..job.clone()
            })
        }));
        let enough = smallest_passing(1 << 16, |gpus| settle(job.clone(), gpus).is_some());
        let whole = |gpus: u32| match cluster.gpus_per_server {
            per_server if per_server > 0 && gpus > per_server => gpus.next_multiple_of(per_server),
            _ => gpus,
        };
        remedies.extend(enough.and_then(|gpus| settle(job.clone(), whole(gpus))));
    }
    remedies
}

fn remedy(old: &FinetuningJob, old_gpus: u32, mut job: FinetuningJob, gpus: u32) -> Remedy {
    // More passes keep the batch that the optimizer sees.
    let passes = old.micro_batch.max(1).div_ceil(job.micro_batch);
    job.accumulation = old.accumulation.max(1).saturating_mul(passes);
    let changes = [
        (gpus != old_gpus, Change::Gpus(gpus)),
        (job.method != old.method, Change::Method(job.method)),
        (
            job.sequence_length != old.sequence_length,
            Change::SequenceLength(job.sequence_length),
        ),
        (job.shard != old.shard, Change::Shard),
        (job.recompute != old.recompute, Change::Recompute),
        (
            job.micro_batch < old.micro_batch,
            Change::MicroBatch(job.micro_batch),
        ),
    ];
    let changes = changes
        .into_iter()
        .filter_map(|(made, change)| made.then_some(change))
        .collect();
    Remedy { changes, job, gpus }
}
