//! The arithmetic that "why this number?" shows.

use crate::explain::Figure;
use crate::project::{Amount, Unit};
use crate::workloads::kinds::working::{Hardware, MemoryUse, Worked, parts, start_up};
use rackwright_catalog::units::Seconds;
use rackwright_predict::{SimulationEstimate, SimulationTask};

pub(in crate::workloads::kinds) fn worked(
    job: &SimulationTask,
    estimate: &SimulationEstimate,
    on: &Hardware<'_>,
) -> Worked {
    let terms = [
        ("step-solver", estimate.compute.0),
        ("step-halo", estimate.halo.0),
        ("step-reductions", estimate.reductions.0),
    ];
    let step = parts("step-time", Unit::Seconds, terms);
    let run = step
        .tape()
        .times(Figure::entered("steps-per-run", job.steps))
        .plus(start_up(estimate.start_up))
        .is("run-time", Unit::Seconds);
    let runs = Figure::constant("one-day", Seconds::DAY)
        .tape()
        .over(run.clone())
        .is("runs-per-day", Unit::Factor);
    let computing = Figure::derived("step-solver", estimate.compute)
        .tape()
        .over(step.clone())
        .is("computing-share", Unit::Share);
    let each = Amount::memory(estimate.costs.memory);
    let each = match job.case {
        Some(_) => Figure::assumed("memory-per-cell", each),
        None => Figure::entered("memory-per-cell", each),
    };
    let cells = estimate.memory_per_server / estimate.costs.memory;
    let memory = (Figure::derived("cells-per-server", Amount::new(cells, Unit::Count)).tape())
        .times(each)
        .is("memory-per-server", Unit::Memory);
    let per_rank = Figure::derived("cells-per-rank", estimate.cells_per_rank as u64);
    let platform = on.platform;
    let capacity = if platform.on_gpus {
        on.vram_times(
            "solver-memory",
            Figure::entered("gpus-per-server", platform.step()),
        )
    } else {
        (platform.cluster.host)
            .map(|host| Figure::derived("solver-memory", Amount::memory(host.memory)))
    };
    Worked {
        figures: vec![
            runs,
            run,
            computing,
            step,
            per_rank,
            Figure::derived("halo-share", estimate.halo_share),
        ],
        memory: Some(MemoryUse {
            label: "workload-server",
            need: memory,
            capacity,
        }),
    }
}
