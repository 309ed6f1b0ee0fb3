//! What holds for every workload on every design.

use crate::designs::{Drawing, dgx, servers};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rackwright_catalog::{Catalog, Chassis};
use rackwright_engine::predict::{Load, bundled_models};
use rackwright_engine::{Edit, Figure, Interconnect, Job, Project, Workload, WorkloadKind};
use rackwright_present::performance::Performance;
use rackwright_present::{Narrator, Words};

fn explain_all(narrator: Narrator<'_>, figure: &Figure) {
    assert!(figure.value().is_finite(), "{figure:?}");
    for step in narrator.explain(figure).iter().filter(|step| step.opens) {
        explain_all(narrator, &step.figure);
    }
}

/// Says and draws everything about a project's workloads, and checks the headline against the model's own figure.
fn present(project: &Project) {
    let (report, words) = (project.report(), Words::default());
    let narrator = Narrator::new(words, project, &report);
    for performance in Performance::all(narrator) {
        let curves = performance.report.curves();
        let texts = [
            performance.setting(),
            performance.split(),
            performance.sizing(),
            performance.assumed_network(),
        ];
        for text in texts
            .into_iter()
            .flatten()
            .chain(performance.caveats())
            .chain([performance.sentence()])
        {
            assert!(
                !text.contains(['{', '$']) && !text.contains("NaN"),
                "{text}"
            );
        }
        performance
            .figures(true)
            .into_iter()
            .for_each(|figure| explain_all(narrator, figure));
        for chart in performance
            .measures()
            .iter()
            .filter_map(|measure| performance.chart(&curves, *measure, &Interconnect::ALL))
        {
            assert!(
                chart
                    .series
                    .iter()
                    .flat_map(|series| &series.points)
                    .flatten()
                    .all(|value| value.is_finite())
            );
        }
        if let (Some(headline), Ok(prediction)) = (
            performance.report.headline(),
            &performance.report.prediction,
        ) {
            let estimate = prediction.estimate;
            let own = if headline.is_time() {
                estimate.time().unwrap().value.0
            } else {
                estimate.speed().value
            };
            assert!(
                (headline.figure.value() / own - 1.0).abs() < 1e-6,
                "{headline:?} against {own}"
            );
            // A rate of requests that is surely met has no range.
            let [low, high] = [headline.low / own, headline.high / own];
            assert!(low < 1.0 + 1e-6 && high > 1.0 - 1e-6);
            assert!(prediction.capacity.is_some() || low < 1.0 && high > 1.0);
        }
    }
    assert_eq!(
        Words::unknown_keys().into_iter().collect::<Vec<_>>(),
        Vec::<&str>::new()
    );
}

#[test]
fn every_kind_is_presented_with_and_without_servers() {
    let all = Edit::SetWorkloads(WorkloadKind::ALL.map(Workload::new).to_vec());
    for project in [Project::default(), dgx(1), dgx(32)] {
        let project = project.with(all.clone());
        present(&project);
        assert_eq!(
            ron::from_str::<Project>(&ron::to_string(&project).unwrap()).unwrap(),
            project
        );
    }
}

#[test]
fn a_value_out_of_range_is_refused_by_name() {
    let mut workload = Workload {
        name: "Chat".into(),
        ..Workload::new(WorkloadKind::Serving)
    };
    workload.model.as_mut().unwrap().heads = 0;
    let refusal = dgx(1)
        .edited(&Edit::SetWorkloads(vec![workload]))
        .unwrap_err();
    assert!(
        format!("{refusal:?}").contains(r#"workloads[\"Chat\"].model.heads"#),
        "{refusal:?}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_workload_on_any_server_is_answered(
        chassis in prop::sample::select(Catalog::bundled().all::<Chassis>().map(|chassis| chassis.part.id.to_string()).collect::<Vec<_>>()),
        count in prop::sample::select(vec![1, 2, 3, 17]),
        kind in prop::sample::select(WorkloadKind::ALL.to_vec()),
        model in prop::sample::select(bundled_models()),
        length in prop::sample::select(vec![1, 700, 4_096, 131_072, 16_777_216_u32]),
        total in prop::sample::select(vec![1, 1_000_000, 1_000_000_000_000_000_u64]),
    ) {
        let mut workload = Workload { model: Some(model.clone()), runs_per_day: Some(total as f64), ..Workload::new(kind) };
        workload.deadline = Some(rackwright_catalog::units::Seconds(length.into()));
        match &mut workload.job {
            Job::Training(job) => (job.sequence_length, job.tokens) = (length, total),
            Job::Finetuning(job) => (job.sequence_length, job.tokens) = (length, total),
            Job::Serving(job) => (job.input_tokens, job.load) = (length, Load::RequestsPerSecond(total as f64)),
            Job::Simulation(job) => (job.exchanges_per_step, job.cells) = (length, total),
            Job::Vision(job) => (job.batch_per_gpu, job.images) = (length, total),
            Job::Independent(job) => job.cores = length,
        }
        present(&servers(&chassis, count).running(workload));
    }
}
