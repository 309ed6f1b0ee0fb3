//! The cost of ownership, and buying against renting.

use crate::*;
use rackwright_catalog::units::{Ratio, Watts};
use rackwright_engine::{
    BuyOrRent, Charge, Exclusion, Extra, ExtraKind, Payback, Rule, Running, Workload, WorkloadKind,
};
use rackwright_sizing_tests::assert_near;

const EIGHT_GPUS: BuyOrRent = BuyOrRent {
    gpus: 8,
    years: 5,
    upfront: 300_000.0,
    residual: 0.0,
    idle: Watts(0.3 * 10_200.0),
    busy: Watts(10_200.0),
    pue: Ratio(1.4),
    tariff: 0.15,
    other_monthly: 2_000.0,
    complete: true,
};

#[test]
fn eight_gpus_pay_back_in_12_to_190_months() {
    for (utilisation, rate, expected) in [
        (1.0, 5.0, 12.0),
        (0.6, 5.0, 21.0),
        (0.3, 5.0, 50.0),
        (1.0, 2.5, 27.0),
        (0.6, 2.5, 53.0),
        (0.3, 2.5, 190.0),
    ] {
        let (months, buys) = match EIGHT_GPUS.verdict(Ratio(utilisation), rate) {
            Payback::Buy { months } => (Some(months), true),
            Payback::Rent { months } => (months, false),
            Payback::Open => (None, false),
        };
        assert_eq!(
            (months.map(f64::round), buys),
            (Some(expected), expected <= 60.0)
        );
    }
}

#[test]
fn it_says_rent_beyond_the_hardwares_life_and_nothing_where_a_price_is_missing() {
    let verdict = |model: BuyOrRent, rate| model.verdict(Ratio(0.3), rate);
    assert!(matches!(
        verdict(
            BuyOrRent {
                years: 3,
                ..EIGHT_GPUS
            },
            5.0
        ),
        Payback::Rent { months: Some(_) }
    ));
    assert_eq!(verdict(EIGHT_GPUS, 1.0), Payback::Rent { months: None });
    assert_eq!(
        verdict(
            BuyOrRent {
                complete: false,
                ..EIGHT_GPUS
            },
            5.0
        ),
        Payback::Open
    );
}

fn running() -> Running {
    Running {
        years: 3,
        utilisation: Some(Ratio(0.6)),
        tariff: Some(exact("0.15")),
        cloud_rate: Some(exact("9")),
        api_price: None,
        site_works: Some(exact("20000")),
        rack_month: Some(exact("500")),
        support_year: Some(exact("9000")),
        licences_year: Some(exact("4000")),
        staff_year: Some(exact("15000")),
        residual: 10.into(),
    }
}

#[test]
fn the_total_is_the_purchase_and_every_running_cost_less_what_is_left() {
    let project = priced(&servers(1, "300000"), |pricing| pricing.running = running());
    let report = project.report();
    let (draw, ownership) = (&report.power.total, &report.ownership);
    let kilowatts = (0.6 * draw.typical.value() + 0.4 * draw.idle.value()) / 1e3;
    let energy = kilowatts * project.site.pue.0 * 3.0 * 8_760.0 * 0.15;
    let expected = 300_000.0 + 20_000.0 + energy + 36.0 * 500.0 + 3.0 * 28_000.0 - 30_000.0;
    let used_hours = 8.0 * 3.0 * 8_760.0 * 0.6;
    assert_near(ownership.total.value(), expected, 1e-9);
    assert_near(
        ownership.per_gpu_hour.as_ref().unwrap().value(),
        expected / used_hours,
        1e-9,
    );
    assert_near(
        ownership.comparison.saving(Ratio(0.6), 9.0),
        9.0 * used_hours - expected,
        1e-9,
    );
    assert_eq!(ownership.exclusions, []);
    assert!(
        !report.checklist.contains(&Rule::OperatingCost)
            && !report.checklist.contains(&Rule::BuyOrRent)
    );
    assert!(!Sketch(project.clone()).has(Rule::BuyOrRent));
    let cheap_cloud = priced(&project, |pricing| {
        pricing.running.cloud_rate = Some(exact("2"))
    });
    assert!(Sketch(cheap_cloud).has(Rule::BuyOrRent));
}

#[test]
fn quoted_support_counts_once_for_each_year_owned_and_the_rest_is_listed_as_left_out() {
    let bare = servers(1, "300000");
    let charge = Charge::PerNode {
        price: Some(exact("10000")),
    };
    let extra = Extra {
        charge,
        years: Some(3),
        ..bare.new_extra(ExtraKind::Support)
    };
    let report = bare
        .edited(&Edit::SetExtra {
            extra,
            every_option: true,
        })
        .unwrap()
        .report();
    assert_near(
        report.ownership.total.value() - bare.report().ownership.total.value(),
        50_000.0,
        1e-9,
    );
    let left_out = [
        Exclusion::SiteWorks,
        Exclusion::Space,
        Exclusion::Licences,
        Exclusion::Staff,
    ];
    assert_eq!(report.ownership.exclusions, left_out);
    assert!(
        report.checklist.contains(&Rule::OperatingCost)
            && report.checklist.contains(&Rule::BuyOrRent)
    );
}

#[test]
fn tokens_bear_the_idle_hours() {
    let serving = |hourly_price| {
        let workload = Workload {
            hourly_price,
            ..Workload::suited_to(WorkloadKind::Serving, 8)
        };
        let project = servers(1, "300000")
            .edited(&Edit::SetWorkloads(vec![workload]))
            .unwrap();
        let report = priced(&project, |pricing| {
            pricing.running.utilisation = Some(Ratio(0.3))
        })
        .report();
        let flat_out = report.workloads[0]
            .prediction
            .as_ref()
            .unwrap()
            .cost
            .value();
        (flat_out, report.ownership)
    };
    // $5.00 flat out is $16.67 at 30%.
    let (flat_out, typed) = serving(Some(4.5));
    assert_near(
        typed.per_million_tokens.unwrap().value() / flat_out,
        16.67 / 5.0,
        1e-3,
    );
    // Otherwise a million tokens take the same GPU-hours, at the cost of a used one.
    let (_, derived) = serving(None);
    let expected = flat_out / 4.5 * derived.per_gpu_hour.unwrap().value();
    assert_near(derived.per_million_tokens.unwrap().value(), expected, 1e-9);
}
