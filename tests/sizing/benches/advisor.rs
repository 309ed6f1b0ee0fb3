//! What the advisor takes to answer the brief of each meeting.

#![allow(clippy::unwrap_used)]

use divan::Bencher;
use rackwright_engine::{advise, price_drivers};
use rackwright_sizing_tests::Sketch;
use rackwright_sizing_tests::work::{mixture, office};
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

/// Seven kinds of work, for an office and for a large firm.
#[divan::bench(args = [1.0, 300.0], sample_count = 3, sample_size = 1)]
fn seven_workloads(bencher: Bencher, scale: f64) {
    let project = Sketch::default().working(mixture(7, scale)).0;
    bencher.bench(|| advise(&project, &|_| ControlFlow::Continue(())));
}

#[divan::bench(sample_count = 3, sample_size = 1)]
fn drivers(bencher: Bencher) {
    let (project, go_on) = (Sketch::default().working(office()).0, |_| {
        ControlFlow::Continue(())
    });
    let advice = advise(&project, &go_on).unwrap();
    bencher.bench(|| price_drivers(&project, &advice, &go_on));
}
