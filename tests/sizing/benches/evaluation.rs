//! How long one evaluation takes, which is what the window waits for after each edit.

use divan::Bencher;
use rackwright_catalog::Network;
use rackwright_sizing_tests::Sketch;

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
