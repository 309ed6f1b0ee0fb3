//! The logs are written here, in the layouts that nccl-tests has had.

use rackwright_catalog::Basis;
use rackwright_catalog::units::{Bytes, Gbps, GigabytesPerSecond};
use rackwright_document_tests::starter;
use rackwright_engine::{Edit, Project, TestedLinks, Workload, WorkloadKind};
use rackwright_files::{BandwidthRun, bandwidth_runs, from_text, to_text};
use rackwright_predict::{Collective, Transport, estimate_collective};
use rackwright_present::performance::Performance;
use rackwright_present::{Narrator, Words};
use serde_json::json;

const COLUMNS: &str = "size count type redop root time algbw busbw #wrong time algbw busbw #wrong";
const CELLS: &str = "float sum -1 5000 100.0 BUS 0 5001 99.0 1.5 0";

/// A small message and one of 1 GiB, on eight GPUs in each server.
fn log_of(name: &str, servers: u32, columns: &str, cells: &str, bus: f64) -> String {
    let rank = |rank| {
        format!(
            "#  Rank {rank:2} Group  0 Pid  77 on  node{} device  {} [0x1b] NVIDIA H100\n",
            rank / 8,
            rank % 8
        )
    };
    let [small, large] = ["0.01", &bus.to_string()].map(|bus| cells.replace("BUS", bus));
    format!(
        "{name}\n# nThread 1 nGpus 1\n# Using devices\n{}#\n#  {columns}\n#  (B) (elements) (us) (GB/s)\n  1024 256 {small}\n\
         node0:77:77 [0] NCCL INFO Connected all rings\n  1073741824 268435456 {large}\n\
         # Out of bounds values : 0 OK\n# Avg bus bandwidth    : 3.3\n",
        (0..servers * 8).map(rank).collect::<String>()
    )
}

pub fn log(servers: u32, bus: f64) -> String {
    log_of(
        "# Collective test starting: all_reduce_perf",
        servers,
        COLUMNS,
        CELLS,
        bus,
    )
}

pub fn report() -> String {
    let group = json!({"time": 5000, "alg_bw": 100, "bus_bw": 187.5, "nwrong": null});
    let devices = [0, 8].map(|rank| json!({"rank": rank, "hostname": format!("node{rank}")}));
    let results = json!([
        {"size": 1 << 30, "out_of_place": null, "in_place": group, "experiment_name": ""},
        {"size": 2_u64 << 30, "out_of_place": {"bus_bw": "nan"}},
    ]);
    let config = json!({"nthreads": 1, "ngpus": 8, "devices": devices});
    json!({"args": ["./build/all_reduce_perf"], "config": config, "results": results, "out_of_bounds": {"count": 0}}).to_string()
}

fn run(log: &str) -> BandwidthRun {
    bandwidth_runs(log.as_bytes()).unwrap().remove(0)
}

fn training(server: &str, count: u32) -> Project {
    Project {
        workloads: vec![Workload::suited_to(WorkloadKind::Training, 8)],
        ..starter(server, count)
    }
}

fn measured(project: &Project, log: &str) -> Project {
    let run = run(log);
    let links = TestedLinks::as_drawn(project, run.gpus.unwrap(), run.servers.unwrap()).unwrap();
    project
        .edited(&Edit::AddBandwidthTest(run.on(links).unwrap()))
        .unwrap()
}

/// Of a message so large that latency does not count.
fn predicted(project: &Project, operation: Collective) -> f64 {
    let platform = project.report().workloads[0].platform.clone().unwrap();
    estimate_collective(operation, Bytes(1e15), &platform.cluster)
        .unwrap()
        .bus_bandwidth
        .0
}

fn assert_near(found: f64, expected: f64) {
    assert!(
        (found / expected - 1.0).abs() < 0.005,
        "{found} is not {expected}"
    );
}

