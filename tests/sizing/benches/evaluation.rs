//! How long one evaluation takes, which is what the window waits for after each edit.

use divan::Bencher;
use rackwright_catalog::Network;
use rackwright_engine::{Edit, Fault, Outage, Workload, WorkloadKind};
use rackwright_sizing_tests::Sketch;
use rackwright_sizing_tests::work::{mixture, office};

fn main() {
    divan::main();
}

/// DGX H100s on their compute fabric.
#[divan::bench(args = [256, 24_576, 131_072, 1_000_000], max_time = 2)]
fn one_network(bencher: Bencher, gpus: u32) {
    let sketch = Sketch::new("dgx-h100", gpus / 8);
    bencher.bench(|| sketch.report());
}

#[divan::bench(args = [256, 131_072], max_time = 2)]
fn three_networks(bencher: Bencher, gpus: u32) {
    let sketch = Sketch::new("dgx-h100", gpus / 8)
        .network(Network::Storage, None)
        .network(Network::Management, None);
    bencher.bench(|| sketch.report());
}

/// What a meeting has on screen: three networks, and a dense model being trained.
#[divan::bench(args = [256, 131_072], max_time = 2)]
fn with_training(bencher: Bencher, gpus: u32) {
    let training = Workload::suited_to(WorkloadKind::Training, gpus.into());
    let sketch = Sketch::new("dgx-h100", gpus / 8)
        .network(Network::Storage, None)
        .network(Network::Management, None)
        .edit(Edit::SetWorkloads(vec![training]));
    bencher.bench(|| sketch.report());
}

/// The first of three phases, which double and double again.
#[divan::bench(args = [256, 24_576], consts = [0, 2], max_time = 2)]
fn growing<const SIZED_FOR: usize>(bencher: Bencher, gpus: u32) {
    let sketch = Sketch::new("dgx-h100", gpus / 8)
        .growing_to(&[gpus / 4, gpus / 2])
        .fabric(|fabric| fabric.sized_for = SIZED_FOR);
    bencher.bench(|| sketch.report());
}

#[divan::bench(args = [256, 131_072], max_time = 2)]
fn complete(bencher: Bencher, gpus: u32) {
    let sketch = Sketch::started("dgx-h100", gpus / 8, |starter| starter.complete = true);
    bencher.bench(|| sketch.report());
}

/// With room for all of them, and with too little.
#[divan::bench(args = [3_000.0, 60_000.0], max_time = 2)]
fn sixteen_workloads(bencher: Bencher, scale: f64) {
    let sketch = Sketch::new("dgx-h100", 16_384).working(mixture(16, scale));
    bencher.bench(|| sketch.report());
}

/// What the window shows at once for those.
#[divan::bench(max_time = 2)]
fn budgets_before_sixteen_workloads(bencher: Bencher) {
    let sketch = Sketch::new("dgx-h100", 16_384).working(mixture(16, 3_000.0));
    let earlier = sketch.report();
    bencher.bench(|| rackwright_engine::evaluate_equipment(&sketch.0, 0, 0, &earlier));
}

#[divan::bench(max_time = 2)]
fn an_office(bencher: Bencher) {
    let sketch = Sketch::new("dell-r760xa", 1).working(office());
    bencher.bench(|| sketch.report());
}

/// What the window waits for after a click on a spine, in a complete design of 131,072 GPUs.
#[divan::bench(args = [1, 16], max_time = 2)]
fn failure(bencher: Bencher, workloads: usize) {
    let sketch = Sketch::started("dgx-h100", 16_384, |starter| starter.complete = true)
        .working(mixture(workloads, 3_000.0));
    let whole = sketch.report();
    let spines =
        (whole.groups.iter()).find(|group| group.switch().is_some_and(|switch| switch.tier == 2));
    let fault = spines.map(|group| Fault::Member(group.id));
    bencher.bench(|| Outage::of(&sketch.0, &whole, fault?));
}
