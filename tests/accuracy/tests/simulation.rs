//! Simulations against measured scaling runs and worked figures.

#![allow(clippy::unwrap_used)]

use rackwright_accuracy::checks::{self, answer};
use rackwright_accuracy::families::simulation::{FAMILY, STEP};
use rackwright_accuracy::servers::{assert_near, cluster, on};
use rackwright_catalog::units::{Bytes, GigabytesPerSecond};
use rackwright_predict::table::{Cell, SIMULATION};
use rackwright_predict::*;

#[test]
fn the_published_errors_hold_and_meet_their_targets() {
    let fitted = checks::holds_what_is_published(&FAMILY);
    assert!(fitted.seen(&STEP, |_| true).mean_error() <= 0.25);
}

fn host(cores: u32) -> Host {
    Host {
        cores,
        memory: Bytes::GIB * 768.0,
        memory_bandwidth: GigabytesPerSecond(920.0),
        fp64: None,
    }
}

fn flow(transport: Transport, servers: u32, anchor: Option<Anchor>) -> SimulationEstimate {
    let job = SimulationJob {
        cells: 200_000_000,
        anchor,
        ..SimulationJob::default()
    };
    estimate_simulation(
        &job,
        &on(&Cluster::cpu_only(host(128), None), transport, 100.0),
        servers,
    )
    .unwrap()
}

#[test]
fn strong_scaling_thins_the_partitions_until_the_network_decides() {
    let [few, many] = [8, 64].map(|servers| flow(Transport::InfiniBand, servers, None));
    assert_near(few.cells_per_rank, 195_000.0, 0.01);
    assert_near(few.halo_share.0, 0.10, 0.04);
    assert_near(many.halo_share.0, 0.21, 0.02);
    assert!(many.efficiency < few.efficiency && many.runs_per_day.value > few.runs_per_day.value);
    assert_eq!(few.bottleneck, Bottleneck::MemoryBandwidth);
    let tcp = flow(Transport::Tcp, 64, None);
    assert!(tcp.runs_per_day.value < 0.7 * many.runs_per_day.value);
    assert!(matches!(
        tcp.bottleneck,
        Bottleneck::HaloExchange | Bottleneck::Reductions
    ));
}

#[test]
fn one_measured_run_anchors_a_simulation() {
    let plain = flow(Transport::Roce, 8, None);
    let anchor = Anchor {
        measured: 2.0,
        predicted: plain.runs_per_day.value,
    };
    let anchored = flow(Transport::Roce, 8, Some(anchor));
    assert_near(anchored.runs_per_day.value, 2.0, 1e-9);
    assert!(
        anchored.runs_per_day.high < 3.0 && anchored.caveats.contains(Caveat::UncalibratedWorkload)
    );
}

#[test]
fn weak_scaling_keeps_the_work_of_a_server_and_fp64_counts() {
    let job = SimulationJob {
        scaling: Scaling::Weak,
        processor: Processor::Gpu,
        operations_per_cell: 1e5,
        ..SimulationJob::default()
    };
    let run = |gpu, servers| estimate_simulation(&job, &cluster(gpu, 8), servers).unwrap();
    assert_eq!(run("b200", 1).compute, run("b200", 64).compute);
    assert_eq!(run("b300", 1).bottleneck, Bottleneck::Compute);
    assert!(run("b300", 1).run_time.value > run("b200", 1).run_time.value * 5.0);
}

fn run(case: SimulationCase, cells: u64, transport: Transport, servers: u32) -> SimulationEstimate {
    let mut task = SimulationTask::default();
    (task.case, task.cells) = (Some(case), cells);
    let cluster = on(&Cluster::cpu_only(host(128), None), transport, 100.0);
    estimate_simulation_task(&task, &cluster, servers).unwrap()
}

#[test]
fn the_fabric_counts_only_between_servers_and_tcp_is_labelled() {
    for case in SimulationCase::ALL {
        let on = |servers| {
            [Transport::InfiniBand, Transport::Roce, Transport::Tcp]
                .map(|transport| run(case, 2_000_000, transport, servers))
        };
        let [fast, _, slow] = on(1);
        assert_eq!(fast, slow);
        let [fast, middle, slow] = on(32);
        assert!(fast.step.value < middle.step.value && middle.step.value < slow.step.value);
        assert!(fast.caveats.is_empty() && middle.caveats.is_empty());
        assert!(slow.caveats.contains(Caveat::UnmeasuredNetwork));
    }
}

#[test]
fn no_case_scales_without_end() {
    for case in SimulationCase::ALL {
        let time = |servers| run(case, 2_000_000, Transport::InfiniBand, servers);
        assert!(time(2).run_time.value < time(1).run_time.value, "{case:?}");
        let (many, most) = (time(1024), time(16_384));
        assert!(most.step.value > many.step.value * 0.5, "{case:?}");
        assert!(most.run_time.low > most.start_up && most.start_up.0 >= 10.0);
    }
}

const ROW: &str = "case=drivaer-medium size=1e8 nodes=2 cores_per_node=96 node_memory_gb_s=460 fabric=roce node_gbps=100";

fn step(changes: &str) -> f64 {
    match answer(&SIMULATION, &format!("{ROW} {changes}")).unwrap()[0] {
        Cell::Number(seconds) => seconds,
        _ => f64::NAN,
    }
}

#[test]
fn a_flow_follows_memory_bandwidth_and_molecules_follow_cores() {
    // 50 million cells a server at about 70 kB each, through 70% of 460 GB/s.
    assert_near(step(""), 5e7 * 70e3 / (0.7 * 460e9), 0.1);
    assert_near(step("") / step("node_memory_gb_s=920"), 2.0, 0.05);
    assert!(step("ranks=16") > 2.0 * step("ranks=192"));
    assert_eq!(step("case= app=OpenFOAM"), step(""));
    let molecules = |changes: &str| step(&format!("case=molecular-dynamics {changes}"));
    assert_near(molecules("node_memory_gb_s=920"), molecules(""), 0.01);
    assert_near(
        molecules("nodes=1") / molecules("nodes=1 cores_per_node=192"),
        2.0,
        0.05,
    );
}

#[test]
fn a_bad_row_names_its_column() {
    for (bad, named) in [
        (
            "case=crash",
            "column case holds \"crash\"; expected one of vehicle-flow",
        ),
        ("size=0", "column size holds \"0\""),
        ("size_unit=atoms", "column size_unit holds \"atoms\""),
        ("node_memory_gb_s=", "column node_memory_gb_s is missing"),
        ("fabric=none", "column fabric holds \"none\""),
    ] {
        let problem = answer(&SIMULATION, &format!("{ROW} {bad}"))
            .unwrap_err()
            .to_string();
        assert!(problem.contains(named), "{problem}");
    }
}