#[test]
fn every_vintage_gives_the_bus_bandwidth_of_its_largest_message() {
    let layouts = [
        (
            "bytes N type op time algbw busbw res time algbw busbw res",
            "float sum 5.0 100.0 BUS 0e+00 5.1 99.0 1.5 0e+00",
        ),
        (
            "bytes N type time algbw busbw res",
            "float 5.0 100.0 BUS N/A",
        ),
        (
            "size count type redop time algbw busbw error time algbw busbw error",
            "float sum 5e+03 100.0 BUS 2e-07 5001 99 1.5 2e-07",
        ),
        (
            "size count type redop time algbw busbw error",
            "float 5000 100.0 BUS 0e+00",
        ),
        (COLUMNS, CELLS),
        (
            "size count type redop root cputime algbw busbw copybw #wrong",
            "half sum -1 5000 100.0 BUS 7.7 N/A",
        ),
        (
            "size count type redop root time algbw busbw #wrong i_min i_max i_p99 i_cv% time algbw busbw #wrong i_min i_max i_p99 i_cv% timestamp",
            "float sum -1 5000 100.0 BUS 0 1 2 3 4 5001 99.0 1.5 0 1 2 3 4 2026-07-01 10:00:00",
        ),
    ];
    let mut logs = layouts
        .map(|(columns, cells)| log_of("", 2, columns, cells, 187.5))
        .to_vec();
    logs.push(
        log(2, 187.5)
            .lines()
            .map(|line| format!("[1,0]<stdout>:{line}\r\n"))
            .collect(),
    );
    logs.push(log(2, 187.5).replace(" Group  0 Pid  77", ""));
    logs.push(report());
    for log in logs {
        let run = run(&log);
        assert_eq!(
            (run.operation, run.gpus, run.servers),
            (Some(Collective::AllReduce), Some(16), Some(2)),
            "{log}"
        );
        assert_eq!(
            (run.size.0, run.bus_bandwidth.0, run.warnings.len()),
            (1_073_741_824.0, 187.5, 0),
            "{log}"
        );
    }
}

#[test]
fn what_a_log_does_not_show_is_left_open() {
    assert_eq!(run(&log_of("", 2, COLUMNS, CELLS, 93.75)).operation, None);
    let shortened = run(&log(2, 187.5).replace("Rank  9", "..."));
    assert_eq!((shortened.gpus, shortened.servers), (Some(16), None));
    let both = log(1, 400.0) + &log_of("$ mpirun ./all_gather_perf -e 1G", 4, COLUMNS, CELLS, 96.0);
    let runs = bandwidth_runs(both.as_bytes()).unwrap();
    let found = Vec::from_iter(
        runs.iter()
            .map(|run| (run.operation.unwrap().name(), run.servers.unwrap())),
    );
    assert_eq!(found, [("all_gather", 4), ("all_reduce", 1)]);
}

