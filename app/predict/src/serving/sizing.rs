//! The fewest GPUs that carry a load within its latency targets.

use super::replica::Replica;
use super::{ServingEstimate, ServingJob, at_load, splits};
use crate::cluster::Cluster;
use crate::constants::Constants;
use crate::maths::smallest_passing;
use crate::model::Model;
use crate::outcome::Refusal;

const MOST_REPLICAS: u32 = 1 << 20;

#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct ServingSize {
    /// With the spare, if the job asks for one.
    pub gpus: u32,
    pub spare_gpus: u32,
    pub servers: u32,
    /// Of the replicas that carry the load, without the spare.
    pub estimate: ServingEstimate,
}

/// Sizes the job on servers like the cluster's, whatever their present number. Nobody is left
/// queuing for memory. A spare replaces the replicas that one failed server takes with it.
pub fn size_serving(
    job: &ServingJob,
    model: &Model,
    cluster: &Cluster,
) -> Result<ServingSize, Refusal> {
    cluster.admit(0)?;
    let unlimited = cluster.with_gpus(u32::MAX);
    let (island, per_server) = (cluster.island(), cluster.gpus_per_server.max(1));
    let sizes = splits(job, model, &unlimited)?
        .into_iter()
        .filter_map(|split| {
            let replica = Replica::new(job, model, &unlimited, split, &Constants::FITTED);
            let replicas = smallest_passing(MOST_REPLICAS, |replicas| {
                let estimate = at_load(&replica, replicas, job.load);
                estimate.meets_targets && estimate.running >= estimate.users
            })?;
            // GPUs up to the last replica, with those left over in each island on the way.
            let per_island = island / split.gpus();
            let gpus_for = |replicas: u32| match (replicas - 1).checked_div(per_island) {
                Some(full) => full
                    .checked_mul(island)?
                    .checked_add((replicas - full * per_island) * split.gpus()),
                None => replicas.checked_mul(split.gpus()),
            };
            let working = gpus_for(replicas)?;
            let on_one_server = (per_server / split.gpus()).clamp(1, replicas);
            let gpus = if job.spare {
                gpus_for(replicas + on_one_server)?
            } else {
                working
            };
            // A spare beside the only working replicas would fail with them.
            let servers = gpus.div_ceil(per_server).max(1 + u32::from(job.spare));
            let estimate = at_load(&replica, replicas, job.load);
            Some(ServingSize {
                gpus,
                spare_gpus: gpus - working,
                servers,
                estimate,
            })
        });
    let order = |size: &ServingSize| (size.gpus, size.estimate.per_token.value.0);
    sizes
        .reduce(|best, next| {
            if order(&next) < order(&best) {
                next
            } else {
                best
            }
        })
        .ok_or(Refusal::TargetUnreachable)
}
