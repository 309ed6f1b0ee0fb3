//! The sizing engine. It has no window, files, clock or display text.
//!
//! Data flows one way: an [`Edit`] changes a [`Project`], and [`evaluate`] turns that into a [`Report`].

// The layers, lowest first. Each uses only those before it, and a test reads their order from here.
mod project;

mod explain;

mod sizing;

mod workloads;

mod report;

mod rules;

mod evaluation;

mod edit;

mod planning;

mod released;

pub use edit::Editor;
pub use evaluation::evaluate;
pub use explain::*;
pub use planning::*;
pub use project::*;
/// The jobs, models and estimates that workloads are made of.
pub use rackwright_predict as predict;
pub use report::*;
pub use sizing::*;
pub use workloads::*;
