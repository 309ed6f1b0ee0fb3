//! Assumptions that several families share, and that no table here can check.

pub(crate) const MOST_MATRIX_SHARE: f64 = 0.95;
/// The matrix rate of an unknown architecture against Hopper's law: the middle of the known ones.
pub(crate) const UNKNOWN_ARCHITECTURE_MATRIX: f64 = 0.9;
/// Starting a job's processes, joining them and warming up the kernels.
pub(crate) const LAUNCH_SECONDS: f64 = 60.0;
/// A faster link that gains less than this buys nothing.
pub(crate) const WORTHWHILE_GAIN: f64 = 1.05;
/// The range of a workload with no measurements behind it.
pub(crate) const UNCALIBRATED_RANGE: f64 = 2.0;
/// Powers applied to a range outside the calibration, and after a client's measurement.
pub(crate) const EXTRAPOLATED_WIDENING: f64 = 1.5;
pub(crate) const ANCHORED_NARROWING: f64 = 0.5;
/// However well the measured cases agree, an unmeasured one is no surer than this.
pub(crate) const LEAST_EXTRAPOLATED_RANGE: f64 = 1.3;
