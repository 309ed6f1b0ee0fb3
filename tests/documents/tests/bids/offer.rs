use crate::*;
use rackwright_document_tests::{starter, text};
use rackwright_engine::{Charge, Date, Emissions, ExtraKind, Payments, Preset, Support};
use rackwright_proposal::schedule;
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

fn day(text: &str) -> Date {
    Date::parse(text).unwrap()
}

#[test]
fn the_slowest_part_sets_the_dates() {
    let mut project = with(&starter("dgx-h100", 4), |own| {
        (
            own.offer.ordered,
            own.offer.lead_weeks,
            own.offer.installation_days,
        ) = (Some(day("2027-03-05")), Some(6), Some(4));
    });
    project
        .pricing
        .parts
        .entry("dgx-h100".into())
        .or_default()
        .lead_weeks = Some(10);
    let found = schedule(&project, &project.report(), DATE);
    // From a Friday: ten weeks, four working days, three days of burn-in to a Sunday, and a working day of tests.
    assert_eq!(
        [found.delivery, found.installed, found.handover],
        ["2027-05-14", "2027-05-20", "2027-05-25"].map(day)
    );
    assert_eq!(
        (found.slowest, found.is_assumed),
        (Some("dgx-h100".into()), false)
    );
    assert_says(&page_one(&project), &["25 May 2027", "5 March 2027"]);
    assert!(!text(&pages(&project)).contains("Lead times are assumed"));
}

#[test]
fn no_order_lies_in_the_past_or_after_the_offer_has_ended() {
    let mut project = with(&starter("dgx-h100", 1), |own| {
        own.offer.ordered = Some(day("2020-01-01"))
    });
    assert_eq!(
        schedule(&project, &project.report(), DATE).order,
        day("2027-03-01")
    );
    (project.proposal.offer.ordered, project.pricing.valid_until) = (None, Some(day("2027-03-04")));
    assert_eq!(
        schedule(&project, &project.report(), DATE).order,
        day("2027-03-04")
    );
    project.proposal.offer.ordered = Some(day("9999-12-31"));
    assert_eq!(
        schedule(&project, &project.report(), DATE).handover,
        day("9999-12-31")
    );
}

#[test]
fn the_payments_add_up_to_the_price_and_the_years_to_the_cost_of_ownership() {
    for example in rackwright_files::examples() {
        let (project, report) = (&example.project, example.project.report());
        let found = schedule(project, &report, DATE);
        let paid: Decimal = found
            .instalments(project, &report)
            .iter()
            .map(|own| own.amount)
            .sum();
        assert_eq!(paid, report.bill.total, "{}", example.name);
        let years = found.cash(project, &report, &[]).into_values();
        let spent: f64 = years
            .map(|year| year.offer.to_f64().unwrap() + year.renewals + year.running)
            .sum();
        assert!(
            (spent / report.ownership.total.value() - 1.0).abs() < 1e-9,
            "{}",
            example.name
        );
    }
}

#[test]
fn shares_beyond_the_whole_are_refused() {
    let (project, mut payments) = (starter("dgx-h100", 1), Payments::default());
    payments.on_order = 50.into();
    let mut settings = project.proposal.clone();
    settings.offer.payments = Some(payments);
    assert!(
        project
            .edited(&Edit::SetProposal(Box::new(settings)))
            .is_err()
    );
}

#[test]
fn emissions_are_the_energy_times_the_grid() {
    let mut project = starter("dgx-h100", 1);
    project.pricing.running.utilisation = Some(rackwright_catalog::units::Ratio(1.0));
    let report = project.report();
    let kilowatt_hours = report.power.total.typical.value() / 1e3 * project.site.pue.0 * 8_760.0;
    assert!(Emissions::of(&project, &report).is_assumed);
    // Ember's figure for France in 2025 is 41.44 g.
    project.proposal.offer.country = Some("FRA".into());
    assert!((Emissions::of(&project, &report).yearly.0 - kilowatt_hours * 0.041_44).abs() < 1e-6);
    project.proposal.offer.grid_grams = Some(0.0);
    assert_eq!(Emissions::of(&project, &report).yearly.0, 0.0);
    assert!(rackwright_catalog::Grid::bundled().len() > 200);
}

#[test]
fn the_offer_names_its_seller_its_software_and_who_supports_it() {
    let project = with(&example("shared-office"), |own| {
        own.offer.seller.address = "1 Example Street\nExampleton".into();
        own.offer.seller.tax_number = "XX 123 456".into();
    });
    assert!(!warnings(&project).contains(&Warning::NoSeller));
    let said = [
        "1 Example Street, Exampleton",
        "Tax number XX 123 456",
        "vLLM",
        "Whisper",
        "JupyterHub",
        "you need no Linux staff",
        "You provide",
        "Not included",
        "CO₂",
    ];
    assert_says(&text(&pages(&project)), &said);
    assert_says(
        &text(&pages(&project)),
        &["30% with the order, 15 March 2027"],
    );
    let unpriced = text(&pages(&with(&project, |own| own.preset = Preset::Unpriced)));
    assert_says(&unpriced, &said);
    assert!(!unpriced.contains("with the order,"));
}

#[test]
fn support_that_has_no_line_is_not_promised_unnoticed() {
    let tower = starter("hp-z8-fury-g5", 1);
    assert_says(
        &text(&pages(&tower)),
        &["take any fault to its maker (assumed)"],
    );
    let promised = with(&tower, |own| own.offer.support = Some(Support::Managed));
    assert!(warnings(&promised).contains(&Warning::UnpricedSupport));
    let mut extra = promised.new_extra(ExtraKind::Support);
    extra.charge = Charge::Fixed {
        quantity: 1,
        price: Some(900.into()),
    };
    let quoted = promised
        .edited(&Edit::SetExtra {
            extra,
            every_option: true,
        })
        .unwrap();
    assert!(!warnings(&quoted).contains(&Warning::UnpricedSupport));
}

#[test]
fn a_change_to_the_terms_ends_an_issued_revision() {
    let project = starter("dgx-h100", 1);
    let issued = project
        .edited(&project.issue(&project.report(), day("2027-01-04")))
        .unwrap();
    assert_eq!(
        schedule(&issued, &issued.report(), DATE).order,
        day("2027-01-18")
    );
    let changed = with(&issued, |own| own.offer.warranty_years = Some(5));
    assert!(changed.standing_issue(&changed.report()).is_none());
}

#[test]
fn a_client_is_shown_only_makers_documents_and_papers() {
    let address = regex::Regex::new(r"https?://([^/ ]+)").unwrap();
    let mut hosts = std::collections::BTreeSet::new();
    for example in rackwright_files::examples() {
        let text = text(&pages(&example.project));
        assert!(
            !text.contains("github") && !text.contains("pypi"),
            "{}",
            example.name
        );
        hosts.extend(
            address
                .captures_iter(&text)
                .map(|found| found[1].to_owned()),
        );
    }
    assert!(hosts.contains("docs.nvidia.com"));
    let makers = ["nvidia", "dell", "supermicro", "lenovo", "amd", "hpe"];
    assert!(
        hosts
            .iter()
            .all(|host| makers.iter().any(|maker| host.contains(maker))),
        "{hosts:?}"
    );
}
