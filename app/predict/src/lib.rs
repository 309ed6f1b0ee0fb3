//! Performance models for training, fine-tuning, serving and simulation.
//!
//! Every model reads one [`Cluster`] and sends its traffic through one collective model. Each gives
//! an 80% [`Band`], a [`Bottleneck`] and the [`Caveats`] that put it outside the calibration, or a
//! [`Refusal`]. Counts of zero are read as one. `docs/predictions.md` has the formulas.
//!
//! ```
//! use rackwright_catalog::{Catalog, units::Gbps};
//! use rackwright_predict::{Cluster, Network, TrainingJob, Transport, bundled_model, plan_training};
//!
//! let gpu = Catalog::bundled().typed(&"h100-sxm".into()).unwrap();
//! let network = Network::new(Transport::InfiniBand, Gbps(3200.0));
//! let cluster = Cluster::new(gpu, 256, 8).with_network(Some(network));
//! let model = bundled_model("llama-3.1-70b").unwrap();
//! assert!(plan_training(&TrainingJob::default(), model, &cluster).unwrap().fits);
//! ```
//!
//! What is hidden from these pages serves Rackwright's own front ends, and may change in any release.

mod accelerator;
mod cluster;
mod collective;
mod constants;
mod fed;
mod finetuning;
mod maths;
mod model;
mod outcome;
mod released;
mod serving;
mod shape;
mod simulation;
#[doc(hidden)]
pub mod table;
mod training;

pub use accelerator::Accelerator;
pub use cluster::{
    Cluster, Domain, Host, LinkGains, MeasuredLink, Network, Pcie, ScaleUp, Storage, Transport,
};
pub use collective::{Collective, CollectiveEstimate, estimate_collective};
#[doc(hidden)]
pub use constants::Constants;
pub use fed::{
    Feed, IndependentEstimate, IndependentJobs, VisionEstimate, VisionJob, estimate_independent,
    estimate_vision,
};
pub use finetuning::{
    Change, FinetuningEstimate, FinetuningJob, Method, Remedy, estimate_finetuning,
    finetuning_remedies,
};
pub use model::{
    CacheScale, Experts, LatentAttention, Model, RecurrentLayers, SlidingAttention, bundled_model,
    bundled_models,
};
pub use outcome::{Anchor, Band, Bottleneck, Caveat, Caveats, Refusal};
#[doc(hidden)]
pub use released::tunable::Tunable;
pub use serving::{
    Arrival, CacheFormat, Engine, Load, ServingEstimate, ServingJob, ServingMemory, ServingSize,
    Split, WeightFormat, estimate_serving, serving_curve, size_serving,
};
pub use simulation::{Processor, Scaling, SimulationEstimate, SimulationJob, estimate_simulation};
pub use training::{
    Layout, LayoutOverrides, Precision, Recompute, Reliability, Sharding, Software, StepTime,
    TrainingEstimate, TrainingJob, TrainingMemory, estimate_training, plan_training, reliability,
};
