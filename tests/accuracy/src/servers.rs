//! Hardware and models for tests and benchmarks.

#![allow(clippy::expect_used)]

use rackwright_catalog::Catalog;
use rackwright_catalog::units::Gbps;
use rackwright_predict::{Cluster, Model, Network, Transport, bundled_model};

/// Servers of eight GPUs, with a 400G InfiniBand port for each.
pub fn cluster(gpu: &str, gpus: u32) -> Cluster {
    let gpu = Catalog::bundled()
        .typed(&gpu.into())
        .expect("a bundled GPU");
    on(&Cluster::new(gpu, gpus, 8), Transport::InfiniBand, 3200.0)
}

/// The same servers on another network.
pub fn on(cluster: &Cluster, transport: Transport, gigabits: f64) -> Cluster {
    cluster.with_network(Some(Network::new(transport, Gbps(gigabits))))
}

pub fn model(id: &str) -> &'static Model {
    bundled_model(id).expect("a bundled model")
}

#[track_caller]
pub fn assert_near(value: f64, expected: f64, tolerance: f64) {
    let error = (value / expected - 1.0).abs();
    assert!(
        error <= tolerance,
        "{value} is not within {tolerance} of {expected}"
    );
}
