//! What the advisor takes to answer the brief of each meeting.

#![allow(clippy::unwrap_used)]

use divan::Bencher;
use rackwright_engine::advise;
use std::ops::ControlFlow;

const MEETINGS: [&str; 5] = [
    "brazil-office",
    "university-tender",
    "latency-target",
    "256-gpu-infiniband",
    "24576-gpu-roce-campus",
];

fn main() {
    divan::main();
}

#[divan::bench(args = MEETINGS, sample_count = 3, sample_size = 1)]
fn advice(bencher: Bencher, name: &str) {
    let examples = rackwright_files::examples();
    let project = &examples
        .iter()
        .find(|example| example.name == name)
        .unwrap()
        .project;
    bencher.bench(|| advise(project, &|_| ControlFlow::Continue(())));
}
