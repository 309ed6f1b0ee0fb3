//! The Rackwright window.

pub mod camera;
pub mod chooser;
pub mod gallery;
pub mod launch;
pub mod paint;
pub mod plot;
pub mod theme;
pub mod widgets;
