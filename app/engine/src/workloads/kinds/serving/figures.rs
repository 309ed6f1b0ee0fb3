//! The arithmetic that "why this number?" shows.

use crate::explain::Figure;
use crate::project::{Amount, Unit};
use crate::workloads::kinds::working::{Hardware, MemoryUse, Worked, parts, tokens};
use rackwright_catalog::units::{Bytes, Ratio, Seconds};
use rackwright_predict::{Load, Service, ServingEstimate};

pub(in crate::workloads::kinds) fn worked(
    job: &Service,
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
    let [first, per_token, first_p99, per_token_p99] = latencies(estimate);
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
    let share = match job.memory_share {
        Some(share) => Figure::entered("engine-share", share),
        None => Figure::assumed(
            "engine-share",
            Ratio(memory.usable / on.platform.cluster.gpu.memory),
        ),
    };
    let prompts = (tokens("tokens-per-prompt", job.input_tokens.into()).tape())
        .over(Figure::derived(
            "first-reading",
            estimate.first_token_parts[0],
        ))
        .is("prompt-speed", Unit::TokensPerSecond);
    let room = Figure::derived(
        "cache-tokens",
        Amount::new(estimate.cache_tokens, Unit::Tokens),
    );
    let latencies = if estimate.is_swamped(job.load) {
        vec![per_token, per_token_p99]
    } else {
        vec![first, per_token, first_p99, per_token_p99]
    };
    Worked {
        figures: ([speed].into_iter().chain(latencies))
            .chain([reading, prompts, requests, users, slots, room])
            .collect(),
        memory: Some(MemoryUse {
            capacity: on.vram_times("engine-memory", share),
            ..on.on_each_gpu(need.is("memory-per-gpu", Unit::Memory))
        }),
    }
}

/// The two means, each as the sum of its parts, and then the two p99s.
fn latencies(estimate: &ServingEstimate) -> [Figure; 4] {
    /// What is left of a sum by rounding is no part of it.
    const ROUNDING: f64 = 1e-9;
    let rest = |whole: Seconds, known: &[Seconds]| {
        let rest = whole.0 - known.iter().map(|part| part.0).sum::<f64>();
        if rest > ROUNDING * whole.0 { rest } else { 0.0 }
    };
    let [reading, reception] = estimate.first_token_parts;
    let first = [
        ("first-reading", reading.0),
        ("first-reception", reception.0),
        (
            "first-waiting",
            rest(estimate.first_token.value, &estimate.first_token_parts),
        ),
    ];
    let [device, gaps, traffic] = estimate.token_parts;
    let each = [
        ("token-device", device.0),
        ("token-gaps", gaps.0),
        ("token-traffic", traffic.0),
        (
            "token-prompts",
            rest(estimate.per_token.value, &estimate.token_parts),
        ),
    ];
    let (first, each) = (
        parts("first-token", Unit::Seconds, first),
        parts("per-token", Unit::Seconds, each),
    );
    let tail = |label, mean: &Figure, p99: Seconds| {
        let factor = Figure::derived("tail-factor", Amount::factor(p99.0 / mean.value()));
        mean.tape().times(factor).is(label, Unit::Seconds)
    };
    let first_p99 = tail("first-token-p99", &first, estimate.first_token_p99.value);
    let each_p99 = tail("per-token-p99", &each, estimate.per_token_p99.value);
    [first, each, first_p99, each_p99]
}
