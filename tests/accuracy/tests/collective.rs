//! The collective model against measured runs and worked figures.

#![allow(clippy::unwrap_used)]

use rackwright_accuracy::checks;
use rackwright_accuracy::families::collective::{ALL_SIZES, FAMILY, LARGE};
use rackwright_accuracy::servers::{assert_near, cluster, on};
use rackwright_catalog::units::{Bytes, GigabytesPerSecond, Ratio};
use rackwright_predict::*;

fn bus(operation: Collective, cluster: &Cluster) -> f64 {
    estimate_collective(operation, Bytes::GIB * 16.0, cluster)
        .unwrap()
        .bus_bandwidth
        .0
}

#[test]
fn the_published_errors_hold_and_meet_their_targets() {
    let fitted = checks::holds_what_is_published(&FAMILY);
    assert!(fitted.seen(&LARGE, |_| true).mean_error() <= 0.15);
    assert!(fitted.seen(&ALL_SIZES, |_| true).median_error() <= 0.20);
}

#[test]
fn a_gpu_is_labelled_unmeasured_exactly_when_the_tables_lack_it() {
    checks::labels_unmeasured_gpus(&FAMILY, |one| {
        let found = estimate_collective(Collective::AllReduce, Bytes::GB, one).unwrap();
        found.caveats.contains(Caveat::UnmeasuredGpu)
    });
}

#[test]
fn a_ring_stays_under_line_rate_though_two_servers_can_report_more() {
    let two = on(&cluster("h100-sxm", 16), Transport::InfiniBand, 800.0);
    let mut many = two.with_gpus(128);
    assert!((85.0..=96.0).contains(&bus(Collective::AllReduce, &many)));
    assert!(bus(Collective::AllReduce, &two) > 100.0);
    many.network.as_mut().unwrap().measured = Some(GigabytesPerSecond(170.0));
    assert!(bus(Collective::AllReduce, &many) <= 96.0);
    let found = estimate_collective(Collective::AllReduce, Bytes::GIB, &many).unwrap();
    assert!(found.caveats.contains(Caveat::MeasuredAboveLineRate));
}

#[test]
fn oversubscription_and_a_distant_nic_cost_bandwidth() {
    let plain = on(&cluster("h100-sxm", 1024), Transport::Roce, 800.0);
    let left = |operation, change: fn(&mut Network)| {
        let mut changed = plain.clone();
        change(changed.network.as_mut().unwrap());
        bus(operation, &changed) / bus(operation, &plain)
    };
    assert_near(
        left(Collective::AllGather, |network| network.remote_numa = true),
        0.76,
        0.03,
    );
    // Three quarters of an all-to-all leave a leaf block through a quarter of its bandwidth.
    let thin = |network: &mut Network| {
        network.domains.push(Domain {
            servers: 32,
            share: Ratio(0.25),
        })
    };
    assert_near(left(Collective::AllToAll, thin), 1.0 / 3.0, 0.03);
}

fn four_200g_adapters(servers: u32) -> Cluster {
    on(
        &cluster("a100-sxm-80", 8 * servers),
        Transport::InfiniBand,
        800.0,
    )
}

/// A ring moves at most 24 GB/s through each 200G adapter (NVIDIA/nccl-tests issues 119 and 160).
#[test]
fn from_three_servers_an_all_reduce_is_a_ring() {
    for servers in 3..=9 {
        let found = bus(Collective::AllReduce, &four_200g_adapters(servers));
        assert!((85.0..=96.0).contains(&found), "{servers}: {found}");
    }
}

/// Such pairs measured both 86 GB/s and far above line rate (NVIDIA/nccl issues 946 and 1048).
#[test]
fn the_range_of_two_servers_holds_a_ring_as_well_as_a_tree() {
    let found = estimate_collective(
        Collective::AllReduce,
        Bytes::GB * 3.0,
        &four_200g_adapters(2),
    )
    .unwrap();
    assert!(found.bus_bandwidth.0 > 140.0);
    let slowest = found.bus_bandwidth.0 * (found.time.value / found.time.high);
    assert!((50.0..86.0).contains(&slowest), "{slowest}");
}
