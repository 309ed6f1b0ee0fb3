//! The advisor's suggestions, evaluated afresh.

#![allow(clippy::unwrap_used)]

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rackwright_catalog::units::{Ratio, Seconds, Watts};
use rackwright_engine::predict::{Load, ServingJob, TrainingJob, bundled_model};
use rackwright_engine::{
    Advice, Aim, Job, Pick, Project, Question, Setting, Starter, Technology, Topic, Verdict,
    Workload, WorkloadKind, advise, evaluate, headroom, requirements,
};
use rackwright_present::{Narrator, Words, brief};
use std::cell::Cell;
use std::ops::ControlFlow;

fn advice(project: &Project) -> Advice {
    advise(project, &|_| ControlFlow::Continue(())).unwrap()
}

fn adopted(project: &Project, advice: &Advice) -> Project {
    let edit = brief::adoption(
        Words::default(),
        project,
        advice,
        advice.recommended().unwrap(),
    );
    project.edited(&edit).unwrap()
}

fn asking(workload: Workload) -> Project {
    Project {
        workloads: vec![workload],
        ..Project::default()
    }
}

fn training(billions: u64, days: f64) -> Project {
    let job = TrainingJob {
        tokens: billions * 1_000_000_000,
        ..TrainingJob::default()
    };
    asking(Workload {
        deadline: Some(Seconds::DAY * days),
        ..Workload::of(Job::Training(job), bundled_model("llama-3.1-8b"))
    })
}

fn serving(users: u32, model: &str) -> Project {
    let job = ServingJob {
        load: Load::Users(users),
        ..ServingJob::default()
    };
    asking(Workload::of(Job::Serving(job), bundled_model(model)))
}

fn simulation(runs: f64) -> Project {
    asking(Workload {
        runs_per_day: Some(runs),
        ..Workload::new(WorkloadKind::Simulation)
    })
}

fn assert_meets_brief(project: &Project, advice: &Advice) {
    assert_eq!(advice.shortfall, None);
    let project = adopted(project, advice);
    assert_eq!(project.options.len(), advice.suggestions.len());
    for option in 0..project.options.len() {
        let report = evaluate(&project, option, 0);
        assert!(!report.has_errors(), "{:?}", report.findings.first());
        for requirement in requirements(&project, &report) {
            assert_eq!(
                requirement.verdict,
                Verdict::Pass,
                "{option}: {requirement:?}"
            );
        }
    }
}

fn briefs() -> impl Strategy<Value = Project> {
    let work = prop_oneof![
        (20_u64..2_000, 10.0..60.0).prop_map(|(tokens, days)| training(tokens, days)),
        (
            1_u32..2_000,
            prop::sample::select(&["llama-3.1-8b", "qwen3-32b", "llama-3.1-70b"])
        )
            .prop_map(|(users, model)| serving(users, model)),
        (1.0..12.0).prop_map(simulation),
    ];
    (work, any::<[bool; 3]>()).prop_map(|(mut project, [production, roce, grows])| {
        project.needs.production = production;
        project.brief.technology = roce.then_some(Technology::Roce);
        project.brief.growth = grows.then_some(Ratio(2.0));
        project
    })
}

proptest! {
    #![proptest_config(Config { cases: 6, max_shrink_iters: 0, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn each_suggestion_meets_its_brief(project in briefs()) {
        assert_meets_brief(&project, &advice(&project));
    }

    #[test]
    fn a_larger_budget_never_gives_a_worse_best_design(
        mut project in briefs(), budget in 100_000_u32..3_000_000, more in 1.01..1.6,
    ) {
        (project.brief.aim, project.brief.growth) = (Aim::Most, None);
        let mut best = |budget: u32| {
            project.needs.budget = Some(budget.into());
            let advice = advice(&project);
            let within = advice.suggestions.iter().filter(|found| found.report.bill.total <= budget.into());
            within.filter_map(|found| headroom(&found.report)).fold(0.0, f64::max)
        };
        let (smaller, larger) = (best(budget), best((f64::from(budget) * more) as u32));
        prop_assert!(larger >= smaller && larger > 0.0, "{smaller} then {larger}");
    }
}

#[test]
fn an_empty_project_gets_an_answer_on_listed_assumptions() {
    let project = Project::default();
    assert!(project.unanswered().contains(&Question::Workload));
    let advice = advice(&project);
    assert_meets_brief(&project, &advice);
    assert_eq!(advice.suggestions.len(), 3);
    assert_eq!(
        adopted(&project, &advice).report().racks.count(),
        0,
        "a small need takes a tower"
    );
    let texts = brief::suggestions(Words::default(), &advice);
    assert!(texts.iter().all(|text| !text.reasons.is_empty()));
    assert_eq!(Vec::from_iter(Words::unknown_keys()), [""; 0]);
}

