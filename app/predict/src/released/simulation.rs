//! The simulation job of the first release, which names no case.

use crate::cluster::Cluster;
use crate::outcome::{Anchor, Refusal};
use crate::simulation::{
    Processor, Scaling, SimulationEstimate, SimulationTask, estimate_simulation_task,
};
use rackwright_catalog::units::{Bytes, plain_figure};
use serde::{Deserialize, Serialize};

/// The defaults resemble an implicit finite-volume flow solver.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SimulationJob {
    /// In all for strong scaling, and per server for weak.
    pub cells: u64,
    pub scaling: Scaling,
    pub processor: Processor,
    pub steps: u64,
    /// FP64 operations and memory traffic per cell and step.
    #[serde(deserialize_with = "plain_figure")]
    pub operations_per_cell: f64,
    pub traffic_per_cell: Bytes,
    pub memory_per_cell: Bytes,
    /// What one boundary cell sends in one exchange.
    pub halo_per_cell: Bytes,
    pub exchanges_per_step: u32,
    pub reductions_per_step: u32,
    /// In runs per day.
    pub anchor: Option<Anchor>,
}

impl Default for SimulationJob {
    fn default() -> Self {
        SimulationTask::default().released()
    }
}

impl From<&SimulationJob> for SimulationTask {
    fn from(job: &SimulationJob) -> Self {
        Self::default().amended(job)
    }
}

impl SimulationTask {
    /// With a program's changes to the released job. The case stays, unless the program has set costs of its own.
    #[must_use]
    pub fn amended(&self, job: &SimulationJob) -> Self {
        let costs = |job: &SimulationJob| {
            let sizes = [job.traffic_per_cell, job.memory_per_cell, job.halo_per_cell];
            (
                job.operations_per_cell,
                sizes,
                job.exchanges_per_step,
                job.reductions_per_step,
            )
        };
        Self {
            cells: job.cells,
            scaling: job.scaling,
            processor: job.processor,
            steps: job.steps,
            operations_per_cell: job.operations_per_cell,
            traffic_per_cell: job.traffic_per_cell,
            memory_per_cell: job.memory_per_cell,
            halo_per_cell: job.halo_per_cell,
            exchanges_per_step: job.exchanges_per_step,
            reductions_per_step: job.reductions_per_step,
            anchor: job.anchor,
            case: self.case.filter(|_| costs(job) == costs(&self.released())),
        }
    }

    /// The same without its case.
    pub fn released(&self) -> SimulationJob {
        SimulationJob {
            cells: self.cells,
            scaling: self.scaling,
            processor: self.processor,
            steps: self.steps,
            operations_per_cell: self.operations_per_cell,
            traffic_per_cell: self.traffic_per_cell,
            memory_per_cell: self.memory_per_cell,
            halo_per_cell: self.halo_per_cell,
            exchanges_per_step: self.exchanges_per_step,
            reductions_per_step: self.reductions_per_step,
            anchor: self.anchor,
        }
    }
}

/// Estimates one run on `servers` servers like the cluster's.
pub fn estimate_simulation(
    job: &SimulationJob,
    cluster: &Cluster,
    servers: u32,
) -> Result<SimulationEstimate, Refusal> {
    estimate_simulation_task(&job.into(), cluster, servers)
}
