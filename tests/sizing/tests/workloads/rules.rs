//! Each workload rule fires, reads well, and is cleared by each of its fixes.

use crate::designs::{Drawing, cards, dgx, finetuning, servers, serving, training};
use rackwright_catalog::units::{Bytes, GigabytesPerSecond, Seconds};
use rackwright_engine::predict::{
    FinetuningJob, IndependentJobs, LayoutOverrides, Load, Method, Precision, Processor,
    ServingJob, SimulationJob, TrainingJob, VisionJob, WeightFormat, bundled_model,
};
use rackwright_engine::{Job, Project, Rule, Workload, WorkloadKind};
use rackwright_present::{Narrator, Words};

/// Returns how many fixes the finding has.
#[track_caller]
pub fn fires(project: &Project, rule: Rule, key: &str) -> usize {
    let report = project.report();
    let keys: Vec<_> = report
        .findings
        .iter()
        .map(|finding| finding.message.key)
        .collect();
    let Some(finding) = report
        .findings
        .iter()
        .find(|finding| finding.message.key == key)
    else {
        panic!("no {key} in {keys:?}")
    };
    assert_eq!(finding.rule, rule);
    let narrator = Narrator::new(Words::default(), project, &report);
    let fixes = finding.fixes.iter().map(|fix| narrator.fix_label(fix));
    for text in [
        narrator.finding_title(finding),
        narrator.finding_detail(finding),
    ]
    .into_iter()
    .chain(fixes)
    {
        assert!(text.contains(' ') && !text.contains(['{', '$']), "{text}");
    }
    for fix in &finding.fixes {
        let after = project.with(fix.edit.clone()).report();
        assert!(
            after
                .findings
                .iter()
                .all(|finding| finding.message.key != key),
            "{} leaves {key}",
            fix.message.key
        );
        assert!(after.workloads[0].prediction.is_ok(), "{}", fix.message.key);
    }
    finding.fixes.len()
}

pub fn pinned(model: &str, overrides: LayoutOverrides) -> Workload {
    training(
        model,
        TrainingJob {
            overrides,
            ..TrainingJob::default()
        },
    )
}

pub fn simulation(job: SimulationJob) -> Workload {
    Workload::of(Job::Simulation(job), None)
}

#[test]
fn a_goal_is_asked_for_and_then_checked() {
    for kind in WorkloadKind::ALL {
        assert_eq!(
            fires(
                &dgx(8).running(Workload::new(kind)),
                Rule::GoalFirst,
                "no-goal"
            ),
            1
        );
    }
    let hurried = Workload {
        deadline: Some(Seconds::DAY * 30.0),
        ..Workload::new(WorkloadKind::Training)
    };
    assert_eq!(
        fires(
            &dgx(32).running(hurried),
            Rule::GoalFirst,
            "deadline-missed"
        ),
        2
    );
    let busy = Workload {
        runs_per_day: Some(70.0),
        ..Workload::new(WorkloadKind::Independent)
    };
    assert_eq!(
        fires(
            &cards("generic-2u", "l40s", 1).running(busy),
            Rule::GoalFirst,
            "runs-missed"
        ),
        2
    );
}

#[test]
fn training_and_tuning_must_fit() {
    assert_eq!(
        fires(
            &dgx(1).running(Workload::new(WorkloadKind::Training)),
            Rule::TrainingFit,
            "training-fit"
        ),
        2
    );
    assert!(
        fires(
            &cards("generic-4u", "a100-pcie-80", 4)
                .running(finetuning("llama-3.1-70b", Method::Full)),
            Rule::TrainingFit,
            "training-fit"
        ) > 0
    );
    assert!(
        fires(
            &cards("generic-tower", "rtx-4090", 1).running(finetuning("llama-2-13b", Method::Lora)),
            Rule::TrainingFit,
            "training-fit"
        ) > 1
    );
    let huge = simulation(SimulationJob {
        cells: 5_000_000_000,
        ..SimulationJob::default()
    });
    assert_eq!(fires(&dgx(2).running(huge), Rule::MpiHalo, "grid-fit"), 1);
}

#[test]
fn serving_must_fit() {
    assert_eq!(
        fires(
            &cards("generic-4u", "l40s", 2)
                .running(serving("llama-3.1-70b", ServingJob::default())),
            Rule::ServingFit,
            "serving-fit"
        ),
        2
    );
    let crowded = ServingJob {
        load: Load::Users(200),
        ..ServingJob::default()
    };
    assert_eq!(
        fires(
            &cards("generic-4u", "l40s", 1).running(serving("llama-3.1-8b", crowded)),
            Rule::ServingFit,
            "cache-fit"
        ),
        2
    );
}

#[test]
fn memory_is_not_pooled() {
    let pair = cards("generic-4u", "a100-pcie-80", 2).built(|build| build.gpu_bridges = true);
    let copies = Workload::of(
        Job::Finetuning(FinetuningJob {
            shard: Some(false),
            ..FinetuningJob::default()
        }),
        bundled_model("mixtral-8x7b"),
    );
    assert_eq!(
        fires(
            &pair.running(copies),
            Rule::VramNotPooled,
            "vram-not-pooled"
        ),
        1
    );
    let large = IndependentJobs {
        memory: Bytes::GB * 120.0,
        ..IndependentJobs::default()
    };
    fires(
        &pair.running(Workload::of(Job::Independent(large), None)),
        Rule::VramNotPooled,
        "job-fit",
    );
}

