//! The commercial arithmetic, against figures worked by hand.
#![allow(clippy::unwrap_used, reason = "test code")]

mod choices;
mod coins;
mod margins;
mod market;
mod owned;
mod ownership;
mod printed;
mod quote;

use rackwright_engine::{Currency, Date, Edit, Money, Percent, Pricing, Project, Tax};
use rackwright_sizing_tests::Sketch;
use rust_decimal::Decimal;

const SERVER: &str = "dgx-h100";

fn exact(text: &str) -> Decimal {
    text.parse().unwrap()
}

fn percent(text: &str) -> Percent {
    Percent(exact(text))
}

fn tax(rate: &str, embedded: bool) -> Tax {
    Tax {
        rate: percent(rate),
        embedded,
        ..Tax::default()
    }
}

fn real(rate: &str) -> Edit {
    Edit::SetCurrency(Currency {
        code: "BRL".to_owned(),
        per_dollar: exact(rate),
        dated: Date::new(2027, 3, 1),
    })
}

fn priced(project: &Project, change: impl FnOnce(&mut Pricing)) -> Project {
    let mut pricing = project.pricing.clone();
    change(&mut pricing);
    project
        .edited(&Edit::SetPricing(Box::new(pricing)))
        .unwrap()
}

/// Servers at this price each, in racks that cost nothing.
fn servers(count: u32, dollars: &str) -> Project {
    let project = Sketch::bare(SERVER, count).0;
    priced(&project, |pricing| {
        for line in project.report().bill.lines {
            let price = if line.part == SERVER.into() {
                dollars
            } else {
                "0"
            };
            pricing.parts.entry(line.part).or_default().list_price =
                Some(Money::Dollars(exact(price)));
        }
    })
}

fn total(project: &Project) -> Decimal {
    project.report().bill.total
}
