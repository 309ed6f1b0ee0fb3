//! Deployments, desk-side boxes and small models, from the design to the words.

use crate::designs::{Drawing, cards, dgx, servers};
use rackwright_catalog::units::{Ratio, Seconds};
use rackwright_engine::predict::{
    Activity, CacheNumbers, Engine, FinetuningJob, Load, Method, NumberFormat, Service,
    SimulationCase, SimulationTask, SmallModel, Statistic, ThroughputJob, TrainingTask,
    WeightNumbers, bundled_model,
};
use rackwright_engine::{
    Edit, Finding, Job, Project, Rule, Severity, Task, Topic, Verdict, Work, advise, evaluate,
    requirements,
};
use rackwright_present::performance::Performance;
use rackwright_present::{Language, Narrator, Words};
use std::ops::ControlFlow;

fn doing(project: &Project, job: Task, model: &str) -> Project {
    project.with(Edit::SetWork(vec![Work::of(job, bundled_model(model))]))
}

fn serving(project: &Project, model: &str, change: impl FnOnce(&mut Service)) -> Project {
    doing(
        project,
        Task::Serving(Service::default().with(change)),
        model,
    )
}

fn said<T>(project: &Project, say: impl Fn(Performance<'_>) -> T) -> T {
    let report = project.report();
    let narrator = Narrator::new(Words::default(), project, &report);
    say(Performance::new(narrator, &report.workloads[0]))
}

fn finding(project: &Project, rule: Rule) -> Option<Finding> {
    let findings = project.report().findings;
    findings.into_iter().find(|finding| finding.rule == rule)
}

#[track_caller]
fn assert_mended(project: &Project, rule: Rule, severity: Severity) {
    let found = finding(project, rule).unwrap();
    assert_eq!(found.severity, severity);
    assert_eq!(
        finding(&project.with(found.fixes[0].edit.clone()), rule),
        None
    );
}

#[test]
fn the_winner_is_said_in_words_with_its_software() {
    let project = serving(&servers("gb200-nvl72", 2), "deepseek-v3", |service| {
        (service.weights, service.load) = (WeightNumbers::Fp4, Load::Users(4000));
        (service.tensor, service.groups, service.data_attention) = (Some(32), Some(1), Some(true));
        (
            service.prefill_gpus,
            service.prefill_groups,
            service.speculative,
        ) = (Some(32), Some(2), Some(false));
    });
    let tuned = serving(&project, "deepseek-v3", |service| {
        service.weights = WeightNumbers::Fp4
    });
    let words = said(&project, |own| own.split().unwrap());
    assert!(
        words.starts_with(
            "2 prefill and 1 decode group of 32 GPUs (experts over 32, data-parallel attention)"
        ),
        "{words}"
    );
    assert!(said(&tuned, |own| own.split().unwrap()).ends_with("on tuned software (vLLM)"));
    let plain = serving(&dgx(1), "llama-3.1-8b", |_| {});
    assert!(said(&plain, |own| own.split().unwrap()).ends_with("on plain software (vLLM)"));
}

#[test]
fn a_rate_is_answered_with_its_latency_and_its_spare_capacity() {
    let at = |rate| {
        serving(&dgx(1), "llama-3.1-70b", |service| {
            (service.weights, service.load) = (WeightNumbers::Fp8, Load::RequestsPerSecond(rate));
            service.per_token_target = Some(Seconds(0.04));
        })
    };
    let most = at(1.0).report().workloads[0].capacity().unwrap();
    let sentence = said(&at(most * 0.75), |own| own.sentence());
    assert!(
        sentence.contains("first token in ") && sentence.ends_with("with 25% of capacity to spare"),
        "{sentence}"
    );
    assert!(!sentence.contains("tokens/s"), "{sentence}");
    assert_eq!(at(most * 0.99).prediction().meets_goal, Some(true));
    assert_eq!(at(most * 1.02).prediction().meets_goal, Some(false));
    assert!(said(&at(most * 10.0), |own| own.sentence()).contains("only "));
}

#[test]
fn a_p99_target_is_judged_on_the_p99_everywhere() {
    let with = |statistic, target: Seconds| {
        serving(&dgx(1), "llama-3.1-70b", |service| {
            (service.tensor, service.pipeline, service.load) =
                (Some(8), Some(1), Load::RequestsPerSecond(3.0));
            (service.first_token_target, service.first_token_statistic) = (Some(target), statistic);
        })
    };
    let served = *with(Statistic::Mean, Seconds(9.0))
        .prediction()
        .estimate
        .served()
        .unwrap();
    let between = (served.first_token.value + served.first_token_p99.value) * 0.5;
    assert_eq!(
        with(Statistic::Mean, between).prediction().meets_goal,
        Some(true)
    );
    let strict = with(Statistic::P99, between);
    assert_eq!(strict.prediction().meets_goal, Some(false));
    assert!(finding(&strict, Rule::LatencyTarget).is_some());
    let all = requirements(&strict, &strict.report());
    let row = all
        .iter()
        .find(|row| row.topic == Topic::FirstToken)
        .unwrap();
    assert_eq!(row.verdict, Verdict::Fail);
    assert!(said(&strict, |own| own.sentence()).contains("(p99; "));
}

#[test]
fn a_split_that_cuts_the_model_is_named_and_freed() {
    let split = |model, weights, ways| {
        serving(&dgx(1), model, |service| {
            (service.weights, service.tensor) = (weights, Some(ways))
        })
    };
    let rule = Rule::TensorDivisibility;
    assert_mended(
        &split("llama-2-13b", WeightNumbers::Bf16, 5),
        rule,
        Severity::Error,
    );
    assert_mended(
        &split("qwen2.5-14b", WeightNumbers::Int4, 8),
        rule,
        Severity::Error,
    );
    assert_mended(
        &split("qwen3-235b-a22b", WeightNumbers::Fp8, 8),
        rule,
        Severity::Warning,
    );
    assert_eq!(
        finding(&split("qwen3-235b-a22b", WeightNumbers::Fp8, 4), rule),
        None
    );
}

#[test]
fn requests_beyond_the_context_are_warned_of() {
    let reading = |tokens| serving(&dgx(1), "phi-4", |service| service.input_tokens = tokens);
    assert_mended(
        &reading(16_384 - 511),
        Rule::ModelContext,
        Severity::Warning,
    );
    assert_eq!(finding(&reading(16_384 - 512), Rule::ModelContext), None);
}

#[test]
fn requests_that_the_model_refuses_pass_nothing() {
    let project = serving(&dgx(1), "llama-2-13b", |service| {
        (service.input_tokens, service.per_token_target) = (16_000, Some(Seconds(1.0)));
    });
    assert_eq!(project.prediction().meets_goal, None);
    let all = requirements(&project, &project.report());
    let mut own = all.iter().filter(|row| row.workload.is_some());
    assert!(own.clone().count() == 2 && own.all(|row| row.verdict == Verdict::NotChecked));
}

#[test]
fn a_failure_is_survived_only_by_groups_that_are_already_running() {
    let meets = |pin: fn(&mut Service)| {
        let project = serving(&dgx(4), "llama-3.1-70b", |service| {
            (service.load, service.spare) = (Load::RequestsPerSecond(1.0), true);
            service.per_token_target = Some(Seconds(0.05));
            pin(service);
        });
        project.prediction().meets_goal.unwrap()
    };
    assert!(meets(|_| {}) && meets(|service| service.groups = Some(2)));
    assert!(!meets(|service| service.groups = Some(1)));
    assert!(!meets(|service| service.prefill_groups = Some(1)));
    assert!(meets(|service| service.prefill_groups = Some(2)));
}

#[test]
fn an_engine_that_needs_cuda_is_refused_on_other_gpus() {
    let amd = servers("dell-xe9680", 1)
        .built(|build| build.gpus.as_mut().unwrap().part = "mi300x".into());
    let project = serving(&amd, "llama-3.1-8b", |service| {
        service.engine = Engine::TensorRtLlm
    });
    assert_mended(&project, Rule::EngineSupport, Severity::Error);
}

#[test]
fn pins_that_cannot_hold_are_named_and_freed() {
    let pinned = |model, pin: fn(&mut Service)| serving(&dgx(4), model, pin);
    for (project, words) in [
        (
            pinned("llama-3.1-8b", |service| service.expert = Some(4)),
            "no experts",
        ),
        (
            pinned("qwen3-30b-a3b", |service| {
                (service.expert, service.tensor) = (Some(32), Some(8))
            }),
            "need a stage",
        ),
    ] {
        assert!(
            said(&project, |own| own.sentence()).contains(words),
            "{words}"
        );
        assert_mended(&project, Rule::TensorDivisibility, Severity::Error);
    }
    let cramped = pinned("llama-3.1-8b", |service| {
        service.pipeline = Some(1);
        (service.groups, service.tensor, service.load) =
            (Some(1), Some(1), Load::RequestsPerSecond(100.0));
    });
    assert_eq!(
        finding(&cramped, Rule::LatencyTarget).unwrap().message.key,
        "overloaded"
    );
    assert_mended(&cramped, Rule::LatencyTarget, Severity::Error);
}

#[test]
fn idle_gpus_are_said_and_add_nothing_to_the_speed_up() {
    let job = Task::Finetuning(FinetuningJob::default());
    let project = doing(&dgx(2048), job, "llama-3.1-8b");
    assert!(said(&project, |own| own.split().unwrap()).ends_with("of the 16,384 GPUs"));
    let curves = project.report().workloads[0].curves();
    assert!(curves.curves[0].at(16_384).unwrap().speed_up.value < 512.0);
}

#[test]
fn the_advisor_joins_the_servers_of_a_tuned_service_and_buys_no_more_than_it_needs() {
    let project = serving(&Project::default(), "deepseek-v3", |service| {
        (service.weights, service.load) = (WeightNumbers::Fp4, Load::RequestsPerSecond(600.0));
        (service.first_token_target, service.per_token_target) =
            (Some(Seconds(5.0)), Some(Seconds(0.03)));
    });
    let advice = advise(&project, &|_| ControlFlow::Continue(())).unwrap();
    let report = evaluate(&advice.project, advice.recommended().unwrap(), 0);
    let own = &report.workloads[0];
    assert!(own.platform.as_ref().unwrap().network.is_some());
    assert!((600.0..1200.0).contains(&own.capacity().unwrap()));
}

/// llama.cpp's own benchmark writes 55 tokens a second there.
#[test]
fn a_desk_side_box_runs_a_large_model_without_a_warning() {
    let spark = serving(&servers("dgx-spark", 1), "gpt-oss-120b", |service| {
        (service.engine, service.weights, service.load) =
            (Engine::LlamaCpp, WeightNumbers::Fp4, Load::Users(1));
    });
    assert!((48.0..62.0).contains(&spark.speed()), "{}", spark.speed());
    assert!(said(&spark, |own| own.is_calibrated()));
    assert_eq!(spark.report().open_findings(Severity::Warning).count(), 0);
    let crowded = serving(
        &cards("generic-tower", "rtx-4090", 1),
        "qwen3-32b",
        |service| {
            (service.engine, service.load) = (Engine::Ollama, Load::Users(1));
        },
    );
    assert_mended(&crowded, Rule::ServingFit, Severity::Error);
}

fn new_work() -> Vec<Work> {
    let service = Service::default().with(|service| {
        (service.engine, service.weights, service.cache) =
            (Engine::Ollama, WeightNumbers::Q5, CacheNumbers::Fp4);
        (service.prefix_reuse, service.per_token_statistic) = (Ratio(0.3), Statistic::P99);
        service.load = Load::RequestsPerSecond(0.5);
    });
    let training = TrainingTask::default()
        .with(|job| (job.precision, job.method) = (NumberFormat::Nvfp4, Method::Lora));
    let small = SmallModel::ALL.into_iter().flat_map(|model| {
        [Activity::Inference, Activity::Training].map(|activity| {
            let mut job = ThroughputJob::default();
            (job.model, job.activity) = (model, activity);
            Task::Throughput(job)
        })
    });
    let cases = SimulationCase::ALL.map(|case| Task::Simulation(SimulationTask::of(case)));
    ([Task::Serving(service), Task::Training(training)]
        .into_iter()
        .chain(cases)
        .chain(small))
    .map(|job| Work::of(job, bundled_model("llama-3.1-8b")))
    .collect()
}

#[test]
fn every_new_job_is_stored_whole_and_told_in_every_language() {
    for work in new_work() {
        let project = dgx(2).with(Edit::SetWork(vec![work]));
        let text = ron::to_string(&project).unwrap();
        assert_eq!(
            ron::from_str::<Project>(&text).unwrap().work(),
            project.work()
        );
        let (report, prediction) = (project.report(), project.prediction());
        let own = prediction
            .estimate
            .time()
            .filter(|_| prediction.headline.is_time());
        let own = own.map_or(prediction.estimate.speed().value, |time| time.value.0);
        assert!(
            (prediction.headline.figure.value() / own - 1.0).abs() < 1e-6,
            "{text}"
        );
        for language in Language::ALL {
            let narrator = Narrator::new(Words::new(language), &project, &report);
            let own = Performance::new(narrator, &report.workloads[0]);
            let told = [
                own.sentence(),
                own.caveats().concat(),
                format!("{:?}", own.table(true)),
            ];
            assert!(!told.concat().contains("{$"), "{told:?}");
        }
    }
    assert_eq!(Vec::from_iter(Words::unknown_keys()), Vec::<&str>::new());
}

#[test]
fn a_released_program_changes_a_job_without_losing_what_it_cannot_see() {
    let work: Vec<Work> = new_work().into_iter().take(7).collect();
    let project = dgx(2).with(Edit::SetWork(work));
    let mut shown = project.workloads.clone();
    for workload in &mut shown {
        match &mut workload.job {
            Job::Serving(job) => job.input_tokens = 77,
            Job::Training(job) => job.tokens = 77,
            Job::Simulation(job) => job.steps = 77,
            _ => workload.runs_per_day = Some(77.0),
        }
    }
    let mut expected = project.work().into_owned();
    for work in &mut expected {
        match &mut work.job {
            Task::Serving(job) => job.input_tokens = 77,
            Task::Training(job) => job.tokens = 77,
            Task::Simulation(job) => job.steps = 77,
            _ => work.runs_per_day = Some(77.0),
        }
    }
    assert_eq!(*project.with(Edit::SetWorkloads(shown)).work(), expected);
}