#[test]
fn a_test_that_failed_or_shows_no_bandwidth_is_refused() {
    let sound = log(2, 187.5);
    for (log, cause) in [
        (
            sound.replace("0 OK", "12 FAILED"),
            "line 26 reports wrong values",
        ),
        (
            sound.replace("1.5 0\n#", "1.5 3\n#"),
            "line 25 reports wrong values",
        ),
        (
            report().replace("\"count\":0", "\"count\":2"),
            "wrong values",
        ),
        (
            sound.replace("all_reduce", "sendrecv"),
            "sendrecv_perf does not show",
        ),
        (
            sound.replace("Rank 15 Group  0", "Rank 15 Group  1"),
            "split into groups",
        ),
        (
            sound[..sound.find("187.5").unwrap() + 2].to_owned(),
            "1,024 bytes",
        ),
        (
            "Segmentation fault".to_owned(),
            "not the output of nccl-tests",
        ),
    ] {
        let error = bandwidth_runs(log.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_two_server_result_above_the_ports_is_noted_and_not_extrapolated() {
    let four_ports = TestedLinks::Network {
        transport: Transport::InfiniBand,
        bandwidth: Gbps(4.0 * 200.0),
    };
    assert_eq!(
        run(&log(2, 150.0))
            .on(four_ports.clone())
            .unwrap()
            .ceiling(),
        Some(GigabytesPerSecond(96.0))
    );
    assert_eq!(run(&log(2, 95.0)).on(four_ports).unwrap().ceiling(), None);

    // Eight ports of 200 Gb/s carry a ring of 192 GB/s at most.
    let project = measured(&training("dgx-a100", 16), &log(2, 230.0));
    assert!(predicted(&project, Collective::AllGather) <= 192.0);
    let report = project.report();
    let caveats = Performance::new(
        Narrator::new(Words::default(), &project, &report),
        &report.workloads[0],
    )
    .caveats();
    assert!(
        caveats
            .iter()
            .any(|note| note.contains("two servers") && note.contains("192 GB/s")),
        "{caveats:?}"
    );
}

#[test]
fn a_measurement_replaces_the_assumed_bandwidth_until_it_is_removed() {
    let plain = training("dgx-h100", 8);
    let project = measured(&measured(&plain, &log(4, 300.0)), &log(4, 60.0));
    assert_near(predicted(&project, Collective::AllGather), 60.0);
    let [before, after] =
        [&plain, &project].map(|project| project.report().workloads[0].prediction.clone().unwrap());
    assert!(after.headline.figure.value() > before.headline.figure.value());
    let figure = after.figures.last().unwrap();
    assert_eq!((figure.value(), figure.basis()), (60.0, Basis::Measured));
    assert_eq!(from_text(&to_text(&project).unwrap()).unwrap(), project);
    let removal = Edit::RemoveBandwidthTest(project.bandwidth_tests[0].links.clone());
    assert_eq!(project.edited(&removal).unwrap(), plain);

    let other = training("dgx-a100", 8);
    let carried = Project {
        bandwidth_tests: project.bandwidth_tests,
        ..other.clone()
    };
    assert_eq!(carried.report().workloads, other.report().workloads);
}

#[test]
fn the_model_gives_back_what_was_measured() {
    let inside = measured(&training("dgx-h100", 1), &log(1, 300.0));
    assert_near(predicted(&inside, Collective::AllReduce), 300.0);
    let scattered = measured(
        &training("dgx-h100", 4),
        &log(4, 10.0).replace("all_reduce", "alltoall"),
    );
    assert!((predicted(&scattered, Collective::AllToAll) - 10.0).abs() < 0.2);
}

#[test]
fn a_test_stands_only_for_links_like_those_it_crossed() {
    let (cluster, racks) = (starter("dgx-h100", 8), starter("gb200-nvl72", 2));
    let difference = |log: &str, project| run(log).difference(project).map(|remark| remark.key());
    let whole = log(4, 193.75);
    assert_eq!(difference(&whole, &cluster), None);
    for other in [
        "NVIDIA H100 PCIe",
        "NVIDIA GH200 480GB",
        "AMD Instinct MI300X",
    ] {
        assert_eq!(
            difference(&whole.replace("NVIDIA H100", other), &cluster),
            Some("import-log-other-gpu")
        );
    }
    let on = |gpu: &str, servers: u32, bus: f64| {
        let mut run = run(&log(2, 187.5).replace("H100", gpu));
        (run.servers, run.bus_bandwidth.0) = (Some(servers), bus);
        run
    };
    let key = |run: BandwidthRun, project| run.difference(project).map(|remark| remark.key());
    assert_eq!(
        key(on("H100", 8, 90.0), &cluster),
        Some("import-log-other-share")
    );
    assert_eq!(
        key(on("H100", 2, 900.0), &cluster),
        Some("import-log-too-fast")
    );
    assert_eq!(
        key(on("GB200", 4, 800.0), &racks),
        Some("import-log-one-domain")
    );
}

#[test]
fn the_size_of_a_test_is_found_where_its_list_of_ranks_misleads() {
    let size = |log: &str| (run(log).gpus, run(log).servers);
    // 193.75 over 100 is 2 × 31 / 32.
    assert_eq!(size(&log(1, 193.75)), (Some(32), Some(4)));
    assert_eq!(
        size(&log(2, 187.5).replace("node1", "node0")),
        (Some(16), Some(2))
    );
    let list = r#"[{"name": "AllReduce", "nodes": 2, "ranks": 16, "size": 2147483648, "inPlace": 0, "busBw": 301.5}]"#;
    assert_eq!(
        (size(list), run(list).bus_bandwidth.0),
        ((Some(16), Some(2)), 301.5)
    );
}

#[test]
fn a_row_that_a_message_cuts_is_joined_and_the_last_run_is_offered() {
    let cut = log(2, 187.5).replace(
        "268435456 float sum -1 ",
        "268435456 float sum -1node0:7:7 [0] NCCL INFO Algo 1\n[0] ",
    );
    assert_eq!(run(&cut).bus_bandwidth.0, 187.5);
    let second = run(&(log(2, 90.0) + &log(2, 187.5)));
    assert_eq!((second.number, second.bus_bandwidth.0), (2, 187.5));
}
