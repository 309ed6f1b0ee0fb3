//! The sizing engine. It has no window, files, clock or display text.
//!
//! Data flows one way: an [`Edit`] changes a [`Project`], and [`evaluate`] turns that into a [`Report`].
//!
//! ```
//! use rackwright_engine::{Edit, Project};
//!
//! let add = Edit::Add { part: "dgx-h100".into(), at: None };
//! let project = Project::default().edited(&add).unwrap();
//! let report = project.report();
//! assert_eq!(report.gpus, 8);
//! ```
//!
//! `rackwright_files` opens, saves and exports projects, and `rackwright_proposal` writes the PDF.
//!
//! These pages show the short path. What is hidden from them is the long tail, of which all that an earlier release
//! showed keeps working, and what only joins Rackwright's own crates.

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
pub use explain::{Figure, Finding, Refusal, Severity};
pub use planning::{Advice, Starter, advise};
pub use project::{Design, Edit, Group, GroupId, Job, Private, Project, Workload, WorkloadKind};
/// The jobs, models and estimates that workloads are made of.
pub use rackwright_predict as predict;
pub use report::Report;
pub use sizing::{Bill, BillLine, PowerReport};
pub use workloads::WorkloadReport;

#[doc(hidden)]
pub use {explain::*, planning::*, project::*, report::*, sizing::*, workloads::*};
