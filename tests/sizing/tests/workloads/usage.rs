//! From the client's words to a load, against published and hand-worked figures.

use rackwright_engine::predict::{Load, ServingJob, bundled_model};
use rackwright_engine::{Dial, Edit, Hours, Input, Job, Rule, Task, TaskKind, UsageKind, Work};
use rackwright_present::performance::Performance;
use rackwright_present::week::Week;
use rackwright_present::{Language, Narrator, Words, brief};
use rackwright_sizing_tests::work::{asked, jobs, with};
use rackwright_sizing_tests::{Sketch, assert_near};

fn one_l4() -> Sketch {
    Sketch::new("dell-t550", 1).gpus("l4", 1)
}

fn tuned(work: Work) -> Work {
    with(work, |work| {
        if let Task::Throughput(job) = &mut work.job {
            (job.tuned, job.eight_bits) = (true, true);
        }
    })
}

fn figure(sketch: &Sketch, label: &str) -> f64 {
    let figures = sketch.report().workloads[0].week_figures();
    figures
        .iter()
        .find(|figure| figure.label == label)
        .unwrap()
        .value()
}

#[test]
fn three_hundred_staff_make_a_tenth_of_a_request_a_second() {
    // 300 × 4 × 20% in an hour is 0.067 a second, and the busiest minute is 1.5 times that.
    let Load::RequestsPerSecond(rate) = asked(UsageKind::Assistant, 300.0)
        .job
        .service()
        .unwrap()
        .load
    else {
        panic!()
    };
    assert_near(rate, 0.1, 1e-9);
    let search = asked(UsageKind::DocumentSearch, 1.0).job.service().unwrap();
    assert_eq!(search.input_tokens, 1_155 + 5_120);
}

#[test]
fn twenty_million_pages_need_205_gb_of_ram_and_300_of_disk() {
    let search = with(UsageKind::DocumentSearch.usual(), |work| {
        work.state(Dial::Pages, 2e7)
    });
    let sketch = one_l4().working([search]);
    assert_near(figure(&sketch, "index-ram"), 205e9, 0.01);
    assert_near(figure(&sketch, "index-disk"), 300e9, 0.02);
    // An L4 embeds a measured 62,000 tokens a second, so 100 passages take 0.8 s.
    assert_near(figure(&sketch, "finding-time"), 0.8, 0.25);
    // Parsing alone takes 222 hours on an H100.
    assert!(figure(&sketch, "first-indexing") > (222.0 + 101.0) * 3_600.0);
    // Half of 512 GiB holds it, and half of 256 GiB does not.
    assert!(!sketch.has(Rule::SearchIndex));
    assert!(sketch.dimms("ddr4-rdimm-3200-32", 8).has(Rule::SearchIndex));
}

#[test]
fn an_l4_transcribes_40_hours_in_18_minutes_and_watches_45_cameras() {
    let gpus = |work| {
        one_l4().working([tuned(work)]).report().workloads[0]
            .placement
            .clone()
            .unwrap()
            .gpus
    };
    assert_near(gpus(asked(UsageKind::Speech, 40.0)) * 600.0, 18.0, 0.35);
    let cameras = tuned(with(asked(UsageKind::Cameras, 10.0), |work| {
        work.state(Dial::PlannedLoad, 1.0)
    }));
    let carried = one_l4().working([cameras]).report().workloads[0]
        .carried()
        .unwrap();
    assert_near(carried.figure.value(), 45.0, 0.35);
}

#[test]
fn urgent_transcripts_move_into_office_hours_and_cost_more() {
    let nightly = asked(UsageKind::Speech, 30.0);
    let within = |minutes: f64| {
        with(nightly.clone(), |work| {
            work.state(Dial::ReadyWithin, minutes * 60.0)
        })
    };
    assert_eq!(
        (nightly.hours(), within(10.0).hours()),
        (Hours::Night, Hours::Office)
    );
    let gpus = |work| {
        one_l4().working([work]).report().workloads[0]
            .placement
            .clone()
            .unwrap()
            .gpus
    };
    assert!(gpus(within(10.0)) > gpus(nightly.clone()));
    let hopeless = one_l4().working([within(0.05)]);
    assert!(hopeless.errors().contains(&"request-too-slow") && !hopeless.report().sharing.fits);
}

