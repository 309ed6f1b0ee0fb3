//! The fewest GPUs that carry a load within its latency targets.

use super::candidates::Candidates;
use super::deployment::Floor;
use super::estimate::ServingEstimate;
use super::plant::Plant;
use super::pools::{Pair, Pools};
use super::search::satisfies;
use super::service::Service;
use super::setting::Setting;
use crate::cluster::Cluster;
use crate::constants::Constants;
use crate::maths::smallest_passing;
use crate::model::Model;
use crate::outcome::Refusal;
use std::cell::Cell;

const MOST_GROUPS: u32 = 1 << 20;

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

/// Sizes the service on servers like the cluster's, whatever their present number. Nobody is left
/// queuing for memory. A spare replaces the groups that one failed server takes with it.
pub fn size_service(
    service: &Service,
    model: &Model,
    cluster: &Cluster,
) -> Result<ServingSize, Refusal> {
    cluster.admit(0)?;
    let unlimited = cluster.with_gpus(u32::MAX);
    let settings = Setting::choices(service, model, &unlimited, &Constants::FITTED);
    let candidates = Candidates::new(&settings)?;
    let pairs = candidates.pairs();
    // A deployment is not sized beyond the GPUs that an earlier one has shown to be enough.
    let enough = Cell::new(u32::MAX);
    let shared = candidates.shared().iter().filter_map(|worker| {
        let most = MOST_GROUPS.min(enough.get() / worker.group.gpus());
        let replicas = fewest(service.groups, most, |replicas| {
            Plant::Shared(worker, replicas)
        })?;
        Some(Plant::Shared(worker, replicas))
    });
    let sizes = (shared.chain(pairs.iter().filter_map(smallest_pools)))
        .filter_map(|plant| Some((gpus_for(plant, cluster)?, plant)))
        .inspect(|((working, spare), _)| {
            enough.set(enough.get().min(working.saturating_add(*spare)))
        });
    let order = |((working, spare), plant): &((u32, u32), Plant)| {
        (
            working + spare,
            plant.answer(service.load).flow.per_token.mean,
        )
    };
    let ordered = sizes.map(|size| (order(&size), size));
    let best = ordered.reduce(|best, next| if next.0 < best.0 { next } else { best });
    let ((gpus, _), ((_, spare_gpus), plant)) = best.ok_or(Refusal::TargetUnreachable)?;
    Ok(ServingSize {
        gpus,
        spare_gpus,
        // A spare beside the only working replicas would fail with them.
        servers: (gpus.div_ceil(cluster.gpus_per_server.max(1))).max(1 + u32::from(service.spare)),
        estimate: plant.estimate(service.load),
    })
}

/// The pinned number of groups if it is enough, or else the smallest number that is.
fn fewest<'a>(pinned: Option<u32>, most: u32, plant: impl Fn(u32) -> Plant<'a>) -> Option<u32> {
    let enough = |groups: u32| {
        let plant = plant(groups);
        let load = plant.decoder().setting.service.load;
        plant.fits() && satisfies(plant, &plant.answer(load), load)
    };
    match pinned {
        Some(groups) => Some(groups.max(1)).filter(|&groups| enough(groups)),
        None => smallest_passing(most, enough),
    }
}

fn smallest_pools<'a>(pair: &'a Pair<'a>) -> Option<Plant<'a>> {
    let service = pair.decode.setting.service;
    let pools = |decoders, readers| {
        Plant::Separate(Pools {
            pair,
            decoders,
            readers,
        })
    };
    let plenty = service.prefill_groups.unwrap_or(MOST_GROUPS).max(1);
    let decoders = fewest(service.groups, MOST_GROUPS, |decoders| {
        pools(decoders, plenty)
    })?;
    let readers = fewest(service.prefill_groups, MOST_GROUPS, |readers| {
        pools(decoders, readers)
    })?;
    Some(pools(decoders, readers))
}

/// The GPUs up to the last group, with those left over in each island on the way, and the spare ones.
fn gpus_for(plant: Plant, cluster: &Cluster) -> Option<(u32, u32)> {
    let island = cluster.island();
    let mut deployment = plant.deployment();
    let span =
        |deployment| smallest_passing(u32::MAX, |gpus| Floor { gpus, island }.takes(deployment));
    let working = span(deployment)?;
    if !plant.decoder().setting.service.spare {
        return Some((working, 0));
    }
    for pool in [&mut deployment.decode]
        .into_iter()
        .chain(&mut deployment.prefill)
    {
        let lost = pool.group.on_one_server(cluster).min(pool.groups);
        pool.groups = pool.groups.checked_add(lost)?;
    }
    Some((working, span(deployment)? - working))
}
