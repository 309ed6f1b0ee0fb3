//! Verdicts that can be worked out by hand, or from published measurements.

use crate::designs::{Drawing, cards, dgx, serving};
use rackwright_catalog::units::Seconds;
use rackwright_engine::predict::{CacheFormat, Engine, Load, ServingJob, WeightFormat};
use rackwright_engine::{Project, Rule, Status, Workload, WorkloadKind};

fn has(project: &Project, rule: Rule) -> bool {
    project
        .report()
        .findings
        .iter()
        .any(|finding| finding.rule == rule)
}

/// NVIDIA's NIM results for 70B in FP8 on two H100s, at 5,000 tokens in and 500 out, give 623 tokens a second
/// at 38.8 ms each. Four requests a second at 40 ms therefore take four such replicas.
fn assistant() -> ServingJob {
    ServingJob {
        weights: WeightFormat::Fp8,
        cache: CacheFormat::Fp8,
        engine: Engine::TensorRtLlm,
        input_tokens: 5_000,
        output_tokens: 500,
        load: Load::RequestsPerSecond(4.0),
        tensor: Some(2),
        pipeline: Some(1),
        first_token_target: Some(Seconds(1.0)),
        per_token_target: Some(Seconds(0.04)),
        ..ServingJob::default()
    }
}

#[test]
fn one_server_carries_four_requests_a_second() {
    let project = dgx(1).running(serving("llama-3.1-70b", assistant()));
    assert_eq!(project.prediction().meets_goal, Some(true));
    assert!((project.speed() - 2_000.0).abs() < 1.0);
    let size = project.report().workloads[0].serving_size().unwrap();
    assert!(
        (6..=8).contains(&size.gpus) && size.servers == 1,
        "{size:?}"
    );
}

#[test]
fn surviving_a_failure_takes_sixteen_gpus() {
    let workload = serving(
        "llama-3.1-70b",
        ServingJob {
            spare: true,
            ..assistant()
        },
    );
    assert!(has(&dgx(1).running(workload.clone()), Rule::LatencyTarget));
    assert!(!has(&dgx(2).running(workload), Rule::LatencyTarget));
}

#[test]
fn forty_tokens_a_second_take_more_replicas() {
    let replicas = |job| {
        dgx(1)
            .running(serving("llama-3.1-70b", job))
            .report()
            .workloads[0]
            .serving_size()
            .unwrap()
            .estimate
            .replicas
    };
    let faster = replicas(ServingJob {
        per_token_target: Some(Seconds(0.025)),
        ..assistant()
    });
    assert!(
        faster > replicas(assistant()) && (4..=7).contains(&faster),
        "{faster}"
    );
}

#[test]
fn thirty_six_dollars_an_hour_is_five_a_million_tokens() {
    let workload = Workload {
        hourly_price: Some(36.0 / 8.0),
        ..serving("llama-3.1-70b", assistant())
    };
    assert!((dgx(1).running(workload).prediction().cost.value() - 5.0).abs() < 0.01);
}

/// About 40 GB of weights and 27 GB of cache, against 48 GB.
#[test]
fn two_desktop_cards_cannot_serve_70b_to_twenty_users() {
    let job = ServingJob {
        weights: WeightFormat::Int4,
        input_tokens: 3_584,
        load: Load::Users(20),
        ..ServingJob::default()
    };
    let project = cards("generic-tower", "rtx-4090", 2).running(serving("llama-3.1-70b", job));
    let memory = project.prediction().memory.unwrap();
    assert_eq!(memory.status, Status::Over);
    assert!(
        (2.0 * memory.demand.value() / 67e9 - 1.0).abs() < 0.1,
        "{}",
        memory.demand.value()
    );
    assert!(has(&project, Rule::ServingFit));
    assert!(project.report().budgets.memory.checks.contains(&memory));
}

/// 6 × 70.6 B × 1 T operations at 40% of 256 × 989 TFLOPS take 48 days. The model predicts its own share of peak.
#[test]
fn at_forty_per_cent_of_peak_70b_takes_48_days_on_256_gpus() {
    let prediction = dgx(32)
        .running(Workload::new(WorkloadKind::Training))
        .prediction();
    let utilisation = prediction
        .figures
        .iter()
        .find(|figure| figure.label == "utilisation")
        .unwrap()
        .value();
    let days = prediction.headline.figure.value() / 86_400.0 * utilisation / 0.4;
    // Attention, which the rule of thumb leaves out, adds a few per cent.
    assert!((48.0..52.0).contains(&days), "{days}");
}
