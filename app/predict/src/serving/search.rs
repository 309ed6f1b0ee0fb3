//! The best deployment on the GPUs that there are.

use super::candidates::Candidates;
use super::deployment::{Floor, Pool};
use super::plant::{Answer, Plant};
use super::pools::{Pair, Pools};
use super::service::{Load, Service};
use super::setting::Setting;
use crate::cluster::Cluster;
use crate::constants::Constants;
use crate::maths::smallest_passing;
use crate::model::Model;
use crate::outcome::{Bottleneck, Refusal};

/// Hands the best deployment for `load` to `then`.
pub(super) fn with_best<T>(
    service: &Service,
    model: &Model,
    cluster: &Cluster,
    constants: &Constants,
    load: Load,
    then: impl FnOnce(Plant) -> T,
) -> Result<T, Refusal> {
    let floor = Floor::of(cluster);
    let settings = Setting::choices(service, model, cluster, constants);
    let candidates = Candidates::new(&settings)?;
    let pairs = candidates.pairs();
    let shared = candidates.shared().iter().map(|worker| {
        let replicas = service.groups.unwrap_or(floor.holds(worker.group.gpus()));
        Plant::Shared(worker, replicas.max(1))
    });
    let separate = pairs.iter().flat_map(|pair| balanced(pair, floor, load));
    let mut plants: Vec<Plant> = shared.chain(separate.map(Plant::Separate)).collect();
    let needed = plants.iter().map(|plant| plant.deployment().gpus()).min();
    plants.retain(|plant| floor.takes(plant.deployment()));
    if let [only] = plants[..] {
        return Ok(then(only));
    }
    let rated = plants.into_iter().map(|plant| (merit(plant, load), plant));
    let best = rated.reduce(|best, next| if next.0 > best.0 { next } else { best });
    best.map(|(_, plant)| then(plant))
        .ok_or(Refusal::TooFewGpus {
            // Groups that do not straddle islands can need more than their own GPUs.
            needed: u64::from(needed.unwrap_or(0)).max(u64::from(floor.gpus) + 1),
            available: floor.gpus,
        })
}

/// Greater is better: it fits, then it does all that is asked, then it is nearest to that, then it is fastest.
fn merit(plant: Plant, load: Load) -> ([bool; 5], f64) {
    let service = plant.decoder().setting.service;
    if !plant.fits() {
        let memory = plant.memory(1.0);
        return ([false; 5], -memory.total().0);
    }
    let answer = plant.answer(load);
    let (carries, flow) = (answer.carries(), answer.flow);
    let meets = plant.serves(&answer);
    let survives = service.spare && plant.holds(&answer, load);
    let figure = match load {
        _ if carries && !meets => -flow.lateness(service),
        // Every deployment that keeps up gives the same throughput, so the quickest answer wins.
        Load::RequestsPerSecond(_) if meets => -flow.users,
        Load::Saturated if survives => {
            (plant.dependable()).map_or(0.0, |left| left.answer(load).flow.speed)
        }
        _ => flow.speed,
    };
    let flawless = service.has_targets() && satisfies(plant, &answer, load);
    ([true, survives, flawless, meets, carries], figure)
}

/// Whether it meets the targets with nobody waiting for memory.
pub(super) fn satisfies(plant: Plant, answer: &Answer, load: Load) -> bool {
    let flow = answer.flow;
    let memory = plant.memory(flow.held);
    plant.serves(answer) && (memory.total() <= memory.usable || !matches!(load, Load::Users(_)))
}

/// The two divisions of the GPUs that lie on either side of a prefill pool that is just large enough.
fn balanced<'a>(pair: &'a Pair<'a>, floor: Floor, load: Load) -> impl Iterator<Item = Pools<'a>> {
    let service = pair.decode.setting.service;
    let divided = move |decoders: u32| {
        let decode = Pool {
            group: pair.decode.group,
            groups: decoders,
        };
        let room = || floor.holds_beside(pair.prefill.group.gpus(), decode);
        Pools {
            pair,
            decoders,
            readers: service.prefill_groups.unwrap_or_else(room).max(1),
        }
    };
    let starved = |decoders: u32| {
        let pools = divided(decoders);
        let plant = Plant::Separate(pools);
        !floor.takes(plant.deployment())
            || service.prefill_groups.is_none() && is_starved(pools, service, load)
    };
    let (first, last) = match service.groups {
        Some(groups) => (groups.max(1), groups.max(1)),
        None => {
            let most = floor.holds(pair.decode.group.gpus()).max(1);
            let too_many = smallest_passing(most, starved);
            too_many.map_or((most, most), |groups| ((groups - 1).max(1), groups))
        }
    };
    (first..=last).map(divided)
}

/// Whether prompts are read too slowly for the load, or for the target of the first token.
fn is_starved(pools: Pools, service: &Service, load: Load) -> bool {
    let Some(readers) = pools.pair.prefill.surviving(pools.readers) else {
        return true;
    };
    let flow = Plant::Separate(Pools { readers, ..pools })
        .answer(load)
        .flow;
    // Users who wait for a place in a decoding group are no fault of the prefill pool.
    let late = flow.running >= flow.users && flow.first_token_lateness(service) >= 1.0 - 1e-5;
    late || flow.bottleneck == Bottleneck::Prefill
}
