//! Owning against the bundled cloud and API prices.

use super::*;
use rackwright_catalog::units::Ratio;
use rackwright_catalog::{ApiOffer, Catalog, CloudOffer, Gpu};
use rackwright_engine::predict::{Load, Service, bundled_model};
use rackwright_engine::{ApiBill, Payback, Rule, Task, Workload, WorkloadKind};
use rackwright_present::{Narrator, Words, money};

/// Millions of requests in a month of 730 hours, at one a second for half of the time.
const MILLIONS: f64 = 1.314;

fn near(found: f64, expected: f64) {
    assert!((found / expected - 1.0).abs() < 1e-6, "{found} {expected}");
}

/// Each is asked once a second, with 2,000 tokens in and 100 out.
fn serving(models: &[&str], change: impl Fn(&mut Service)) -> Project {
    let workloads = models.iter().map(|model| Workload {
        model: bundled_model(model).cloned(),
        ..Workload::new(WorkloadKind::Serving)
    });
    let project = (servers(4, "300000").edited(&Edit::SetWorkloads(workloads.collect()))).unwrap();
    let mut work = project.work().to_vec();
    for work in &mut work {
        if let Task::Serving(service) = &mut work.job {
            service.load = Load::RequestsPerSecond(1.0);
            (service.input_tokens, service.output_tokens) = (2_000, 100);
            change(service);
        }
    }
    priced(&project.edited(&Edit::SetWork(work)).unwrap(), |pricing| {
        pricing.running.utilisation = Some(Ratio(0.5));
        pricing.running.tariff = Some(Decimal::ZERO);
    })
}

fn typed(project: &Project, input: Option<&str>, output: Option<&str>) -> Project {
    priced(project, |pricing| {
        (pricing.api_input_price, pricing.running.api_price) =
            (input.map(exact), output.map(exact));
    })
}

fn api(project: &Project) -> ApiBill {
    project.report().ownership.api.unwrap()
}

fn sentence(project: &Project) -> Option<String> {
    money::against_api(Narrator::new(Words::default(), project, &project.report()))
}

#[test]
fn every_offer_is_dated_sourced_and_for_something_bundled() {
    assert!(CloudOffer::bundled().len() > 50 && ApiOffer::bundled().len() > 50);
    for offer in CloudOffer::bundled() {
        assert!(Catalog::bundled().typed::<Gpu>(&offer.gpu).is_some());
        assert!(Date::parse(&offer.date).is_some() && offer.usd > 0.0 && !offer.source.is_empty());
    }
    for offer in ApiOffer::bundled() {
        assert!(bundled_model(&offer.model).is_some() && !offer.source.is_empty());
        assert!(Date::parse(&offer.date).is_some() && offer.input > 0.0 && offer.output > 0.0);
        assert!(offer.cached.is_none_or(|cached| cached <= offer.input));
    }
}

#[test]
fn the_middle_offer_stands_in_for_a_rate_and_raises_no_finding() {
    // Ten H100 offers: 1.74, 2.69, 3.25, 3.84, 3.99, 4.41, 6.88, 10, 10.55 and 12.29.
    let project = servers(1, "9000000");
    let ownership = project.report().ownership;
    let market = ownership.rentals[0].market.unwrap();
    assert_eq!(
        (market.offers, market.low, market.high, market.provider),
        (10, 1.74, 12.29, "Lambda")
    );
    near(ownership.monthly_rent().unwrap(), 8.0 * 730.0 * 0.7 * 3.99);
    assert!(matches!(ownership.payback(), Some(Payback::Rent { .. })));
    assert!(!Sketch(project.clone()).has(Rule::BuyOrRent));
    assert!(project.report().checklist.contains(&Rule::BuyOrRent));

    let rate = |project: Project| project.report().ownership.cloud_rate;
    near(rate(project.edited(&real("5")).unwrap()).unwrap(), 19.95);
    let own = priced(&project, |pricing| {
        pricing.running.cloud_rate = Some(exact("2"));
    });
    assert_eq!(rate(own), Some(2.0));
    // The middle of seven L40S offers is 1.57.
    let mixed = |gpu| Sketch(project.clone()).add("dell-r760xa", 1).gpus(gpu, 2).0;
    near(rate(mixed("l40s")).unwrap(), 0.8 * 3.99 + 0.2 * 1.57);
    assert_eq!(rate(mixed("gaudi-3-pcie")), None);
}

#[test]
fn the_api_charges_for_the_input_and_output_of_every_service() {
    let project = serving(&["llama-3.1-70b", "llama-3.1-8b"], |_| {});
    let stored = ron::to_string(&project.pricing).unwrap();
    assert!(!stored.contains("api_"));
    // $1.2 million over 60 months is $20,000 a month, against 2 × 1.314 × (2,000 × 5 + 100 × 20) = $31,536.
    let dear = typed(&project, Some("5"), Some("20"));
    near(api(&dear).monthly.known().unwrap(), 31_536.0);
    near(dear.report().ownership.monthly.value(), 20_000.0);
    near(
        api(&dear.edited(&real("5")).unwrap()).monthly.value(),
        157_680.0,
    );
    for (input, output, part) in [
        ("5", "20", "37% less"),
        ("2", "10", "52% more"),
        ("0", "0", "open"),
    ] {
        let found = sentence(&typed(&project, Some(input), Some(output))).unwrap();
        assert!(found.contains("$20,000") && found.contains(part), "{found}");
    }
    let mut busy = typed(&project, Some("2"), Some("10"));
    let training = Workload::new(WorkloadKind::Training);
    busy.workloads.push(training);
    let found = sentence(&busy).unwrap();
    assert!(found.contains("other work") && found.contains("open"));
}

#[test]
fn an_empty_price_comes_from_the_market_with_its_price_for_cached_input() {
    // Gemma 3 27B has four offers. For this traffic the second cheapest is Nebius, at 0.10 and 0.30.
    let project = serving(&["gemma-3-27b"], |_| {});
    let line = api(&project).lines.remove(0);
    assert_eq!(line.market.unwrap().provider, "Nebius");
    near(line.monthly.value(), MILLIONS * (200.0 + 30.0));
    // Its cached input costs 0.04, which keeps it second with 10% reused.
    let reused = serving(&["gemma-3-27b"], |service| {
        service.prefix_reuse = Ratio(0.1);
    });
    near(
        api(&reused).monthly.value(),
        MILLIONS * (180.0 + 8.0 + 30.0),
    );
    let output_only = api(&typed(&project, None, Some("1")));
    near(output_only.monthly.value(), MILLIONS * (200.0 + 100.0));
}

#[test]
fn an_unknown_price_or_traffic_is_never_nothing() {
    let unlisted = serving(&["llama-2-7b"], |_| {});
    assert_eq!(api(&unlisted).monthly.known(), None);
    assert_eq!(sentence(&unlisted), None);
    let half = typed(&unlisted, None, Some("1000"));
    assert_eq!(api(&half).monthly.known(), None);
    let found = sentence(&half).unwrap();
    assert!(found.contains("at least") && found.contains("open"));
    let too_large = serving(&["llama-3.1-405b"], |service| {
        (service.tensor, service.pipeline) = (Some(1), Some(1));
    });
    let bill = api(&typed(&too_large, Some("1"), Some("1")));
    assert_eq!(bill.monthly.known(), None);
    assert_eq!(servers(1, "1").report().ownership.api, None);
}
