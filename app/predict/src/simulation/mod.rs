//! Simulations that are cut into partitions and spread with MPI.

mod messages;
mod server;
mod task;

pub use task::{CellCosts, Processor, Scaling, SimulationCase, SimulationTask};

use crate::cluster::{Cluster, Transport};
use crate::constants::Constants;
use crate::constants::simulation::{MOST_MEASURED_RANKS, assumed};
use crate::maths::{count, largest};
use crate::outcome::{Anchor, Band, Bottleneck, Caveat, Caveats, Refusal};
use messages::Partition;
use rackwright_catalog::units::{Bytes, Ratio, Seconds};
use server::Server;

#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct SimulationEstimate {
    pub runs_per_day: Band,
    /// With the start-up.
    pub run_time: Band<Seconds>,
    #[doc(hidden)]
    pub start_up: Seconds,
    #[doc(hidden)]
    pub step: Band<Seconds>,
    #[doc(hidden)]
    pub costs: CellCosts,
    /// Cells advanced by one step per second, which compares weak scaling too.
    pub cell_updates_per_second: Band,
    /// The parts of one step.
    pub compute: Seconds,
    pub halo: Seconds,
    pub reductions: Seconds,
    /// The share of a step spent computing.
    pub efficiency: Ratio,
    pub cells_per_rank: f64,
    /// A rank's boundary cells over all its cells.
    pub halo_share: Ratio,
    pub memory_per_server: Bytes,
    pub fits: bool,
    pub bottleneck: Bottleneck,
    pub caveats: Caveats,
}

/// Estimates one run on `servers` servers like the cluster's.
pub fn estimate_simulation_task(
    job: &SimulationTask,
    cluster: &Cluster,
    servers: u32,
) -> Result<SimulationEstimate, Refusal> {
    estimate(job, cluster, servers, &Constants::FITTED)
}

pub(crate) fn estimate(
    job: &SimulationTask,
    cluster: &Cluster,
    servers: u32,
    constants: &Constants,
) -> Result<SimulationEstimate, Refusal> {
    let (servers, costs) = (count(servers), job.costs(&constants.simulation));
    let cells = job.cells.max(1) as f64
        / if job.scaling == Scaling::Weak {
            1.0
        } else {
            servers
        };
    let server = Server::of(cluster, job.processor, constants)?;
    let partition = Partition {
        job,
        cluster,
        constants,
        costs,
        server,
        servers,
        cells,
    };
    let (server, cells_per_rank) = (&partition.server, partition.cells_per_rank());

    // What stays in a core's cache from one sweep to the next is not read again.
    let cache = match job.processor {
        Processor::Cpu => constants.simulation.cache_mb_per_core * 1e6,
        Processor::Gpu => 0.0,
    };
    let missed = 1.0 - cache / (cache + cells_per_rank * costs.memory.0);
    let streaming = cells * costs.traffic.0 * missed / server.bandwidth;
    let arithmetic = cells * costs.operations / server.operations;
    let (halo, reductions) = partition.waits(arithmetic.max(streaming) / cells)?;

    let slow_down = Anchor::speed_up(job.anchor).recip();
    let [compute, halo, reductions, start_up] = [
        arithmetic.max(streaming),
        halo,
        reductions,
        assumed::START_UP_SECONDS,
    ]
    .map(|time| time * slow_down);
    let step = compute + halo + reductions;
    let caveats = caveats(&partition);
    let calibrated = match job.case {
        Some(SimulationCase::MolecularDynamics) => constants.simulation.molecular_range,
        Some(SimulationCase::Weather) => constants.simulation.weather_range,
        _ => constants.simulation.flow_range,
    };
    let range = caveats.range(calibrated, job.anchor);
    let run_time =
        Band::around(Seconds(step * job.steps.max(1) as f64), range).after(Seconds(start_up));
    let memory = cells * costs.memory.0;
    let fits = memory <= server.memory;
    Ok(SimulationEstimate {
        runs_per_day: Band {
            low: Seconds::DAY / run_time.high,
            value: Seconds::DAY / run_time.value,
            high: Seconds::DAY / run_time.low,
        },
        run_time,
        start_up: Seconds(start_up),
        step: Band::around(Seconds(step), range),
        costs,
        cell_updates_per_second: Band::around(cells * servers / step, range),
        compute: Seconds(compute),
        halo: Seconds(halo),
        reductions: Seconds(reductions),
        efficiency: Ratio(compute / step),
        cells_per_rank,
        halo_share: Ratio((costs.boundary(cells_per_rank) / cells_per_rank).min(1.0)),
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

fn caveats(partition: &Partition) -> Caveats {
    let Partition {
        job,
        cluster,
        servers,
        ..
    } = *partition;
    let network = cluster
        .working_network()
        .filter(|_| partition.crosses_network());
    let measured_transports = [Transport::InfiniBand, Transport::Roce];
    Caveats::default()
        .with(
            Caveat::UncalibratedWorkload,
            job.case.is_none() || job.processor == Processor::Gpu,
        )
        .with(
            Caveat::BeyondMeasuredScale,
            servers * partition.server.ranks > MOST_MEASURED_RANKS,
        )
        .with(
            Caveat::UnmeasuredNetwork,
            network.is_some_and(|network| !measured_transports.contains(&network.transport)),
        )
        .with(
            Caveat::Oversubscription,
            network.is_some_and(|network| network.unblocked(servers, 1.0).1 < 1.0),
        )
}
