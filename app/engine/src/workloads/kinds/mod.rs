//! The kinds of workload, a folder each. The rest of the engine knows them only through [`Kind`] and [`Outcome`].

mod kind;
mod working;

mod finetuning;
mod independent;
mod notebooks;
mod serving;
mod simulation;
mod throughput;
mod training;
mod vision;

pub use kind::{Goal, Profile, ServiceLevel};
pub(crate) use kind::{Kind, Outcome, Summary, Trial};
pub(crate) use working::{Hardware, Worked};

use crate::project::{Task, Work};
use rackwright_predict as predict;

/// Each line names a variant of [`Task`], its folder and its estimate. The folder implements [`Kind`] for the job and
/// [`Outcome`] for the estimate, and has the functions `usual` and `worked`.
macro_rules! kinds {
    ($($name:ident $folder:ident $estimate:ty,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum TaskKind {
            $($name),*
        }

        #[derive(Debug, Clone, Copy, PartialEq)]
        #[non_exhaustive]
        pub enum Estimate {
            $($name($estimate)),*
        }

        impl TaskKind {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// Names the message `workload-kind-ID`, and is a word for others to select on.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$name => stringify!($folder)),*
                }
            }

            /// A typical workload of this kind that so many GPUs could finish, without a goal.
            pub fn suited_to(self, gpus: u64) -> Work {
                match self {
                    $(Self::$name => $folder::usual(gpus)),*
                }
            }
        }

        impl Task {
            pub fn kind(&self) -> TaskKind {
                match self {
                    $(Self::$name(_) => TaskKind::$name),*
                }
            }

            pub(crate) fn as_kind(&self) -> &dyn Kind {
                match self {
                    $(Self::$name(job) => job),*
                }
            }

            pub(crate) fn as_kind_mut(&mut self) -> &mut dyn Kind {
                match self {
                    $(Self::$name(job) => job),*
                }
            }

            pub(super) fn worked(&self, estimate: &Estimate, on: &Hardware<'_>) -> Worked {
                match (self, estimate) {
                    $((Self::$name(job), Estimate::$name(estimate)) => $folder::worked(job, estimate, on),)*
                    _ => Worked::default(),
                }
            }
        }

        impl Estimate {
            pub(crate) fn outcome_mut(&mut self) -> &mut dyn Outcome {
                match self { $(Self::$name(estimate) => estimate),* }
            }

            pub(crate) fn outcome(&self) -> &dyn Outcome {
                match self {
                    $(Self::$name(estimate) => estimate),*
                }
            }
        }
    };
}

kinds! {
    Training training predict::TrainingEstimate,
    Finetuning finetuning predict::FinetuningEstimate,
    Serving serving predict::ServingEstimate,
    Simulation simulation predict::SimulationEstimate,
    Vision vision predict::VisionEstimate,
    Independent independent predict::IndependentEstimate,
    Throughput throughput predict::ThroughputEstimate,
    Notebooks notebooks predict::IndependentEstimate,
}
