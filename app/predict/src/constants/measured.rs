//! Read from single-kernel measurements on H100 and H200.

/// Large products are limited by power: they sustain this share of the dense peak at one
/// watt per teraflop, times watts per teraflop to the exponent.
pub(crate) const MATRIX_SHARE: f64 = 0.81;
pub(crate) const POWER_EXPONENT: f64 = 0.4;
/// Doubling the peak with a narrower number gives 1.8 times the rate.
pub(crate) const NARROW_NUMBER_EXPONENT: f64 = 0.85;
pub(crate) const MEMORY_EFFICIENCY: f64 = 0.9;
/// The sequence length at which fused attention reaches half its rate.
pub(crate) const ATTENTION_HALF_LENGTH: f64 = 1100.0;
/// PyTorch's own fused attention against the matrix rate.
pub(crate) const PYTORCH_ATTENTION: f64 = 0.68;
/// What the driver and the CUDA context hold.
pub(crate) const CONTEXT_BYTES: f64 = 1.1e9;
/// What the allocator holds beyond what is allocated, when memory is tight.
pub(crate) const ALLOCATOR_SLACK: f64 = 0.05;
/// Seconds that the host needs to launch one layer, forward and back.
pub(crate) const HOST_LAYER_SECONDS: f64 = 3.5e-3;
pub(crate) const HOST_ADAPTER_LAYER_SECONDS: f64 = 6.0e-3;
