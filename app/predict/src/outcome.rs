//! What every prediction carries: a range, its caveats and its bottleneck, or a refusal.

use crate::constants::assumed;
use crate::maths::positive;
use rackwright_catalog::units::Ratio;
use serde::{Deserialize, Serialize};
use std::ops::Mul;

/// A prediction with the range that should hold 80% of measurements.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Band<T = f64> {
    pub low: T,
    pub value: T,
    pub high: T,
}

impl<T: Copy + Mul<f64, Output = T>> Band<T> {
    pub(crate) fn around(value: T, factor: f64) -> Self {
        Self {
            low: value * factor.recip(),
            value,
            high: value * factor,
        }
    }

    #[must_use]
    pub fn scaled(self, factor: f64) -> Self {
        Self {
            low: self.low * factor,
            value: self.value * factor,
            high: self.high * factor,
        }
    }
}

/// Why a prediction lies outside what was calibrated.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Caveat {
    /// No measurements of this kind of workload were fitted.
    UncalibratedWorkload,
    /// No measurement of this workload ran on this GPU.
    UnmeasuredGpu,
    /// More GPUs than in any measurement.
    BeyondMeasuredScale,
    PowerLimit,
    /// No measurement of this workload crossed this kind of network.
    UnmeasuredNetwork,
    Oversubscription,
    /// NICs on another NUMA node, or no GPUDirect.
    IndirectNicPath,
    /// The client's bandwidth exceeds what a ring can reach, so it was capped.
    MeasuredAboveLineRate,
    ExpertParallelism,
    /// Recurrent layers, any experts in fine-tuning, or more than eight in training.
    UnmeasuredArchitecture,
    /// QLoRA, or a serving engine other than vLLM, SGLang and TensorRT-LLM.
    UnmeasuredSoftware,
    /// The GPU has no arithmetic for the chosen numbers, so a wider kind was used.
    PrecisionUnsupported,
    /// The sequence is longer than the model's stated context.
    BeyondModelContext,
    /// Steps are so short that the host's speed decides.
    HostBound,
    /// Storage or host figures are missing, so those limits were not checked.
    InputPipelineUnknown,
}

impl Caveat {
    pub const ALL: [Self; 15] = [
        Self::UncalibratedWorkload,
        Self::UnmeasuredGpu,
        Self::BeyondMeasuredScale,
        Self::PowerLimit,
        Self::UnmeasuredNetwork,
        Self::Oversubscription,
        Self::IndirectNicPath,
        Self::MeasuredAboveLineRate,
        Self::ExpertParallelism,
        Self::UnmeasuredArchitecture,
        Self::UnmeasuredSoftware,
        Self::PrecisionUnsupported,
        Self::BeyondModelContext,
        Self::HostBound,
        Self::InputPipelineUnknown,
    ];
}

/// A set of [`Caveat`]s. Empty means inside the calibration.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Caveats(u32);

impl Caveats {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, caveat: Caveat) -> bool {
        self.0 & (1 << caveat as u32) != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Caveat> {
        Caveat::ALL
            .into_iter()
            .filter(move |&caveat| self.contains(caveat))
    }

    pub(crate) fn with(self, caveat: Caveat, applies: bool) -> Self {
        Self(self.0 | u32::from(applies) << caveat as u32)
    }

    /// The factor either side of a prediction whose calibrated factor is `calibrated`.
    pub(crate) fn range(self, calibrated: f64, anchor: Option<Anchor>) -> f64 {
        let doubts = self.0 & !Self::default().with(Caveat::BeyondModelContext, true).0;
        let factor = if self.contains(Caveat::UncalibratedWorkload) {
            assumed::UNCALIBRATED_RANGE
        } else if doubts == 0 {
            calibrated
        } else {
            calibrated
                .powf(assumed::EXTRAPOLATED_WIDENING)
                .max(assumed::LEAST_EXTRAPOLATED_RANGE)
        };
        anchor.map_or(factor, |_| factor.powf(assumed::ANCHORED_NARROWING))
    }
}

/// A client's own measurement. It is kept beside the prediction that it corrected, so that later
/// changes to the design still move the result.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Anchor {
    /// Tokens per second, images per second or runs per day, as the workload counts speed.
    pub measured: f64,
    /// The same figure as predicted without an anchor, for the hardware that was measured.
    pub predicted: f64,
}

impl Anchor {
    /// Measured speed over predicted speed, held within a hundredfold.
    pub fn factor(self) -> Ratio {
        Ratio((positive(self.measured) / positive(self.predicted)).clamp(0.01, 100.0))
    }

    pub(crate) fn speed_up(anchor: Option<Self>) -> f64 {
        anchor.map_or(1.0, |anchor| anchor.factor().0)
    }
}

/// What limits a workload.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Bottleneck {
    /// Arithmetic: the healthy answer for training.
    Compute,
    MemoryBandwidth,
    /// The job does not fit, or the KV cache caps the batch.
    MemoryCapacity,
    /// Launches and scheduling on the CPU.
    HostOverhead,
    TensorTraffic,
    ContextTraffic,
    ExpertTraffic,
    PipelineTraffic,
    PipelineBubble,
    /// Gradients and sharded weights.
    DataTraffic,
    /// Prompts take the time that decoding needs.
    Prefill,
    HaloExchange,
    Reductions,
    Storage,
    LoaderCores,
}

/// Why there is no prediction.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("there are no GPUs")]
    NoGpus,
    #[error("the processors' cores, memory bandwidth or FP64 rate are unknown")]
    UnknownProcessor,
    #[error("the job spans servers that no network joins")]
    NoNetwork,
    #[error("the model has no layers, width or heads")]
    EmptyModel,
    #[error("{heads} heads ({kv_heads} for keys and values) cannot be split over {tensor} GPUs")]
    IndivisibleHeads {
        heads: u32,
        kv_heads: u32,
        tensor: u32,
    },
    #[error("{experts} experts cannot be split over {expert} GPUs")]
    IndivisibleExperts { experts: u32, expert: u32 },
    #[error("{layers} layers cannot fill {stages} pipeline stages")]
    TooManyStages { layers: u32, stages: u32 },
    #[error("the split needs {needed} GPUs and there are {available}")]
    TooFewGpus { needed: u64, available: u32 },
    #[error("no split of this GPU holds the model and meets the latency targets")]
    TargetUnreachable,
}