#[test]
fn a_job_takes_longer_on_a_slower_gpu_unless_it_has_no_reference() {
    let daily = |work| {
        one_l4().working([work]).report().workloads[0]
            .headline()
            .unwrap()
            .figure
            .value()
    };
    assert_near(daily(jobs(1.0, 1.0, 8.0)), 24.0, 1e-9);
    // An H100 has 989 TFLOPS and 3,350 GB/s, and an L4 121 and 300.
    let slower = f64::midpoint(989.0 / 121.0, 3_350.0 / 300.0);
    assert_near(daily(TaskKind::Independent.usual()), 24.0 / slower, 0.01);
}

#[test]
fn a_value_stays_assumed_until_it_is_typed_and_no_edit_of_the_design_moves_it() {
    let sketch = one_l4().working([UsageKind::Assistant.usual()]);
    let before = sketch.0.work()[0].clone();
    let sketch = sketch.count(3).add("dgx-h100", 2);
    assert_eq!(sketch.0.work()[0], before);
    let other = with(before.clone(), |work| {
        work.model = bundled_model("qwen3-32b").cloned()
    });
    let after = sketch.edit(Edit::SetWork(vec![other])).0.work()[0].clone();
    assert_eq!(
        Vec::from_iter(before.assumed.difference(&after.assumed)),
        [&Input::Model]
    );
    assert_eq!(after.usage, before.usage);
}

#[test]
fn another_kind_keeps_what_the_client_has_said() {
    let assistant = with(asked(UsageKind::Assistant, 300.0), |work| {
        work.name = "Help desk".into()
    });
    let coding = assistant.turned_into(UsageKind::Coding.usual());
    let dials = coding.usage.as_ref().unwrap();
    assert_eq!((coding.name.as_str(), dials.amount()), ("Help desk", 300.0));
    assert_eq!(dials.get(Dial::AnswerTokens), 28.0);
    assert!(!coding.assumed.contains(&Input::Dial(Dial::People)));
}

#[test]
fn a_program_of_the_first_release_sees_the_load_and_may_replace_it() {
    let mut project = one_l4().working([asked(UsageKind::Assistant, 300.0)]).0;
    project.workloads[0].name = "Chat".into();
    assert!(project.work()[0].usage.is_some());
    let Job::Serving(ServingJob { load, .. }) = &mut project.workloads[0].job else {
        panic!()
    };
    assert!(matches!(load, Load::RequestsPerSecond(_)));
    *load = Load::Users(7);
    assert_eq!(
        project.report().workloads[0]
            .work
            .job
            .service()
            .unwrap()
            .load,
        Load::Users(7)
    );
}

#[test]
fn every_kind_has_its_words_in_every_language() {
    let all = Vec::from_iter(UsageKind::ALL.iter().map(|kind| kind.usual()));
    for sketch in [
        one_l4().working(all.clone()),
        Sketch::new("dgx-h100", 2).working(all),
    ] {
        let report = sketch.report();
        for words in Language::ALL.map(Words::new) {
            let narrator = Narrator::new(words, &sketch.0, &report);
            let mut texts = brief::assumptions(narrator);
            texts.extend(
                brief::requirement_rows(narrator)
                    .into_iter()
                    .map(|row| row.name),
            );
            texts.extend(
                report
                    .findings
                    .iter()
                    .map(|finding| narrator.finding_detail(finding)),
            );
            texts.extend(
                Week::of(narrator)
                    .unwrap()
                    .layout(600.0, 200.0, 10.0)
                    .drawing
                    .texts()
                    .map(str::to_owned),
            );
            for performance in Performance::all(narrator) {
                texts.extend(
                    [performance.sentence()]
                        .into_iter()
                        .chain(performance.setting()),
                );
                let carried = performance.report.carried().map(|carried| carried.figure);
                let mut open =
                    [performance.report.week_figures(), Vec::from_iter(carried)].concat();
                open.extend(performance.figures(true).into_iter().cloned());
                while let Some(figure) = open.pop() {
                    let steps = narrator.explain(&figure);
                    open.extend(
                        steps
                            .into_iter()
                            .filter(|step| step.opens)
                            .map(|step| step.figure),
                    );
                }
            }
            assert!(
                texts
                    .iter()
                    .all(|text| !text.is_empty() && !text.contains(['{', '}'])),
                "{texts:#?}"
            );
        }
    }
    assert_eq!(Vec::from_iter(Words::unknown_keys()), [""; 0]);
}
