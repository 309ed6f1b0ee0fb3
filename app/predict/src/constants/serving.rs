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
    ],
    most_gpus: 8,
    crosses_servers: false,
};

family_constants! {
    serving;
    ranges {
        serving_range: 1.37;
        per_token_range: 1.24;
        first_token_range: 2.12;
    }
    fitted {
        /// Share of the memory bandwidth at which weights, and the cache, are read.
        weight_read_efficiency: 0.667, prior 0.85 spread 0.08 most 0.95;
        cache_read_efficiency: 0.766, prior 0.8 spread 0.15 most 0.95;
        expert_read_efficiency: 0.841, prior 0.75 spread 0.2 most 0.95;
        /// Matrix rate against a bare product, in a compiled engine and in a Python one.
        compiled_matrix: 1.07, prior 1.0 spread 0.1 most 1.1;
        python_matrix: 0.694, prior 0.9 spread 0.1 most 1.1;
        /// What is left of it when weights are unpacked on the way, or grouped by expert.
        unpacking_matrix: 0.736, prior 0.8 spread 0.2 most 1.0;
        expert_matrix: 0.584, prior 0.6 spread 0.3 most 1.0;
        /// Bytes moved per activation in a forward pass.
        forward_activation_bytes: 5.4, prior 4.0 spread 0.5;
        /// Microseconds per layer and step in a compiled engine, and in a Python one.
        compiled_layer_us: 23.1, prior 30.0 spread 0.5;
        python_layer_us: 52.9, prior 50.0 spread 0.5;
        /// Further microseconds per layer for routing, and for latent attention.
        routing_layer_us: 13.7, prior 15.0 spread 0.6;
        latent_layer_us: 53.2, prior 40.0 spread 0.6;
        /// Those costs outside CUDA, as a multiple.
        other_layer_factor: 0.964, prior 1.5 spread 0.3;
        /// The same for routing and latent attention, whose kernels came later there.
        other_routing_factor: 5.77, prior 2.0 spread 0.5;
        /// Microseconds of scheduling and sampling per sequence and step.
        compiled_sequence_us: 11.7, prior 8.0 spread 0.7;
        python_sequence_us: 14.3, prior 25.0 spread 0.7;
        /// The same for an offline batch. Those runs used older releases, so this carries their age.
        python_batch_sequence_us: 81.9, prior 50.0 spread 0.7;
        /// Latency of an engine's own all-reduce against the library's.
        fused_reduce_share: 0.417, prior 0.5 spread 0.4 most 1.0;
        /// Share of a batch that picks experts independently; real routing is skewed.
        routing_spread: 0.742, prior 0.7 spread 0.3 most 1.0;
        /// Milliseconds to receive, tokenise and schedule a request.
        request_ms: 39.4, prior 25.0 spread 0.6;
        /// Prompts that arrive in a burst ahead of a new one, per doubling of the batch.
        prompts_ahead: 0.261, prior 0.25 spread 0.6;
    }
}

/// Published figures and assumptions that no table here can check.
pub(crate) mod assumed {
    /// Share of a GPU's memory that a serving engine takes.
    pub(crate) const SERVING_MEMORY_SHARE: f64 = 0.9;
    pub(crate) const SERVING_WORKSPACE_BYTES: f64 = 0.5e9;
}