#[test]
fn a_split_must_divide() {
    let free = LayoutOverrides::default();
    for (key, model, overrides) in [
        (
            "split-heads",
            "llama-3.1-8b",
            LayoutOverrides {
                tensor: Some(3),
                ..free
            },
        ),
        (
            "split-layers",
            "llama-3.1-8b",
            LayoutOverrides {
                pipeline: Some(40),
                ..free
            },
        ),
        (
            "split-experts",
            "mixtral-8x7b",
            LayoutOverrides {
                expert: Some(3),
                ..free
            },
        ),
        (
            "split-gpus",
            "llama-3.1-8b",
            LayoutOverrides {
                tensor: Some(8),
                pipeline: Some(16),
                ..free
            },
        ),
    ] {
        assert_eq!(
            fires(
                &dgx(8).running(pinned(model, overrides)),
                Rule::TensorDivisibility,
                key
            ),
            1
        );
    }
}

#[test]
fn latency_targets_are_held() {
    let job = ServingJob {
        load: Load::Users(200),
        ..ServingJob::default()
    };
    for (key, job) in [
        (
            "tokens-slow",
            ServingJob {
                per_token_target: Some(Seconds(0.02)),
                ..job.clone()
            },
        ),
        (
            "overloaded",
            ServingJob {
                load: Load::RequestsPerSecond(100.0),
                ..job.clone()
            },
        ),
        (
            "no-spare",
            ServingJob {
                spare: true,
                ..job.clone()
            },
        ),
        (
            "first-token-slow",
            ServingJob {
                first_token_target: Some(Seconds(1.0)),
                arrival: rackwright_engine::predict::Arrival::Batch,
                ..job
            },
        ),
    ] {
        assert!(
            fires(
                &dgx(1).running(serving("llama-3.1-70b", job)),
                Rule::LatencyTarget,
                key
            ) > 0,
            "{key}"
        );
    }
}

#[test]
fn a_replica_should_keep_to_one_server() {
    assert_eq!(
        fires(
            &dgx(2).running(serving("llama-3.1-405b", ServingJob::default())),
            Rule::InferencePartition,
            "replica-spans"
        ),
        1
    );
}

#[test]
fn precision_must_suit_the_gpu() {
    let ampere = servers("dgx-a100", 1);
    let narrow = training(
        "llama-3.1-8b",
        TrainingJob {
            precision: Precision::Fp8,
            ..TrainingJob::default()
        },
    );
    assert_eq!(
        fires(
            &ampere.running(narrow),
            Rule::PrecisionSupport,
            "narrow-numbers"
        ),
        1
    );
    let narrow = serving(
        "llama-3.1-8b",
        ServingJob {
            weights: WeightFormat::Fp8,
            ..ServingJob::default()
        },
    );
    assert_eq!(
        fires(
            &ampere.running(narrow),
            Rule::PrecisionSupport,
            "narrow-numbers"
        ),
        1
    );
    let solver = simulation(SimulationJob {
        processor: Processor::Gpu,
        ..SimulationJob::default()
    });
    assert_eq!(
        fires(
            &cards("generic-4u", "l40s", 8).running(solver),
            Rule::PrecisionSupport,
            "weak-fp64"
        ),
        1
    );
}

#[test]
fn gpus_must_be_fed() {
    let vision = Workload::of(
        Job::Vision(VisionJob {
            images_per_core: 100.0,
            ..VisionJob::default()
        }),
        None,
    );
    assert_eq!(
        fires(
            &cards("generic-2u", "l40s", 4).running(vision),
            Rule::DataloaderWorkers,
            "loaders-starve"
        ),
        1
    );
    let reading = IndependentJobs {
        read: GigabytesPerSecond(10.0),
        ..IndependentJobs::default()
    };
    fires(
        &cards("generic-2u", "l40s", 4).running(Workload::of(Job::Independent(reading), None)),
        Rule::StorageThroughput,
        "storage-starves",
    );
}

#[test]
fn long_runs_need_quick_checkpoints_and_ecc() {
    let slow = training(
        "llama-3.1-70b",
        TrainingJob {
            checkpoint_stall: Some(Seconds(600.0)),
            ..TrainingJob::default()
        },
    );
    assert_eq!(
        fires(
            &dgx(128).running(slow),
            Rule::CheckpointWindow,
            "slow-checkpoints"
        ),
        1
    );
    let long = Workload::of(
        Job::Finetuning(FinetuningJob {
            tokens: 2_000_000_000,
            ..FinetuningJob::default()
        }),
        bundled_model("llama-3.1-8b"),
    );
    assert_eq!(
        fires(
            &cards("generic-tower", "rtx-6000-ada", 1).running(long),
            Rule::RamEcc,
            "long-run-ecc"
        ),
        1
    );
}
