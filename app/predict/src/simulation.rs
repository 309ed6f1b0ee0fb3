//! Simulations on a three-dimensional grid, spread with MPI. No measurements stand behind this.

use crate::cluster::{Cluster, Transport};
use crate::collective::{Collective, Route};
use crate::constants::{Constants, assumed};
use crate::maths::{count, largest, positive};
use crate::outcome::{Anchor, Band, Bottleneck, Caveat, Caveats, Refusal};
use rackwright_catalog::units::{Bytes, Ratio, Seconds, plain_figure};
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
        Self {
            cells: 100_000_000,
            scaling: Scaling::Strong,
            processor: Processor::Cpu,
            steps: 10_000,
            operations_per_cell: 10_000.0,
            traffic_per_cell: Bytes(40_000.0),
            memory_per_cell: Bytes(1_500.0),
            halo_per_cell: Bytes(16.0),
            exchanges_per_step: 200,
            reductions_per_step: 300,
            anchor: None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Scaling {
    /// The same grid on more servers.
    Strong,
    /// A grid that grows with the servers.
    Weak,
}

/// What runs one MPI rank.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Processor {
    /// A core.
    Cpu,
    Gpu,
}

#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct SimulationEstimate {
    pub runs_per_day: Band,
    pub run_time: Band<Seconds>,
    /// Cells advanced by one step per second, which compares weak scaling too.
    pub cell_updates_per_second: Band,
    /// The parts of one step.
    pub compute: Seconds,
    pub halo: Seconds,
    pub reductions: Seconds,
    /// The share of a step spent computing.
    pub efficiency: Ratio,
    pub cells_per_rank: f64,
    /// A rank's boundary cells over all its cells, for cubic partitions.
    pub halo_share: Ratio,
    pub memory_per_server: Bytes,
    pub fits: bool,
    pub bottleneck: Bottleneck,
    pub caveats: Caveats,
}

/// One server's ranks, FP64 operations and bytes per second, and memory.
struct Server {
    ranks: f64,
    operations: f64,
    bandwidth: f64,
    memory: f64,
}

impl Server {
    fn of(cluster: &Cluster, processor: Processor) -> Result<Self, Refusal> {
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
                let rates = gpu.rates(&Constants::FITTED);
                Self {
                    ranks,
                    operations: ranks * gpu.fp64.0 * 1e12 * rates.throttle,
                    bandwidth: ranks * rates.memory,
                    memory: ranks * gpu.memory.0,
                }
            }
        };
        let known = server.ranks > 0.0 && server.operations > 0.0 && server.bandwidth > 0.0;
        known.then_some(server).ok_or(Refusal::UnknownProcessor)
    }
}

/// Estimates one run on `servers` servers like the cluster's.
pub fn estimate_simulation(
    job: &SimulationJob,
    cluster: &Cluster,
    servers: u32,
) -> Result<SimulationEstimate, Refusal> {
    let constants = &Constants::FITTED;
    let server = Server::of(cluster, job.processor)?;
    let on_gpus = job.processor == Processor::Gpu;
    let servers = count(servers);
    let ranks = servers * server.ranks;
    let grid = job.cells.max(1) as f64
        * if job.scaling == Scaling::Weak {
            servers
        } else {
            1.0
        };
    let (cells, cells_per_rank) = (grid / servers, grid / ranks);
    let arithmetic = cells * positive(job.operations_per_cell)
        / positive(server.operations * assumed::SOLVER_ARITHMETIC_EFFICIENCY);
    let memory_rate = positive(server.bandwidth * assumed::SOLVER_MEMORY_EFFICIENCY);
    let streaming = cells * positive(job.traffic_per_cell.0) / memory_rate;

    // Bytes on the six faces of a cube of cells.
    let faces = |cells: f64| 6.0 * cells.powf(2.0 / 3.0) * positive(job.halo_per_cell.0);
    let (mut exchange, mut reduction) = (0.0, 0.0);
    if ranks > 1.0 && on_gpus {
        let route = Route::new(
            cluster,
            constants,
            ranks.min(count(cluster.island())) as u32,
            1,
        );
        exchange = route.time(Collective::SendReceive, faces(cells_per_rank));
        reduction = route.time(Collective::AllReduce, 8.0);
    } else if ranks > 1.0 {
        // Each boundary is packed, copied and unpacked.
        let latency = assumed::MPI_SHARED_MEMORY_US * 1e-6;
        exchange = 6.0 * latency + 3.0 * server.ranks * faces(cells_per_rank) / memory_rate;
        reduction = latency * server.ranks.log2();
    }
    let joined = if on_gpus {
        (count(cluster.island()) / count(cluster.gpus_per_server)).floor()
    } else {
        1.0
    };
    if servers > joined {
        let network = cluster.working_network().ok_or(Refusal::NoNetwork)?;
        let (rate, latency) = match network.transport {
            Transport::Tcp => (network.host_rate(constants), assumed::MPI_TCP_US),
            Transport::Efa => (network.host_rate(constants), assumed::MPI_EFA_US),
            _ if on_gpus => (network.gpu_rate(constants), assumed::MPI_RDMA_US),
            _ => (network.host_rate(constants), assumed::MPI_RDMA_US),
        };
        let latency = latency * 1e-6 + positive(network.switch_latency.0);
        let neighbours = (servers - 1.0).min(6.0);
        let rate = rate * network.unblocked(servers, 1.0).0;
        exchange += neighbours * (latency + faces(cells) / 6.0 / rate);
        reduction += 2.0 * latency * servers.log2().ceil();
    }

    let speed_up = Anchor::speed_up(job.anchor);
    let compute = arithmetic.max(streaming) / speed_up;
    let halo = f64::from(job.exchanges_per_step) * exchange / speed_up;
    let reductions = f64::from(job.reductions_per_step) * reduction / speed_up;
    let step = compute + halo + reductions;
    let run = step * job.steps.max(1) as f64;
    let memory = cells * positive(job.memory_per_cell.0);
    let fits = memory <= server.memory;
    let caveats = Caveats::default().with(Caveat::UncalibratedWorkload, true);
    let range = caveats.range(assumed::UNCALIBRATED_RANGE, job.anchor);
    Ok(SimulationEstimate {
        runs_per_day: Band::around(Seconds::DAY.0 / run, range),
        run_time: Band::around(Seconds(run), range),
        cell_updates_per_second: Band::around(grid / step, range),
        compute: Seconds(compute),
        halo: Seconds(halo),
        reductions: Seconds(reductions),
        efficiency: Ratio(compute / step),
        cells_per_rank,
        halo_share: Ratio((6.0 / cells_per_rank.cbrt()).min(1.0)),
        memory_per_server: Bytes(memory),
        fits,
        bottleneck: if !fits {
            Bottleneck::MemoryCapacity
        } else if compute < 0.8 * step {
            largest(
                (Bottleneck::HaloExchange, halo),
                &[(Bottleneck::Reductions, reductions)],
            )
        } else {
            largest(
                (Bottleneck::MemoryBandwidth, streaming),
                &[(Bottleneck::Compute, arithmetic)],
            )
        },
        caveats,
    })
}
