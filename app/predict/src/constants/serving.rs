//! The constants of serving. `refit serving --write` rewrites the first figure of each line.

use super::Coverage;

pub(crate) const COVERAGE: Coverage = Coverage {
    gpus: &[
        "h100-sxm",
        "a100-sxm-40",
        "a100-sxm-80",
        "b200",
        "l40s",
        "rtx-4090",
        "h200-sxm",
        "mi300x",
        "rtx-pro-6000",
        "gb10",
        "gb200",
        "gb300",
        "mi355x",
    ],
    most_gpus: 72,
    crosses_servers: true,
};

family_constants! {
    serving;
    ranges {
        serving_range: 1.3;
        tuned_range: 1.36;
        per_token_range: 1.28;
        first_token_range: 2.11;
        per_token_p99_range: 1.31;
        first_token_p99_range: 2.85;
    }
    fitted {
        /// Share of the memory bandwidth at which weights, and the cache, are read.
        weight_read_efficiency: 0.69, prior 0.85 spread 0.08 most 0.95;
        cache_read_efficiency: 0.74, prior 0.8 spread 0.15 most 0.95;
        expert_read_efficiency: 0.906, prior 0.75 spread 0.2 most 0.95;
        /// Matrix rate against a bare product, in a compiled engine and in a Python one.
        compiled_matrix: 1.04, prior 1.0 spread 0.1 most 1.1;
        python_matrix: 0.712, prior 0.9 spread 0.1 most 1.1;
        /// What is left of it when weights are unpacked on the way, or grouped by expert.
        unpacking_matrix: 0.845, prior 0.8 spread 0.2 most 1.0;
        expert_matrix: 0.454, prior 0.6 spread 0.3 most 1.0;
        /// Bytes moved per activation in a forward pass.
        forward_activation_bytes: 4.41, prior 4.0 spread 0.5;
        /// Microseconds per layer and step in a compiled engine, and in a Python one.
        compiled_layer_us: 28.8, prior 30.0 spread 0.5;
        python_layer_us: 50.8, prior 50.0 spread 0.5;
        /// Further microseconds per layer for routing, and for latent attention.
        routing_layer_us: 11.6, prior 15.0 spread 0.6;
        latent_layer_us: 69.8, prior 40.0 spread 0.6;
        /// Kernels that came late to ROCm, as a multiple: those two before the GPUs with FP4, and the exchange of tokens.
        rocm_factor: 4.61, prior 3.0 spread 0.5;
        /// What GPUs with FP4, whose kernels are fused further, leave of those two.
        recent_gap_share: 0.494, prior 0.6 spread 0.3 most 1.0;
        /// Matrix rate of FP8 with a scale for each block, against one scale for the whole.
        block_scaled_matrix: 0.618, prior 0.8 spread 0.2 most 1.0;
        /// Microseconds per layer that the host takes to launch a step kernel by kernel.
        launch_layer_us: 447.0, prior 400.0 spread 0.5;
        /// The same for routing and latent attention, as a multiple of their gaps in a recorded step.
        launching_factor: 30.4, prior 15.0 spread 0.5;
        /// Microseconds to sort tokens by expert, before or after they are exchanged.
        exchange_us: 26.7, prior 20.0 spread 0.6;
        /// Chance that a drafted token is accepted.
        draft_acceptance: 0.592, prior 0.7 spread 0.12 most 0.9;
        /// What drafting one token adds to a step's gaps.
        draft_share: 0.174, prior 0.1 spread 0.6;
        /// Milliseconds to route a request from one pool to the other, its cache's bytes aside.
        handover_ms: 117.0, prior 100.0 spread 0.7;
        /// Share of a steady load's users whose prompts fall in the same step.
        bunching: 0.00874, prior 0.02 spread 0.8;
        /// The p99 of a first token over its mean when nothing is in the way.
        first_token_tail: 2.82, prior 2.0 spread 0.3;
        /// What users who start together add to the mean first token, over the time to read all their prompts.
        opening_share: 0.0718, prior 0.05 spread 0.5;
        /// Microseconds of scheduling and sampling per sequence and step.
        compiled_sequence_us: 11.9, prior 8.0 spread 0.7;
        python_sequence_us: 19.7, prior 25.0 spread 0.7;
        /// The same for an offline batch. Those runs used older releases, so this carries their age.
        python_batch_sequence_us: 93.1, prior 50.0 spread 0.7;
        /// Latency of an engine's own all-reduce against the library's.
        fused_reduce_share: 0.393, prior 0.5 spread 0.4 most 1.0;
        /// Share of a batch that picks experts independently; real routing is skewed.
        routing_spread: 0.76, prior 0.7 spread 0.3 most 1.0;
        /// Milliseconds to receive, tokenise and schedule a request.
        request_ms: 31.0, prior 25.0 spread 0.6;
    }
}

/// Published figures and assumptions that no table here can check.
pub(crate) mod assumed {
    /// Share of a GPU's memory that a serving engine takes.
    pub(crate) const SERVING_MEMORY_SHARE: f64 = 0.9;
    /// GiB of a unified memory that the operating system and the engine's own processes take.
    pub(crate) const SYSTEM_GIB: f64 = 6.0;
}

/// Read from engines' start-up logs, and from the percentiles of load tests.
pub(crate) mod measured {
    /// GiB of its share that vLLM loses before the cache on one large GPU.
    pub(crate) const WORKSPACE_GIB: f64 = 2.6;
    /// Further GiB for collectives over direct links, and for experts: on one GPU, and with those collectives.
    pub(crate) const COLLECTIVE_WORKSPACE_GIB: f64 = 1.9;
    pub(crate) const EXPERT_WORKSPACE_GIB: f64 = 0.5;
    pub(crate) const SPLIT_EXPERT_WORKSPACE_GIB: f64 = 3.0;
    /// The same loss on a small GPU, whose batches are smaller, and in the other engines.
    pub(crate) const LEAST_WORKSPACE_GIB: f64 = 1.6;
    /// Load tests send ten requests for each user, so their p99 is nine tenths of the way through the opening wave.
    pub(crate) const OPENING_TAIL: f64 = 0.9;
    /// What the slowest request in a hundred adds to the mean time per token: always, with drafts,
    /// and for each share of that time which goes to other requests' prompts.
    pub(crate) const PER_TOKEN_TAIL: f64 = 0.03;
    pub(crate) const DRAFT_TAIL: f64 = 0.2;
    pub(crate) const INTERRUPTION_TAIL: f64 = 0.45;
}
