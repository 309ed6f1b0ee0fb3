//! The constants of llama.cpp and Ollama. `refit desk --write` rewrites the first figure of each line.

use super::Coverage;

pub(crate) const COVERAGE: Coverage = Coverage {
    gpus: &[
        "rtx-3090",
        "rtx-4090",
        "rtx-5080",
        "rtx-5090",
        "rtx-a6000",
        "rtx-6000-ada",
        "rtx-pro-6000-ws",
        "rtx-pro-6000-max-q",
        "l40s",
        "a100-pcie-80",
        "h100-pcie",
        "gb10",
    ],
    most_gpus: 8,
    crosses_servers: false,
};

family_constants! {
    desk;
    ranges {
        decode_range: 1.09;
    }
    fitted {
        /// Share of the memory bandwidth at which weights and cache are read from GDDR or LPDDR, and from HBM.
        read_efficiency: 0.91, prior 0.85 spread 0.08 most 0.95;
        stacked_read_efficiency: 0.601, prior 0.6 spread 0.2 most 0.95;
        /// Matrix rate against a bare product.
        matrix: 0.546, prior 0.6 spread 0.3 most 1.0;
        /// What is left of it when weights are unpacked on the way, or grouped by expert.
        unpacking_matrix: 0.756, prior 0.8 spread 0.2 most 1.0;
        expert_matrix: 0.577, prior 0.6 spread 0.3 most 1.0;
        /// Bytes moved per activation. They are kept in 32 bits, and few kernels are fused.
        activation_bytes: 9.17, prior 12.0 spread 0.4;
        /// Microseconds between kernels for each layer, and of sampling for each sequence.
        layer_us: 82.9, prior 70.0 spread 0.4;
        sequence_us: 195.0, prior 200.0 spread 0.6;
    }
}

/// Published figures and assumptions that no table here can check.
pub(crate) mod assumed {
    /// What Ollama keeps of the speed of llama.cpp, whose kernels it takes over some releases later.
    pub(crate) const OLLAMA_SPEED: f64 = 0.87;
    /// The matrix rate outside CUDA, against that with it.
    pub(crate) const PORTED_MATRIX: f64 = 0.7;
    /// The defaults of llama.cpp: tokens in a step, and in the pieces that it passes from card to card.
    pub(crate) const CHUNK_TOKENS: f64 = 2048.0;
    pub(crate) const PIECE_TOKENS: f64 = 512.0;
    pub(crate) const MOST_SEQUENCES: f64 = 256.0;
    /// The share of a GPU's memory that the driver and a desktop leave, and the GiB that the engine's buffers take.
    pub(crate) const MEMORY_SHARE: f64 = 0.97;
    pub(crate) const WORKSPACE_GIB: f64 = 0.8;
}
