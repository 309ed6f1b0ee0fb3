//! One server as a solver sees it.

use super::Processor;
use crate::cluster::Cluster;
use crate::constants::{Constants, simulation::assumed};
use crate::maths::{count, positive};
use crate::outcome::Refusal;

/// Its ranks, the FP64 operations and bytes per second that they sustain, and its memory.
pub(super) struct Server {
    pub ranks: f64,
    pub operations: f64,
    pub bandwidth: f64,
    pub memory: f64,
}

impl Server {
    pub(super) fn of(
        cluster: &Cluster,
        processor: Processor,
        constants: &Constants,
    ) -> Result<Self, Refusal> {
        let server = match (processor, cluster.host) {
            (Processor::Cpu, None) => return Err(Refusal::UnknownProcessor),
            (Processor::Cpu, Some(host)) => {
                let ranks = f64::from(host.cores);
                Self {
                    ranks,
                    operations: host
                        .fp64
                        .map_or(ranks * assumed::FP64_PER_CORE, |rate| rate.0 * 1e12),
                    bandwidth: host.memory_bandwidth.0 * 1e9,
                    memory: host.memory.0,
                }
            }
            (Processor::Gpu, _) => {
                cluster.admit(0)?;
                let (gpu, ranks) = (
                    &cluster.gpu,
                    count(cluster.gpus_per_server.min(cluster.gpus)),
                );
                let rates = gpu.rates(constants);
                Self {
                    ranks,
                    operations: ranks * gpu.fp64.0 * 1e12 * rates.throttle,
                    bandwidth: ranks * rates.memory,
                    memory: ranks * gpu.memory.0,
                }
            }
        };
        let known = server.ranks > 0.0 && server.operations > 0.0 && server.bandwidth > 0.0;
        let sustained = Self {
            operations: positive(server.operations * assumed::ARITHMETIC_EFFICIENCY),
            bandwidth: positive(server.bandwidth * assumed::MEMORY_EFFICIENCY),
            ..server
        };
        known.then_some(sustained).ok_or(Refusal::UnknownProcessor)
    }
}
