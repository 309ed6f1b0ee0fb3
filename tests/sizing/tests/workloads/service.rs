//! A served model with a load and latency targets gets one story, wherever it is told.

use crate::designs::{Drawing, dgx, servers, serving};
use rackwright_catalog::Fitted;
use rackwright_catalog::units::Seconds;
use rackwright_engine::predict::{Load, ServingEstimate, ServingJob, WeightFormat};
use rackwright_engine::{
    AcceptanceTest, BreakEven, Edit, Estimate, Project, Verdict, Workload, WorkloadKind,
    acceptance_tests, evaluate, requirements,
};
use rackwright_present::compare::{Options, Saving};
use rackwright_present::performance::{Measure, Performance};
use rackwright_present::{Narrator, Words};

fn assistant() -> ServingJob {
    ServingJob {
        weights: WeightFormat::Fp8,
        input_tokens: 5_000,
        output_tokens: 500,
        load: Load::RequestsPerSecond(4.0),
        first_token_target: Some(Seconds(1.0)),
        per_token_target: Some(Seconds(0.04)),
        ..ServingJob::default()
    }
}

fn gaudi(count: u32, job: ServingJob) -> Project {
    let part = "gaudi-3".into();
    servers("dell-xe9680", count)
        .built(|build| build.gpus = Some(Fitted { part, count: 8 }))
        .running(serving("llama-3.1-70b", job))
}

fn estimate(project: &Project) -> ServingEstimate {
    match project.prediction().estimate {
        Estimate::Serving(estimate) => estimate,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_tighter_target_never_slows_the_tokens() {
    for load in [Load::RequestsPerSecond(4.0), Load::Users(50)] {
        let found = [0.04, 0.025, 0.015, 0.001].map(|target| {
            let per_token_target = Some(Seconds(target));
            estimate(&gaudi(
                2,
                ServingJob {
                    load,
                    per_token_target,
                    ..assistant()
                },
            ))
        });
        assert!(found[0].meets_targets && !found[3].meets_targets);
        assert!(found.iter().all(|estimate| estimate.carries(load)));
        let times = found.map(|estimate| estimate.per_token.value.0);
        assert!(
            times.is_sorted_by(|looser, tighter| tighter <= looser),
            "{times:?}"
        );
    }
}

#[test]
fn the_verdict_is_that_of_the_requirements() {
    let mut verdicts = Vec::new();
    for load in [Load::RequestsPerSecond(4.0), Load::Users(50)] {
        for spare in [false, true] {
            for count in 1..=3 {
                let project = gaudi(
                    count,
                    ServingJob {
                        load,
                        spare,
                        ..assistant()
                    },
                );
                let all = requirements(&project, &project.report());
                let mut own = all.iter().filter(|asked| asked.workload.is_some());
                let passes = own.all(|asked| asked.verdict == Verdict::Pass);
                assert_eq!(
                    project.prediction().meets_goal,
                    Some(passes),
                    "{load:?} {spare} {count}"
                );
                verdicts.push(passes);
            }
        }
    }
    assert_eq!(verdicts[..6], [false, true, true, false, false, true]);
}

#[test]
fn acceptance_is_at_the_clients_load_and_targets() {
    let tests = |job| {
        let project = gaudi(2, job);
        acceptance_tests(&project, &project.report())
    };
    let is_throughput = |test: &AcceptanceTest| matches!(test, AcceptanceTest::Throughput { .. });
    let expected = [
        AcceptanceTest::Load {
            workload: 0,
            load: Load::RequestsPerSecond(4.0),
            spare: false,
        },
        AcceptanceTest::FirstToken(Seconds(1.0)),
        AcceptanceTest::PerToken(Seconds(0.04)),
    ];
    let asked = tests(assistant());
    assert!(asked.windows(3).any(|run| run == expected));
    assert!(!asked.iter().any(is_throughput));
    assert!(tests(ServingJob::default()).iter().any(is_throughput));
}

#[test]
fn a_measured_output_is_the_most_that_the_servers_give() {
    let plain = gaudi(2, assistant());
    let measured = plain.running(plain.report().workloads[0].calibrated(Some(1_500.0)));
    assert!(
        (measured.speed() - 1_500.0).abs() < 1.0,
        "{}",
        measured.speed()
    );
    assert_eq!(measured.prediction().meets_goal, Some(false));
}

/// The same servers twice over carry twice the load, though both answer four requests a second.
#[test]
fn options_are_compared_by_capacity_within_the_targets() {
    let project = dgx(2).running(serving("llama-3.1-70b", assistant()));
    let project = project.with(Edit::DuplicateOption).counted(4);
    let reports = [0, 1].map(|option| evaluate(&project, option, 0));
    let even = BreakEven::between(&reports[0], &reports[1], 0).unwrap();
    assert!((even.predicted.unwrap().0 - 0.5).abs() < 0.01, "{even:?}");
    let options = Options {
        words: Words::default(),
        project: &project,
        reports: &reports,
    };
    let detail = Saving::between(options, 0, 1, 0).unwrap().detail;
    assert!(detail.starts_with("Within the targets"), "{detail}");
    let table = options.table();
    for label in [
        "Most requests/s within targets",
        "Time to first token",
        "Time per token",
    ] {
        let row = table.rows.iter().find(|row| row.cells[0] == label).unwrap();
        assert_ne!(row.cells[1], row.cells[2]);
    }
}

#[test]
fn charts_keep_the_target_in_view_and_stay_under_the_ideal() {
    let line = |project: Project, measure| {
        let report = project.report();
        let narrator = Narrator::new(Words::default(), &project, &report);
        let own = &report.workloads[0];
        let chart = Performance::new(narrator, own).chart(&own.curves(), measure, &[]);
        chart.unwrap().series.remove(0)
    };
    let latency = line(gaudi(2, assistant()), Measure::PerToken);
    let top = latency
        .band
        .iter()
        .map(|[.., high]| *high)
        .fold(0.0, f64::max);
    assert!(
        latency.points.last().unwrap()[1] > 0.04 && top < 0.16,
        "{top}"
    );
    let solver = || dgx(2).running(Workload::new(WorkloadKind::Simulation));
    assert!(line(solver(), Measure::SpeedUp).band.is_empty());
    assert!(!line(solver(), Measure::Time).band.is_empty());
}

#[test]
fn only_what_the_client_stated_is_counted_as_a_requirement() {
    let count = |workload| {
        let mut project = dgx(2).running(workload);
        project.needs.production = false;
        let options = Options {
            words: Words::default(),
            project: &project,
            reports: &[project.report()],
        };
        let mut rows = options.table().rows.into_iter();
        let row = rows.find(|row| row.cells[0] == "Requirements met");
        row.map(|row| row.cells[1].clone())
    };
    assert_eq!(count(Workload::new(WorkloadKind::Training)), None);
    let asked = serving("llama-3.1-70b", assistant());
    assert_eq!(count(asked).as_deref(), Some("3 of 3"));
}
