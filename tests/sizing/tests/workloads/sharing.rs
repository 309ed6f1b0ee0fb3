//! All the work together, against sums that can be done by hand.

use rackwright_catalog::units::{Bytes, Ratio, Seconds};
use rackwright_catalog::{Catalog, Gpu};
use rackwright_engine::predict::{Accelerator, mean_wait, places_for};
use rackwright_engine::{
    Hours, Period, Priority, Rule, Severity, Topic, UsageKind, Verdict, Work, headroom,
    requirements,
};
use rackwright_sizing_tests::work::{asked, at, bank, chat, jobs, training, with};
use rackwright_sizing_tests::{Sketch, assert_near};

fn dgx(count: u32) -> Sketch {
    Sketch::new("dgx-h100", count)
}

fn needed(sketch: Sketch, work: impl Into<Vec<Work>>) -> u64 {
    sketch.working(work).report().sharing.gpus_needed.unwrap()
}

fn verdicts(sketch: &Sketch) -> Vec<(Topic, Verdict)> {
    let all = requirements(&sketch.0, &sketch.report());
    all.into_iter()
        .map(|row| (row.topic, row.verdict))
        .collect()
}

/// Each workload passes alone, they fail together, and every fix mends that. Gives the fixes.
#[track_caller]
fn crowded(design: impl Fn() -> Sketch, work: &[Work]) -> Vec<&'static str> {
    for own in work {
        assert!(design().working([own.clone()]).report().sharing.fits);
    }
    let sketch = design().working(work);
    let (finding, report) = (sketch.finding(Rule::ClusterShared), sketch.report());
    assert_eq!(finding.severity, Severity::Error);
    assert!(!report.sharing.fits && report.sharing.gpus_needed > Some(report.gpus));
    assert!(headroom(&report).unwrap() < 1.0);
    assert!(verdicts(&sketch).contains(&(Topic::Together, Verdict::Fail)));
    for fix in &finding.fixes {
        let mended = Sketch(sketch.0.edited(&fix.edit).unwrap());
        assert!(
            mended.report().sharing.fits && !mended.has(Rule::ClusterShared),
            "{:?}",
            fix.message
        );
    }
    finding.fixes.iter().map(|fix| fix.message.key).collect()
}

#[test]
fn a_banks_work_fits_368_gpus_one_by_one_and_not_together() {
    let design = || Sketch::new("dgx-b200", 46);
    let fixes = crowded(design, &bank());
    assert!(
        fixes.contains(&"workload-servers") && fixes.contains(&"smaller-model"),
        "{fixes:?}"
    );
    // All three run around the clock, so the sum is that of each alone.
    let alone: u64 = bank()
        .into_iter()
        .map(|work| needed(design(), [work]))
        .sum();
    assert_eq!(needed(design(), bank()), alone);
    assert_near(alone as f64, 476.0, 0.1);
}

#[test]
fn an_offices_chat_leaves_no_room_for_its_jobs() {
    let design = || Sketch::new("dell-xe7745", 1).gpus("rtx-pro-6000", 4);
    let chat = chat("llama-3.1-70b", 20, |job| job.input_tokens = 4_000);
    let work = [chat.clone(), jobs(100.0, 0.05, 6.0), jobs(10.0, 8.0, 24.0)];
    assert!(crowded(design, &work).contains(&"workload-cards"));
    // 5 and 80 hours a day are 3.54 GPUs.
    assert_eq!(needed(design(), work), needed(design(), [chat]) + 4);
}

#[test]
fn work_at_other_hours_uses_the_same_gpus() {
    // 60 hours of jobs in a window of ten take six GPUs.
    let shift = |hours| at(hours, jobs(60.0, 1.0, 60.0));
    assert_eq!(
        needed(dgx(1), [shift(Hours::Office), shift(Hours::Night)]),
        6
    );
    assert_eq!(
        needed(dgx(1), [shift(Hours::Office), shift(Hours::Office)]),
        12
    );
    assert_eq!(
        needed(dgx(1), [shift(Hours::Office), shift(Hours::Always)]),
        9
    );
    // The other 14 hours of a weekday have 84 GPU-hours free.
    assert_eq!(needed(dgx(1), [shift(Hours::Office), shift(Hours::Any)]), 6);
    // A week's 420 hours in 48.
    assert_eq!(needed(dgx(1), [shift(Hours::Weekend)]), 9);
    // A day's work does not wait for the weekend: 60 + 180 hours in a weekday's 24.
    assert_eq!(
        needed(dgx(1), [shift(Hours::Office), jobs(180.0, 1.0, 60.0)]),
        10
    );
}

