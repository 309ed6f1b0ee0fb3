//! The arithmetic that "why this number?" shows.

use crate::explain::Figure;
use crate::project::{Amount, Unit};
use crate::workloads::kinds::working::{Hardware, MemoryUse, Worked, tokens};
use rackwright_catalog::units::{Bytes, Ratio, Seconds};
use rackwright_predict::{Load, ServingEstimate, ServingJob};

pub(in crate::workloads::kinds) fn worked(
    job: &ServingJob,
    estimate: &ServingEstimate,
    on: &Hardware<'_>,
) -> Worked {
    let memory = estimate.memory;
    // With no fixed number of users, the engine admits only as many as its cache holds.
    let room = (memory.usable - memory.weights - memory.workspace).max(memory.cache_per_user);
    let cache = if matches!(job.load, Load::Users(_)) {
        memory.cache
    } else {
        memory.cache.min(room)
    };
    let cache = (Figure::derived("cache-per-user", Amount::memory(memory.cache_per_user)).tape())
        .times(Figure::derived(
            "users-per-replica",
            Amount::factor(cache / memory.cache_per_user.max(Bytes(1.0))),
        ))
        .is("held-cache", Unit::Memory);
    let need = (Figure::derived("held-weights", Amount::memory(memory.weights)).tape())
        .plus(cache)
        .plus(Figure::derived(
            "held-workspace",
            Amount::memory(memory.workspace),
        ));
    let (first, per_token) = (
        Figure::derived("first-token", estimate.first_token.value),
        Figure::derived("per-token", estimate.per_token.value),
    );
    let users = Figure::derived("requests-in-progress", Amount::factor(estimate.users));
    // Little's law: the time in the system is the requests in it over their rate.
    let stay = Figure::derived(
        "time-per-request",
        Seconds(estimate.users / estimate.requests_per_second),
    );
    let requests = users
        .tape()
        .over(stay)
        .is("requests-per-second", Unit::Factor);
    let speed = requests
        .tape()
        .times(tokens("tokens-per-answer", job.output_tokens.into()))
        .is("output-speed", Unit::TokensPerSecond);
    let reading = tokens("one-token", 1.0)
        .tape()
        .over(per_token.clone())
        .is("speed-per-user", Unit::TokensPerSecond);
    let slots = Figure::derived("cache-slots", estimate.cache_slots as u64);
    let share = Figure::assumed(
        "engine-share",
        Ratio(memory.usable / on.platform.cluster.gpu.memory),
    );
    Worked {
        figures: vec![speed, first, per_token, reading, requests, users, slots],
        memory: Some(MemoryUse {
            capacity: on.vram_times("engine-memory", share),
            ..on.on_each_gpu(need.is("memory-per-gpu", Unit::Memory))
        }),
    }
}
