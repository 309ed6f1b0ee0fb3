//! Predictions against measured results, and the fit of their constants.

pub mod checks;
pub mod families;
pub mod fit;
pub mod page;
pub mod plot;
pub mod reference;
pub mod score;
pub mod servers;
