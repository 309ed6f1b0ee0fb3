//! Serving a language model. `docs/serving.md` has the formulas.
//!
//! A `Setting` holds what one service costs on one GPU, a `Worker` times the steps of one group of GPUs, and a
//! `Plant` is a whole deployment of such groups under load. The search and the sizing compare plants.

mod candidates;
mod deployment;
mod engine;
mod estimate;
mod flow;
mod memory;
mod plant;
mod pools;
mod search;
mod service;
mod setting;
mod shared;
mod sizing;
mod software;
mod step;

pub use deployment::{Deployment, Pool, ServingGroup};
pub use estimate::{ServingEstimate, Split};
pub use memory::ServingMemory;
pub use service::{Arrival, Load, Service, Statistic, Tuning};
pub use sizing::{ServingSize, size_service};
pub use software::{CacheNumbers, Engine, WeightNumbers};

use crate::cluster::Cluster;
use crate::constants::Constants;
use crate::maths::count;
use crate::model::Model;
use crate::outcome::{Band, Refusal};
use search::with_best;

/// Estimates the service on the whole cluster, choosing whatever part of the deployment is not pinned.
/// When none meets the targets, it is the one that carries the load nearest to them.
/// When none fits, the estimate is of the nearest, and `fits` is false.
pub fn estimate_service(
    service: &Service,
    model: &Model,
    cluster: &Cluster,
) -> Result<ServingEstimate, Refusal> {
    estimate(service, model, cluster, &Constants::FITTED)
}

pub(crate) fn estimate(
    service: &Service,
    model: &Model,
    cluster: &Cluster,
    constants: &Constants,
) -> Result<ServingEstimate, Refusal> {
    with_best(service, model, cluster, constants, service.load, |plant| {
        plant.estimate(service.load)
    })
}

/// The most requests a second that the cluster answers within the targets, deployed for that.
/// A server is down if the service must survive that. It is zero if even a lone request misses them.
pub fn service_capacity(service: &Service, model: &Model, cluster: &Cluster) -> Band {
    let full = Load::Saturated;
    let most = with_best(service, model, cluster, &Constants::FITTED, full, |plant| {
        let most = plant.dependable()?.estimate(full);
        most.meets_targets.then_some(most.output_tokens_per_second)
    });
    (most.ok().flatten().unwrap_or_default()).scaled(count(service.output_tokens).recip())
}

/// Latency against load: estimates from one user a replica to beyond saturation, on one deployment.
pub fn service_curve(
    service: &Service,
    model: &Model,
    cluster: &Cluster,
) -> Result<Vec<ServingEstimate>, Refusal> {
    const POINTS: i32 = 32;
    with_best(
        service,
        model,
        cluster,
        &Constants::FITTED,
        service.load,
        |plant| {
            let users = plant.answer(service.load).flow.users;
            let first = users.min(count(plant.deployment().decode.groups));
            let last = 1.25 * users.max(plant.saturated().users) + 1.0;
            let mut loads: Vec<u32> = (0..=POINTS)
                .map(|point| first * (last / first).powf(f64::from(point) / f64::from(POINTS)))
                .chain([users])
                .map(|users| (users.round() as u32).max(1))
                .collect();
            loads.sort_unstable();
            loads.dedup();
            (loads.into_iter())
                .map(|users| plant.estimate(Load::Users(users)))
                .collect()
        },
    )
}
