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
        "gb300",
        "mi355x",
        "rtx-pro-6000",
        "rtx-6000-ada",
    ],
    most_gpus: 3072,
    crosses_servers: true,
};

family_constants! {
    training;
    ranges {
        training_range: 1.2;
        expert_range: 1.3;
        /// For Transformers and PEFT with QLoRA or on several GPUs.
        adapter_range: 1.31;
    }
    fitted {
        /// Sustained matrix rate of each family against the law measured on Hopper.
        ampere_matrix: 0.947, prior 1.0 spread 0.07;
        ada_matrix: 0.786, prior 0.9 spread 0.1;
        blackwell_matrix: 0.956, prior 1.1 spread 0.1;
        other_matrix: 0.834, prior 0.9 spread 0.1;
        /// Share of a product's operand traffic that arithmetic does not hide.
        operand_exposure: 0.239, prior 0.3 spread 0.4;
        /// Bytes moved per activation by norms, activations and residuals, forward and back.
        tuned_activation_bytes: 5.53, prior 10.0 spread 0.5;
        stock_activation_bytes: 14.7, prior 16.0 spread 0.5;
        legacy_activation_bytes: 20.8, prior 20.0 spread 0.5;
        /// Further bytes per activation to scale and cast to FP8.
        fp8_cast_bytes: 2.4, prior 6.0 spread 0.6;
        /// Bytes moved per attention score when attention is not fused.
        score_bytes: 33.2, prior 24.0 spread 0.5;
        /// Fused attention against the matrix rate in tuned stacks.
        tuned_attention: 0.739, prior 0.85 spread 0.15 most 1.0;
        /// The same elsewhere: on the GPUs that FlashAttention 2 was written for, and on later ones.
        native_attention: 0.62, prior 0.7 spread 0.15 most 1.0;
        ported_attention: 0.356, prior 0.5 spread 0.2 most 1.0;
        /// Share of the forward products that selective recomputation repeats beside fused attention.
        selective_share: 0.203, prior 0.2 spread 0.4 most 1.0;
        /// Microseconds of launch gaps per layer and micro-batch.
        layer_gap_us: 362.0, prior 200.0 spread 0.7;
        /// Further microseconds for a layer that routes, sorts and groups its tokens.
        routing_gap_us: 842.0, prior 700.0 spread 0.5;
        /// The expert width at which grouped products reach half the rate of dense ones.
        expert_half_width: 2820.0, prior 1200.0 spread 0.5;
        /// The same in block-scaled formats, whose kernels take all of a GPU's experts at once.
        fused_expert_half_width: 430.0, prior 500.0 spread 0.5;
        /// Share of a plain all-to-all's rate at which tokens reach their experts.
        dispatch_efficiency: 0.859, prior 0.7 spread 0.3 most 1.0;
        /// Speed of 4-bit products against 8-bit ones, with their scaling and rounding.
        fp4_gain: 1.7, prior 1.5 spread 0.15 most 2.0;
        /// What doubled exponential units do for fused attention.
        fast_softmax_gain: 1.3, prior 1.25 spread 0.1;
        /// Bytes' worth of time to unpack one 4-bit weight for a product in QLoRA.
        unpack_bytes: 8.65, prior 6.0 spread 0.5;
        /// Bytes per weight to cast, copy and unpack it for each micro-batch of stock ZeRO-3.
        shard_copy_bytes: 31.7, prior 12.0 spread 0.6;
        /// Share of tensor-parallel and pipeline traffic that tuned software hides.
        tuned_tensor_overlap: 0.564, prior 0.5 spread 0.4 most 1.0;
        /// Share of data-parallel traffic hidden behind a micro-batch.
        tuned_data_overlap: 0.863, prior 0.85 spread 0.2 most 1.0;
        stock_data_overlap: 0.633, prior 0.6 spread 0.3 most 1.0;
        /// Share of the network that early ZeRO-3 reaches, gathering tensor by tensor.
        legacy_gather_share: 0.112, prior 0.125 spread 0.5 most 1.0;
        /// Time lost waiting for the slowest GPU, per doubling of their number.
        straggler_share: 0.00424, prior 0.005 spread 0.6;
    }
}

/// Published figures and assumptions that no table here can check.
pub(crate) mod assumed {
    /// The busiest GPU's expert load against the mean.
    pub(crate) const EXPERT_IMBALANCE: f64 = 1.25;
    /// Share of a layer's activations that selective recomputation keeps beside fused attention.
    pub(crate) const SELECTIVE_KEEPS: f64 = 0.55;
    /// Share of a server's memory that activations may fill. Where that memory is unknown, they
    /// may take this many times a GPU's own.
    pub(crate) const OFFLOAD_HOST_SHARE: f64 = 0.5;
    pub(crate) const OFFLOAD_ROOM: f64 = 1.0;
    pub(crate) const BATCH_TOKENS_PER_GPU: u64 = 8192;
    pub(crate) const USUAL_BATCH_TOKENS: u64 = 4 << 20;
    /// DeepSeek-V3's batch of 15,360 sequences of 4,096 tokens is about this (arXiv 2412.19437).
    pub(crate) const LARGEST_BATCH_TOKENS: u64 = 64 << 20;
    /// A batch grows past the usual one only while it leaves the optimizer this many steps.
    pub(crate) const FEWEST_STEPS: u64 = 1000;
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
