//! Hardware and models for tests and benchmarks.

#![allow(clippy::expect_used)]

use rackwright_catalog::Catalog;
use rackwright_catalog::units::{Gbps, Seconds};
use rackwright_predict::{
    CacheNumbers, Cluster, Engine, Load, Model, Network, Service, Transport, WeightNumbers,
    bundled_model,
};

/// Servers of eight GPUs, with a 400G InfiniBand port for each.
pub fn cluster(gpu: &str, gpus: u32) -> Cluster {
    let gpu = Catalog::bundled()
        .typed(&gpu.into())
        .expect("a bundled GPU");
    on(&Cluster::new(gpu, gpus, 8), Transport::InfiniBand, 3200.0)
}

/// Racks of 72 GPUs in one NVLink domain, four to a tray.
pub fn racks(gpu: &str, gpus: u32) -> Cluster {
    let trays = Cluster {
        gpus_per_server: 4,
        ..cluster(gpu, gpus)
    };
    on(&trays, Transport::InfiniBand, 1600.0)
}

/// DeepSeek-V3's usual format and engine, for many users who each want 33 tokens a second.
pub fn large_service(users: u32) -> Service {
    Service::default().with(|service| {
        (service.weights, service.cache) = (WeightNumbers::Fp4, CacheNumbers::Fp8);
        (service.input_tokens, service.output_tokens) = (1024, 1024);
        (service.engine, service.load) = (Engine::TensorRtLlm, Load::Users(users));
        service.first_token_target = Some(Seconds(5.0));
        service.per_token_target = Some(Seconds(0.03));
    })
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
