//! Cost, margin and markup.

use crate::*;
use rackwright_engine::{Editor, Item, Margin, Private, PrivateWarning, Uplift};

fn costing(cost: Money) -> Private {
    Private {
        costs: [(Item::Part(SERVER.into()), cost)].into(),
        ..Private::default()
    }
}

fn hundred() -> Private {
    costing(Money::Dollars(exact("100")))
}

fn sold_at(private: &Private, uplift: Uplift) -> Project {
    let project = servers(1, "1");
    project
        .edited(&private.priced_at(&project, uplift, None))
        .unwrap()
}

fn earned(private: &Private, project: &Project) -> Margin {
    private.margins(project, &project.report()).deal.unwrap()
}

fn margin(private: &Private, project: &Project) -> Decimal {
    earned(private, project).margin().unwrap().0.round_dp(1)
}

#[test]
fn a_markup_of_20_sells_at_120_and_is_a_margin_of_16_7() {
    let project = sold_at(&hundred(), Uplift::Markup(20.into()));
    assert_eq!(
        (total(&project), margin(&hundred(), &project)),
        (exact("120"), exact("16.7"))
    );
}

#[test]
fn a_margin_of_20_needs_125_and_a_tenth_off_halves_the_profit() {
    let project = sold_at(&hundred(), Uplift::Margin(20.into()));
    assert_eq!(
        (total(&project), earned(&hundred(), &project).profit()),
        (exact("125"), exact("25"))
    );
    let project = priced(&project, |pricing| pricing.deal_discount = 10.into());
    assert_eq!(margin(&hundred(), &project), exact("11.1"));
    assert_eq!(earned(&hundred(), &project).profit(), exact("12.5"));
}

#[test]
fn margin_is_net_of_tax_on_the_landed_cost_and_survives_a_new_rate() {
    let private = Private {
        landing: 60.into(),
        ..hundred()
    };
    let project = sold_at(&private, Uplift::Margin(20.into()));
    assert_eq!(total(&project), exact("200"));
    let project = priced(&project, |pricing| {
        pricing.taxes = vec![tax("18", true), tax("10", false)]
    });
    for rate in ["5", "6.25"] {
        assert_eq!(
            margin(&private, &project.edited(&real(rate)).unwrap()),
            exact("20")
        );
    }
}

#[test]
fn a_thin_margin_and_a_long_offer_warn_in_private() {
    let supplier = Date::new(2027, 3, 15).unwrap();
    let private = Private {
        floor: Some(20.into()),
        supplier_valid_until: Some(supplier),
        ..hundred()
    };
    let warnings = |project: &Project| private.margins(project, &project.report()).warnings;
    let sound = priced(&sold_at(&private, Uplift::Margin(20.into())), |pricing| {
        pricing.valid_until = Some(supplier);
    });
    assert_eq!(warnings(&sound), []);
    let rash = priced(&sound, |pricing| {
        (pricing.deal_discount, pricing.valid_until) = (30.into(), Date::new(2027, 3, 31));
    });
    let expected = [
        PrivateWarning::BelowFloor { floor: 20.into() },
        PrivateWarning::SoldAtLoss { lines: 1 },
        PrivateWarning::OutlivesSupplier { supplier },
    ];
    assert_eq!(warnings(&rash), expected);
    assert_eq!(rash.report().findings, sound.report().findings);
}

#[test]
fn costs_change_currency_with_the_project_and_share_its_history() {
    let mut editor = Editor::new(servers(1, "125").edited(&real("5")).unwrap());
    let typed = costing(Money::Local(exact("500")));
    editor.set_private(typed.clone()).unwrap();
    editor
        .apply(&Edit::SetCurrency(Currency::default()))
        .unwrap();
    assert_eq!(**editor.private(), hundred());
    assert!(editor.undo() && **editor.private() == typed);
    assert!(editor.undo() && editor.private().is_empty());
}
