//! Every example meets its own brief, and the advisor can answer each of them.
#![allow(clippy::unwrap_used)]

use rackwright_engine::{Verdict, Workload, advise, requirements};
use rackwright_files::examples;
use std::ops::ControlFlow;

#[test]
fn every_example_states_a_goal_and_meets_its_brief() {
    for example in examples() {
        let (name, project) = (example.name, &example.project);
        assert!(
            !project.workloads.is_empty() && project.workloads.iter().all(Workload::has_goal),
            "{name}"
        );
        for requirement in requirements(project, &project.report()) {
            assert_eq!(
                requirement.verdict,
                Verdict::Pass,
                "{name}: {requirement:?}"
            );
        }
    }
}

#[test]
fn the_advisor_answers_every_example() {
    for example in examples() {
        let advice = advise(&example.project, &|_| ControlFlow::Continue(())).unwrap();
        assert_eq!(advice.shortfall, None, "{}", example.name);
        assert!(advice.suggestions.len() > 1, "{}", example.name);
        for suggestion in &advice.suggestions {
            for requirement in requirements(&advice.project, &suggestion.report) {
                assert_eq!(
                    requirement.verdict,
                    Verdict::Pass,
                    "{}: {requirement:?}",
                    example.name
                );
            }
        }
    }
}
