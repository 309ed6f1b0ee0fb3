//! The form of a simulation.

use crate::theme::icon::{self, Icon};
use crate::views::performance::form::{Form, Typed};
use crate::widgets;
use rackwright_engine::predict::{Processor, Scaling, SimulationCase};
use rackwright_engine::{Task, Work, WorkloadLimits as Limits};

pub(super) const ICON: Icon = icon::SIMULATION;

pub(super) fn rows(form: &mut Form<'_>, work: &mut Work) {
    let Task::Simulation(job) = &mut work.job else {
        return;
    };
    let words = form.words;
    let cases = (SimulationCase::ALL.map(Some).into_iter().chain([None])).map(|case| {
        let id = case.map_or("own", SimulationCase::id);
        (case, words.get(&format!("job-case-{id}")))
    });
    form.named("job-case", &mut job.case, cases);
    form.choice(
        "job-processor",
        &mut job.processor,
        &[
            (Processor::Cpu, "job-option-cpus"),
            (Processor::Gpu, "job-option-gpus"),
        ],
    );
    form.choice(
        "job-scaling",
        &mut job.scaling,
        &[
            (Scaling::Strong, "job-option-strong"),
            (Scaling::Weak, "job-option-weak"),
        ],
    );
    let size = match job.case {
        _ if job.scaling == Scaling::Weak => "job-cells-each",
        Some(SimulationCase::MolecularDynamics) => "job-atoms",
        Some(SimulationCase::Weather) => "job-columns",
        _ => "job-cells",
    };
    form.total(size, &mut job.cells, Typed::MILLIONS);
    form.total("job-steps", &mut job.steps, Typed::PLAIN);
    form.goal("job-runs", &mut work.runs_per_day);
    widgets::divider(form.ui);
    if job.case.is_some() {
        return;
    }
    form.fold("job-solver", |form| {
        form.number(
            "job-cell-operations",
            &mut job.operations_per_cell,
            Typed::PLAIN,
        );
        form.number(
            "job-cell-traffic",
            &mut job.traffic_per_cell.0,
            Typed::KILOBYTES,
        );
        form.number(
            "job-cell-memory",
            &mut job.memory_per_cell.0,
            Typed::KILOBYTES,
        );
        form.number("job-cell-halo", &mut job.halo_per_cell.0, Typed::BYTES);
        form.count(
            "job-exchanges",
            &mut job.exchanges_per_step,
            Limits::ANY_COUNT,
        );
        form.count(
            "job-reductions",
            &mut job.reductions_per_step,
            Limits::ANY_COUNT,
        );
    });
}
