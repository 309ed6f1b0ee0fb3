//! The constants of fine-tuning. `refit finetuning --write` rewrites the first figure of each line.

use super::Coverage;

pub(crate) const COVERAGE: Coverage = Coverage {
    gpus: &["h100-sxm", "h200-sxm"],
    most_gpus: 1,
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
