//! Advice for all of a client's work: that it carries the sum, can be ordered, and starts from what they own.

#![allow(clippy::unwrap_used)]

use proptest::prelude::any;
use rackwright_catalog::units::Watts;
use rackwright_catalog::{Chassis, Gpu};
use rackwright_engine::predict::{Accelerator, Caveat, bundled_model};
use rackwright_engine::{
    Advice, Edit, Input, Money, Owned, Project, Question, SiteLimits, Suggestion, UsageKind,
    Verdict, Work, advise, evaluate, price_drivers, requirements,
};
use rackwright_present::{Words, brief};
use rackwright_sizing_tests::Sketch;
use rackwright_sizing_tests::random::{Dice, check};
use rackwright_sizing_tests::work::{asked, bank, chat, jobs, office, training, with};
use std::ops::ControlFlow;

fn asking(work: impl Into<Vec<Work>>) -> Sketch {
    Sketch::default().working(work)
}

fn advice(project: &Project) -> Advice {
    advise(project, &|_| ControlFlow::Continue(())).unwrap()
}

fn first(advice: &Advice) -> &Suggestion {
    &advice.suggestions[advice.recommended().unwrap()]
}

fn has_reason(suggestion: &Suggestion, key: &str) -> bool {
    suggestion
        .reasons
        .iter()
        .any(|reason| reason.key.starts_with(key))
}

/// Takes the advice into the project, and judges every suggestion afresh.
#[track_caller]
fn signed(project: &Project) -> (Advice, Project) {
    let advice = advice(project);
    assert_eq!(advice.shortfall, None);
    let edit = brief::adoption(
        Words::default(),
        project,
        &advice,
        advice.recommended().unwrap(),
    );
    let taken = project.edited(&edit).unwrap();
    for option in taken.options.len() - advice.suggestions.len()..taken.options.len() {
        let report = evaluate(&taken, option, 0);
        assert!(
            report.sharing.fits && !report.has_errors(),
            "{:?}",
            report.findings.first()
        );
        let missed = requirements(&taken, &report)
            .into_iter()
            .find(|row| row.verdict != Verdict::Pass);
        assert_eq!(missed, None);
        for group in &taken.options[option].groups {
            let Some(chassis) = taken.parts.typed::<Chassis>(&group.part) else {
                continue;
            };
            assert!(!chassis.part.vendor.is_empty(), "{}", group.part);
            assert!(
                !chassis.factory_built
                    || chassis.is_appliance()
                    || group.build.parts().eq(chassis.standard.parts()),
                "{group:?}"
            );
            let gpu = group.build.gpus.as_ref();
            assert!(
                gpu.is_none_or(|gpu| chassis.gpu_options.contains(&gpu.part)),
                "{group:?}"
            );
        }
    }
    assert_eq!(Vec::from_iter(Words::unknown_keys()), [""; 0]);
    (advice, taken)
}

#[test]
fn every_suggestion_carries_the_sum() {
    check(8, any::<u64>(), |seed| {
        let mut dice = Dice(seed);
        let (work, production) = (
            Vec::from_iter((0..2 + dice.below(4)).map(|_| dice.work())),
            dice.flip(),
        );
        signed(&asking(work).needs(|needs| needs.production = production).0);
    });
}

#[test]
fn an_office_gets_one_machine_and_its_assumptions_stay_marked() {
    let project = asking(office()).production().0;
    let (advice, taken) = signed(&project);
    let working = first(&advice)
        .report
        .groups
        .iter()
        .filter(|group| group.role.works());
    assert_eq!(working.map(|group| group.count).sum::<u32>(), 1);
    assert_eq!(taken.work(), project.work());
    assert!(taken.unanswered().contains(&Question::Support));
}

#[test]
fn a_bank_gets_a_design_within_40_kw_a_rack_that_need_not_stop() {
    let sketch = asking(bank()).production();
    let limits = SiteLimits {
        per_rack: Some(Watts(40e3)),
        ..sketch.0.site.limits()
    };
    let (advice, _) = signed(&sketch.edit(Edit::SetSiteLimits(limits)).0);
    for suggestion in &advice.suggestions {
        let report = &suggestion.report;
        assert!(report.power.total.maximum.value() <= 40e3 * report.racks.count() as f64);
    }
}

#[test]
fn many_small_jobs_get_cheaper_servers_than_a_large_training() {
    let (advice, _) = signed(
        &asking([
            training("llama-3.1-70b", 2e11, 30.0),
            jobs(1_500.0, 1.0, 8.0),
        ])
        .0,
    );
    let report = &first(&advice).report;
    assert!(report.sharing.pools.len() == 2 && has_reason(first(&advice), "mixed"));
    let is_unmixed = |design: &rackwright_engine::Design| {
        design
            .groups
            .iter()
            .filter(|group| group.build.gpus.is_some())
            .count()
            == 1
    };
    let unmixed = advice
        .considered
        .iter()
        .filter(|found| is_unmixed(&found.design) && found.headroom >= 1.0);
    assert!(unmixed.map(|found| found.price).min().unwrap() > report.bill.total);
}

