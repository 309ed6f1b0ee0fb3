//! What a workload adds to each edit, and what its curves take.

#![allow(clippy::unwrap_used)]

use divan::Bencher;
use rackwright_catalog::units::Seconds;
use rackwright_engine::predict::bundled_model;
use rackwright_engine::{Project, Starter, Workload, WorkloadKind};

const CASES: [&str; 5] = ["none", "training", "missed deadline", "experts", "serving"];

fn main() {
    divan::main();
}

fn project(case: &str) -> Project {
    let training = Workload::new(WorkloadKind::Training);
    let workload = match case {
        "training" => Some(training),
        "missed deadline" => Some(Workload {
            deadline: Some(Seconds::DAY * 10.0),
            ..training
        }),
        "experts" => Some(Workload {
            model: bundled_model("qwen3-235b-a22b").cloned(),
            ..training
        }),
        "serving" => Some(Workload::new(WorkloadKind::Serving)),
        _ => None,
    };
    Project {
        workloads: Vec::from_iter(workload),
        ..Starter::new("dgx-h100".into(), 32).build().unwrap()
    }
}

#[divan::bench(args = CASES)]
fn evaluation(bencher: Bencher, case: &str) {
    let project = project(case);
    bencher.bench(|| project.report());
}

#[divan::bench(args = ["training", "experts", "serving"], sample_count = 10)]
fn curves(bencher: Bencher, case: &str) {
    let report = project(case).report().workloads.remove(0);
    bencher.bench(|| report.curves());
}
