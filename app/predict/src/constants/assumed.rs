//! Assumptions that several families share, and that no table here can check.

pub(crate) const MOST_MATRIX_SHARE: f64 = 0.95;
/// The matrix rate of an unknown architecture against Hopper's law: the middle of the known ones.
pub(crate) const UNKNOWN_ARCHITECTURE_MATRIX: f64 = 0.9;
/// Share of the peak memory bandwidth and FP64 rate that a solver sustains.
pub(crate) const SOLVER_MEMORY_EFFICIENCY: f64 = 0.7;
pub(crate) const SOLVER_ARITHMETIC_EFFICIENCY: f64 = 0.3;
/// Microseconds for a small MPI message, switches aside.
pub(crate) const MPI_RDMA_US: f64 = 1.5;
pub(crate) const MPI_EFA_US: f64 = 15.0;
pub(crate) const MPI_TCP_US: f64 = 30.0;
pub(crate) const MPI_SHARED_MEMORY_US: f64 = 0.5;
/// Two 256-bit fused multiply-adds a cycle at 2.5 GHz.
pub(crate) const FP64_PER_CORE: f64 = 40e9;
/// Vision networks against the matrix rate.
pub(crate) const VISION_MATRIX: f64 = 0.3;
/// A faster link that gains less than this buys nothing.
pub(crate) const WORTHWHILE_GAIN: f64 = 1.05;
/// The range of a workload with no measurements behind it.
pub(crate) const UNCALIBRATED_RANGE: f64 = 2.0;
/// Powers applied to a range outside the calibration, and after a client's measurement.
pub(crate) const EXTRAPOLATED_WIDENING: f64 = 1.5;
pub(crate) const ANCHORED_NARROWING: f64 = 0.5;
/// However well the measured cases agree, an unmeasured one is no surer than this.
pub(crate) const LEAST_EXTRAPOLATED_RANGE: f64 = 1.3;