#[test]
fn work_that_can_wait_is_moved_to_the_night() {
    let work = [
        asked(UsageKind::Notebooks, 120.0),
        at(Hours::Office, jobs(60.0, 1.0, 60.0)),
    ];
    assert!(crowded(|| dgx(1), &work).contains(&"work-at-night"));
}

#[test]
fn a_run_takes_longer_in_fewer_hours_and_may_pause_for_the_office() {
    let run = training("llama-3.1-8b", 5e10, 28.0);
    let days = |work: Work| {
        dgx(4).working([work]).report().workloads[0]
            .headline()
            .unwrap()
            .figure
            .value()
    };
    assert_near(
        days(at(Hours::Night, run.clone())) / days(run.clone()),
        24.0 / 10.0,
        1e-6,
    );
    let seats = asked(UsageKind::Notebooks, 900.0);
    let (steady, pausing) = (
        [seats.clone(), run.clone()],
        [seats.clone(), at(Hours::Any, run)],
    );
    assert!(needed(dgx(4), steady) > needed(dgx(4), pausing.clone()));
    assert_eq!(needed(dgx(4), pausing), needed(dgx(4), [seats]));
}

#[test]
fn a_service_keeps_its_model_loaded_outside_its_hours() {
    let service = at(Hours::Office, chat("llama-3.1-70b", 4, |_| {}));
    let copy = needed(dgx(1), [service.clone()]);
    assert_eq!(
        needed(dgx(1), [service, at(Hours::Night, jobs(30.0, 1.0, 60.0))]),
        copy + 3
    );
}

#[test]
fn the_spare_is_counted_once() {
    let service = |spare| chat("llama-3.1-70b", 64, |job| job.spare = spare);
    let plain = needed(dgx(8), [service(false), service(false), service(false)]);
    assert_eq!(
        needed(dgx(8), [service(true), service(true), service(true)]),
        plain + 8
    );
    let lone = dgx(1)
        .working([service(true), jobs(1.0, 1.0, 8.0)])
        .report();
    assert_eq!(
        lone.workloads[0].prediction.as_ref().unwrap().meets_goal,
        Some(false)
    );
}

#[test]
fn priority_decides_who_misses() {
    let met = |first| {
        let work = [first, Priority::Normal]
            .map(|own| with(jobs(144.0, 1.0, 8.0), |work| work.priority = Some(own)));
        let report = dgx(1).working(work).report();
        Vec::from_iter(report.workloads.iter().map(|own| own.reaches_goal()))
    };
    assert_eq!(met(Priority::High), [true, false]);
    assert_eq!(met(Priority::Low), [false, true]);
    assert_eq!(met(Priority::Normal), [false, false]);
}

#[test]
fn headroom_and_cost_rest_on_each_workloads_share() {
    // Two and one GPUs' worth of jobs on eight.
    let report = dgx(1)
        .working([jobs(48.0, 1.0, 8.0), jobs(24.0, 1.0, 8.0)])
        .report();
    assert_near(headroom(&report).unwrap(), 8.0 / 3.0, 0.01);
    assert_near(
        report.workloads[0].headline().unwrap().figure.value(),
        128.0,
        0.01,
    );
    // A job still takes one GPU-hour, whatever runs beside it.
    let own = &report.workloads[1];
    let hour = own.platform.as_ref().unwrap().hourly_cost.value();
    assert_near(own.prediction.as_ref().unwrap().cost.value(), hour, 1e-6);
}

