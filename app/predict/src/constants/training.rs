//! The constants of training. `refit training --write` rewrites the first figure of each line.

use super::Coverage;

pub(crate) const COVERAGE: Coverage = Coverage {
    gpus: &[
        "h100-sxm",
        "a100-sxm-40",
        "a100-sxm-80",
        "b200",
        "l40s",
        "rtx-4090",
        "a100-pcie-80",
        "gb200",
        "h100-sxm-96",
        "mi325x",
    ],
    most_gpus: 3072,
    crosses_servers: true,
};

family_constants! {
    training;
    ranges {
        training_range: 1.2;
    }
    fitted {
        /// Sustained matrix rate of each family against the law measured on Hopper.
        ampere_matrix: 0.939, prior 1.0 spread 0.07;
        ada_matrix: 0.82, prior 0.9 spread 0.1;
        blackwell_matrix: 0.935, prior 1.1 spread 0.1;
        other_matrix: 0.815, prior 0.9 spread 0.1;
        /// Share of a product's operand traffic that arithmetic does not hide.
        operand_exposure: 0.242, prior 0.3 spread 0.4;
        /// Bytes moved per activation by norms, activations and residuals, forward and back.
        tuned_activation_bytes: 6.56, prior 10.0 spread 0.5;
        stock_activation_bytes: 14.1, prior 16.0 spread 0.5;
        legacy_activation_bytes: 20.0, prior 20.0 spread 0.5;
        /// Further bytes per activation to scale and cast to FP8.
        fp8_cast_bytes: 2.56, prior 6.0 spread 0.6;
        /// Bytes moved per attention score when attention is not fused.
        score_bytes: 32.9, prior 24.0 spread 0.5;
        /// Fused attention against the matrix rate in tuned stacks.
        tuned_attention: 0.766, prior 0.85 spread 0.15 most 1.0;
        /// The same elsewhere: on the GPUs that FlashAttention 2 was written for, and on later ones.
        native_attention: 0.618, prior 0.7 spread 0.15 most 1.0;
        ported_attention: 0.352, prior 0.5 spread 0.2 most 1.0;
        /// Share of the forward products that selective recomputation repeats beside fused attention.
        selective_share: 0.201, prior 0.2 spread 0.4 most 1.0;
        /// Microseconds of launch gaps per layer and micro-batch.
        layer_gap_us: 499.0, prior 200.0 spread 0.7;
        /// Bytes per weight to cast, copy and unpack it for each micro-batch of stock ZeRO-3.
        shard_copy_bytes: 36.9, prior 12.0 spread 0.6;
        /// Share of tensor-parallel and pipeline traffic that tuned software hides.
        tuned_tensor_overlap: 0.605, prior 0.5 spread 0.4 most 1.0;
        /// Share of data-parallel traffic hidden behind a micro-batch.
        tuned_data_overlap: 0.886, prior 0.85 spread 0.2 most 1.0;
        stock_data_overlap: 0.685, prior 0.6 spread 0.3 most 1.0;
        /// Share of the network that early ZeRO-3 reaches, gathering tensor by tensor.
        legacy_gather_share: 0.11, prior 0.125 spread 0.5 most 1.0;
        /// Time lost waiting for the slowest GPU, per doubling of their number.
        straggler_share: 0.00364, prior 0.005 spread 0.6;
    }
}

/// Published figures and assumptions that no table here can check.
pub(crate) mod assumed {
    /// The busiest GPU's expert load against the mean.
    pub(crate) const EXPERT_IMBALANCE: f64 = 1.25;
    /// The expert width at which grouped products reach half the rate of dense ones.
    pub(crate) const EXPERT_HALF_WIDTH: f64 = 700.0;
    /// Share of a layer's activations that selective recomputation keeps beside fused attention.
    pub(crate) const SELECTIVE_KEEPS: f64 = 0.55;
    /// Llama 3: 419 unplanned stops in 54 days on 16,384 GPUs (arXiv 2407.21783).
    pub(crate) const GPU_HOURS_BETWEEN_FAILURES: f64 = 50_700.0;
    /// Training stacks keep their large buffers in one piece, so little is lost between them.
    pub(crate) const TRAINING_SLACK: f64 = 0.01;
    pub(crate) const CHECKPOINT_BYTES_PER_PARAMETER: f64 = 14.0;
    /// The stall when the design has no storage to time it by.
    pub(crate) const CHECKPOINT_SECONDS: f64 = 60.0;
    /// Stopping every rank and copying the state to host memory, from where it is written while training goes on.
    pub(crate) const BACKGROUND_CHECKPOINT_SECONDS: f64 = 5.0;
    pub(crate) const RESTART_SECONDS: f64 = 300.0;
}
