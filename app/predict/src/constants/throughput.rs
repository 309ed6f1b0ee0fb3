//! The constants of speech, search and pictures. `refit throughput --write` rewrites the first figure of each line.

use super::Coverage;
use crate::throughput::Activity::{self, Inference, Training};
use crate::throughput::SmallModel;

pub(crate) const COVERAGE: Coverage = Coverage {
    gpus: &[
        "a100-pcie-80",
        "a100-sxm-80",
        "gb200",
        "gh200-96",
        "h100-nvl",
        "h100-sxm",
        "h200-nvl",
        "h200-sxm",
        "l4",
        "mi325x",
        "rtx-3090",
        "rtx-4090",
        "rtx-a6000",
        "rtx-pro-6000",
    ],
    most_gpus: 8,
    crosses_servers: false,
};

/// What the measured runs did. It only labels and widens a prediction.
pub(crate) const MEASURED: &[(SmallModel, Activity)] = &[
    (SmallModel::WhisperLarge, Inference),
    (SmallModel::BgeLarge, Inference),
    (SmallModel::BertLarge, Inference),
    (SmallModel::RetinaNet, Inference),
    (SmallModel::ResNet50, Inference),
    (SmallModel::Sdxl, Inference),
    (SmallModel::BertLarge, Training),
    (SmallModel::Ssd300, Training),
    (SmallModel::ResNet50, Training),
];

family_constants! {
    throughput;
    ranges {
        throughput_range: 1.24;
    }
    fitted {
        /// Matrix rate against a large bare product: of convolutions, of transformer layers, and of both in turn.
        convolution_matrix: 0.765, prior 0.7 spread 0.2 most 1.0;
        attention_matrix: 0.775, prior 0.8 spread 0.2 most 1.0;
        mixed_matrix: 0.543, prior 0.6 spread 0.2 most 1.0;
        /// How often an activation crosses the memory bus in a compiled engine, whose caches spare it some trips.
        tuned_moves: 0.712, prior 1.0 spread 0.5;
        /// Bytes moved for each activation in a step of training, forward and back.
        convolution_training_bytes: 58.0, prior 50.0 spread 0.4;
        attention_training_bytes: 37.6, prior 40.0 spread 0.4;
        /// What a large cache leaves of that traffic, and the share of HBM's rate that stock kernels reach.
        large_cache_misses: 0.809, prior 0.6 spread 0.3 most 1.0;
        stacked_streaming: 0.667, prior 0.65 spread 0.2 most 1.0;
        /// Share of the gradients' traffic that stock software hides.
        stock_overlap: 0.321, prior 0.4 spread 0.5 most 1.0;
        /// Steps that a batch of transcripts takes, against the mean length of one.
        ragged_batch: 1.56, prior 1.4 spread 0.2;
        /// Microseconds of scheduling and sampling for each written token.
        token_us: 46.3, prior 30.0 spread 0.6;
    }
}

/// Assumptions that no table here can check.
pub(crate) mod assumed {
    /// How many times as long inference takes in PyTorch as it is installed.
    pub(crate) const STOCK_INFERENCE: f64 = 2.5;
    /// What fused kernels leave of the memory traffic of training.
    pub(crate) const TUNED_TRAINING_TRAFFIC: f64 = 0.5;
    /// Samples on one GPU at once: in inference, and at the least and the most in training.
    pub(crate) const INFERENCE_BATCH: u32 = 32;
    pub(crate) const LEAST_BATCH: u32 = 16;
    pub(crate) const USUAL_BATCH: u32 = 256;
    /// A step of so many samples is always useful. A larger one must leave the optimizer enough steps.
    pub(crate) const ALWAYS_USEFUL: u32 = 2048;
    pub(crate) const FEWEST_STEPS: f64 = 2500.0;
    /// ResNet-50 has been trained to its usual accuracy with 32,768 images a step (arXiv 1711.04325).
    pub(crate) const LARGEST_BATCH: u32 = 32_768;
    /// What training keeps of each activation, and the share of them that inference holds at once.
    pub(crate) const KEPT_ACTIVATION_BYTES: f64 = 4.0;
    pub(crate) const LIVE_SHARE: f64 = 0.1;
}