#[test]
fn mig_profiles_are_nvidias() {
    let seats = |gpu: &str, gigabytes: f64| {
        let gpu = Accelerator::new(Catalog::bundled().typed::<Gpu>(&gpu.into()).unwrap());
        (
            !gpu.profiles().is_empty(),
            gpu.seats(Bytes::GB * gigabytes).unwrap().1,
        )
    };
    assert_eq!(seats("h100-sxm", 10.0), (true, 7));
    assert_eq!(seats("h100-sxm", 20.0), (true, 4));
    assert_eq!(seats("h100-sxm", 25.0), (true, 2));
    assert_eq!(seats("h100-sxm", 50.0), (true, 1));
    assert_eq!(seats("h200-sxm", 18.0), (true, 7));
    assert_eq!(seats("rtx-pro-6000", 5.0), (true, 4));
    assert_eq!(seats("rtx-pro-5000", 5.0), (true, 2));
    assert_eq!(seats("l40s", 5.0), (false, 9));
    assert!(
        ["rtx-5090", "gb10", "l4", "mi300x"]
            .iter()
            .all(|gpu| !seats(gpu, 5.0).0)
    );
}

#[test]
fn small_work_shares_one_gpu() {
    let work = [
        asked(UsageKind::Assistant, 60.0),
        asked(UsageKind::Speech, 30.0),
        asked(UsageKind::Notebooks, 3.0),
    ];
    for design in [
        dgx(1),
        Sketch::new("dell-xe7745", 1),
        Sketch::new("dell-r760xa", 1),
    ] {
        let report = design.working(work.clone()).report();
        assert!(report.sharing.fits && report.sharing.gpus_needed <= Some(2));
        assert!(
            report
                .workloads
                .iter()
                .all(|own| own.placement.as_ref().unwrap().gpus < 1.0)
        );
        assert!(
            !report.sharing.pools[0].shifts[Period::Office as usize]
                .shared
                .is_empty()
        );
    }
}

#[test]
fn workloads_sit_on_different_groups() {
    // The large jobs fit only the H100s and fill them, so the small ones take the L40S.
    let design = dgx(1).add("dell-r760xa", 1);
    let (large, small) = (design.id(0), design.id(1));
    let report = design
        .working([jobs(190.0, 1.0, 70.0), jobs(90.0, 1.0, 8.0)])
        .report();
    let groups = report
        .workloads
        .iter()
        .map(|own| own.platform.as_ref().unwrap().groups.clone());
    assert_eq!(Vec::from_iter(groups), [[large], [small]]);
    assert_eq!(
        (report.sharing.fits, report.sharing.gpus_needed),
        (true, Some(12))
    );
}

#[test]
fn queues_follow_erlang() {
    // Two-hour jobs at 80% load wait 89 minutes on 4 slots, and 3.0 minutes on 32.
    let wait = |slots: u32| {
        mean_wait(slots, 0.8 * f64::from(slots), Seconds::HOUR * 2.0).unwrap() / Seconds::MINUTE
    };
    assert_near(wait(4), 89.0, 0.01);
    assert_near(wait(32), 3.0, 0.01);
    assert_eq!(mean_wait(4, 4.0, Seconds::HOUR), None);
    assert_eq!(places_for(12, Ratio(0.2)), 5);
    let waited = |work: Work| {
        let report = Sketch::new("dell-r760xa", 1).working([work]).report();
        report.workloads[0]
            .placement
            .clone()
            .unwrap()
            .wait
            .unwrap()
            .value()
    };
    assert_near(waited(jobs(38.4, 2.0, 8.0)), 89.0 * 60.0, 0.01);
    // Closed for 14 hours in 24, and then for 7 more on average.
    assert_near(
        waited(asked(UsageKind::Speech, 30.0)),
        14.0 / 24.0 * 7.0 * 3_600.0,
        1e-6,
    );
}

#[test]
fn budgets_can_be_shown_before_the_work_is_placed_and_the_work_is_then_never_green() {
    let before = dgx(4).working([jobs(300.0, 1.0, 8.0), jobs(300.0, 1.0, 9.0)]);
    let (earlier, after) = (before.report(), before.count(2));
    let early = rackwright_engine::evaluate_equipment(&after.0, 0, 0, &earlier);
    assert_eq!(
        (&early.bill, &early.power),
        (&after.report().bill, &after.report().power)
    );
    let narrator = rackwright_present::Narrator::new(Default::default(), &after.0, &early);
    assert_eq!(
        rackwright_present::week::tile(narrator).status,
        rackwright_present::Status::NotChecked
    );
    assert!(after.has(Rule::ClusterShared));
}
