//! Discounts, taxes, currency, services and what the client already has.

use crate::*;
use rackwright_engine::{Category, Charge, Extra, ExtraKind, Owned, Rule};

fn with_extra(project: &Project, kind: ExtraKind, charge: Charge, years: Option<u8>) -> Project {
    let extra = Extra {
        charge,
        years,
        ..project.new_extra(kind)
    };
    project
        .edited(&Edit::SetExtra {
            extra,
            every_option: true,
        })
        .unwrap()
}

#[test]
fn ten_and_five_per_cent_off_make_fourteen_and_a_half() {
    let by_line =
        |pricing: &mut Pricing| pricing.parts.get_mut(&SERVER.into()).unwrap().discount = 10.into();
    let by_category =
        |pricing: &mut Pricing| pricing.category_discounts = [(Category::Servers, 5.into())].into();
    let by_deal = |pricing: &mut Pricing| pricing.deal_discount = 5.into();
    let line = priced(&servers(1, "100"), by_line);
    assert_eq!(total(&priced(&line, by_category)), exact("85.5"));
    assert_eq!(total(&priced(&line, by_deal)), exact("85.5"));
    // 100 × 0.9 × 0.95 = 85.50, less 4.28.
    assert_eq!(
        total(&priced(&priced(&line, by_category), by_deal)),
        exact("81.22")
    );
}

#[test]
fn netting_100_000_reais_after_an_embedded_18_per_cent_takes_121_951() {
    let project = servers(1, "20000").edited(&real("5")).unwrap();
    let bill = priced(&project, |pricing| pricing.taxes = vec![tax("18", true)])
        .report()
        .bill;
    assert_eq!(bill.total, exact("121951.22"));
    assert_eq!(bill.total - bill.taxes[0].amount, exact("100000"));
    let added = priced(&project, |pricing| pricing.taxes = vec![tax("18", false)]);
    assert_eq!(total(&added), exact("118000"));
}

#[test]
fn a_tax_spares_its_exempt_categories_and_follows_the_discount() {
    let price = Some(exact("1000"));
    let project = with_extra(
        &servers(1, "9000"),
        ExtraKind::Training,
        Charge::PerDay { days: 2, price },
        None,
    );
    let project = priced(&project, |pricing| {
        pricing.deal_discount = 10.into();
        pricing.taxes = vec![Tax {
            exempt: vec![Category::Services],
            ..tax("15", false)
        }];
    });
    // 11,000 less 10%, and 15% of 8,100.
    assert_eq!(total(&project), exact("11115"));
    assert_eq!(project.report().bill.figure.known(), Some(11_115.0));
}

#[test]
fn a_target_total_is_met_to_the_cent() {
    let project = priced(
        &servers(3, "9876.54").edited(&real("5.4321")).unwrap(),
        |pricing| {
            pricing.taxes = vec![tax("18", true)];
        },
    );
    let bill = project.report().bill;
    let deal = bill
        .discount_to_reach(&project.pricing, exact("148900"))
        .unwrap();
    assert_eq!(
        total(&priced(&project, |pricing| pricing.deal_discount = deal)),
        exact("148900")
    );
    assert_eq!(
        bill.discount_to_reach(&project.pricing, bill.total + Decimal::ONE),
        None
    );
}

#[test]
fn a_new_currency_converts_typed_amounts_and_a_new_rate_moves_only_dollar_prices() {
    let charge = Charge::Fixed {
        quantity: 1,
        price: Some(exact("200")),
    };
    let project = with_extra(&servers(1, "1000"), ExtraKind::Survey, charge, None);
    let project = Sketch(project)
        .needs(|needs| needs.budget = Some(exact("1250")))
        .0;
    let converted = project.edited(&real("5")).unwrap();
    assert_eq!(
        (total(&converted), converted.needs.budget),
        (exact("6000"), Some(exact("6250")))
    );
    assert!(!Sketch(converted.clone()).has(Rule::BudgetCap));
    let moved = converted.edited(&real("5.5")).unwrap();
    assert_eq!(
        (total(&moved), moved.needs.budget),
        (exact("6500"), Some(exact("6250")))
    );
    assert!(Sketch(moved).has(Rule::BudgetCap));
}

#[test]
fn yen_have_no_cents() {
    let yen = Currency {
        code: "JPY".to_owned(),
        per_dollar: exact("151.37"),
        dated: None,
    };
    assert_eq!(
        total(&servers(2, "99.99").edited(&Edit::SetCurrency(yen)).unwrap()),
        exact("30270")
    );
}

