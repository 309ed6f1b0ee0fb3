//! The constants of fine-tuning. `refit finetuning --write` rewrites the first figure of each line.

use super::Coverage;

pub(crate) const COVERAGE: Coverage = Coverage {
    gpus: &["h100-sxm", "h200-sxm"],
    most_gpus: 1,
    crosses_servers: false,
};

/// Of QLoRA, and of LoRA on several GPUs. Their runs are in a table of training, which sets their range.
pub(crate) const ADAPTER_COVERAGE: Coverage = Coverage {
    gpus: &["h100-sxm", "a100-sxm-40", "rtx-4090", "rtx-6000-ada"],
    most_gpus: 8,
    crosses_servers: false,
};

family_constants! {
    finetuning;
    ranges {
        finetuning_range: 1.07;
    }
    fitted {
        /// Bytes moved per activation by unfused layers, forward and back.
        full_activation_bytes: 49.6, prior 40.0 spread 0.5;
        adapter_activation_bytes: 75.1, prior 50.0 spread 0.5;
        /// Bytes moved per trained weight and step by casts and the optimizer.
        update_bytes: 53.9, prior 46.0 spread 0.3;
        /// Share of that activation traffic which belongs to the forward pass.
        forward_share: 0.372, prior 0.4 spread 0.2 most 1.0;
    }
}

/// Assumptions that no table here can check.
pub(crate) mod assumed {
    /// A step of this many sequences is always taken to be useful.
    pub(crate) const USUAL_SEQUENCES: u32 = 128;
    /// A larger one must leave the optimizer this many steps, and stay below this many tokens.
    pub(crate) const FEWEST_STEPS: u64 = 100;
    pub(crate) const LARGEST_BATCH_TOKENS: u64 = 4 << 20;
    /// The most at which a loader reads the 16-bit weights, however fast the storage.
    pub(crate) const LOADING_GB_PER_SECOND: f64 = 2.0;
}
