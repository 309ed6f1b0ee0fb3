//! What is to be trained, and with what software.

use super::LayoutOverrides;
use crate::accelerator::Accelerator;
use crate::constants::training::assumed;
use crate::finetuning::Method;
use crate::outcome::Anchor;
use crate::stored::is_default;
use rackwright_catalog::units::Seconds;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct TrainingTask {
    pub tokens: u64,
    pub sequence_length: u32,
    /// Sequences per step. `None` grows with the cluster: 8,192 tokens a GPU, up to what is useful.
    pub global_batch: Option<u32>,
    pub precision: NumberFormat,
    pub software: Software,
    pub flash_attention: bool,
    pub overrides: LayoutOverrides,
    /// How long a checkpoint stalls the job. `None` times it by the storage.
    pub checkpoint_stall: Option<Seconds>,
    /// How long the job takes to start, at first and after each failure.
    pub restart: Seconds,
    /// Time between failures that stop the job, times the GPUs in it.
    pub gpu_time_between_failures: Seconds,
    /// In tokens per second.
    pub anchor: Option<Anchor>,
    #[serde(skip_serializing_if = "trains_every_weight")]
    pub method: Method,
    /// Of the adapters, if the method has any.
    #[serde(skip_serializing_if = "is_usual_rank")]
    pub rank: u32,
    /// Whether a job that does not fit may turn to [`super::MemorySavings`].
    #[serde(skip_serializing_if = "Clone::clone")]
    pub memory_savings: bool,
    /// Every expert gets the same load, as benchmarks force it to. Real routing is uneven.
    #[serde(skip_serializing_if = "is_default")]
    pub balanced_experts: bool,
}

const USUAL_RANK: u32 = 16;

fn trains_every_weight(method: &Method) -> bool {
    *method == Method::Full
}

fn is_usual_rank(rank: &u32) -> bool {
    *rank == USUAL_RANK
}

impl Default for TrainingTask {
    fn default() -> Self {
        Self {
            tokens: 1_000_000_000_000,
            sequence_length: 4096,
            global_batch: None,
            precision: NumberFormat::Bf16,
            software: Software::Tuned,
            flash_attention: true,
            overrides: LayoutOverrides::default(),
            checkpoint_stall: None,
            restart: Seconds(assumed::RESTART_SECONDS),
            gpu_time_between_failures: Seconds::HOUR * assumed::GPU_HOURS_BETWEEN_FAILURES,
            anchor: None,
            method: Method::Full,
            rank: USUAL_RANK,
            memory_savings: true,
            balanced_experts: false,
        }
    }
}

impl TrainingTask {
    /// The same job with some fields changed.
    #[must_use]
    pub fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut changed = self.clone();
        change(&mut changed);
        changed
    }

    /// The sequences per step that the job aims at on `gpus` GPUs.
    pub(crate) fn batch_on(&self, gpus: u32) -> u32 {
        let useful = (self.tokens / assumed::FEWEST_STEPS).min(assumed::LARGEST_BATCH_TOKENS);
        let tokens = (u64::from(gpus) * assumed::BATCH_TOKENS_PER_GPU)
            .min(useful)
            .max(assumed::USUAL_BATCH_TOKENS);
        let sequences = tokens / u64::from(self.sequence_length.max(1));
        self.global_batch.unwrap_or(sequences as u32).max(1)
    }
}

/// The numbers that the linear layers multiply. Attention and the logits stay in 16 bits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum NumberFormat {
    Bf16,
    /// Eight bits, with one scale for a tensor.
    Fp8,
    /// Eight bits, with a scale for every 32 values.
    Mxfp8,
    /// Four bits, with a scale for every 16 values.
    Nvfp4,
}

impl NumberFormat {
    pub const ALL: [Self; 4] = [Self::Bf16, Self::Fp8, Self::Mxfp8, Self::Nvfp4];

    /// The same in every language.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bf16 => "BF16",
            Self::Fp8 => "FP8",
            Self::Mxfp8 => "MXFP8",
            Self::Nvfp4 => "NVFP4",
        }
    }

    /// This format if the GPU has it, and otherwise the nearest one that it has. Block scales
    /// came to the matrix units together with 4-bit arithmetic.
    pub fn on(self, gpu: &Accelerator) -> Self {
        match self {
            _ if gpu.fp8.0 <= 0.0 => Self::Bf16,
            Self::Mxfp8 | Self::Nvfp4 if gpu.fp4.0 <= 0.0 => Self::Fp8,
            native => native,
        }
    }

    pub(super) fn bytes(self) -> f64 {
        match self {
            Self::Bf16 => 2.0,
            Self::Fp8 | Self::Mxfp8 => 1.0,
            Self::Nvfp4 => 0.5,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Software {
    /// Megatron-Core, NeMo, MaxText.
    Tuned,
    /// PyTorch FSDP stacks.
    Stock,
    /// Megatron and DeepSpeed of 2021 to 2023.
    Legacy,
}