#[test]
fn services_are_charged_by_piece_day_server_or_share_and_by_year() {
    let (project, price) = (servers(4, "10000"), Some(exact("150")));
    for (charge, years, expected) in [
        (Charge::Fixed { quantity: 2, price }, None, "300"),
        (Charge::PerDay { days: 5, price }, None, "750"),
        (Charge::PerNode { price }, None, "600"),
        (Charge::PerNode { price }, Some(3), "1800"),
        (
            Charge::Share {
                percent: Some(percent("2.5")),
            },
            Some(5),
            "5000",
        ),
    ] {
        let bill = with_extra(&project, ExtraKind::Installation, charge, years)
            .report()
            .bill;
        let section = bill.sections.last().unwrap();
        let category = if years.is_some() {
            Category::Recurring
        } else {
            Category::Services
        };
        assert_eq!(
            (section.category, section.total),
            (category, exact(expected))
        );
        assert_eq!(bill.total, exact("40000") + exact(expected));
    }
}

#[test]
fn a_service_may_belong_to_one_option() {
    let project = servers(1, "1000").edited(&Edit::DuplicateOption).unwrap();
    let charge = Charge::PerDay {
        days: 3,
        price: Some(exact("100")),
    };
    let extra = Extra {
        charge,
        ..project.new_extra(ExtraKind::Tuning)
    };
    let project = project
        .edited(&Edit::SetExtra {
            extra,
            every_option: false,
        })
        .unwrap();
    assert_eq!(total(&project), exact("1300"));
    assert_eq!(
        total(&project.edited(&Edit::SelectOption(0)).unwrap()),
        exact("1000")
    );
}

#[test]
fn a_missing_price_leaves_only_a_lower_bound() {
    let project = with_extra(
        &servers(1, "1000"),
        ExtraKind::Cabling,
        Charge::PerNode { price: None },
        None,
    );
    let report = project.report();
    assert_eq!(
        (report.bill.total, report.bill.figure.known()),
        (exact("1000"), None)
    );
    assert_eq!(report.ownership.total.known(), None);
    assert_eq!(
        report
            .bill
            .discount_to_reach(&project.pricing, exact("900")),
        None
    );
    assert!(Sketch(project).has(Rule::PriceGaps));
}

#[test]
fn the_clients_own_switch_takes_ports_and_power_and_costs_nothing() {
    let project = Sketch::new(SERVER, 4).0;
    let before = project.report();
    let is_switch = |line: &&rackwright_engine::BillLine| {
        line.group.is_some() && line.category != Category::Servers
    };
    let line = before.bill.lines.iter().find(is_switch).unwrap();
    let owned = Owned {
        group: line.group,
        part: line.part.clone(),
        count: 1,
    };
    let after = project.edited(&Edit::SetOwned(owned)).unwrap().report();
    assert_eq!(
        before.bill.total - after.bill.total,
        line.price.unwrap().amount
    );
    assert!(after.bill.total < before.bill.total);
    assert_eq!(
        (after.power, after.links),
        (before.power.clone(), before.links.clone())
    );
}

#[test]
fn terms_beyond_the_limits_are_refused_and_never_panic() {
    let project = servers(32, "1000000000000");
    let changes: [fn(&mut Pricing); 7] = [
        |pricing| pricing.deal_discount = 101.into(),
        |pricing| pricing.taxes = vec![tax("60", true), tax("40", true)],
        |pricing| {
            pricing.taxes = vec![Tax {
                rate: Percent(Decimal::MAX),
                ..Tax::default()
            }]
        },
        |pricing| pricing.currency.per_dollar = Decimal::ZERO,
        |pricing| pricing.currency.code = "R$".to_owned(),
        |pricing| pricing.running.years = 0,
        |pricing| pricing.running.tariff = Some(Decimal::MIN),
    ];
    for change in changes {
        let mut bad = project.clone();
        change(&mut bad.pricing);
        assert!(
            project
                .edited(&Edit::SetPricing(Box::new(bad.pricing.clone())))
                .is_err()
        );
        assert!(bad.report().has_errors());
    }
    assert_eq!(Date::parse("2027-02-29"), None);
    assert_eq!(Date::parse("2028-02-29"), Date::new(2028, 2, 29));
}
