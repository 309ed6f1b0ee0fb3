//! What must hold for any mixture of work on any design.

use proptest::prelude::any;
use rackwright_engine::{Report, Rule, Shift, Work, headroom};
use rackwright_sizing_tests::Sketch;
use rackwright_sizing_tests::random::{Dice, check};

fn case(seed: u64) -> (Sketch, Vec<Work>) {
    let mut dice = Dice(seed);
    let server = dice.of(&["dgx-h100", "dell-r760xa", "dell-xe7745", "hp-z8-fury-g5"]);
    let mut design = Sketch::new(server, dice.of(&[1, 2, 6]));
    if dice.below(4) == 0 {
        design = design.add("hpe-dl380a-gen11", 1);
    }
    (
        design,
        (0..2 + dice.below(5)).map(|_| dice.work()).collect(),
    )
}

fn report(design: &Sketch, work: &[Work]) -> Report {
    Sketch(design.0.clone()).working(work).report()
}

#[test]
fn adding_work_never_lowers_the_gpus_needed() {
    check(60, any::<u64>(), |seed| {
        let (design, work) = case(seed);
        let needed = |count| {
            report(&design, &work[..count])
                .sharing
                .gpus_needed
                .unwrap_or(u64::MAX)
        };
        let all = Vec::from_iter((1..=work.len()).map(needed));
        assert!(all.is_sorted(), "{all:?}");
    });
}

fn assert_given_once(shift: &Shift, gpus: u32) {
    const ONE: f64 = 1.0 + 1e-6;
    let whole: f64 = shift.whole.iter().map(|(_, gpus)| gpus).sum();
    assert!(
        whole + shift.shared.len() as f64 <= f64::from(gpus) * ONE,
        "{shift:?} on {gpus}"
    );
    for gpu in &shift.shared {
        let time: f64 = gpu
            .held
            .iter()
            .chain(&gpu.turns)
            .map(|(_, slice)| slice.compute)
            .sum();
        let held: f64 = gpu.held.iter().map(|(_, slice)| slice.memory).sum();
        let turn = gpu
            .turns
            .iter()
            .map(|(_, slice)| slice.memory)
            .fold(0.0, f64::max);
        assert!(time <= ONE && held + turn <= ONE, "{gpu:?}");
    }
}

#[test]
fn no_memory_or_time_is_given_out_twice_and_everybody_gets_some() {
    check(120, any::<u64>(), |seed| {
        let (design, work) = case(seed);
        let report = report(&design, &work);
        for pool in &report.sharing.pools {
            (pool.shifts.iter())
                .for_each(|shift| assert_given_once(shift, pool.needed - pool.spare));
            for &own in pool
                .workloads
                .iter()
                .filter(|own| report.workloads[**own].placement.is_some())
            {
                assert!(
                    pool.shifts.iter().any(|shift| shift.gpus_of(own) > 0.0),
                    "{own} in {pool:?}"
                );
            }
        }
    });
}

#[test]
fn the_verdicts_agree_with_each_other() {
    check(120, any::<u64>(), |seed| {
        let (design, work) = case(seed);
        let report = report(&design, &work);
        let (sharing, times) = (&report.sharing, headroom(&report).unwrap_or(0.0));
        let is_crowded = report
            .findings
            .iter()
            .any(|finding| finding.rule == Rule::ClusterShared);
        assert_eq!(sharing.fits, times >= 1.0, "{times} with {sharing:?}");
        assert!(!(sharing.fits && is_crowded));
        let passes_alone = |own: &Work| {
            self::report(&design, std::slice::from_ref(own))
                .sharing
                .fits
        };
        assert!(sharing.fits || is_crowded || !work.iter().all(passes_alone));
        assert!(!sharing.fits || sharing.gpus_needed.unwrap() <= report.gpus);
    });
}

#[test]
fn the_order_of_workloads_changes_nothing() {
    check(60, any::<u64>(), |seed| {
        let (design, mut work) = case(seed);
        let outcome = |report: &Report| {
            let each = report.workloads.iter().map(|own| {
                let gpus = own.placement.as_ref().map(|placement| placement.gpus);
                format!(
                    "{:?}",
                    (
                        gpus,
                        own.reaches_goal(),
                        own.headline().map(|own| own.figure.value())
                    )
                )
            });
            let mut each = Vec::from_iter(each);
            each.sort();
            (report.sharing.fits, report.sharing.gpus_needed, each)
        };
        let first = outcome(&report(&design, &work));
        work.reverse();
        work.rotate_left(1);
        assert_eq!(first, outcome(&report(&design, &work)));
    });
}

#[test]
fn every_fix_for_the_sum_clears_it() {
    check(60, any::<u64>(), |seed| {
        let (design, work) = case(seed);
        let sketch = design.working(work);
        let report = sketch.report();
        let crowded = report
            .findings
            .iter()
            .filter(|finding| finding.rule == Rule::ClusterShared);
        // With several pools, each has a finding of its own.
        for fix in crowded
            .flat_map(|finding| &finding.fixes)
            .filter(|_| report.sharing.pools.len() == 1)
        {
            assert!(
                !Sketch(sketch.0.edited(&fix.edit).unwrap()).has(Rule::ClusterShared),
                "{:?}",
                fix.message
            );
        }
    });
}
