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
//! These pages show the short path. What is hidden from them is the long tail, of which all that an earlier release
//! showed keeps working, and what only joins Rackwright's own crates.

mod accelerator;
mod cluster;
mod collective;
mod constants;
mod cut;
mod fed;
mod finetuning;
mod maths;
mod model;
mod outcome;
mod queues;
mod released;
mod serving;
mod shape;
mod simulation;
mod slice;
mod stored;
#[doc(hidden)]
pub mod table;
mod throughput;
mod training;

#[doc(hidden)]
pub use accelerator::Accelerator;
pub use cluster::{Cluster, Network, Transport};
#[doc(hidden)]
pub use cluster::{Domain, Host, LinkGains, MeasuredLink, Pcie, ScaleUp, Storage};
#[doc(hidden)]
pub use collective::{Collective, CollectiveEstimate, estimate_collective};
#[doc(hidden)]
pub use constants::Constants;
#[doc(hidden)]
pub use cut::Cut;
#[doc(hidden)]
pub use fed::{
    Feed, IndependentEstimate, IndependentJobs, VisionEstimate, VisionJob, estimate_independent,
    estimate_vision,
};
#[doc(hidden)]
pub use finetuning::{Change, Method, Remedy, finetuning_remedies};
pub use finetuning::{FinetuningEstimate, FinetuningJob, estimate_finetuning};
#[doc(hidden)]
pub use model::{
    CacheScale, Experts, LatentAttention, RecurrentLayers, SlidingAttention, bundled_models,
};
pub use model::{Model, bundled_model};
#[doc(hidden)]
pub use outcome::{Anchor, Bottleneck, Caveat, Caveats};
pub use outcome::{Band, Refusal};
#[doc(hidden)]
pub use queues::{mean_wait, places_for, users_on};
#[doc(hidden)]
pub use released::serving::{CacheFormat, WeightFormat, serving_curve, size_serving};
pub use released::serving::{ServingJob, estimate_serving};
#[doc(hidden)]
pub use released::simulation::{SimulationJob, estimate_simulation};
#[doc(hidden)]
pub use released::training::{Precision, estimate_training};
pub use released::training::{TrainingJob, plan_training};
#[doc(hidden)]
pub use released::tunable::Tunable;
pub use serving::ServingEstimate;
#[doc(hidden)]
pub use serving::{
    Arrival, CacheNumbers, Deployment, Engine, Load, Pool, Service, ServingGroup, ServingMemory,
    ServingSize, Split, Statistic, Tuning, WeightNumbers, estimate_service, service_capacity,
    service_curve, size_service,
};
#[doc(hidden)]
pub use simulation::{
    CellCosts, Processor, Scaling, SimulationCase, SimulationEstimate, SimulationTask,
    estimate_simulation_task,
};
#[doc(hidden)]
pub use slice::Slice;
#[doc(hidden)]
pub use throughput::{
    Activity, Purpose, SmallModel, ThroughputEstimate, ThroughputJob, estimate_throughput,
};
pub use training::TrainingEstimate;
#[doc(hidden)]
pub use training::{
    Layout, LayoutOverrides, MemorySavings, NumberFormat, Recompute, Reliability, Sharding,
    Software, StepTime, TrainingMemory, TrainingTask, estimate_training_task, plan_training_task,
    reliability,
};