#[test]
fn a_simulation_gets_nodes_without_gpus() {
    let advice = advice(&simulation(10.0));
    assert!(!advice.suggestions.is_empty());
    assert!(
        advice
            .suggestions
            .iter()
            .all(|found| found.report.gpus == 0)
    );
}

#[test]
fn a_small_budget_is_named_with_the_designs_on_each_side_of_it() {
    let mut project = training(1_000, 20.0);
    project.needs.budget = Some(400_000.into());
    let advice = advice(&project);
    assert_eq!(advice.shortfall.as_ref().unwrap().key, "budget");
    let [within, beyond] = advice.suggestions.as_slice() else {
        panic!("{}", advice.suggestions.len())
    };
    assert!(within.report.bill.total <= 400_000.into() && within.headroom < 1.0);
    assert!(beyond.pick == Pick::BeyondLimit && beyond.headroom >= 1.0);
    let report = project.report();
    let (_, detail) =
        brief::shortfall(Narrator::new(Words::default(), &project, &report), &advice).unwrap();
    assert!(detail.contains("400"), "{detail}");
}

#[test]
fn the_most_within_a_power_cap_nearly_fills_it() {
    let mut project = training(100, 30.0);
    (project.brief.aim, project.site.power_cap) = (Aim::Most, Some(Watts(500e3)));
    let drawn = adopted(&project, &advice(&project))
        .report()
        .power
        .total
        .maximum
        .value();
    assert!((400e3..=500e3).contains(&drawn), "{drawn}");
}

#[test]
fn a_described_room_and_the_drawn_options_are_kept() {
    let mut project = Starter::new("dgx-h100".into(), 2).build().unwrap();
    (project.workloads, project.site.assumed) = (training(100, 30.0).workloads, false);
    let advice = advice(&project);
    let advised = adopted(&project, &advice);
    assert_eq!(
        (&advised.site, &advised.options[0]),
        (&project.site, &project.options[0])
    );
    assert!(advised.current > 0 && !advised.report().has_errors());
    assert_eq!(
        adopted(&advised, &advice).options.len(),
        advised.options.len()
    );
}

#[test]
fn an_office_cannot_hold_a_cluster() {
    let mut project = training(2_000, 10.0);
    project.brief.setting = Some(Setting::Office);
    assert_eq!(advice(&project).shortfall.unwrap().key, "preferences");
}

#[test]
fn a_cancelled_search_stops_at_once() {
    let beats = Cell::new(0);
    let cancel = |_| {
        beats.set(beats.get() + 1);
        ControlFlow::Break(())
    };
    assert!(advise(&training(100, 30.0), &cancel).is_none());
    assert!(beats.get() <= 2);
}

#[test]
fn requirements_fail_where_missed_and_are_unchecked_without_a_design() {
    let verdict = |project: &Project, topic| {
        let all = requirements(project, &project.report());
        all.into_iter()
            .find(|found| found.topic == topic)
            .unwrap()
            .verdict
    };
    let mut project = training(1_000, 1.0);
    project.site.power_cap = Some(Watts(11e3));
    assert_eq!(verdict(&project, Topic::Power), Verdict::NotChecked);
    let drawn = Starter::new("dgx-h100".into(), 1).build().unwrap();
    (project.options, project.parts) = (drawn.options, drawn.parts);
    // The vendor rates it at 10.2 kW, and eight H100s need months for 6 × 8 B × 1 T operations.
    assert_eq!(verdict(&project, Topic::Power), Verdict::Pass);
    assert_eq!(verdict(&project, Topic::Deadline), Verdict::Fail);
}

#[test]
fn every_kind_of_work_gets_an_answer_on_its_usual_goal() {
    let flat_out = ServingJob {
        load: Load::Saturated,
        ..ServingJob::default()
    };
    let with_spare = ServingJob {
        spare: true,
        ..ServingJob::default()
    };
    let services = [flat_out, with_spare]
        .map(|job| Workload::of(Job::Serving(job), bundled_model("llama-3.1-8b")));
    for workload in WorkloadKind::ALL
        .map(Workload::new)
        .into_iter()
        .chain(services)
    {
        let project = asking(workload);
        assert_meets_brief(&project, &advice(&project));
    }
}

#[test]
fn a_budget_of_nothing_and_a_goal_beyond_any_cluster_are_named() {
    let mut project = serving(16, "llama-3.1-8b");
    project.needs.budget = Some(0.into());
    assert_eq!(advice(&project).shortfall.unwrap().key, "budget");
    let hopeless = advice(&training(1_000_000, 0.01));
    assert_eq!(
        (hopeless.recommended(), hopeless.shortfall.unwrap().key),
        (None, "goal")
    );
}
