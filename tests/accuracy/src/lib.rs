//! Predictions against measured results, and the fit of their constants.

pub mod fit;
pub mod plot;
pub mod reference;
pub mod score;
pub mod servers;
