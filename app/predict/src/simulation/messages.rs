//! The time that a step spends on messages between its ranks.

use super::server::Server;
use super::{CellCosts, Processor, SimulationCase, SimulationTask};
use crate::cluster::{Cluster, Transport};
use crate::collective::{Collective, Route};
use crate::constants::{Constants, simulation::assumed};
use crate::maths::{count, positive};
use crate::outcome::Refusal;

/// A problem, cut over its servers.
pub(super) struct Partition<'a> {
    pub job: &'a SimulationTask,
    pub cluster: &'a Cluster,
    pub constants: &'a Constants,
    pub costs: CellCosts,
    pub server: Server,
    pub servers: f64,
    /// On one server.
    pub cells: f64,
}

impl Partition<'_> {
    pub(super) fn cells_per_rank(&self) -> f64 {
        self.cells / self.server.ranks
    }

    pub(super) fn crosses_network(&self) -> bool {
        let cluster = self.cluster;
        let joined = match self.job.processor {
            Processor::Cpu => 1.0,
            Processor::Gpu => (count(cluster.island()) / count(cluster.gpus_per_server)).floor(),
        };
        self.servers > joined
    }

    /// Seconds of one step in exchanges with neighbours, and in operations of all the ranks,
    /// when a server computes for `per_cell` seconds on each cell.
    pub(super) fn waits(&self, per_cell: f64) -> Result<(f64, f64), Refusal> {
        let (costs, constants) = (&self.costs, &self.constants.simulation);
        let (mut exchange, mut reduction) = self.inside_a_server();
        let mut global = 0.0;
        if self.crosses_network() {
            let (rate, latency) = self.network()?;
            let neighbours = (self.servers - 1.0).min(costs.faces());
            let face = costs.boundary(self.cells) / costs.faces() * costs.halo.0;
            exchange += neighbours * (latency + face / rate);
            reduction += 2.0 * latency * self.servers.log2().ceil();
            if self.job.case == Some(SimulationCase::MolecularDynamics) {
                // Long-range forces are summed on a mesh, whose transforms join every server.
                let plane = (self.cells * self.servers).powf(2.0 / 3.0);
                global = constants.mesh_planes * per_cell * plane * self.servers.log2()
                    + assumed::MESH_TRANSPOSES
                        * (latency * self.servers.sqrt()
                            + self.cells * assumed::MESH_BYTES_PER_ATOM / rate);
            }
        }
        // A sum waits for the last rank to arrive, and more ranks make a late one likelier.
        let others = self.servers * self.server.ranks - 1.0;
        reduction += constants.lateness_us * 1e-6 * (others / 1000.0).sqrt();
        if self.job.case == Some(SimulationCase::SimpleFlow) {
            global = constants.coarse_grid_us * 1e-6 * others;
        }
        Ok((
            costs.exchanges * exchange,
            costs.reductions * reduction + global,
        ))
    }

    /// Seconds for one exchange and one reduction.
    fn inside_a_server(&self) -> (f64, f64) {
        let ranks = self.servers * self.server.ranks;
        let halo = self.costs.boundary(self.cells_per_rank()) * self.costs.halo.0;
        match self.job.processor {
            _ if ranks <= 1.0 => (0.0, 0.0),
            Processor::Gpu => {
                let members = ranks.min(count(self.cluster.island())) as u32;
                let route = Route::new(self.cluster, self.constants, members, 1);
                (
                    route.time(Collective::SendReceive, halo),
                    route.time(Collective::AllReduce, 8.0),
                )
            }
            Processor::Cpu => {
                // Each boundary is packed, copied and unpacked.
                let latency = assumed::MPI_SHARED_MEMORY_US * 1e-6;
                let copies = 3.0 * self.server.ranks * halo / self.server.bandwidth;
                (
                    self.costs.faces() * latency + copies,
                    latency * self.server.ranks.log2(),
                )
            }
        }
    }

    /// Bytes per second out of one server, and seconds for a small message.
    fn network(&self) -> Result<(f64, f64), Refusal> {
        let network = self.cluster.working_network().ok_or(Refusal::NoNetwork)?;
        let (latency, from_gpus) = match network.transport {
            Transport::Tcp => (assumed::MPI_TCP_US, false),
            Transport::Efa => (assumed::MPI_EFA_US, false),
            _ => (assumed::MPI_RDMA_US, self.job.processor == Processor::Gpu),
        };
        let rate = if from_gpus {
            network.gpu_rate(self.constants)
        } else {
            network.host_rate(self.constants)
        };
        Ok((
            rate * network.unblocked(self.servers, 1.0).0,
            latency * 1e-6 + positive(network.switch_latency.0),
        ))
    }
}
