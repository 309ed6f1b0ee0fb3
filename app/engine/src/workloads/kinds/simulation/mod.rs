//! A solver whose servers each work on a part of one grid.

mod figures;

pub(super) use figures::worked;

use super::{Goal, Kind, Outcome, Profile, Summary};
use crate::explain::Phrase;
use crate::project::{Amount, Invalid, Rule, Task, Work};
use crate::workloads::limits::Bounds;
use crate::workloads::{Estimate, WorkloadLimits};
use rackwright_catalog::Gpu;
use rackwright_catalog::units::{Ratio, Teraflops};
use rackwright_predict::{
    Anchor, Band, Bottleneck, Caveats, Cluster, Model, Processor, Refusal, SimulationCase,
    SimulationEstimate, SimulationTask, estimate_simulation_task,
};

pub(super) fn usual(_gpus: u64) -> Work {
    Work::of(
        Task::Simulation(SimulationTask::of(SimulationCase::VehicleFlow)),
        None,
    )
}

impl Kind for SimulationTask {
    fn profile(&self) -> Profile {
        Profile {
            goal: Goal::Runs(4.0),
            on_gpus: self.processor != Processor::Cpu,
            has_model: false,
            speed: "issuing-test-runs",
            headline: Some("performance-runs"),
            misfit: (Rule::MpiHalo, "grid-fit"),
            peaks: true,
            ..Profile::USUAL
        }
    }

    fn name(&self, _: Phrase) -> Phrase {
        Phrase::of("workload-simulation")
            .with("case", self.case.map_or("own", SimulationCase::id))
            .with("cells", Phrase::Compact(self.cells as f64))
    }

    fn inputs(&self) -> Vec<(&'static str, Phrase)> {
        let size = match self.case {
            Some(SimulationCase::MolecularDynamics) => "job-atoms",
            Some(SimulationCase::Weather) => "job-columns",
            _ => "job-cells",
        };
        let memory = Phrase::Amount(Amount::storage(self.memory_per_cell));
        [
            (size, Phrase::Exact(self.cells)),
            ("job-steps", Phrase::Exact(self.steps)),
        ]
        .into_iter()
        .chain(self.case.is_none().then_some(("job-cell-memory", memory)))
        .collect()
    }

    fn check(&self, bounds: &Bounds<'_>) -> Result<(), Invalid> {
        bounds.total("job.cells", self.cells)?;
        bounds.total("job.steps", self.steps)?;
        bounds.positive("job.operations_per_cell", self.operations_per_cell)?;
        bounds.positive("job.traffic_per_cell", self.traffic_per_cell.0)?;
        bounds.positive("job.memory_per_cell", self.memory_per_cell.0)?;
        bounds.positive("job.halo_per_cell", self.halo_per_cell.0)?;
        bounds.range(
            "job.exchanges_per_step",
            self.exchanges_per_step,
            WorkloadLimits::ANY_COUNT,
        )?;
        bounds.range(
            "job.reductions_per_step",
            self.reductions_per_step,
            WorkloadLimits::ANY_COUNT,
        )
    }

    fn anchor(&mut self) -> &mut Option<Anchor> {
        &mut self.anchor
    }

    fn estimate(
        &self,
        _: Option<&Model>,
        cluster: &Cluster,
        servers: u32,
    ) -> Result<Estimate, Refusal> {
        estimate_simulation_task(self, cluster, servers).map(Estimate::Simulation)
    }

    fn other_precision(&self, gpu: &Gpu, _: Caveats) -> Option<(&'static str, &'static str, Task)> {
        /// GPUs made for double precision give ten or more; the others about one.
        const LEAST_FP64: Teraflops = Teraflops(5.0);
        let mut on_processors = self.clone();
        on_processors.processor = Processor::Cpu;
        // Molecular dynamics sums its forces in single precision.
        let needs_fp64 = self.case != Some(SimulationCase::MolecularDynamics);
        (self.processor == Processor::Gpu && needs_fp64 && gpu.fp64_vector < LEAST_FP64)
            .then_some(("weak-fp64", "use-cpus", Task::Simulation(on_processors)))
    }
}

impl Outcome for SimulationEstimate {
    fn stretch(&mut self, share: f64) {
        self.runs_per_day = self.runs_per_day.scaled(share);
        self.run_time = self.run_time.scaled(share.recip());
    }

    fn summary(&self) -> Summary {
        Summary {
            speed: self.runs_per_day,
            time: Some(self.run_time),
            fits: self.fits,
            bottleneck: self.bottleneck,
            caveats: self.caveats,
        }
    }

    /// Runs per day would hide the growing grid of weak scaling.
    fn throughput(&self) -> Band {
        self.cell_updates_per_second
    }

    fn waiting(&self) -> Option<(Rule, &'static str, Ratio)> {
        matches!(
            self.bottleneck,
            Bottleneck::HaloExchange | Bottleneck::Reductions
        )
        .then_some((
            Rule::MpiHalo,
            "halo-dominates",
            Ratio(1.0 - self.efficiency.0),
        ))
    }
}