#[test]
fn cuda_is_assumed_until_the_client_says_otherwise() {
    let others = |project: &Project| {
        let advice = advice(project);
        let gpus = advice.considered.iter().filter_map(|found| {
            rackwright_catalog::Catalog::bundled().typed::<Gpu>(&found.processor)
        });
        gpus.filter(|gpu| Accelerator::new(*gpu).lacks_cuda())
            .count()
    };
    let sketch = asking([chat("llama-3.1-70b", 800, |_| {})]);
    assert!(sketch.0.unanswered().contains(&Question::Cuda));
    assert_eq!(others(&sketch.0), 0);
    assert!(others(&sketch.edit(Edit::SetNeedsCuda(Some(false))).0) > 0);
}

#[test]
fn an_unmeasured_gpu_is_recommended_only_with_the_reason() {
    for work in [
        office(),
        vec![chat("llama-3.1-70b", 800, |_| {})],
        vec![Work::assumed()],
    ] {
        let advice = advice(&asking(work).0);
        let mut models = first(&advice)
            .report
            .workloads
            .iter()
            .filter(|own| own.work.model.is_some());
        let is_unmeasured = models.any(|own| {
            own.prediction
                .as_ref()
                .unwrap()
                .estimate
                .caveats()
                .contains(Caveat::UnmeasuredGpu)
        });
        assert_eq!(is_unmeasured, has_reason(first(&advice), "unmeasured-"));
    }
}

#[test]
fn the_projects_own_prices_decide() {
    let mut project = asking([Work::assumed()]).0;
    let gpu = |project: &Project| {
        advice(project).project.design().groups[0]
            .build
            .gpus
            .clone()
            .unwrap()
            .part
    };
    let usual = gpu(&project);
    let mut terms = project.pricing.terms(&usual);
    terms.list_price = Some(Money::Dollars(900_000.into()));
    project.pricing.set_terms(&usual, terms);
    assert_ne!(gpu(&project), usual);
}

/// Two servers with two A100s each, which serve a 70B model.
fn owning(people: f64) -> Project {
    let sketch = Sketch::bare("dell-r760xa", 2).gpus("a100-pcie-80", 2);
    let owned = Owned {
        group: Some(sketch.id(0)),
        part: "dell-r760xa".into(),
        count: 2,
    };
    let work = with(asked(UsageKind::Assistant, people), |work| {
        work.model = bundled_model("llama-3.1-70b").cloned()
    });
    sketch.edit(Edit::SetOwned(owned)).working([work]).0
}

#[test]
fn what_the_client_owns_is_tried_as_it_is_and_then_upgraded() {
    let project = owning(40.0);
    let (ample, _) = signed(&project);
    assert!(has_reason(first(&ample), "as-it-is"));
    assert_eq!(first(&ample).report.bill.total, project.report().bill.total);

    let carried = project.report().workloads[0]
        .carried()
        .unwrap()
        .figure
        .value();
    let short = advice(&owning((carried * 1.3).round()));
    let upgraded = short
        .suggestions
        .iter()
        .find(|own| has_reason(own, "upgraded"));
    let report = &upgraded.unwrap().report;
    assert!(report.servers == 2 && report.sharing.fits);
    assert!(report.bill.total > project.report().bill.total);
}

#[test]
fn one_click_on_a_price_driver_gives_its_price() {
    let project = asking(office()).0;
    let present = advice(&project);
    let drivers = price_drivers(&project, &present, &|_| ControlFlow::Continue(())).unwrap();
    assert!(drivers.len() >= 3);
    let change = |price: rust_decimal::Decimal| (price - first(&present).report.bill.total).abs();
    assert!(drivers.is_sorted_by_key(|driver| -change(driver.price)));
    let texts = brief::drivers(Words::default(), &present, &drivers);
    let larger_model = "Llama 3.1 70B instead of Qwen3 14B";
    let model = (texts.iter()).position(|text| text.sentence.contains(larger_model));
    let model = &drivers[model.unwrap_or_else(|| panic!("{texts:?}"))];
    for driver in [&drivers[0], model] {
        let answered = project.edited(&driver.edit).unwrap();
        assert_eq!(first(&advice(&answered)).report.bill.total, driver.price);
    }
    let answered = project.edited(&model.edit).unwrap();
    assert!(!answered.work()[0].assumed.contains(&Input::Model));
}
